"""What a worker does with each unit."""

import os
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple, Protocol

from pagepith.core import export
from pagepith.core.batch.export_record import DocumentVersion
from pagepith.core.batch.resuming import EarlierRun
from pagepith.core.content.comparing import markup_digest
from pagepith.core.content.result import ExportedFile, ExportedStatus, Result
from pagepith.core.document import Document
from pagepith.core.errors import cause_of
from pagepith.core.export.formats import Format
from pagepith.core.export.linking import LinkedPage, UnlinkedPage
from pagepith.core.export.links import NO_LINKS, Links
from pagepith.core.export.listed_row import ListedRow
from pagepith.core.export.shape import Shape
from pagepith.core.export.stored_files import count_missing, stored_files
from pagepith.core.export.writers import PageWriter
from pagepith.core.fields.values import UnreadCount
from pagepith.core.page.source import Source
from pagepith.core.paging.splitting import Split
from pagepith.core.parallel.workers import CHUNK_BYTES
from pagepith.core.sources.entries import Entry, Found, Skipped, unpack
from pagepith.core.urls import web_url

if TYPE_CHECKING:
    from pagepith.core.review.page_review import Review
    from pagepith.core.review.stored_document import StoredDocument
    from pagepith.core.storage.pages import PageRow


class ProjectUnit(Protocol):
    """A page of a project, with its corrections."""

    @property
    def row(self) -> "PageRow": ...

    @property
    def review(self) -> "Review": ...

    @property
    def files(self) -> dict[str, tuple[str, str]]: ...

    @property
    def name(self) -> str: ...

    @property
    def size(self) -> int: ...

    @property
    def source(self) -> Source: ...


WorkUnit = Found | ProjectUnit | ListedRow | LinkedPage


class Flaw(NamedTuple):
    """A page that was written although it is garbled or partial. Not every format has room to say so."""

    notice: str
    name: str
    cause: str


class PageOutput(NamedTuple):
    """One page's output."""

    name: str
    file_name: str
    """Empty unless each page gets a file."""
    data: bytes | None
    """None where an interrupted run has done the page already, and empty where it is not written yet."""
    flaw: Flaw | None = None
    part: tuple[Split, Result] | None = None
    """Set in place of `data` for one part of a longer document."""
    is_joined: bool = False
    version: DocumentVersion | None = None
    """Only for a page of a project."""
    files: tuple[ExportedFile, ...] = ()
    url: str | None = None
    unread: UnreadCount = UnreadCount()
    unlinked: UnlinkedPage | None = None
    """Set in a format with links. The page is written from this once all the pages are known."""
    missing_files: int = 0
    """The number of attachments that the page links to and that have not been fetched."""


Outcome = PageOutput | Skipped


@dataclass(frozen=True)
class Rendering:
    """Turns results into the page outputs of one export."""

    format: Format
    shape: Shape
    with_files: bool = False
    """Whether attachments and images can be written beside the export."""
    folder: Path | None = None
    """Set where each page gets a file."""

    @property
    def writer(self) -> PageWriter:
        return self.format.page_writer_for(self.shape)

    def filled(self, output: PageOutput, result: Result) -> PageOutput:
        """Return the output with its data or, in a format with links, with what the linker needs."""
        result = self.shape.released(result)
        writer = self.writer
        version = output.version.with_notes(result) if output.version else None
        output = output._replace(files=result.files, version=version)
        # A document names its files only where they are written beside it.
        result = result if self.with_files else replace(result, files=())
        if not writer.anchors:
            return output._replace(data=writer.write(result, NO_LINKS))
        page = UnlinkedPage.of(result, writer)
        output = output._replace(unlinked=page)
        if self._writes_early(output, page):
            return output._replace(data=writer.write(result, Links(page.ends.own_targets())))
        return output

    def _writes_early(self, output: PageOutput, page: UnlinkedPage) -> bool:
        """Whether to write a page's file now, at the risk of writing it again with links to other pages.

        A page that links within its site would probably be written twice. That is worth it only for a
        fetched page, whose download takes far longer. An existing file is left, as it may be unchanged.
        """
        if self.folder is None or os.path.lexists(self.folder / output.file_name):
            return False
        return bool(web_url(output.name)) or not page.ends.links_within_site()


@dataclass(frozen=True)
class Task:
    """Sent once to each worker."""

    rendering: Rendering
    extract: Callable[[Any], "Document | StoredDocument"]
    """Takes a source or, in the export of a project, a stored page."""
    progress: EarlierRun | None = None
    """Set where each page gets a file."""

    def __call__(self, units: Iterable[WorkUnit]) -> list[Outcome]:
        return [outcome for unit in units for outcome in self.outcomes(unit)]

    def size_of(self, unit: WorkUnit) -> int:
        if isinstance(unit, Skipped):
            return 0
        if isinstance(unit, Entry) and unit.holds_many:
            return CHUNK_BYTES
        return len(unit.html) if isinstance(unit, Source) else unit.size

    def lost(self, unit: WorkUnit, reason: str) -> Outcome:
        return Skipped(unit.name, reason, failed=True)

    def outcomes(self, unit: WorkUnit) -> Iterator[Outcome]:
        try:
            if isinstance(unit, Entry):
                yield from self(unpack([unit]))
            elif isinstance(unit, ListedRow):
                yield self._row_output(unit)
            elif isinstance(unit, LinkedPage):
                yield PageOutput(unit.name, unit.label.file, unit.write(self.rendering.writer))
            else:
                yield unit if isinstance(unit, Skipped) else self._page_output(unit)
        # Whatever goes wrong with one page, the rest go on.
        except Exception as error:
            yield failure(unit.name, error)

    def _page_output(self, page: Source | ProjectUnit) -> PageOutput:
        file_name = ""
        if self.progress:
            source = page if isinstance(page, Source) else page.source
            file_name = export.file_name(source, self.rendering.format.name)
            if self.progress.has(file_name):
                return PageOutput(source.name, file_name, None, url=source.url)
        stored = None if isinstance(page, Source) else page
        return output_of(self.extract(page), self.rendering.filled, file_name, stored)

    def _row_output(self, row: ListedRow) -> PageOutput:
        source = Source(b"", row.address, fetched=row.result.fetched)
        file_name = export.file_name(source, self.rendering.format.name) if self.progress else ""
        if self.progress and self.progress.has(file_name):
            return PageOutput(row.name, file_name, None, url=row.result.url)
        return row_output(row, self.rendering.filled, file_name)


def row_output(
    row: ListedRow, fill: Callable[[PageOutput, Result], PageOutput], file_name: str
) -> PageOutput:
    result = row.result
    flaw = Flaw("partial", row.name, row.cause) if row.cause else None
    version = DocumentVersion.of(-row.line, result, "")
    unread = UnreadCount.of(result.values.unread())
    output = PageOutput(row.name, file_name, b"", flaw, version=version, url=result.url, unread=unread)
    return fill(output._replace(missing_files=row.missing_files), result)


def output_of(
    document: "Document | StoredDocument",
    fill: Callable[[PageOutput, Result], PageOutput],
    file_name: str,
    page: ProjectUnit | None,
) -> PageOutput:
    """Return a document's output. `fill` adds the data, unless the page is part of a longer document."""
    result = document.page_result
    version = None
    name = document.page.source.name if isinstance(document, Document) else result.source
    if page:
        row = page.row
        files = stored_files(result, page.files)
        status = review_status(page, document)
        result = replace(result, review_status=status, fetched=row.fetched, files=files, gone=bool(row.gone))
        review = page.review
        result = replace(result, note=review.note, tags=review.tags)
        markup = markup_digest(result.body) if isinstance(document, Document) else document.markup
        version = DocumentVersion.of(row.id, result, markup)
    flaw = Flaw(document.flaw[0], name, document.flaw[1]) if document.flaw else None
    unread = UnreadCount.of(result.values.unread())
    output = PageOutput(name, file_name, b"", flaw, version=version, url=result.url, unread=unread)
    output = output._replace(missing_files=count_missing(result) if result.fetched else 0)
    return output._replace(part=(document.split, result)) if document.split else fill(output, result)


def review_status(page: ProjectUnit, document: "Document | StoredDocument") -> ExportedStatus:
    """A page that was accepted unseen is no longer accepted once a correction has changed it."""
    if not document.is_accepted:
        return "judged-wrong" if page.row.judged_wrong else "not-reviewed"
    return "checked" if page.row.status == "accepted" else "accepted-unseen"


def failure(name: str, error: Exception) -> Skipped:
    return Skipped(name, cause_of(error), failed=True)


def spread(units: Iterable[WorkUnit], whole: Callable[[Entry], bool] = lambda _: False) -> Iterator[WorkUnit]:
    """Open folders and archives, except those to be kept `whole`, so that their pages can be shared out."""
    for unit in units:
        if isinstance(unit, Entry) and unit.holds_many and not whole(unit):
            try:
                yield from spread(unit.open(), whole)
            except Exception as error:
                yield failure(unit.name, error)
        else:
            yield unit
