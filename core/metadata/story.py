"""What is known of the kept story before its author and date are looked for."""

from pagepith.core.metadata.byline import Byline
from pagepith.core.metadata.choice import Weights
from pagepith.core.metadata.declared import Item, declarations_of, text
from pagepith.core.metadata.headline import find_headline
from pagepith.core.metadata.site import declared_site_name, find_language, site_name_beside
from pagepith.core.metadata.titles import SAME, similarity, words
from pagepith.core.page.page import Page
from pagepith.core.page.selection import Selection


class Story:
    def __init__(self, page: Page, selection: Selection, title_weights: Weights) -> None:
        self.page = page
        self.declared = declarations_of(page)
        site = declared_site_name(page, self.declared)
        self.headline = find_headline(page, selection, site, title_weights)
        self.site = site or site_name_beside(page, self.headline.title)
        self.language = find_language(page, selection, self.declared)
        self.byline = Byline(selection, self.headline.block, self.language)
        self.items = self._items()
        """Its JSON-LD, the surest first."""

    def _items(self) -> list[Item]:
        title, declared = words(self.headline.title or ""), self.declared
        named = [
            story
            for story in declared.stories
            if similarity(words(text(story.get("headline") or story.get("name"))), title) >= SAME
        ]
        return [*(named or declared.stories)[:2], *declared.pages[:2]] if self.headline.own else named
