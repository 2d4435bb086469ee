"""How a list of URLs treats each host: robots.txt (RFC 9309), and a pause between pages."""

import threading
import time
from contextlib import closing
from dataclasses import dataclass, field

from protego import Protego

from pagepith.core import limits
from pagepith.core.errors import InputError
from pagepith.core.phrase import Phrase
from pagepith.core.sources.entries import NotAPageError
from pagepith.core.sources.web.client import AGENT, HttpClient, PageSession, RedirectLimitError, StatusError
from pagepith.core.urls import Origin, origin, resolve

PAUSE_SECONDS = 1.0
"""Between two pages of one host, unless its robots.txt asks for more."""
_LONGEST_PAUSE = 120
"""A site that asks for a longer one is reported instead."""
_ROBOTS_BYTES = limits.MEGABYTE
"""What comes after is ignored. RFC 9309 asks that at least 500 KiB be read."""


@dataclass
class _Host:
    lock: threading.Lock = field(default_factory=threading.Lock)
    rules: Protego | str | None = None
    """Or why they could not be read."""
    last_visit: float = float("-inf")


class Robots:
    def __init__(self, client: HttpClient, pause: float | None = None) -> None:
        self._pause = PAUSE_SECONDS if pause is None else pause
        self._client = client
        self._hosts: dict[Origin | None, _Host] = {}

    def wait_turn(self, session: PageSession, url: str) -> None:
        """Return when the URL may be asked for, or raise InputError if it may not."""
        host = self._hosts.setdefault(origin(url), _Host())
        with host.lock:
            if host.rules is None:
                host.rules = _rules(resolve(url, "/robots.txt"), session)
            if isinstance(host.rules, str):
                raise InputError(Phrase("The site's robots.txt cannot be read. {cause}", cause=host.rules))
            if not host.rules.can_fetch(url, AGENT):
                raise NotAPageError(Phrase("The site's robots.txt does not allow fetching it."))
            pause = max(self._pause, host.rules.crawl_delay(AGENT) or 0)
            if pause > max(self._pause, _LONGEST_PAUSE):
                raise InputError(
                    Phrase("The site's robots.txt asks for {pause:,.0f} seconds between pages.", pause=pause)
                )
            self._client.pause(host.last_visit + pause - time.monotonic())
            host.last_visit = time.monotonic()


def _rules(url: str, page_session: PageSession) -> Protego | str:
    """A file that is missing or redirects without end allows everything; a failing server allows nothing."""
    try:
        with closing(page_session.with_new_deadline()) as session:
            reply = session.get(url, limits.RESOURCE_BYTES, cut=True)
    except InputError as error:
        missing = isinstance(error, StatusError) and error.status < 500 and error.status != 429
        reason: str = error.args[0]
        return Protego.parse("") if missing or isinstance(error, RedirectLimitError) else reason
    body = reply.body
    if reply.partial or len(body) > _ROBOTS_BYTES:
        # Half a rule would apply to more paths than the whole one.
        body = body[:_ROBOTS_BYTES].rpartition(b"\n")[0]
    return Protego.parse(body.decode("utf-8-sig", "replace"))
