"""Locators that find an element by the label before it or the header above it."""

import re
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from pagepith.core.locators.labels import label_before, looks_like_label
from pagepith.core.locators.locator import START, Locator, tag
from pagepith.core.locators.stable_names import is_stable
from pagepith.core.page.dom import Element, Node
from pagepith.core.page.outline import ancestors, tidy
from pagepith.core.page.paths import is_plain_tag
from pagepith.core.regex import regex

_XML_SPACE = regex(r"[ \t\r\n]+")

LEVELS = 4
"""How far above an element its label, or a position that matters, is looked for."""

MOST_SIBLINGS = 60
"""The most siblings among which a position is worth trying. With more it means nothing, and is slow."""


class CostedLocator(NamedTuple):
    locator: Locator
    cost: float
    """The cost is higher for a locator that is less likely to work on other pages."""
    labelled: bool = False
    """Whether it is anchored on what is plainly a label."""
    counts: bool = False
    """Whether it relies only on the element's position."""


def by_label(element: Element, many: bool) -> Iterator[CostedLocator]:
    """Yield XPaths that find an element by the label before it, or before one of its ancestors.

    `many` says whether the field has several values.
    """
    below: list[Locator] = []
    for level, holder in enumerate((element, *islice(ancestors(element), LEVELS))):
        if not isinstance(parent := holder.parent, Element):
            return
        if labelled := label_before(holder):
            label, adjacent = labelled
            plain = looks_like_label(tidy(label.text), label)
            counts = any(step.last.tests for step in below)
            for path, cost in _paths_from(label, holder, parent, adjacent, many):
                if plain:
                    cost += 0.1 * level
                else:
                    cost += _doubt(label, holder) + 0.3 * level + (1 if counts else 0)
                for step in below:
                    path = path.then("/", step)
                yield CostedLocator(START.then("//", path), cost, plain)
                if plain and (context := _context(parent)):
                    yield CostedLocator(context.then("//", path), cost + 0.3, plain)
            if plain:
                return
        siblings, step = same_tag_siblings(holder), _step(holder)
        counted = len(siblings) > 1 and not many
        below.insert(0, step.where("position", str(siblings.index(holder) + 1)) if counted else step)


def by_column(cell: Element) -> Iterator[CostedLocator]:
    """Yield XPaths that find a cell by the header above it."""
    table = cell.closest("table") if cell.tag == "td" else None
    header = table and table.select_one("tr")
    if header is None or cell.parent == header:
        return
    column = sum(type(node) is Element for node in cell.previous_siblings)
    headers = [child for child in header if type(child) is Element]
    if column < len(headers) and looks_like_label(tidy(headers[column].text), headers[column]):
        text = _spaced(headers[column])
        place = str(column + 1)
        tables, rows = START.then("//", tag("table")), tag("*").then("/", tag("tr"))
        cells = rows.then("/", tag("*").where("position", place).where("tag", "td"))
        yield CostedLocator(tables.where("header-at", place, text).then("/", cells), 1.3, True)
        # Following a column that moves takes a search for each cell, so it is for a table of one row.
        if len(same_tag_siblings(header)) <= 2:
            cells = rows.where("position-below", "3").then("/", tag("td").where("under-header", text))
            yield CostedLocator(tables.where("header", text).then("/", cells), 1.2, True)


def same_tag_siblings(element: Element) -> list[Element]:
    """The children of an element's parent that have its tag, itself among them."""
    return [child for child in element.parent or () if type(child) is Element and child.tag == element.tag]


def _paths_from(
    label: Node, holder: Element, parent: Element, adjacent: bool, many: bool
) -> Iterator[tuple[Locator, float]]:
    text = _spaced(label)
    holder_step = _step(holder)
    forms = _forms(text, many)
    start = _step(label) if type(label) is Element else _step(parent).then("/", tag("text()"))
    start = start.where("label-forms" if len(forms) > 1 else "label", *forms)
    if adjacent:
        place = str(len(list(_between(label, holder))) + 1)
        following = start.then("/following-sibling::", tag("*").where("position", place))
        if holder_step != tag("*"):
            following = following.where("tag", holder.tag)
        yield following, 0.2 + (0.6 if many else 0)
    if type(label) is Element and label.tag != holder.tag:
        kind = "label-before-forms" if len(forms) > 1 else "label-before"
        yield start.then("/following-sibling::", holder_step.where(kind, _step(label).text, *forms)), 0.4
    if tidy(parent.text).startswith(tidy(text)) and (type(label) is not Element or label.tag != holder.tag):
        yield _step(parent).where("label-starts", text).then("/", holder_step), 0.7


def _context(element: Element) -> Locator | None:
    for above in ancestors(element):
        for name in ("id", "class"):
            if (value := above.attr(name)) and all(map(is_stable, value.split())):
                return START.then("//", _step(above).where("xpath-attribute", name, value))
    return None


def _step(element: Element) -> Locator:
    return tag(element.tag if is_plain_tag(element.tag) and element.closest("svg, math") is None else "*")


def _doubt(label: Node, holder: Element) -> float:
    """Return the cost of using a text as a label when it is not clearly one."""
    # A headline, or a text with a number in it, will be different on the next page.
    if any(map(str.isdigit, label.text)) or (type(label) is Element and label.tag in ("h1", "head")):
        return 3.6
    if type(label) is not Element:
        return 1.4
    if next(label.iter_elements("a", include_self=True), None) is not None:
        return 2.4
    # Among elements that are all alike, labels and values can only come in pairs.
    alike = [sibling for sibling in same_tag_siblings(label) if sibling.attr("class") == label.attr("class")]
    return 3.2 if holder in alike and len(alike) > 2 and (len(alike) % 2 or alike.index(label) % 2) else 1.4


def _forms(label: str, many: bool) -> list[str]:
    """A label and, for a field with many values, its singular or plural."""
    word = re.fullmatch(r"(.*[a-z]{3}?[a-rt-z])s?(\W*)", label) if many else None
    return [f"{word[1]}{word[2]}", f"{word[1]}s{word[2]}"] if word else [label]


def _between(first: Node, last: Element) -> Iterator[Element]:
    for node in first.next_siblings:
        if node == last:
            return
        if type(node) is Element:
            yield node


def _spaced(node: Node) -> str:
    """A node's text as XPath's `normalize-space` gives it."""
    return _XML_SPACE.sub(" ", node.text).strip(" ")
