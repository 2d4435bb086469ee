"""A page's title, author, date, language, site name and canonical URL."""

import datetime
from typing import NamedTuple

from pagepith.core.metadata.dates import parse_date
from pagepith.core.metadata.reading import read
from pagepith.core.metadata.site import find_canonical_url
from pagepith.core.metadata.usual import UsualMetadata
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


def metadata_of(
    page: Page, selection: Selection, usual: UsualMetadata | None = None
) -> tuple[Metadata, dict[str, str]]:
    """The metadata of the story that a selection keeps, and the reason for each value that is in doubt."""
    story, _, settled = read(page, selection, usual)
    author, date = settled["author"].value, settled["date"].value
    metadata = Metadata(
        story.headline.title,
        author if isinstance(author, str) else None,
        date if isinstance(date, datetime.date) else None,
        story.language,
        story.site,
        find_canonical_url(page, story.declared),
    )
    return metadata, {name: field.doubt for name, field in settled.items() if field.doubt}
