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
    """A response as a page. Raises NotAPageError where its bytes say otherwise, whatever its label.

    `content_type` is the whole header, and `encoding` overrules the charset in it.
    """
    check_size(body)
    label, encoding = media_type(content_type), encoding or charset(content_type)
    kind = kind_of(body[:HEAD_BYTES], ".html" if label in PAGE_TYPES else "", named=False)
    if kind not in ("html", "xhtml"):
        raise NotAPageError(Phrase("It is {kind}, not a web page.", kind=label or "text/plain"))
    if kind == "xhtml" or label == "application/xhtml+xml":
        body = as_html(body, encoding)
    return page_source(body, name, encoding, web_url(url), partial)


def bundle(page: Source, location: str, parts: Iterable[tuple[str, str, bytes]]) -> Source:
    """A page that was saved at `location`, in one file with the address, Content-Type and body of parts."""
    base = _base(location)
    found: dict[str, tuple[str, bytes]] = {}
    for address, content_type, body in parts:
        found.setdefault(lookup_key(resource_address(base, address)), (content_type, body))

    def load(address: str) -> Resource | None:
        # Chrome files a page's own styles under cid:, and what they refer to stays relative to the page.
        if (key := lookup_key(resource_address(base, address))) not in found:
            return None
        content_type, body = found[key]
        if len(body) > limits.RESOURCE_BYTES:
            raise too_large(limits.RESOURCE_BYTES)
        return captured_resource(body, content_type)

    return captured_at(page, location, load)


def captured_at(page: Source, location: str, load: Loader) -> Source:
    """A page with the resources that lay around `location`, which may be a file on someone's computer."""
    base = _base(location)
    folders = base.removeprefix(SAVED_BASE).count("/") if base.startswith(SAVED_BASE) else 0
    return with_resources(replace(page, base=None if base == page.url else base), load, hidden=folders)


def _base(location: str) -> str:
    base = local_as_saved(location)
    return base if ":" in base else SAVED_BASE


def error_page(status: int) -> NotAPageError:
    return NotAPageError(Phrase("The server answered with error {status}.", status=status))
