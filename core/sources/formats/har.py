"""HAR 1.2, the network log of a browser's developer tools."""

import base64
import json
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress

from pagepith.core import limits
from pagepith.core.errors import InputError
from pagepith.core.page.encoding import decode
from pagepith.core.page.source import DECODED, Source
from pagepith.core.phrase import Phrase
from pagepith.core.sources.captures import captured_page, error_page
from pagepith.core.sources.content_types import is_wide, media_type
from pagepith.core.sources.entries import Found, NotAPageError, Skipped, damaged, skipped
from pagepith.core.sources.formats.loose_data import value_at
from pagepith.core.sources.resources.loading import is_resource_type
from pagepith.core.sources.resources.resource_index import CrawledPage, ResourceIndex, page_name
from pagepith.core.sources.sniffing import PAGE_TYPES, may_be_page, starts_as_page
from pagepith.core.sources.truncation import falls_short, is_part
from pagepith.core.urls import resolve

# Chrome notes why each request was made. Other browsers do not.
_PAGE_PURPOSES = ("", "document", "other")


class _Exchange:
    """An entry of the log."""

    def __init__(self, entry: object) -> None:
        response = value_at(entry, dict, "response")
        content = value_at(response, dict, "content")
        self.url = value_at(entry, str, "request", "url")
        self.purpose = value_at(entry, str, "_resourceType")
        self.status = value_at(response, int, "status")
        self.redirect = value_at(response, str, "redirectURL") if self.status // 100 != 2 else ""
        self.text = value_at(content, str, "text")
        self.size = value_at(content, int, "size")
        self.is_raw = value_at(content, str, "encoding").lower() == "base64"
        """Whether `text` is Base64 of the bytes as served. Otherwise the browser has decoded the text."""
        self._headers = value_at(response, list, "headers")
        # Chrome leaves the charset out of `mimeType`, so the header is used too.
        self.content_type = f"{self.header('content-type')}, {value_at(content, str, 'mimeType')}"
        self.media_type = media_type(self.content_type)

    def header(self, name: str) -> str:
        named = (header for header in self._headers if value_at(header, str, "name").lower() == name)
        return ", ".join(value_at(header, str, "value") for header in named)

    def body(self) -> bytes:
        try:
            return base64.b64decode(self.text) if self.is_raw else self.text.encode()
        except ValueError as error:
            raise damaged(error) from None

    def is_document(self) -> bool:
        """Whether this entry must either be read as a page or be reported as skipped."""
        if self.redirect:
            return False
        if self.media_type in PAGE_TYPES:
            return self.purpose in _PAGE_PURPOSES or (bool(self.text) and self.status < 400)
        if self.purpose == "document" or self.media_type == "application/pdf":
            return True
        with suppress(InputError):
            return may_be_page(self.media_type) and starts_as_page(self.body())
        return False


def read_har(data: bytes, name: str, encoding: str | None) -> Iterator[Found]:
    try:
        log = json.loads(decode(data, None if is_wide(data) else "utf-8"), strict=False)
    except (ValueError, RecursionError) as error:
        raise damaged(error) from None
    exchanges = [_Exchange(entry) for entry in value_at(log, list, "log", "entries")]
    index = _index_resources(exchanges)
    captures: Counter[str] = Counter()
    for position, exchange in enumerate(exchanges):
        if exchange.is_document():
            first_name = page_name(name, exchange.url)
            captures[first_name] += 1
            unique_name = page_name(name, exchange.url, captures[first_name])
            try:
                page = _page(exchange, unique_name, encoding)
                yield CrawledPage(unique_name, page, exchange.url, index, position)
            except InputError as error:
                yield skipped(unique_name, error)
        elif not exchange.url:
            reason = Phrase("Entry {number} of the log is damaged.", number=position + 1)
            yield Skipped(name, reason, failed=True)
    if not captures:
        raise NotAPageError(Phrase("The archive holds no web page."))


def _index_resources(exchanges: list[_Exchange]) -> ResourceIndex:
    index = ResourceIndex()
    with index.filling() as writer:
        for position, exchange in enumerate(exchanges):
            url = exchange.url
            if exchange.redirect:
                writer.refer(position, url, resolve(url, exchange.redirect))
            elif exchange.status < 400 and exchange.text and is_resource_type(exchange.media_type):
                content_type = exchange.content_type + ("" if exchange.is_raw else "; charset=utf-8")
                # A resource that is damaged counts as missing.
                with suppress(InputError):
                    body = exchange.body()
                    writer.put(
                        position, [url], content_type, body if len(body) <= limits.RESOURCE_BYTES else None
                    )
    return index


def _page(exchange: _Exchange, name: str, encoding: str | None) -> Source:
    if exchange.status >= 400:
        raise error_page(exchange.status)
    if exchange.purpose not in _PAGE_PURPOSES:
        raise NotAPageError(Phrase("It was loaded into another page, not opened as one."))
    if not exchange.text:
        raise NotAPageError(Phrase("The log does not hold this page's content. Save the HAR with content."))
    body = exchange.body()
    is_range = is_part(exchange.status, exchange.header("content-range"), len(body))
    cut = is_range or falls_short(body, exchange.size)
    encoding = encoding if exchange.is_raw else DECODED
    return captured_page(body, exchange.content_type, exchange.url, name, cut, encoding)
