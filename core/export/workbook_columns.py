"""The columns of a workbook for which none were chosen: the analyst's fields, then where they came from.

Until the headings are settled a column goes by a key, such as `field:price` or `part:url`.
"""

from collections.abc import Iterable, Iterator

from pagepith.core.export.shape import NOTE, TAGS
from pagepith.core.export.table import Cells, TablePage
from pagepith.core.fields.values import Value
from pagepith.core.metadata.marked import METADATA_FIELDS

_PART_HEADINGS = {
    "title": "Title",
    "author": "Author",
    "date": "Date",
    "gone": "Gone",
    "unread": "Unread values",
    "record": "Record",
    "parent": "Parent record",
    "url": "Page address",
    "files": "Files",
    "source": "Source",
    "review_status": "Review status",
    "notice": "Notice",
    "confidence": "Confidence",
    "site_name": "Site",
    "language": "Language",
    "canonical_url": "Canonical address",
    "template": "Template",
    "method": "Method",
    "fetched": "Fetched",
    NOTE: "Note",
    TAGS: "Tags",
    "text": "Text",
}
"""In the order of the columns. A part that is not listed follows these, under its own name."""


def all_rows(page: TablePage) -> Iterator[tuple[str, Cells]]:
    """Yield each row with its kind of record. The kind is "" for the row of the page itself."""
    parts, fields = dict(page.parts), dict(page.values.own_fields())
    if parts["source"] == parts["url"]:
        del parts["source"]
    for name, values in fields.items():
        # A field with such a name has given the page its title, author or date, so one column shows both.
        if name.lower() in METADATA_FIELDS and name.lower() in parts:
            part = parts.pop(name.lower())
            is_typed = any(value.value is not None or value.unread for value in values)
            if part and not is_typed:
                fields[name] = part
    yield "", _row(fields, parts)
    origin = {name: parts[name] for name in ("url", "source") if name in parts}
    for *outer, record in page.values.numbered():
        place = {"record": _count(record.number), "parent": _count(outer[-1].number) if outer else []}
        yield record.kind, _row(record.fields, origin | place)


def heading_of(part: str) -> str:
    return _PART_HEADINGS.get(part, part.capitalize())


def headings(keys: Iterable[str]) -> dict[str, str]:
    """Return the heading for each key, in column order. No two are equal, even if case is ignored."""
    present = dict.fromkeys(keys)
    fields = [key.removeprefix("field:") for key in present if key.startswith("field:")]
    parts = [key.removeprefix("part:") for key in present if key.startswith("part:")]
    taken = {name.casefold() for name in fields}

    def unused(heading: str) -> str:
        while heading.casefold() in taken:
            heading += " (Pagepith)"
        taken.add(heading.casefold())
        return heading

    by_key = {}
    for name in fields:
        by_key[f"field:{name}"] = name
        for detail in ("currency", "unit", "time zone"):
            if f"{detail}:{name}" in present:
                by_key[f"{detail}:{name}"] = unused(f"{name} ({detail})")
    for name in dict.fromkeys([*_PART_HEADINGS, *parts]):
        if name in parts:
            by_key[f"part:{name}"] = unused(_PART_HEADINGS.get(name, name))
    return by_key


def _row(fields: Cells, parts: Cells) -> Cells:
    """Return a row's cells. Every field gets a cell, but a part or detail gets one only if it has a value."""
    row = {f"part:{name}": values for name, values in parts.items() if values}
    for name, values in fields.items():
        row[f"field:{name}"] = values
        is_unread = False
        for value in values:
            is_unread |= value.unread
            if value.currency:
                row.setdefault(f"currency:{name}", []).append(Value(value.currency))
            # A percentage needs no such column, since its cell holds the fraction.
            if value.unit and value.unit != "%":
                detail = "time zone" if value.type == "date" else "unit"
                row.setdefault(f"{detail}:{name}", []).append(Value(value.unit))
        if is_unread:
            row.setdefault("part:unread", []).append(Value(name))
    return row


def _count(number: int) -> list[Value]:
    return [Value(str(number), "number", str(number))]
