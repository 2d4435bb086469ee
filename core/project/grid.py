"""A row for each page or record, as of the last recheck: sorted, filtered and counted."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from itertools import chain
from statistics import median
from typing import Literal, NamedTuple

from pagepith.core.fields.values import Value
from pagepith.core.storage.store import Store

FilterTest = Literal["contains", "equals", "at-least", "at-most", "empty", "odd", "doubtful"]

# A value is odd when it is this many times longer or shorter than is usual for its field.
_ODD_LENGTH = 5
# Or when this share of the field's values agree on having digits or not, and it does not.
_AGREEMENT = 0.9


class Condition(NamedTuple):
    column: str
    """The column's name, or "" for any column."""
    test: FilterTest
    """`doubtful` matches a cell that is odd, or that is empty in a column that has values."""
    text: str = ""


@dataclass(frozen=True)
class GridQuery:
    template_id: int | None = None
    """None for the whole project."""
    kind: str | None = None
    """The kind of record, or "" for pages. None takes the first kind, if there is any."""
    conditions: tuple[Condition, ...] = ()
    sort: str = ""
    descending: bool = False
    offset: int = 0
    limit: int = 200


class GridColumn(NamedTuple):
    """The counts are over all rows, whatever the conditions."""

    name: str
    type: str
    empty: int
    odd: int


class GridRow(NamedTuple):
    page_id: int
    page_name: str
    record: int
    """The record's number, from 1, among the page's records of this kind. It is 0 for a page's own row."""
    cells: dict[str, list[Value]]
    odd: frozenset[str] = frozenset()
    """The columns whose value is unread, or unlike the other rows'."""


class GridPage(NamedTuple):
    kinds: list[str]
    kind: str
    columns: list[GridColumn]
    rows: list[GridRow]
    matching: int
    total: int


class Grid:
    """Reads only the rows that have changed, and keeps their order, so that scrolling is a slice."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._state: object = None
        self._keys: list[tuple[int, int, str]] = []
        self._cells: dict[int, list[dict[str, list[Value]]]] = {}
        self._whole = GridPage([], "", [], [], 0, 0)
        self._arranged: tuple[GridQuery, list[GridRow]] | None = None

    def __call__(self, query: GridQuery) -> GridPage:
        if (state := (self._store.database.revision, query.template_id, query.kind)) != self._state:
            self._refresh(query)
            self._state = state
        order = replace(query, offset=0, limit=0)
        if not self._arranged or self._arranged[0] != order:
            self._arranged = order, _arranged(self._whole, query)
        rows = self._arranged[1]
        return self._whole._replace(rows=rows[query.offset : query.offset + query.limit], matching=len(rows))

    def _refresh(self, query: GridQuery) -> None:
        results = self._store.results
        kinds = results.kinds(query.template_id)
        kind = next(iter(kinds), "") if query.kind is None else query.kind
        if (keys := results.row_keys(query.template_id, kind)) != self._keys:
            known = self._cells | results.rows(key for key, *_ in keys if key not in self._cells)
            self._keys, self._cells = keys, {key: known.get(key, []) for key, *_ in keys}
            rows = [
                GridRow(page_id, name, number if kind else 0, cells)
                for key, page_id, name in keys
                for number, cells in enumerate(self._cells[key], 1)
            ]
            self._whole, self._arranged = _counted(rows), None
        self._whole = self._whole._replace(kinds=kinds, kind=kind)


def _counted(rows: list[GridRow]) -> GridPage:
    columns = []
    for name in dict.fromkeys(chain.from_iterable(row.cells for row in rows)):
        cells = [row.cells.get(name) for row in rows]
        type = next((cell[0].type for cell in cells if cell), "text")
        odd = _odd_among([cell[0].best if cell else "" for cell in cells]) if type == "text" else set()
        for index, cell in enumerate(cells):
            if cell and any(value.unread for value in cell):
                odd.add(index)
        for index in odd:
            rows[index] = rows[index]._replace(odd=rows[index].odd | {name})
        columns.append(GridColumn(name, type, len(cells) - sum(map(bool, cells)), len(odd)))
    return GridPage([], "", columns, rows, len(rows), len(rows))


def _odd_among(values: list[str]) -> set[int]:
    """Return the indexes of the texts that are unlike the others."""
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


def _arranged(whole: GridPage, query: GridQuery) -> list[GridRow]:
    rows = whole.rows
    for condition in query.conditions:
        tests = [_test(condition, c, whole.total) for c in whole.columns if condition.column in ("", c.name)]
        rows = [row for row in rows if any(test(row) for test in tests)]
    if not (name := query.sort):
        return rows[::-1] if query.descending else rows
    # Empty and unread cells come last in both directions.
    read = [row for row in rows if (cell := row.cells.get(name)) and not cell[0].unread]
    rest = [row for row in rows if not (cell := row.cells.get(name)) or cell[0].unread]
    return sorted(read, key=lambda row: _key(row.cells[name][0]), reverse=query.descending) + rest


def _key(value: Value) -> tuple[bool, float, str]:
    number = value.number
    return (True, 0, value.best.casefold()) if number is None else (False, number, "")


def _test(condition: Condition, column: GridColumn, total: int) -> Callable[[GridRow], bool]:
    name, test, wanted = column.name, condition.test, condition.text.casefold()
    if test in ("empty", "odd", "doubtful"):
        matches_odd = test != "empty"
        matches_empty = test == "empty" or (test == "doubtful" and column.empty < total)
        return lambda row: (matches_odd and name in row.odd) or (matches_empty and not row.cells.get(name))
    try:
        bound = float(wanted)
    except ValueError:
        bound = float("nan")

    def passes(value: Value) -> bool:
        if test == "contains":
            return wanted in value.text.casefold() or wanted in value.best.casefold()
        if (number := value.number) is not None:
            if test == "equals":
                return number == bound
            return number >= bound if test == "at-least" else number <= bound
        text = value.best.casefold()
        if test == "equals":
            return text == wanted
        if value.unread:
            return False
        if test == "at-least":
            return text >= wanted
        # Only the start is compared, so that any time on 6 May is at most 2024-05-06.
        return text[: len(wanted)] <= wanted

    return lambda row: any(map(passes, row.cells.get(name, ())))
