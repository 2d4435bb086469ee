"""A page as rows of typed cells, from which CSV, workbooks and mapped XML are written."""

from collections.abc import Callable, Container, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import cache, partial
from typing import NamedTuple

import msgspec

from pagepith.core.content.labels import BodyLabel
from pagepith.core.content.parts import Part
from pagepith.core.content.result import Result
from pagepith.core.export.links import Links
from pagepith.core.export.shape import BODY, LABEL_PREFIX, NOTE, TAGS, Column, Shape
from pagepith.core.export.writers import PageWriter
from pagepith.core.fields.values import NumberedRecord, Record, Value
from pagepith.core.regex import regex
from pagepith.core.text import writable

Cells = dict[str, list[Value]]

FIRST = (
    "source url title author date language site_name canonical_url method template confidence notice".split()
)
LAST = ["fetched", "gone", "files", "text", "review_status", NOTE, TAGS]
PARTS = [*FIRST, "kind", "record", "parent", "unread", *LAST]
"""What a column can show besides the fields."""
LABEL_COLUMNS = ["label", "text", "start", "end", "context", "title", "url", "source"]

_DETAILS: dict[str, Callable[[Value], Value]] = {
    "text": lambda value: Value(value.text),
    "currency": lambda value: Value(value.currency or ""),
    "unit": lambda value: Value(value.unit or ""),
    "readings": lambda value: Value(" ".join(value.readings)),
    "value": lambda value: Value("") if value.unread else value,
}
_LIKE_ANOTHER = regex(rf"\Afield:|\.(?:{'|'.join(_DETAILS)})\Z")
_SIGNS_OF_UNWRITABLE = (rb"\u00", rb"\b", rb"\f", "\ufffe".encode(), "\uffff".encode())
"""How JSON spells the characters that `writable` removes."""


class ExportRow(NamedTuple):
    parts: Cells
    fields: Cells

    def cell(self, source: str) -> list[Value] | None:
        """Return the values for a source, or None if the row has no such column.

        `price` is a field's value, `price.text` its text as shown, and `price.currency` its currency.
        If a field and a part have the same name, the name means the field, and `page:name` means the part.
        """
        name, _, detail = source.rpartition(".")
        if source in self.fields:
            return self.fields[source]
        if name in self.fields and detail in _DETAILS:
            return list(map(_DETAILS[detail], self.fields[name]))
        return self.unread() if source == "unread" else self.parts.get(source.removeprefix("page:"))

    def unread(self) -> list[Value]:
        return [Value(name) for name, values in self.fields.items() if any(v.unread for v in values)]

    def inside(self, *records: NumberedRecord) -> "ExportRow":
        """Return the row of the last record. It includes the cells of the outer records and of this row."""
        fields = self.fields | {name: values for record in records for name, values in record.fields.items()}
        numbers = zip(("record", "parent"), (str(record.number) for record in records[::-1]), strict=False)
        place = {name: [Value(number, "number", number)] for name, number in numbers}
        return ExportRow(self.parts | {"kind": [Value(records[-1].kind)]} | place, fields)

    def chosen(self, columns: Sequence[Column]) -> Cells:
        return {c.heading: cell for c in columns if (cell := self.cell(c.source)) is not None}

    def everything(self, reserved: Container[str], text_first: bool = False) -> Cells:
        """Return a cell for every part, field and detail of a field.

        With `text_first`, a field's column has its text, and a `.value` column follows.
        """
        cells = dict(self.parts)
        for name, values in self.fields.items():
            is_read = any(value.value is not None or value.unread for value in values)
            # The part of that name holds it already.
            if name in ("title", "author") and "record" not in cells and not is_read:
                continue
            heading = f"field:{name}" if name in reserved or _LIKE_ANOTHER.search(name) else name
            cells[heading] = list(map(_DETAILS["text"], values)) if text_first else values
            details = []
            if is_read:
                details.append("value" if text_first else "text")
            if any(value.unit for value in values):
                details.append("unit")
            if any(value.readings for value in values):
                details.append("readings")
            if any(value.type == "money" for value in values):
                details.append("currency")
            for detail in details:
                cells[f"{heading}.{detail}"] = list(map(_DETAILS[detail], values))
        if unread := self.unread():
            cells["unread"] = unread
        return cells


class TablePage(NamedTuple):
    parts: Cells
    values: Record
    labels: Sequence[BodyLabel] = ()
    body: Part | None = None
    """Set only if a mapping writes the body."""

    @property
    def row(self) -> ExportRow:
        return ExportRow(self.parts, self.values.own_fields())

    def label_rows(self) -> Iterator[Cells]:
        """A row for each label, with the columns in `LABEL_COLUMNS`."""
        origin = {name: self.parts[name] for name in ("source", "url", "title")}
        for name, text, start, end, context in self.labels:
            texts = {"label": name, "text": text, "context": context}
            offsets = {"start": start, "end": end}
            row = {key: [Value(str(at), "number", str(at))] for key, at in offsets.items() if at is not None}
            yield origin | row | {key: [Value(each)] for key, each in texts.items()}

    def chosen_rows(self, columns: Sequence[Column]) -> Iterator[tuple[str, Cells]]:
        """Yield the kind and cells of each record that a column reads, or else the page's own row."""
        row = self.row
        sources = [column.source for column in columns]
        records = [
            chain
            for chain in self.values.numbered()
            if any(field_of(source, chain[-1].fields) for source in sources)
        ]
        yield from ((chain[-1].kind, row.inside(*chain).chosen(columns)) for chain in records)
        if not records:
            yield "", row.chosen(columns)


def field_of(source: str, fields: Container[str]) -> str | None:
    """Which of these fields a source reads."""
    if source in fields:
        return source
    name, _, detail = source.rpartition(".")
    return name if name in fields and detail in _DETAILS else None


def page_writer(shape: Shape) -> PageWriter:
    sources = shape.sources()
    labels = [source for source in sources if source.startswith(LABEL_PREFIX)]
    with_body = shape.mapping is not None and BODY in (source.removeprefix("page:") for source in sources)
    return PageWriter(partial(_write, labels, with_body))


def _write(label_sources: list[str], with_body: bool, result: Result, _: Links) -> bytes:
    # Only the page's parts are needed, so the values and the body are emptied to keep `summary` cheap.
    summary = replace(result, values=Record(), body=Part("body", {}, []), tags=()).summary()
    summary |= {"confidence": f"{result.confidence:.3f}"}
    summary.pop("files", None)
    if result.gone:
        summary["gone"] = "yes"
    parts = {
        name: [Value(summary[name])] if summary[name] else [] for name in FIRST + LAST if name in summary
    }
    if result.files:
        parts["files"] = [Value(file.path) for file in result.files]
    if result.tags:
        parts[TAGS] = list(map(Value, result.tags))
    for source in label_sources:
        name = source.removeprefix(LABEL_PREFIX)
        parts[source] = [Value(label.text) for label in result.labels if label.name == name]
    parts["date"] = [Value(text, "date", text) for text, *_ in parts["date"]]
    parts["confidence"] = [Value(summary["confidence"], "number", summary["confidence"])]

    def cleaned(cells: Cells) -> Cells:
        return {
            writable(name): [
                value._replace(
                    text=writable(value.text),
                    value=value.value and writable(value.value),
                    unit=value.unit and writable(value.unit),
                )
                for value in values
            ]
            for name, values in cells.items()
        }

    body = result.body if with_body else None
    # Cleaning each value takes most of the time, and almost no page needs it.
    with suppress(UnicodeEncodeError):
        output = msgspec.json.encode(TablePage(parts, result.values, result.labels, body))
        if not any(sign in output for sign in _SIGNS_OF_UNWRITABLE):
            return output
    labels = [
        label._replace(text=writable(label.text), context=writable(label.context)) for label in result.labels
    ]
    values = result.values.with_fields(cleaned)
    return msgspec.json.encode(TablePage(cleaned(parts), values, labels, body and _cleaned_part(body)))


def _cleaned_part(part: Part) -> Part:
    attributes = {name: writable(value) for name, value in part.attributes.items()}
    children = [writable(each) if isinstance(each, str) else _cleaned_part(each) for each in part.children]
    return Part(part.kind, attributes, [*children])


def page_of(output: bytes) -> TablePage:
    return _decoder().decode(output)


@cache
def _decoder() -> "msgspec.json.Decoder[TablePage]":
    return msgspec.json.Decoder(TablePage)
