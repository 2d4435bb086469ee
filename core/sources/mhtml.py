"""MHTML (RFC 2557), as Chrome, Edge, Internet Explorer and Word save it."""

import email
import re
from collections.abc import Iterator
from email.errors import CloseBoundaryNotFoundDefect, MessageError
from email.header import decode_header, make_header
from email.message import Message

from pagepith.core.errors import InputError
from pagepith.core.page.encoding import decode
from pagepith.core.page.page import join
from pagepith.core.page.source import Resource, Source
from pagepith.core.phrase import Phrase
from pagepith.core.sources.captures import bundle, captured_page
from pagepith.core.sources.entries import damaged
from pagepith.core.sources.kinds import PAGE_TYPES


def read_mhtml(data: bytes, name: str) -> Source:
    if b"\0" in data[:8]:
        data = decode(data).encode()
    try:
        message = email.message_from_bytes(data.removeprefix(b"\xef\xbb\xbf").lstrip())
        parts = [part for part in message.walk() if not part.is_multipart()]
        main = _main_part(message, parts)
        if main is parts[-1] and any(
            isinstance(fault, CloseBoundaryNotFoundDefect) for fault in message.defects
        ):
            raise damaged(Phrase("it ends inside the page"))
        # The outermost heading gives the base of the addresses inside, the page's own among them.
        outer = _header(message, "Content-Location") or _header(message, "Snapshot-Content-Location")
        location = join(outer, _header(main, "Content-Location"))
        resources = [
            (address, Resource(_body(part), part.get_content_type()))
            for part in parts
            if part is not main
            for address in _addresses(part)
        ]
    except (MessageError, LookupError, UnicodeError, RecursionError) as error:
        raise damaged(error) from None
    return bundle(captured_page(_body(main), main.get_content_type(), location, name), location, resources)


def _main_part(message: Message, parts: list[Message]) -> Message:
    """The part that `start` names, or else the first page."""
    pages = [part for part in parts if part.get_content_type() in PAGE_TYPES]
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
    """A long address is folded over lines, and one that is not ASCII is encoded or left as raw bytes."""
    words = decode_header(part.get(name, ""))
    text = str(
        make_header([(word, "utf-8" if coding == "unknown-8bit" else coding) for word, coding in words])
    )
    return re.sub(r"\s*[\r\n]\s*", "", text).strip()


def _body(part: Message) -> bytes:
    body = part.get_payload(decode=True)
    return body if isinstance(body, bytes) else b""
