"""Starting and ending the application."""

import gc
import re
import signal
import sys
from collections.abc import Sequence
from pathlib import Path

import shiboken6
from PySide6.QtCore import QEvent, QMessageLogContext, QTimer, QtMsgType, qInstallMessageHandler
from PySide6.QtGui import QFileOpenEvent
from PySide6.QtWidgets import QApplication

from pagepith.core.wildcards import expand_wildcards
from pagepith.gui.browser.engine import prepare_engine
from pagepith.gui.i18n import set_language
from pagepith.gui.look.icons import application_icon
from pagepith.gui.look.theme import apply_theme
from pagepith.gui.qt import timer
from pagepith.gui.settings import Settings
from pagepith.gui.window import Window, open_window

_SWITCH_SECONDS = 0.0005
"""How long the interface thread waits for a busy worker to hand over the interpreter, each time Qt calls
Python. With Python's own 5 ms, a click that makes a hundred such calls would take half a second."""


class Application(QApplication):
    def event(self, event: QEvent) -> bool:
        """macOS sends a file that is opened from the Finder as an event, and not as an argument."""
        if not isinstance(event, QFileOpenEvent):
            return super().event(event)
        windows = [each for each in self.topLevelWidgets() if isinstance(each, Window) and each.isVisible()]
        if windows and event.file():
            windows[0].files.open_inputs([Path(event.file())])
        return True


def prepare() -> None:
    """Call before the application is made."""
    sys.setswitchinterval(_SWITCH_SECONDS)
    prepare_engine()


def configure(application: QApplication) -> None:
    """Give the application its name, look and language."""
    application.setApplicationName("Pagepith")
    application.setDesktopFileName("pagepith")
    application.setWindowIcon(application_icon())
    apply_theme(application, Settings().text("theme"))
    set_language(application, Settings().text("language"))


def _print_warning(kind: QtMsgType, context: QMessageLogContext, message: str) -> None:
    # Qt looks for a graphics card that the window does not use, and names each font that lacks a script.
    if not re.search("vulkan|GPU vendor|OpenType support missing", message, re.IGNORECASE):
        print(message, file=sys.stderr)


def run(inputs: Sequence[str], demo: bool) -> int:
    prepare()
    qInstallMessageHandler(_print_warning)
    application = Application(sys.argv[:1])
    configure(application)
    window = open_window()
    # The title bar comes on top of the window's own height.
    if window.height() >= window.screen().availableSize().height():
        window.showMaximized()
    # These objects live until exit, and a garbage collection that scanned them would delay a page turn.
    gc.freeze()
    if demo:
        window.files.open_demo()
    window.files.open_inputs(expand_wildcards(inputs))

    for ending in (signal.SIGINT, signal.SIGTERM):
        signal.signal(ending, lambda *_: QTimer.singleShot(0, application.closeAllWindows))
    # Python handles a signal only while it runs, and an idle window never calls it.
    pulse = timer(application, 250, lambda: None, repeats=True)
    pulse.start()
    status = application.exec()
    # Chromium must release its pages while the application still exists.
    for widget in application.topLevelWidgets():
        if isinstance(widget, Window):
            shiboken6.delete(widget)
    return status
