"""The row of headings above repeated elements that are laid out as a table."""

from functools import partial

from pagepith.core.fields.rows.repeated import RepeatedRows
from pagepith.core.page.outline import Outline
from pagepith.core.page.page import Page
from pagepith.core.tables.grid import Cell, Row
from pagepith.core.tables.headings import column_names, heading_rows
from pagepith.core.tables.shown import shown_text

_ROWS_COMPARED = 6
_MOST_LINES_PER_CELL = 2
_TITLES_AND_CONTROLS = "h1, h2, h3, label, select"


def below_headings(page: Page, rows: RepeatedRows) -> tuple[RepeatedRows, dict[int, str]]:
    """Return the rows without the row of headings, and the heading of each of their cells."""
    outline = page.outline
    first = rows.nodes[0][0]
    width = len(list(outline.children(rows.nodes[-1][0])))
    if rows.siblings or width < 2 or not _are_table_rows(outline, rows):
        return rows, {}
    text_of = partial(shown_text, page)
    for heading in (first, *_just_before(outline, first)):
        below = [row for row in rows.nodes if row[0] != heading]
        grid = [_as_row(outline, node) for node in (heading, *(row[0] for row in below[:_ROWS_COMPARED]))]
        if (
            len(below) > 1
            and all(len(row.cells) == width for row in grid)
            and not outline.elements[heading].select_one(_TITLES_AND_CONTROLS)
            and heading_rows(grid, text_of) == [0]
        ):
            names = column_names(grid[:1], width, text_of)
            headings: dict[int, str] = {}
            for row in below:
                cells = list(outline.children(row[0]))
                if len(cells) == width:
                    headings.update(zip(cells, names, strict=True))
            if heading != first:
                return rows, headings
            place = list(outline.children(outline.parents[first])).index(first) + 1
            return RepeatedRows(below, f"{rows.step}:not(:nth-child({place}))"), headings
    return rows, {}


def _are_table_rows(outline: Outline, rows: RepeatedRows) -> bool:
    """Whether most rows have several cells with one value each. A card has many values in one part."""

    def is_table_row(node: int) -> bool:
        lines = [len(outline.blocks_in(cell)) for cell in outline.children(node)]
        return sum(map(bool, lines)) > 1 and max(lines) <= _MOST_LINES_PER_CELL

    compared = rows.nodes[:_ROWS_COMPARED]
    return 2 * sum(is_table_row(row[0]) for row in compared) > len(compared)


def _just_before(outline: Outline, row: int) -> list[int]:
    """The elements that end with the last text before a row, from the outermost."""
    blocks = outline.blocks_between(0, outline.run_starts[row])
    if not blocks:
        return []
    holder = outline.holders[blocks[-1]]
    return [node for node in (holder, *outline.ancestors(holder)) if outline.ends[node] <= row][::-1]


def _as_row(outline: Outline, node: int) -> Row:
    cells = [Cell(outline.elements[child], column) for column, child in enumerate(outline.children(node))]
    return Row(outline.elements[node], cells, "tbody")
