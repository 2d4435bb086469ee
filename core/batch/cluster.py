"""Workers on a Dask cluster."""

import logging
import pickle
import time
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from pathlib import Path
from typing import Any

from pagepith.core.batch.task import Outcome, Task, WorkUnit, failure, spread
from pagepith.core.cancellation import check_cancelled, result_of
from pagepith.core.errors import PagepithError
from pagepith.core.page.source import Source
from pagepith.core.parallel.workers import Workers
from pagepith.core.phrase import Phrase
from pagepith.core.sources.entries import Entry, unpack
from pagepith.core.sources.files import File
from pagepith.core.sources.resources.loading import stylesheets_of
from pagepith.core.sources.sniffing import ARCHIVE_SUFFIXES, suffix_of

_CONNECT_SECONDS = 15
_FIRST_WORKER_SECONDS = 120
"""Time for a cluster that starts its machines on demand."""
_NEXT_WORKER_SECONDS = 60
"""Time for Dask to restart a worker that died, even on a busy machine."""
_ANSWER_SECONDS = 60
_POLL_SECONDS = 0.5

_FileIdentity = tuple[int, int] | None


class _WorkerWatch:
    """Ends a wait on a cluster that has no worker. Dask itself would wait for ever."""

    def __init__(self, client: Any) -> None:
        self._client = client
        self._patience = _FIRST_WORKER_SECONDS
        self._next_poll = 0.0
        self._deadline: float | None = None
        self.threads = 0

    def check(self) -> None:
        """Warn when the cluster is found empty, and raise PagepithError if it stays so."""
        check_cancelled()
        if time.monotonic() < self._next_poll:
            return
        try:
            self.threads = sum(self._client.nthreads(callback_timeout=_ANSWER_SECONDS).values())
        except OSError as error:
            raise _unusable(error) from None
        now = time.monotonic()
        self._next_poll = now + _POLL_SECONDS
        if self.threads:
            self._deadline = None
            self._patience = _NEXT_WORKER_SECONDS
        elif self._deadline is None:
            self._deadline = now + self._patience
            message = Phrase(
                "The cluster has no worker. Waiting up to {seconds} seconds for one.", seconds=self._patience
            )
            logging.getLogger("pagepith").warning("%s", message)
        elif now > self._deadline:
            raise PagepithError(
                Phrase("The cluster still has no worker. Start one, and run the command again.")
            )

    def wait_for_first(self) -> None:
        self.check()
        while not self.threads:
            time.sleep(_POLL_SECONDS)
            self.check()


class _DaskResult:
    def __init__(self, future: Any, check: Callable[[], None]) -> None:
        self._future, self._check = future, check

    def done(self) -> bool:
        return bool(self._future.done())

    def result(self) -> list[Outcome] | None:
        from distributed import KilledWorker

        try:
            outcomes: list[Outcome] | None = result_of(self._future, self._check)
        except KilledWorker:
            return None
        except PagepithError:
            raise
        # A page's own errors come back as outcomes, so this is the cluster's, and may be of any kind.
        except Exception as error:
            raise _unusable(error) from None
        return outcomes


class Cluster(Workers[WorkUnit, Outcome]):
    """Sends only a file's name if the workers can see the same file, and then keeps an archive whole.

    Any other input is read here, and its content is sent.
    """

    def __init__(self, task: Task, address: str) -> None:
        try:
            from distributed import Client
        except ImportError:
            raise PagepithError(
                Phrase('A cluster needs Dask. In the Pagepith folder, run: pip install ".[dask]"')
            ) from None
        connect: Any = Client
        try:
            self._client = connect(address, timeout=_CONNECT_SECONDS, set_as_default=False)
        except (OSError, ValueError) as error:
            raise _unusable(error) from None
        self._watch = _WorkerWatch(self._client)
        try:
            self._watch.wait_for_first()
        except BaseException:
            self.close()
            raise
        super().__init__(task, max(2, self._watch.threads))
        # Unlike scattered data, a submitted call is run again if the workers that hold its result die.
        self._task = self._client.submit(pickle.loads, pickle.dumps(task), pure=False)
        self._shares_files = True

    def check(self) -> None:
        self._watch.check()

    def close(self) -> None:
        self._client.close()

    def portable(self, units: Iterable[WorkUnit]) -> Iterator[WorkUnit]:
        for unit in spread(units, whole=self._goes_by_name):
            if isinstance(unit, Entry | Source) and not self._goes_by_name(unit):
                yield from _read_here(unit)
            else:
                yield unit

    def submit(self, chunk: list[WorkUnit]) -> _DaskResult:
        identities = {unit.path: _file_identity(unit.path) for unit in chunk if isinstance(unit, File)}
        try:
            future = self._client.submit(_work, self._task, pickle.dumps((chunk, identities)), pure=False)
        # Dask raises several kinds of error, some of them plain, once it has lost the scheduler.
        except Exception as error:
            raise _unusable(error) from None
        return _DaskResult(future, self._watch.check)

    def retry(self, unit: WorkUnit) -> Iterator[Outcome]:
        if not isinstance(unit, File):
            yield from super().retry(unit)
            return
        # Either the worker cannot see the file, or one page of it kills workers and the others can be saved.
        self._shares_files = False
        yield from self.run(_read_here(unit))

    def _goes_by_name(self, unit: WorkUnit) -> bool:
        if not (self._shares_files and isinstance(unit, File) and unit.path.is_file()):
            return False
        return not unit.holds_many or suffix_of(unit.name) in ARCHIVE_SUFFIXES


def _read_here(unit: Entry | Source) -> Iterator[WorkUnit]:
    try:
        for page in unpack([unit]):
            yield replace(page, resources=stylesheets_of(page)) if isinstance(page, Source) else page
    except Exception as error:
        yield failure(unit.name, error)


def _work(task: Task, sent: bytes) -> list[Outcome] | None:
    chunk, identities = pickle.loads(sent)
    if any(identity is None or _file_identity(path) != identity for path, identity in identities.items()):
        return None
    return task(chunk)


def _file_identity(path: Path) -> _FileIdentity:
    """Return the file's size and time, by which a worker recognises it, or None if it cannot be read."""
    try:
        with path.open("rb"):
            status = path.stat()
    except OSError:
        return None
    return status.st_size, int(status.st_mtime)


def _unusable(cause: object) -> PagepithError:
    return PagepithError(Phrase("The cluster cannot be used: {cause}", cause=str(cause) or repr(cause)))
