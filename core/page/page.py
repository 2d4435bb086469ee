"""One parsed page."""

from collections.abc import Callable
from functools import cached_property, wraps
from typing import Any, TypeVar, cast

import webencodings
from turbohtml import Element

from pagepith.core.errors import InputError
from pagepith.core.page.encoding import encoding_named
from pagepith.core.page.outline import Outline
from pagepith.core.page.parsing import check_elements, check_size, parse
from pagepith.core.page.paths import Paths
from pagepith.core.page.revealing import reveal
from pagepith.core.page.source import DECODED, Resource, Source
from pagepith.core.urls import SAVED_BASE, resolve, resource_address, with_encoded_query, without_password

T = TypeVar("T")


class Page:
    """A source, parsed once, with what `reveal` adds.

    The tree never changes after that. Everything else is computed on first use.
    """

    def __init__(self, source: Source) -> None:
        self.source = source
        self.tree = parse(source)
        self.root = cast(Element, self.tree.root)
        self.frames: dict[str, Resource] = {}
        """The stored frames that are part of the tree, by their address."""
        reveal(self.root, self._read_frame)
        check_elements(int(cast(float, self.root.xpath("count(//*)"))))
        self.paths = Paths(self.root)
        self.derived: dict[object, Any] = {}

    @cached_property
    def outline(self) -> Outline:
        return Outline(self.root)

    def link(self, reference: str) -> str:
        """Where a link or image of the page is on the web. Stays relative if the page's URL is unknown."""
        if not reference.isascii() and "?" in reference and self._query_codec:
            reference = with_encoded_query(reference, self._query_codec)
        return without_password(resolve(self._link_base, reference))

    def address(self, reference: str) -> str:
        """The key of a reference among the source's resources."""
        return resource_address(self._resource_base, reference)

    def _read_frame(self, reference: str) -> Element | None:
        """Return the root of the stored page that a frame refers to, or None.

        Each frame is read only once, so frames that refer to one another cannot cause an endless loop.
        """
        if not self.source.resources:
            return None
        address = self.address(reference)
        if address in (*self.frames, self.address("")):
            return None
        frame = self.source.resources.get(address)
        if frame is None or not _is_page(frame):
            return None
        try:
            check_size(
                b"".join([self.source.html, frame.data, *(earlier.data for earlier in self.frames.values())])
            )
            root = parse(Source(frame.data)).root
        except InputError:
            # A frame that cannot be read counts as missing, and is no reason to lose its page.
            return None
        self.frames[address] = frame
        return root

    @cached_property
    def _declared_base(self) -> str:
        base = self.tree.select_one("base[href]")
        return (base and base.attr("href")) or ""

    @cached_property
    def _query_codec(self) -> str | None:
        """The codec in which a browser would send the queries of this page's links, unless that is UTF-8."""
        label = self.tree.encoding
        if self.source.encoding == DECODED or (not self.source.encoding and self.source.html.isascii()):
            # These bytes do not show the encoding that the site uses.
            meta = self.tree.select_one("meta[charset], meta[http-equiv=content-type i][content*=charset i]")
            label = (meta.attr("charset") or (meta.attr("content") or "").rpartition("=")[2]) if meta else ""
        encoding = webencodings.lookup(encoding_named(label) or "utf-8")
        return None if not encoding or encoding.name.startswith("utf") else str(encoding.codec_info.name)

    @cached_property
    def _link_base(self) -> str:
        return resolve(self.source.url or "", self._declared_base)

    @cached_property
    def _resource_base(self) -> str:
        return resource_address(self.source.base or self.source.url or SAVED_BASE, self._declared_base)


def _is_page(resource: Resource) -> bool:
    # A file beside a saved page has no media type.
    unlabelled = resource.media_type == "application/octet-stream" and b"<" in resource.data[:16]
    return unlabelled or "html" in resource.media_type


def cached_on_page(page: Page, name: object, inputs: object, work: Callable[[], T]) -> T:
    """Return the result of `work`, cached on the page under `name`. It is run again if `inputs` differ."""
    known = page.derived.get(name)
    if known is None or known[0] != inputs:
        known = page.derived[name] = inputs, work()
    return cast(T, known[1])


def per_page(work: Callable[[Page], T]) -> Callable[[Page], T]:
    """Decorate a function of a page so that it runs once, and its result lives as long as the page."""

    @wraps(work)
    def once(page: Page) -> T:
        if work not in page.derived:
            page.derived[work] = work(page)
        return cast(T, page.derived[work])

    return once
