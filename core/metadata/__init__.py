"""A page's title, author, date, language, site name and canonical URL."""

import datetime
from typing import NamedTuple

from pagepith.core.metadata.authors import find_author
from pagepith.core.metadata.byline import Byline
from pagepith.core.metadata.dates import parse_date
from pagepith.core.metadata.declared import Item, PageDeclarations, text
from pagepith.core.metadata.headline import Headline, find_headline
from pagepith.core.metadata.published import find_date
from pagepith.core.metadata.site import (
    declared_site_name,
    find_canonical_url,
    find_language,
    site_name_beside,
)
from pagepith.core.metadata.titles import SAME, similarity, words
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
    declared = PageDeclarations(page)
    site = declared_site_name(page, declared)
    headline = find_headline(selection, declared, site)
    site = site or site_name_beside(page, headline.title)
    language = find_language(page, selection, declared)
    items, byline = _items_about(headline, declared), Byline(selection, headline.block)
    return Metadata(
        headline.title,
        find_author(declared, items, byline, site, headline.own),
        find_date(declared, items, byline, language in (None, "en", "en-US"), headline.own),
        language,
        site,
        find_canonical_url(page, declared),
    )


def _items_about(headline: Headline, declared: PageDeclarations) -> list[Item]:
    """The structured data of this story, the surest first."""
    title = words(headline.title or "")
    named = [
        story
        for story in declared.stories
        if similarity(words(text(story.get("headline") or story.get("name"))), title) >= SAME
    ]
    return [*(named or declared.stories), *declared.pages] if headline.own else named
