"""The cells of the table: a row for each record or page, with empty and odd values marked."""

import csv
import io
from collections.abc import Sequence

from PySide6.QtGui import QColor, QGuiApplication, QKeyEvent, QKeySequence

from pagepith.core.export.shape import Column
from pagepith.core.fields.values import Value
from pagepith.core.project.grid import GridColumn, GridPage, GridRow
from pagepith.core.project.operations.columns import cell_text, copied_text
from pagepith.gui.dialogs.conversion import TYPE_NAMES, with_unit
from pagepith.gui.i18n import say, tr
from pagepith.gui.look.cells import CellModel, CellsView, Index, Role
from pagepith.gui.look.icons import icon
from pagepith.gui.look.rows import RIGHT
from pagepith.gui.look.theme import colours
from pagepith.gui.look.widgets import GAP, shortened, tooltip_html

_LONG_COLUMN = 240
"""When the grid has no room, a long column is cut, but never to fewer than this many pixels."""

_LONGEST_CELL = 200
_ROWS_MEASURED = 20


class _GridCells(CellModel[GridRow]):
    sources: Sequence[str] = ()
    """The source of each column. The first is "", for the column with the page's name."""
    used: frozenset[str] = frozenset()
    """The columns that have a value in some row. Only these mark their empty cells.

    A wholly empty column is no fault: a site may simply name no authors.
    """

    def values(self, row: int, column: int) -> list[Value]:
        grid_row = self.rows[row]
        if not column:
            return [Value(grid_row.page_name)]
        return grid_row.cells.get(self.sources[column], [])

    def text(self, row: int, column: int) -> str:
        values = self.values(row, column)
        if not column:
            return values[0].text.rstrip("/").rpartition("/")[2]
        if not values:
            return tr("(empty)") if self.sources[column] in self.used else ""
        return " ".join(shortened(with_unit(cell_text(values), values[0]), _LONGEST_CELL).split())

    def data(self, index: Index, role: int = Role.DisplayRole) -> object:
        row, column = index.row(), index.column()
        if role == Role.DisplayRole:
            return self.text(row, column)
        name, values = self.sources[column], self.values(row, column)
        if role == Role.TextAlignmentRole:
            return RIGHT if values and values[0].number is not None else None
        is_odd = name in self.rows[row].odd
        is_missing = not values and name in self.used
        if role == Role.ToolTipRole:
            text = "\n".join(value.text for value in values)
            if any(value.readings for value in values):
                return tooltip_html(tr("This waits for you to choose the column’s format: {text}", text=text))
            return tooltip_html(
                tr("Not read, or unlike the other rows: {text}", text=text) if is_odd else text
            )
        if role == Role.DecorationRole and is_odd:
            return icon("drifted", colours().warning)
        if role == Role.BackgroundRole and (is_odd or is_missing):
            return QColor(colours().warning_wash if is_odd else colours().bad_wash)
        return QColor(colours().bad) if role == Role.ForegroundRole and is_missing else None


class GridView(CellsView):
    def __init__(self) -> None:
        self.cells = _GridCells()
        super().__init__(tr("Table"), self.cells)
        self.setHorizontalScrollMode(CellsView.ScrollMode.ScrollPerPixel)
        header = self.horizontalHeader()
        header.setSectionsMovable(True)
        header.setStretchLastSection(False)
        self.ignore_heading_clicks()

    def current_source(self) -> str:
        index = self.currentIndex()
        return self.cells.sources[index.column()] if index.isValid() else ""

    def fill(self, page: GridPage, columns: Sequence[Column]) -> None:
        """Show these rows, and keep the current row, the current column and the column widths."""
        cells = self.cells
        about = {column.name: column for column in page.columns}
        row, current = self.currentIndex().row(), self.current_source()
        widths = {source: self.columnWidth(place) for place, source in enumerate(cells.sources)}
        cells.sources = ["", *(column.source for column in columns)]
        cells.used = frozenset(column.name for column in page.columns if column.empty < page.total)
        headings = (_heading(column, about[column.source], page.rows[:_ROWS_MEASURED]) for column in columns)
        cells.fill(page.rows, [tr("Page"), *headings])
        for place, width in enumerate(self._first_widths()):
            least = self.horizontalHeader().sectionSizeHint(place)
            self.setColumnWidth(place, max(widths.get(cells.sources[place]) or width, least))
        place = cells.sources.index(current) if current in cells.sources else 0
        self.make_current(min(max(row, 0), len(page.rows) - 1), place)

    def _first_widths(self) -> list[int]:
        """Each column is as wide as its texts. The long ones share the room that the others leave."""
        cells, metrics = self.cells, self.fontMetrics()
        rows = range(min(len(cells.rows), _ROWS_MEASURED))
        needed = []
        for place in range(len(cells.sources)):
            texts = (metrics.horizontalAdvance(cells.text(row, place)) + 3 * GAP for row in rows)
            has_icon = any(cells.sources[place] in cells.rows[row].odd for row in rows)
            widest = max(texts, default=0) + (metrics.height() + GAP if has_icon else 0)
            needed.append(max(widest, self.horizontalHeader().sectionSizeHint(place)))
        short = [width for width in needed if width <= _LONG_COLUMN]
        room = self.width() - self.verticalScrollBar().sizeHint().width() - sum(short)
        most = max(room // max(len(needed) - len(short), 1), _LONG_COLUMN)
        return [min(width, most) for width in needed]

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.matches(QKeySequence.StandardKey.Copy):
            self.copy()
        else:
            super().keyPressEvent(event)

    def copy(self) -> None:
        """Copy the selected cells as tab-separated text, which a spreadsheet can paste."""
        chosen: dict[int, set[int]] = {}
        selection = self.selectionModel().selection()
        for area in map(selection.at, range(selection.count())):
            selected = range(area.left(), area.right() + 1)
            for row in range(area.top(), area.bottom() + 1):
                chosen.setdefault(row, set()).update(selected)
        columns = sorted(set[int]().union(*chosen.values()))
        text = io.StringIO()
        csv.writer(text, "excel-tab", lineterminator="\n").writerows(
            [copied_text(self.cells.values(row, column)) if column in selected else "" for column in columns]
            for row, selected in sorted(chosen.items())
        )
        QGuiApplication.clipboard().setText(text.getvalue())


def _heading(column: Column, about: GridColumn, rows: Sequence[GridRow]) -> str:
    notes = [say(TYPE_NAMES[about.type])]
    # Under "Revenue ($m)", 12500000 would otherwise look like that many millions.
    if any(value.scale != 1 for row in rows for value in row.cells.get(about.name, ())):
        notes.append(tr("in full"))
    if about.empty:
        notes.append(tr("{count:,} empty", count=about.empty))
    if about.odd:
        notes.append(tr("{count:,} odd", count=about.odd))
    return f"{column.heading}\n{', '.join(notes)}"
