"""A table's records, each with its cells under the names of their columns."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from itertools import islice
from typing import NamedTuple

from pagepith.core.page.dom import Element
from pagepith.core.page.page import Page, per_page
from pagepith.core.tables.columns import cells_at, columns_of
from pagepith.core.tables.grid import TABLES, Cell, Row, Slots, grid_of, slots_of, width_of
from pagepith.core.tables.headings import column_names, heading_key, heading_rows, heading_text, is_bold
from pagepith.core.tables.hiding import hidden_elements, takes_no_room
from pagepith.core.tables.shown import ShownText, shown_text
from pagepith.core.tables.wordless import BOXES
from pagepith.core.text import one_line, unused_name

GROUP, DETAILS = "group", "details"
"""The names of the columns for rows that span the table.

`GROUP` is for a row that heads some records, and `DETAILS` for a row below one record.
"""

_LONGEST_ROW = 1500
"""If most rows have more characters than this, the table lays out posts or page columns, not values."""
_ROWS_COMPARED = 40
_NEAREST_SIBLINGS = 8


class TableRecord(NamedTuple):
    start: Element
    """The record's row or, if the headings run down the side, its first cell."""
    cells: dict[str, tuple[Element, ...]]
    """The cells of each column. A figure has several if its sign or bracket is in a separate cell."""


@dataclass(frozen=True)
class Table:
    element: Element
    columns: tuple[str, ...]
    """The columns' unique names. Each is the heading, or else the position, as in "column 2"."""
    headings: tuple[str, ...]
    """The columns that the page names."""
    records: list[TableRecord]
    needs_grid: bool
    """Whether only the grid tells which column a cell is in, as when the rows are not all built alike."""


@per_page
def tables_of(page: Page) -> dict[Element, Table]:
    """The page's tables that hold records. Others lay the page out, or spread a record over several rows."""
    tables: dict[Element, Table] = {}
    for element in page.root.select(TABLES):
        if table := _read(page, element, tables):
            tables[element] = table
    return tables


def tables_with(page: Page, elements: Sequence[Element], headings: Sequence[str]) -> list[Table]:
    """The tables that have the most of these columns, if that is at least half of them."""
    wanted = set(map(heading_key, headings))

    def likeness(table: Table) -> tuple[bool, int]:
        keys = set(map(heading_key, table.headings or table.columns))
        # A table without headings matches only if it has exactly the wanted columns.
        shared = len(keys & wanted) if table.headings or keys == wanted else 0
        if 2 * shared < len(wanted):
            return False, 0
        return table.element not in hidden_elements(page), shared

    ranked = [(likeness(table), table) for table in filter(None, map(tables_of(page).get, elements))]
    best = max((rank for rank, _ in ranked), default=None)
    return [table for rank, table in ranked if rank == best and rank[1]]


def title_of(table: Table) -> Element | None:
    """A table's caption, or the heading just before it."""
    if caption := table.element.select_one(":scope > caption"):
        return caption
    for above in islice((table.element, *table.element.ancestors), 3):
        before = next((e for e in above.previous_siblings if type(e) is Element and e.text.strip()), None)
        if before is not None:
            return before if before.matches("h1, h2, h3, h4, h5, h6") else None
    return None


def _grid(page: Page, table: Element) -> list[Row]:
    return grid_of(table, partial(takes_no_room, page, table))


def _heading_text(page: Page, cell: Element) -> str:
    """Return a heading cell's text. A form control in it filters the column, so its value is left out."""
    return ShownText(page, cell).text if cell.select_one(BOXES) else shown_text(page, cell)


def _read(page: Page, element: Element, earlier: dict[Element, Table]) -> Table | None:
    if element.attr("role") in ("presentation", "none"):
        return None
    grid = _grid(page, element)
    width = width_of(grid)
    if width < 2 or _is_layout(grid):
        return None
    heading = heading_rows(grid, partial(_heading_text, page))
    if heading:
        names = _names(page, grid[heading[0] : heading[-1] + 1], width)
        body = grid[heading[-1] + 1 :]
    else:
        names = _separate_names(page, element, width) or _continued_names(element, width, earlier)
        body = grid
    sections = {"tbody"} if any(row.section == "tbody" for row in body) else {"thead"}
    rows = [
        (row, slots)
        for row, slots in zip(body, slots_of(body, width), strict=True)
        if row.section in sections
    ]
    if not any(names) and _is_on_its_side(rows):
        return _turned(page, element, rows)
    records, across = _sorted_rows(page, rows, names)
    shapes = [tuple(cell.column for cell in row.cells) for row, _ in records]
    has_rowspan = any(cell.rows > 1 for row, _ in records for cell in row.cells)
    if not records or (_alternates(shapes) and not has_rowspan) or _is_form(records):
        return None
    columns = columns_of(page, [slots for _, slots in records], names)
    table_records = [
        TableRecord(row.element, {name: cells_at(slots, places) for name, places in columns.items()})
        for row, slots in records
    ]
    extra = _add_rows_across(table_records, across, list(columns))
    headings = tuple(name for name, places in columns.items() if any(names[place] for place in places))
    needs_grid = element.tag != "table" or len(set(shapes)) > 1 or has_rowspan
    return Table(element, (*columns, *extra), headings, table_records, needs_grid)


def _is_layout(grid: list[Row]) -> bool:
    """Whether tables or long texts stand in many of the rows."""
    rows = [row.element for row in grid[:_ROWS_COMPARED] if len(row.cells) > 1]
    nesting = sum(bool(row.select_one(":scope table tr + tr, h1")) for row in rows)
    long = sum(len(one_line(row.text)) > _LONGEST_ROW for row in rows)
    return 3 * nesting >= len(rows) or (2 * long > len(rows) and grid[0].section != "thead")


def _names(page: Page, headings: list[Row], width: int) -> list[str]:
    return column_names(headings, width, partial(_heading_text, page))


def _separate_names(page: Page, element: Element, width: int) -> list[str]:
    """Return the column names from a table just above that has only headings, or else [].

    Pages use such a table to keep the headings in view while the records scroll.
    """
    outline = page.outline
    start = outline.run_starts[outline.nodes.get(element, 0)]
    for block in outline.blocks_between(0, start)[-1:]:
        above = outline.elements[outline.boxes[block]].closest(TABLES)
        if above is not None and above not in element.ancestors and len(above.select("tr, [role=row]")) < 4:
            grid = _grid(page, above)
            heading = heading_rows(grid, partial(_heading_text, page))
            # The headings may have one more cell, above the scroll bar.
            if heading and heading[-1] == len(grid) - 1 and width_of(grid) in (width, width + 1):
                return _names(page, grid[heading[0] :], width)
    return []


def _continued_names(element: Element, width: int, earlier: dict[Element, Table]) -> list[str]:
    """Return the column names of a similar table just before, or else empty names.

    For example, a page may have a table for each month, and headings only in the first.
    """
    siblings = islice(element.previous_siblings, _NEAREST_SIBLINGS)
    before = next((node for node in siblings if type(node) is Element and node.tag == "table"), None)
    table = None
    if before is not None and before.attr("class") == element.attr("class"):
        table = earlier.get(before)
    if table and len(table.headings) == width > 2:
        return list(table.headings)
    return [""] * width


def _is_on_its_side(rows: list[tuple[Row, Slots]]) -> bool:
    """Whether the only headings are those down the first column, with several records beside them."""
    return (
        len(rows) > 1
        and len(rows[0][0].cells) > 2
        and all(cell.is_heading == (cell.column == 0) for row, _ in rows for cell in row.cells)
    )


def _turned(page: Page, element: Element, rows: list[tuple[Row, Slots]]) -> Table:
    """Read a table whose headings run down its first column. Each further column is a record."""
    columns: dict[str, Slots] = {}
    for number, (_, slots) in enumerate(rows, 1):
        if slots[0] is not None and slots[0] != slots[-1]:
            name = heading_text(shown_text(page, slots[0].element)) or f"column {number}"
            columns[unused_name(name, columns)] = slots
    records = []
    for place in range(1, len(rows[0][1])):
        cells = {name: cells_at(slots, [place]) for name, slots in columns.items()}
        if first := next(filter(None, cells.values()), None):
            records.append(TableRecord(first[0], cells))
    return Table(element, tuple(columns), tuple(columns), records, needs_grid=True)


def _sorted_rows(
    page: Page, rows: list[tuple[Row, Slots]], names: list[str]
) -> tuple[list[tuple[Row, Slots]], list[tuple[int, Element]]]:
    """Return the rows that are records, and the cells that span the table.

    Each such cell comes with the number of records above it.
    """
    records: list[tuple[Row, Slots]] = []
    across: list[tuple[int, Element]] = []
    for row, slots in rows:
        filled = list(islice((cell for cell in row.cells if shown_text(page, cell.element)), 2))
        if not filled or _repeats_headings(page, row, filled, names):
            continue
        first = filled[0]
        stands_alone = len(filled) == 1 and all(cell is None or cell in row.cells for cell in slots)
        is_wide = first.columns > 1 and 2 * first.columns > len(names)
        if stands_alone and (
            is_wide or (len(row.cells) == 1 and (first.is_heading or is_bold(first.element)))
        ):
            across.append((len(records), first.element))
        else:
            records.append((row, slots))
    return records, across


def _repeats_headings(page: Page, row: Row, filled: list[Cell], names: list[str]) -> bool:
    def is_in_name(cell: Cell) -> bool:
        text, name = heading_text(shown_text(page, cell.element)), names[cell.column]
        return not text or f" {name} ".startswith(f" {text} ") or f" {name} ".endswith(f" {text} ")

    if len(filled) < 2:
        return False
    # Headings that come back in a long table may be shorter than those at its top.
    is_all_headings = all(cell.is_heading for cell in row.cells)
    return is_in_name(filled[0]) and (is_all_headings or all(map(is_in_name, row.cells)))


def _alternates(shapes: list[tuple[int, ...]]) -> bool:
    """Whether two or three kinds of row take turns, so that a record is several rows."""
    return len(shapes) > 3 and any(
        len(set(shapes[:period])) > 1 and shapes[period:] == shapes[:-period] and len(shapes) % period == 0
        for period in (2, 3)
        if len(shapes) >= 3 * period
    )


def _is_form(records: list[tuple[Row, Slots]]) -> bool:
    """Whether labels stand among the values of most rows, as in "Number | 12 | Date | 3 May"."""
    labelled = sum(
        any(cell.is_heading for cell in row.cells[2::2]) and not row.cells[1].is_heading for row, _ in records
    )
    return 2 * labelled > len(records)


def _add_rows_across(
    records: list[TableRecord], across: list[tuple[int, Element]], columns: list[str]
) -> list[str]:
    """Give each record the row that heads its group, or the rows below it. Returns the new column, if any."""
    places = {above for above, _ in across}
    follows_most = len(records) in places and 2 * len(places) > len(records)
    if 0 in places and not follows_most:
        name = unused_name(GROUP, columns)
        heads = dict(across)
        head = heads[0]
        for above, record in enumerate(records):
            head = heads.get(above, head)
            record.cells[name] = (head,)
        return [name]
    # A lone row at the end is a pager or a note.
    if places <= {0, len(records)}:
        return []
    name = unused_name(DETAILS, columns)
    for above, cell in across:
        if above:
            cells = records[above - 1].cells
            cells[name] = (*cells.get(name, ()), cell)
    return [name]
