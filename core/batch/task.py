"""What a worker does with each unit."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Any, NamedTuple, Protocol

from pagepith.core import export
from pagepith.core.batch.resuming import EarlierRun
from pagepith.core.content.result import ExportedStatus, Result
from pagepith.core.document import Document
from pagepith.core.errors import PagepithError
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


Outcome = Piece | Skipped


@dataclass(frozen=True)
class Task:
    """Sent once to each worker."""

    format: str
    extract: Callable[[Any], Document]
    """Takes a source, or a stored page where the units are those."""
    progress: EarlierRun | None = None
    """Set where each page gets a file."""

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
            return Piece(source.name, file_name, None)
        document = self.extract(page)
        status = None if isinstance(page, Source) else review_status(page, document)
        return piece_of(document, self.format, file_name, status)


def piece_of(document: Document, format: str, file_name: str, status: ExportedStatus | None) -> Piece:
    name, result = document.page.source.name, replace(document.page_result, review_status=status)
    flaw = Flaw(document.flaw[0], name, document.flaw[1]) if document.flaw else None
    if document.split:
        return Piece(name, file_name, b"", flaw, (document.split, result))
    return Piece(name, file_name, export.render(result, format), flaw)


def review_status(page: ProjectUnit, document: Document) -> ExportedStatus:
    """A page that was accepted unseen is no longer accepted once a correction has changed it."""
    if not document.is_accepted:
        return "not-reviewed"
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
