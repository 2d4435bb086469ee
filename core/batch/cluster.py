"""Workers on a Dask cluster."""

import pickle
from collections.abc import Iterable, Iterator
from dataclasses import replace
from pathlib import Path
from typing import Any

from pagepith.core.batch.task import Outcome, Task, WorkUnit, failure, spread
from pagepith.core.batch.workers import Workers
from pagepith.core.cancellation import result_of
from pagepith.core.errors import PagepithError
from pagepith.core.page.source import Source
from pagepith.core.phrase import Phrase
from pagepith.core.sources.entries import Entry, unpack
from pagepith.core.sources.files import File
from pagepith.core.sources.resources.loading import stylesheets_of
from pagepith.core.sources.sniffing import ARCHIVE_SUFFIXES, suffix_of

_CONNECT_SECONDS = 15
_FIRST_WORKER_SECONDS = 120

_Stamp = tuple[int, int] | None


class _DaskResult:
    def __init__(self, future: Any) -> None:
        self._future = future

    def done(self) -> bool:
        return bool(self._future.done())

    def result(self) -> list[Outcome] | None:
        from distributed import KilledWorker

        try:
            outcomes: list[Outcome] | None = result_of(self._future)
        except KilledWorker:
            return None
        # A page's own errors come back as outcomes, so this is the cluster's, and may be of any kind.
        except Exception as error:
            raise _unusable(error) from None
        return outcomes


class Cluster(Workers):
    """Files go by name, archives whole, to workers that see the same file. The rest is read here and sent."""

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
        try:
            self._client.wait_for_workers(1, timeout=_FIRST_WORKER_SECONDS)
        except TimeoutError:
            self.close()
            raise _unusable(Phrase("it has no workers")) from None
        self._count = max(2, sum(self._client.nthreads().values()))
        # Not scattered: the scheduler can make this again when the workers that held it die.
        self._task = self._client.submit(pickle.loads, pickle.dumps(task), pure=False)
        self._shares_files = True

    @property
    def count(self) -> int:
        return self._count

    def close(self) -> None:
        self._client.close()

    def portable(self, units: Iterable[WorkUnit]) -> Iterator[WorkUnit]:
        for unit in spread(units, whole=self._goes_by_name):
            if isinstance(unit, Entry | Source) and not self._goes_by_name(unit):
                yield from _read_here(unit)
            else:
                yield unit

    def submit(self, chunk: list[WorkUnit]) -> _DaskResult:
        stamps = {unit.path: _file_identity(unit.path) for unit in chunk if isinstance(unit, File)}
        return _DaskResult(self._client.submit(_work, self._task, pickle.dumps((chunk, stamps)), pure=False))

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
        for found in unpack([unit]):
            yield replace(found, resources=stylesheets_of(found)) if isinstance(found, Source) else found
    except Exception as error:
        yield failure(unit.name, error)


def _work(task: Task, sent: bytes) -> list[Outcome] | None:
    chunk, stamps = pickle.loads(sent)
    if any(stamp is None or _file_identity(path) != stamp for path, stamp in stamps.items()):
        return None
    return task(chunk)


def _file_identity(path: Path) -> _Stamp:
    """Tells a worker that the file at this path on its machine is the user's, and can be read."""
    try:
        with path.open("rb"):
            status = path.stat()
    except OSError:
        return None
    return status.st_size, int(status.st_mtime)


def _unusable(cause: object) -> PagepithError:
    return PagepithError(Phrase("The cluster cannot be used: {cause}", cause=str(cause) or repr(cause)))
