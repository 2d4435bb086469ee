"""An analyst whose clicks and keys come through an X server, as a person's do. Needs Xvfb and xdotool."""

import os
import subprocess
import time
from contextlib import contextmanager

from PySide6.QtCore import QPoint, Qt
from PySide6.QtWidgets import QApplication

from support.window import Analyst, pause, until


@contextmanager
def screen(width, height):
    """A display of this size, which processes started inside the block will use."""
    reading, writing = os.pipe()
    command = ["Xvfb", "-displayfd", str(writing), "-screen", "0", f"{width}x{height}x24", "-nolisten", "tcp"]
    with subprocess.Popen(command, pass_fds=[writing], stderr=subprocess.DEVNULL) as server:
        try:
            with open(reading) as number:  # noqa: PTH123 (a file descriptor)
                os.environ.update(DISPLAY=f":{number.readline().strip()}", QT_QPA_PLATFORM="xcb")
            yield
        finally:
            os.close(writing)
            server.terminate()


def xdotool(*arguments):
    with subprocess.Popen(["xdotool", *map(str, arguments)]) as process:
        until(lambda: process.poll() is not None)
    pause(30)


class DesktopAnalyst(Analyst):
    def __init__(self, size, pictures=None):
        super().__init__(size)
        self.window.move(0, 0)
        self._pictures = pictures

    def photograph(self, name):
        if self._pictures:
            pause(400)
            picture = QApplication.primaryScreen().grabWindow(0)
            picture.save(f"{self._pictures}/{name}-{picture.width()}.png")
        return self

    def rest(self, patience=600):
        return super().rest(patience)

    def _focus(self):
        """With no window manager, nothing else gives the keyboard to the window on top."""
        top = self.dialogs[-1] if self.dialogs else self.window
        if not (QApplication.activePopupWidget() or top.isActiveWindow()):
            top.activateWindow()
            until(top.isActiveWindow)

    def press(self, keys, wait=True):
        self.actions += 1
        self._focus()
        *modifiers, key = keys.split("+")
        xdotool("key", "+".join([*map(str.lower, modifiers), key.lower() if len(key) == 1 else key]))
        return self.rest() if wait else self

    def enter(self, text):
        """Type into whatever has the focus, and press Enter."""
        self.actions += 1
        self._focus()
        xdotool("type", "--delay", 4, text)
        return self.rest().press("Return")

    def type(self, box, text):
        self.click_at(box, box.rect().center())
        xdotool("key", "ctrl+a", "type", "--delay", 4, text)
        self.actions += 1
        return self.rest()

    def click_at(self, widget, point):
        self.actions += 1
        self._focus()
        at = widget.mapToGlobal(point)
        assert QApplication.primaryScreen().geometry().contains(at), "it is off the screen"
        xdotool("mousemove", at.x(), at.y(), "click", 1)
        return self.rest()

    def click(self, target, within=None):
        target = self.button(target, within)
        return self.click_at(target, QPoint(8, target.height() // 2))

    def click_row(self, rows, words, column=0, tick=False):
        return self.click_at(rows.viewport(), self.point_of_row(rows, words, column, tick))

    def select(self, box, text):
        index = box.model().index(box.findText(text, Qt.MatchFlag.MatchStartsWith), 0)
        self.click_at(box, box.rect().center())
        pause(QApplication.doubleClickInterval())
        box.view().scrollTo(index)
        return self.click_at(box.view().viewport(), box.view().visualRect(index).center())

    def click_text(self, words, node=None):
        at, before = self.point_at(words, node=node), self.current.pick
        self.click_at(self.view.frame, at)
        deadline = time.monotonic() + 1
        until(lambda: self.current.pick != before or time.monotonic() > deadline)
        return self.rest()

    def drag_over(self, words, node=None):
        self.actions += 1
        self._focus()
        start, end = (self.view.frame.mapToGlobal(self.point_at(words, at_end, node)) for at_end in (0, 1))
        xdotool("mousemove", start.x(), start.y(), "mousedown", 1)
        for at in ((start + end) / 2, end):
            xdotool("mousemove", at.x(), at.y())
        xdotool("mouseup", 1)
        until(lambda: self.current.pick and self.current.pick.words, 5)
        return self.rest()
