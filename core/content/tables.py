"""Which kept tables hold data, and the column of each of their cells."""

from bisect import bisect_left
from typing import NamedTuple

from pagepith.core.content.structure import Structure
from pagepith.core.page.dom import Element
from pagepith.core.styles import closed_nodes
from pagepith.core.tables.grid import ARIA_TABLES, grid_of
from pagepith.core.tables.headings import heading_rows
from pagepith.core.tables.hiding import takes_no_room
from pagepith.core.text import one_line

_FRAME = frozenset({"table", "tbody", "tfoot", "thead", "tr"})

_LONGEST_CELL = 1500
"""In a table without headers, a cell with more characters than this is a column of the page, not a value."""


class TableCell(NamedTuple):
    element: Element | None
    """None for an empty filler cell, added where the page has no cell or the cell's row is dropped."""
    node: int | None
    """None where nothing in the cell is kept."""
    column: int
    columns: int = 1
    rows: int = 1
    is_heading: bool = False


class TableRow(NamedTuple):
    element: Element
    cells: list[TableCell]


def data_tables(structure: Structure) -> dict[int, list[TableRow]]:
    """The kept rows of each data table, by its node. Other tables only lay the page out."""
    outline, selection = structure.outline, structure.selection
    tables = {}
    blocks = list(selection.texts)
    by_role = (
        outline.nodes[table] for table in structure.page.root.select(ARIA_TABLES) if table in outline.nodes
    )
    for node in dict.fromkeys([*outline.tagged("table"), *by_role]):
        inside = outline.blocks_in(node)
        first, last = bisect_left(blocks, inside.start), bisect_left(blocks, inside.stop) - 1
        if first >= last or node in structure.replaced or node in structure.containers:
            continue
        around = outline.node_around(outline.starts[blocks[first]], outline.stops[blocks[last]])
        if outline.tags[node] != "table":
            if rows := _aria_rows(structure, node):
                tables[node] = rows
        elif outline.tags[around] in _FRAME and (rows := _data_rows(structure, outline.elements[node])):
            tables[node] = rows
    return tables


def _aria_rows(structure: Structure, table: int) -> list[TableRow]:
    """Return the kept rows of an ARIA table.

    Return [] unless all its kept text is in cells, because text between the rows would lose its place.
    """
    rows = _kept_rows(_grid(structure, structure.outline.elements[table]))
    cells = [cell.node for row in rows for cell in row.cells if cell.node is not None]
    in_cells = sum(1 for node in structure.outline.outermost(cells) for _ in structure.kept_runs(node))
    tags = {row.element.tag for row in rows} | {structure.outline.tags[node] for node in cells}
    are_plain = all(tag in ("div", "span") or "-" in tag for tag in tags)
    if not are_plain or in_cells < sum(1 for _ in structure.kept_runs(table)):
        return []
    for node in cells:
        structure.styles[node] = structure.styles.get(node, {}) | {"display": "block", "float": "none"}
    return rows


def _data_rows(structure: Structure, table: Element) -> list[TableRow]:
    # The tree is read here and not the outline, which may hold only some of the table's cells.
    role = table.attr("role")
    children = [child for child in table if type(child) is Element]
    declared = role in ("table", "grid") or any(child.tag in ("thead", "caption") for child in children)
    if role in ("presentation", "none") or (not declared and table.select_one("table, h1, h2")):
        return []
    grid = _grid(structure, table)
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


def _grid(structure: Structure, table: Element) -> list[TableRow]:
    """Every row that shows or has anything kept."""
    outline = structure.outline

    def kept_node(part: Element) -> int | None:
        node = outline.nodes.get(part)
        return node if node is not None and (structure.has_kept(node) or node in structure.holding) else None

    def is_hidden(part: Element) -> bool:
        if (node := outline.nodes.get(part)) is None or kept_node(part) is not None:
            return False
        return bool(closed_nodes(structure.page)[node]) and takes_no_room(structure.page, table, part)

    grid = grid_of(table, is_hidden)
    headings = heading_rows(grid, lambda cell: one_line(cell.text))
    rows = []
    for index, row in enumerate(grid):
        cells = []
        for cell in row.cells:
            node = kept_node(cell.element)
            is_heading = cell.is_heading or index in headings
            cells.append(TableCell(cell.element, node, cell.column, cell.columns, cell.rows, is_heading))
        rows.append(TableRow(row.element, cells))
    return rows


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
