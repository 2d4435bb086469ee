"""Choosing the columns that are worth having, and naming them by heading, label, kind or class."""

import re
from collections.abc import Callable, Container
from statistics import mean

from pagepith.core.fields.prices import price_in
from pagepith.core.fields.proposals.column import ProposedColumn
from pagepith.core.fields.rules import ITSELF, Cut
from pagepith.core.locators.labels import COLONS, LONGEST_LABEL, label_of
from pagepith.core.metadata.dates import parse_date
from pagepith.core.regex import regex
from pagepith.core.text import one_line, unused_name

_MOST_COLUMNS = 40
"""The limit applies only to the columns that the page does not name."""
_LONGEST_NAME = 200
_NEARLY_ALL = 0.8
_SHORTEST_POST = 80
_TITLE = regex(r"\bh[1-6]\b|title|name|heading|subject", re.IGNORECASE)
_AUTHOR = regex(r"author|creator|user|poster|byline|member", re.IGNORECASE)
_DATE = regex(r"(?<![a-z])(?:date|time|age\b)", re.IGNORECASE)
_DAY_AND_MONTH = regex(r"\W*\d\d(?:-\d\d|月\d\d?日)\W*")
_NAMING_ATTRIBUTES = ("data-label", "data-th", "itemprop")
_CLASS_WORD = regex(r"[A-Z]?[a-z]+")
_OF_CONTENT = frozenset(
    "address availability badge brand category citation city code colour color comments company condition "
    "count country court description discount duration excerpt format label language level location "
    "manufacturer model number pay place publisher quantity rank rating region replies reviews role "
    "salary score seller size sku snippet source status stock subtitle summary tags time type unit url "
    "vendor venue version views votes weight year".split()
)
"""Words in a class that say what an element holds. Most others say how it looks, or nothing."""


def named_columns(
    columns: list[ProposedColumn], prices: list[ProposedColumn], rows: int
) -> dict[str, list[ProposedColumn]]:
    """Return, for each name, the columns to try in turn.

    The name and price come first, and addresses last.
    """
    given = {column: name for column in columns if not column.is_address and (name := _shown_name(column))}
    texts = [c for c in columns if not c.is_address and (c.name or c.cut.label or _varies(c))]
    texts = _distinct([c for c in texts if not any(_repeats_price(c, price) for price in prices)])
    left_out = [column for column in texts if column not in given][_MOST_COLUMNS:]
    kinds = {column: given.get(column) or _kind(column) for column in texts if column not in left_out}
    full = {column: kind for column, kind in kinds.items() if len(column.values) > rows / 2}
    short = (c for c in full if full[c] not in ("author", "date", "price") and c.mean_length < _LONGEST_NAME)
    title = max(short, key=_title_likeness, default=None)
    is_thread = _is_thread(full, title)
    named: dict[str, list[ProposedColumn]] = {}
    if title and title not in given and not is_thread:
        named["name"] = [title]
        del kinds[title]
    if prices:
        # A price's place changes with every sale, so each row is searched for it.
        named["price"] = [ProposedColumn(ITSELF, [], {}, cut=Cut(shape="price"))]
    unnamed = (column for column in kinds if kinds[column] == "text" and column not in given)
    longest = max(unnamed, key=lambda column: column.mean_length, default=None)
    for column, kind in kinds.items():
        if column in given:
            named[unused_name(kind, named)] = [column]
        else:
            taken = {*named, *given.values(), "link", "image"}
            if column is not longest:
                taken.add("text")
            named[kind if kind not in taken else _other_name(column, taken, len(named) + 1)] = [column]
    if is_thread:
        # A post has no page of its own: its links are those of its author and its buttons.
        return named
    for name, attribute in (("link", "href"), ("image", "src")):
        addresses = [column for column in columns if column.attribute == attribute and _varies(column)]
        if best := max(addresses, key=lambda column: _address_likeness(column, title), default=None):
            elsewhere = (column for column in addresses if column.values.keys().isdisjoint(best.values))
            named[unused_name(name, named)] = [best, *elsewhere]
    return named


def _shown_name(column: ProposedColumn) -> str:
    """A column's heading, or the label that stands before its value in every row."""
    if column.name or column.column or not column.elements:
        return column.name
    labels = {
        column.cut.label or label_of(element, inside=column.cut.unit == "own") for element in column.elements
    }
    label = labels.pop().rstrip("".join(COLONS)).strip() if len(labels) == 1 else ""
    return label if label.isprintable() and column.cut.place < 2 else ""


def _other_name(column: ProposedColumn, taken: Container[str], place: int) -> str:
    """Name a column that shows no name: by its attributes or classes, or else by its place."""
    element = column.element
    names = [(element.attr(name) or "").strip() for name in _NAMING_ATTRIBUTES]
    words = _CLASS_WORD.findall(element.attr("class") or "")
    names += [word for word in map(str.lower, reversed(words)) if word in _OF_CONTENT]
    is_whole = not (column.cut.place or column.cut.piece or (column.path == ITSELF and not column.column))
    if is_whole:
        for name in names:
            if name and name not in taken and name.isprintable() and len(name) <= LONGEST_LABEL:
                return name
    return unused_name(f"column {place}", taken)


def _varies(column: ProposedColumn) -> bool:
    """Whether the column's text differs between rows. A button that has two states does not count."""
    count = len(set(column.values.values()))
    is_toggle = count == 2 and column.element.closest("button")
    return count > 1 and not is_toggle and _mostly(column, lambda text: re.search(r"\w", text))


def _distinct(columns: list[ProposedColumn]) -> list[ProposedColumn]:
    """Drop the columns that are empty or only repeat an earlier one. A column with a heading always stays."""
    return [
        column
        for place, column in enumerate(columns)
        if column.name
        or (column.values and not any(column.values.items() <= c.values.items() for c in columns[:place]))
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
    """Whether the rows are posts: long texts with an author and a date, and no heading."""
    has_body = any(c.mean_length > _SHORTEST_POST and not c.element.closest("a") for c in kinds)
    has_heading = title and _TITLE.search(_last_steps(title))
    return {"author", "date"} <= {*kinds.values()} and has_body and not has_heading


def _title_likeness(column: ProposedColumn) -> float:
    element, inner = column.element, column.element.select_one("a")
    linked = element.closest("a") or (inner and 2 * len(inner.text.strip()) >= len(one_line(element.text)))
    words = sum(min(sum(map(str.isalpha, text)), 20) for text in set(column.values.values()))
    return (
        words
        * (2 if _TITLE.search(_last_steps(column)) or column.element.tag in ("b", "strong") else 1)
        * (2 if linked else 1)
    )


def _address_likeness(column: ProposedColumn, title: ProposedColumn | None) -> float:
    """Score a column as the rows' own address, which differs in every row and is usually on the title."""
    if title and title.column:
        on_title = column.column == title.column
    else:
        on_title = bool(title and (column.path.startswith(title.path) or title.path.startswith(column.path)))
    return len({value.partition("#")[0] for value in column.values.values()}) * (1.5 if on_title else 1)


def _repeats_price(column: ProposedColumn, price: ProposedColumn) -> bool:
    """Whether a column is a part of the price, or the price again with a few words."""
    again = sum(text in column.values.get(row, "") for row, text in price.values.items())
    figures = sum(
        bool(price_in(text)) or not re.search(r"[^\W\d]{2}", text) for text in column.values.values()
    )
    is_part = f"{column.path} ".startswith(f"{price.path} ") and figures > _NEARLY_ALL * len(column.values)
    is_again = again > len(column.values) / 2 and column.mean_length <= LONGEST_LABEL
    return is_again or is_part
