"""Parsing a page's bytes into the tree that a browser builds."""

import turbohtml

from pagepith.core import limits
from pagepith.core.errors import LimitError
from pagepith.core.page.encoding import ENCODINGS, decode, encoding_of
from pagepith.core.page.source import Source
from pagepith.core.phrase import Phrase


def check_size(html: bytes) -> None:
    if len(html) > limits.PAGE_BYTES:
        raise LimitError(
            Phrase("The page is larger than {limit} MB.", limit=limits.PAGE_BYTES // limits.MEGABYTE)
        )
    if len(html) > limits.PAGE_TAGS and html.count(b"<") > limits.PAGE_TAGS:
        raise LimitError(Phrase("The page has more than {limit:,} tags.", limit=limits.PAGE_TAGS))


def check_elements(count: int) -> None:
    if count > limits.PAGE_ELEMENTS:
        raise LimitError(Phrase("The page has more than {limit:,} elements.", limit=limits.PAGE_ELEMENTS))


def parse(source: Source) -> turbohtml.Document:
    """The tree of a browser with scripts on, with the markup inside each `noscript` of the body parsed too.

    Some forums put their threads in `noscript`. Each one is parsed separately, so that an unclosed tag in it
    cannot swallow the rest of the page.
    """
    check_size(source.html)
    encoding = encoding_of(source.html, source.encoding)
    document = turbohtml.parse(
        # The parser reads the web's encodings itself, and keeps the name as `Document.encoding`.
        source.html if encoding in ENCODINGS else decode(source.html, encoding),
        encoding=encoding,
        positions=False,
        scripting=True,
        allow_declarative_shadow_roots=False,
    )
    for noscript in document.select("body noscript"):
        content = turbohtml.parse_fragment(noscript.text, positions=False)
        noscript.clear()
        noscript.extend(list(content))
    return document
