"""Where a job's pieces go, and the count of what became of its pages."""

from collections.abc import Callable, Generator, Iterable
from contextlib import ExitStack, closing
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import BinaryIO, NamedTuple

from pagepith.core import export
from pagepith.core.batch.export_record import ExportRecord
from pagepith.core.batch.resuming import EarlierRun, Journal
from pagepith.core.batch.task import Flaw, Outcome, Piece
from pagepith.core.batch.waiting import WaitingPages
from pagepith.core.export.linking import Linker
from pagepith.core.export.manifest import Manifest
from pagepith.core.export.pieces import LinkablePiece
from pagepith.core.export.shape import OUR_SHAPE, Shape
from pagepith.core.export.stored_files import write_files
from pagepith.core.fields.values import UnreadCount
from pagepith.core.phrase import Phrase
from pagepith.core.sources.entries import Skipped
from pagepith.core.urls import web_url


@dataclass(frozen=True)
class Destination:
    place: Path | BinaryIO
    format: str = "xml"
    folder: bool = False
    """Whether `place` is a folder in which each page gets a file."""
    collection: bool = True
    """If false, a single page stands alone instead of in a list."""
    shape: Shape = OUR_SHAPE

    @property
    def piece_format(self) -> str:
        return self.shape.piece_format(self.format)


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

    def skip(self, skipped: Skipped) -> None:
        self.failed += skipped.failed
        self.passed_over += not skipped.failed

    @property
    def done(self) -> int:
        return self.written + self.resumed + self.unchanged + self.passed_over + self.failed


class PageDone(NamedTuple):
    """One page has been dealt with."""

    tally: Tally
    skipped: Skipped | None
    flaw: Flaw | None = None


class Delivery:
    def __init__(
        self,
        destination: Destination,
        job: str,
        record: ExportRecord | None = None,
        read_file: Callable[[str], bytes] | None = None,
    ) -> None:
        """`job` tells apart the runs that would give different output for the same page."""
        destination.shape.check(destination.format)
        self.tally = Tally()
        self.journal = None
        self._record, self._read_file = record, read_file
        self._manifest = None
        self._destination = destination
        if destination.folder and isinstance(destination.place, Path):
            self._folder = export.OutputFolder(destination.place, destination.format, destination.shape)
            self._folder.prepare()
            self.journal = Journal(
                destination.place, f"{destination.format} {destination.shape.stamp()} {job}"
            )
            self._manifest = Manifest(self._folder) if record else None

    @property
    def progress(self) -> EarlierRun | None:
        return self.journal.progress if self.journal else None

    def steps(self, outcomes: Iterable[Outcome], even_if_empty: bool) -> Generator[PageDone, None, None]:
        with ExitStack() as stack:
            # Opened only when it is needed, so that a run that finds no page replaces no file.
            sink = cache(lambda: self._open(stack))
            linker = None
            if self.journal:
                linker = stack.enter_context(closing(Linker(self._folder.format, self.journal.pieces)))
            elif even_if_empty:
                sink()

            def write(piece: Piece, pages: int = 1) -> PageDone:
                if left_out := self._left_out(piece, pages):
                    return left_out
                if self._read_file and isinstance(place := self._destination.place, Path):
                    write_files(place if self.journal else place.parent, piece.files, self._read_file)
                if self.journal and linker:
                    self._write_file(piece, piece.data or b"", self.journal, linker)
                else:
                    sink().add(piece.data or b"")
                return PageDone(self.tally, None, piece.flaw)

            waiting = stack.enter_context(
                closing(
                    WaitingPages(self._destination.piece_format, isinstance(self._destination.place, Path))
                )
            )
            for outcome in outcomes:
                self._list(outcome)
                yield self._take(outcome, write, waiting)
            for outcome, pages in waiting.documents():
                self._list(outcome)
                if isinstance(outcome, Skipped):
                    self.tally.written -= pages
                    self.tally.failed += pages
                    yield PageDone(self.tally, outcome)
                    continue
                if (done := write(outcome, pages)).flaw or done.skipped:
                    yield done
            for file_name, data in linker.linked() if linker else ():
                self._folder.write(file_name, data)
        if self._manifest:
            self._manifest.write()
        if self.journal:
            self.journal.finish()

    def _list(self, outcome: Outcome) -> None:
        if self._manifest and isinstance(outcome, Skipped):
            self._manifest.failures.append((outcome.name, outcome.reason))
        elif self._manifest and isinstance(outcome, Piece):
            self._manifest.sources[outcome.file_name] = outcome.url or outcome.name
            self._manifest.sources |= {file.path: file.url for file in outcome.files}

    def _take(self, outcome: Outcome, write: Callable[[Piece], PageDone], waiting: WaitingPages) -> PageDone:
        if isinstance(outcome, Skipped):
            self.tally.skip(outcome)
            return PageDone(self.tally, outcome)
        if outcome.data is None:
            self.tally.resumed += 1
            return PageDone(self.tally, None)
        self.tally.written += 1
        self.tally.unread = self.tally.unread.plus(outcome.unread)
        # In one file, the pages after a part wait with it, so that all stay in order.
        if outcome.part or (waiting and not self.journal):
            waiting.add(outcome)
            return PageDone(self.tally, None, outcome.flaw)
        return write(outcome)

    def _left_out(self, piece: Piece, pages: int) -> PageDone | None:
        if not (self._record and piece.stamp):
            return None
        twin = self._record.twin_of(piece.stamp, piece.name)
        if not twin and self._record.is_news(piece.stamp):
            return None
        self.tally.written -= pages
        if not twin:
            self.tally.unchanged += pages
            return PageDone(self.tally, None)
        self.tally.passed_over += pages
        return PageDone(self.tally, Skipped(piece.name, Phrase("It is the same story as {name}.", name=twin)))

    def _open(self, stack: ExitStack) -> export.Sink:
        to = self._destination
        if isinstance(to.place, Path):
            return stack.enter_context(export.file_sink(to.place, to.format, to.collection, to.shape))
        return stack.enter_context(export.stream_sink(to.place, to.format, to.collection, to.shape))

    def _write_file(self, piece: Piece, data: bytes, journal: Journal, linker: Linker) -> None:
        if isinstance(data, LinkablePiece):
            linker.add(data, piece.file_name)
        # A file that differs only in its links may prove unchanged once all the pages are known.
        if not (isinstance(data, LinkablePiece) and data.is_in(self._folder.read(piece.file_name))):
            self._folder.write(piece.file_name, data)
        # A joined document's other parts would be fetched again without their first.
        if web_url(piece.name) and not piece.is_joined:
            journal.note_fetched(piece.name, piece.file_name)
