"""Running the same task on many stored pages, in this process or on workers."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Generator, Iterable
from contextlib import closing
from functools import partial
from typing import Generic, NamedTuple, TypeVar

from pagepith.core import limits
from pagepith.core.errors import InputError, ProjectError, cause_of
from pagepith.core.page.page import Page
from pagepith.core.parallel.tuning import IN_THIS_PROCESS, cores
from pagepith.core.project.batches import batches
from pagepith.core.review.extractor import Facts
from pagepith.core.storage.packed_page import PackedPage
from pagepith.core.storage.pages import PageRow
from pagepith.core.storage.store import Store

T = TypeVar("T")

_PAGES_A_WORKER = 50
_PACKED_BYTES_A_WORKER = limits.MEGABYTE
"""Starting a worker takes as long as checking this many bytes of pages, so less is not worth a worker."""


class _Unreadable(NamedTuple):
    row: PageRow
    cause: str


class PageWork(ABC, Generic[T]):
    """What to do to each page. It holds no connection, so it can be sent to a worker."""

    @abstractmethod
    def do(self, row: PageRow, page: Page, read_facts: Callable[[], Facts]) -> T: ...

    @abstractmethod
    def failed(self, row: PageRow, cause: str) -> T: ...

    def do_here(self, store: Store, row: PageRow) -> T:
        return self._attempt(row, partial(store.uncached_page, row), partial(store.facts, row))

    def __call__(self, pages: Iterable[PackedPage | _Unreadable]) -> list[T]:
        return list(map(self._do_packed, pages))

    def size_of(self, page: PackedPage | _Unreadable) -> int:
        return page.size if isinstance(page, PackedPage) else 0

    def lost(self, page: PackedPage | _Unreadable, reason: str) -> T:
        return self.failed(page.row, reason)

    def _do_packed(self, page: PackedPage | _Unreadable) -> T:
        if isinstance(page, _Unreadable):
            return self.failed(page.row, page.cause)
        return self._attempt(page.row, lambda: Page(page.source), lambda: page.facts)

    def _attempt(self, row: PageRow, read_page: Callable[[], Page], read_facts: Callable[[], Facts]) -> T:
        try:
            return self.do(row, read_page(), read_facts)
        # An error in one page does not stop the others. An error in the project file stops them all.
        except Exception as error:
            if isinstance(error, ProjectError) and not isinstance(error, InputError):
                raise
            return self.failed(row, cause_of(error))


def working_on(
    store: Store, page_ids: list[int], work: PageWork[T], jobs: int | None
) -> Generator[list[T], None, None]:
    """Yield the outcomes for these pages, in order. A batch comes many times a second, and may be empty."""
    rows = store.pages.rows(page_ids)
    worker_count = _workers_worth_starting(store, page_ids, jobs)
    if not worker_count:
        yield from batches(work.do_here(store, row) for row in rows)
        return
    from pagepith.core.parallel.processes import Processes

    with closing(Processes(work, worker_count, in_background=True)) as workers:
        for batch in batches(workers.run_in_steps(_packed(store, row) for row in rows)):
            yield [outcome for outcome in batch if outcome is not None]


def _workers_worth_starting(store: Store, page_ids: list[int], jobs: int | None) -> int:
    if jobs == IN_THIS_PROCESS or len(page_ids) < 2:
        return 0
    worth = len(page_ids) // _PAGES_A_WORKER + store.pages.packed_size(page_ids) // _PACKED_BYTES_A_WORKER
    return min(worth, jobs or cores()) if worth > 1 else 0


def _packed(store: Store, row: PageRow) -> PackedPage | _Unreadable:
    try:
        return store.sources.packed(row, acceptance=True)
    except InputError as error:
        return _Unreadable(row, cause_of(error))
