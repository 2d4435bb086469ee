"""Collecting a site: looking at its first page, running, pausing, and coming back for what changed."""

from collections.abc import Callable
from contextlib import closing
from functools import partial
from typing import Any

from PySide6.QtCore import QObject, Signal

from pagepith.core.errors import PagepithError
from pagepith.core.project.background import Steps, in_background
from pagepith.core.project.collecting import Collected, CollectPreview
from pagepith.core.project.operations.collecting import Collection, list_collections, remember_collection
from pagepith.core.project.project import Project
from pagepith.core.sources.entries import Skipped
from pagepith.core.urls import without_password
from pagepith.gui.i18n import tr
from pagepith.gui.model.capturing import Browser
from pagepith.gui.model.current_page import CurrentPage
from pagepith.gui.model.importer import Importer
from pagepith.gui.model.open_project import OpenProject
from pagepith.gui.model.worker import Job
from pagepith.gui.qt import timer

_CHECK_MILLISECONDS = 3000
"""How often the pages of a running collection get their titles and confidence."""


class Collector(QObject):
    changed = Signal()
    _stored = Signal(int, bool)
    """A page, and whether it has an earlier version."""

    def __init__(self, project: OpenProject, current: CurrentPage, importer: Importer) -> None:
        super().__init__(project)
        self._project, self._current, self._importer = project, current, importer
        self.sign_ins = importer.sign_ins
        self.pause_seconds: float | None = None
        """Between requests to a host, if not the usual time."""
        self.collections: list[Collection] = []
        self.running: Collection | None = None
        self.draft = Collection()
        """What was last looked at or started. Unlike those in the project, it has its password."""
        self.changed_pages: list[int] = []
        """Those that `show_next_changed` has yet to show."""
        self._skipped: list[Skipped] = []
        self._check = timer(self, _CHECK_MILLISECONDS, self._check_pages)
        self._job: Job[Collected] | None = None
        self._looking: Job[Any] | None = None
        self._stored.connect(self._on_page)
        project.opened.connect(self._on_open)
        project.worker.job_stopped.connect(self._on_stop)

    @property
    def unfinished(self) -> list[Collection]:
        return [each for each in self.collections if each.waiting]

    def is_ready(self, collection: Collection) -> bool:
        """False if it needs a password or a sign-in that is not in memory."""
        return not collection.signed_in or self._is_signed_in(self._with_password(collection).url)

    def _is_signed_in(self, url: str) -> bool:
        return bool(self.sign_ins.of(url)) or url != without_password(url)

    def preview(
        self, collection: Collection, then: Callable[[CollectPreview | PagepithError], object]
    ) -> None:
        def previewing(project: Project) -> Steps[CollectPreview]:
            with closing(self._browser(collection)) as browser:
                return (yield from project.previewing(collection.url, **self._options(collection, browser)))

        self.draft = collection
        self._look(tr("Reading the first page"), previewing, then)

    def sign_in(self, collection: Collection, then: Callable[[PagepithError | None], object]) -> None:
        def signing_in(_: Project) -> Steps[None]:
            with closing(self._browser(collection, visible=True)) as browser:
                yield from in_background(browser.sign_in)

        self._look(tr("Waiting for the sign-in"), signing_in, then)

    def stop_looking(self) -> None:
        """Give up a preview or a sign-in."""
        self._project.worker.cancel(self._looking)

    def start(self, collection: Collection) -> None:
        """Goes on where it is unfinished, and refreshes where it has ended."""
        self.draft = collection = self._with_password(collection)
        url = collection.url
        signed_in = self._is_signed_in(url)

        def note(project: Project, page: int | Skipped) -> None:
            if isinstance(page, Skipped):
                self._skipped.append(page)
            elif row := project.queue.row(page):
                self._stored.emit(page, row.version > 1)

        def collecting(project: Project) -> Steps[Collected]:
            remember_collection(project, collection._replace(signed_in=signed_in))
            with closing(self._browser(collection)) as browser:
                options = self._options(collection, browser)
                return (yield from project.collecting(url, partial(note, project), **options))

        self._skipped = []
        self._job = self._project.run(tr("Collecting"), collecting).then(self._on_end)
        self.running = collection
        self._project.tell("")
        self.changed.emit()

    def pause(self) -> None:
        self._project.worker.cancel(self._job)

    def show_next_changed(self) -> None:
        if self.changed_pages:
            self._current.open(self.changed_pages.pop(0))
            self.changed.emit()

    def _with_password(self, collection: Collection) -> Collection:
        is_same = collection.url == without_password(self.draft.url)
        return collection._replace(url=self.draft.url) if is_same else collection

    def _browser(self, collection: Collection, visible: bool = False) -> Browser:
        return Browser(collection.url, collection.url, self.sign_ins, visible)

    def _options(self, collection: Collection, browser: Browser) -> dict[str, Any]:
        return {
            "limit": collection.limit,
            "pause": self.pause_seconds,
            "attachments": collection.attachments,
            "cookies": self.sign_ins.values(collection.url),
            "render": browser.page if collection.scripts else None,
        }

    def _look(
        self, title: str, operation: Callable[[Project], Steps[Any]], then: Callable[[Any], object]
    ) -> None:
        """An error goes to `then` too, since the dialog that asked hides the window's messages."""

        def attempt(project: Project) -> Steps[Any]:
            try:
                return (yield from operation(project))
            except PagepithError as error:
                return error

        def start() -> None:
            self.stop_looking()
            self._looking = self._project.run(title, attempt).then(then)

        self._importer.with_project(start)

    def _on_open(self) -> None:
        self._job, self.running, self.collections, self.changed_pages = None, None, [], []
        self._read_collections()

    def _on_end(self, found: Collected) -> None:
        counts = {"new": found.new, "changed": found.changed, "unchanged": found.unchanged}
        text = tr("Collected: {new:,} new, {changed:,} changed, {unchanged:,} unchanged.", **counts)
        if found.waiting:
            text += " " + tr("The page limit was reached.")
        self._importer.reported.emit(text, found.skipped)
        self._finish()

    def _on_stop(self, job: Job[Any]) -> None:
        if job is self._job:
            if self._skipped:
                self._importer.reported.emit(tr("Paused."), self._skipped)
            self._finish()

    def _finish(self) -> None:
        self._job = self.running = None
        self._read_collections()
        self._importer.learn()

    def _read_collections(self) -> None:
        def show(collections: list[Collection]) -> None:
            self.collections = collections
            self.changed.emit()

        self._project.read(list_collections).then(show)

    def _on_page(self, page_id: int, is_changed: bool) -> None:
        if self._job is None:
            return
        if is_changed:
            self.changed_pages.append(page_id)
        if self._current.page_id is None:
            self._current.open(page_id)
        if not self._check.isActive():
            self._check.start()

    def _check_pages(self) -> None:
        # A new check would cancel one that is finding the effects of a correction.
        if self._project.worker.jobs == [self._job]:
            self._project.recheck()
