"""Long work as steps, which can wait for a download or a process while the project serves other calls."""

import threading
from collections.abc import Callable, Generator
from concurrent.futures import Future
from contextlib import closing
from itertools import islice
from queue import SimpleQueue
from typing import Any, TypeVar, cast

from pagepith.core.cancellation import cancel_event, fulfil
from pagepith.core.project.batches import Progress

T = TypeVar("T")

Steps = Generator[Progress | Future[Any] | None, None, T]
"""A generator of long work. It yields its progress, or a future to wait for. Closing it cancels the work."""


def finished(steps: Steps[T], on_progress: Callable[[Progress], object] = lambda _: None) -> T:
    """Run the steps to their end on this thread."""
    with closing(steps):
        while True:
            try:
                step = next(steps)
            except StopIteration as end:
                return cast(T, end.value)
            if isinstance(step, Future):
                step.exception()
            elif step:
                on_progress(step)


def in_background(work: Callable[[], T]) -> Steps[T]:
    results: list[T] = []

    def once() -> Generator[T, None, None]:
        yield work()

    yield from each_in_background(once(), results.append)
    return results[0]


def each_in_background(items: Generator[T, None, None], use: Callable[[T], Progress | None]) -> Steps[None]:
    """Run a generator on a thread of its own, and `use` each item on the project's thread.

    Cancelling also ends the generator's wait for a worker process or a server.
    """
    cancelled = threading.Event()
    wanted: SimpleQueue[Future[Any] | None] = SimpleQueue()

    def supply() -> None:
        cancel_event.set(cancelled)
        while future := wanted.get():
            fulfil(future, lambda: list(islice(items, 1)))
        items.close()

    # A daemon, so that a server that never answers cannot keep the application from ending.
    threading.Thread(target=supply, name="background", daemon=True).start()
    try:
        while True:
            future: Future[list[T]] = Future()
            wanted.put(future)
            yield future
            if not future.result():
                return
            yield use(future.result()[0])
    finally:
        cancelled.set()
        wanted.put(None)
