"""The title, author and date that the analyst marked or typed, in place of the automatic ones."""

import datetime
from collections.abc import Mapping, Sequence

from pagepith.core.metadata import Metadata
from pagepith.core.metadata.dates import ANY_LANGUAGE, parse_date, parse_month_or_year
from pagepith.core.metadata.titles import without_permalink
from pagepith.core.text import one_line

METADATA_FIELDS = frozenset({"title", "author", "date"})
"""Fields with these names, in any case, replace the automatic metadata."""


def with_marked_metadata(metadata: Metadata, fields: Mapping[str, Sequence[str]]) -> Metadata:
    """The metadata with those of the fields that are named title, author or date.

    An empty field leaves no author or date, but keeps the automatic title. An unreadable date gives none.
    """
    marked = {
        name.lower(): [one_line(text) for text in texts]
        for name, texts in fields.items()
        if name.lower() in METADATA_FIELDS
    }
    if titles := marked.get("title"):
        metadata = metadata._replace(title=without_permalink(titles[0]))
    if "author" in marked:
        metadata = metadata._replace(author="; ".join(dict.fromkeys(marked["author"])) or None)
    if "date" in marked:
        dates = (read_date(text, metadata.language) for text in marked["date"][:1])
        metadata = metadata._replace(date=next(dates, None))
    return metadata


def read_date(text: str, language: str | None) -> datetime.date | None:
    """The day, month or year in a text. It must state its year, so that no result depends on today."""
    readers = (parse_date, parse_month_or_year)
    return next(filter(None, (read(text, one) for read in readers for one in (language, ANY_LANGUAGE))), None)
