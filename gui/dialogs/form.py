"""The base of every dialog. No dialog blocks the event loop: each gives its answer to a callback."""

from collections.abc import Callable, Sequence
from typing import TypeVar

import shiboken6
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QDialogButtonBox, QFormLayout, QMessageBox, QWidget

from pagepith.gui.i18n import tr
from pagepith.gui.look.rows import Row, Rows
from pagepith.gui.look.widgets import Label, LayoutItem, column, text_box

T = TypeVar("T")

_MARGIN = 14


class Form(QDialog):
    """A dialog whose accept button reads `verb`. Without a `verb`, it has only a Close button."""

    def __init__(self, parent: QWidget, title: str, verb: str = "", width: int = 440) -> None:
        super().__init__(parent.window())
        self.setWindowTitle(title)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setMinimumWidth(width)
        self.buttons = QDialogButtonBox()
        self.ok = self.buttons.addButton(verb or tr("Close"), QDialogButtonBox.ButtonRole.AcceptRole)
        self.ok.setDefault(True)
        if verb:
            self.buttons.addButton(tr("Cancel"), QDialogButtonBox.ButtonRole.RejectRole).setAutoDefault(False)
        self.buttons.accepted.connect(self.accept)
        self.buttons.rejected.connect(self.reject)

    def lay_out(self, *parts: LayoutItem) -> None:
        layout = column(*parts, self.buttons, margin=_MARGIN)
        layout.setSpacing(10)
        self.setLayout(layout)

    def while_open(self, then: Callable[[T], object]) -> Callable[[T], object]:
        """Wrap a callback so that it does nothing if the worker answers after the dialog is deleted."""
        return lambda answer: shiboken6.isValid(self) and then(answer)


def labelled(*rows: tuple[str, LayoutItem]) -> QFormLayout:
    form = QFormLayout()
    for name, part in rows:
        if part is not None:
            form.addRow(name, part)
    return form


def ask_text(
    parent: QWidget, title: str, question: str, text: str, verb: str, then: Callable[[str], object]
) -> None:
    form = Form(parent, title, verb)
    box = text_box(title)
    box.setText(text)
    box.selectAll()
    form.lay_out(Label(question, wrap=True), box)
    form.accepted.connect(lambda: then(box.text().strip()))
    form.open()


def ask_choice(
    parent: QWidget,
    title: str,
    question: str,
    options: Sequence[tuple[T, str]],
    verb: str,
    then: Callable[[T], object],
) -> None:
    """Ask the user to choose one of the (value, text) pairs, and call `then` with its value."""
    form = Form(parent, title, verb)
    rows = Rows(title, [""], tr("There is nothing to choose from."))
    rows.fill([Row(value, text) for value, text in options])
    form.ok.setEnabled(False)
    rows.itemSelectionChanged.connect(lambda: form.ok.setEnabled(rows.chosen() is not None))
    rows.itemDoubleClicked.connect(form.ok.click)
    form.lay_out(Label(question, wrap=True), rows)
    form.accepted.connect(lambda: then(rows.chosen()))
    form.open()


def confirm(parent: QWidget, question: str, verb: str, then: Callable[[], object]) -> None:
    box = _message(parent, QMessageBox.Icon.Warning, question)
    box.addButton(verb, QMessageBox.ButtonRole.AcceptRole).clicked.connect(lambda: then())
    box.setDefaultButton(box.addButton(tr("Cancel"), QMessageBox.ButtonRole.RejectRole))
    box.open()


def inform(parent: QWidget, text: str) -> None:
    _message(parent, QMessageBox.Icon.NoIcon, text).open()


def _message(parent: QWidget, icon: QMessageBox.Icon, text: str) -> QMessageBox:
    box = QMessageBox(parent.window())
    box.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    box.setWindowTitle("Pagepith")
    box.setIcon(icon)
    box.setTextFormat(Qt.TextFormat.PlainText)
    box.setText(text)
    return box
