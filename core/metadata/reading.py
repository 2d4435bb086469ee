"""Reads a page's title, author and date, from the page alone or from its site's usual places."""

import datetime
from collections.abc import Callable, Mapping
from typing import NamedTuple, TypeVar

from pagepith.core.metadata.authors import author_candidates
from pagepith.core.metadata.byline import Byline
from pagepith.core.metadata.choice import Candidates, Weights, chance_of, scores, shipped_weights
from pagepith.core.metadata.places import author_places, date_places
from pagepith.core.metadata.published import date_candidates
from pagepith.core.metadata.story import Story, TitleChoice
from pagepith.core.metadata.usual import MetadataValue, Settled, UsualMetadata, settled_alone, settled_by_site
from pagepith.core.page.page import Page
from pagepith.core.page.selection import Selection

CLEAR = {"title": 0.97, "author": 0.99, "date": 0.99}
"""The analyst is not asked about a value with at least this chance. Few such labelled values are wrong."""

T = TypeVar("T", str, datetime.date)


class Suggestion(NamedTuple):
    """What a page alone suggests for one of its title, author and date."""

    value: MetadataValue | None
    is_clear: bool
    places: Callable[[], Mapping[str, MetadataValue]]
    """Returns the value in each place. It is a function because only a page with a template needs it."""


class Reading(NamedTuple):
    story: Story
    suggested: dict[str, Suggestion]
    settled: dict[str, Settled]
    """Both have the keys "title", "author" and "date"."""


def read(page: Page, selection: Selection, usual: UsualMetadata | None = None) -> Reading:
    usual, weights = usual or UsualMetadata(), shipped_weights()
    titles = TitleChoice(page, selection, weights["title"], usual.constant_titles)
    suggested = {"title": suggested_title(titles)}
    settled = {"title": _settled("title", suggested["title"], usual)}
    title = settled["title"].value
    story = Story(titles, titles.headline_of(None if title is None else str(title)))
    suggested |= suggested_byline(story, weights)
    settled |= {name: _settled(name, suggested[name], usual) for name in ("author", "date")}
    return Reading(story, suggested, settled)


def suggested_title(titles: TitleChoice) -> Suggestion:
    return Suggestion(
        titles.headline.title,
        titles.chance >= CLEAR["title"],
        lambda: {place: title.text for place, title in titles.places.items()},
    )


def suggested_byline(story: Story, weights: Mapping[str, Weights]) -> dict[str, Suggestion]:
    """The author and the date."""

    def best(
        name: str, candidates: Candidates[T], places: Callable[[Byline, Candidates[T], list[T]], dict[str, T]]
    ) -> Suggestion:
        score_of = scores(candidates, weights[name])
        ranked = sorted(score_of, key=score_of.__getitem__, reverse=True)
        # A candidate must beat giving no value, which scores 0.
        value = ranked[0] if ranked and score_of[ranked[0]] > 0 else None
        is_clear = chance_of(lambda candidate: candidate == value, score_of, may_be_none=True) >= CLEAR[name]
        return Suggestion(value, is_clear, lambda: places(story.byline, candidates, ranked))

    return {
        "author": best("author", author_candidates(story), author_places),
        "date": best("date", date_candidates(story), date_places),
    }


def _settled(name: str, suggestion: Suggestion, usual: UsualMetadata) -> Settled:
    if places := usual.places_of(name):
        return settled_by_site(suggestion.value, suggestion.is_clear, suggestion.places(), places)
    return settled_alone(suggestion.value, suggestion.is_clear)
