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
    # plistlib's XML reader raises many kinds of error for a malformed list.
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
    """Yield the resources of a page and of its frames. Each frame is a nested archive."""
    waiting = [archive]
    seen = set()
    while waiting:
        current = waiting.pop()
        # In a binary property list, an archive can hold itself.
        if id(current) in seen:
            continue
        seen.add(id(current))
        frames = value_at(current, list, "WebSubframeArchives")
        yield from map(_part, value_at(current, list, "WebSubresources"))
        yield from (_part(value_at(frame, dict, "WebMainResource")) for frame in frames)
        waiting += frames


def _part(item: object) -> tuple[str, str, bytes]:
    """Return a resource's address, Content-Type and body."""
    url, kind, charset = (
        value_at(item, str, f"WebResource{key}") for key in ("URL", "MIMEType", "TextEncodingName")
    )
    return url, f"{kind}; charset={charset}", value_at(item, bytes, "WebResourceData")
