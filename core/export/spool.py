"""A file in which an export keeps what it can write only after the last page has come."""

import struct
import zlib
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from tempfile import SpooledTemporaryFile
from typing import IO

from pagepith.core import limits
from pagepith.core.export.atomic import writing
from pagepith.core.phrase import Phrase

_HEADER = struct.Struct("<QI")
"""The length and the checksum of the entry that follows."""


class Spool:
    """A list of byte strings on disk. An entry is found by its offset, so memory holds none of them."""

    def __init__(self, path: Path | None = None) -> None:
        """With a `path`, the entries stay on disk, and the next run reads those that are complete."""
        self._place = path or Phrase("a temporary file")
        self._size = 0
        with writing(self._place):
            self._file: IO[bytes] = path.open("a+b") if path else SpooledTemporaryFile(limits.MEGABYTE)  # noqa: SIM115 (`close` closes it)
            self.truncate(self._end_of_whole_entries())

    def __bool__(self) -> bool:
        return self._size > 0

    def __iter__(self) -> Iterator[bytes]:
        return (entry for _, entry in self.entries())

    def append(self, entry: bytes) -> int:
        """Returns the offset at which `read` finds the entry."""
        offset = self._size
        with writing(self._place):
            self._file.seek(offset)
            self._file.write(_header_of(entry) + entry)
            self._file.flush()
        self._size += _HEADER.size + len(entry)
        return offset

    def read(self, offset: int) -> bytes:
        with writing(self._place):
            self._file.seek(offset)
            length, _ = _HEADER.unpack(self._file.read(_HEADER.size))
            return self._file.read(length)

    def entries(self) -> Iterator[tuple[int, bytes]]:
        """Each entry with its offset, in the order of appending."""
        offset = 0
        while offset < self._size:
            entry = self.read(offset)
            yield offset, entry
            offset += _HEADER.size + len(entry)

    def truncate(self, offset: int) -> None:
        """Remove the entry at this offset and all later ones."""
        with writing(self._place):
            self._file.truncate(offset)
        self._size = offset

    def close(self) -> None:
        # Every entry was flushed, so a failure here has been reported already.
        with suppress(OSError):
            self._file.close()

    def _end_of_whole_entries(self) -> int:
        """Return where the intact entries end. A killed run or a power cut can leave a broken one."""
        self._file.seek(0, 2)
        offset, end = 0, self._file.tell()
        self._file.seek(0)
        while end - offset >= _HEADER.size:
            header = self._file.read(_HEADER.size)
            length, _ = _HEADER.unpack(header)
            if length > end - self._file.tell() or _header_of(self._file.read(length)) != header:
                break
            offset = self._file.tell()
        return offset


def _header_of(entry: bytes) -> bytes:
    # The checksum starts at 1, so that a run of zero bytes is not taken for an empty entry.
    return _HEADER.pack(len(entry), zlib.crc32(entry, 1))
