"""What a worker does with each unit."""

import json
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Any, NamedTuple, Protocol

from pagepith.core import export
from pagepith.core.batch.export_record import Stamp
from pagepith.core.batch.resuming import EarlierRun
from pagepith.core.content.result import ExportedFile, ExportedStatus, Result
from pagepith.core.document import Document
from pagepith.core.errors import PagepithError
from pagepith.core.export.stored_files import stored_files
from pagepith.core.fields.values import UnreadCount
from pagepith.core.page.source import Source
from pagepith.core.paging.splitting import Split
from pagepith.core.phrase import Phrase
from pagepith.core.sources.entries import Entry, Found, Skipped, unpack

if TYPE_CHECKING:
    from pagepith.core.storage.pages import PageRow


class ProjectUnit(Protocol):
    """A page of a project, with its corrections."""

    @property
    def row(self) -> "PageRow": ...

    @property
    def files(self) -> dict[str, tuple[str, str]]: ...

    @property
    def name(self) -> str: ...

    @property
    def size(self) -> int: ...

    @property
    def source(self) -> Source: ...


WorkUnit = Found | ProjectUnit


class Flaw(NamedTuple):
    """A page that was written although it is garbled or partial. Not every format has room to say so."""

    notice: str
    name: str
    cause: str


class Piece(NamedTuple):
    """One page's part of the output."""

    name: str
    file_name: str
    """Empty unless each page gets a file."""
    data: bytes | None
    """None where an interrupted run has written it already."""
    flaw: Flaw | None = None
    part: tuple[Split, Result] | None = None
    """In place of the data, for one part of a longer document."""
    is_joined: bool = False
    stamp: Stamp | None = None
    """Only for a page of a project."""
    files: tuple[ExportedFile, ...] = ()
    url: str | None = None
    unread: UnreadCount = UnreadCount()


Outcome = Piece | Skipped


@dataclass(frozen=True)
class Task:
    """Sent once to each worker."""

    format: str
    extract: Callable[[Any], Document]
    """Takes a source, or a stored page where the units are those."""
    progress: EarlierRun | None = None
    """Set where each page gets a file."""
    piece_format: str = ""
    """Where the sink makes its format of another's pieces."""
    with_files: bool = False
    """There is a place for attachments and images."""

    def __call__(self, units: Iterable[WorkUnit]) -> list[Outcome]:
        return [outcome for unit in units for outcome in self.outcomes(unit)]

    def outcomes(self, unit: WorkUnit) -> Iterator[Outcome]:
        try:
            if isinstance(unit, Entry):
                yield from self(unpack([unit]))
            else:
                yield unit if isinstance(unit, Skipped) else self._piece(unit)
        # Whatever goes wrong with one page, the rest go on.
        except Exception as error:
            yield failure(unit.name, error)

    def _piece(self, page: Source | ProjectUnit) -> Piece:
        source = page if isinstance(page, Source) else page.source
        file_name = export.file_name(source, self.format) if self.progress else ""
        if self.progress and self.progress.has(file_name):
            return Piece(source.name, file_name, None, url=source.url)
        return piece_of(
            self.extract(page),
            self.piece_format or self.format,
            file_name,
            None if isinstance(page, Source) else page,
            self.with_files,
        )


def piece_of(
    document: Document, format: str, file_name: str, page: ProjectUnit | None, with_files: bool = False
) -> Piece:
    name, result, stamp = document.page.source.name, document.page_result, None
    if page:
        files = stored_files(result.body, page.files)
        result = replace(
            result, review_status=review_status(page, document), fetched=page.row.fetched, files=files
        )
        stamp = Stamp(page.row.id, tuple(json.loads(page.row.linking_row or "{}"))).of(result)
    flaw = Flaw(document.flaw[0], name, document.flaw[1]) if document.flaw else None
    unread = UnreadCount.of(result.values.unread())
    if document.split:
        part = (document.split, result)
        return Piece(name, file_name, b"", flaw, part, stamp=stamp, url=result.url, unread=unread)
    return Piece(
        name,
        file_name,
        rendered(result, format, with_files),
        flaw,
        stamp=stamp,
        files=result.files,
        url=result.url,
        unread=unread,
    )


def rendered(result: Result, format: str, with_files: bool) -> bytes:
    """A document names its files only where they are written beside it."""
    return export.render(result if with_files else replace(result, files=()), format)


def review_status(page: ProjectUnit, document: Document) -> ExportedStatus:
    """A page that was accepted unseen is no longer accepted once a correction has changed it."""
    if not document.is_accepted:
        return "judged-wrong" if page.row.judged_wrong else "not-reviewed"
    return "checked" if page.row.status == "accepted" else "accepted-unseen"


def size_of(unit: WorkUnit) -> int:
    """Roughly the bytes that sending the unit to a worker takes."""
    return 0 if isinstance(unit, Skipped) else len(unit.html) if isinstance(unit, Source) else unit.size


def failure(name: str, error: Exception) -> Skipped:
    if isinstance(error, PagepithError):
        return Skipped(name, error.args[0], failed=True)
    if isinstance(error, MemoryError):
        return Skipped(name, Phrase("There is not enough memory for it."), failed=True)
    return Skipped(name, Phrase("Pagepith has a fault here: {error}", error=repr(error)[:300]), failed=True)


def spread(found: Iterable[WorkUnit], whole: Callable[[Entry], bool] = lambda _: False) -> Iterator[WorkUnit]:
    """Open folders and archives, except those to be kept `whole`, so that their pages can be shared out."""
    for unit in found:
        if isinstance(unit, Entry) and unit.holds_many and not whole(unit):
            try:
                yield from spread(unit.open(), whole)
            except Exception as error:
                yield failure(unit.name, error)
        else:
            yield unit
