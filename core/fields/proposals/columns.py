"""Dividing a list's rows into columns, and naming them."""

import re
from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from statistics import mean

from pagepith.core.fields.proposals.rows import first_class, text_sizes
from pagepith.core.fields.texts import flat, text_in
from pagepith.core.metadata.dates import parse_date
from pagepith.core.page.dom import escape_identifier
from pagepith.core.page.page import Page

Nodes = list[tuple[int, int]]
"""Pairs of a row's number and a node in that row."""

_FEWEST_FILLED = 0.2
_MOST_COLUMNS = 40
_MOST_DEPTH = 25
_PRICE = re.compile(r"[$€£¥￥₹]\s?\d|\d\s?[$€£元]")


@dataclass
class Column:
    path: str
    """A selector, continued from that of the rows."""
    nodes: Nodes
    attribute: str | None = None
    name: str = ""
    values: dict[int, str] = field(default_factory=dict)


def columns_of(page: Page, rows: list[list[int]]) -> list[Column]:
    outline = page.outline
    columns: list[Column] = []
    for place in range(max(map(len, rows))):
        nodes = [(number, row[place]) for number, row in enumerate(rows) if place < len(row)]
        columns += _divide(page, " + *" * place, nodes, len(rows))
    kept: list[Column] = []
    for column in columns[: 3 * _MOST_COLUMNS]:
        for row, node in reversed(column.nodes):
            if text := text_in(page, outline.elements[node], column.attribute):
                column.values[row] = text
        if len(set(column.values.values())) > 1 and not any(
            column.values.items() <= other.values.items() for other in kept
        ):
            kept.append(column)
    names: Counter[str] = Counter()
    for column in kept:
        name = _kind(page, column)
        names[name] += 1
        column.name = name if names[name] == 1 else f"{name} {names[name]}"
    return kept[:_MOST_COLUMNS]


def _divide(page: Page, path: str, nodes: Nodes, rows: int, whole: bool = False) -> Iterator[Column]:
    outline, sizes = page.outline, text_sizes(page)
    if len({row for row, _ in nodes}) < _FEWEST_FILLED * rows:
        return
    parts = _parts(page, nodes) if path.count(">") < _MOST_DEPTH else {}
    total = sum(sizes[node] for _, node in nodes)
    in_parts = sum(sizes[node] for own in parts.values() for _, node in own)
    if total and not whole and in_parts < 0.9 * total:
        whole = True
        yield Column(path, nodes)
    if attribute := {"a": "href", "img": "src"}.get(outline.tags[nodes[0][1]]):
        yield Column(path, nodes, attribute)
    for step, own in parts.items():
        yield from _divide(page, f"{path} > {step}", own, rows, whole)


def _parts(page: Page, nodes: Nodes) -> dict[str, Nodes]:
    outline = page.outline
    parts: dict[str, Nodes] = {}
    for row, node in nodes:
        seen: Counter[str] = Counter()
        for child in outline.children(node):
            tag = escape_identifier(outline.tags[child])
            seen[tag] += 1
            own = "" if tag == "td" else first_class(outline.elements[child])
            parts.setdefault(tag + (own or f":nth-of-type({seen[tag]})"), []).append((row, child))
    return parts


def _kind(page: Page, column: Column) -> str:
    def mostly(test: Callable[[str], object]) -> bool:
        return mean(bool(test(flat(value))) for value in column.values.values()) > 0.5

    if column.attribute:
        return "link" if column.attribute == "href" else "image"
    if mostly(lambda value: len(value) < 40 and _PRICE.search(value)):
        return "price"
    if mostly(lambda value: len(value) < 40 and parse_date(value)):
        return "date"
    return "name" if page.outline.elements[column.nodes[0][1]].closest("a, h2, h3, h4") else "text"
