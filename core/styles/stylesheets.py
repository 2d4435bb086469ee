"""A page's embedded, linked and imported stylesheets, in order. They come from its source alone."""

import threading
from collections import OrderedDict
from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple
from urllib.parse import unquote_to_bytes

from pagepith.core import limits
from pagepith.core.errors import LimitError
from pagepith.core.page.dom import Element
from pagepith.core.page.encoding import decode_css
from pagepith.core.page.page import Page, per_page
from pagepith.core.phrase import Phrase
from pagepith.core.styles.conditions import media_holds
from pagepith.core.styles.sheet import Layer, Stylesheet
from pagepith.core.urls import resource_address

CACHE_BYTES = 8 * limits.MEGABYTE
"""The cache keeps the compiled form of this much CSS, which is enough for a dozen heavy sites."""

SHEET_OVERHEAD = 1000
"""Each sheet counts for this many extra bytes in the cache, so that empty sheets have a size too."""

Rank = tuple[int, ...]
_UNLAYERED = limits.STYLESHEET_BYTES


class Use(NamedTuple):
    """A sheet, and the layer that an import has put it in."""

    sheet: Stylesheet
    layer: Layer


class Stylesheets(NamedTuple):
    uses: list[Use]
    layers: dict[Layer, Rank]
    """A later layer has a higher rank, and what is in no layer the highest."""


class _Cache:
    """Compiled sheets by their content, since a site's pages share them. The least recently used go first."""

    def __init__(self) -> None:
        self._sheets: OrderedDict[str | bytes, Stylesheet] = OrderedDict()
        self._size = 0
        self._lock = threading.Lock()

    def sheet(self, content: str | bytes) -> Stylesheet:
        with self._lock:
            if content not in self._sheets:
                self._sheets[content] = Stylesheet(
                    content if isinstance(content, str) else decode_css(content)
                )
                self._size += len(content) + SHEET_OVERHEAD
            self._sheets.move_to_end(content)
            while self._size > CACHE_BYTES and len(self._sheets) > 1:
                self._size -= len(self._sheets.popitem(last=False)[0]) + SHEET_OVERHEAD
            return self._sheets[content]


_CACHE = _Cache()


@per_page
def stylesheets_of(page: Page) -> Stylesheets:
    collector = _Collector(page)
    for element in _style_elements(page):
        if element.tag == "style":
            collector.add(element.text, (), ())
        else:
            collector.follow(element.attr("href") or "", (), ())
    return Stylesheets(
        collector.uses, {layer: (*rank, _UNLAYERED) for layer, rank in collector.ranks.items()}
    )


def _style_elements(page: Page) -> Iterator[Element]:
    """The `style` and `link` elements that apply on a desktop screen."""
    preferred = None
    for element in page.tree.iter_elements(("style", "link")):
        if element.tag == "link":
            relations = (element.attr("rel") or "").lower().split()
            if "stylesheet" not in relations or "alternate" in relations or "disabled" in element.attrs:
                continue
        if (element.attr("type") or "text/css").partition(";")[0].strip().lower() != "text/css":
            continue
        # Sheets with a title are themes, of which the first is in use.
        title = element.attr("title")
        preferred = preferred or title
        if (title and title != preferred) or element.closest("noscript,template"):
            continue
        if media_holds(element.attr("media") or ""):
            yield element


class _Collector:
    def __init__(self, page: Page) -> None:
        self._page = page
        self._bytes = self._sheets = 0
        self.uses: list[Use] = []
        self.ranks: dict[Layer, Rank] = {(): ()}

    def follow(self, reference: str, layer: Layer, importers: tuple[str, ...]) -> None:
        """Add the sheet that the page, or the last of `importers`, refers to."""
        if reference.startswith("data:"):
            self.add(_inline_data(reference), layer, importers)
        elif reference and self._page.source.resources:
            base = next((address for address in reversed(importers) if address), None)
            address = resource_address(base, reference) if base else self._page.address(reference)
            if address not in importers and (resource := self._page.source.resources.get(address)):
                self.add(resource.data, layer, importers, address)

    def add(self, content: str | bytes, layer: Layer, importers: tuple[str, ...], address: str = "") -> None:
        self._count(len(content), len(importers))
        sheet = _CACHE.sheet(content)
        for mention in sheet.mentions:
            self._declare(layer + mention.layer)
            if mention.reference:
                self.follow(mention.reference, layer + mention.layer, (*importers, address))
        self.uses.append(Use(sheet, layer))

    def _declare(self, layer: Layer) -> None:
        for end in range(1, len(layer) + 1):
            self.ranks.setdefault(layer[:end], (*self.ranks[layer[: end - 1]], len(self.ranks)))

    def _count(self, size: int, depth: int) -> None:
        self._bytes += size
        self._sheets += 1
        if self._bytes > limits.STYLESHEET_BYTES:
            megabytes = limits.STYLESHEET_BYTES // limits.MEGABYTE
            raise LimitError(Phrase("The page has more than {limit} MB of CSS.", limit=megabytes))
        if self._sheets > limits.STYLESHEETS:
            raise LimitError(
                Phrase("The page has more than {limit:,} stylesheets.", limit=limits.STYLESHEETS)
            )
        if depth > limits.IMPORT_DEPTH:
            raise LimitError(
                Phrase(
                    "The page's stylesheets import one another more than {limit} deep.",
                    limit=limits.IMPORT_DEPTH,
                )
            )


def _inline_data(address: str) -> bytes:
    from base64 import b64decode

    header, _, payload = address.partition(",")
    data = unquote_to_bytes(payload)
    with suppress(ValueError):
        return b64decode(data + b"==") if header.endswith(";base64") else data
    return b""
