"""Recovers the URL of a saved page from the file itself."""

import re
from collections.abc import Callable

from pagepith.core.page.dom import parse_html
from pagepith.core.page.encoding import decode, encoding_of
from pagepith.core.page.source import Source
from pagepith.core.regex import regex
from pagepith.core.sources.content_types import is_wide, marked_utf8
from pagepith.core.sources.sniffing import ARCHIVE_SUFFIXES, suffix_of
from pagepith.core.sources.truncation import ends_abruptly
from pagepith.core.urls import site_of, split, web_url

# Programs that save pages write their note before the content.
_NOTE_BYTES = 4096
_NOTE = regex(
    rb"saved from url=\(\d+\)\s*(\S+?)(?:\s|-->)"  # Chrome, Edge, Internet Explorer
    rb"|(?:with|by) SingleFileZ?\s+url:\s*(\S+)"
    rb'|name="savepage-url" content="([^"]+)'
    rb'|data-scrapbook-source="([^"]+)'
)
_MIRRORED = regex(rb"<!-- Mirrored from (\S+) by HTTrack")
_DECLARATIONS = (
    (b"canonical", "link[rel~=canonical i]", "href"),
    (b"og:url", "meta[property='og:url'], meta[name='og:url']", "content"),
)
_TAG_BYTES = 2048
_BASE = regex(rb"<base\s[^<>]*+>", re.IGNORECASE)
# Mirroring programs may put a port after the host. Without `www.`, only these top-level domains count,
# because other endings are too often file suffixes, like `.old`.
_HOST_FOLDER = regex(
    r"(www\.[\w.-]+\.[^\W\d_]+|(?:[\w-]+\.)+(?:[a-z]{2}|com|org|net|edu|gov|mil|int|info|biz|news|example))"
    r"(?:[:+_]\d+)?"
)


def page_source(
    html: bytes, name: str, encoding: str | None, url: str | None = None, partial: bool = False
) -> Source:
    """Return a source, using the markup to find its URL if none is given, and whether it was cut short."""
    url = url or recover_url(html, encoding)
    return Source(html, url, name, encoding, partial=partial or ends_abruptly(html))


def site_of_source(source: Source) -> str:
    """The site in a page's URL, or else the outermost of its folders that is named after a host, or ""."""
    folders = source.name.lower().split("/")[:-1]
    real_folders = (folder for folder in folders if suffix_of(folder) not in ARCHIVE_SUFFIXES)
    hosts = (match[1] for match in map(_HOST_FOLDER.fullmatch, real_folders) if match)
    return site_of(source.url) or next((site_of(f"http://{host}") for host in hosts), "")


def recover_url(html: bytes, encoding: str | None = None) -> str | None:
    """Return the URL that the saving program noted, or else the one that the page declares.

    This does not parse the whole page.
    """
    if is_wide(html):
        html = marked_utf8(html, encoding)

    def text(fragment: bytes) -> str:
        # A fragment is too short to detect its encoding, so the whole page is used for that.
        return fragment.decode() if fragment.isascii() else decode(fragment, encoding_of(html, encoding))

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
    """Return the URL in the `base` element, if it seems to be the page's own URL.

    A `base` that the site wrote is usually a folder that its pages share. Crawlers put the page's URL there.
    """
    tag = _BASE.search(html, 0, _NOTE_BYTES)
    if not tag:
        return None
    element = parse_html(text(tag[0])).select_one("base")
    url = web_url(element.attr("href")) if element else None
    if not url:
        return None
    comes_first = b"<" not in html[: tag.start()]
    return url if comes_first or split(url).path.rpartition("/")[2] else None


def _declared(
    html: bytes, text: Callable[[bytes], str], word: bytes, selector: str, attribute: str
) -> str | None:
    end = 0
    while (at := html.find(word, end)) >= 0:
        start = html.rfind(b"<", max(end, at - _TAG_BYTES), at)
        end = at + len(word)
        if start >= 0 and html[start + 1 : start + 5].lower() in (b"link", b"meta"):
            end = max(end, html.find(b">", at, at + _TAG_BYTES) + 1)
            if element := parse_html(text(html[start:end])).select_one(selector):
                return element.attr(attribute)
    return None
