"""Pages and resources that were captured from the web, each under its URL."""

from collections.abc import Iterable
from dataclasses import replace

from pagepith.core import limits
from pagepith.core.page.parsing import check_size
from pagepith.core.page.source import Resource, Source
from pagepith.core.phrase import Phrase
from pagepith.core.sources.content_types import captured_resource, charset, media_type
from pagepith.core.sources.entries import NotAPageError
from pagepith.core.sources.formats.xhtml import as_html
from pagepith.core.sources.origin import page_source
from pagepith.core.sources.resources.loading import Loader, with_resources
from pagepith.core.sources.sniffing import HEAD_BYTES, PAGE_TYPES, kind_of
from pagepith.core.sources.streams import too_large
from pagepith.core.urls import SAVED_BASE, local_as_saved, lookup_key, resource_address, web_url


def captured_page(
    body: bytes,
    content_type: str,
    url: str | None,
    name: str,
    partial: bool = False,
    encoding: str | None = None,
) -> Source:
    """Return a response as a page. Raises NotAPageError if the body is not a page, whatever its stated type.

    `content_type` is the whole header, and `encoding` overrules the charset in it.
    """
    check_size(body)
    stated_type = media_type(content_type)
    encoding = encoding or charset(content_type)
    kind = kind_of(body[:HEAD_BYTES], ".html" if stated_type in PAGE_TYPES else "", named=False)
    if kind not in ("html", "xhtml"):
        raise NotAPageError(Phrase("It is {kind}, not a web page.", kind=stated_type or "text/plain"))
    if kind == "xhtml" or stated_type == "application/xhtml+xml":
        body = as_html(body, encoding)
    return page_source(body, name, encoding, web_url(url), partial)


def bundle(page: Source, location: str, parts: Iterable[tuple[str, str, bytes]]) -> Source:
    """Return the page with the resources that were saved in the same file, such as an MHTML file.

    `location` is the page's address. Each of `parts` is a resource's address, Content-Type and body.
    """
    base = _base(location)
    parts_by_key: dict[str, tuple[str, bytes]] = {}
    for address, content_type, body in parts:
        parts_by_key.setdefault(lookup_key(resource_address(base, address)), (content_type, body))

    def load(address: str) -> Resource | None:
        # Chrome stores a page's own styles under cid:, but references in them stay relative to the page.
        if (key := lookup_key(resource_address(base, address))) not in parts_by_key:
            return None
        content_type, body = parts_by_key[key]
        if len(body) > limits.RESOURCE_BYTES:
            raise too_large(limits.RESOURCE_BYTES)
        return captured_resource(body, content_type)

    return captured_at(page, location, load)


def captured_at(page: Source, location: str, load: Loader) -> Source:
    """Return the page with its resources, whose addresses are relative to `location`.

    `location` is a URL or the path of a file on someone's computer.
    """
    base = _base(location)
    folders = base.removeprefix(SAVED_BASE).count("/") if base.startswith(SAVED_BASE) else 0
    return with_resources(replace(page, base=None if base == page.url else base), load, hidden=folders)


def _base(location: str) -> str:
    base = local_as_saved(location)
    return base if ":" in base else SAVED_BASE


def error_page(status: int) -> NotAPageError:
    return NotAPageError(Phrase("The server answered with error {status}.", status=status))
