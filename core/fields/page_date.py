"""The date of a page that has a field named date."""

from pagepith.core.fields.values import Record
from pagepith.core.metadata import Metadata
from pagepith.core.metadata.dates import date_from_iso


def with_typed_date(metadata: Metadata, values: Record, is_accepted: bool) -> Metadata:
    """With the date as that field's format reads it. While that waits, there is none.

    An accepted date stays. If the format reads it otherwise, that is a conflict.
    """
    if is_accepted and metadata.date:
        return metadata
    for name, own in values.own_fields().items():
        if name.lower() == "date" and own and own[0].type == "date":
            if own[0].value:
                return metadata._replace(date=date_from_iso(own[0].value.partition("T")[0]))
            if own[0].readings:
                return metadata._replace(date=None)
    return metadata
