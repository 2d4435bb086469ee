"""A template's pages by their fields, as of the last recheck, with the odd values picked out."""

from statistics import median
from typing import NamedTuple

from pagepith.core.storage.page_list import ListedPage

# A value is odd when it is this many times longer or shorter than is usual for its field.
_ODD_LENGTH = 5
# Or when this share of the field's values agree on having digits or not, and it does not.
_AGREEMENT = 0.9


class FieldRow(NamedTuple):
    page: ListedPage
    values: dict[str, list[str]]
    odd: frozenset[str]
    """The fields whose value is unlike the other pages'."""


class FieldTable(NamedTuple):
    names: list[str]
    rows: list[FieldRow]


def table_of(pages: list[tuple[ListedPage, dict[str, list[str]]]]) -> FieldTable:
    names = list(dict.fromkeys(name for _, values in pages for name in values))
    odd = {name: odd_among([" ".join(values.get(name, [])[:1]) for _, values in pages]) for name in names}
    rows = [
        FieldRow(page, values, frozenset(name for name in names if number in odd[name]))
        for number, (page, values) in enumerate(pages)
    ]
    return FieldTable(names, rows)


def odd_among(values: list[str]) -> set[int]:
    """The places of the texts that are unlike the others."""
    filled = {number: value for number, value in enumerate(values) if value}
    if not filled:
        return set()
    usual = median(map(len, filled.values()))
    odd = {
        number for number, value in filled.items() if not 1 / _ODD_LENGTH < len(value) / usual < _ODD_LENGTH
    }
    numeric = {number for number, value in filled.items() if 3 * sum(map(str.isdigit, value)) >= len(value)}
    for kind in (numeric, filled.keys() - numeric):
        if len(kind) >= _AGREEMENT * len(filled):
            odd |= filled.keys() - kind
    return odd
