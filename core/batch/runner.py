"""Choosing who does a job's work: this process, worker processes or a cluster."""

from collections.abc import Generator, Iterable
from contextlib import ExitStack, closing
from functools import cached_property
from itertools import chain, islice
from typing import TYPE_CHECKING

from pagepith.core.batch.task import Outcome, Task, WorkUnit, spread
from pagepith.core.parallel.tuning import IN_THIS_PROCESS, cores

if TYPE_CHECKING:
    from pagepith.core.batch.cluster import Cluster
    from pagepith.core.parallel.processes import Processes


class Runner:
    """Starts workers when they are first needed, and keeps them for both passes of the job."""

    def __init__(self, task: Task, jobs: int | None, scheduler: str | None) -> None:
        self._task, self._jobs, self._scheduler = task, jobs, scheduler
        self._to_close = ExitStack()

    def run(self, units: Iterable[WorkUnit]) -> Generator[Outcome, None, None]:
        """The outcomes, in the order of the units."""
        return self._to_close.enter_context(closing(self._outcomes(units)))

    def close(self) -> None:
        self._to_close.close()

    def _outcomes(self, units: Iterable[WorkUnit]) -> Generator[Outcome, None, None]:
        if self._scheduler:
            yield from self._cluster.run(self._cluster.portable(units))
            return
        rest = spread(units)
        first = list(islice(rest, 2))
        # A single page takes less time than starting a worker.
        if self._jobs == IN_THIS_PROCESS or len(first) < 2:
            for unit in chain(first, rest):
                yield from self._task.outcomes(unit)
        else:
            yield from self._processes.run(chain(first, rest))

    @cached_property
    def _cluster(self) -> "Cluster":
        from pagepith.core.batch.cluster import Cluster

        return self._to_close.enter_context(closing(Cluster(self._task, self._scheduler or "")))

    @cached_property
    def _processes(self) -> "Processes[WorkUnit, Outcome]":
        from pagepith.core.parallel.processes import Processes

        return self._to_close.enter_context(closing(Processes(self._task, self._jobs or cores())))
