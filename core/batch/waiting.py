"""Pages that wait on disk until the last has come. Only then are all the parts of a document known."""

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
        """`fill` adds the data to a joined document's output."""
        self._fill = fill
        self._spool = Spool()
        self._offsets: list[int] = []
        self._parts: list[int] = []

    def __bool__(self) -> bool:
        return bool(self._offsets)

    def add(self, output: PageOutput) -> None:
        offset = self._spool.append(pickle.dumps(output))
        self._offsets.append(offset)
        if output.part:
            self._parts.append(offset)

    def documents(self) -> Iterator[tuple[Outcome, int]]:
        """Yield each document with its number of pages, in the order of adding.

        A joined document takes the position of its first part.
        """
        groups = {group[0]: group for group in grouped(self._page_parts)}
        for offset in self._offsets:
            if offset in groups:
                yield self._joined([self._read(each) for each in groups[offset]]), len(groups[offset])
            elif not (output := self._read(offset)).part:
                yield output._replace(flaw=None), 1

    def close(self) -> None:
        self._spool.close()

    def _page_parts(self) -> Iterator[PagePart]:
        for offset in self._parts:
            if part := self._read(offset).part:
                split, result = part
                yield PagePart(offset, result.source, result.url, split)

    def _read(self, offset: int) -> PageOutput:
        output: PageOutput = pickle.loads(self._spool.read(offset))
        return output

    def _joined(self, outputs: list[PageOutput]) -> Outcome:
        first = outputs[0]
        try:
            result = joined([output.part for output in outputs if output.part])
            missing = result.missing_parts
            # A collected document is named after its first page alone, so a later version replaces its file.
            named_after = [first] if result.fetched else outputs
            version = None
            if first.version:
                version = DocumentVersion.of(first.version.document, result, markup_digest(result.body))
            whole = PageOutput(
                first.name,
                joined_file_name([output.file_name for output in named_after]),
                b"",
                Flaw("partial", first.name, lacks_parts(missing)) if missing else None,
                is_joined=len(outputs) > 1,
                version=version,
                url=result.url,
            )
            return self._fill(whole, result)
        # Whatever goes wrong with one document, the rest go on.
        except Exception as error:
            return failure(first.name, error)
