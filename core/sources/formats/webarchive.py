"""Safari's web archive: a property list of the page and its resources."""

import plistlib
from collections.abc import Iterator
from xml.parsers.expat import ExpatError

from pagepith.core.page.source import Source
from pagepith.core.phrase import Phrase
from pagepith.core.sources.captures import bundle, captured_page
from pagepith.core.sources.entries import damaged
from pagepith.core.sources.formats.loose_data import value_at


def read_webarchive(data: bytes, name: str, encoding: str | None) -> Source:
    try:
        # plistlib refuses an XML property list that declares entities.
        archive = plistlib.loads(data)
    # Its reader of XML lets the errors of a malformed list through as they arise.
    except (
        ValueError,
        LookupError,
        AttributeError,
        TypeError,
        ExpatError,
        RecursionError,
        MemoryError,
    ) as error:
        raise damaged(error) from None
    url, content_type, body = _part(value_at(archive, dict, "WebMainResource"))
    if not body:
        raise damaged(Phrase("the page is missing"))
    page = captured_page(body, content_type, url, name, encoding=encoding)
    return bundle(page, url, _parts(archive))


def _parts(archive: object) -> Iterator[tuple[str, str, bytes]]:
    """The resources of a page and of its frames, each of which is an archive again."""
    waiting, seen = [archive], set()
    while waiting:
        # In a binary property list, an archive can hold itself.
        if id(each := waiting.pop()) not in seen:
            seen.add(id(each))
            frames = value_at(each, list, "WebSubframeArchives")
            yield from map(_part, value_at(each, list, "WebSubresources"))
            yield from (_part(value_at(frame, dict, "WebMainResource")) for frame in frames)
            waiting += frames


def _part(item: object) -> tuple[str, str, bytes]:
    """The address, Content-Type and body."""
    url, kind, charset = (
        value_at(item, str, f"WebResource{key}") for key in ("URL", "MIMEType", "TextEncodingName")
    )
    return url, f"{kind}; charset={charset}", value_at(item, bytes, "WebResourceData")
