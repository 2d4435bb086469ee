"""A list's first rows as a table, under boxes in which the analyst names and types its columns."""

from PySide6.QtWidgets import (
    QAbstractItemView,
    QCheckBox,
    QComboBox,
    QLineEdit,
    QTableWidget,
    QTableWidgetItem,
)

from pagepith.core.project.collecting.planning import PlannedColumn, PreviewedList
from pagepith.gui.dialogs.conversion import TYPE_NAMES
from pagepith.gui.i18n import say, tr
from pagepith.gui.look.widgets import choice, row, shortened, text_box, tooltip_html, widget_with_layout

_EDITOR_ROWS = 2
_MOST_ROWS = 100
_LONGEST_CELL = 200
_NARROWEST_COLUMN = 150
_WIDEST_COLUMN = 300


class ListPreview(QTableWidget):
    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName(tr("The list's first rows"))
        self.setEditTriggers(QAbstractItemView.EditTrigger.NoEditTriggers)
        self.setTabKeyNavigation(False)
        self.setWordWrap(False)
        self.setHorizontalScrollMode(QAbstractItemView.ScrollMode.ScrollPerPixel)
        self.horizontalHeader().hide()
        self.verticalHeader().hide()
        self.editors: dict[str, tuple[QCheckBox, QLineEdit, QComboBox]] = {}
        """Each column's tick box, name box and type list, by the column's name in the preview."""

    def show_list(self, previewed: PreviewedList | None) -> None:
        self.setRowCount(0)
        self.editors = {}
        if previewed is None:
            return
        self.setColumnCount(len(previewed.types))
        self.setRowCount(_EDITOR_ROWS + min(len(previewed.cells), _MOST_ROWS))
        chosen = {each.name: each.type for each in previewed.guess.conversions}
        for column, (name, type) in enumerate(previewed.types.items()):
            self._add_editors(column, name, type, chosen.get(name))
            for number, cells in enumerate(previewed.cells[:_MOST_ROWS], _EDITOR_ROWS):
                item = QTableWidgetItem(" ".join(shortened(cells.get(name, ""), _LONGEST_CELL).split()))
                item.setToolTip(tooltip_html(cells.get(name, "")))
                self.setItem(number, column, item)
            width = max(self.sizeHintForColumn(column), _NARROWEST_COLUMN)
            self.setColumnWidth(column, min(width, _WIDEST_COLUMN))
        for number in range(_EDITOR_ROWS):
            self.resizeRowToContents(number)

    def columns(self) -> dict[str, PlannedColumn]:
        return {
            old: PlannedColumn(name.text(), type.currentData())
            for old, (wanted, name, type) in self.editors.items()
            if wanted.isChecked()
        }

    def _add_editors(self, column: int, name: str, guessed: str, chosen: str | None) -> None:
        wanted = QCheckBox()
        box = text_box(tr("Name of the column {name}", name=name))
        wanted.setAccessibleName(tr("Keep the column {name}", name=name))
        wanted.setChecked(True)
        box.setText(name)
        box.setCursorPosition(0)
        automatic = (
            tr("Automatic: {choice}", choice=say(TYPE_NAMES[guessed])) if chosen is None else tr("Automatic")
        )
        options = [(None, automatic), *((type, say(text)) for type, text in TYPE_NAMES.items())]
        type = choice(tr("Type of the column {name}", name=name), options)
        type.setCurrentIndex(max(type.findData(chosen), 0) if chosen else 0)
        for editor in (box, type):
            wanted.toggled.connect(editor.setEnabled)
        self.setCellWidget(0, column, widget_with_layout(row(wanted, box, margin=2)))
        self.setCellWidget(1, column, widget_with_layout(row(type, margin=2)))
        self.editors[name] = wanted, box, type
