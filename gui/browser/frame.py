"""One web view with one inert copy in it, and its connection to the page script."""

import json

from PySide6.QtCore import QObject, Qt, Signal, Slot
from PySide6.QtGui import QResizeEvent
from PySide6.QtWebChannel import QWebChannel
from PySide6.QtWebEngineCore import QWebEnginePage
from PySide6.QtWebEngineWidgets import QWebEngineView

from pagepith.core.inspection.highlights import Highlights
from pagepith.core.inspection.inert_copy import InertCopy
from pagepith.gui.browser.engine import WORLD, InertPage
from pagepith.gui.browser.margin import MarginMark
from pagepith.gui.i18n import say
from pagepith.gui.qt import timer

ZOOM_RANGE = 0.25, 5.0  # Chromium's own

_DESKTOP_WIDTH = 1030
"""A page is shrunk to at least this many CSS pixels across, since many layouts change below 1024."""

_READING_WIDTH = 700
"""The width in CSS pixels that is enough for a page with no layout."""

_READABLE_PIXELS = 12
"""A page that can adapt its layout is given a width at which its main text is no smaller than this."""

_MOST_WIDENINGS = 3
"""The most times that a page is shrunk. One that is always wider than its view would shrink for ever."""

_START_MILLISECONDS = 300
"""A load that has not started after this long has been dropped."""

_MOST_RELOADS = 2
"""The most reloads after a renderer crash. A page that crashed this often would only crash again."""


class _Bridge(QObject):
    """What the page script may call."""

    became_ready = Signal(str)
    drew = Signal(float)
    measured = Signal(float)
    """`drew` and `measured` carry the width that the page needs, or 0 if it fits."""
    moved = Signal(str, float)
    pointed = Signal(str, object, object)

    @Slot(str)
    def ready(self, url: str) -> None:
        self.became_ready.emit(url)

    @Slot(float)
    def drawn(self, width_needed: float) -> None:
        self.drew.emit(width_needed)

    @Slot(float)
    def settled(self, width_needed: float) -> None:
        self.measured.emit(width_needed)

    @Slot(str, float)
    def placed(self, marks: str, view_height: float) -> None:
        self.moved.emit(marks, view_height)

    @Slot(int, int)
    def click(self, node: int, run: int) -> None:
        self.pointed.emit("click", node, run)

    @Slot(int, int)
    def hover(self, node: int, run: int) -> None:
        self.pointed.emit("hover", node, run)

    @Slot(int, int, int, int)
    def drag(self, first_run: int, start: int, last_run: int, stop: int) -> None:
        self.pointed.emit("drag", (first_run, start), (last_run, stop))


class Frame(QWebEngineView):
    painted = Signal()
    """The page script has drawn all that it was given."""
    gave_up = Signal()
    marks_moved = Signal()
    zoomed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self._page = InertPage(self)
        self.setPage(self._page)
        self.setAcceptDrops(False)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.NoContextMenu)
        self.copy: InertCopy | None = None
        self.is_ready = False
        self.is_loaded = False
        """Whether the page has loaded with its images. The page script does not wait for them."""
        self._drawn: dict[str, object] = {}
        """The latest argument of each page script function, to send again after a reload."""
        self._unsent: dict[str, object] = {}
        self._marked: Highlights | None = None
        self._crashes = 0
        self._is_narrow = False
        self._magnification = 1.0
        self._least_fit = 0.0
        self._width_needed, self._widenings = 0.0, 0
        self.margin_marks: list[MarginMark] = []
        self._sender = timer(self, 0, self._send)
        # Qt is still clearing up the old renderer while it reports the crash.
        self._reloader = timer(self, 0, lambda: self._load(fresh_process=True))
        self._resumer = timer(self, _START_MILLISECONDS, self._resume)
        self.bridge = _Bridge(self)
        self.bridge.became_ready.connect(self._on_ready)
        self.bridge.drew.connect(self._on_drawn)
        self.bridge.measured.connect(self._make_room)
        self.bridge.moved.connect(self._on_moving)
        channel = QWebChannel(self)
        channel.registerObject("bridge", self.bridge)
        self._page.setWebChannel(channel, WORLD)
        self._page.renderProcessTerminated.connect(self._on_crash)
        self.loadFinished.connect(self._on_load)

    def load_copy(self, copy: InertCopy, fresh_process: bool) -> None:
        self.copy = copy
        self._drawn, self._unsent = {}, {}
        self._crashes = 0
        self._is_narrow = copy.is_plain
        self._width_needed, self._widenings = 0, 0
        self.margin_marks = []
        self._fit()
        self._load(fresh_process)

    def draw(self, name: str, argument: object) -> None:
        """Schedule a call to a function of the page script. The call is repeated after a reload."""
        for calls in (self._drawn, self._unsent):
            calls.pop(name, None)
            calls[name] = argument
        self._sender.start()

    def magnify(self, magnification: float) -> None:
        self._magnification = magnification
        self._fit()

    def mark(self, highlights: Highlights) -> None:
        """Draw the highlights, unless they are drawn already. Drawing them restyles the whole page."""
        if highlights == self._marked and "mark" in self._drawn:
            self._fit()
        else:
            self._marked = highlights
            names = [(say(name), kind, area._asdict(), ink) for name, kind, area, ink in highlights["names"]]
            self.draw("mark", {**highlights, "names": names})

    def open_at_top(self, text_size: float) -> None:
        """Show the top of the page. `text_size` is the size of the main text, in CSS pixels."""
        self._least_fit = _READABLE_PIXELS / max(text_size, _READABLE_PIXELS)
        self._fit()
        self.draw("open", None)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        if event.size().width() != event.oldSize().width():
            self._widenings = 0
            self._fit()

    def _fit(self) -> None:
        fit = self.width() / (_READING_WIDTH if self._is_narrow else _DESKTOP_WIDTH)
        fit = min(max(fit, self._least_fit), 1, self.width() / (self._width_needed or 1))
        factor = max(fit * self._magnification, ZOOM_RANGE[0])
        self.setZoomFactor(factor)
        self.draw("zoom", factor)
        self.zoomed.emit()

    def _make_room(self, width_needed: float) -> bool:
        """Shrink a page that is too wide for the view. Returns whether it did."""
        # Chromium rounds the view's width down.
        width_needed += 2
        is_too_wide = width_needed > max(self.width() / self.zoomFactor(), self._width_needed) + 1
        if self.is_ready and is_too_wide and self._magnification <= 1 and self._widenings < _MOST_WIDENINGS:
            self._width_needed = width_needed
            self._widenings += 1
            self._fit()
            return True
        return False

    def _on_moving(self, marks: str, view_height: float) -> None:
        scale = self.height() / max(view_height, 1)
        self.margin_marks = [
            MarginMark(kind, name, round(top * scale), round(bottom * scale), *colour)
            for kind, name, top, bottom, *colour in json.loads(marks)
        ]
        self.marks_moved.emit()

    def _load(self, fresh_process: bool) -> None:
        if self.copy is not None:
            self.is_ready = self.is_loaded = False
            self._page.load(self._page.server.serve(self.copy, fresh_process))

    def _send(self) -> None:
        if self.is_ready and self._unsent:
            calls = json.dumps(list(self._unsent.items()))
            self._unsent = {}
            self._page.runJavaScript(f"pith.apply({calls})", WORLD)

    def _on_drawn(self, width_needed: float) -> None:
        if self.is_ready and not self._make_room(width_needed) and not self._unsent:
            self.painted.emit()

    def _on_ready(self, url: str) -> None:
        if url == self._page.server.url.toString():
            self.is_ready = True
            self._page.history().clear()
            self._unsent = dict(self._drawn)
            self._fit()
            self._send()

    def _on_load(self, loaded: bool) -> None:
        if self.url() == self._page.server.url:
            self.is_loaded = loaded
        elif loaded:
            self._resumer.start()

    def _resume(self) -> None:
        """Restart a dropped load.

        Chromium drops a load if the previous load finishes just after the new one was requested.
        """
        if not self._page.isLoading() and self.url() != self._page.server.url:
            self._page.load(self._page.server.url)

    def _on_crash(self, status: QWebEnginePage.RenderProcessTerminationStatus) -> None:
        if status == status.NormalTerminationStatus:
            return
        self.is_ready = False
        self._crashes += 1
        if self._crashes > _MOST_RELOADS:
            self.copy = None
            self.gave_up.emit()
        else:
            self._reloader.start()
