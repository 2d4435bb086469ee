"""Worker processes on this machine.

Each has a pipe of its own, which a thread here writes and reads. A worker that ends, even in the middle
of a message, closes that pipe and holds up nothing else. The standard pools share one pipe, and hang then.
"""

import multiprocessing
import os
import pickle
import signal
import sys
import threading
from concurrent.futures import Future
from contextlib import suppress
from functools import partial
from multiprocessing import resource_tracker
from multiprocessing.connection import Connection
from queue import SimpleQueue
from typing import Any, Generic

from pagepith.core.cancellation import fulfil, result_of
from pagepith.core.parallel.tuning import lower_priority, tune_process
from pagepith.core.parallel.workers import Outcome, Unit, Work, Workers

# Not fork, which is unsafe in a process that has threads, as the window does.
_CONTEXT = multiprocessing.get_context("spawn")


class _ProcessResult(Generic[Outcome]):
    def __init__(self) -> None:
        self.future: Future[list[Outcome] | None] = Future()

    def done(self) -> bool:
        return self.future.done()

    def result(self) -> list[Outcome] | None:
        return result_of(self.future)


class _Worker:
    def __init__(self, work: bytes, in_background: bool) -> None:
        self._unsent = [work]
        self.pipe, other_end = _CONTEXT.Pipe()
        self.process = _CONTEXT.Process(target=_work, args=[other_end, in_background], daemon=True)
        with other_end:
            _keep_interrupts_from_children()
            self.process.start()

    def do(self, chunk: bytes) -> list[Any] | None:
        """Return the chunk's outcomes, or None if the process ended first."""
        try:
            if self._unsent:
                self.pipe.send_bytes(self._unsent.pop())
            self.pipe.send_bytes(chunk)
            answer = self.pipe.recv_bytes()
        except (EOFError, OSError):
            return None
        outcomes: list[Any] = pickle.loads(answer)
        return outcomes


class Processes(Workers[Unit, Outcome]):
    """A process is started when there is a chunk and no idle process to take it."""

    def __init__(self, work: Work[Unit, Outcome], count: int, in_background: bool = False) -> None:
        super().__init__(work, count)
        self._pickled_work = pickle.dumps(work)
        self._in_background = in_background
        self._chunks_waiting: SimpleQueue[tuple[bytes, _ProcessResult[Outcome]] | None] = SimpleQueue()
        self._threads = 0
        self._lock = threading.Lock()
        self._busy: set[_Worker] = set()
        self._idle: list[_Worker] = []
        self._closed = False

    def submit(self, chunk: list[Unit]) -> _ProcessResult[Outcome]:
        pending: _ProcessResult[Outcome] = _ProcessResult()
        self._chunks_waiting.put((pickle.dumps(chunk), pending))
        if self._threads < self.count:
            self._threads += 1
            threading.Thread(target=self._serve, daemon=True).start()
        return pending

    def close(self) -> None:
        """Ends the workers at once, whatever they are doing. They write no file themselves."""
        with self._lock:
            self._closed = True
            workers = [*self._busy, *self._idle]
            for worker in workers:
                worker.process.kill()
            for worker in workers:
                worker.process.join()
            while self._idle:
                self._idle.pop().pipe.close()
        for _ in range(self._threads):
            self._chunks_waiting.put(None)

    def _serve(self) -> None:
        for chunk, pending in iter(self._chunks_waiting.get, None):
            fulfil(pending.future, partial(self._do, chunk))

    def _do(self, chunk: bytes) -> list[Outcome] | None:
        with self._lock:
            if self._closed:
                return None
            # Drop workers that were killed while idle, or the next page would be blamed for their death.
            self._idle = [worker for worker in self._idle if worker.process.is_alive()]
            worker = self._idle.pop() if self._idle else _Worker(self._pickled_work, self._in_background)
            self._busy.add(worker)
        outcomes = worker.do(chunk)
        with self._lock:
            self._busy.remove(worker)
            if outcomes is None or self._closed:
                worker.process.kill()
                worker.process.join()
                worker.pipe.close()
            else:
                self._idle.append(worker)
        return outcomes


def _keep_interrupts_from_children() -> None:
    """Block SIGINT on this thread. Workers inherit that, so Ctrl-C prints no traceback while one loads."""
    if sys.platform != "win32":
        # Starting the first worker would start the tracker, which unblocks the signal.
        resource_tracker.ensure_running()
        signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])


def _work(pipe: Connection, in_background: bool) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_end_with_parent, daemon=True).start()
    if in_background:
        lower_priority()
    # This comes before the work is unpickled, which may load numpy.
    tune_process()
    with suppress(EOFError, OSError):
        work = pipe.recv()
        while True:
            pipe.send(work(pipe.recv()))


def _end_with_parent() -> None:
    """Exit when the parent ends, so that no worker is left behind even if the parent was killed."""
    if parent := multiprocessing.parent_process():
        parent.join()
    os._exit(0)
