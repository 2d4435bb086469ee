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
    """Of each kind, nested or not. The rows of a kind that has no field yet are empty."""


class FieldCell(NamedTuple):
    kind: str
    """Of record, or "" for the page."""
    record: int
    """From 1."""
    name: str = ""
    """Of a field, or "" for the whole record."""


def fields_of(document: Document) -> PageFields:
    records: dict[str, list[dict[str, str]]] = {}
    for *_, record in document.value_tree.numbered():
        records.setdefault(record.kind, []).append(Record(record.fields).row())
    for kind, starts in document.values.record_starts.items():
        records.setdefault(kind, [{} for _ in starts])
    return PageFields(document.metadata_and_fields(), records)


def field_area(document: Document, name: str) -> PageArea:
    """The elements that its rules found; for an automatic or typed value, the first text that has it."""
    outline = document.page.outline
    nodes = [
        node for value in document.values.fields.get(name, []) if (node := outline.nodes.get(value.element))
    ]
    if nodes:
        return PageArea(nodes)
    picks: list[Pick] = [
        pick for text in fields_of(document).values.get(name, [])[:1] for pick in blocks_with(outline, text)
    ]
    return PageArea([pick.node for pick in picks[:1]])


def records_area(document: Document) -> PageArea:
    nodes = document.page.outline.nodes
    return PageArea([nodes[e] for own in document.values.record_starts.values() for e in own if e in nodes])


def cell_area(document: Document, cell: FieldCell) -> PageArea:
    """A field's values in one record or, where it has none, that record."""
    if not cell.kind:
        return field_area(document, cell.name)
    outline = document.page.outline
    starts = [outline.nodes.get(start, 0) for start in document.values.record_starts.get(cell.kind, [])]
    if cell.record > len(starts):
        return PageArea()
    start, stop = [*starts, len(outline.tags)][cell.record - 1 : cell.record + 1]
    found = (outline.nodes.get(value.element, -1) for value in document.values.fields.get(cell.name, []))
    return PageArea([node for node in found if start <= node < stop] or [start])


def possible_marks(page: Page, pick: Pick) -> Iterator[tuple[Mark, str]]:
    """The values that a pick could mean, the likeliest first, each with words for it."""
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
