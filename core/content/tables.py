"""Which kept tables hold data, and the column of each of their cells."""

import re
from bisect import bisect_left
from collections.abc import Iterator
from typing import NamedTuple

from pagepith.core.content.structure import Structure
from pagepith.core.page.dom import Element

_SECTIONS = frozenset({"thead", "tbody", "tfoot"})
_FRAME = _SECTIONS | {"table", "tr"}
_INTEGER = re.compile(r"\s*([-+]?[0-9]{1,9})")

_WIDEST_SPAN = 1000
"""As in browsers."""

_LONGEST_CELL = 1500
"""Characters. With more, a cell of a table without headers is a column of the page rather than a value."""

_SLOTS_A_CELL, _FREE_SLOTS = 30, 10_000
"""Spans can make a few bytes into a vast grid. A table emptier than this is not written as a grid."""


class TableCell(NamedTuple):
    element: Element | None
    """None for an empty cell that is added where the page has no cell or its row is dropped."""
    node: int | None
    """None where nothing in the cell is kept."""
    column: int
    columns: int = 1
    rows: int = 1


class TableRow(NamedTuple):
    element: Element
    cells: list[TableCell]


def integer(text: str | None) -> int | None:
    """The number at the start of an attribute, as browsers read it."""
    found = _INTEGER.match(text) if text else None
    return int(found[1]) if found else None


def data_tables(structure: Structure) -> dict[int, list[TableRow]]:
    """The kept rows of each data table, by its node. Other tables only lay the page out."""
    outline, selection = structure.outline, structure.selection
    tables = {}
    blocks = list(selection.texts)
    for node in outline.tagged("table"):
        inside = outline.blocks_in(node)
        first, last = bisect_left(blocks, inside.start), bisect_left(blocks, inside.stop) - 1
        if first >= last or node in structure.replaced or node in structure.containers:
            continue
        around = outline.node_around(outline.starts[blocks[first]], outline.stops[blocks[last]])
        if outline.tags[around] in _FRAME and (rows := _data_rows(structure, outline.elements[node])):
            tables[node] = rows
    return tables


def _data_rows(structure: Structure, table: Element) -> list[TableRow]:
    # The tree is read here and not the outline, which may hold only some of the table's cells.
    role = table.attr("role")
    children = [child for child in table if type(child) is Element]
    declared = role in ("table", "grid") or any(child.tag in ("thead", "caption") for child in children)
    if role in ("presentation", "none") or (not declared and table.select_one("table, h1, h2")):
        return []
    grid = _grid(structure, [child for child in children if child.tag in _SECTIONS])
    rows = _kept_rows(grid)
    if not rows or declared or table.select_one("th"):
        return rows
    if len(grid) < 2 or all(len(row.cells) < 2 for row in rows) or table.select_one("pre"):
        return []
    outline, texts = structure.outline, structure.selection.texts
    for row in rows:
        for cell in row.cells:
            inside = () if cell.node is None else outline.blocks_in(cell.node)
            if len(inside) > 1 and sum(len(texts.get(block, "")) for block in inside) > _LONGEST_CELL:
                return []
    return rows


def _grid(structure: Structure, sections: list[Element]) -> list[TableRow]:
    """Every row, with its cells placed as a browser places them; none if the grid is too empty."""
    outline = structure.outline
    grid: list[TableRow] = []
    room = _FREE_SLOTS
    for section in sections:
        rows = list(_children(section, ("tr",)))
        taken_until: dict[int, int] = {}
        for index, row in enumerate(rows):
            cells, column, rows_left = [], 0, len(rows) - index
            for cell in _children(row, ("td", "th")):
                while taken_until.get(column, 0) > index:
                    column += 1
                across, down = _spans(cell, rows_left)
                if down > 1:
                    room -= across * down
                    taken_until.update(dict.fromkeys(range(column, column + across), index + down))
                node = outline.nodes.get(cell)
                if node is not None and not (structure.has_kept(node) or node in structure.holding):
                    node = None
                cells.append(TableCell(cell, node, column, across, down))
                column += across
                if room < -_SLOTS_A_CELL * len(outline.tags):
                    return []
            grid.append(TableRow(row, cells))
    width = max((row.cells[-1].column + 1 for row in grid if row.cells), default=0)
    count = sum(len(row.cells) for row in grid)
    return grid if width * len(grid) <= _FREE_SLOTS + _SLOTS_A_CELL * count else []


def _children(parent: Element, tags: tuple[str, ...]) -> Iterator[Element]:
    return (child for child in parent if type(child) is Element and child.tag in tags)


def _spans(cell: Element, rows_left: int) -> tuple[int, int]:
    across, down = integer(cell.attr("colspan")), integer(cell.attr("rowspan"))
    if across is None and down is None:
        return 1, 1
    # A rowspan of 0 reaches to the end of the section.
    down = rows_left if down == 0 else min(max(down or 1, 1), rows_left)
    return min(max(across or 1, 1), _WIDEST_SPAN), down


def _kept_rows(grid: list[TableRow]) -> list[TableRow]:
    """The rows with anything kept, with spans cut to fit, and empty cells that keep the columns in line."""
    kept = [index for index, row in enumerate(grid) if any(cell.node is not None for cell in row.cells)]
    width = max((row.cells[-1].column + 1 for row in grid if row.cells), default=0)
    taken_until = [0] * width
    rows = []
    for place, index in enumerate(kept):
        cells: list[TableCell] = []
        column = 0
        for cell in grid[index].cells:
            if column < cell.column:
                cells += [
                    TableCell(None, None, c) for c in range(column, cell.column) if taken_until[c] <= place
                ]
            if cell.columns > 1 or cell.rows > 1:
                down = bisect_left(kept, index + cell.rows) - place
                cell = cell._replace(columns=min(cell.columns, width - cell.column), rows=down)
                taken_until[cell.column : cell.column + cell.columns] = [place + down] * cell.columns
            cells.append(cell)
            column = cell.column + cell.columns
        rows.append(TableRow(grid[index].element, cells))
    return rows
