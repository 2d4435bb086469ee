"""A page's piece of an export, with the places in it that depend on the other pages."""

import os
import posixpath
import re
from collections.abc import Callable, Container
from typing import NamedTuple, Self
from urllib.parse import unquote

from pagepith.core.content.parts import Part
from pagepith.core.content.result import JoinedPage, Result
from pagepith.core.urls import lookup_key, scheme_of

_NOT_IN_NAME = re.compile(r"\A[0-9.-]|[^A-Za-z0-9_.\u4e00-\u9fa5-]|_(?=x)")
_IMPLIED = re.compile(r"(?:(?:\A|/+)index\.html?|/+|\.gz)\Z")
_QUERY_OF_FILE = re.compile(r"(\.html?)\?.*")


class LinkTarget(NamedTuple):
    """Where in the export a link leads."""

    file: str = ""
    """In a folder, unless it is the link's own file."""
    position: int = 0
    """From 1, in a file of several pages."""
    anchor: str = ""

    def address(self) -> str:
        """As a relative URL."""
        names = [f"page{self.position}" if self.position else "", anchor_name(self.anchor)]
        fragment = "-".join(filter(None, names))
        return f"{self.file}#{fragment}" if fragment or not self.file else self.file

    def attributes(self) -> dict[str, str]:
        values = {"document": self.file or self.position, "anchor": self.anchor}
        return {name: str(value) for name, value in values.items() if value}


Slot = tuple[int, int, bool, str]
"""Bytes that linking may replace: their start and stop, whether they are for a link, and a text.

The text is the link's address, or else what a file of several pages has there, with `{}` for the page's name.
"""


class LinkablePiece(bytes):
    """A page as it is written when it stands alone."""

    source: str
    keys: dict[str, int]
    """The `page_key` of each link that leads here, with the number of the part that it leads to."""
    ids: list[str]
    slots: list[Slot]

    @classmethod
    def of(cls, data: bytes, source: str, keys: dict[str, int], ids: list[str], slots: list[Slot]) -> Self:
        piece = cls(data)
        piece.source, piece.keys, piece.ids, piece.slots = source, keys, ids, slots
        return piece

    def is_in(self, file: bytes) -> bool:
        """Whether a file has all the bytes between the slots, in their order."""
        edges, at = [0, *(edge for slot in self.slots for edge in slot[:2]), len(self)], 0
        for start, stop in zip(edges[::2], edges[1::2], strict=True):
            if (at := file.find(self[start:stop], at)) < 0:
                return False
            at += stop - start
        return True


class Draft:
    """Gives a writer markers for what depends on other pages, and makes a piece of what it wrote."""

    def __init__(self, result: Result, write_target: Callable[[LinkTarget], str]) -> None:
        self._source = result.source
        pages = result.pages or [JoinedPage(0, result.source, result.url)]
        self._keys = {key: page.number for page in pages[::-1] for key in own_keys(page.source, page.url)}
        self._write_target = write_target
        # Random, so that no page can hold a marker.
        self._mark = os.urandom(12).hex()
        self._marked: list[tuple[bool, str, str]] = []
        self._ids: list[str] = []

    def link(self, href: str, otherwise: str = "") -> str:
        """Stands for the link's target, or for `otherwise` if the export lacks its page."""
        return self._marker(True, href, otherwise)

    def among_others(self, pattern: str) -> str:
        """Stands for the pattern in a file of several pages, with the page's name there for `{}`."""
        return self._marker(False, pattern, "")

    def anchor(self, id: str) -> str:
        """Stands for the name of a link target, which is unique in the file."""
        self._ids.append(id)
        return self.among_others("{}-") + anchor_name(id)

    def attributes(self, part: Part) -> dict[str, str]:
        """For formats that keep ids and addresses as they are. The target follows the address."""
        given = part.attributes
        if "id" in given:
            self._ids.append(given["id"])
        return given | {"href": given["href"] + self.link(given["href"])} if "href" in given else given

    def finish(self, written: bytes) -> LinkablePiece:
        source, slots, size, ids = self._source, [], 0, set(self._ids)
        chunks = written.split(self._mark.encode())
        for at in range(1, len(chunks), 2):
            is_link, text, alone = self._marked[int(chunks[at])]
            if is_link and "#" in text and (part := self._keys.get(page_key(text, source))) is not None:
                alone = self._write_target(LinkTarget(anchor=kept_anchor(text, ids, part)))
            chunks[at] = alone.encode()
            start = size + len(chunks[at - 1])
            size = start + len(chunks[at])
            slots.append((start, size, is_link, text))
        return LinkablePiece.of(b"".join(chunks), source, self._keys, self._ids, slots)

    def _marker(self, is_link: bool, text: str, alone: str) -> str:
        self._marked.append((is_link, text, alone))
        return f"{self._mark}{len(self._marked) - 1}{self._mark}"


def anchor_name(id: str) -> str:
    """An id as a name that XML, URLs and Markdown all take as it is. Different ids stay different."""
    return _NOT_IN_NAME.sub(lambda found: f"_x{ord(found[0]):x}_", id)


def id_in_part(id: str, part: int) -> str:
    """What an id becomes in a joined document where an earlier part has the same."""
    return f"part{part}-{id}"


def kept_anchor(href: str, ids: Container[str], part: int) -> str:
    """The id that a browser finds for a link's fragment, or "" for the top of the page."""
    fragment = href.partition("#")[2]
    spellings = fragment, unquote(fragment)
    return next((id for id in (*(id_in_part(id, part) for id in spellings), *spellings) if id in ids), "")


def own_keys(source: str, url: str | None) -> list[str]:
    """The `page_key` of every link that leads to a page."""
    return [_file_key(source), page_key(url, source)] if url else [_file_key(source)]


def page_key(href: str, source: str) -> str:
    """One spelling for the page that a link leads to from the page named `source`."""
    address = href.partition("#")[0]
    if scheme_of(address) or address.startswith("//"):
        return _IMPLIED.sub("", lookup_key(address if scheme_of(address) else f"http:{address}"))
    path, source = unquote(_QUERY_OF_FILE.sub(r"\1", address)), source.replace("\\", "/")
    if path.startswith("/"):
        # The folder or archive that was given as the input is taken for the site's root.
        return _file_key("".join(source.partition("/")[:2]) * ("/" in source) + path[1:])
    if not path or path.startswith("?"):
        return _file_key(source.partition("?")[0] + path if path else source)
    return _file_key(posixpath.join(posixpath.dirname(source), path))


def _file_key(name: str) -> str:
    return "file " + (_IMPLIED.sub("", posixpath.normpath(name.replace("\\", "/"))) or ".")
