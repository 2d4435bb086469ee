"""Where each cell of a table stands, as a browser places it. A table is a `table`, or has that ARIA role."""

from collections.abc import Callable, Iterator
from typing import Literal, NamedTuple

from pagepith.core.page.dom import Element
from pagepith.core.regex import regex

ARIA_TABLES = "[role=table], [role=grid], [role=treegrid]"
TABLES = f"table, {ARIA_TABLES}"
CELLS = "td, th, [role=cell], [role=gridcell], [role=columnheader], [role=rowheader]"

Section = Literal["thead", "tbody", "tfoot"]

_SECTIONS: dict[str, Section] = {"thead": "thead", "tbody": "tbody", "tfoot": "tfoot"}
_INTEGER = regex(r"\s*([-+]?[0-9]{1,9})")

_WIDEST_SPAN = 1000
"""The most columns that a cell can span. Browsers have the same limit."""

_SLOTS_PER_CELL = 30
_FREE_SLOTS = 10_000
"""A grid may have this many slots, plus `_SLOTS_PER_CELL` for each cell. A larger one is not laid out.

Without a limit, spans could turn a few bytes of markup into a vast grid.
"""


class Cell(NamedTuple):
    element: Element
    column: int
    columns: int = 1
    rows: int = 1

    @property
    def is_heading(self) -> bool:
        """Whether its tag or role says so. It may head a column or a row."""
        return self.element.tag == "th" or self.element.attr("role") in ("columnheader", "rowheader")


Slots = list[Cell | None]
"""The cell that covers each column in one row."""


class Row(NamedTuple):
    element: Element
    cells: list[Cell]
    """The cells that start in this row."""
    section: Section


def integer(text: str | None) -> int | None:
    """The number at the start of an attribute, as browsers read it."""
    found = _INTEGER.match(text) if text else None
    return int(found[1]) if found else None


def grid_of(table: Element, is_hidden: Callable[[Element], bool]) -> list[Row]:
    """Return the rows with their cells placed, or [] if the grid is too large.

    Hidden rows and cells take no room.
    """
    sections = []
    for section, all_rows in _sections(table):
        if shown := [row for row in all_rows if not is_hidden(row)]:
            rows = [(row, [cell for cell in _cells(row) if not is_hidden(cell)]) for row in shown]
            sections.append((section, rows))
    slots = _FREE_SLOTS + _SLOTS_PER_CELL * sum(len(cells) for _, rows in sections for _, cells in rows)
    grid: list[Row] = []
    spanned = 0
    for section, section_rows in sections:
        taken_until: dict[int, int] = {}
        for index, (row, elements) in enumerate(section_rows):
            cells, column = [], 0
            for element in elements:
                if element.tag not in ("td", "th"):
                    column = max(column, min(integer(element.attr("aria-colindex")) or 0, _WIDEST_SPAN) - 1)
                while taken_until.get(column, 0) > index:
                    column += 1
                across, down = _spans(element, len(section_rows) - index)
                if down > 1:
                    spanned += across * down
                    if spanned > slots:
                        return []
                    taken_until.update(dict.fromkeys(range(column, column + across), index + down))
                cells.append(Cell(element, column, across, down))
                column += across
            grid.append(Row(row, cells, section))
    return grid if width_of(grid) * len(grid) <= slots else []


def width_of(grid: list[Row]) -> int:
    """The number of columns, up to the last in which a cell starts."""
    return max((row.cells[-1].column + 1 for row in grid if row.cells), default=0)


def slots_of(grid: list[Row], width: int) -> list[Slots]:
    slots: list[Slots] = [[None] * width for _ in grid]
    for index, row in enumerate(grid):
        for cell in row.cells:
            across = max(min(cell.columns, width - cell.column), 0)
            for covered in slots[index : index + cell.rows]:
                covered[cell.column : cell.column + across] = [cell] * across
    return slots


def _sections(table: Element) -> Iterator[tuple[Section, list[Element]]]:
    """Yield each section of a table with its rows. A cell can span rows only within its section."""
    if table.tag != "table":
        yield "tbody", [row for row in table.select("[role=row]") if row.closest(TABLES) == table]
        return
    for child in table:
        if type(child) is Element and child.tag in _SECTIONS:
            yield _SECTIONS[child.tag], [row for row in child if type(row) is Element and row.tag == "tr"]


def _cells(row: Element) -> list[Element]:
    if row.tag == "tr":
        return [cell for cell in row if type(cell) is Element and cell.tag in ("td", "th")]
    return [cell for cell in row.select(CELLS) if cell.closest("tr, [role=row]") == row]


def _spans(cell: Element, rows_left: int) -> tuple[int, int]:
    prefix = "" if cell.tag in ("td", "th") else "aria-"
    across, down = integer(cell.attr(f"{prefix}colspan")), integer(cell.attr(f"{prefix}rowspan"))
    if across is None and down is None:
        return 1, 1
    # A rowspan of 0 reaches to the end of the section.
    down = rows_left if down == 0 else min(max(down or 1, 1), rows_left)
    return min(max(across or 1, 1), _WIDEST_SPAN), down
