"""The one thread that touches the project."""

import threading
import time
from collections import deque
from collections.abc import Callable
from concurrent.futures import Future
from functools import partial
from typing import Any, Generic, NamedTuple, Self, TypeVar

from PySide6.QtCore import QObject, Qt, Signal

from pagepith.core.project.background import Steps, in_background
from pagepith.core.project.batches import Progress

T = TypeVar("T")

_REPORT_SECONDS = 0.1
"""How often a job's progress is passed on; any faster and nobody could read it."""


class PendingResult(Generic[T]):
    """A result that is not ready yet. It arrives through the event loop, so `then` cannot miss it."""

    def __init__(self) -> None:
        self._receivers: list[Callable[[T], object]] = []

    def then(self, receiver: Callable[[T], object] | None) -> Self:
        if receiver:
            self._receivers.append(receiver)
        return self

    def deliver(self, result: T) -> None:
        # Release the receivers, since they may hold a page that is no longer shown.
        receivers, self._receivers = self._receivers, []
        for receiver in receivers:
            receiver(result)


class Job(PendingResult[T]):
    def __init__(self, title: str, steps: Steps[T]) -> None:
        super().__init__()
        self.title, self.steps = title, steps
        """The title is empty for work that the analyst need not know of."""
        self.progress: Progress | None = None
        self.awaited: Future[Any] | None = None
        self.cancelled = False


class _Call(NamedTuple):
    work: Callable[[], Any]
    reply: PendingResult[Any]


class Worker(QObject):
    """Runs short calls in order, and the steps of long jobs whenever no call is waiting.

    Results and errors come back on the interface thread.
    """

    failed = Signal(Exception)
    jobs_changed = Signal()
    calls_changed = Signal()
    job_stopped = Signal(Job)
    """A job was cancelled or failed, and may have done a part of its work."""
    _delivered = Signal(object)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.jobs: list[Job[Any]] = []
        self._unanswered = 0
        self._calls: deque[_Call] = deque()
        self._running: deque[Job[Any]] = deque()
        self._wake = threading.Condition()
        self._on_stop: Callable[[], object] | None = None
        self._reported_at = 0.0
        self._delivered.connect(self._receive, Qt.ConnectionType.QueuedConnection)
        self._thread = threading.Thread(target=self._run, name="worker", daemon=True)
        self._thread.start()

    @property
    def has_calls(self) -> bool:
        return self._unanswered > 0

    def call(self, work: Callable[[], T]) -> PendingResult[T]:
        """Run `work` after the calls that are already waiting."""
        reply = PendingResult[T]()
        with self._wake:
            self._unanswered += 1
            self._calls.append(_Call(work, reply))
            self._wake.notify()
        self.calls_changed.emit()
        return reply

    def withdraw(self, reply: PendingResult[Any] | None) -> None:
        """Drop the call that would give this reply, if it is still waiting."""
        with self._wake:
            call = next((call for call in self._calls if call.reply is reply), None)
            if call is None:
                return
            self._calls.remove(call)
            self._unanswered -= 1
        self.calls_changed.emit()

    def start(self, title: str, steps: Steps[T]) -> Job[T]:
        job = Job(title, steps)
        self.jobs.append(job)
        with self._wake:
            self._running.append(job)
            self._wake.notify()
        self.jobs_changed.emit()
        return job

    def wait(self, seconds: float) -> Job[None]:
        """Start a job that only waits. Calls and other jobs continue meanwhile."""
        return self.start("", in_background(partial(time.sleep, seconds)))

    def cancel(self, job: Job[Any] | None) -> None:
        if job is not None:
            job.cancelled = True
            self._notify()

    def stop(self, last: Callable[[], object]) -> None:
        """Cancel the jobs, finish the calls, and then run `last`. A call may be a correction to save."""
        for job in self.jobs:
            job.cancelled = True
        with self._wake:
            self._on_stop = last
            self._wake.notify()
        self._thread.join()

    def _notify(self, _: object = None) -> None:
        with self._wake:
            self._wake.notify()

    def _run(self) -> None:
        while task := self._next_task():
            if isinstance(task, Job):
                self._step(task)
            else:
                self._answer(task)
            del task  # Otherwise its page would stay in memory while the worker waits.
        if self._on_stop:
            self._on_stop()

    def _next_task(self) -> _Call | Job[Any] | None:
        with self._wake:
            while True:
                if self._calls:
                    return self._calls.popleft()
                for job in self._running:
                    if job.cancelled or job.awaited is None or job.awaited.done():
                        self._running.remove(job)
                        return job
                if self._on_stop:
                    return None
                self._wake.wait()

    def _answer(self, call: _Call) -> None:
        outcome: Callable[[], object]
        try:
            outcome = partial(call.reply.deliver, call.work())
        except Exception as error:
            outcome = partial(self.failed.emit, error)
        self._delivered.emit(partial(self._end_call, outcome))

    def _step(self, job: Job[Any]) -> None:
        try:
            if job.cancelled:
                job.steps.close()
                self._delivered.emit(partial(self._end_job, job, None))
                return
            step = next(job.steps)
        except StopIteration as end:
            self._delivered.emit(partial(self._end_job, job, partial(job.deliver, end.value)))
        except Exception as error:
            job.cancelled = True
            self._delivered.emit(partial(self._end_job, job, None))
            self._delivered.emit(partial(self.failed.emit, error))
        else:
            self._continue(job, step)

    def _continue(self, job: Job[Any], step: Progress | Future[Any] | None) -> None:
        job.awaited = step if isinstance(step, Future) else None
        if isinstance(step, Future):
            step.add_done_callback(self._notify)
        elif step is not None:
            job.progress = step
            if job.title and time.monotonic() - self._reported_at > _REPORT_SECONDS:
                self._reported_at = time.monotonic()
                self._delivered.emit(self.jobs_changed.emit)
        with self._wake:
            self._running.append(job)

    def _receive(self, outcome: Callable[[], object]) -> None:
        if not self._on_stop:
            outcome()

    def _end_call(self, outcome: Callable[[], object]) -> None:
        self._unanswered -= 1
        outcome()
        self.calls_changed.emit()

    def _end_job(self, job: Job[Any], outcome: Callable[[], object] | None) -> None:
        self.jobs.remove(job)
        if outcome is None or job.cancelled:
            self.job_stopped.emit(job)
        else:
            outcome()
        self.jobs_changed.emit()
