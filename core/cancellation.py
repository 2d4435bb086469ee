"""Waiting for work on other threads, in a way that Ctrl-C or another thread can end."""

import threading
from collections.abc import Callable
from concurrent.futures import Future
from contextlib import suppress
from contextvars import ContextVar
from typing import TypeVar

T = TypeVar("T")

_CHECK_SECONDS = 0.05

cancel_event: ContextVar[threading.Event | None] = ContextVar("cancel_event", default=None)
"""A thread puts an event here. Once the event is set, `result_of` raises `Cancelled` on that thread."""


class Cancelled(BaseException):
    """Like KeyboardInterrupt, it passes the handlers that report one page's error and go on."""


def check_cancelled() -> None:
    if (event := cancel_event.get()) and event.is_set():
        raise Cancelled


def result_of(future: Future[T], check: Callable[[], None] = check_cancelled) -> T:
    """Wait for the result, calling `check` many times a second. It ends the wait by raising."""
    while not future.done():
        check()
        with suppress(TimeoutError):
            future.exception(_CHECK_SECONDS)
    return future.result()


def in_thread(work: Callable[[], T]) -> Future[T]:
    """Start `work` on a daemon thread, which unlike an executor's does not keep the program from ending."""
    future: Future[T] = Future()
    threading.Thread(target=fulfil, args=(future, work), daemon=True).start()
    return future


def fulfil(future: Future[T], work: Callable[[], T]) -> None:
    """Give the future what `work` returns or raises."""
    try:
        future.set_result(work())
    except BaseException as error:
        future.set_exception(error)
