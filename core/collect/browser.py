"""A browser that runs pages' scripts, in a process of its own. Passwords and cookies go by its pipes only."""

import os
import subprocess
import sys
import threading
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import takewhile
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import IO, cast

from pagepith.core import sources
from pagepith.core.collect.browser_protocol import (
    FLAGS,
    OFFLINE,
    PROCESS,
    Answer,
    Captions,
    Request,
    Setup,
    as_line,
    from_line,
)
from pagepith.core.errors import InputError
from pagepith.core.page.dom import Element
from pagepith.core.page.page import Page
from pagepith.core.page.parsing import check_size
from pagepith.core.page.source import Source
from pagepith.core.phrase import Phrase
from pagepith.core.sources.web.cookies import Cookie
from pagepith.core.sources.web.proxies import advice_on_proxy
from pagepith.core.sources.web.sign_in import is_sign_in
from pagepith.core.urls import web_url, without_password

COMMAND = [sys.executable, "-P", "-m", PROCESS]

_LONGEST_SECONDS = 60
"""Well past the process's own time limit, so only a page that hangs its renderer gets here."""


class Browser:
    """One process for many pages, started on first use. Its methods wait, and `close` ends their wait.

    `url` is the address whose password and cookies it has. The only private address it may reach is `named`.
    With `captions` it is visible, and a page is taken when the analyst says so.
    """

    def __init__(
        self, url: str, named: str, cookies: Sequence[Cookie], captions: Captions | None = None
    ) -> None:
        self.cookies = list(cookies)
        """The site's cookies, as the last page left them."""
        self._setup = Setup(url, named, self.cookies, captions is not None)
        self._captions = captions or Captions()
        self._process: subprocess.Popen[bytes] | None = None
        self._lock = threading.Lock()
        self._is_closed = False
        self._shown = without_password(url)

    def capture(self, url: str) -> Source:
        """Return the page as its scripts build it, with its stylesheets and images."""
        with TemporaryDirectory(prefix="pagepith-") as folder:
            target = Path(folder) / "page.mhtml"
            self._ask(Request("open", url, target=str(target), captions=self._captions))
            source = sources.read_file(target)
            source = replace(source, resources=dict(source.resources))
        # Chromium's own page for an error has no address on the web.
        if not (reached := web_url(source.url)):
            raise self._not_loaded()
        if self._setup.visible:
            return replace(source, name=reached)
        return replace(self._unless_sign_in(source), name=url)

    def open(self, url: str) -> Source:
        """Return only the built page's markup, which still has its buttons. The page stays open."""
        return self._markup(Request("open", url, captions=self._captions))

    def click(self, page: Page, control: Element) -> Source:
        """Click a control of `page`, which must be the open page, and return the new markup."""
        text = "".join(control.text.split())
        earlier = takewhile(lambda each: each != control, page.root.iter_elements())
        before = sum(each.tag == control.tag and "".join(each.text.split()) == text for each in earlier)
        return self._markup(Request("click", control=(control.tag, text, before)))

    def scroll(self) -> Source:
        return self._markup(Request("scroll"))

    def sign_in(self) -> None:
        """Returns once the analyst has signed in, and `cookies` has the result."""
        self._ask(Request("open", self._setup.url, captions=self._captions))

    def close(self) -> None:
        with self._lock:
            self._is_closed = True
        self._stop()

    def _markup(self, request: Request) -> Source:
        answer = self._ask(request)
        if not web_url(answer.url):
            raise self._not_loaded()
        source = Source.of(answer.html, answer.url, answer.url)
        check_size(source.html)
        return self._unless_sign_in(source)

    def _unless_sign_in(self, source: Source) -> Source:
        if is_sign_in(source, self._shown):
            raise InputError(Phrase("{url} leads to a sign-in page. Sign in first.", url=self._shown))
        return source

    def _ask(self, request: Request) -> Answer:
        self._shown = without_password(request.url) or self._shown
        answer = self._exchange(request)
        if answer.status == "refused":
            raise InputError(
                Phrase(
                    "{url} is a private address. To allow it, add it with Add URLs first.", url=self._shown
                )
            )
        if answer.status == "closed":
            raise InputError(Phrase("The browser was closed, and nothing was captured."))
        if answer.status != "done":
            raise self._not_loaded()
        self.cookies = answer.cookies
        return answer

    def _exchange(self, request: Request) -> Answer:
        lines: list[Setup | Request] = [request]
        with self._lock:
            if self._is_closed:
                return Answer("closed")
            if self._process is None:
                online = os.environ | {FLAGS: os.environ.get(FLAGS, "").replace(OFFLINE, "")}
                pipe = subprocess.PIPE
                self._process = subprocess.Popen(
                    COMMAND, env=online, stdin=pipe, stdout=pipe, stderr=subprocess.DEVNULL
                )
                lines.insert(0, self._setup)
            requests, answers = cast(tuple[IO[bytes], IO[bytes]], (self._process.stdin, self._process.stdout))
        watchdog = threading.Timer(_LONGEST_SECONDS, self._stop)
        if not self._setup.visible:
            watchdog.start()
        try:
            requests.write(b"".join(map(as_line, lines)))
            requests.flush()
            return from_line(answers.readline(), Answer)
        except (OSError, ValueError):
            self._stop()
            return Answer("not-loaded")
        finally:
            watchdog.cancel()

    def _stop(self) -> None:
        with self._lock:
            process, self._process = self._process, None
        if process:
            with suppress(OSError), process:
                process.kill()

    def _not_loaded(self) -> InputError:
        message = Phrase("{url} could not be loaded. Check the address and your connection.", url=self._shown)
        if advice := advice_on_proxy(self._shown):
            message = Phrase("{problem} {advice}", problem=message, advice=advice)
        return InputError(message)
