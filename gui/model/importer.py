"""Bringing pages into the project, and learning their templates."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any, Concatenate, ParamSpec
from weakref import WeakSet

from PySide6.QtCore import QObject, Signal

from pagepith.core.batch.operations import adding_inputs
from pagepith.core.project.background import Steps
from pagepith.core.project.operations.adding import (
    Added,
    OnFirstPage,
    adding_pasted,
    adding_urls,
    fetching_resources,
)
from pagepith.core.project.operations.linked_pages import adding_link, adding_missing
from pagepith.core.project.project import Project
from pagepith.core.sources.entries import Skipped
from pagepith.gui.files import default_project
from pagepith.gui.i18n import pages, tr
from pagepith.gui.model.capturing import SignIns, capturing
from pagepith.gui.model.current_page import CurrentPage
from pagepith.gui.model.open_project import OpenProject
from pagepith.gui.model.worker import Job

P = ParamSpec("P")


class Importer(QObject):
    reported = Signal(str, object)
    """Carries a sentence about the result of reading or fetching, and the list of what was skipped."""
    _stored_first = Signal(int)

    def __init__(self, project: OpenProject, current: CurrentPage) -> None:
        super().__init__(project)
        self._project, self._current = project, current
        self.sign_ins = SignIns()
        self._learning: Job[None] | None = None
        self._adding_jobs: WeakSet[Job[Added]] = WeakSet()
        self._stored_first.connect(self._show_first)
        project.opened.connect(lambda: self._adding_jobs.clear())
        project.worker.job_stopped.connect(self._on_stop)

    def add(self, inputs: Sequence[str | Path]) -> None:
        """Add pages from files, folders, archives and URLs."""
        self._add(tr("Adding pages"), adding_inputs, inputs)

    def add_urls(self, urls: Sequence[str]) -> None:
        self._add(tr("Adding pages"), adding_urls, urls)

    def paste(self, html: str, url: str | None) -> None:
        self._add(tr("Adding pages"), adding_pasted, html, url)

    def capture(self, url: str, named: str, visible: bool) -> None:
        self._add(tr("Capturing the page"), capturing, self.sign_ins, url, named, visible)

    def add_link(self, url: str | None) -> None:
        """Add the page at an address that the shown page links to."""
        if url and (page_id := self._current.page_id):
            self._add(tr("Adding pages"), adding_link, page_id, url, self.sign_ins.of)

    def add_missing(self) -> None:
        if page_id := self._current.page_id:
            self._add(tr("Adding pages"), adding_missing, page_id, self.sign_ins.of)

    def with_project(self, start: Callable[[], object]) -> None:
        """Call `start` once a project is open. If none is open, open the default project first."""
        if self._project.path is None:
            self._project.open(default_project()).then(lambda _: start())
        else:
            start()

    def fetch_resources(self) -> None:
        def done(fetched: tuple[int, list[Skipped]]) -> None:
            count, skipped = fetched
            self._project.recheck()
            self.reported.emit(tr("Files fetched: {count:,}.", count=count), skipped)

        if page_id := self._current.page_id:
            self._project.run(tr("Fetching styles and images"), fetching_resources, page_id).then(done)

    def learn(self) -> None:
        self._project.worker.cancel(self._learning)
        self._learning = self._project.run(tr("Learning templates"), Project.learning, jobs=None)
        self._learning.then(lambda _: self._project.recheck())

    def _add(
        self,
        title: str,
        operation: Callable[Concatenate[Project, OnFirstPage, P], Steps[Added]],
        /,
        *args: P.args,
        **kwargs: P.kwargs,
    ) -> None:
        def start() -> None:
            job = self._project.run(title, operation, self._stored_first.emit, *args, **kwargs)
            self._adding_jobs.add(job.then(self._on_added))

        self.with_project(start)

    def _on_added(self, added: Added) -> None:
        text = tr("Added {pages}.", pages=pages(added.new))
        if added.known:
            text += " " + tr("Already in the project: {pages}.", pages=pages(added.known))
        self.reported.emit(text, added.skipped)
        self.learn()

    def _on_stop(self, job: Job[Any]) -> None:
        if job in self._adding_jobs and job.progress:
            text = tr("Stopped. The pages that were added so far stay in the project.")
            self._project.tell(text, "", (tr("Learn templates"), self.learn))

    def _show_first(self, page_id: int) -> None:
        self._current.open(page_id)
        self._project.poll_changes()
