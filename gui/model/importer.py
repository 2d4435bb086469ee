"""Bringing pages into the project, and learning their templates."""

from collections.abc import Callable, Generator, Iterable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import NamedTuple
from weakref import WeakSet

from PySide6.QtCore import QObject, Signal

from pagepith.core import sources
from pagepith.core.batch.jobs import located
from pagepith.core.page.source import Source
from pagepith.core.project.batches import batches
from pagepith.core.project.project import Project
from pagepith.core.sources import Fetching, Skipped
from pagepith.core.sources.entries import unpack
from pagepith.core.sources.web.fetching import fetch_resources
from pagepith.gui.files import default_project
from pagepith.gui.i18n import pages, tr
from pagepith.gui.model.background import each_in_background, in_background
from pagepith.gui.model.capturing import captured
from pagepith.gui.model.open_project import OpenProject, progress_of
from pagepith.gui.model.viewing import Viewing
from pagepith.gui.model.worker import Job, Progress, Steps

SourceOrSkipped = Source | Skipped
Reader = Callable[[], Iterable[SourceOrSkipped]]


class ImportReport(NamedTuple):
    """What came of reading or fetching."""

    text: str
    skipped: list[Skipped]


class Importer(QObject):
    reported = Signal(ImportReport)

    def __init__(self, store: OpenProject, viewing: Viewing) -> None:
        super().__init__(store)
        self._store, self._viewing = store, viewing
        self._learning: Job | None = None
        self._adding_jobs: WeakSet[Job] = WeakSet()
        store.opened.connect(lambda: self._adding_jobs.clear())
        store.worker.job_stopped.connect(self._on_stop)

    def add(self, inputs: Sequence[str | Path]) -> None:
        """Files, folders, archives and URLs."""
        self._add(lambda: unpack(located(inputs, Fetching())), lambda: sources.count_files(inputs))

    def add_urls(self, urls: Sequence[str]) -> None:
        self._add(lambda: Fetching().pages(urls, listed=len(urls) > 1), lambda: len(urls))

    def paste(self, html: str, url: str | None) -> None:
        self._add(lambda: [sources.pasted(html, url)])

    def capture(self, url: str, named: str) -> None:
        self._store.run(
            tr("Capturing the page"),
            lambda _: captured(url, named),
            lambda source: self._add(lambda: [source]),
        )

    def fetch_resources(self) -> None:
        def steps(page_id: int, project: Project) -> Steps[ImportReport]:
            source = project.page(page_id).source
            had = dict(source.resources)
            fuller, lost = yield from in_background(partial(fetch_resources, replace(source, resources=had)))
            project.page(page_id).add_resources(fuller)
            return ImportReport(tr("Files fetched: {count:,}.", count=len(fuller.resources) - len(had)), lost)

        def done(report: ImportReport) -> None:
            self._viewing.refresh()
            self._store.settle()
            self.reported.emit(report)

        if self._viewing.page_id is not None:
            self._store.run(tr("Fetching styles and images"), partial(steps, self._viewing.page_id), done)

    def learn(self) -> None:
        def done(_: None) -> None:
            self._viewing.refresh()
            self._store.settle()

        self._store.worker.cancel(self._learning)
        self._learning = self._store.run(
            tr("Learning templates"), lambda project: progress_of(project.learning()), done
        )

    def _add(self, read: Reader, count: Callable[[], int | None] = lambda: None) -> None:
        """`count` says how many things `read` will give, if that can be known. Both run off the worker."""

        def done(report: ImportReport) -> None:
            self.reported.emit(report)
            self.learn()

        if self._store.path is None:
            self._store.open(default_project(), lambda: self._add(read, count))
        else:
            self._adding_jobs.add(
                self._store.run(tr("Adding pages"), partial(self._adding, read, count), done)
            )

    def _on_stop(self, job: Job) -> None:
        if job in self._adding_jobs and job.progress:
            text = tr("Stopped. The pages that were added so far stay in the project.")
            self._store.tell(text, "", (tr("Learn templates"), self.learn))

    def _adding(self, read: Reader, count: Callable[[], int | None], project: Project) -> Steps[ImportReport]:
        known, seen = set(project.page_ids()), set[int]()
        skipped: list[Skipped] = []

        def store(batch: list[SourceOrSkipped]) -> Progress:
            for stored in project.adding(batch):
                if isinstance(stored, Skipped):
                    skipped.append(stored)
                    continue
                if not seen:
                    self._store.worker.post(partial(self._show_first, stored.id))
                seen.add(stored.id)
            return Progress(min(len(seen) + len(skipped), total or len(seen)), total)

        total = (yield from in_background(count)) or 0
        yield from each_in_background(_batches(read), store)
        text = tr("Added {pages}.", pages=pages(len(seen - known)))
        if seen & known:
            text += " " + tr("Already in the project: {pages}.", pages=pages(len(seen & known)))
        if seen and not known:
            text += " " + tr(
                "Click anything in the page and press X to exclude it or I to include it. "
                "Press A when it is right."
            )
        return ImportReport(text, skipped)

    def _show_first(self, page_id: int) -> None:
        self._viewing.open(page_id)
        self._store.look()


def _batches(read: Reader) -> Generator[list[SourceOrSkipped], None, None]:
    """With each page's resources read, so that the worker has only to store them."""
    loaded: Iterator[SourceOrSkipped] = (
        replace(found, resources=dict(found.resources)) if isinstance(found, Source) else found
        for found in read()
    )
    yield from batches(loaded)
