"""A view that does no work while it is out of sight."""

from PySide6.QtCore import SignalInstance
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QWidget


class LazyView(QWidget):
    """Refreshes after any of `signals`, but only while it can be seen."""

    def __init__(self, *signals: SignalInstance) -> None:
        super().__init__()
        self._stale = True
        for signal in signals:
            signal.connect(self.go_stale)

    def refresh(self) -> None:
        raise NotImplementedError

    def go_stale(self) -> None:
        self._stale = True
        self._catch_up()

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self._catch_up()

    def _catch_up(self) -> None:
        if self._stale and self.isVisible():
            self._stale = False
            self.refresh()
