"""A page's resources, loaded from wherever the page was found when they are first asked for."""

from collections import deque
from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace
from functools import cache, cached_property, partial
from typing import Any, NamedTuple

from pagepith.core import limits
from pagepith.core.errors import InputError, LimitError
from pagepith.core.page.page import Page
from pagepith.core.page.source import Resource, Source
from pagepith.core.sources.resources import references
from pagepith.core.urls import SAVED_BASE, resource_address

Loader = Callable[[str], Resource | None]
"""Gives the resource at an address, or raises LimitError if that is too large to read."""

_HIDDEN_FOLDER = "~folder"


class Resources(Mapping[str, Resource]):
    """A page's resources, read lazily. A lookup reads one; iterating or pickling reads all of them."""

    def __init__(self, page: Source, load: Loader) -> None:
        self._page = page
        self._load = load
        self._loaded: dict[str, Resource | None] = {}
        self._bytes_left = limits.PAGE_RESOURCE_BYTES

    def __getitem__(self, address: str) -> Resource:
        if address not in self._loaded:
            try:
                may_load = self._bytes_left > 0 and not address.startswith("data:")
                loaded = self._load(address) if may_load else None
                self._bytes_left -= len(loaded.data) if loaded else 0
            except LimitError:
                loaded = oversized()
            self._loaded[address] = loaded
        if (resource := self._loaded[address]) is None:
            raise KeyError(address)
        return resource

    def __iter__(self) -> Iterator[str]:
        return iter(self._needed)

    def __len__(self) -> int:
        return len(self._needed)

    def __bool__(self) -> bool:
        # Counting would parse the page.
        return True

    def __reduce__(self) -> tuple[Any, ...]:
        return dict, (self._needed,)

    @cached_property
    def _needed(self) -> dict[str, Resource]:
        try:
            page = Page(replace(self._page, resources=self))
        except InputError:
            return {}
        return page.frames | {
            address: self[address]
            for address, reference, *_ in needs(page)
            if address in self and (reference.stylesheet or self[address] is not oversized())
        }


@cache
def oversized() -> Resource:
    """Return the stand-in for a file that is too large to read.

    It is larger than the limit on a page's CSS. So a page that has it as a stylesheet fails wherever it is
    extracted, even in another process or later from a project.
    """
    return Resource(b" " * (limits.STYLESHEET_BYTES + 1), "text/css")


class Need(NamedTuple):
    """Something that a page refers to."""

    address: str
    reference: references.Reference
    referrer: str | None = None
    """The address of the stylesheet that refers to it, or None if the page itself does."""
    depth: int = 0


def needs(page: Page) -> Iterator[Need]:
    """Yield all that a page refers to, directly or not. A stylesheet is read only after it is yielded."""
    waiting = deque(Need(page.address(direct.target), direct) for direct in references.in_page(page))
    seen = {page.address("")}
    while waiting:
        need = waiting.popleft()
        address, reference, _, depth = need
        if address in seen or address.startswith("data:"):
            continue
        seen.add(address)
        yield need
        if (
            reference.stylesheet
            and depth <= limits.IMPORT_DEPTH
            and (sheet := page.source.resources.get(address))
        ):
            for nested in references.in_stylesheet(sheet.data):
                add = waiting.appendleft if nested.stylesheet else waiting.append
                add(Need(resource_address(address, nested.target), nested, address, depth + 1))


def stylesheets_of(source: Source) -> dict[str, Resource]:
    """The only resources that extraction reads: the stylesheets, and the frames."""
    page = Page(source)
    addresses = (need.address for need in needs(page) if need.reference.stylesheet)
    return page.frames | {address: sheet for address in addresses if (sheet := source.resources.get(address))}


def with_resources(page: Source, load: Loader, hidden: int = 0) -> Source:
    """Return the page with resources that `load` reads on demand.

    The first `hidden` folders of a saved page's base get a placeholder name. Only `load` sees the real names.
    """
    if hidden > 0 and page.base:
        *folders, rest = page.base.removeprefix(SAVED_BASE).split("/", hidden)
        page = replace(page, base=SAVED_BASE + f"{_HIDDEN_FOLDER}/" * len(folders) + rest)
        load = partial(_load_from_hidden, folders, load)
    return replace(page, resources=Resources(page, load))


def _load_from_hidden(folders: list[str], load: Loader, address: str) -> Resource | None:
    if not address.startswith(SAVED_BASE):
        return load(address)
    parts = address.removeprefix(SAVED_BASE).split("/")
    for at, (part, folder) in enumerate(zip(parts, folders, strict=False)):
        if part != _HIDDEN_FOLDER:
            break
        parts[at] = folder
    return load(SAVED_BASE + "/".join(parts))


def is_resource_type(kind: str) -> bool:
    """Whether this media type may be a stylesheet, image, frame or font. Servers often mislabel these."""
    return (
        kind in ("", "text/css", "text/plain", "text/html", "application/xhtml+xml")
        or kind.startswith("image/")
        or "font" in kind
        or "octet" in kind
    )
