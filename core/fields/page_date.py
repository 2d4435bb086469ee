"""The date of a page that has a field named date."""

from pagepith.core.fields.values import Record
from pagepith.core.metadata import Metadata
from pagepith.core.metadata.dates import date_from_iso


def with_typed_date(metadata: Metadata, values: Record, is_accepted: bool) -> Metadata:
    """Return the metadata with the date from the field named "date", as that field's format reads it.

    While the value waits for the analyst to choose a format, there is no date. An accepted date stays.
    If the format reads it differently, that is a conflict.
    """
    if is_accepted and metadata.date:
        return metadata
    for name, dates in values.own_fields().items():
        if name.lower() == "date" and dates and dates[0].type == "date":
            if dates[0].value:
                return metadata._replace(date=date_from_iso(dates[0].value.partition("T")[0]))
            if dates[0].readings:
                return metadata._replace(date=None)
    return metadata
