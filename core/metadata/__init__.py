"""A page's title, author, date, language, site name and canonical URL."""

import datetime
from typing import NamedTuple

from pagepith.core.metadata.authors import author_candidates
from pagepith.core.metadata.choice import choose, shipped_weights
from pagepith.core.metadata.dates import parse_date
from pagepith.core.metadata.published import date_candidates
from pagepith.core.metadata.site import find_canonical_url
from pagepith.core.metadata.story import Story
from pagepith.core.page.page import Page
from pagepith.core.page.selection import Selection

__all__ = ["Metadata", "metadata_of", "parse_date"]


class Metadata(NamedTuple):
    title: str | None = None
    author: str | None = None
    date: datetime.date | None = None
    language: str | None = None
    site_name: str | None = None
    canonical_url: str | None = None


def metadata_of(page: Page, selection: Selection) -> Metadata:
    """The metadata of the story that a selection keeps."""
    weights = shipped_weights()
    story = Story(page, selection, weights["title"])
    return Metadata(
        story.headline.title,
        choose(author_candidates(story), weights["author"]),
        choose(date_candidates(story), weights["date"]),
        story.language,
        story.site,
        find_canonical_url(page, story.declared),
    )
