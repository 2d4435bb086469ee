"""Reading bytes within the stated limits."""

import gzip
import sys
import zlib
from collections.abc import Callable
from functools import partial
from importlib import import_module
from typing import Any, Protocol

from pagepith.core import limits
from pagepith.core.errors import InputError, LimitError
from pagepith.core.phrase import Phrase
from pagepith.core.regex import regex
from pagepith.core.sources.entries import damaged

GZIP_MAGIC = b"\x1f\x8b"
GZIP_ERRORS = (EOFError, zlib.error, gzip.BadGzipFile)

BLOCK_BYTES = limits.MEGABYTE

# An archive may always unpack to this size, however well it is compressed. That is harmless, and one
# oversized page then does not make the whole archive fail.
_EXPANSION_FLOOR = 4 * limits.PAGE_BYTES
# A decompressor copies what is left of its input after each member, so it is given little at a time.
_FEED_BYTES = 16384
# The most content codings that are undone. Each may cost as much work as a page, and no server uses more.
_MOST_CODINGS = 5
_ZSTD_MAGIC = b"\x28\xb5\x2f\xfd"
_MARKUP_OR_CSS = regex(rb"(?:\xef\xbb\xbf)?\s*<|(?=[^<{]*+[<{])[^\0-\x08\x0e-\x1f]*+\Z")


class CutBodyError(InputError):
    """A compressed body stops before its end."""

    def __init__(self, start: bytes) -> None:
        super().__init__(Phrase("Its compressed data is cut short."))
        self.start = start
        """The start of the body, as far as it could be decoded."""


class Readable(Protocol):
    def read(self, size: int, /) -> bytes: ...


def too_large(limit: int) -> LimitError:
    return LimitError(Phrase("It is larger than {limit} MB.", limit=limit // limits.MEGABYTE))


def read_all(stream: Readable, limit: int) -> bytes:
    """Read a whole stream. Raises LimitError as soon as more than `limit` bytes have been read."""
    blocks = []
    size = 0
    while size <= limit and (block := stream.read(BLOCK_BYTES)):
        blocks.append(block)
        size += len(block)
    if size > limit:
        raise too_large(limit)
    return b"".join(blocks)


def check_expansion(unpacked: int, packed: int) -> None:
    if unpacked > max(_EXPANSION_FLOOR, packed * limits.ARCHIVE_EXPANSION):
        raise LimitError(
            Phrase(
                "The archive unpacks to more than {limit:,} times its size.", limit=limits.ARCHIVE_EXPANSION
            )
        )


def decoded(body: bytes, coding: str, limit: int) -> bytes:
    """Undo the Content-Encoding of an HTTP body. Raises CutBodyError if the compressed data is cut short.

    httpx, urllib3 and warcio all treat such a body as complete.
    """
    whole = True
    for name in reversed(coding.lower().split(",")[:_MOST_CODINGS]):
        try:
            data, ended = _decompressed(body, name.strip(), limit)
        except LimitError:
            raise
        except InputError:
            # Archives often store a body decoded, but keep its Content-Encoding header.
            if not _MARKUP_OR_CSS.match(body):
                raise
        else:
            if ended or not _MARKUP_OR_CSS.match(body):
                body = data
                whole = whole and ended
    if not whole:
        raise CutBodyError(body)
    return body


def _decompressed(body: bytes, coding: str, limit: int) -> tuple[bytes, bool]:
    """Return the decompressed data, and whether the compressed stream was complete."""
    if coding in ("gzip", "x-gzip") and body and GZIP_MAGIC.startswith(body[:2]):
        return _members(body, partial(zlib.decompressobj, 16 + zlib.MAX_WBITS), zlib.error, limit)
    if coding == "deflate" and body:
        # Servers send it with and without zlib's header, which is a multiple of 31.
        wrapped = body[0] & 0xF == zlib.DEFLATED and int.from_bytes(body[:2]) % 31 == 0
        bits = zlib.MAX_WBITS if wrapped else -zlib.MAX_WBITS
        return _members(body, partial(zlib.decompressobj, bits), zlib.error, limit)
    if coding == "zstd" and body.startswith(_ZSTD_MAGIC):
        try:
            zstd = import_module("compression.zstd" if sys.version_info >= (3, 14) else "backports.zstd")
        except ImportError:
            raise InputError(
                Phrase("It is compressed with zstd. Install the backports.zstd package to read it.")
            ) from None
        return _members(body, zstd.ZstdDecompressor, zstd.ZstdError, limit)
    if coding == "br" and body:
        return _brotli(body, limit)
    return body, True


def _members(body: bytes, new: Callable[[], Any], fault: type[Exception], limit: int) -> tuple[bytes, bool]:
    """Decompress one member after another. Return the data, and whether the last member was complete.

    Each member must start with the same two bytes as the first. Anything else after a member is ignored.
    """
    data = bytearray()
    decompressor = new()
    at = 0
    while at < len(body) and (not decompressor.eof or body.startswith(body[:2], at)):
        if decompressor.eof:
            decompressor = new()
        block = body[at : at + _FEED_BYTES]
        try:
            data += decompressor.decompress(block, limit + 1 - len(data))
        except fault as error:
            raise damaged(error) from None
        if len(data) > limit:
            raise too_large(limit)
        at += len(block) - len(decompressor.unused_data)
    return bytes(data), decompressor.eof


def _brotli(body: bytes, limit: int) -> tuple[bytes, bool]:
    brotli = import_module("brotli")
    data = bytearray()
    decompressor = brotli.Decompressor()
    try:
        while block := decompressor.process(body, output_buffer_limit=BLOCK_BYTES):
            data += block
            body = b""
            if len(data) > limit:
                raise too_large(limit)
    except brotli.error as error:
        raise damaged(error) from None
    return bytes(data), decompressor.is_finished()
