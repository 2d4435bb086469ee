"""Lets a page's scripts build it, and saves the result as MHTML, which holds no script.

This is the one place where a page runs. It is a process of its own, with a profile that lives in memory, so
the window's browser stays offline and nothing is left behind:

    python -m pagepith.gui.browser.capture URL NAMED_URL FILE
"""

import sys
import threading
import time
from pathlib import Path

import shiboken6
from PySide6.QtCore import QCoreApplication, QObject, QUrl
from PySide6.QtNetwork import QAuthenticator
from PySide6.QtWebEngineCore import (
    QWebEngineDownloadRequest,
    QWebEnginePage,
    QWebEngineProfile,
    QWebEngineSettings,
    QWebEngineUrlRequestInfo,
    QWebEngineUrlRequestInterceptor,
)
from PySide6.QtWebEngineWidgets import QWebEngineView
from PySide6.QtWidgets import QApplication

from pagepith.core.sources.web.address_policy import AddressPolicy, may_have_password
from pagepith.core.sources.web.capture_proxy import CaptureProxy
from pagepith.core.urls import without_password
from pagepith.gui.browser.flags import add_flags
from pagepith.gui.qt import timer

SAVED, NOT_LOADED, REFUSED = 0, 3, 4
"""Exit statuses."""

_QUIET_SECONDS = 1.5
"""A page that has asked for nothing for this long is taken to be built."""

_PATIENCE_SECONDS = 20
"""Some pages never stop asking, and are saved as they stand."""

_SCREEN = 1280, 2400
"""Tall, so that images that load on coming into view do load."""


class _RequestClock(QWebEngineUrlRequestInterceptor):
    """Notes when the page last asked for anything."""

    last_request = 0.0

    def interceptRequest(self, info: QWebEngineUrlRequestInfo) -> None:
        self.last_request = time.monotonic()


class _UnattendedPage(QWebEnginePage):
    """Nobody is there to answer a script's questions."""

    def javaScriptAlert(self, origin: QUrl | str, message: str) -> None:
        pass

    def javaScriptConfirm(self, origin: QUrl | str, message: str) -> bool:
        return False

    def javaScriptPrompt(self, origin: QUrl | str, message: str, default: str) -> tuple[bool, str]:
        return False, ""


class _Capture(QObject):
    def __init__(self, url: str, target: Path) -> None:
        super().__init__()
        self._target = target
        self._profile = QWebEngineProfile(self)
        self._requests = _RequestClock(self)
        self._profile.setUrlRequestInterceptor(self._requests)
        self._profile.downloadRequested.connect(self._on_download)
        self._view = QWebEngineView()
        self._page = _UnattendedPage(self._profile, self._view)
        self._page.settings().setUnknownUrlSchemePolicy(
            QWebEngineSettings.UnknownUrlSchemePolicy.DisallowUnknownUrlSchemes
        )
        self._view.setPage(self._page)
        self._view.resize(*_SCREEN)
        self._view.show()
        self._loaded: bool | None = None
        self._page.loadFinished.connect(self._on_load)
        self._deadline = time.monotonic() + _PATIENCE_SECONDS
        self._clock = timer(self, 100, self._save_if_built, repeats=True)
        self._clock.start()
        # Chromium would write a password into the saved file, and show it to the page's scripts.
        self._url = QUrl(url)
        self._answered: set[QUrl] = set()
        self._page.authenticationRequired.connect(self._give_password)
        self._page.load(QUrl(without_password(url)))

    def close(self) -> None:
        """A page has to go before its profile."""
        shiboken6.delete(self._view)

    def _give_password(self, asking: QUrl, authenticator: QAuthenticator) -> None:
        """Once for each address, since a second question means that it is wrong."""
        if may_have_password(asking.toString(), self._url.toString()) and asking not in self._answered:
            self._answered.add(QUrl(asking))
            authenticator.setUser(self._url.userName())
            authenticator.setPassword(self._url.password())

    def _on_load(self, loaded: bool) -> None:
        self._loaded, self._requests.last_request = loaded, time.monotonic()

    def _save_if_built(self) -> None:
        now = time.monotonic()
        if now > self._deadline or (
            self._loaded is not None and now > self._requests.last_request + _QUIET_SECONDS
        ):
            self._clock.stop()
            if self._loaded is False or self._page.history().count() == 0:
                QCoreApplication.exit(NOT_LOADED)
            else:
                self._page.save(
                    str(self._target), QWebEngineDownloadRequest.SavePageFormat.MimeHtmlSaveFormat
                )

    def _on_download(self, download: QWebEngineDownloadRequest) -> None:
        if download.isSavePageDownload():
            done = download.DownloadState.DownloadCompleted
            download.isFinishedChanged.connect(
                lambda: QCoreApplication.exit(SAVED if download.state() == done else NOT_LOADED)
            )


def main(url: str, named: str, target: str) -> int:
    policy = AddressPolicy(named)
    if not policy.allows(url):
        return REFUSED
    proxy = CaptureProxy(policy)
    threading.Thread(target=proxy.serve_forever, daemon=True).start()
    add_flags(*proxy.flags, "--mute-audio")
    application = QApplication(["pagepith", "-platform", "offscreen"])
    capture = _Capture(url, Path(target))
    status = application.exec()
    capture.close()
    return status


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
