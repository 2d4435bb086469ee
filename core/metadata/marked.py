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
    """Return the metadata with its values replaced by the fields named title, author or date.

    An empty field leaves the automatic value. A date that cannot be read becomes None.
    """
    marked = {
        name.lower(): [one_line(text) for text in texts]
        for name, texts in fields.items()
        if texts and name.lower() in METADATA_FIELDS
    }
    if "title" in marked:
        metadata = metadata._replace(title=without_permalink(marked["title"][0]))
    if "author" in marked:
        metadata = metadata._replace(author="; ".join(dict.fromkeys(marked["author"])) or None)
    if "date" in marked:
        metadata = metadata._replace(date=read_date(marked["date"][0], metadata.language))
    return metadata


def with_gaps_filled(metadata: Metadata, fields: Mapping[str, Sequence[str]]) -> Metadata:
    """As `with_marked_metadata`, but no value that the metadata has is changed."""
    missing = {name: texts for name, texts in fields.items() if metadata_value(metadata, name) is None}
    return with_marked_metadata(metadata, missing)


def metadata_value(metadata: Metadata, field: str) -> str | None:
    """The title, author or date that a field is named after. None for any other field."""
    value = getattr(metadata, field.lower()) if field.lower() in METADATA_FIELDS else None
    return None if value is None else str(value)


def read_date(text: str, language: str | None) -> datetime.date | None:
    """The day, month or year in a text. It must state its year, so that no result depends on today."""
    for parse in (parse_date, parse_month_or_year):
        if date := parse(text, language) or parse(text, ANY_LANGUAGE):
            return date
    return None
