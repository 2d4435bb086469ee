"""Lets a page's scripts build it, and saves the result as MHTML, which holds no script.

This is the one place where a page runs. It is a process of its own, with a profile that lives in memory, so
the window's browser stays offline and nothing is left behind. It reads lines of JSON: a `Setup`, then any
number of `Request`s, each of which it answers with a `CaptureReply`. It ends when its input does.
"""

import json
import os
import sys
import threading
import time
from collections.abc import Sequence
from typing import NamedTuple, TextIO

import shiboken6
from PySide6.QtCore import QCoreApplication, QObject, QUrl, Signal
from PySide6.QtNetwork import QAuthenticator, QNetworkCookie
from PySide6.QtWebEngineCore import (
    QWebEngineDownloadRequest,
    QWebEnginePage,
    QWebEngineProfile,
    QWebEngineSettings,
    QWebEngineUrlRequestInfo,
    QWebEngineUrlRequestInterceptor,
)
from PySide6.QtWebEngineWidgets import QWebEngineView
from PySide6.QtWidgets import QApplication, QWidget

from pagepith.core.sources.web.address_policy import AddressPolicy, may_have_password
from pagepith.core.sources.web.capture_proxy import CaptureProxy
from pagepith.core.urls import without_password
from pagepith.gui.browser.capture_window import CaptureWindow
from pagepith.gui.browser.flags import add_flags
from pagepith.gui.qt import timer

DONE, NOT_LOADED, REFUSED, CLOSED = range(4)

_QUIET_SECONDS = 1.5
"""A page that has asked for nothing for this long is taken to be built."""

_PATIENCE_SECONDS = 20
"""Some pages never stop asking, and are saved as they stand."""

_SCREEN = 1280, 2400
"""Tall, so that images that load on coming into view do load."""


class Setup(NamedTuple):
    url: str
    """The address that the cookies are for. It may hold a password."""
    named: str
    cookies: Sequence[str]
    visible: bool


class Request(NamedTuple):
    url: str
    target: str
    """The file to save the page to. With none, only the cookies are wanted."""
    hint: str
    """This and the rest are the words of a visible browser, translated."""
    verb: str
    back: str


class CaptureReply(NamedTuple):
    status: int
    cookies: Sequence[str] = ()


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


class _SiteCookies(QObject):
    """Those of a profile's cookies that belong to one address's host."""

    def __init__(self, profile: QWebEngineProfile, url: str, given: Sequence[str]) -> None:
        super().__init__(profile)
        self._url = QUrl(without_password(url))
        self._cookies: list[QNetworkCookie] = []
        store = profile.cookieStore()
        store.cookieAdded.connect(self._add)
        store.cookieRemoved.connect(self._remove)
        for line in given:
            for cookie in QNetworkCookie.parseCookies(line.encode()):
                store.setCookie(cookie, self._url)

    def lines(self) -> list[str]:
        cookies = list(map(QNetworkCookie, self._cookies))
        for cookie in cookies:
            # Once it names a domain, a cookie goes to the subdomains too.
            if not cookie.domain().startswith("."):
                cookie.setDomain("")
        return [cookie.toRawForm().toStdString() for cookie in cookies]

    def _add(self, cookie: QNetworkCookie) -> None:
        self._remove(cookie)
        host, domain = self._url.host(QUrl.ComponentFormattingOption.EncodeUnicode), cookie.domain()
        is_own = f".{host}".endswith(domain) if domain.startswith(".") else host == domain.strip("[]")
        if is_own and (self._url.scheme() == "https" or not cookie.isSecure()):
            self._cookies.append(QNetworkCookie(cookie))

    def _remove(self, cookie: QNetworkCookie) -> None:
        self._cookies = [each for each in self._cookies if not each.hasSameIdentifier(cookie)]


class _Capture(QObject):
    asked = Signal(object)
    """A request, or None at the end of the input."""

    def __init__(self, setup: Setup, policy: AddressPolicy, replies: TextIO) -> None:
        super().__init__()
        self._setup, self._policy, self._replies = setup, policy, replies
        self._profile = QWebEngineProfile(self)
        self._requests = _RequestClock(self)
        self._profile.setUrlRequestInterceptor(self._requests)
        self._profile.downloadRequested.connect(self._on_download)
        self._profile.settings().setUnknownUrlSchemePolicy(
            QWebEngineSettings.UnknownUrlSchemePolicy.DisallowUnknownUrlSchemes
        )
        self._cookies = _SiteCookies(self._profile, setup.url, setup.cookies)
        self._window: QWidget | None = None
        self._clock = timer(self, 100, self._take_if_built, repeats=True)
        self.asked.connect(self._load)

    def close_page(self) -> None:
        """A page has to go before its profile."""
        if self._window:
            shiboken6.delete(self._window)
        self._window = None

    def _load(self, request: Request | None) -> None:
        self.close_page()
        if request is None:
            QCoreApplication.exit()
            return
        if not self._policy.allows(request.url):
            self._reply(REFUSED)
            return
        view, self._target = QWebEngineView(), request.target
        self._page = (QWebEnginePage if self._setup.visible else _UnattendedPage)(self._profile, view)
        view.setPage(self._page)
        self._answered: set[QUrl] = set()
        self._page.authenticationRequired.connect(self._give_password)
        self._loaded: bool | None = None
        self._page.loadFinished.connect(self._on_load)
        if self._setup.visible:
            self._window = window = CaptureWindow(view, request.hint, request.verb, request.back)
            window.taken.connect(self._take)
            window.closed.connect(lambda: self._reply(CLOSED))
        else:
            self._window = view
            view.resize(*_SCREEN)
            self._deadline = time.monotonic() + _PATIENCE_SECONDS
            self._clock.start()
        self._window.show()
        # Chromium would write a password into the saved file, and show it to the page's scripts.
        self._page.load(QUrl(without_password(request.url)))

    def _give_password(self, asking: QUrl, authenticator: QAuthenticator) -> None:
        """Once for each address, since a second question means that it is wrong."""
        url = QUrl(self._setup.url)
        if may_have_password(asking.toString(), url.toString()) and asking not in self._answered:
            self._answered.add(QUrl(asking))
            authenticator.setUser(url.userName())
            authenticator.setPassword(url.password())

    def _on_load(self, loaded: bool) -> None:
        self._loaded, self._requests.last_request = loaded, time.monotonic()

    def _take_if_built(self) -> None:
        now = time.monotonic()
        if now > self._deadline or (
            self._loaded is not None and now > self._requests.last_request + _QUIET_SECONDS
        ):
            self._clock.stop()
            if self._loaded is False:
                self._reply(NOT_LOADED)
            else:
                self._take()

    def _take(self) -> None:
        if not self._target:
            self._reply(DONE)
        elif self._page.history().count() == 0:
            self._reply(NOT_LOADED)
        else:
            self._page.save(self._target, QWebEngineDownloadRequest.SavePageFormat.MimeHtmlSaveFormat)

    def _on_download(self, download: QWebEngineDownloadRequest) -> None:
        if download.isSavePageDownload():
            done = download.DownloadState.DownloadCompleted
            download.isFinishedChanged.connect(
                lambda: self._reply(DONE if download.state() == done else NOT_LOADED)
            )

    def _reply(self, status: int) -> None:
        print(json.dumps(CaptureReply(status, self._cookies.lines())), file=self._replies, flush=True)


def main() -> int:
    # Whatever Chromium prints must not pass for a reply.
    replies = os.fdopen(os.dup(1), "w")
    os.dup2(2, 1)
    setup = Setup(*json.loads(input()))
    policy = AddressPolicy(setup.named)
    proxy = CaptureProxy(policy)
    threading.Thread(target=proxy.serve_forever, daemon=True).start()
    add_flags(*proxy.flags, "--mute-audio")
    application = QApplication(["pagepith", *([] if setup.visible else ["-platform", "offscreen"])])
    application.setQuitOnLastWindowClosed(False)
    capture = _Capture(setup, policy, replies)

    def read_requests() -> None:
        for line in sys.stdin:
            capture.asked.emit(Request(*json.loads(line)))
        capture.asked.emit(None)

    threading.Thread(target=read_requests, daemon=True).start()
    return application.exec()


if __name__ == "__main__":
    sys.exit(main())
