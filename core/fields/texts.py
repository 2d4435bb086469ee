"""An element's text, whole or in the units that values are cut from."""

from typing import NamedTuple

from pagepith.core.fields.rules import CutUnit
from pagepith.core.page.dom import Element
from pagepith.core.page.outline import PREFORMATTED_TAGS, tidy
from pagepith.core.page.page import Page, per_page
from pagepith.core.sources.resources.addresses import image_address, link_address
from pagepith.core.tables.shown import ShownText, shown_text

_PREFORMATTED = ", ".join(sorted(PREFORMATTED_TAGS))

_MOST_REMEMBERED = 100_000
"""Learning and proposing read the same elements again and again. This bounds the memory for a huge page."""


class TextUnit(NamedTuple):
    """One unit of an element's text."""

    text: str
    element: Element
    line: int = 0


def text_units(page: Page, element: Element, unit: CutUnit, attribute: str | None = None) -> list[TextUnit]:
    known = _known(page)
    key = element, unit, attribute
    if key in known:
        return known[key]
    read = _attribute(page, element, attribute) if attribute else _read(page, element, unit)
    units = [text_unit for text_unit in read if text_unit.text]
    if len(known) < _MOST_REMEMBERED:
        known[key] = units
    return units


def text_in(page: Page, element: Element, attribute: str | None = None) -> str:
    """Return an element's text with one line for each block, or the value of its attribute."""
    units = text_units(page, element, "element", attribute)
    return units[0].text if units else ""


@per_page
def _known(_: Page) -> dict[tuple[Element, CutUnit, str | None], list[TextUnit]]:
    return {}


def _attribute(page: Page, element: Element, name: str) -> list[TextUnit]:
    value = element.attr(name)
    if name == "src" and element.tag == "img":
        value = image_address(page, element)
    elif name in ("href", "src", "poster"):
        value = link_address(page, value)
    return [TextUnit(tidy(value or ""), element)]


def _read(page: Page, element: Element, unit: CutUnit) -> list[TextUnit]:
    preformatted = element.closest(_PREFORMATTED) is not None
    if preformatted and unit == "element":
        return [TextUnit(tidy(element.text, "\n" in element.text.strip()), element)]
    if preformatted and unit == "line":
        return [TextUnit(tidy(text), element, line) for line, text in enumerate(element.text.splitlines())]
    if unit == "element" or (next(element.iter_elements(), None) is None and len(element) < 2):
        return [TextUnit(shown_text(page, element), element)]
    shown = ShownText(page, element)
    outline = shown.outline
    if unit == "line":
        return [TextUnit(shown.line(n), outline.elements[node], n) for n, node in enumerate(outline.holders)]
    return [
        TextUnit(tidy(shown.runs[run]), outline.elements[outline.run_nodes[run]], line)
        for line, (start, stop) in enumerate(zip(outline.starts, outline.stops, strict=True))
        for run in range(start, stop)
        if unit == "node" or outline.run_nodes[run] == 0
    ]
