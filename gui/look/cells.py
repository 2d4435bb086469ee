"""Tables of any length. Only the cells in sight are ever read, so 100,000 rows cost no more than 30."""

from collections.abc import Sequence
from typing import Generic, TypeVar

from PySide6.QtCore import QAbstractTableModel, QItemSelectionModel, QModelIndex, QPersistentModelIndex, Qt
from PySide6.QtWidgets import QTableView

from pagepith.gui.look.widgets import GAP, shortened, tooltip_html

T = TypeVar("T")

Index = QModelIndex | QPersistentModelIndex
Role = Qt.ItemDataRole

_LONGEST_CELL = 200
_TOP = QModelIndex()


class CellModel(QAbstractTableModel, Generic[T]):
    """A table model over a sequence of rows. A subclass implements `data`."""

    rows: Sequence[T] = ()
    headings: Sequence[str] = ()

    def fill(self, rows: Sequence[T], headings: Sequence[str]) -> None:
        self.beginResetModel()
        self.rows, self.headings = rows, headings
        self.endResetModel()

    def rowCount(self, parent: Index = _TOP) -> int:
        return 0 if parent.isValid() else len(self.rows)

    def columnCount(self, parent: Index = _TOP) -> int:
        return 0 if parent.isValid() else len(self.headings)

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = Role.DisplayRole) -> object:
        is_heading = role == Role.DisplayRole and orientation == Qt.Orientation.Horizontal
        return self.headings[section] if is_heading else None


class TextCells(CellModel[Sequence[str]]):
    """Rows of plain texts."""

    def data(self, index: Index, role: int = Role.DisplayRole) -> object:
        cells = self.rows[index.row()]
        text = cells[index.column()] if index.column() < len(cells) else ""
        if role == Role.DisplayRole:
            return " ".join(shortened(text, _LONGEST_CELL).split())
        return tooltip_html(text) if role == Role.ToolTipRole else None


class CellsView(QTableView):
    def __init__(self, name: str, cells: QAbstractTableModel) -> None:
        super().__init__()
        cells.setParent(self)
        self.setModel(cells)
        self.setAccessibleName(name)
        self.setTabKeyNavigation(False)
        self.setWordWrap(False)
        self.verticalHeader().hide()
        self.verticalHeader().setDefaultSectionSize(self.fontMetrics().height() + 2 * GAP)
        header = self.horizontalHeader()
        header.setStretchLastSection(True)
        header.setHighlightSections(False)
        header.setDefaultAlignment(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter)
        header.setSortIndicator(0, Qt.SortOrder.AscendingOrder)
        header.setSortIndicatorShown(True)

    def ignore_heading_clicks(self) -> None:
        """Stop a click on a heading from selecting its column.

        This also speeds up painting: for each heading, Qt would check every selected row to find out whether
        the whole column is selected.
        """
        header = self.horizontalHeader()
        header.setSelectionModel(QItemSelectionModel(self.model(), self))
        header.sectionPressed.disconnect()
        header.sectionEntered.disconnect()

    def make_current(self, row: int, column: int) -> None:
        """Make a cell current without scrolling to it, so that the first rows stay in view after a sort."""
        self.setAutoScroll(False)
        index = self.model().index(row, column)
        self.selectionModel().setCurrentIndex(index, QItemSelectionModel.SelectionFlag.ClearAndSelect)
        self.setAutoScroll(True)
