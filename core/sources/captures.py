"""Pages and resources that were captured from the web, each under its URL."""

from collections.abc import Iterable
from dataclasses import replace

from pagepith.core import limits
from pagepith.core.page.page import resource_address
from pagepith.core.page.parsing import check_size
from pagepith.core.page.source import SAVED_BASE, Resource, Source
from pagepith.core.phrase import Phrase
from pagepith.core.sources import resources
from pagepith.core.sources.entries import NotAPageError
from pagepith.core.sources.kinds import HEAD_BYTES, PAGE_TYPES, kind_of
from pagepith.core.sources.origin import recover_url, web_url
from pagepith.core.sources.resources import lookup_key, with_resources
from pagepith.core.sources.xhtml import as_html


def captured_page(
    body: bytes, content_type: str, url: str | None, name: str, partial: bool = False
) -> Source:
    """A response as a page. Raises NotAPageError where its bytes say otherwise, whatever its label."""
    check_size(body)
    media_type = resources.media_type(content_type)
    kind = kind_of(body[:HEAD_BYTES], ".html" if media_type in PAGE_TYPES else "", named=False)
    if kind not in ("html", "xhtml"):
        raise NotAPageError(Phrase("It is {kind}, not a web page.", kind=media_type or "text/plain"))
    if kind == "xhtml" or media_type == "application/xhtml+xml":
        body = as_html(body)
    return Source(body, web_url(url) or recover_url(body), name, partial=partial)


def bundle(page: Source, location: str | None, parts: Iterable[tuple[str, Resource]]) -> Source:
    """A page that was saved at `location`, in one file with its resources."""
    base = location if location and ":" in location else SAVED_BASE
    found: dict[str, Resource] = {}
    for address, resource in parts:
        if len(resource.data) <= limits.RESOURCE_BYTES:
            found.setdefault(lookup_key(resource_address(base, address)), resource)
    # Chrome files a page's own styles under cid:, and what they refer to stays relative to the page.
    return with_resources(
        replace(page, base=None if base == page.url else base),
        lambda address: found.get(lookup_key(resource_address(base, address))),
    )


def error_page(status: int) -> NotAPageError:
    return NotAPageError(Phrase("The server answered with error {status}.", status=status))
