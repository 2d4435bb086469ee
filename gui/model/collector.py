"""Collecting a site: previewing its first page, running, pausing, and collecting again to find changes."""

from collections.abc import Callable
from functools import partial
from typing import Any

from PySide6.QtCore import QObject, Signal

from pagepith.core.collect.addresses import addresses_in
from pagepith.core.errors import PagepithError
from pagepith.core.page.source import Source
from pagepith.core.project.background import Steps
from pagepith.core.project.collecting.planning import CollectPreview, ListChoice
from pagepith.core.project.collecting.run_state import Collected
from pagepith.core.project.operations.collecting import CollectionState, list_collections
from pagepith.core.project.project import Project
from pagepith.core.sources.entries import Skipped
from pagepith.core.storage.changes import Change
from pagepith.core.templates.files.plan import Plan
from pagepith.core.urls import without_password
from pagepith.gui.i18n import tr
from pagepith.gui.model.capturing import signing_in
from pagepith.gui.model.current_page import CurrentPage
from pagepith.gui.model.importer import Importer
from pagepith.gui.model.latest_request import LatestRequest
from pagepith.gui.model.open_project import OpenProject
from pagepith.gui.model.worker import Job
from pagepith.gui.qt import timer

_CHECK_MILLISECONDS = 3000
"""How often the pages of a running collection get their titles and confidence, and its card its counts."""


class Collector(QObject):
    changed = Signal()
    started = Signal()
    _stored = Signal(int, bool)
    """Carries the id of a stored page, and whether the page has an earlier version."""

    def __init__(self, project: OpenProject, current: CurrentPage, importer: Importer) -> None:
        super().__init__(project)
        self._project, self._current, self._importer = project, current, importer
        self.sign_ins = importer.sign_ins
        self.pause_seconds: float | None = None
        """The pause between requests to a host, or None for the default."""
        self.collections: list[CollectionState] = []
        """The project's collections. The one that ran last comes first."""
        self.running: Plan | None = None
        self.address = ""
        """The address that was last previewed or collected. Unlike a plan's start, it keeps its password."""
        self.changed_pages: list[int] = []
        """The changed pages that `show_next_changed` has not shown yet."""
        self._request = LatestRequest(project)
        self._check = timer(self, _CHECK_MILLISECONDS, self._check_pages)
        self._job: Job[Collected] | None = None
        self._dialog_job: Job[Any] | None = None
        self._stored.connect(self._on_page)
        project.opened.connect(self._on_open)
        project.changed.connect(self._on_change)
        project.worker.job_stopped.connect(self._on_stop)

    @property
    def unfinished(self) -> list[CollectionState]:
        return [state for state in self.collections if state.can_resume]

    def plan_at(self, address: str) -> Plan | None:
        start = without_password(address)
        return next((state.plan for state in self.collections if state.plan.start == start), None)

    def address_of(self, plan: Plan) -> str:
        """Return the plan's start address, with its password if that is in memory."""
        return self.address if plan.start == without_password(self.address) else plan.start

    def is_ready(self, plan: Plan) -> bool:
        """Whether the plan can run. It cannot if it needs a password or a sign-in that is not in memory."""
        return not plan.signed_in or bool(self.sign_ins.of(plan.start)) or self.address_of(plan) != plan.start

    def preview(
        self, address: str, scripts: bool, then: Callable[[CollectPreview | PagepithError], object]
    ) -> None:
        def previewing(project: Project) -> Steps[CollectPreview]:
            return project.previewing(address, scripts=scripts, **self._options(address))

        self.address = address
        self._run_for_dialog(tr("Reading the first page"), previewing, then)

    def sign_in(self, address: str, then: Callable[[PagepithError | None], object]) -> None:
        first = next(addresses_in(address))
        self._run_for_dialog(tr("Waiting for the sign-in"), lambda _: signing_in(self.sign_ins, first), then)

    def cancel_preview_or_sign_in(self) -> None:
        """Cancel a preview or a sign-in."""
        self._project.worker.cancel(self._dialog_job)

    def save_plan(
        self, plan: Plan, choice: ListChoice | None, then: Callable[[PagepithError | None], object]
    ) -> None:
        def save(project: Project) -> PagepithError | None:
            try:
                project.plan_collection(plan, choice)
            except PagepithError as error:
                return error
            return None

        self._project.write(save).then(then)

    def open_for_marking(self, plan: Plan, first_page: Source) -> None:
        def show(page_id: int) -> None:
            self._current.open(page_id)
            self._project.tell(
                tr("Right-click the link of one row and mark it as “follow”, or the next page's as “next”.")
            )

        self._project.write(lambda project: project.collection(plan.start).page_to_mark(first_page).id).then(
            show
        )

    def start(self, plan: Plan, resume: bool = False) -> None:
        """Run a stored plan, just as the command does."""
        address = self.address = self.address_of(plan)

        def note(project: Project, page: int | Skipped) -> None:
            if isinstance(page, int) and (row := project.queue.row(page)):
                self._stored.emit(page, row.version > 1)

        def collecting(project: Project) -> Steps[Collected]:
            return project.collecting(
                address, partial(note, project), resume=resume, **self._options(address)
            )

        self._job = self._project.run(tr("Collecting"), collecting).then(lambda _: self._finish())
        self.running = plan
        self._project.tell("")
        self._check.start()
        self.started.emit()
        self.changed.emit()

    def pause(self) -> None:
        self._project.worker.cancel(self._job)

    def show_next_changed(self) -> None:
        if self.changed_pages:
            self._current.open(self.changed_pages.pop(0))
            self.changed.emit()

    def _options(self, address: str) -> dict[str, Any]:
        return {"pause": self.pause_seconds, "cookies": self.sign_ins.of(address)}

    def _run_for_dialog(
        self, title: str, operation: Callable[[Project], Steps[Any]], then: Callable[[Any], object]
    ) -> None:
        """Run a preview or a sign-in, and pass its result to `then`.

        An error also goes to `then`, because the dialog that asked hides the window's messages.
        """

        def attempt(project: Project) -> Steps[Any]:
            try:
                return (yield from operation(project))
            except PagepithError as error:
                return error

        def start() -> None:
            self.cancel_preview_or_sign_in()
            self._dialog_job = self._project.run(title, attempt).then(then)

        self._importer.with_project(start)

    def _on_open(self) -> None:
        self._job = None
        self.running = None
        self.collections = []
        self.changed_pages = []
        self._read_collections()

    def _on_change(self, change: Change) -> None:
        if change.collections or change.elsewhere:
            self._read_collections()

    def _on_stop(self, job: Job[Any]) -> None:
        if job is self._job:
            self._finish()

    def _finish(self) -> None:
        self._job = self.running = None
        self._check.stop()
        self._read_collections()
        self._importer.learn()
        # If a list's rows link to no documents, the list page itself is the page to review.
        self._project.read(lambda project: project.queue.first()).then(self._current.open_if_none)

    def _read_collections(self) -> None:
        def show(collections: list[CollectionState]) -> None:
            self.collections = collections
            self.changed.emit()

        self._request.read(list_collections).then(show)

    def _on_page(self, page_id: int, is_changed: bool) -> None:
        if self._job is None:
            return
        if is_changed:
            self.changed_pages.append(page_id)
        self._current.open_if_none(page_id)

    def _check_pages(self) -> None:
        if self._job is None:
            return
        self._check.start()
        self._read_collections()
        # A new check would cancel one that is finding the effects of a correction.
        if self._project.worker.jobs == [self._job]:
            self._project.recheck()
