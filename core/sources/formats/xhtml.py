"""Rewrites XHTML so that an HTML parser builds the same tree as an XML parser would."""

import re

from pagepith.core.regex import regex
from pagepith.core.sources.content_types import is_wide, marked_utf8

_VOID = frozenset(b"area base br col embed hr img input link meta param source track wbr".split())
_XML_ONLY = regex(
    rb"""<([A-Za-z][\w:.-]*+)((?:\s++[^\s<>/=]++\s*+=\s*+(?:"[^"<]*+"|'[^'<]*+'))*+)\s*+/>"""
    rb"|(<(?:script|style)\b[^<>]*+>[\s/*]*+)?<!\[CDATA\[(.*?)(?:\]\]>|\Z)",
    re.DOTALL,
)


def as_html(xhtml: bytes, encoding: str | None) -> bytes:
    """Rewrite self-closing tags and CDATA sections as HTML.

    An HTML parser takes the rest of the page as the content of `<script/>`, and CDATA as a comment.
    """
    return _XML_ONLY.sub(_respell, marked_utf8(xhtml, encoding) if is_wide(xhtml) else xhtml)


def _respell(match: re.Match[bytes]) -> bytes:
    tag, attributes, raw_text_start, data = match.groups()
    if tag:
        return match[0] if tag.lower() in _VOID else b"<%s%s></%s>" % (tag, attributes, tag)
    return raw_text_start + data if raw_text_start else data.replace(b"&", b"&amp;").replace(b"<", b"&lt;")
