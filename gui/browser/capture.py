"""Lets a page's scripts build it, and gives the result as markup, or as MHTML, which holds no script.

This is the one place where a page runs. It is a process of its own, with a profile that lives in memory, so
the window's browser stays offline and nothing is left behind. It speaks `browser_protocol`, and ends when its
input does.
"""

import json
import os
import sys
import threading
import time
from collections.abc import Sequence
from typing import BinaryIO

import shiboken6
from PySide6.QtCore import QByteArray, QCoreApplication, QObject, QUrl, Signal
from PySide6.QtNetwork import QAuthenticator, QNetworkCookie
from PySide6.QtWebEngineCore import (
    QWebEngineDownloadRequest,
    QWebEnginePage,
    QWebEngineProfile,
    QWebEngineScript,
    QWebEngineSettings,
    QWebEngineUrlRequestInfo,
    QWebEngineUrlRequestInterceptor,
)
from PySide6.QtWebEngineWidgets import QWebEngineView
from PySide6.QtWidgets import QApplication, QWidget

from pagepith.core.collect.browser_protocol import Answer, Request, Setup, Status, as_line, from_line
from pagepith.core.sources.web.address_policy import AddressPolicy, may_have_password
from pagepith.core.sources.web.capture_proxy import CaptureProxy
from pagepith.core.sources.web.cookies import Cookie, as_header
from pagepith.core.urls import without_password
from pagepith.gui.browser.capture_window import CaptureWindow
from pagepith.gui.browser.flags import add_flags
from pagepith.gui.files import RESOURCES
from pagepith.gui.look.icons import application_icon
from pagepith.gui.look.theme import apply_theme
from pagepith.gui.qt import timer
from pagepith.gui.settings import Settings

_QUIET_SECONDS = 1.5
"""A page counts as built when it has made no request for this long."""

_LONGEST_WAIT_SECONDS = 20
"""Some pages never stop making requests. After this long they are saved as they are."""

_SCREEN = 1280, 2400
"""The view's size for saving a page. It is tall, so that lazy images come into view and load."""

_LIST_SCREEN = 1280, 800
"""The view's size for a list. It is a normal size, so the list is scrolled in steps as a reader would."""


class _RequestClock(QWebEngineUrlRequestInterceptor):
    """Records the time of the page's last request."""

    last_request = 0.0

    def interceptRequest(self, info: QWebEngineUrlRequestInfo) -> None:
        self.last_request = time.monotonic()


class _UnattendedPage(QWebEnginePage):
    """A page that dismisses every dialog of a script, because nobody is there to answer."""

    def javaScriptAlert(self, origin: QUrl | str, message: str) -> None:
        pass

    def javaScriptConfirm(self, origin: QUrl | str, message: str) -> bool:
        return False

    def javaScriptPrompt(self, origin: QUrl | str, message: str, default: str) -> tuple[bool, str]:
        return False, ""


class _SiteCookies(QObject):
    """Tracks the cookies of a profile that belong to the host of one address."""

    def __init__(self, profile: QWebEngineProfile, url: str, given: Sequence[Cookie]) -> None:
        super().__init__(profile)
        self._url = QUrl(without_password(url))
        self._cookies: list[QNetworkCookie] = []
        store = profile.cookieStore()
        store.cookieAdded.connect(self._add)
        store.cookieRemoved.connect(self._remove)
        for given_cookie in given:
            header = as_header(given_cookie).encode(errors="surrogateescape")
            for cookie in QNetworkCookie.parseCookies(header):
                store.setCookie(cookie, self._url)

    def all(self) -> list[Cookie]:
        def text(data: QByteArray) -> str:
            return bytes(data.data()).decode(errors="surrogateescape")

        return [
            Cookie(
                text(cookie.name()),
                text(cookie.value()),
                cookie.domain().strip("[]").removeprefix("."),
                with_subdomains=cookie.domain().startswith("."),
                path=cookie.path() or "/",
                secure=cookie.isSecure(),
                http_only=cookie.isHttpOnly(),
            )
            for cookie in self._cookies
        ]

    def _add(self, cookie: QNetworkCookie) -> None:
        self._remove(cookie)
        host = self._url.host(QUrl.ComponentFormattingOption.EncodeUnicode)
        domain = cookie.domain()
        is_for_host = f".{host}".endswith(domain) if domain.startswith(".") else host == domain.strip("[]")
        if is_for_host and (self._url.scheme() == "https" or not cookie.isSecure()):
            self._cookies.append(QNetworkCookie(cookie))

    def _remove(self, cookie: QNetworkCookie) -> None:
        self._cookies = [kept for kept in self._cookies if not kept.hasSameIdentifier(cookie)]


class _Capture(QObject):
    asked = Signal(object)
    """A request, or None at the end of the input."""

    def __init__(self, setup: Setup, policy: AddressPolicy, replies: BinaryIO) -> None:
        super().__init__()
        self._setup, self._policy, self._replies = setup, policy, replies
        self._profile = QWebEngineProfile(self)
        self._requests = _RequestClock(self)
        self._profile.setUrlRequestInterceptor(self._requests)
        self._profile.downloadRequested.connect(self._on_download)
        self._profile.settings().setUnknownUrlSchemePolicy(
            QWebEngineSettings.UnknownUrlSchemePolicy.DisallowUnknownUrlSchemes
        )
        if not setup.visible:
            self._profile.scripts().insert(_turning_script())
        self._cookies = _SiteCookies(self._profile, setup.url, setup.cookies)
        self._window: QWidget | None = None
        self._clock = timer(self, 100, self._check_if_built, repeats=True)
        self.asked.connect(self._begin)

    def close_page(self) -> None:
        """Delete the page. Qt requires this to happen before its profile is deleted."""
        if self._window:
            shiboken6.delete(self._window)
        self._window = None

    def _begin(self, request: Request | None) -> None:
        if request is None:
            self.close_page()
            QCoreApplication.exit()
            return
        self._request = request
        if request.action == "open":
            self._load(request)
        elif self._window is None:
            self._reply("not-loaded")
        else:
            call = f"pagepith.{request.action}(...{json.dumps(request.control or [])})"
            self._page.runJavaScript(
                call, 0, lambda done: self._wait() if done else self._reply("not-loaded")
            )

    def _load(self, request: Request) -> None:
        self.close_page()
        if not self._policy.allows(request.url):
            self._reply("refused")
            return
        view = QWebEngineView()
        page_class = QWebEnginePage if self._setup.visible else _UnattendedPage
        self._page = page_class(self._profile, view)
        view.setPage(self._page)
        self._answered: set[QUrl] = set()
        self._page.authenticationRequired.connect(self._give_password)
        self._loaded: bool | None = None
        self._page.loadStarted.connect(lambda: self._on_load(None))
        self._page.loadFinished.connect(self._on_load)
        if self._setup.visible:
            self._window = window = CaptureWindow(view, request.captions)
            window.taken.connect(self._take)
            window.closed.connect(lambda: self._reply("closed"))
        else:
            self._window = view
            view.resize(*(_SCREEN if request.target else _LIST_SCREEN))
            self._wait()
        self._window.show()
        # Chromium would write a password into the saved file, and show it to the page's scripts.
        self._page.load(QUrl(without_password(request.url)))

    def _give_password(self, asking: QUrl, authenticator: QAuthenticator) -> None:
        """Give the password once for each address. A second request means that the password is wrong."""
        url = QUrl(self._setup.url)
        if may_have_password(asking.toString(), url.toString()) and asking not in self._answered:
            self._answered.add(QUrl(asking))
            authenticator.setUser(url.userName())
            authenticator.setPassword(url.password())

    def _on_load(self, loaded: bool | None) -> None:
        """`loaded` is None when a load starts, and says whether it succeeded when it ends."""
        self._loaded = loaded
        self._requests.last_request = time.monotonic()

    def _wait(self) -> None:
        """Start waiting until the page is built, and capture it then."""
        self._requests.last_request = time.monotonic()
        self._deadline = time.monotonic() + _LONGEST_WAIT_SECONDS
        self._clock.start()

    def _check_if_built(self) -> None:
        now = time.monotonic()
        is_quiet = self._loaded is not None and now > self._requests.last_request + _QUIET_SECONDS
        if now > self._deadline or is_quiet:
            self._clock.stop()
            if self._loaded is False:
                self._reply("not-loaded")
            else:
                self._take()
        elif self._loaded:
            self._page.runJavaScript("window.pagepith?.isWaiting()", 0, self._on_waiting)

    def _on_waiting(self, is_waiting: object) -> None:
        """A request that is still open counts like a new one, so that a slow server is waited for."""
        if is_waiting is True:
            self._requests.last_request = time.monotonic()

    def _take(self) -> None:
        if self._setup.visible and not self._request.target:
            self._reply("done")
        elif self._page.history().count() == 0:
            self._reply("not-loaded")
        elif self._request.target:
            self._page.save(self._request.target, QWebEngineDownloadRequest.SavePageFormat.MimeHtmlSaveFormat)
        else:
            self._page.runJavaScript(
                "JSON.stringify([pagepith.markup(), pagepith.hasFailed()])", 0, self._on_markup
            )

    def _on_markup(self, result: object) -> None:
        """Reply with the markup. A failed request for more rows is an error, not the end of the list."""
        html, has_failed = json.loads(result) if result and isinstance(result, str) else ("", True)
        if not html or (has_failed and self._request.action != "open"):
            self._reply("not-loaded")
        else:
            self._reply("done", self._page.url().toEncoded().toStdString(), html)

    def _on_download(self, download: QWebEngineDownloadRequest) -> None:
        if download.isSavePageDownload():
            done = download.DownloadState.DownloadCompleted
            download.isFinishedChanged.connect(
                lambda: self._reply("done" if download.state() == done else "not-loaded")
            )

    def _reply(self, status: Status, url: str = "", html: str = "") -> None:
        self._replies.write(as_line(Answer(status, self._cookies.all(), url, html)))
        self._replies.flush()


def _turning_script() -> QWebEngineScript:
    script = QWebEngineScript()
    script.setSourceCode((RESOURCES / "turning.js").read_text(encoding="utf-8"))
    script.setInjectionPoint(QWebEngineScript.InjectionPoint.DocumentCreation)
    script.setWorldId(QWebEngineScript.ScriptWorldId.MainWorld)
    return script


def main() -> int:
    # Redirect stdout to stderr, so that what Chromium prints is not read as a reply.
    replies = os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)
    setup = from_line(sys.stdin.buffer.readline(), Setup)
    policy = AddressPolicy(setup.named)
    proxy = CaptureProxy(policy)
    threading.Thread(target=proxy.serve_forever, daemon=True).start()
    add_flags(*proxy.flags, "--mute-audio")
    application = QApplication(["pagepith", *([] if setup.visible else ["-platform", "offscreen"])])
    if setup.visible:
        application.setWindowIcon(application_icon())
        apply_theme(application, Settings().text("theme"))
    application.setQuitOnLastWindowClosed(False)
    capture = _Capture(setup, policy, replies)

    def read_requests() -> None:
        for line in sys.stdin.buffer:
            capture.asked.emit(from_line(line, Request))
        capture.asked.emit(None)

    threading.Thread(target=read_requests, daemon=True).start()
    return application.exec()


if __name__ == "__main__":
    sys.exit(main())
