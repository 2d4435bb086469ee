"""Keeps the keys that type or delete text from running commands while a caret shows."""

from typing import cast

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import (
    QAbstractSpinBox,
    QApplication,
    QComboBox,
    QLineEdit,
    QPlainTextEdit,
    QTextEdit,
    QWidget,
)

_COMMAND_MODIFIERS = (
    Qt.KeyboardModifier.ControlModifier | Qt.KeyboardModifier.AltModifier | Qt.KeyboardModifier.MetaModifier
)


def has_caret(widget: QWidget | None) -> bool:
    """Whether a widget shows a caret while it has the focus. Text that is read-only does too."""
    if isinstance(widget, QComboBox):
        return widget.isEditable()
    return isinstance(widget, QLineEdit | QTextEdit | QPlainTextEdit | QAbstractSpinBox)


class TypingGuard(QObject):
    """Sends text-editing keys to the widget with the caret, so that they do not trigger shortcuts.

    Qt does most of this for an editable box, but not for read-only text, and not for Ctrl+Del. The guard
    watches only the widget with the caret. A filter on the application would call Python for every event.
    """

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        cast(QApplication, QApplication.instance()).focusChanged.connect(self._watch)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        is_possible_shortcut = event.type() == QEvent.Type.ShortcutOverride
        if is_possible_shortcut and _edits_text(cast(QKeyEvent, event)):
            # Qt then gives the key to the widget, and looks for no shortcut.
            event.accept()
            return True
        return False

    def _watch(self, _: QWidget | None, focused: QWidget | None) -> None:
        if focused is not None and has_caret(focused):
            # Qt keeps one copy of a filter, however often it is installed.
            focused.installEventFilter(self)


def _edits_text(event: QKeyEvent) -> bool:
    if event.key() in (Qt.Key.Key_Delete, Qt.Key.Key_Backspace):
        return True
    # Qt numbers the keys that type a character below Esc, and all other keys from Esc on.
    return event.key() < Qt.Key.Key_Escape and not event.modifiers() & _COMMAND_MODIFIERS
