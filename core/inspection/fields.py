"""A page's fields, and where in the page their values stand."""

from collections.abc import Iterator
from typing import NamedTuple

from pagepith.core.document import Document
from pagepith.core.fields.marks import passage_around
from pagepith.core.fields.rules import Mark
from pagepith.core.fields.texts import text_in
from pagepith.core.fields.values import Record
from pagepith.core.inspection.pick import PageArea, Pick
from pagepith.core.inspection.search import blocks_with
from pagepith.core.page.page import Page
from pagepith.core.phrase import Phrase
from pagepith.core.tables.shown import ShownText
from pagepith.core.tables.wordless import BOXES


class PageFields(NamedTuple):
    values: dict[str, list[str]]
    """The title, author and date, then the template's fields."""
    records: dict[str, list[dict[str, str]]]
    """The rows of each kind of record, nested or not. A kind with no field yet has empty rows."""


class FieldCell(NamedTuple):
    kind: str
    """The kind of record, or "" for the page itself."""
    record: int
    """The number of the record, counted from 1."""
    name: str = ""
    """The name of a field, or "" for the whole record."""


def fields_of(document: Document) -> PageFields:
    records: dict[str, list[dict[str, str]]] = {}
    for *_, record in document.value_tree.numbered():
        records.setdefault(record.kind, []).append(Record(record.fields).row())
    for kind, starts in document.values.record_starts.items():
        records.setdefault(kind, [{} for _ in starts])
    return PageFields(document.metadata_and_fields(), records)


def field_area(document: Document, name: str) -> PageArea:
    """Return the elements that a field's rules found.

    For an automatic or typed value, return the first block that has its text.
    """
    outline = document.page.outline
    nodes = [
        node for value in document.values.fields.get(name, []) if (node := outline.nodes.get(value.element))
    ]
    if nodes:
        return PageArea(nodes)
    texts = fields_of(document).values.get(name, [])
    picks = blocks_with(outline, texts[0]) if texts else []
    return PageArea([pick.node for pick in picks[:1]])


def records_area(document: Document) -> PageArea:
    nodes = document.page.outline.nodes
    starts = (start for of_kind in document.values.record_starts.values() for start in of_kind)
    return PageArea([nodes[start] for start in starts if start in nodes])


def cell_area(document: Document, cell: FieldCell) -> PageArea:
    """Return the area of a field's values in one record, or the whole record if it has no such value."""
    if not cell.kind:
        return field_area(document, cell.name)
    outline = document.page.outline
    starts = [outline.nodes.get(start, 0) for start in document.values.record_starts.get(cell.kind, [])]
    if cell.record > len(starts):
        return PageArea()
    start, stop = [*starts, len(outline.tags)][cell.record - 1 : cell.record + 1]
    nodes = (outline.nodes.get(value.element, -1) for value in document.values.fields.get(cell.name, []))
    return PageArea([node for node in nodes if start <= node < stop] or [start])


def possible_marks(page: Page, pick: Pick) -> Iterator[tuple[Mark, str]]:
    """Yield the marks that a pick could mean, the likeliest first, each with the text to show for it."""
    outline, xpath = page.outline, page.paths.of
    element = outline.elements[pick.node]
    # A click on a form's box may land on the element around it, whose only text is the box's label.
    boxes = [] if pick.words else element.select(BOXES)
    if len(boxes) == 1 and (value := text_in(page, boxes[0])) and len(outline.blocks_in(pick.node)) < 3:
        yield Mark("", xpath(boxes[0])), value
    part = pick.words if pick.line is None else ShownText(page, element).reading_of(outline.texts[pick.line])
    text = part or text_in(page, element)
    if text or not element.attrs:
        yield Mark("", xpath(element), part), text
    passage = passage_around(page, element)
    if passage is not None and (part or passage is not element):
        yield Mark("", xpath(passage)), text_in(page, passage)
    for tag, attribute in (("img", "src"), ("a", "href")):
        holder = element.closest(f"{tag}[{attribute}]") or element.select_one(f"{tag}[{attribute}]")
        if holder is not None:
            address = holder.attr(attribute) or ""
            words = (
                Phrase("Image: {address}", address=address)
                if tag == "img"
                else Phrase("Link: {address}", address=address)
            )
            yield Mark("", xpath(holder), attribute=attribute), words
    for attribute in element.attrs:
        yield Mark("", xpath(element), attribute=attribute), f"@{attribute}: {element.attr(attribute) or ''}"
