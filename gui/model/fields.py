"""A page's fields, and where in the page their values stand."""

from typing import NamedTuple

from pagepith.core.document import Document
from pagepith.core.project.project_page import RECORD
from pagepith.gui.model.pick import PageArea, Pick
from pagepith.gui.model.search import blocks_with


class PageFields(NamedTuple):
    values: dict[str, list[str]]
    """The title, author and date, then the template's fields."""
    records: list[dict[str, str]]


def fields_of(document: Document) -> PageFields:
    return PageFields(document.metadata_and_fields(), document.records)


def place_of_field(document: Document, name: str) -> PageArea:
    """The elements that its rules found; for an automatic or typed value, the first text that has it."""
    outline = document.page.outline
    if name == RECORD:
        values = document.values
        starts = values.record_starts.get(next(iter(values.records), ""), [])
        return PageArea([outline.nodes[start] for start in starts if start in outline.nodes])
    nodes = [
        node for value in document.values.fields.get(name, []) if (node := outline.nodes.get(value.element))
    ]
    if nodes:
        return PageArea(nodes)
    picks: list[Pick] = [
        pick for text in fields_of(document).values.get(name, [])[:1] for pick in blocks_with(outline, text)
    ]
    return PageArea([pick.node for pick in picks[:1]])


def place_of_record(document: Document, number: int) -> PageArea:
    return PageArea(place_of_field(document, RECORD).nodes[number : number + 1])
