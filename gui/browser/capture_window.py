"""The visible browser, in which the analyst signs in or loads more before a page is taken."""

from PySide6.QtCore import QSize, QUrl, Signal
from PySide6.QtGui import QCloseEvent, QKeySequence
from PySide6.QtWebEngineWidgets import QWebEngineView
from PySide6.QtWidgets import QWidget

from pagepith.core.collect.browser_protocol import Captions
from pagepith.core.urls import without_password
from pagepith.gui.look.widgets import GAP, OneLineLabel, button, column, row

_SIZE = QSize(1200, 860)


class CaptureWindow(QWidget):
    taken = Signal()
    closed = Signal()

    def __init__(self, view: QWebEngineView, captions: Captions) -> None:
        super().__init__()
        verb = captions.verb
        self.setWindowTitle(f"{verb} – Pagepith")
        keys = QKeySequence("Ctrl+Return")
        self._take = button(f"{verb} ({keys.toString(keys.SequenceFormat.NativeText)})", self._on_take)
        self._take.setShortcut(keys)
        go_back = button(captions.back, view.back)
        go_back.setShortcut(QKeySequence(QKeySequence.StandardKey.Back))
        self.address = OneLineLabel()
        view.urlChanged.connect(self._show_address)
        view.page().newWindowRequested.connect(
            lambda request: request.isUserInitiated() and view.load(request.requestedUrl())
        )
        layout = column(
            row(go_back, self.address), view, row(OneLineLabel(captions.hint), self._take), margin=GAP
        )
        layout.setStretch(1, 1)
        self.setLayout(layout)
        self.resize(_SIZE.boundedTo(self.screen().availableSize() * 0.9))
        view.setFocus()

    def closeEvent(self, event: QCloseEvent) -> None:
        self.closed.emit()

    def _show_address(self, url: QUrl) -> None:
        """Show the address in ASCII, so that look-alike letters cannot hide which site gets a password."""
        self.address.setText(without_password(url.toEncoded().toStdString()))

    def _on_take(self) -> None:
        self._take.setEnabled(False)
        self.taken.emit()
