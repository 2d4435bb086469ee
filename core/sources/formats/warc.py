"""WARC 1.0 and 1.1, and ARC.

A crawl stores a page before its stylesheets, so it is read twice: for the resources, then for the pages.
"""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, suppress
from dataclasses import replace
from typing import IO

from pagepith.core import limits
from pagepith.core.errors import InputError, LimitError
from pagepith.core.page.source import Source
from pagepith.core.phrase import Phrase
from pagepith.core.sources.captures import captured_page, error_page
from pagepith.core.sources.entries import Found, NotAPageError, Skipped, damaged, skipped
from pagepith.core.sources.formats.warc_records import Capture, MeteredStream, captures
from pagepith.core.sources.resources.loading import is_resource_type
from pagepith.core.sources.resources.resource_index import (
    CrawledPage,
    IndexWriter,
    ResourceIndex,
    page_name,
    scratch_errors,
)
from pagepith.core.sources.sniffing import PAGE_TYPES, may_be_page, starts_as_page
from pagepith.core.sources.streams import CutBodyError, decoded
from pagepith.core.sources.truncation import falls_short, is_part
from pagepith.core.urls import resolve, web_url

_LEDGER = """
CREATE TABLE revisits (original, position, url, may_be_page, PRIMARY KEY (original, position)) WITHOUT ROWID;
CREATE TABLE names (name PRIMARY KEY, captures) WITHOUT ROWID;
"""
# A capture of one of these types is reported if it gives no page. PDF is included so that the user is told.
_DOCUMENT_TYPES = (*PAGE_TYPES, "application/pdf")


def read_warc(stream: IO[bytes], packed: IO[bytes], name: str, encoding: str | None) -> Iterator[Found]:
    # A database with no name lives in a temporary file, so memory stays flat.
    with scratch_errors(), closing(sqlite3.connect("", check_same_thread=False)) as ledger:
        ledger.executescript(_LEDGER)
        crawl = _Crawl(name, encoding, ledger)
        # Damage is ignored here. The second pass reports it, after the pages that come before it.
        with crawl.index.filling() as writer, suppress(InputError):
            for position, capture in enumerate(captures(MeteredStream(stream, packed))):
                crawl.note(position, capture, writer)
        yield from crawl.pages(MeteredStream(stream, packed))


class _Crawl:
    def __init__(self, name: str, encoding: str | None, ledger: sqlite3.Connection) -> None:
        self.index = ResourceIndex()
        self._name = name
        self._encoding = encoding
        self._execute = ledger.execute
        self._empty = True

    def note(self, position: int, capture: Capture, writer: IndexWriter) -> None:
        url = capture.url
        kind = capture.media_type
        if capture.location:
            writer.refer(position, url, resolve(url, capture.location))
        elif capture.revisit and capture.status < 400:
            if kind not in PAGE_TYPES:
                writer.refer(position, url, capture.original)
            row = [capture.original, position, url, kind in (*PAGE_TYPES, "")]
            self._execute("INSERT INTO revisits VALUES (?, ?, ?, ?)", row)
        elif capture.status == 200 and is_resource_type(kind):
            body = None
            with suppress(LimitError):
                body = capture.body(limits.RESOURCE_BYTES)
            writer.put(position, capture.names, capture.content_type, body, capture.coding)

    def pages(self, meter: MeteredStream) -> Iterator[Found]:
        for position, capture in enumerate(captures(meter)):
            if capture.revisit:
                continue
            revisits = self._take_revisits(capture)
            try:
                page = self._page(capture, meter)
            except InputError as error:
                yield from (skipped(self._new_name(url), error) for url in (capture.url, *revisits))
                continue
            if page is None:
                continue
            self._empty = False
            yield self._crawled_page(page, capture.url, position)
            for url, revisit_position in revisits.items():
                meter.count(len(page.html))
                yield self._crawled_page(replace(page, url=web_url(url)), url, revisit_position)
        query = "SELECT url FROM revisits WHERE may_be_page GROUP BY url ORDER BY min(position)"
        for (url,) in self._execute(query):
            yield Skipped(
                page_name(self._name, url), Phrase("It revisits a page that is stored in another archive.")
            )
        if self._empty:
            raise NotAPageError(Phrase("The archive holds no web page."))

    def _page(self, capture: Capture, meter: MeteredStream) -> Source | None:
        """Return the page, or None if the capture is a redirect, or is a page by neither type nor content."""
        if 300 <= capture.status < 400:
            return None
        kind = capture.media_type
        if kind in _DOCUMENT_TYPES:
            return _read_page(capture, meter, self._encoding)
        if may_be_page(kind):
            # A capture with no media type that cannot be read may have been a page, so it is reported.
            with suppress(InputError if kind else NotAPageError):
                page = _read_page(capture, meter, self._encoding)
                return page if not kind or starts_as_page(page.html) else None
        return None

    def _take_revisits(self, capture: Capture) -> dict[str, int]:
        """The other URLs at which a capture was seen again, each with its first position."""
        rows: list[tuple[int, str]] = []
        for name in capture.names:
            query = "SELECT position, url FROM revisits WHERE original = ?"
            if revisits := self._execute(query, [name]).fetchall():
                rows += revisits
                self._execute("DELETE FROM revisits WHERE original = ?", [name])
        first: dict[str, int] = {}
        for position, url in sorted(rows):
            # A revisit at the same URL would only duplicate the page.
            if url != capture.url:
                first.setdefault(url, position)
        return first

    def _crawled_page(self, page: Source, url: str, position: int) -> CrawledPage:
        name = self._new_name(url)
        return CrawledPage(name, replace(page, name=name), url, self.index, position)

    def _new_name(self, url: str) -> str:
        first = page_name(self._name, url)
        row = self._execute("SELECT captures FROM names WHERE name = ?", [first]).fetchone()
        earlier = row[0] if row else 0
        self._execute("REPLACE INTO names VALUES (?, ?)", [first, earlier + 1])
        return page_name(self._name, url, earlier + 1)


def _read_page(capture: Capture, meter: MeteredStream, encoding: str | None) -> Source:
    if capture.status >= 400:
        raise error_page(capture.status)
    if capture.segmented:
        raise InputError(Phrase("The page is split over several records, which are not joined."))
    body = capture.body(limits.PAGE_BYTES)
    cut = capture.truncated or is_part(capture.status, capture.http("Content-Range"), len(body))
    # A body that fails to decompress counts as the largest size allowed. Many oversized bodies then reach the
    # archive's expansion limit, and reading stops early.
    size = limits.PAGE_BYTES
    try:
        html = decoded(body, capture.coding, limits.PAGE_BYTES)
        size = len(html) - len(body)
    except CutBodyError as error:
        html = error.start
        size = len(html)
        cut = True
    finally:
        meter.count(size)
    if cut and not html:
        raise damaged(Phrase("the page is missing"))
    # A body that was decompressed to its end is whole, whatever its stated length.
    cut = cut or (html is body and falls_short(html, capture.stated_length))
    return captured_page(html, capture.content_type, capture.url, "", cut, encoding)
