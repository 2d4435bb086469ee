"""The main content as plain text."""

from pagepith.core.content.tables import TableRow
from pagepith.core.page.selection import Selection
from pagepith.core.text import one_line


def text_of(selection: Selection, tables: dict[int, list[TableRow]]) -> str:
    """Blocks with a blank line between them. A data table has a line a row, and a tab between columns."""
    if not tables:
        return "\n\n".join(selection.texts.values())
    outline, texts = selection.outline, dict(selection.texts)
    for table in outline.outermost(tables):
        lines, taken = [], []
        for row in tables[table]:
            values = [""] * (row.cells[-1].column + 1)
            for cell in row.cells:
                if cell.node is not None:
                    blocks = [block for block in outline.blocks_in(cell.node) if block in texts]
                    values[cell.column] = one_line(" ".join(map(texts.__getitem__, blocks)))
                    taken += blocks
            if any(values):
                lines.append("\t".join(values))
        for block in taken[1:]:
            del texts[block]
        if taken:
            texts[taken[0]] = "\n".join(lines)
    return "\n\n".join(texts.values())
