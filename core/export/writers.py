"""What a format's writers must offer. `formats.py` says which format has which."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import NamedTuple, Protocol

from pagepith.core.content.parts import Part
from pagepith.core.content.result import Result
from pagepith.core.export.links import Links
from pagepith.core.export.shape import Column


class PageWriter(NamedTuple):
    """Makes one page's output. It may run on a worker."""

    write: Callable[[Result, Links], bytes]
    anchors: Callable[[Part], Iterable[str]] | None = None
    """Gives the ids in a body that a link can lead to. It is None for a format that has no links."""


RowWriter = Callable[[bytes, Sequence[Column]], Iterator[bytes]]
"""Takes a page's encoded cells, and yields the output of each row."""


class Sink(Protocol):
    def add(self, output: bytes) -> None:
        """Take the next page, as `render` gave it."""


class FileWriter(Sink, Protocol):
    """Makes a whole file from the pages' outputs, and so can write only after the last one."""

    def chunks(self) -> Iterator[bytes]: ...

    def close(self) -> None: ...
