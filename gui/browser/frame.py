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
from pagepith.gui.qt import timer

ZOOM_RANGE = 0.25, 5.0  # Chromium's own

_DESKTOP_WIDTH = 1030
"""A page is shrunk to at least this many CSS pixels across, since many layouts change below 1024."""

_READING_WIDTH = 700
"""Enough for a page that has no layout, unless it turns out not to fit."""

_READABLE_PIXELS = 13
"""The main text is not shrunk below this, even if the page then scrolls sideways or changes its layout."""

_START_MILLISECONDS = 300
"""A load that has not started after this long has been dropped."""

_MOST_RELOADS = 2
"""A page that has crashed the renderer this often would only do so again."""


class _Bridge(QObject):
    """What the page script may call."""

    became_ready = Signal(str)
    drew = Signal(bool)
    pointed = Signal(str, int, object)

    @Slot(str)
    def ready(self, url: str) -> None:
        self.became_ready.emit(url)

    @Slot(bool)
    def drawn(self, too_wide: bool) -> None:
        self.drew.emit(too_wide)

    @Slot(int, int)
    def click(self, node: int, run: int) -> None:
        self.pointed.emit("click", node, run)

    @Slot(int, int)
    def hover(self, node: int, run: int) -> None:
        self.pointed.emit("hover", node, run)

    @Slot(int, str)
    def drag(self, node: int, text: str) -> None:
        self.pointed.emit("drag", node, text)


class Frame(QWebEngineView):
    painted = Signal()
    """The page script has drawn all that it was given."""
    gave_up = Signal()

    def __init__(self) -> None:
        super().__init__()
        self._page = InertPage(self)
        self.setPage(self._page)
        self.setAcceptDrops(False)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.NoContextMenu)
        self.copy: InertCopy | None = None
        self.is_ready = False
        self.is_loaded = False
        """With its images too, which the page script does not wait for."""
        self._drawn: dict[str, object] = {}
        self._unsent: dict[str, object] = {}
        self._crashes = 0
        self._is_narrow = False
        self._magnification = 1.0
        self._least_fit = 0.0
        self._sender = timer(self, 0, self._send)
        # Qt is still clearing up the old renderer while it reports the crash.
        self._reloader = timer(self, 0, lambda: self._load(fresh_process=True))
        self._resumer = timer(self, _START_MILLISECONDS, self._resume)
        self.bridge = _Bridge(self)
        self.bridge.became_ready.connect(self._on_ready)
        self.bridge.drew.connect(self._on_drawn)
        channel = QWebChannel(self)
        channel.registerObject("bridge", self.bridge)
        self._page.setWebChannel(channel, WORLD)
        self._page.renderProcessTerminated.connect(self._on_crash)
        self.loadFinished.connect(self._on_load)

    def load_copy(self, copy: InertCopy, fresh_process: bool) -> None:
        self.copy, self._drawn, self._unsent, self._crashes = copy, {}, {}, 0
        self._is_narrow = copy.is_plain
        self._fit()
        self._load(fresh_process)

    def draw(self, name: str, argument: object) -> None:
        """Call one of the page script's functions: soon, and again if the page has to be loaded again."""
        for calls in (self._drawn, self._unsent):
            calls.pop(name, None)
            calls[name] = argument
        self._sender.start()

    def magnify(self, magnification: float) -> None:
        self._magnification = magnification
        self._fit()

    def mark(self, highlights: Highlights) -> None:
        """Marking restyles the whole page, so marks that are there already are not drawn again."""
        if highlights == self._drawn.get("mark"):
            self._fit()
        else:
            self.draw("mark", highlights)

    def open_at_region(self, text_size: float) -> None:
        """Show the start of the main region, large enough to read text of this many CSS pixels."""
        self._least_fit = _READABLE_PIXELS / max(text_size, _READABLE_PIXELS)
        self._fit()
        self.draw("open", None)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit()

    def _fit(self) -> None:
        fit = self.width() / (_READING_WIDTH if self._is_narrow else _DESKTOP_WIDTH)
        factor = max(min(max(fit, self._least_fit), 1) * self._magnification, ZOOM_RANGE[0])
        self.setZoomFactor(factor)
        self.draw("zoom", factor)

    def _load(self, fresh_process: bool) -> None:
        if self.copy is not None:
            self.is_ready = self.is_loaded = False
            self._page.load(self._page.server.serve(self.copy, fresh_process))

    def _send(self) -> None:
        if self.is_ready and self._unsent:
            calls, self._unsent = json.dumps(list(self._unsent.items())), {}
            self._page.runJavaScript(f"pith.apply({calls})", WORLD)

    def _on_drawn(self, too_wide: bool) -> None:
        if not self.is_ready:
            return
        if too_wide and self._is_narrow:
            self._is_narrow = False
            self._fit()
        elif not self._unsent:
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
        """Chromium drops a load if the one before it comes through just after it was asked for."""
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
