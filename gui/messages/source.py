"""The base class of everything that posts messages to the bar."""

from PySide6.QtCore import QObject, Signal

from pagepith.gui.model.open_project import Message


class MessageSource(QObject):
    """A source of messages. It has at most one message at a time."""

    changed = Signal()
    can_be_dismissed = True

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.message: Message | None = None

    def post(self, message: Message | None) -> None:
        if message or self.message:
            self.message = message
            self.changed.emit()

    def clear(self) -> None:
        self.post(None)

    def dismiss(self) -> None:
        """The analyst has closed the message."""
        self.clear()
