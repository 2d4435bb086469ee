"""Talks to the capture process. Addresses, passwords and cookies go by its pipes only."""

import json
import os
import subprocess
import sys
import threading
from collections.abc import Sequence
from contextlib import closing, suppress
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import IO, cast

from PySide6.QtNetwork import QNetworkCookie

from pagepith.core.errors import InputError
from pagepith.core.page.source import Source
from pagepith.core.phrase import Phrase
from pagepith.core.project.background import Steps, in_background
from pagepith.core.project.operations.adding import Added, OnFirstPage, adding_pages, read_capture
from pagepith.core.project.project import Project
from pagepith.core.urls import Origin, origin, web_url, without_password
from pagepith.gui.browser import capture
from pagepith.gui.browser.capture import CaptureReply, Request, Setup
from pagepith.gui.browser.flags import FLAGS, OFFLINE
from pagepith.gui.i18n import tr

COMMAND = [sys.executable, "-P", "-m", capture.__name__]

_LONGEST_SECONDS = 60
"""Well past the process's own time limit, so only a page that hangs its renderer gets here."""


class SignIns:
    """The cookies that each site set in the visible browser. They are kept in memory only."""

    def __init__(self) -> None:
        self._cookies: dict[Origin | None, Sequence[str]] = {}

    def keep(self, url: str, cookies: Sequence[str]) -> None:
        self._cookies[origin(url)] = cookies

    def of(self, url: str) -> Sequence[str]:
        """Each as in a Set-Cookie header."""
        return self._cookies.get(origin(url), ())

    def values(self, url: str) -> dict[str, str]:
        cookies = (each for line in self.of(url) for each in QNetworkCookie.parseCookies(line.encode()))
        return {each.name().toStdString(): each.value().toStdString() for each in cookies}


class Browser:
    """One process for many pages, started on first use. Its methods wait, and `close` ends their wait.

    `url` is the address whose password and sign-in it has. The only private address it may reach is `named`.
    """

    def __init__(self, url: str, named: str, sign_ins: SignIns, visible: bool = False) -> None:
        self._setup, self._sign_ins = Setup(url, named, sign_ins.of(url), visible), sign_ins
        self._process: subprocess.Popen[bytes] | None = None
        self._lock, self._is_closed = threading.Lock(), False

    def page(self, url: str) -> Source:
        """As its scripts build it, or as the analyst leaves it in a visible browser."""
        hint = tr("Sign in, or load what you need. Then capture the page.")
        with TemporaryDirectory(prefix="pagepith-") as folder:
            target = Path(folder) / "page.mhtml"
            self._ask(Request(url, str(target), hint, tr("Capture this page"), tr("Back")))
            source = read_capture(target, None if self._setup.visible else without_password(url))
        # Chromium's own page for an error has no address on the web.
        if not (reached := web_url(source.url)):
            raise _not_loaded(url)
        return replace(source, name=reached if self._setup.visible else url)

    def sign_in(self) -> None:
        hint = tr("Sign in to the site. Its cookies are kept only until Pagepith closes.")
        self._ask(Request(self._setup.url, "", hint, tr("Use this sign-in"), tr("Back")))

    def close(self) -> None:
        with self._lock:
            self._is_closed = True
        self._stop()

    def _ask(self, request: Request) -> None:
        reply, shown = self._exchange(request), without_password(request.url)
        if reply.status == capture.REFUSED:
            raise InputError(
                Phrase("{url} is a private address. To allow it, add it with Add URLs first.", url=shown)
            )
        if reply.status == capture.CLOSED:
            raise InputError(Phrase("The browser was closed, and nothing was captured."))
        if reply.status != capture.DONE:
            raise _not_loaded(shown)
        if self._setup.visible:
            self._sign_ins.keep(self._setup.url, reply.cookies)

    def _exchange(self, request: Request) -> CaptureReply:
        lines: list[Setup | Request] = [request]
        with self._lock:
            if self._is_closed:
                return CaptureReply(capture.CLOSED)
            if self._process is None:
                online = os.environ | {FLAGS: os.environ.get(FLAGS, "").replace(OFFLINE, "")}
                pipe = subprocess.PIPE
                self._process = subprocess.Popen(
                    COMMAND, env=online, stdin=pipe, stdout=pipe, stderr=subprocess.DEVNULL
                )
                lines.insert(0, self._setup)
            requests, replies = cast(tuple[IO[bytes], IO[bytes]], (self._process.stdin, self._process.stdout))
        watchdog = threading.Timer(_LONGEST_SECONDS, self._stop)
        if not self._setup.visible:
            watchdog.start()
        try:
            requests.write("".join(f"{json.dumps(line)}\n" for line in lines).encode())
            requests.flush()
            return CaptureReply(*json.loads(replies.readline()))
        except (OSError, ValueError):
            self._stop()
            return CaptureReply(capture.NOT_LOADED)
        finally:
            watchdog.cancel()

    def _stop(self) -> None:
        with self._lock:
            process, self._process = self._process, None
        if process:
            with suppress(OSError), process:
                process.kill()


def _not_loaded(url: str) -> InputError:
    return InputError(
        Phrase("{url} could not be loaded. Check the address and your connection.", url=without_password(url))
    )


def capturing(project: Project, on_first: OnFirstPage, browser: Browser, url: str) -> Steps[Added]:
    with closing(browser):
        source = yield from in_background(lambda: browser.page(url))
    return (yield from adding_pages(project, lambda: [source], 0, on_first))
