"""The open project. All work goes to the worker through `read`, `write`, `run` and `compute`."""

import logging
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import Any, Concatenate, NamedTuple, ParamSpec, TypeVar

from PySide6.QtCore import QObject, Signal

from pagepith.core.errors import OutputError, PagepithError
from pagepith.core.export.atomic import delete_file
from pagepith.core.project.background import Steps
from pagepith.core.project.operations.by_id import Operation
from pagepith.core.project.operations.effects import Effects, finding_effects
from pagepith.core.project.operations.status import ProjectStatus, project_status
from pagepith.core.project.project import Project
from pagepith.core.storage.changes import Change
from pagepith.gui.i18n import say, tr
from pagepith.gui.model.worker import Job, PendingResult, Worker
from pagepith.gui.qt import timer

P = ParamSpec("P")
T = TypeVar("T")

_POLL_MILLISECONDS = 700
"""How often to look for what a running job, another window or the command has written."""

_RECHECK_DELAY_SECONDS = 0.15
"""Checking the other pages waits this long, so that the panes can show an action's result first."""


class Message(NamedTuple):
    text: str
    role: str = ""
    """How it looks: "good", "warning", "bad", "muted", or plain."""
    offers: Sequence[tuple[str, Callable[[], object]]] = ()
    badge: str = ""
    """A word or two before the text, such as "1 of 2". It takes the colour of `role` in place of the text."""


class _ProjectLeftError(Exception):
    """Another project was opened while some work was waiting."""


class OpenProject(QObject):
    opened = Signal()
    changed = Signal(Change)
    status_changed = Signal()
    writing = Signal()
    write_had_no_effect = Signal()
    """A write failed or changed nothing, so a box that the analyst ticked now shows the wrong state."""
    message_posted = Signal(Message)
    """A message with no text removes the previous message."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.worker = Worker(self)
        self.path: Path | None = None
        self.status = ProjectStatus()
        self._open: Project | None = None
        """The project that the worker has open."""
        self._shown: Project | None = None
        """The project that the panes show. It follows `_open` a moment later."""
        self._recheck: Job[Any] | None = None
        self._status_request: PendingResult[ProjectStatus] | None = None
        self.worker.failed.connect(self._report)
        self._poll = timer(self, _POLL_MILLISECONDS, self.poll_changes, repeats=True)

    def open(self, path: Path, anew: bool = False) -> PendingResult[Project]:
        """Open or create a project; `anew` empties it. If that fails, the one that is open stays open."""

        def work() -> tuple[Project, OutputError | None]:
            problem = self._delete(path) if anew else None
            return self._switch_to(path), problem

        def show(opened: tuple[Project, OutputError | None]) -> None:
            project, problem = opened
            self._show_project(project)
            if problem:
                self._report(problem)
            else:
                reply.deliver(project)

        reply = PendingResult[Project]()
        self.worker.call(work).then(show)
        return reply

    def _delete(self, path: Path) -> OutputError | None:
        """Delete a project on the worker. If it was the open one, return an error instead of raising it."""
        is_open = self._open and self._open.path.exists() and path.exists() and path.samefile(self._open.path)
        if not is_open:
            delete_file(path)
            return None
        # Windows deletes no file that is open.
        self._release()
        try:
            delete_file(path)
        except OutputError as error:
            return error
        return None

    def _switch_to(self, path: Path) -> Project:
        """Open a project, then cancel all jobs and close the previous project. This runs on the worker."""
        project = Project(path)
        for job in list(self.worker.jobs):
            self.worker.cancel(job)
        self._release()
        self._open = project
        return project

    def _show_project(self, project: Project) -> None:
        self._shown, self.path = project, project.path.absolute()
        self.status = ProjectStatus()
        self.tell("")
        self.opened.emit()
        self._poll.start()
        self._read_status()
        self.recheck()

    def save_as(self, path: Path, move: bool, earlier_versions: bool = False) -> None:
        """Save a copy of the project and switch to it. With `move`, then delete the original."""

        def save(project: Project) -> Project:
            project.save_as(path, earlier_versions)
            copy = self._switch_to(path)
            if move and not path.samefile(project.path):
                project.path.unlink()
            return copy

        self.read(save).then(self._show_project)

    def close(self) -> None:
        self._poll.stop()
        self.worker.stop(self._release)

    def read(
        self, operation: Callable[Concatenate[Project, P], T], /, *args: P.args, **kwargs: P.kwargs
    ) -> PendingResult[T]:
        """Run an operation on the worker. Every call is answered, in order, unless it raises an error."""
        return self.worker.call(self._bind_to_project(lambda project: operation(project, *args, **kwargs)))

    def compute(self, function: Callable[P, T], /, *args: P.args, **kwargs: P.kwargs) -> PendingResult[T]:
        """As `read`, for a function that needs no project."""
        return self.worker.call(partial(function, *args, **kwargs))

    def write(
        self, operation: Callable[Concatenate[Project, P], T], /, *args: P.args, **kwargs: P.kwargs
    ) -> PendingResult[T]:
        """Run an operation that changes the project. Then signal `changed` and recheck the other pages."""
        return self.write_and_compare(lambda project: operation(project, *args, **kwargs), None)

    def write_and_compare(
        self, operation: Operation[T], on_effects: Callable[[Effects], object] | None
    ) -> PendingResult[T]:
        """As `write`, and then pass the effects on other pages to `on_effects`.

        `on_effects` is not called if another write comes first.
        """

        def done(written: tuple[T, Change]) -> None:
            result, change = written
            reply.deliver(result)
            if not change:
                self.write_had_no_effect.emit()
            self._announce(change)
            self.recheck(on_effects)

        def attempt(project: Project) -> tuple[T, Change]:
            try:
                return operation(project), project.take_change()
            except Exception:
                self.write_had_no_effect.emit()
                raise

        reply = PendingResult[T]()
        self.worker.cancel(self._recheck)
        self.writing.emit()
        self.worker.call(self._bind_to_project(attempt)).then(done)
        return reply

    def run(
        self,
        title: str,
        operation: Callable[Concatenate[Project, P], Steps[T]],
        /,
        *args: P.args,
        **kwargs: P.kwargs,
    ) -> Job[T]:
        """Start a long operation. What it writes is signalled while it runs, and when it ends."""

        def steps() -> Steps[T]:
            return (yield from bound())

        bound = self._bind_to_project(lambda project: operation(project, *args, **kwargs))
        return self.worker.start(title, steps()).then(lambda _: self.poll_changes())

    def recheck(self, on_effects: Callable[[Effects], object] | None = None) -> None:
        """Bring the other pages up to date in the background."""

        def check(_: object) -> None:
            self._recheck = self.run(tr("Checking pages"), Project.rechecking, jobs=None)

        def compare(_: object) -> None:
            self._recheck = self.run(tr("Checking pages"), finding_effects).then(check).then(on_effects)

        self.worker.cancel(self._recheck)
        self._recheck = self.worker.wait(_RECHECK_DELAY_SECONDS).then(compare if on_effects else check)

    def tell(self, text: str, role: str = "", *offers: tuple[str, Callable[[], object]]) -> None:
        self.message_posted.emit(Message(text, role, offers))

    def poll_changes(self) -> None:
        """Signal what a job or another process has written."""
        self.read(Project.take_change).then(self._announce)

    def _announce(self, change: Change) -> None:
        if change:
            self.changed.emit(change)
            self._read_status()
        if change.elsewhere:
            self.recheck()

    def _read_status(self) -> None:
        def show(status: ProjectStatus) -> None:
            self.status = status
            self.status_changed.emit()

        self.worker.withdraw(self._status_request)
        self._status_request = self.read(project_status).then(show)

    def _bind_to_project(self, work: Operation[T]) -> Callable[[], T]:
        """Bind work to the project that is shown now. The work fails if another project is open by then."""

        def run() -> T:
            if project is None or project is not self._open:
                raise _ProjectLeftError
            return work(project)

        project = self._shown
        return run

    def _release(self) -> None:
        if self._open:
            self._open.close()

    def _report(self, error: Exception) -> None:
        if isinstance(error, PagepithError):
            self.tell(say(error), "bad")
        elif not isinstance(error, _ProjectLeftError):
            logging.getLogger(__name__).error("Unexpected error", exc_info=error)
            fault = tr(
                "Pagepith had an internal error: {error}. Your earlier work is saved.", error=repr(error)
            )
            self.tell(fault, "bad")
