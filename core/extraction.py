"""From one page to its document, with no project."""

from dataclasses import replace
from os import PathLike
from pathlib import Path

from pagepith.core import cleanup
from pagepith.core.cleanup.plain_roles import with_plain_roles
from pagepith.core.document import Document
from pagepith.core.page.encoding import checked_encoding
from pagepith.core.page.page import Page
from pagepith.core.page.source import Source

Html = bytes | str | PathLike[str]


def source_of(html: Html, url: str | None = None, encoding: str | None = None) -> Source:
    """Return the source for some markup, or for the page in a file together with its stylesheets."""
    encoding = encoding and checked_encoding(encoding)
    if not isinstance(html, PathLike):
        return Source.of(html, url).read_as(encoding)
    from pagepith.core.sources import read_file

    source = read_file(Path(html), encoding)
    return replace(source, url=url, base=source.base or source.url) if url else source


def extract(
    html: Html, url: str | None = None, method: str = "auto", encoding: str | None = None
) -> Document:
    """Extract one page. A `Path` brings its stylesheets; `method` is "auto", "css-groups" or "mmtd"."""
    return extract_with_method(Page(source_of(html, url, encoding)), method)


def extract_with_method(page: Page, method: str) -> Document:
    """Return the document that a method extracts from a page, with no template."""
    return Document(page, with_plain_roles(cleanup.select(page, method)))
