"""The Content-Type of a response or a part, and text in the charset that it states."""

import codecs
import re

from pagepith.core.page.encoding import decode, encoding_named
from pagepith.core.page.source import Resource
from pagepith.core.regex import regex

_NAME = "; name="
_QUOTED = regex(r'"[^"]*"')
_MEDIA_TYPE = regex(r"(?:^|,)\s*+([\w.+-]++/[\w.+-]++)")
_CHARSET = regex(r"""charset\s*+=\s*+["']?([^\s;,"']+)""", re.IGNORECASE)


def media_type(content_type: str | None) -> str:
    """Return the media type, or "". If the header was repeated, the last one counts, as in a browser."""
    types: list[str] = _MEDIA_TYPE.findall(_QUOTED.sub("", content_type or ""))
    return types[-1].lower() if types else ""


def charset(content_type: str) -> str | None:
    """The encoding that a header states, or None if it states none or an unknown one."""
    labels = _CHARSET.findall(content_type)
    return encoding_named(labels[-1]) if labels else None


def download_type(content_type: str, name: str) -> str:
    """The media type under which an attachment is stored. Its parameter holds the file's name."""
    return f"{media_type(content_type) or 'application/octet-stream'}{_NAME}{name}"


def download_name(stored_type: str) -> str:
    """The name in a `download_type`, or "" for any other media type."""
    return stored_type.partition(_NAME)[2]


def is_wide(data: bytes) -> bool:
    """Whether text is in UTF-16 or UTF-32, in which a search for ASCII finds nothing."""
    return b"\0" in data[:8]


def marked_utf8(data: bytes, encoding: str | None) -> bytes:
    """Text as UTF-8 with a byte order mark, which overrules any statement about its former encoding."""
    return codecs.BOM_UTF8 + decode(data, encoding).encode()


def captured_resource(body: bytes, content_type: str) -> Resource:
    """Return a response as a resource.

    A resource does not store a charset. So a stylesheet that needs its stated charset is converted to UTF-8
    with a byte order mark.
    """
    kind = media_type(content_type)
    stated = charset(content_type)
    if kind == "text/css" and stated and (is_wide(body) or not body.isascii()):
        body = marked_utf8(body, stated)
    return Resource(body, kind)
