"""Feeds and sitemaps: RSS 2, RSS 1, Atom, and the sitemap protocol."""

import re
from typing import NamedTuple

from lxml import etree

from pagepith.core import limits
from pagepith.core.errors import InputError
from pagepith.core.page.dom import parse_fragment
from pagepith.core.page.encoding import decode, encoding_named
from pagepith.core.page.parsing import check_size
from pagepith.core.phrase import Phrase
from pagepith.core.regex import regex
from pagepith.core.sources.streams import GZIP_MAGIC, CutBodyError, decoded
from pagepith.core.text import one_line
from pagepith.core.urls import resolve, web_url, without_password

_START_BYTES = 16384
"""The root element must begin within this many bytes."""
_ROOT = regex(
    r"(?:\s|<\?.*?\?>|<!--.*?-->|<!DOCTYPE[^>\[]*+(?:\[.*?\]\s*)?>)*+"
    r"<(?:[\w-]+:)?(?P<name>rss|RDF|feed|urlset|sitemapindex)(?![\w:.-])",
    re.DOTALL,
)
_DECLARED = regex(rb"""\s*<\?xml[^>]*?encoding\s*=\s*["']([\w.:-]+)""")
_RSS_1 = "purl.org/rss/1.0"
_DATES = ("pubDate", "published", "date", "issued", "updated", "modified", "lastmod")


class FeedEntry(NamedTuple):
    url: str
    """It is empty if the entry links to no web page."""
    title: str
    date: str
    """The date as the feed writes it, or ""."""


class Feed(NamedTuple):
    entries: list[FeedEntry]
    more: list[str]
    """The sitemaps that an index lists, or the next page of a feed."""


def read_feed(body: bytes, url: str) -> Feed | None:
    """Parse a feed or sitemap, or return None if the body is neither.

    Raises InputError if it is one, but is broken or cut short.
    """
    if body.startswith(GZIP_MAGIC):
        try:
            body = decoded(body, "gzip", limits.PAGE_BYTES)
        except CutBodyError as error:
            if _kind_of(error.start):
                raise
            return None
    if not (kind := _kind_of(body)):
        return None
    root = _parse(body)
    if kind == "sitemapindex":
        addresses = (_address(url, sitemap, _text(sitemap, "loc")) for sitemap in root.iterfind("{*}sitemap"))
        return Feed([], [address for address in addresses if address])
    if kind == "urlset":
        return Feed([_sitemap_entry(entry, url) for entry in root.iterfind("{*}url")], [])
    entries = [_feed_entry(entry, url) for entry in root.iter("{*}entry" if kind == "feed" else "{*}item")]
    links = [*root.iterfind("{*}link[@rel='next']"), *root.iterfind("{*}channel/{*}link[@rel='next']")]
    addresses = (_address(url, link, link.get("href", "")) for link in links)
    return Feed(entries, [address for address in addresses if address])


def _kind_of(body: bytes) -> str | None:
    """The name of the root element, if it is that of a feed or sitemap."""
    start = decode(body[:_START_BYTES], "utf-8")
    root = _ROOT.match(start)
    if not root or (root["name"] == "RDF" and _RSS_1 not in start):
        return None
    return root["name"]


def _parse(body: bytes) -> etree._Element:
    check_size(body)
    declared = _DECLARED.match(body)
    encoding = encoding_named(declared[1].decode()) if declared else None
    if encoding and encoding.startswith("utf"):
        # A declaration that could be read as ASCII is not in UTF-16, whatever it says.
        encoding = "utf-8"
    # Decoded here because a feed that declares GB2312 often uses GBK, which libxml2 would refuse.
    text = decode(body, encoding or ("utf-8" if _is_utf8(body) else None))
    parser = etree.XMLParser(encoding="utf-8", resolve_entities=False, no_network=True, load_dtd=False)
    try:
        return etree.fromstring(text.lstrip().encode(), parser)
    except etree.XMLSyntaxError as error:
        raise InputError(
            Phrase("The feed or sitemap is broken or cut short: {cause}", cause=str(error.msg)[:200])
        ) from None


def _is_utf8(body: bytes) -> bool:
    return body.decode(errors="ignore").encode() == body


def _sitemap_entry(entry: etree._Element, url: str) -> FeedEntry:
    title = entry.findtext("{*}news/{*}title") or ""
    date = _text(entry, "lastmod") or entry.findtext("{*}news/{*}publication_date") or ""
    return FeedEntry(_address(url, entry, _text(entry, "loc")), one_line(title), one_line(date))


def _feed_entry(entry: etree._Element, url: str) -> FeedEntry:
    title = _text(entry, "title")
    if entry.find("{*}title[@type='html']") is not None:
        title = one_line(parse_fragment(title).text)
    date = next(filter(None, (_text(entry, name) for name in _DATES)), "")
    return FeedEntry(_entry_address(entry, url), title, date)


def _entry_address(entry: etree._Element, url: str) -> str:
    """Return the address of the entry's page, or else its guid if that is a URL, or else its enclosure."""
    links = [link for link in entry.iterfind("{*}link") if link.get("rel", "alternate") == "alternate"]
    links.sort(key=lambda link: "html" not in link.get("type", "html"))
    for link in links:
        if address := _address(url, link, link.get("href") or link.text or ""):
            return address
    guid = entry.find("{*}guid")
    if guid is not None and guid.get("isPermaLink") != "false" and web_url(guid.text):
        return _address(url, guid, guid.text or "")
    for file in (*entry.iterfind("{*}enclosure"), *entry.iterfind("{*}link[@rel='enclosure']")):
        return _address(url, file, file.get("url") or file.get("href") or "")
    return ""


def _address(url: str, element: etree._Element, reference: str) -> str:
    """The web address that a reference in this element means, or "" if there is none."""
    if not reference.strip():
        return ""
    return web_url(without_password(resolve(resolve(url, element.base or ""), reference))) or ""


def _text(parent: etree._Element, name: str) -> str:
    """Return the text of the child with this name. A child in the parent's namespace is preferred."""
    children = sorted(parent.iterfind(f"{{*}}{name}"), key=lambda child: child.prefix != parent.prefix)
    return one_line("".join(map(str, children[0].itertext()))) if children else ""
