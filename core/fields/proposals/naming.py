"""Choosing the columns that are worth having, and naming them by header, label or kind."""

import re
from collections import Counter
from collections.abc import Callable, Container, Iterator
from statistics import mean

from pagepith.core.fields.proposals.columns import Column, Table
from pagepith.core.fields.proposals.prices import is_paid, price_in, prices_under
from pagepith.core.fields.rules import Cut, FieldRule
from pagepith.core.fields.texts import flat
from pagepith.core.locators.labels import COLONS, LONGEST_LABEL, looks_like_label
from pagepith.core.metadata.dates import parse_date
from pagepith.core.page.outline import Outline

_MOST_COLUMNS = 40
_MOST_PRICE_PATHS = 6
_LONGEST_NAME = 200
_TITLE = re.compile(r"\bh[1-6]\b|title|name|heading|subject", re.IGNORECASE)
_AUTHOR = re.compile(r"author|user|poster|byline|member", re.IGNORECASE)
_DATE = re.compile(r"(?<![a-z])(?:date|time|age\b)", re.IGNORECASE)
_DAY_AND_MONTH = re.compile(r"\W*\d\d(?:-\d\d|月\d\d?日)\W*")


def unused_name(name: str, taken: Container[str]) -> str:
    """The name, with a number after it if that is needed."""
    numbered, number = name, 1
    while numbered in taken:
        numbered = f"{name} {(number := number + 1)}"
    return numbered


def header_of(outline: Outline, row: int) -> list[str]:
    """The texts of a table row that names columns; of any other node, none."""
    cells = list(outline.children(row)) if outline.tags[row] == "tr" else []
    texts = [flat(outline.text_in(cell)) for cell in cells]
    in_head = outline.tags[outline.parents[row]] == "thead"
    labels = [
        looks_like_label(text, outline.elements[n]) for n, text in zip(cells, texts, strict=True) if text
    ]
    return texts if len(labels) > 1 and (in_head or all(labels)) else []


def field_rules(table: Table, selector: str, header: list[str]) -> Iterator[FieldRule]:
    """The rules of the table's useful columns, for rows that this selector finds."""
    given = _headers(table, header) if header else _labels(table)
    texts = _distinct([c for c in table.columns if not c.attribute and (c.path in given or _varies(c))])
    kinds = {id(column): given.get(column.path) or _kind(column) for column in texts}
    plain = [c for c in texts if kinds[id(c)] == "text" and mean(map(len, c.values.values())) < _LONGEST_NAME]
    title = max(plain or texts, key=_title_likeness, default=None)
    if title and kinds[id(title)] == "text" and plain and "author" not in map(kinds.get, map(id, texts[:1])):
        kinds[id(title)] = "name"
    prices = [] if header else _price_paths(table)
    named: dict[str, list[Column]] = {}
    for column in texts[:_MOST_COLUMNS]:
        name = kinds[id(column)]
        if name != "price" or not prices:
            named[unused_name(name, named)] = [column]
        elif "price" not in named:
            named["price"] = prices
    if prices:
        named.setdefault("price", prices)
    for name, attribute in (("link", "href"), ("image", "src")):
        own = [c for c in table.columns if c.attribute == attribute and _varies(c)]
        if best := max(own, key=lambda column: _address_likeness(column, title), default=None):
            named[unused_name(name, named)] = [
                best,
                *(c for c in own if c.values.keys().isdisjoint(best.values)),
            ]
    for name, columns in named.items():
        for choice, column in enumerate(columns, 1):
            many = not column.attribute and name != "price"
            cut = Cut(column.unit, shape="any")
            yield FieldRule(
                name, selector + column.path, attribute=column.attribute, many=many, cut=cut, choice=choice
            )


def _headers(table: Table, header: list[str]) -> dict[str, str]:
    """The names that the header gives, by the path of their column."""
    cells = table.page.outline.children(table.rows.nodes[0][0])
    names = zip(cells, header, strict=False)
    return {table.paths[cell]: name[:LONGEST_LABEL].strip() for cell, name in names if name.isprintable()}


def _labels(table: Table) -> dict[str, str]:
    """The names that labels in every row give to the text beside them, by the path of its column."""
    outline, names = table.page.outline, {}
    texts = [column for column in table.columns if not column.attribute and column.values]
    for place, label in enumerate(texts):
        text = next(iter(label.values.values()))
        if (
            not _varies(label)
            and text.isprintable()
            and looks_like_label(text, outline.elements[label.first])
        ):
            around = texts[place - 1].unit == "own" and texts[place - 1].first == outline.parents[label.first]
            for value in [texts[place - 1]] if around else texts[place + 1 : place + 2]:
                if value.values.keys() == label.values.keys() and (text.endswith(COLONS) or _varies(value)):
                    names[value.path] = text.rstrip("".join(COLONS)).strip()
    return names


def _varies(column: Column) -> bool:
    return len(set(column.values.values())) > 1 and _mostly(column, lambda text: re.search(r"\w", text))


def _distinct(columns: list[Column]) -> list[Column]:
    """Without those that are empty, or only repeat an earlier one."""
    return [
        column
        for place, column in enumerate(columns)
        if column.values and not any(column.values.items() <= c.values.items() for c in columns[:place])
    ]


def _mostly(column: Column, test: Callable[[str], object]) -> bool:
    return mean(bool(test(value)) for value in column.values.values()) > 0.5


def _last_steps(column: Column) -> str:
    return " ".join(re.sub(r":not\([^()]*\)", "", column.path).split(" > ")[-3:])


def _kind(column: Column) -> str:
    if _mostly(column, price_in):
        return "price"
    if not _mostly(column, lambda text: len(text) <= LONGEST_LABEL):
        return "text"
    if _mostly(column, lambda text: parse_date(text) or _DAY_AND_MONTH.fullmatch(text)):
        return "date"
    if _DATE.search(_last_steps(column)) and _mostly(column, lambda text: re.search(r"\d", text)):
        return "date"
    is_author = _AUTHOR.search(_last_steps(column)) and _mostly(
        column, lambda text: not re.search(r"\b\d+\b", text)
    )
    return "author" if is_author else "text"


def _title_likeness(column: Column) -> float:
    element = column.page.outline.elements[column.first]
    linked = element.closest("a") or element.select_one("a")
    words = sum(min(sum(map(str.isalpha, text)), 20) for text in set(column.values.values()))
    return words * (2 if _TITLE.search(_last_steps(column)) else 1) * (2 if linked else 1)


def _address_likeness(column: Column, title: Column | None) -> float:
    """A row's own address differs from every other row's, and its title usually links to it."""
    on_title = title and (column.path.startswith(title.path) or title.path.startswith(column.path))
    return len({value.partition("#")[0] for value in column.values.values()}) * (1.5 if on_title else 1)


def _price_paths(table: Table) -> list[Column]:
    """Where rows have the price that the buyer pays. A rare place is a sale's, and so it is tried first."""
    page, paths = table.page, Counter[str]()
    for row in table.rows.nodes:
        nodes = [node for own in row for node in prices_under(page, own) if node in table.paths]
        if nodes and len(nodes) <= _MOST_PRICE_PATHS:
            paths[table.paths[max(nodes, key=lambda node: is_paid(page.outline, node))]] += 1
    usual = paths.most_common(_MOST_PRICE_PATHS) if paths.total() > len(table.rows.nodes) / 2 else []
    return [Column(page, path, {}) for path, _ in reversed(usual)]
