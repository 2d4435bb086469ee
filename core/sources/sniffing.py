"""Detects a file's format from its first bytes, with its name as a hint."""

import re
from typing import Literal

from pagepith.core.phrase import Phrase
from pagepith.core.regex import regex
from pagepith.core.sources.entries import NotAPageError

FileKind = Literal["html", "xhtml", "mhtml", "webarchive", "har", "warc", "zip", "text"]

HEAD_BYTES = 8192
PAGE_TYPES = ("text/html", "application/xhtml+xml")
HTML_SUFFIXES = (".html", ".htm", ".shtml")
XHTML_SUFFIXES = (".xhtml", ".xht")
PAGE_SUFFIXES = (*HTML_SUFFIXES, *XHTML_SUFFIXES, ".mhtml", ".mht", ".webarchive")
ARCHIVE_SUFFIXES = (".warc", ".arc", ".wacz", ".zip", ".har")

_UNSUPPORTED = (
    (regex(rb"\s*%PDF-"), Phrase("It is a PDF, not a web page.")),
    (
        regex(
            rb"\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF....WEBP|BM....\0\0\0\0|II\*\0|MM\0\*|\0\0\x01\0"
            rb"|....ftyp(?:avif|hei[cx])"
            rb"|\s*+(?:<\?xml[^>]*+>\s*+|<!(?:DOCTYPE svg|--)[^>]*+>\s*+)*+<svg\b(?!.*<(?:p|div)\b)",
            re.DOTALL,
        ),
        Phrase("It is an image, not a web page."),
    ),
    (
        regex(rb"7z\xbc\xaf|Rar!\x1a|\xfd7zXZ|BZh\d1AY|\x28\xb5\x2f\xfd|.{257}ustar[\0 ]", re.DOTALL),
        Phrase("This kind of archive is not read. Unpack it, or pack it as ZIP."),
    ),
)
_CONTAINERS: tuple[tuple[re.Pattern[bytes], FileKind], ...] = (
    (regex(rb"WARC/\d|filedesc://"), "warc"),
    (regex(rb"PK(?:\x03\x04|\x05\x06)"), "zip"),
    # SingleFile's self-extracting page is a ZIP behind a few tags.
    (regex(rb"(?:<![^>]*>\s*)?<html data-sfz>"), "zip"),
    (regex(rb"bplist00|<\?xml[^>]*>\s*<!DOCTYPE plist"), "webarchive"),
    (regex(rb'\{\s*"log"\s*:'), "har"),
    (regex(rb"(?=[\w-]+:)(?:[^\n]+\n)*?content-type:\s*multipart/", re.IGNORECASE), "mhtml"),
    (regex(rb"(?=[\w-]+:)(?:[^\n]+\n)*?mime-version:", re.IGNORECASE), "mhtml"),
)
_DOCUMENT = regex(rb"(?:<[?!][^>]*+>\s*+)*?<(?:!doctype\s+html|html|head|body)\b", re.IGNORECASE)
_MARKUP = regex(
    rb"<(?:!doctype html|html|head|body|meta|title|script|div|p|h[1-6]|table|ul|ol|span|a|br|article"
    rb"|main|section|pre)[\s>/]",
    re.IGNORECASE,
)
# Files that often start with a tag without being pages.
_NOT_PAGE_SUFFIXES = (".md", ".markdown", ".txt", ".xml", ".rss", ".atom", ".vue")
_CONTROL = regex(rb"[\0-\x08\x0e-\x1a\x1c-\x1f]")
_BOM_AND_SPACE = b"\xef\xbb\xbf\xff\xfe \t\r\n"
# A tenth of compressed or random bytes are control characters. Text with a few of them stays far below this.
_BINARY_SHARE = 0.04


def suffix_of(name: str) -> str:
    """Return a file name's suffix in lower case, ignoring a final `.gz`."""
    _, dot, suffix = name.lower().removesuffix(".gz").rpartition(".")
    return dot + suffix if dot else ""


def kind_of(head: bytes, suffix: str, named: bool) -> FileKind:
    """Return the kind of a file, or raise NotAPageError with the reason why it holds no page.

    If in doubt, a file that the user `named` is read as a page.
    """
    for signature, reason in _UNSUPPORTED:
        if signature.match(head):
            raise NotAPageError(reason)
    text = _ascii(head)
    if not text and len(head) < HEAD_BYTES:
        raise NotAPageError(Phrase("It is empty."))
    for signature, kind in _CONTAINERS:
        if signature.match(text):
            return kind
    if suffix in XHTML_SUFFIXES or (
        suffix not in HTML_SUFFIXES and text.startswith(b"<?xml") and b"<html" in text
    ):
        return "xhtml"
    fragment = text.startswith(b"<") and has_markup(text)
    if _DOCUMENT.match(text) or (fragment and (named or suffix not in _NOT_PAGE_SUFFIXES)):
        return "html"
    wide = head.startswith((b"\xff\xfe", b"\xfe\xff"))
    if not wide and len(_CONTROL.findall(head)) > _BINARY_SHARE * len(head) and not has_markup(text):
        raise NotAPageError(Phrase("It holds binary data, not a web page."))
    if suffix == ".har":
        return "har"
    return "html" if suffix in HTML_SUFFIXES else "text"


def starts_as_page(data: bytes) -> bool:
    """Whether the data starts as a whole HTML document. This overrules a file name or a media type."""
    return _DOCUMENT.match(_ascii(data[:HEAD_BYTES])) is not None


def may_be_page(media_type: str) -> bool:
    """Whether a response of this type may be a page. Servers also send pages as text, XML or a download."""
    return not re.search("^(?:image|audio|video)/|font|css|script|json", media_type)


def _ascii(head: bytes) -> bytes:
    # With the zero bytes removed, ASCII text in a UTF-16 file matches the same patterns.
    return head.replace(b"\0", b"").lstrip(_BOM_AND_SPACE)


def has_markup(head: bytes) -> bool:
    return _MARKUP.search(head) is not None
