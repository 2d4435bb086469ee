"""What Pagepith and its browser process say to each other, in lines of JSON.

The process reads a `Setup`, then any number of `Request`s, and answers each with an `Answer`.
"""

import json
from typing import Literal, TypeVar

from msgspec import Struct, convert, to_builtins

from pagepith.core.sources.web.cookies import Cookie

T = TypeVar("T")
Status = Literal["done", "not-loaded", "refused", "closed"]

PROCESS = "pagepith.gui.browser.capture"
"""The module to run. It is named and not imported, so that only that process loads Qt."""

FLAGS = "QTWEBENGINE_CHROMIUM_FLAGS"
OFFLINE = '--host-resolver-rules="MAP * ~NOTFOUND"'
"""Leaves Chromium unable to reach any host, even by the connections that go around an interceptor."""


class Setup(Struct):
    url: str
    """The address that the cookies are for. It may hold a password."""
    named: str
    """The only private address that the browser may reach."""
    cookies: list[Cookie]
    visible: bool


class Captions(Struct, frozen=True):
    """The translated texts that a visible browser shows."""

    hint: str = ""
    verb: str = ""
    back: str = ""


class Request(Struct):
    action: Literal["open", "click", "scroll"]
    url: str = ""
    control: tuple[str, str, int] | None = None
    """What to click: its tag, its text without white space, and how many such elements come before it."""
    target: str = ""
    """The file to save the page to, with its resources. With none, the answer has the page's markup."""
    captions: Captions = Captions()


class Answer(Struct):
    status: Status
    cookies: list[Cookie] = []
    url: str = ""
    html: str = ""


def as_line(message: Struct) -> bytes:
    # msgspec's own JSON refuses the lone surrogates that a cookie or a page may hold.
    return json.dumps(to_builtins(message)).encode() + b"\n"


def from_line(line: bytes | str, kind: type[T]) -> T:
    return convert(json.loads(line), kind)
