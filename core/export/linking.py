"""Making the links between the pages of an export lead to each other."""

import json
from collections.abc import Iterator
from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from tempfile import TemporaryFile

from pagepith.core.export.atomic import writing
from pagepith.core.export.formats import writer_module
from pagepith.core.export.pieces import LinkablePiece, LinkTarget, kept_anchor, page_key
from pagepith.core.phrase import Phrase


class Linker:
    """Keeps pieces on disk until the last has come, since only then is it known which links lead to one.

    A page is stored as a line of JSON for links to it, a line for links from it, and its bytes. Memory
    holds only where each address is stored. Of pages with the same address, links lead to the first.
    """

    def __init__(self, format: str, path: Path | None = None) -> None:
        """With a `path`, the pieces outlast an interrupted run."""
        self._writer = writer_module(format)
        self._place = path or Phrase("a temporary file")
        self._offsets: dict[str, int] = {}
        self._count = self._size = 0
        self._page_at = lru_cache(256)(self._read_page)
        with writing(self._place):
            self._store = path.open("a+b") if path else TemporaryFile()  # noqa: SIM115 (`close` closes it)
            self._store.seek(0)
            # Reading ends at the first page that is not whole, as a kill may leave one.
            with suppress(ValueError):
                while True:
                    self._note(self._read_piece()[1])
            self._store.truncate(self._store.seek(self._size))

    def add(self, piece: LinkablePiece, file: str = "") -> None:
        """`file` is the page's name in a folder."""
        lines = [self._count + 1, file, piece.ids, piece.keys], [piece.source, piece.slots, len(piece)]
        with writing(self._place):
            self._store.writelines([*(json.dumps(line).encode() + b"\n" for line in lines), piece])
            self._store.flush()
            self._note(piece)

    def linked(self) -> Iterator[tuple[str, bytes]]:
        """Each page's file and bytes, in the order of adding."""
        offset = 0
        while offset < self._size:
            with writing(self._place):
                own = self._store.seek(offset)
                file, piece = self._read_piece()
                offset = self._store.tell()
                data = self._link(piece, file, own)
            yield file, data

    def close(self) -> None:
        # Every piece was flushed, so a failure here has been reported already.
        with suppress(OSError):
            self._store.close()

    def _link(self, piece: LinkablePiece, own_file: str, own_offset: int) -> bytes:
        chunks, done = [], 0
        for start, stop, is_link, text in piece.slots:
            key = page_key(text, piece.source) if is_link else None
            offset = own_offset if key is None or key in piece.keys else self._offsets.get(key)
            if offset is None or (key is None and own_file):
                continue
            position, file, ids, keys = self._page_at(offset)
            if key is None:
                written = text.format(LinkTarget(position=position).address().removeprefix("#"))
            else:
                place = (file if file != own_file else "", 0 if file else position)
                written = self._writer.write_target(LinkTarget(*place, kept_anchor(text, ids, keys[key])))
            chunks += [piece[done:start], written.encode()]
            done = stop
        return b"".join([*chunks, piece[done:]])

    def _note(self, piece: LinkablePiece) -> None:
        for key in piece.keys:
            self._offsets.setdefault(key, self._size)
        self._count, self._size = self._count + 1, self._store.tell()

    def _read_page(self, offset: int) -> tuple[int, str, set[str], dict[str, int]]:
        self._store.seek(offset)
        position, file, ids, keys = json.loads(self._store.readline())
        return position, file, set(ids), keys

    def _read_piece(self) -> tuple[str, LinkablePiece]:
        _, file, ids, keys = json.loads(self._store.readline())
        source, slots, size = json.loads(self._store.readline())
        if len(data := self._store.read(size)) < size:
            raise ValueError("The piece is cut short.")
        return file, LinkablePiece.of(data, source, keys, ids, slots)
