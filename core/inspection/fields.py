"""A page's fields, and where in the page their values stand."""

from collections.abc import Iterator
from typing import NamedTuple

from pagepith.core.document import Document
from pagepith.core.fields.rules import Mark
from pagepith.core.inspection.pick import PageArea, Pick
from pagepith.core.inspection.search import blocks_with
from pagepith.core.page.page import Page
from pagepith.core.phrase import Phrase


class PageFields(NamedTuple):
    values: dict[str, list[str]]
    """The title, author and date, then the template's fields."""
    records: list[dict[str, str]]


def fields_of(document: Document) -> PageFields:
    return PageFields(document.metadata_and_fields(), document.records)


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
    outline = document.page.outline
    values = document.values
    starts = values.record_starts.get(next(iter(values.records), ""), [])
    return PageArea([outline.nodes[start] for start in starts if start in outline.nodes])


def record_area(document: Document, number: int) -> PageArea:
    return PageArea(records_area(document).nodes[number : number + 1])


def possible_marks(page: Page, pick: Pick) -> Iterator[tuple[Mark, str]]:
    """The values that a pick could mean, the likeliest first, each with words for it."""
    outline, xpath = page.outline, page.paths.of
    element = outline.elements[pick.node]
    part = pick.words if pick.line is None else outline.texts[pick.line]
    text = part or outline.text_in(pick.node)
    if text or not element.attrs:
        yield Mark("", xpath(element), part), text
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
