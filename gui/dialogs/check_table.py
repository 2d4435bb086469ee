"""The check's table of pages."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QTableView

from pagepith.core.phrase import Phrase
from pagepith.core.project.check.report import CheckRow
from pagepith.gui.i18n import say, tr
from pagepith.gui.look.cells import CellModel, CellsView, Index, Role
from pagepith.gui.look.rows import RIGHT
from pagepith.gui.look.theme import colours
from pagepith.gui.look.widgets import tip
from pagepith.gui.names import STATE_NAMES


class _Column(NamedTuple):
    heading: str
    width: int
    """In digits."""
    value: Callable[[CheckRow], str | int]


_COLUMNS = (
    _Column(Phrase("Page"), 20, lambda row: row.name.split("://")[-1].removeprefix("www.")),
    _Column(Phrase("What is odd"), 40, lambda row: " ".join(say(each.reason) for each in row.oddities)),
    _Column(Phrase("Length"), 8, lambda row: row.length),
    _Column(Phrase("First line"), 22, lambda row: row.first_line),
    _Column(Phrase("Last line"), 22, lambda row: row.last_line),
    _Column(Phrase("Title"), 20, lambda row: row.title),
    _Column(Phrase("Author"), 11, lambda row: row.author),
    _Column(Phrase("Date"), 11, lambda row: row.date),
    _Column(Phrase("State"), 9, lambda row: say(STATE_NAMES[row.state])),
)


class _Cells(CellModel[CheckRow]):
    def data(self, index: Index, role: int = Role.DisplayRole) -> object:
        if role == Role.ForegroundRole:
            return QColor(colours().warning) if index.column() == 1 else None
        if role not in (Role.DisplayRole, Role.ToolTipRole, Role.TextAlignmentRole):
            return None
        value = _COLUMNS[index.column()].value(self.rows[index.row()])
        if role == Role.TextAlignmentRole:
            return RIGHT if isinstance(value, int) else None
        text = f"{value:,}" if isinstance(value, int) else value
        return tip(text) if role == Role.ToolTipRole else text


class CheckTable(CellsView):
    def __init__(self) -> None:
        self._cells = _Cells()
        self._cells.headings = [say(column.heading) for column in _COLUMNS]
        super().__init__(tr("Pages"), self._cells)
        self.setSelectionBehavior(QTableView.SelectionBehavior.SelectRows)
        self.setSelectionMode(QTableView.SelectionMode.SingleSelection)
        header = self.horizontalHeader()
        header.sortIndicatorChanged.connect(lambda: self.fill(self.rows))
        for number, column in enumerate(_COLUMNS):
            header.resizeSection(number, self.fontMetrics().horizontalAdvance("0" * column.width))

    @property
    def rows(self) -> Sequence[CheckRow]:
        return self._cells.rows

    def chosen(self) -> int | None:
        """The id of the selected page."""
        index = self.currentIndex()
        return self.rows[index.row()].page_id if index.isValid() else None

    def fill(self, rows: Sequence[CheckRow]) -> None:
        """In the order that the analyst chose. The selected page stays so; if it is gone, the next is."""
        header, chosen, place = self.horizontalHeader(), self.chosen(), max(self.currentIndex().row(), 0)
        descending = header.sortIndicatorOrder() == Qt.SortOrder.DescendingOrder
        rows = tuple(sorted(rows, key=_COLUMNS[header.sortIndicatorSection()].value, reverse=descending))
        self._cells.fill(rows, self._cells.headings)
        place = next((n for n, row in enumerate(rows) if row.page_id == chosen), min(place, len(rows) - 1))
        self.make_current(place, 0)
