"""Choosing the columns that are worth having, and naming them by header, label or kind."""

import re
from collections.abc import Callable, Iterator
from dataclasses import replace
from statistics import mean

from pagepith.core.fields.proposals.columns import Nodes, ProposedColumn, ProposedTable
from pagepith.core.fields.proposals.prices import is_paid, plainness, price_in, prices_under
from pagepith.core.fields.rules import RECORDS, Cut, FieldRule, unused_name
from pagepith.core.locators.labels import COLONS, LONGEST_LABEL, looks_like_label
from pagepith.core.metadata.dates import parse_date
from pagepith.core.page.outline import Outline, tidy

_MOST_COLUMNS = 40
_MOST_PRICE_PATHS = 6
_LONGEST_NAME = 200
_SHORTEST_POST = 80
_TITLE = re.compile(r"\bh[1-6]\b|title|name|heading|subject", re.IGNORECASE)
_AUTHOR = re.compile(r"author|creator|user|poster|byline|member", re.IGNORECASE)
_DATE = re.compile(r"(?<![a-z])(?:date|time|age\b)", re.IGNORECASE)
_DAY_AND_MONTH = re.compile(r"\W*\d\d(?:-\d\d|月\d\d?日)\W*")


def header_of(outline: Outline, row: int) -> list[str]:
    """The texts of a table row that names columns; of any other node, none."""
    cells = list(outline.children(row)) if outline.tags[row] == "tr" else []
    texts = [tidy(outline.text_in(cell)) for cell in cells]
    in_head = outline.tags[outline.parents[row]] == "thead"
    labels = [
        looks_like_label(text, outline.elements[n]) for n, text in zip(cells, texts, strict=True) if text
    ]
    return texts if len(labels) > 1 and (in_head or all(labels)) else []


def field_rules(table: ProposedTable, selector: str, header: list[str]) -> Iterator[FieldRule]:
    """The rules of the table's useful columns, for rows that this selector finds."""
    prices = [] if header else _price_columns(table)
    for name, columns in _named(table, header, prices).items():
        for choice, column in enumerate(columns, 1):
            cut = Cut(column.unit, shape="digits" if columns is prices else "any")
            many = not column.attribute and columns is not prices
            rule = FieldRule(name, selector + column.path, attribute=column.attribute, record=RECORDS)
            yield replace(rule, many=many, cut=cut, choice=choice)


def _named(
    table: ProposedTable, header: list[str], prices: list[ProposedColumn]
) -> dict[str, list[ProposedColumn]]:
    """Under each name, the columns to try in turn. The name and price come first, and addresses last."""
    given = _headers(table, header) if header else _labels(table)
    texts = [c for c in table.columns if not c.attribute and (c.path in given or _varies(c))]
    texts = _distinct([c for c in texts if not any(_repeats_price(c, price) for price in prices)])
    kinds = {column: given.get(column.path) or _kind(column) for column in texts[:_MOST_COLUMNS]}
    full = {column: kind for column, kind in kinds.items() if len(column.values) > len(table.rows.nodes) / 2}
    short = (c for c in full if full[c] not in ("author", "date", "price") and c.mean_length < _LONGEST_NAME)
    title = max(short, key=_title_likeness, default=None)
    is_thread = _is_thread(full, title)
    named: dict[str, list[ProposedColumn]] = {}
    if title and kinds[title] == "text" and not is_thread:
        named["name"] = [title]
        del kinds[title]
    if prices:
        named["price"] = prices
    longest = max((c for c in kinds if kinds[c] == "text"), key=lambda c: c.mean_length, default=None)
    for column, kind in kinds.items():
        named[kind if column is longest else unused_name(kind, {*named, "text"})] = [column]
    # A post leads nowhere: its links are to its author and its buttons.
    for name, attribute in () if is_thread else (("link", "href"), ("image", "src")):
        own = [c for c in (*table.columns, table.any_image) if c.attribute == attribute and _varies(c)]
        if best := max(own, key=lambda column: _address_likeness(column, title), default=None):
            elsewhere = (column for column in own if column.values.keys().isdisjoint(best.values))
            named[unused_name(name, named)] = [best, *elsewhere]
    return named


def _headers(table: ProposedTable, header: list[str]) -> dict[str, str]:
    """The names that the header gives, by the path of their column."""
    cells = table.page.outline.children(table.rows.nodes[0][0])
    names = zip(cells, header, strict=False)
    return {table.paths[cell]: name[:LONGEST_LABEL].strip() for cell, name in names if name.isprintable()}


def _labels(table: ProposedTable) -> dict[str, str]:
    """The names that a constant label gives to the text beside it, by the path of that text's column."""
    outline, names = table.page.outline, {}
    texts = [column for column in table.columns if not column.attribute and column.values]
    for before, label, after in zip([None, *texts], texts, [*texts[1:], None], strict=False):
        text, parent = next(iter(label.values.values())), outline.parents[label.first]
        if not _varies(label) and text.isprintable() and looks_like_label(text, label.element):
            # The text around a label comes before it among the columns.
            value = before if before and before.first == parent else after
            if (
                value
                and value.values.keys() == label.values.keys()
                and _varies(value)
                and (text.endswith(COLONS) or outline.contains(parent, value.first))
            ):
                names[value.path] = text.rstrip("".join(COLONS)).strip()
    return names


def _varies(column: ProposedColumn) -> bool:
    """Whether it says something about each row. A button that has two states does not."""
    count = len(set(column.values.values()))
    is_toggle = count == 2 and column.element.closest("button")
    return count > 1 and not is_toggle and _mostly(column, lambda text: re.search(r"\w", text))


def _distinct(columns: list[ProposedColumn]) -> list[ProposedColumn]:
    """Without those that are empty, or only repeat an earlier one."""
    return [
        column
        for place, column in enumerate(columns)
        if column.values and not any(column.values.items() <= c.values.items() for c in columns[:place])
    ]


def _mostly(column: ProposedColumn, test: Callable[[str], object]) -> bool:
    return mean(bool(test(value)) for value in column.values.values()) > 0.5


def _last_steps(column: ProposedColumn) -> str:
    return " ".join(re.sub(r":not\([^()]*\)", "", column.path).split(" > ")[-3:])


def _kind(column: ProposedColumn) -> str:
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


def _is_thread(kinds: dict[ProposedColumn, str], title: ProposedColumn | None) -> bool:
    """Whether the rows are signed and dated texts with no heading."""
    has_body = any(c.mean_length > _SHORTEST_POST and not c.element.closest("a") for c in kinds)
    has_heading = title and _TITLE.search(_last_steps(title))
    return {"author", "date"} <= {*kinds.values()} and has_body and not has_heading


def _title_likeness(column: ProposedColumn) -> float:
    linked = column.element.closest("a") or column.element.select_one("a")
    words = sum(min(sum(map(str.isalpha, text)), 20) for text in set(column.values.values()))
    return words * (2 if _TITLE.search(_last_steps(column)) else 1) * (2 if linked else 1)


def _address_likeness(column: ProposedColumn, title: ProposedColumn | None) -> float:
    """A row's own address differs from every other row's, and its title usually links to it."""
    on_title = title and (column.path.startswith(title.path) or title.path.startswith(column.path))
    return len({value.partition("#")[0] for value in column.values.values()}) * (1.5 if on_title else 1)


def _price_columns(table: ProposedTable) -> list[ProposedColumn]:
    """Where rows have the price that the buyer pays. A rare place is a sale's, and so it is tried first."""
    page, outline = table.page, table.page.outline
    places: dict[str, Nodes] = {}
    for number, row in enumerate(table.rows.nodes):
        if nodes := [node for own in row for node in prices_under(page, own) if node in table.paths]:
            paid = max(nodes, key=lambda node: (is_paid(outline, node), plainness(outline, node)))
            places.setdefault(table.paths[paid], {})[number] = [paid]
    usual = sorted(places, key=lambda path: len(places[path]))[-_MOST_PRICE_PATHS:]
    if sum(map(len, places.values())) <= len(table.rows.nodes) / 2:
        return []
    # `ins` is where many shops put a sale price, though this page may have no sale.
    return [ProposedColumn(page, " ins", {}), *(ProposedColumn(page, path, places[path]) for path in usual)]


def _repeats_price(column: ProposedColumn, price: ProposedColumn) -> bool:
    """Whether a column is a part of the price, or the price again with a few words."""
    again = sum(text in column.values.get(row, "") for row, text in price.values.items())
    is_again = again > len(column.values) / 2 and column.mean_length <= LONGEST_LABEL
    return is_again or f"{column.path} ".startswith(f"{price.path} ")
