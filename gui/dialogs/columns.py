"""Showing, renaming and ordering columns, for the grid and for an export."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QCheckBox, QWidget

from pagepith.core.export.shape import Column
from pagepith.gui.dialogs.form import Form
from pagepith.gui.i18n import tr
from pagepith.gui.look.list_editor import Box, ListEditor
from pagepith.gui.look.widgets import text_box


class ColumnsEditor(ListEditor):
    def __init__(self) -> None:
        super().__init__({tr("Show"): 0, tr("Column"): 1, tr("Heading"): 1}, _boxes)

    def columns(self) -> list[Column]:
        return [Column(source, name.strip(), not shown) for shown, source, name in self.values()]

    def show_columns(self, columns: Sequence[Column]) -> None:
        self.fill([(not column.hidden, column.source, column.name) for column in columns])


def ask_columns(parent: QWidget, columns: Sequence[Column], then: Callable[[list[Column]], object]) -> None:
    form = Form(parent, tr("Columns"), tr("Save"), width=520)
    editor = ColumnsEditor()
    editor.setMinimumHeight(320)
    form.lay_out(editor)
    editor.show_columns(columns)
    form.accepted.connect(lambda: then(editor.columns()))
    form.open()


def _boxes() -> list[Box]:
    shown = QCheckBox()
    source = text_box(tr("Column"))
    source.setReadOnly(True)
    source.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    source.textChanged.connect(shown.setAccessibleName)
    return [shown, source, text_box(tr("Heading"))]
