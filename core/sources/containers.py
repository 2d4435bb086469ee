"""Passes a file to the reader for its format. The readers are imported on first use."""

import gzip
import shutil
import tempfile
from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack
from typing import IO, cast

from pagepith.core import limits
from pagepith.core.page.source import Source
from pagepith.core.phrase import Phrase
from pagepith.core.sources.entries import Found, NotAPageError, damaged
from pagepith.core.sources.formats.xhtml import as_html
from pagepith.core.sources.sniffing import HEAD_BYTES, FileKind, kind_of, suffix_of
from pagepith.core.sources.streams import GZIP_ERRORS, GZIP_MAGIC, read_all

_WARC_MAGIC = b"WARC/1"


class FileLocation:
    """Where a file was found. This decides how a page, plain text or a ZIP in that file is handled."""

    source_name: str
    """The name that its pages get. It starts at the user's input and includes no folder above that."""
    encoding: str | None = None
    """The encoding that the user gave for its pages."""
    named = False
    """Whether the user named this file directly, and not a folder or archive that contains it."""

    @property
    def suffix(self) -> str:
        return suffix_of(self.source_name)

    def page(self, html: bytes) -> Source:
        raise NotImplementedError

    def text(self, read: Callable[[], bytes]) -> Iterable[Found]:
        raise NotAPageError(Phrase("It is plain text, not a web page."))

    def zip(self, stream: IO[bytes]) -> Iterable[Found]:
        raise NotAPageError(Phrase("It is a ZIP inside another archive. Unpack the outer one first."))


def contents(packed: IO[bytes], place: FileLocation) -> Iterator[Found]:
    """Yield the contents of a file, which may be gzipped."""
    with ExitStack() as stack:
        if not packed.seekable():
            spool = stack.enter_context(tempfile.SpooledTemporaryFile(limits.PAGE_BYTES))
            shutil.copyfileobj(packed, spool)
            packed = spool
            packed.seek(0)
        gzipped = packed.read(len(GZIP_MAGIC)) == GZIP_MAGIC
        packed.seek(0)
        stream = packed
        if gzipped:
            stream = cast(IO[bytes], stack.enter_context(gzip.GzipFile(fileobj=packed, mode="rb")))
        try:
            kind = kind_of(_head(stream), place.suffix, place.named)
            if kind == "zip" and gzipped:
                yield from FileLocation.zip(place, stream)
            elif kind == "warc":
                from pagepith.core.sources.formats.warc import read_warc

                yield from read_warc(stream, packed, place.source_name, place.encoding)
            elif kind == "zip":
                yield from place.zip(stream)
            else:
                yield from _read_in_memory(kind, lambda limit: read_all(stream, limit), place)
        except GZIP_ERRORS as error:
            raise damaged(error) from None


def _head(stream: IO[bytes]) -> bytes:
    try:
        head = stream.read(HEAD_BYTES)
    except GZIP_ERRORS:
        # The first records of a damaged crawl may be intact. The WARC reader will report the damage later.
        stream.seek(0)
        if (head := stream.read(len(_WARC_MAGIC))) != _WARC_MAGIC:
            raise
    stream.seek(0)
    return head


def _read_in_memory(kind: FileKind, read: Callable[[int], bytes], place: FileLocation) -> Iterable[Found]:
    if kind == "mhtml":
        from pagepith.core.sources.formats.mhtml import read_mhtml

        return [read_mhtml(read(limits.CONTAINER_BYTES), place.source_name, place.encoding)]
    if kind == "webarchive":
        from pagepith.core.sources.formats.webarchive import read_webarchive

        return [read_webarchive(read(limits.CONTAINER_BYTES), place.source_name, place.encoding)]
    if kind == "har":
        from pagepith.core.sources.formats.har import read_har

        return read_har(read(limits.CONTAINER_BYTES), place.source_name, place.encoding)
    if kind == "text":
        return place.text(lambda: read(limits.PAGE_BYTES))
    html = read(limits.PAGE_BYTES)
    return [place.page(as_html(html, place.encoding) if kind == "xhtml" else html)]
