"""Pages that wait on disk until the last has come, since only then are a part's fellows known."""

import pickle
from collections.abc import Callable, Iterator

from pagepith.core.batch.export_record import DocumentVersion
from pagepith.core.batch.task import Flaw, Outcome, PageOutput, failure
from pagepith.core.content.comparing import markup_digest
from pagepith.core.content.result import Result
from pagepith.core.document import lacks_parts
from pagepith.core.export.folder import joined_file_name
from pagepith.core.export.grouping import PagePart, grouped
from pagepith.core.export.joining import joined
from pagepith.core.export.spool import Spool


class WaitingPages:
    """Memory holds only where each page is in the spool."""

    def __init__(self, fill: Callable[[PageOutput, Result], PageOutput]) -> None:
        """`fill` gives a joined document's piece its data."""
        self._fill = fill
        self._spool = Spool()
        self._offsets: list[int] = []
        self._parts: list[int] = []

    def __bool__(self) -> bool:
        return bool(self._offsets)

    def add(self, piece: PageOutput) -> None:
        offset = self._spool.append(pickle.dumps(piece))
        self._offsets.append(offset)
        if piece.part:
            self._parts.append(offset)

    def documents(self) -> Iterator[tuple[Outcome, int]]:
        """Each with its number of pages, in the order of adding. A joined one is where its first part was."""
        groups = {group[0]: group for group in grouped(self._page_parts)}
        for offset in self._offsets:
            if offset in groups:
                yield self._joined([self._read(each) for each in groups[offset]]), len(groups[offset])
            elif not (piece := self._read(offset)).part:
                yield piece._replace(flaw=None), 1

    def close(self) -> None:
        self._spool.close()

    def _page_parts(self) -> Iterator[PagePart]:
        for offset in self._parts:
            if part := self._read(offset).part:
                yield PagePart(offset, part[1].source, part[1].url, part[0])

    def _read(self, offset: int) -> PageOutput:
        piece: PageOutput = pickle.loads(self._spool.read(offset))
        return piece

    def _joined(self, pieces: list[PageOutput]) -> Outcome:
        first = pieces[0]
        try:
            result = joined([piece.part for piece in pieces if piece.part])
            missing = result.missing_parts
            whole = PageOutput(
                first.name,
                joined_file_name([piece.file_name for piece in pieces[: 1 if result.fetched else None]]),
                b"",
                Flaw("partial", first.name, lacks_parts(missing)) if missing else None,
                is_joined=len(pieces) > 1,
                version=first.version
                and DocumentVersion.of(first.version.document, result, markup_digest(result.body)),
                url=result.url,
            )
            return self._fill(whole, result)
        # Whatever goes wrong with one document, the rest go on.
        except Exception as error:
            return failure(first.name, error)
