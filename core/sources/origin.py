"""Where a saved page came from, as the file itself tells it."""

import re
from urllib.parse import urlsplit

import turbohtml

from pagepith.core.page.encoding import decode

# Programs that save pages write their note before the content.
_NOTE_BYTES = 4096
_NOTE = re.compile(
    rb"saved from url=\(\d+\)\s*(\S+?)(?:\s|-->)"  # Chrome, Edge, Internet Explorer
    rb"|with SingleFileZ?\s+url:\s*(\S+)"
    rb'|name="savepage-url" content="([^"]+)'
    rb'|data-scrapbook-source="([^"]+)'
)
_MIRRORED = re.compile(rb"<!-- Mirrored from (\S+) by HTTrack")
_DECLARATIONS = (
    (b"canonical", "link[rel~=canonical i]", "href"),
    (b"og:url", "meta[property='og:url'], meta[name='og:url']", "content"),
)
_TAG_BYTES = 2048


def web_url(text: str | None) -> str | None:
    """The text, if it is the address of something on the web."""
    text = (text or "").strip()
    try:
        parts = urlsplit(text)
    except ValueError:
        return None
    return text if parts.scheme in ("http", "https") and parts.hostname else None


def recover_url(html: bytes) -> str | None:
    """The saving program's note, or else the address that the page declares. Does not parse the page."""
    if b"\0" in html[:8]:
        html = decode(html).encode()
    note = _NOTE.search(html, 0, _NOTE_BYTES)
    if note and (url := web_url(decode(note[note.lastindex or 0]))):
        return url
    if mirrored := _MIRRORED.search(html, 0, _NOTE_BYTES):
        return web_url("http://" + decode(mirrored[1]).removeprefix("http://"))
    for word, selector, attribute in _DECLARATIONS:
        if url := web_url(_declared(html, word, selector, attribute)):
            return url
    return None


def _declared(html: bytes, word: bytes, selector: str, attribute: str) -> str | None:
    end = 0
    while (at := html.find(word, end)) >= 0:
        start, end = html.rfind(b"<", max(end, at - _TAG_BYTES), at), at + len(word)
        if start >= 0 and html[start + 1 : start + 5].lower() in (b"link", b"meta"):
            end = max(end, html.find(b">", at, at + _TAG_BYTES) + 1)
            if element := turbohtml.parse(decode(html[start:end])).select_one(selector):
                return element.attr(attribute)
    return None
