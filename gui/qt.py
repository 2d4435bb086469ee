"""Two Qt helpers that are used throughout the window, with the types that PySide's stubs leave out."""

from collections.abc import Callable
from typing import TypeVar

from PySide6.QtCore import QObject, QTimer

T = TypeVar("T", bound=QObject)


def timer(parent: QObject, milliseconds: int, then: Callable[[], object], repeats: bool = False) -> QTimer:
    """Return a timer that is not started yet. Starting it while it runs restarts the wait."""
    made = QTimer(parent)
    made.setInterval(milliseconds)
    made.setSingleShot(not repeats)
    made.timeout.connect(then)
    return made


def descendants(parent: QObject, kind: type[T]) -> list[T]:
    return list(parent.findChildren(kind))
