"""Tables of any length. Only the cells in sight are ever read, so 100,000 rows cost no more than 30."""

from collections.abc import Sequence
from typing import Generic, TypeVar

from PySide6.QtCore import QAbstractTableModel, QItemSelectionModel, QModelIndex, QPersistentModelIndex, Qt
from PySide6.QtWidgets import QTableView

from pagepith.gui.look.widgets import GAP

T = TypeVar("T")

Index = QModelIndex | QPersistentModelIndex
Role = Qt.ItemDataRole

_TOP = QModelIndex()


class CellModel(QAbstractTableModel, Generic[T]):
    """A subclass gives `data`."""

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


class CellsView(QTableView):
    def __init__(self, name: str, cells: QAbstractTableModel) -> None:
        super().__init__()
        cells.setParent(self)
        self.setModel(cells)
        self.setAccessibleName(name)
        self.setTabKeyNavigation(False)
        self.setWordWrap(False)
        self.verticalHeader().hide()
        self.verticalHeader().setDefaultSectionSize(self.fontMetrics().height() + GAP)
        header = self.horizontalHeader()
        header.setStretchLastSection(True)
        header.setHighlightSections(False)
        header.setDefaultAlignment(Qt.AlignmentFlag.AlignLeft)
        header.setSortIndicator(0, Qt.SortOrder.AscendingOrder)
        header.setSortIndicatorShown(True)

    def make_current(self, row: int, column: int) -> None:
        """Without scrolling to it: sorting is for seeing the first rows."""
        self.setAutoScroll(False)
        index = self.model().index(row, column)
        self.selectionModel().setCurrentIndex(index, QItemSelectionModel.SelectionFlag.ClearAndSelect)
        self.setAutoScroll(True)
