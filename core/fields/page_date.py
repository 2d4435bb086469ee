"""The date of a page that has a field named date."""

from pagepith.core.fields.values import Record
from pagepith.core.metadata import Metadata
from pagepith.core.metadata.dates import date_from_iso


def with_typed_date(metadata: Metadata, values: Record, is_accepted: bool) -> Metadata:
    """With the date as that field's format reads it. While it waits, only an accepted date stays."""
    for name, own in values.own_fields().items():
        if name.lower() == "date" and own and own[0].type == "date":
            if own[0].value:
                return metadata._replace(date=date_from_iso(own[0].value.partition("T")[0]))
            if own[0].readings and not is_accepted:
                return metadata._replace(date=None)
    return metadata
