"""Table cells that hold a hidden sort key, and so look hidden when they are judged as a whole."""

from pagepith.core.page.outline import Spot
from pagepith.core.page.page import Page
from pagepith.core.page.selection import Decision, Selection
from pagepith.core.phrase import Phrase
from pagepith.core.styles import closed_nodes
from pagepith.core.styles.furniture import is_in_shown_block

_OF_ROW = Phrase("Kept: it is a cell of a kept row.")


def with_keyed_cells(page: Page, selection: Selection) -> Selection:
    """Keep such cells if their row is kept. A later stage drops their hidden words."""
    outline, hidden = selection.outline, closed_nodes(page)
    cells = []
    for node in outline.outermost(hidden.nonzero()[0].tolist()):
        cell = outline.elements[node].closest("td, th")
        if cell is None or not is_in_shown_block(outline, hidden, node):
            continue
        row = cell.closest("tr") or cell
        is_dropped = outline.blocks_in(node)[0] not in selection.texts
        is_one_block = len(outline.blocks_in(outline.nodes[cell])) == 1
        if is_dropped and is_one_block and selection.kept_runs.find(1, *outline.runs_at(Spot(row))) >= 0:
            cells.append(Spot(cell))
    return selection.decide(Decision(cells, True, _OF_ROW)) if cells else selection
