"""Runs the capture process, and presses an analyst's keys in its visible browser."""

import sys

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QKeySequence
from PySide6.QtTest import QTest

from pagepith.gui.browser import capture


class DrivenWindow(capture.CaptureWindow):
    def __init__(self, view, *words):
        super().__init__(view, *words)
        self.view = view
        # Chromium takes no input until it has drawn the page, so a step is tried until it works.
        self.clock = QTimer(self, interval=700, timeout=self.step)
        self.clock.start()

    def step(self):
        keys, title = self.view.focusProxy(), self.view.title()
        if self.view.page().isLoading():
            return
        if title == "Sign in" and self.address.text().endswith("/login"):
            QTest.keySequence(keys, QKeySequence.StandardKey.SelectAll)
            QTest.keyClicks(keys, sys.argv[1])
            QTest.keyClick(keys, Qt.Key.Key_Return)
        elif title.startswith("Thread"):
            QTest.keyClick(keys, Qt.Key.Key_Space)
        elif title.startswith(("Whole thread", "Posts")):
            QTest.keyClick(keys, Qt.Key.Key_Return, Qt.KeyboardModifier.ControlModifier)


if __name__ == "__main__":
    capture.CaptureWindow = DrivenWindow
    sys.exit(capture.main())
