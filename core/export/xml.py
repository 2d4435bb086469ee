"""Pagepith's own XML."""

import threading
from functools import cache
from pathlib import Path

from lxml import etree

from pagepith import resources
from pagepith.core.content.parts import CONTAINERS, Part
from pagepith.core.content.result import Result
from pagepith.core.errors import OutputError
from pagepith.core.export.elements import Node, add, add_mathml, fill, language, only_paragraph, serialise
from pagepith.core.export.links import Links, all_ids
from pagepith.core.export.writers import PageWriter
from pagepith.core.fields.values import Record, Value
from pagepith.core.phrase import Phrase

SCHEMA = Path(resources.__file__).with_name("pagepith.xsd")

_VALIDATING = threading.Lock()
"""A schema has one error log, whichever thread uses it."""


def _write(result: Result, links: Links) -> bytes:
    root = etree.Element("document", language(result.metadata.language), version="1")
    gone = "true" if result.gone else None
    origin = _present(name=result.source, url=result.url, fetched=result.fetched, gone=gone)
    source = add(root, "source", origin)
    for page in result.pages:
        add(source, "page", _present(number=page.number, name=page.source, url=page.url))
    for file in result.files:
        add(source, "file", {"url": file.url, "path": file.path})
    confidence = f"{result.confidence:.3f}"
    how = _present(
        method=result.method, template=result.template, confidence=confidence, notice=result.notice
    )
    how |= _present(**{"missing-parts": result.missing_parts, "review-status": result.review_status})
    add(root, "extraction", how)
    metadata = add(root, "metadata")
    for name, value in _present(**result.metadata._asdict()).items():
        add(metadata, name.replace("_", "-"), text=value)
    if result.note or result.tags:
        analyst = add(root, "analyst")
        if result.note:
            add(analyst, "note", text=result.note)
        for tag in result.tags:
            add(analyst, "tag", text=tag)
    if result.fields:
        fields = add(root, "fields")
        for name, values in result.values.fields.items():
            field = add(fields, "field", {"name": name})
            for field_value in values:
                add(field, "value", _typed([field_value]), field_value.text)
    _add_records(root, result.values)
    _Body(links).add(root, result.body)
    validate(root)
    return serialise(root)


def _add_records(parent: Node, outer: Record) -> None:
    for kind, records in outer.records.items():
        if records:
            holder = add(parent, "records", {"name": kind})
            for record in records:
                row = add(holder, "record")
                for name, text in record.row().items():
                    add(row, "field", {"name": name} | _typed(record.fields[name]), text)
                _add_records(row, record)


def _typed(values: list[Value]) -> dict[str, str]:
    """Return the attributes for a field's typed values. Several values are joined with semicolons."""
    is_read = any(value.value for value in values)
    return _present(
        type=next((value.type for value in values if value.type != "text"), None),
        value="; ".join(value.value or "" for value in values) if is_read else None,
        currency="; ".join(dict.fromkeys(value.currency for value in values if value.currency)),
        unread="true" if any(value.unread for value in values) else None,
        unit="; ".join(dict.fromkeys(value.unit for value in values if value.unit)),
        scale=next((value.scale for value in values if value.scale != 1), None),
        readings="; ".join(" ".join(value.readings) for value in values if value.readings),
    )


def validate(root: Node) -> None:
    """Raise OutputError unless this is valid against the shipped schema."""
    with _VALIDATING:
        try:
            _schema().assertValid(root)
        except etree.DocumentInvalid as error:
            raise OutputError(Phrase("The result is not valid XML: {cause}", cause=str(error))) from None


@cache
def _schema() -> etree.XMLSchema:
    return etree.XMLSchema(etree.fromstring(SCHEMA.read_bytes()))


def _present(**values: object) -> dict[str, str]:
    return {name: str(value) for name, value in values.items() if value}


class _Body:
    def __init__(self, links: Links) -> None:
        self._links = links

    def add(self, parent: Node, part: Part) -> Node:
        kind, attributes, _ = part
        if "href" in attributes:
            attributes = self._links.attributes(part)
        elif kind == "label":
            # The offsets are into the plain text, which XML does not have.
            attributes = {name: value for name, value in attributes.items() if name not in ("start", "end")}
        node = add(parent, kind, attributes)
        if kind == "formula" and attributes["notation"] == "mathml":
            add_mathml(node, part)
        elif kind not in CONTAINERS:
            fill(node, part, self.add)
        elif paragraph := only_paragraph(part):
            fill(node, paragraph, self.add)
        else:
            for child in part.parts:
                self.add(node, child)
        return node


WRITER = PageWriter(_write, all_ids)
