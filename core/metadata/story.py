"""What is known of the kept story before its author and date are looked for."""

from collections.abc import Container
from functools import cached_property

from pagepith.core.metadata.byline import Byline
from pagepith.core.metadata.choice import Weights, chance_of, scores
from pagepith.core.metadata.declared import Item, declarations_of, text
from pagepith.core.metadata.headline import Headline, Title, find_headline, summaries_among, title_candidates
from pagepith.core.metadata.places import title_places
from pagepith.core.metadata.site import declared_site_name, find_language, site_name_beside
from pagepith.core.metadata.titles import SAME, similarity, words
from pagepith.core.page.page import Page
from pagepith.core.page.selection import Selection
from pagepith.core.text import digest_of


class TitleChoice:
    """Ranks the titles that a page offers, except those whose digest is in `constant`."""

    def __init__(
        self, page: Page, selection: Selection, weights: Weights, constant: Container[str] = ()
    ) -> None:
        self.page, self.selection, self._constant = page, selection, constant
        declared = declarations_of(page)
        self.site = declared_site_name(page, declared)
        self.candidates = title_candidates(selection, declared, self.site)
        self._scores = scores(self.candidates, weights)
        allowed = {
            title: features for title, features in self.candidates.items() if self._is_allowed(title.text)
        }
        summaries = summaries_among(allowed)
        self._ranked = sorted(allowed, key=lambda title: (title.text in summaries, -self._scores[title]))

    @cached_property
    def headline(self) -> Headline:
        headline = find_headline(self.page, self.selection, self.candidates, self._ranked)
        return headline if self._is_allowed(headline.title or "") else Headline(None, None)

    @property
    def chance(self) -> float:
        """The chance that the headline's title is right."""
        chosen = words(self.headline.title or "")
        return chance_of(lambda title: similarity(words(title.text), chosen) >= SAME, self._scores, False)

    @cached_property
    def places(self) -> dict[str, Title]:
        offers = title_places(self.selection, self.candidates, self._ranked)
        return {place: title for place, title in offers.items() if self._is_allowed(title.text)}

    def headline_of(self, title: str | None) -> Headline:
        """Return the headline for a title that stands in one of the places, or for no title."""
        if title == self.headline.title:
            return self.headline
        blocks = (
            offer.block for offer in self.places.values() if offer.text == title and offer.block is not None
        )
        return Headline(title, next(blocks, self.headline.block))

    def _is_allowed(self, title: str) -> bool:
        return not self._constant or digest_of(title) not in self._constant


class Story:
    def __init__(self, titles: TitleChoice, headline: Headline) -> None:
        self.page, self.headline = titles.page, headline
        self.declared = declarations_of(self.page)
        self.site = titles.site or site_name_beside(self.page, headline.title)
        self.language = find_language(self.page, titles.selection, self.declared)
        self.byline = Byline(titles.selection, headline.block, self.language)
        self.items = self._items()
        """The JSON-LD items about the story, the most reliable first."""

    def _items(self) -> list[Item]:
        title, declared = words(self.headline.title or ""), self.declared
        named = [
            story
            for story in declared.stories
            if similarity(words(text(story.get("headline") or story.get("name"))), title) >= SAME
        ]
        if not self.headline.is_declared_story:
            return named
        return [*(named or declared.stories)[:2], *declared.pages[:2]]
