"""Pages that wait on disk until the last has come, since only then are a part's fellows known."""

import pickle
from collections.abc import Iterator
from contextlib import suppress
from functools import cached_property
from tempfile import TemporaryFile
from typing import IO

from pagepith.core.batch.task import Flaw, Outcome, Piece, failure, rendered
from pagepith.core.document import lacks_parts
from pagepith.core.export.atomic import writing
from pagepith.core.export.folder import joined_file_name
from pagepith.core.export.grouping import PagePart, grouped
from pagepith.core.export.joining import joined
from pagepith.core.phrase import Phrase

_PLACE = Phrase("a temporary file")


class WaitingPages:
    """Memory holds only where each page is in the file."""

    def __init__(self, format: str, with_files: bool = False) -> None:
        self._format, self._with_files = format, with_files
        self._offsets: list[int] = []
        self._parts: list[int] = []

    def __bool__(self) -> bool:
        return bool(self._offsets)

    @cached_property
    def _file(self) -> IO[bytes]:
        return TemporaryFile()

    def add(self, piece: Piece) -> None:
        with writing(_PLACE):
            self._offsets.append(self._file.tell())
            pickle.dump(piece, self._file)
            self._file.flush()
        self._parts += self._offsets[-1:] if piece.part else []

    def documents(self) -> Iterator[tuple[Outcome, int]]:
        """Each with its number of pages, in the order of adding. A joined one is where its first part was."""
        groups = {group[0]: group for group in grouped(self._page_parts)}
        for offset in self._offsets:
            if offset in groups:
                yield self._joined([self._read(each) for each in groups[offset]]), len(groups[offset])
            elif not (piece := self._read(offset)).part:
                yield piece._replace(flaw=None), 1

    def close(self) -> None:
        # Every piece was flushed, so a failure here has been reported already.
        if "_file" in vars(self):
            with suppress(OSError):
                self._file.close()

    def _page_parts(self) -> Iterator[PagePart]:
        for offset in self._parts:
            if part := self._read(offset).part:
                yield PagePart(offset, part[1].source, part[1].url, part[0])

    def _read(self, offset: int) -> Piece:
        with writing(_PLACE):
            self._file.seek(offset)
            piece: Piece = pickle.load(self._file)
        return piece

    def _joined(self, pieces: list[Piece]) -> Outcome:
        name = pieces[0].name
        try:
            result = joined([piece.part for piece in pieces if piece.part])
            data = rendered(result, self._format, self._with_files)
        # Whatever goes wrong with one document, the rest go on.
        except Exception as error:
            return failure(name, error)
        flaw = Flaw("partial", name, lacks_parts(result.missing_parts)) if result.missing_parts else None
        return Piece(
            name,
            joined_file_name([piece.file_name for piece in pieces[: 1 if result.fetched else None]]),
            data,
            flaw,
            is_joined=len(pieces) > 1,
            stamp=pieces[0].stamp and pieces[0].stamp.of(result),
            files=result.files,
            url=result.url,
        )
