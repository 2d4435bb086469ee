"""Where a job's output goes, and the count of what happened to its pages."""

from collections.abc import Callable, Generator, Iterable, Iterator, Sequence
from contextlib import ExitStack, closing
from dataclasses import dataclass, field
from functools import cache
from itertools import starmap
from pathlib import Path
from typing import TYPE_CHECKING, BinaryIO, NamedTuple

from pagepith.core import export
from pagepith.core.batch.export_record import ExportRecord
from pagepith.core.batch.resuming import EarlierRun, Journal
from pagepith.core.batch.second_pass import Run, write_linked
from pagepith.core.batch.task import Flaw, Outcome, PageOutput, Rendering
from pagepith.core.batch.waiting import WaitingPages
from pagepith.core.export.atomic import check_writable
from pagepith.core.export.formats import DEFAULT_FORMAT, format_named
from pagepith.core.export.linking import Label, LinkedPage, Linker
from pagepith.core.export.manifest import Manifest
from pagepith.core.export.report_file import ReportTable
from pagepith.core.export.shape import OUR_SHAPE, Shape
from pagepith.core.export.sinks import check_shape
from pagepith.core.export.spool import Spool
from pagepith.core.export.stored_files import write_files
from pagepith.core.fields.values import UnreadCount
from pagepith.core.phrase import Phrase
from pagepith.core.sources.entries import Skipped
from pagepith.core.urls import web_url

if TYPE_CHECKING:
    from pagepith.core.project.exports import Exports


@dataclass(frozen=True)
class Destination:
    place: Path | BinaryIO
    format: str = DEFAULT_FORMAT
    folder: bool = False
    """Whether `place` is a folder in which each page gets a file."""
    collection: bool = True
    """If false, a single page stands alone instead of in a list."""
    shape: Shape = OUR_SHAPE
    name: str = ""
    """The name of the saved export, if this is one."""

    def check(self) -> None:
        """Raise OutputError if this cannot be written. Call it before any work is done."""
        check_shape(self.shape, format_named(self.format))
        if isinstance(self.place, Path) and not self.folder:
            check_writable(self.place)


@dataclass
class Tally:
    written: int = 0
    resumed: int = 0
    """Written by an interrupted run of the same job."""
    unchanged: int = 0
    """Left out, since the last export had them."""
    passed_over: int = 0
    failed: int = 0
    unread: UnreadCount = field(default_factory=UnreadCount)
    missing_files: int = 0
    extracted: int = 0
    """The pages that the export of a project had to extract before it could write any."""

    def skip(self, skipped: Skipped) -> None:
        if skipped.failed:
            self.failed += 1
        else:
            self.passed_over += 1

    def warnings(self, wants_files: bool) -> list[str]:
        warnings = self.unread.warnings()
        if not (wants_files and self.missing_files):
            return warnings
        missing = Phrase(
            "Attachments that have not been fetched: {count:,}. Collect again.", count=self.missing_files
        )
        return [*warnings, missing]

    @property
    def done(self) -> int:
        return self.written + self.resumed + self.unchanged + self.passed_over + self.failed

    @property
    def progress(self) -> int:
        """The number of pages for a progress bar. It never falls."""
        return max(self.extracted, self.done)


class PageDone(NamedTuple):
    """One page has been dealt with."""

    tally: Tally
    skipped: Skipped | None
    flaw: Flaw | None = None


class Delivery:
    """Takes a job's outcomes to its destination. Close it when the job ends."""

    def __init__(
        self,
        destination: Destination,
        job: str,
        record: ExportRecord | None = None,
        exports: "Exports | None" = None,
        report: Sequence[ReportTable] = (),
    ) -> None:
        """`job` tells apart the runs that would give different output for the same page.

        The arguments after it are for the export of a project.
        """
        format, place, shape = format_named(destination.format), destination.place, destination.shape
        folder = place if destination.folder and isinstance(place, Path) else None
        self.rendering = Rendering(format, shape, isinstance(place, Path), folder)
        self.tally = Tally()
        self.journal = None
        self._record, self._exports, self._report = record, exports, report
        self._manifest = None
        self._destination = destination
        if folder:
            self._folder = export.OutputFolder(folder, format.name, shape)
            self._folder.prepare()
            has_links = self.rendering.writer.anchors is not None
            self.journal = Journal(folder, f"{format.name} {shape.fingerprint()} {job}", has_links)
            self._manifest = Manifest(self._folder, exports.was_erased) if exports else None
        self._linker = self.journal.linker if self.journal else Linker()

    @property
    def progress(self) -> EarlierRun | None:
        return self.journal.progress if self.journal else None

    def close(self) -> None:
        self._linker.close()

    def steps(
        self, outcomes: Iterable[Outcome], run: Run, even_if_empty: bool
    ) -> Generator[PageDone, None, None]:
        """`run` writes the pages that had to wait for their links."""
        with ExitStack() as stack:
            # Opened only when it is needed, so that a run that finds no page replaces no file.
            sink = cache(lambda: self._open(stack))
            if even_if_empty and not self.journal:
                sink()

            def write(output: PageOutput, pages: int = 1) -> PageDone:
                return self._left_out(output, pages) or self._write(output, pages, sink)

            waiting = stack.enter_context(closing(WaitingPages(self.rendering.filled)))
            for outcome in outcomes:
                self._list(outcome)
                yield self._take(outcome, write, waiting)
            for outcome, pages in waiting.documents():
                self._list(outcome)
                if isinstance(outcome, Skipped):
                    self.tally.written -= pages
                    self.tally.failed += pages
                    yield PageDone(self.tally, outcome)
                elif (done := write(outcome, pages)).flaw or done.skipped:
                    yield done
            if self._linker:
                yield from self._link_folder(run) if self.journal else self._link_file(run, sink)
        if self._manifest:
            self._manifest.write()
        if self.journal:
            self._linker.close()
            self.journal.finish()

    def _write(self, output: PageOutput, pages: int, sink: Callable[[], export.Sink]) -> PageDone:
        if self._exports and isinstance(place := self._destination.place, Path):
            write_files(place if self.journal else place.parent, output.files, self._exports.file)
        if output.data and self.journal:
            self._folder.write(output.file_name, output.data)
        elif output.data:
            sink().add(output.data)
        if output.unlinked:
            page_id = output.version.document if output.version else None
            label = Label(output.name, output.file_name, output.is_joined, bool(output.data), pages, page_id)
            self._linker.add(output.unlinked, label)
        # A joined document is not noted, or a resumed run would fetch its other parts without the first.
        if self.journal and web_url(output.name) and not output.is_joined:
            self.journal.note_fetched(output.name, output.file_name)
        return PageDone(self.tally, None, output.flaw)

    def _link_folder(self, run: Run) -> Iterator[PageDone]:
        def is_final(page: LinkedPage) -> bool:
            stays_within = not any(target.file for target in page.links.targets.values())
            is_there = self.progress is not None and self.progress.has_written(page.label.file)
            return page.label.is_written and stays_within and is_there

        def keep(label: Label, data: bytes) -> None:
            self._folder.write(label.file, data)

        pages: Iterable[LinkedPage] = (page for page in self._linker.linked() if not is_final(page))
        while failures := write_linked(self._linker, pages, run, keep):
            yield from starmap(self._failed, failures)
            pages = self._linker.linked()

    def _link_file(self, run: Run, sink: Callable[[], export.Sink]) -> Iterator[PageDone]:
        """Write the linked pages to one file. A failed page shifts the others, so all are spooled first."""
        with closing(Spool()) as written:
            while failures := write_linked(
                self._linker, self._linker.linked(), run, lambda _, data: written.append(data)
            ):
                yield from starmap(self._failed, failures)
                written.truncate(0)
            for data in written:
                sink().add(data)

    def _failed(self, label: Label, skipped: Skipped) -> PageDone:
        """Move a page in the tally from done to failed."""
        if self.progress and self.progress.has(label.file):
            self.tally.resumed -= label.page_count
        else:
            self.tally.written -= label.page_count
        self.tally.failed += label.page_count
        if self._record and label.page_id is not None:
            self._record.versions.pop(label.page_id, None)
        self._list(skipped)
        return PageDone(self.tally, skipped)

    def _list(self, outcome: Outcome) -> None:
        if self._manifest and isinstance(outcome, Skipped):
            self._manifest.failures.append((outcome.name, outcome.reason))
        elif self._manifest and isinstance(outcome, PageOutput):
            self._manifest.sources[outcome.file_name] = outcome.url or outcome.name
            self._manifest.sources |= {file.path: file.url for file in outcome.files}

    def _take(
        self, outcome: Outcome, write: Callable[[PageOutput], PageDone], waiting: WaitingPages
    ) -> PageDone:
        if isinstance(outcome, Skipped):
            self.tally.skip(outcome)
            return PageDone(self.tally, outcome)
        if outcome.data is None:
            self.tally.resumed += 1
            return PageDone(self.tally, None)
        self.tally.written += 1
        self.tally.unread = self.tally.unread.plus(outcome.unread)
        self.tally.missing_files += outcome.missing_files
        # In one file, the pages after a part wait with it, so that all stay in order.
        if outcome.part or (waiting and not self.journal):
            waiting.add(outcome)
            return PageDone(self.tally, None, outcome.flaw)
        return write(outcome)

    def _left_out(self, output: PageOutput, pages: int) -> PageDone | None:
        if not (self._record and output.version):
            return None
        original = self._record.duplicate_of(output.version, output.name)
        if not original and self._record.note_version(output.version):
            return None
        self.tally.written -= pages
        if not original:
            self.tally.unchanged += pages
            return PageDone(self.tally, None)
        self.tally.passed_over += pages
        reason = Phrase("It is the same story as {name}.", name=original)
        return PageDone(self.tally, Skipped(output.name, reason))

    def _open(self, stack: ExitStack) -> export.Sink:
        to = self._destination
        if isinstance(to.place, Path):
            return stack.enter_context(
                export.file_sink(to.place, to.format, to.collection, to.shape, self._report)
            )
        return stack.enter_context(
            export.stream_sink(to.place, to.format, to.collection, to.shape, self._report)
        )
