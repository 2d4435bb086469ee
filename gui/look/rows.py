"""The list widget behind every tree and table.

Its rows are Qt's own items, so scrolling never asks Python for data. Long lists stay quick because their
owners fill them in batches.
"""

from collections.abc import Callable, Iterator, Sequence
from typing import Any

from PySide6.QtCore import QModelIndex, QPoint, Qt
from PySide6.QtGui import QColor, QResizeEvent
from PySide6.QtWidgets import QHeaderView, QMenu, QTreeWidget, QTreeWidgetItem

from pagepith.gui.look.spans import Cell, SpansDelegate
from pagepith.gui.look.widgets import Label, shortened, tooltip_html

TICKS = {True: Qt.CheckState.Checked, False: Qt.CheckState.Unchecked, None: Qt.CheckState.PartiallyChecked}
RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter

_LONGEST_CELL = 200


class Row(QTreeWidgetItem):
    """A row of plain texts that stands for `value`."""

    def __init__(self, value: Any, *texts: str) -> None:
        super().__init__([" ".join(shortened(text, _LONGEST_CELL).split()) for text in texts])
        self.value = value
        self.shown: object = None
        """What its owner last drew in it, so that a row that has not changed is left alone."""
        self.cell: Cell | None = None
        """How its first column is drawn, in a list that `use_cell_delegate`."""

    def explain(self, column: int, text: str) -> None:
        self.setToolTip(column, tooltip_html(text))

    def tint(self, column: int, colour: str) -> None:
        self.setForeground(column, QColor(colour))

    @property
    def depth(self) -> int:
        depth = 0
        above = self.parent()
        while above is not None:
            depth += 1
            above = above.parent()
        return depth

    def rows(self) -> list["Row"]:
        return _rows_under(self)


class Rows(QTreeWidget):
    """A list or tree of `Row` items. It shows the text `empty` while it has no rows."""

    def __init__(
        self, name: str, headings: Sequence[str] = (), empty: str = "", nested: bool = False
    ) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setUniformRowHeights(True)
        self.setRootIsDecorated(nested)
        self.setIndentation(12)
        self.setAllColumnsShowFocus(True)
        self.setHeaderLabels(headings)
        self.setHeaderHidden(not any(headings))
        self.empty = Label(empty, "muted", wrap=True)
        self.empty.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.empty.setMargin(12)
        self.empty.setParent(self.viewport())
        model = self.model()
        for signal in (model.rowsInserted, model.rowsRemoved, model.modelReset):
            signal.connect(self._show_emptiness)

    def fit(self, *samples: str | None) -> None:
        """Make each column as wide as its sample and heading. Those with no sample share what is left."""
        header = self.header()
        metrics = self.fontMetrics()
        header.setStretchLastSection(False)
        for column, sample in enumerate(samples):
            if sample is None:
                header.setSectionResizeMode(column, QHeaderView.ResizeMode.Stretch)
            else:
                texts = (sample, self.headerItem().text(column))
                header.resizeSection(column, max(map(metrics.horizontalAdvance, texts)) + 12)

    def use_cell_delegate(self) -> None:
        def cell_at(index: QModelIndex) -> Cell | None:
            row = self.itemFromIndex(index)
            return row.cell if isinstance(row, Row) else None

        self.setItemDelegateForColumn(0, SpansDelegate(self, cell_at))

    def fill(self, rows: Sequence[Row]) -> None:
        self.clear()
        self.addTopLevelItems(rows)

    def rows(self) -> list[Row]:
        return _rows_under(self.invisibleRootItem())

    def every_row(self) -> Iterator[Row]:
        waiting = self.rows()[::-1]
        while waiting:
            row = waiting.pop()
            yield row
            waiting += row.rows()[::-1]

    def choose(self, number: int) -> None:
        """Select the row at this place, if there is one."""
        if (row := self.topLevelItem(number)) is not None:
            self.setCurrentItem(row)

    def chosen(self) -> Any:
        """The value of the selected row, or None."""
        selected = self.selectedItems()
        return selected[0].value if selected and isinstance(selected[0], Row) else None

    def offer_menu(self, fill: Callable[[QMenu], None]) -> None:
        def show(at: QPoint) -> None:
            menu = QMenu(self)
            menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
            fill(menu)
            menu.popup(self.viewport().mapToGlobal(at))

        self.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        self.customContextMenuRequested.connect(show)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.empty.resize(self.viewport().size())

    def _show_emptiness(self) -> None:
        self.empty.setVisible(not self.topLevelItemCount())


def _rows_under(item: QTreeWidgetItem) -> list[Row]:
    children = map(item.child, range(item.childCount()))
    return [child for child in children if isinstance(child, Row)]
