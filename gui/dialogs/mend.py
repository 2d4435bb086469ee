"""Retyping the words of one block."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent, QTextCursor
from PySide6.QtWidgets import QDialogButtonBox, QPlainTextEdit, QWidget

from pagepith.core.project.operations.annotating import TextToMend
from pagepith.gui.dialogs.form import Form
from pagepith.gui.i18n import tr
from pagepith.gui.look.spans import qt_length
from pagepith.gui.look.widgets import Label, button, make_read_only


class _BlockEditor(QPlainTextEdit):
    def keyPressEvent(self, event: QKeyEvent) -> None:
        """A mend cannot add a line, so Enter is left to the dialog."""
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            event.ignore()
        else:
            super().keyPressEvent(event)


class MendDialog(Form):
    """The picked words are selected, so typing replaces them."""

    def __init__(self, parent: QWidget, to_mend: TextToMend) -> None:
        super().__init__(parent, tr("Mend words"), tr("Save"), width=560)
        self.editor = _BlockEditor(to_mend.text)
        self.editor.setAccessibleName(tr("Text"))
        self.editor.setTabChangesFocus(True)
        cursor = self.editor.textCursor()
        cursor.setPosition(qt_length(to_mend.text[: to_mend.start]))
        cursor.setPosition(qt_length(to_mend.text[: to_mend.end]), QTextCursor.MoveMode.KeepAnchor)
        self.editor.setTextCursor(cursor)
        parts: list[QWidget] = [self.editor]
        if to_mend.original != to_mend.text:
            original = QPlainTextEdit(to_mend.original)
            make_read_only(original, tr("As the page has it"))
            parts += [Label(original.accessibleName(), "muted"), original]
            restore = button(tr("Restore the original"), lambda: self.editor.setPlainText(to_mend.original))
            self.buttons.addButton(restore, QDialogButtonBox.ButtonRole.ResetRole)
        hint = tr("This changes only this page. An export has the original words only if you ask for them.")
        self.lay_out(*parts, Label(hint, "muted", wrap=True))
        self.editor.setFocus()

    @property
    def typed(self) -> str:
        # `toPlainText` would turn each no-break space into a space, which would count as a mend.
        return self.editor.document().toRawText().replace("\u2029", "\n")
