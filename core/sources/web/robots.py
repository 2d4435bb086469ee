"""Politeness when a list of URLs is fetched: robots.txt (RFC 9309), and a pause between a host's pages."""

import re
import threading
import time
from contextlib import closing
from dataclasses import dataclass, field
from typing import NamedTuple

from protego import Protego

from pagepith.core import limits
from pagepith.core.errors import InputError
from pagepith.core.phrase import Phrase
from pagepith.core.regex import regex
from pagepith.core.sources.entries import NotAPageError
from pagepith.core.sources.web.client import (
    AGENT,
    HostBusyError,
    HttpClient,
    PageSession,
    RedirectLimitError,
    StatusError,
)
from pagepith.core.urls import Origin, origin, resolve

PAUSE_SECONDS = 1.0
"""The pause between two pages of one host, unless its robots.txt asks for more."""
_LONGEST_PAUSE = 120
"""If a site asks for a pause of more than this many seconds, its pages fail with an error."""
_ROBOTS_BYTES = limits.MEGABYTE
"""The rest of a longer robots.txt is ignored. RFC 9309 asks that at least 500 KiB be read."""
ASK_AGAIN_SECONDS = 30.0
"""After this long, a robots.txt that could not be read is asked for again."""

_OUR_GROUP = regex(rf"^[ \t]*user[- ]?agent[ \t:]+{AGENT}(?![\w-]).*", re.IGNORECASE | re.MULTILINE)


class _Rules(NamedTuple):
    parsed: Protego
    agent: str
    """The name of the group that applies: ours, or `*`."""


@dataclass
class _Host:
    lock: threading.Lock = field(default_factory=threading.Lock)
    rules: _Rules | None = None
    failure: str = ""
    """Why the rules could not be read."""
    failed_at: float = float("-inf")
    last_visit: float = float("-inf")


class Robots:
    def __init__(self, client: HttpClient, pause: float | None = None) -> None:
        self._pause = PAUSE_SECONDS if pause is None else pause
        self._client = client
        self._hosts: dict[Origin | None, _Host] = {}

    def wait_turn(self, session: PageSession, url: str) -> None:
        """Return when the URL may be asked for, or raise InputError if it may not.

        The error is a HostBusyError if robots.txt cannot be read for now.
        """
        host = self._hosts.setdefault(origin(url), _Host())
        with host.lock:
            if host.rules is None and time.monotonic() >= host.failed_at + ASK_AGAIN_SECONDS:
                try:
                    host.rules = _parse(_robots_text(resolve(url, "/robots.txt"), session))
                except InputError as error:
                    host.failure, host.failed_at = error.args[0], time.monotonic()
            if host.rules is None:
                raise HostBusyError(
                    Phrase("The site's robots.txt cannot be read. {cause}", cause=host.failure)
                )
            rules, agent = host.rules
            if not rules.can_fetch(url, agent):
                raise NotAPageError(Phrase("The site's robots.txt does not allow fetching it."))
            pause = max(self._pause, rules.crawl_delay(agent) or 0)
            if pause > max(self._pause, _LONGEST_PAUSE):
                raise InputError(
                    Phrase("The site's robots.txt asks for {pause:,.0f} seconds between pages.", pause=pause)
                )
            self._client.pause(host.last_visit + pause - time.monotonic())
            host.last_visit = time.monotonic()


def _parse(text: str) -> _Rules:
    """Parse a robots.txt, and choose the group that applies.

    Protego would match `User-agent: page` to Pagepith, so it is given our name only if a group has that name.
    """
    text, our_groups = _OUR_GROUP.subn(f"User-agent: {AGENT}", "\n".join(text.splitlines()))
    return _Rules(Protego.parse(text), AGENT if our_groups else "*")


def _robots_text(url: str, page_session: PageSession) -> str:
    """Fetch a robots.txt. Return "" if it is missing or redirects too often.

    Raises InputError if the server fails.
    """
    try:
        with closing(page_session.with_new_deadline()) as session:
            reply = session.get(url, limits.RESOURCE_BYTES, cut=True)
    except RedirectLimitError:
        return ""
    except StatusError as error:
        if error.status < 500:
            return ""
        raise
    body = reply.body
    if reply.partial or len(body) > _ROBOTS_BYTES:
        # Half a rule would apply to more paths than the whole one.
        body = body[:_ROBOTS_BYTES].rpartition(b"\n")[0]
    return body.decode("utf-8-sig", "replace")
