"""The open project: reading and writing it on the worker, and saying when it has changed."""

import logging
import time
from collections import Counter
from collections.abc import Callable, Hashable, Iterable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple, TypeVar

from PySide6.QtCore import QObject, Signal

from pagepith.core.errors import PagepithError
from pagepith.core.project.project import Project
from pagepith.gui.i18n import say, tr
from pagepith.gui.model.background import in_background
from pagepith.gui.model.worker import Job, Progress, Steps, Worker
from pagepith.gui.qt import timer

T = TypeVar("T")

_POLL_MILLISECONDS = 700
"""How often to look for what a running job, another window or the command has written."""

_GRACE_SECONDS = 0.15
"""Checking the other pages waits this long, so that the panes show an action before it competes with them."""


class ProjectStatus(NamedTuple):
    pages: int = 0
    accepted: int = 0
    waiting: int = 0
    templates: int = 0
    conflicts: int = 0
    undo: str | None = None
    redo: str | None = None


class Message(NamedTuple):
    text: str
    role: str = ""
    """How it looks: "good", "warning", "bad", or plain."""
    offers: Sequence[tuple[str, Callable[[], object]]] = ()


class _ProjectLeftError(Exception):
    """Another project was opened while some work was waiting."""


class OpenProject(QObject):
    opened = Signal()
    changed = Signal()
    """Something was written, and `status` is up to date with it."""
    changed_elsewhere = Signal()
    writing = Signal()
    refused = Signal()
    """A write has failed, so a tick that the analyst set shows something that is not so."""
    told = Signal(Message)
    """A message with no text takes back the one before it."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.worker = Worker(self)
        self.path: Path | None = None
        self.status = ProjectStatus()
        self._open: Project | None = None
        """The worker's project."""
        self._shown: Project | None = None
        """The one that the panes show. It follows `_open` a moment later."""
        self._revisions = (0, 0)
        self._check: Job | None = None
        self.worker.failed.connect(self._report)
        self._poll = timer(self, _POLL_MILLISECONDS, self.look, repeats=True)

    def open(self, path: Path, then: Callable[[], object] = lambda: None, anew: bool = False) -> None:
        """Open or create a project; `anew` empties it. If that fails, the one that is open stays open."""

        def work() -> Project:
            if anew:
                with suppress(OSError):  # The file is then opened as it is, or that fails too and says why.
                    path.unlink()
            return self._switch_to(path)

        def done(project: Project) -> None:
            self._show_project(project)
            then()

        self.worker.call(work, done)

    def _switch_to(self, path: Path) -> Project:
        """On the worker."""
        project = Project(path)
        for job in list(self.worker.jobs):
            self.worker.cancel(job)
        self._release()
        self._open = project
        return project

    def _show_project(self, project: Project) -> None:
        self._shown, self.path = project, project.path.absolute()
        self.status, self._revisions = ProjectStatus(), (-1, -1)
        self.tell("")
        self.opened.emit()
        self._poll.start()
        self.settle()

    def save_as(self, path: Path, move: bool) -> None:
        """Go on in a copy of the project. With `move`, the original is deleted once the copy is open."""

        def save(project: Project) -> Project:
            project.save_as(path)
            copy = self._switch_to(path)
            if move and not path.samefile(project.path):
                project.path.unlink()
            return copy

        self.read(save, self._show_project)

    def close(self) -> None:
        self._poll.stop()
        self.worker.stop(self._release)

    def read(self, work: Callable[[Project], T], then: Callable[[T], object], key: Hashable = None) -> None:
        self.worker.call(self._bound(work), then, key)

    def write(
        self,
        work: Callable[[Project], T],
        then: Callable[[T], object] = id,
        first: Callable[[Project], Steps[None]] | None = None,
    ) -> None:
        """`first` is background work that comes before the recheck which follows every write."""

        bound = self._bound(work)

        def attempt() -> T:
            try:
                return bound()
            except Exception:
                self.worker.post(self.refused.emit)
                raise

        def done(result: T) -> None:
            then(result)
            self.settle(first)

        self.worker.cancel(self._check)
        self.writing.emit()
        self.worker.call(attempt, done)

    def run(self, title: str, steps: Callable[[Project], Steps[T]], then: Callable[[T], object] = id) -> Job:
        def started() -> Steps[T]:
            return (yield from bound())

        bound = self._bound(steps)
        return self.worker.start(title, started(), then)

    def settle(self, first: Callable[[Project], Steps[None]] | None = None) -> None:
        """Bring the status up to date now, and the other pages in the background."""

        def steps(project: Project) -> Steps[None]:
            yield from in_background(lambda: time.sleep(_GRACE_SECONDS))
            if first:
                yield from first(project)
            yield from progress_of(project.rechecking())

        self.worker.cancel(self._check)
        self.look()
        self._check = self.run(tr("Checking pages"), steps, lambda _: self.look())

    def look(self) -> None:
        """See whether anything has been written."""
        known = self._revisions

        def work(project: Project) -> tuple[tuple[int, int], ProjectStatus | None]:
            revisions = project.revision, project.foreign_revision
            return revisions, _status_of(project) if revisions != known else None

        if self.path:
            self.read(work, self._on_look, "look")

    def tell(self, text: str, role: str = "", *offers: tuple[str, Callable[[], object]]) -> None:
        self.told.emit(Message(text, role, offers))

    def _on_look(self, found: tuple[tuple[int, int], ProjectStatus | None]) -> None:
        revisions, status = found
        if status is not None and revisions != self._revisions:
            elsewhere = self._revisions[1] not in (-1, revisions[1])
            self._revisions, self.status = revisions, status
            self.changed.emit()
            if elsewhere:
                self.changed_elsewhere.emit()
                self.settle()

    def _bound(self, work: Callable[[Project], T]) -> Callable[[], T]:
        """Work is meant for the project that is shown when it is asked for, and never done to another."""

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
            fault = tr("Pagepith has a fault here: {error}. Your earlier work is saved.", error=repr(error))
            self.tell(fault, "bad")


def progress_of(steps: Iterable[tuple[int, int]]) -> Steps[None]:
    """Core's long work as the steps of a job."""
    for step in steps:
        yield Progress(*step)


def _status_of(project: Project) -> ProjectStatus:
    counts: Counter[str] = Counter()
    for section in project.queue.sections():
        counts.update(section.counts)
    return ProjectStatus(
        counts.total(),
        counts["accepted"],
        counts["new"] + counts["corrected"] + counts["drifted"],
        len(project.templates()),
        len(project.conflicts(recheck=False)),
        project.undo_label(),
        project.redo_label(),
    )
