"""Where a saved page came from, as the file itself tells it."""

import re
from collections.abc import Callable

from pagepith.core.page.dom import parse_html
from pagepith.core.page.encoding import decode, encoding_of
from pagepith.core.page.source import Source
from pagepith.core.sources.content_types import is_wide, marked_utf8
from pagepith.core.sources.sniffing import ARCHIVE_SUFFIXES, suffix_of
from pagepith.core.sources.truncation import ends_abruptly
from pagepith.core.urls import site_of, split, web_url

# Programs that save pages write their note before the content.
_NOTE_BYTES = 4096
_NOTE = re.compile(
    rb"saved from url=\(\d+\)\s*(\S+?)(?:\s|-->)"  # Chrome, Edge, Internet Explorer
    rb"|(?:with|by) SingleFileZ?\s+url:\s*(\S+)"
    rb'|name="savepage-url" content="([^"]+)'
    rb'|data-scrapbook-source="([^"]+)'
)
_MIRRORED = re.compile(rb"<!-- Mirrored from (\S+) by HTTrack")
_DECLARATIONS = (
    (b"canonical", "link[rel~=canonical i]", "href"),
    (b"og:url", "meta[property='og:url'], meta[name='og:url']", "content"),
)
_TAG_BYTES = 2048
_BASE = re.compile(rb"<base\s[^<>]*+>", re.IGNORECASE)
# Mirroring programs put a port after the host. Other endings are too often those of files, like `.old`.
_HOST_FOLDER = re.compile(
    r"(www\.[\w.-]+\.[^\W\d_]+|(?:[\w-]+\.)+(?:[a-z]{2}|com|org|net|edu|gov|mil|int|info|biz|news|example))"
    r"(?:[:+_]\d+)?"
)


def page_source(
    html: bytes, name: str, encoding: str | None, url: str | None = None, partial: bool = False
) -> Source:
    """A page with what its own markup tells: its URL where none is given, and whether it was cut."""
    url = url or recover_url(html, encoding)
    return Source(html, url, name, encoding, partial=partial or ends_abruptly(html))


def site_of_source(source: Source) -> str:
    """The site in a page's URL, or else the outermost of its folders that is named after a host, or ""."""
    folders = (
        each for each in source.name.lower().split("/")[:-1] if suffix_of(each) not in ARCHIVE_SUFFIXES
    )
    hosts = (found[1] for found in map(_HOST_FOLDER.fullmatch, folders) if found)
    return site_of(source.url) or next((site_of(f"http://{host}") for host in hosts), "")


def recover_url(html: bytes, encoding: str | None = None) -> str | None:
    """The saving program's note, or else the address that the page declares. Does not parse the page."""
    if is_wide(html):
        html = marked_utf8(html, encoding)

    def text(piece: bytes) -> str:
        # A few bytes are too few to tell their encoding by.
        return piece.decode() if piece.isascii() else decode(piece, encoding_of(html, encoding))

    note = _NOTE.search(html, 0, _NOTE_BYTES)
    if note and (url := web_url(text(note[note.lastindex or 0]))):
        return url
    if mirrored := _MIRRORED.search(html, 0, _NOTE_BYTES):
        return web_url("http://" + text(mirrored[1]).removeprefix("http://"))
    for word, selector, attribute in _DECLARATIONS:
        if url := web_url(_declared(html, text, word, selector, attribute)):
            return url
    return _base_url(html, text)


def _base_url(html: bytes, text: Callable[[bytes], str]) -> str | None:
    """A site's own `base` is mostly a folder that its pages share. Crawlers put the page's URL there."""
    tag = _BASE.search(html, 0, _NOTE_BYTES)
    element = tag and parse_html(text(tag[0])).select_one("base")
    if not (tag and element and (url := web_url(element.attr("href")))):
        return None
    comes_first = b"<" not in html[: tag.start()]
    return url if comes_first or split(url).path.rpartition("/")[2] else None


def _declared(
    html: bytes, text: Callable[[bytes], str], word: bytes, selector: str, attribute: str
) -> str | None:
    end = 0
    while (at := html.find(word, end)) >= 0:
        start, end = html.rfind(b"<", max(end, at - _TAG_BYTES), at), at + len(word)
        if start >= 0 and html[start + 1 : start + 5].lower() in (b"link", b"meta"):
            end = max(end, html.find(b">", at, at + _TAG_BYTES) + 1)
            if element := parse_html(text(html[start:end])).select_one(selector):
                return element.attr(attribute)
    return None
