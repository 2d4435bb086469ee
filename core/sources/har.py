"""HAR 1.2, the network log of a browser's developer tools."""

import base64
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace

import msgspec

from pagepith.core import limits
from pagepith.core.errors import InputError
from pagepith.core.page.encoding import decode
from pagepith.core.page.page import join
from pagepith.core.page.source import Resource
from pagepith.core.phrase import Phrase
from pagepith.core.sources.captures import captured_page, error_page
from pagepith.core.sources.entries import Found, NotAPageError, damaged, skipped
from pagepith.core.sources.kinds import PAGE_TYPES
from pagepith.core.sources.resources import is_resource_type, media_type
from pagepith.core.sources.shelf import Shelf, ShelvedPage, page_name


class _Content(msgspec.Struct, rename="camel"):
    mime_type: str | None = None
    text: str | None = None
    encoding: str | None = None

    def body(self) -> bytes:
        """Text has been decoded by the browser; base64 holds the bytes as they were served."""
        if self.encoding != "base64":
            return (self.text or "").encode()
        try:
            return base64.b64decode(self.text or "")
        except ValueError as error:
            raise damaged(error) from None


class _Response(msgspec.Struct):
    status: int = 200
    content: _Content = msgspec.field(default_factory=_Content)
    redirect: str | None = msgspec.field(name="redirectURL", default=None)


class _Request(msgspec.Struct):
    url: str


class _Exchange(msgspec.Struct):
    request: _Request
    response: _Response = msgspec.field(default_factory=_Response)
    purpose: str | None = msgspec.field(name="_resourceType", default=None)
    """Chrome's note of why the request was made."""


class _Log(msgspec.Struct):
    entries: list[_Exchange]


class _Har(msgspec.Struct):
    log: _Log


def read_har(data: bytes, name: str) -> Iterator[Found]:
    try:
        text = decode(data, None if b"\0" in data[:8] else "utf-8-sig")
        exchanges = msgspec.json.decode(text, type=_Har).log.entries
    except (msgspec.MsgspecError, RecursionError) as error:
        raise damaged(error) from None
    shelf = _shelve(exchanges)
    captures: Counter[str] = Counter()
    for position, exchange in enumerate(exchanges):
        url, response = exchange.request.url, exchange.response
        kind = media_type(response.content.mime_type)
        if kind in PAGE_TYPES and exchange.purpose in (None, "document", "other") and not response.redirect:
            captures[url] += 1
            yield _page(exchange, page_name(name, url, captures[url]), shelf, position)
    if not captures:
        raise NotAPageError(Phrase("The archive holds no web page."))


def _shelve(exchanges: list[_Exchange]) -> Shelf:
    shelf = Shelf()
    with shelf.filling() as filler:
        for position, exchange in enumerate(exchanges):
            url, response = exchange.request.url, exchange.response
            kind = media_type(response.content.mime_type)
            if response.redirect:
                filler.refer(position, url, join(url, response.redirect))
            elif response.status < 400 and response.content.text and is_resource_type(kind):
                with suppress(InputError):
                    if len(body := response.content.body()) <= limits.RESOURCE_BYTES:
                        filler.put(position, [url], Resource(body, kind))
    return shelf


def _page(exchange: _Exchange, name: str, shelf: Shelf, position: int) -> Found:
    content = exchange.response.content
    try:
        if exchange.response.status >= 400:
            raise error_page(exchange.response.status)
        if content.text is None:
            raise NotAPageError(
                Phrase("The log does not hold this page's content. Save the HAR with content.")
            )
        page = captured_page(content.body(), media_type(content.mime_type), exchange.request.url, name)
    except InputError as error:
        return skipped(name, error)
    return ShelvedPage(
        name, page if content.encoding == "base64" else replace(page, encoding="utf-8-sig"), shelf, position
    )
