"""The browser profile behind the page pane. It can load the inert copy and nothing else."""

import logging
from itertools import count

from PySide6.QtCore import QBuffer, QFile, QIODevice, QObject, QUrl
from PySide6.QtWebEngineCore import (
    QWebEnginePage,
    QWebEngineProfile,
    QWebEngineScript,
    QWebEngineSettings,
    QWebEngineUrlRequestInfo,
    QWebEngineUrlRequestInterceptor,
    QWebEngineUrlRequestJob,
    QWebEngineUrlScheme,
    QWebEngineUrlSchemeHandler,
)

from pagepith.core.collect.browser_protocol import OFFLINE
from pagepith.core.inspection.inert_copy import SCHEME, InertCopy
from pagepith.core.page.source import Resource
from pagepith.gui.browser.flags import add_flags
from pagepith.gui.files import RESOURCES

WORLD = QWebEngineScript.ScriptWorldId.ApplicationWorld

_ONLY_FATAL_LOGS = "--log-level=3"
"""Chromium logs an error for each message that reaches a renderer which it has just replaced."""

_TURNED_OFF = (
    QWebEngineSettings.WebAttribute.JavascriptEnabled,
    QWebEngineSettings.WebAttribute.AutoLoadIconsForPage,
    QWebEngineSettings.WebAttribute.DnsPrefetchEnabled,
    QWebEngineSettings.WebAttribute.ErrorPageEnabled,
    QWebEngineSettings.WebAttribute.FocusOnNavigationEnabled,
    QWebEngineSettings.WebAttribute.LinksIncludedInFocusChain,
    QWebEngineSettings.WebAttribute.LocalContentCanAccessFileUrls,
    QWebEngineSettings.WebAttribute.LocalStorageEnabled,
    QWebEngineSettings.WebAttribute.NavigateOnDropEnabled,
    QWebEngineSettings.WebAttribute.PdfViewerEnabled,
    QWebEngineSettings.WebAttribute.WebGLEnabled,
)


def prepare_engine() -> None:
    """Call before the application is made."""
    add_flags(OFFLINE, _ONLY_FATAL_LOGS)
    if not QWebEngineUrlScheme.schemeByName(SCHEME.encode()).name():
        scheme = QWebEngineUrlScheme(SCHEME.encode())
        scheme.setSyntax(QWebEngineUrlScheme.Syntax.Host)
        scheme.setFlags(QWebEngineUrlScheme.Flag.SecureScheme | QWebEngineUrlScheme.Flag.CorsEnabled)
        QWebEngineUrlScheme.registerScheme(scheme)


class CopyServer(QWebEngineUrlSchemeHandler):
    """Serves one inert copy from memory."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._loads = count()
        self._files: dict[str, Resource] = {}
        self.url = QUrl()

    def serve(self, copy: InertCopy, fresh_process: bool) -> QUrl:
        """Serve `copy` in place of the previous one, and return its URL.

        With `fresh_process` the URL has a new host, so Chromium starts a new renderer. That is the only way
        to free the pages that the old renderer has shown.
        """
        load = next(self._loads)
        host = f"page{load}" if fresh_process or self.url.isEmpty() else self.url.host()
        self.url = QUrl(f"{SCHEME}://{host}/{load}/")
        files = {**copy.files, "": Resource(copy.html, "text/html;charset=utf-8")}
        self._files = {self.url.path() + name: resource for name, resource in files.items()}
        return self.url

    def requestStarted(self, job: QWebEngineUrlRequestJob) -> None:
        url = job.requestUrl()
        resource = self._files.get(url.path()) if url.host() == self.url.host() else None
        if resource is None:
            job.fail(QWebEngineUrlRequestJob.Error.UrlNotFound)
            return
        body = QBuffer(job)
        body.setData(resource.data)
        job.reply(resource.media_type.encode(), body)


class _AllowList(QWebEngineUrlRequestInterceptor):
    def interceptRequest(self, info: QWebEngineUrlRequestInfo) -> None:
        if info.requestUrl().scheme() not in (SCHEME, "data"):
            info.block(True)


class InertPage(QWebEnginePage):
    """A page that runs only our script, in an isolated world, and navigates only to its server's URL."""

    def __init__(self, parent: QObject) -> None:
        profile = QWebEngineProfile()
        super().__init__(profile, parent)
        # Children are deleted in order, and a profile has to outlive its page.
        profile.setParent(parent)
        self.server = CopyServer(profile)
        profile.installUrlSchemeHandler(SCHEME.encode(), self.server)
        profile.setUrlRequestInterceptor(_AllowList(profile))
        for attribute in _TURNED_OFF:
            self.settings().setAttribute(attribute, False)
        self.scripts().insert(_page_script())

    def acceptNavigationRequest(
        self, url: QUrl | str, kind: QWebEnginePage.NavigationType, is_main_frame: bool
    ) -> bool:
        return is_main_frame and url == self.server.url and kind != kind.NavigationTypeLinkClicked

    def javaScriptConsoleMessage(
        self, level: QWebEnginePage.JavaScriptConsoleMessageLevel, message: str, line: int, source: str
    ) -> None:
        # Chromium reports every blocked request here. That is expected, so the analyst does not see it.
        logging.getLogger(__name__).debug("%s:%d: %s", source, line, message)


def _page_script() -> QWebEngineScript:
    channel = QFile(":/qtwebchannel/qwebchannel.js")
    channel.open(QIODevice.OpenModeFlag.ReadOnly)
    script = QWebEngineScript()
    script.setSourceCode(
        bytes(channel.readAll().data()).decode() + (RESOURCES / "page.js").read_text(encoding="utf-8")
    )
    script.setWorldId(WORLD)
    script.setInjectionPoint(QWebEngineScript.InjectionPoint.DocumentReady)
    return script
