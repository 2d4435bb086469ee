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
    """Looking one up reads only that one. Iterating, and pickling, read all that the page refers to."""

    def __init__(self, page: Source, load: Loader) -> None:
        self._page = page
        self._load = load
        self._loaded: dict[str, Resource | None] = {}
        self._room = limits.PAGE_RESOURCE_BYTES

    def __getitem__(self, address: str) -> Resource:
        if address not in self._loaded:
            try:
                loaded = self._load(address) if self._room > 0 and not address.startswith("data:") else None
                self._room -= len(loaded.data) if loaded else 0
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
    """Stands for a file that is too large to read. As a stylesheet it is past the limit on a page's CSS too.

    So the page fails wherever it is extracted, be that in another process or later from a project.
    """
    return Resource(b" " * (limits.STYLESHEET_BYTES + 1), "text/css")


class Need(NamedTuple):
    """Something that a page refers to."""

    address: str
    reference: references.Reference
    referrer: str | None = None
    """The address of the stylesheet that refers to it, where the page itself does not."""
    depth: int = 0


def needs(page: Page) -> Iterator[Need]:
    """All that a page refers to, directly or not. A stylesheet is looked up only after it is yielded."""
    waiting = deque(Need(page.address(found.target), found) for found in references.in_page(page))
    seen = {page.address("")}
    while waiting:
        address, reference, _, depth = need = waiting.popleft()
        if address in seen or address.startswith("data:"):
            continue
        seen.add(address)
        yield need
        if (
            reference.stylesheet
            and depth <= limits.IMPORT_DEPTH
            and (sheet := page.source.resources.get(address))
        ):
            for found in references.in_stylesheet(sheet.data):
                add = waiting.appendleft if found.stylesheet else waiting.append
                add(Need(resource_address(address, found.target), found, address, depth + 1))


def stylesheets_of(source: Source) -> dict[str, Resource]:
    """The only resources that extraction reads: the stylesheets, and the frames."""
    page = Page(source)
    addresses = (need.address for need in needs(page) if need.reference.stylesheet)
    return page.frames | {address: sheet for address in addresses if (sheet := source.resources.get(address))}


def with_resources(page: Source, load: Loader, hidden: int = 0) -> Source:
    """The first `hidden` folders of a saved page's base lose their names, which only `load` gets to see."""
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
    """Whether a response of this media type may be a stylesheet, image, frame or font, often mislabelled."""
    return (
        kind in ("", "text/css", "text/plain", "text/html", "application/xhtml+xml")
        or kind.startswith("image/")
        or "font" in kind
        or "octet" in kind
    )
