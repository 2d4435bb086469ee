"""Working out the links between the pages of an export, before any of them is written."""

import json
from collections.abc import Iterator
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from pagepith.core.content.result import Result
from pagepith.core.export.links import LinkEnds, Links, LinkTarget, kept_anchor
from pagepith.core.export.packing import pack, unpack
from pagepith.core.export.spool import Spool
from pagepith.core.export.writers import PageWriter

_TARGETS_CACHED = 256
"""The number of pages whose anchors stay in memory. Most links of a manual lead to a few pages."""


class UnlinkedPage(NamedTuple):
    """A page that is not written yet, since its links depend on the other pages."""

    ends: LinkEnds
    packed: bytes

    @classmethod
    def of(cls, result: Result, writer: PageWriter) -> "UnlinkedPage":
        return cls(link_ends(result, writer), pack(result))

    @classmethod
    def written(cls, output: bytes) -> "UnlinkedPage":
        """Wrap an output that has no result. It takes a position in the export, and is written unchanged."""
        return cls(LinkEnds({}, [], {}), pack(output))


class Label(NamedTuple):
    """What the caller says about a page. The linker reads only `file` and `is_joined`."""

    name: str = ""
    file: str = ""
    """The page's file, in a folder."""
    is_joined: bool = False
    """A resumed run joins the parts again, so it forgets this page and all later ones."""
    is_written: bool = False
    """The file has been written already, with the links that stay within the page."""
    page_count: int = 1
    page_id: int | None = None


class LinkedPage(NamedTuple):
    """A page with its links resolved. Any process can write it."""

    key: int
    """Identifies the page for `Linker.leave_out`."""
    label: Label
    links: Links
    packed: bytes

    @property
    def name(self) -> str:
        return self.label.name

    @property
    def size(self) -> int:
        return len(self.packed)

    def write(self, writer: PageWriter) -> bytes:
        page = unpack(self.packed)
        return page if isinstance(page, bytes) else writer.write(page, self.links)


def link_ends(result: Result, writer: PageWriter) -> LinkEnds:
    return LinkEnds.of(result, writer.anchors(result.body) if writer.anchors else ())


class _Entry(NamedTuple):
    offset: int
    label: Label
    ends: LinkEnds
    packed: bytes


class Linker:
    """Keeps pages in a spool until the last has come, since only then is it known which links lead to one.

    Memory holds only the place of each address. Of pages with the same address, links lead to the first.
    """

    def __init__(self, path: Path | None = None) -> None:
        """With a `path`, the pages stay on disk, so an interrupted run can be resumed."""
        self._spool = Spool(path)
        self._left_out: set[int] = set()
        self._count = 0
        self._places: dict[str, tuple[int, int]] = {}
        """The offset and the position of the page that each key leads to."""
        self._target_at = lru_cache(_TARGETS_CACHED)(self._read_target)
        for entry in self._entries():
            if entry.label.is_joined:
                self._spool.truncate(entry.offset)
                break
            self._place(entry.offset, entry.ends)

    def __bool__(self) -> bool:
        return self._count > 0

    def files(self) -> frozenset[str]:
        return frozenset(entry.label.file for entry in self._entries())

    def add(self, page: UnlinkedPage, label: Label) -> None:
        # The first line has all that a link to this page needs, so `_read_target` decodes only that line.
        lines = [label, page.ends.keys, page.ends.anchors], page.ends.addresses
        entry = b"\n".join([*(json.dumps(line).encode() for line in lines), page.packed])
        self._place(self._spool.append(entry), page.ends)

    def leave_out(self, keys: set[int]) -> None:
        """Take pages out of the export. Later pages move up, and no link leads to these any more."""
        self._left_out |= keys
        self._count = 0
        self._places = {}
        for entry in self._entries():
            self._place(entry.offset, entry.ends)

    def linked(self) -> Iterator[LinkedPage]:
        """The pages, in the order of adding."""
        for position, entry in enumerate(self._entries(), 1):
            yield LinkedPage(entry.offset, entry.label, self._links(entry, position), entry.packed)

    def close(self) -> None:
        self._spool.close()

    def _links(self, entry: _Entry, position: int) -> Links:
        own_file, ends = entry.label.file, entry.ends
        if not own_file and self._count == 1:
            return ends.alone()
        own_position = 0 if own_file else position
        targets = ends.own_targets(own_position)
        for key, addresses in ends.addresses.items():
            if key in ends.keys or key not in self._places:
                continue
            offset, target_position = self._places[key]
            file, keys, anchors = self._target_at(offset)
            for address in addresses:
                targets[address] = LinkTarget(
                    file="" if file == own_file else file,
                    position=0 if file else target_position,
                    anchor=kept_anchor(address, anchors, keys[key]),
                )
        return Links(targets, own_position)

    def _place(self, offset: int, ends: LinkEnds) -> None:
        self._count += 1
        place = offset, self._count
        for key in ends.keys:
            self._places.setdefault(key, place)

    def _entries(self) -> Iterator[_Entry]:
        for offset, entry in self._spool.entries():
            if offset not in self._left_out:
                first, second, packed = entry.split(b"\n", 2)
                label, keys, anchors = json.loads(first)
                yield _Entry(offset, Label(*label), LinkEnds(keys, anchors, json.loads(second)), packed)

    def _read_target(self, offset: int) -> tuple[str, dict[str, int], set[str]]:
        entry = self._spool.read(offset)
        label, keys, anchors = json.loads(entry[: entry.index(b"\n")])
        return Label(*label).file, keys, set(anchors)
