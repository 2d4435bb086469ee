"""The captures in a WARC or ARC file, one at a time and within the limits."""

import re
from collections.abc import Iterator
from typing import IO, Any

from warcio.archiveiterator import ArchiveIterator
from warcio.exceptions import ArchiveLoadFailed
from warcio.statusandheaders import StatusAndHeadersParser, StatusAndHeadersParserException

from pagepith.core import limits
from pagepith.core.errors import InputError
from pagepith.core.phrase import Phrase
from pagepith.core.regex import regex
from pagepith.core.sources.content_types import media_type
from pagepith.core.sources.entries import damaged
from pagepith.core.sources.streams import BLOCK_BYTES, GZIP_ERRORS, check_expansion, read_all, too_large
from pagepith.core.text import one_line

# Headers need a limit, because warcio reads a header line of any length, in quadratic time.
_HEADER_BYTES = limits.MEGABYTE
_HTTP = b"HTTP/"
_HTTP_PARSER = StatusAndHeadersParser([], verify=False)
_CHUNK_SIZE = regex(rb"(?:\r?\n)?([0-9a-fA-F]{1,16})[ \t]*+(?:;[^\r\n]*+)?(?:\r?\n|\r?\Z)")


class MeteredStream:
    """The unpacked archive as a stream for warcio, with limits on header size and expansion.

    Python's gzip does the unpacking, because it notices damage and warcio's does not.
    """

    def __init__(self, stream: IO[bytes], packed: IO[bytes]) -> None:
        stream.seek(0)
        self._stream = stream
        self._packed = packed
        self._unpacked = 0
        self.in_headers = False
        self.header_bytes = 0

    def read(self, size: int) -> bytes:
        try:
            # `read` would lose the intact records that share a block with a damaged one, so `read1` is used.
            block: bytes = getattr(self._stream, "read1", self._stream.read)(size)
        except GZIP_ERRORS as error:
            raise damaged(error) from None
        self.header_bytes = self.header_bytes + len(block) if self.in_headers else 0
        if self.header_bytes > _HEADER_BYTES:
            raise damaged(Phrase("a record's headers do not end"))
        self.count(len(block))
        return block

    def count(self, unpacked: int) -> None:
        self._unpacked += unpacked
        check_expansion(self._unpacked, self._packed.tell())


class Capture:
    """A record that may hold a page. Its body can be read until the next capture is asked for."""

    def __init__(self, record: Any) -> None:
        self._record = record
        header = record.rec_headers.get_header
        self.url: str = header("WARC-Target-URI", "")
        self.revisit: bool = record.rec_type == "revisit"
        self.segmented = header("WARC-Segment-Number") is not None
        self.truncated = header("WARC-Truncated") is not None
        """Whether the crawler marked it as truncated, or `body` found that its last chunk is missing."""
        self.status = 200
        self._headers: list[tuple[str, str]] = []
        self._start = b""
        self._read_http_headers()
        self.content_type = self.http("Content-Type")
        if not self._headers and media_type(record.content_type) != "application/http":
            self.content_type = record.content_type or ""
        self.media_type = media_type(self.content_type)
        self.coding = self.http("Content-Encoding")
        self.location = self.http("Location") if 300 <= self.status < 400 else ""
        digest = header("WARC-Payload-Digest")
        self.names: list[str] = [name for name in (self.url, header("WARC-Record-ID"), digest) if name]
        """The names by which a revisit record may refer to this capture."""
        self.original: str = (
            header("WARC-Refers-To") or digest or header("WARC-Refers-To-Target-URI") or self.url
        )
        """For a revisit, a name of the capture that holds its body."""

    def _read_http_headers(self) -> None:
        """Read the status and headers of the final HTTP response.

        warcio's own reader stops at an interim (1xx) response, and depends on how the URL is spelled.
        """
        stream = self._record.raw_stream
        while (start := stream.read(len(_HTTP))).upper() == _HTTP:
            response = _HTTP_PARSER.parse(stream, start + stream.readline())
            status, self._headers = response.get_statuscode(), response.headers
            self.status = int(status) if status.isdecimal() and len(status) == 3 else 200
            if self.status >= 200:
                return
        self._start = start

    def http(self, name: str) -> str:
        """An HTTP header. The values of one that is repeated are joined by commas."""
        values = (value for key, value in self._headers if key.lower() == name.lower())
        return ", ".join(dict.fromkeys(values))

    @property
    def stated_length(self) -> int:
        length = self.http("Content-Length")
        return int(length) if re.fullmatch("[0-9]{1,18}", length) else 0

    def body(self, limit: int) -> bytes:
        """Return the body with its chunks joined, but still in its Content-Encoding."""
        if len(self._start) + self._record.raw_stream.limit > limit:
            raise too_large(limit)
        body = self._start + read_all(self._record.raw_stream, limit)
        _check_complete(self._record)
        if "chunked" in self.http("Transfer-Encoding").lower():
            body, whole = _joined_chunks(body)
            self.truncated |= not whole
        return body


def _joined_chunks(body: bytes) -> tuple[bytes, bool]:
    """Return the joined data, and whether the last chunk is present. warcio does not report that."""
    chunks: list[bytes] = []
    at = 0
    while line := _CHUNK_SIZE.match(body, at):
        if not (size := int(line[1], 16)):
            return b"".join(chunks), True
        at = line.end() + size
        chunks.append(body[line.end() : at])
    rest = body[at:].strip()
    # Crawlers often join the chunks before they store a body, but keep the Transfer-Encoding header.
    if not chunks or (len(chunks) == 1 and rest):
        return body, True
    return b"".join([*chunks, rest]), False


def captures(meter: MeteredStream) -> Iterator[Capture]:
    """Raises InputError where the archive is damaged."""
    records = ArchiveIterator(meter, arc2warc=True, no_record_parse=True)
    # warcio would print this warning to standard error. Its error count is checked at the end instead.
    records.INC_RECORD = ""
    while True:
        meter.in_headers = True
        meter.header_bytes = 0
        try:
            record = next(records, None)
        except InputError:
            raise
        # warcio raises built-in errors for a malformed ARC date.
        except (ArchiveLoadFailed, StatusAndHeadersParserException, AttributeError, ValueError) as error:
            raise damaged(one_line(str(error))) from None
        if record is None and not records.err_count:
            return
        if record is None or record.length is None:
            raise damaged(Phrase("a record's length is wrong"))
        capture = (
            Capture(record) if record.rec_type in ("response", "resource", "revisit", "conversion") else None
        )
        meter.in_headers = False
        if capture:
            yield capture
        while record.raw_stream.read(BLOCK_BYTES):
            pass
        _check_complete(record)


def _check_complete(record: Any) -> None:
    if record.raw_stream.limit:
        raise damaged(Phrase("it ends inside a record"))
