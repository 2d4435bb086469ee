"""MHTML (RFC 2557), as Chrome, Edge, Internet Explorer and Word save it."""

import codecs
import email
import re
from collections.abc import Iterator
from email.errors import CloseBoundaryNotFoundDefect, HeaderParseError, MessageError
from email.header import decode_header
from email.message import Message

from pagepith.core.errors import InputError
from pagepith.core.page.encoding import decode, encoding_named
from pagepith.core.page.source import Source
from pagepith.core.phrase import Phrase
from pagepith.core.sources.captures import bundle, captured_page
from pagepith.core.sources.content_types import is_wide, media_type
from pagepith.core.sources.entries import damaged
from pagepith.core.sources.sniffing import PAGE_TYPES
from pagepith.core.urls import resolve

_TRANSFER = "Content-Transfer-Encoding"


def read_mhtml(data: bytes, name: str, encoding: str | None) -> Source:
    if wide := is_wide(data):
        data = decode(data).encode()
    try:
        message = email.message_from_bytes(data.removeprefix(codecs.BOM_UTF8).lstrip())
        parts = [part for part in message.walk() if not part.is_multipart()]
        main = _main_part(message, parts)
        cut = any(isinstance(fault, CloseBoundaryNotFoundDefect) for fault in message.defects)
        if cut and main is parts[-1]:
            raise damaged(Phrase("it ends inside the page"))
        # The outermost header gives the base for all addresses inside, including the page's own.
        outer = _header(message, "Content-Location") or _header(message, "Snapshot-Content-Location")
        location = resolve(outer, _header(main, "Content-Location"))
        resources = []
        for part in parts:
            if part is main:
                continue
            for address in _addresses(part):
                resources.append((address, _header(part, "Content-Type"), _body(part, wide)))
    except (MessageError, LookupError, UnicodeError, RecursionError) as error:
        raise damaged(error) from None
    page = captured_page(_body(main, wide), _header(main, "Content-Type"), location, name, cut, encoding)
    return bundle(page, location, resources)


def _main_part(message: Message, parts: list[Message]) -> Message:
    """The part that `start` names, or else the first page."""
    pages = [part for part in parts if media_type(_header(part, "Content-Type")) in PAGE_TYPES]
    if not pages:
        raise InputError(Phrase("The archive holds no web page."))
    start = str(message.get_param("start", "")).strip("<>")
    return next((part for part in pages if start and _content_id(part) == start), pages[0])


def _addresses(part: Message) -> Iterator[str]:
    if location := _header(part, "Content-Location"):
        yield location
    if content_id := _content_id(part):
        yield f"cid:{content_id}"


def _content_id(part: Message) -> str:
    return _header(part, "Content-ID").strip("<>")


def _header(part: Message, name: str) -> str:
    """Return a header's value, unfolded and decoded.

    A long address is folded over several lines. One that is not ASCII is encoded or left as raw bytes.
    """
    value = part.get(name, "")
    try:
        words = decode_header(value)
    except HeaderParseError:
        words = [(value, None)]
    text = "".join(
        word if isinstance(word, str) else decode(word, encoding_named(label) or "utf-8")
        for word, label in words
    )
    return re.sub(r"\s*[\r\n]\s*", "", text).strip()


def _body(part: Message, transcoded: bool) -> bytes:
    """Return a part's decoded body.

    If the whole file was `transcoded` to UTF-8, its plain text parts are no longer in their stated charset,
    so they get a byte order mark.
    """
    transfer = _header(part, _TRANSFER).lower()
    # `email` does not decode the body if this header ends in a space, so the header is rewritten.
    del part[_TRANSFER]
    part[_TRANSFER] = transfer
    body = part.get_payload(decode=True)
    if not isinstance(body, bytes):
        return b""
    if (
        transcoded
        and transfer not in ("base64", "quoted-printable")
        and part.get_content_maintype() == "text"
    ):
        return codecs.BOM_UTF8 + body
    return body
