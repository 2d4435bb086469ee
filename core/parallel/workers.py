"""Sharing units of work among workers. Outcomes come in order, and only a few units are under way at once."""

import time
from abc import ABC, abstractmethod
from collections import deque
from collections.abc import Iterable, Iterator
from typing import Generic, Protocol, TypeVar

from pagepith.core import limits
from pagepith.core.cancellation import check_cancelled
from pagepith.core.phrase import Phrase

Unit = TypeVar("Unit")
Outcome = TypeVar("Outcome")
_Taken = TypeVar("_Taken", contravariant=True)

CHUNK_BYTES = 2 * limits.MEGABYTE
_CHUNK_UNITS = 16
"""A chunk is large enough to hide the cost of sending it, and small enough that the workers end together."""

_CHUNK_SECONDS = 0.2
"""Pages that come slowly, as from the web, are not kept waiting for a chunk to fill."""

_CHUNKS_A_WORKER = 4
"""Several are sent ahead, so that one slow page does not leave the other workers idle."""

_POLL_SECONDS = 0.002


class Work(Protocol[_Taken, Outcome]):
    """What the workers do. It is pickled, and sent once to each of them."""

    def __call__(self, units: Iterable[_Taken], /) -> list[Outcome]: ...

    def size_of(self, unit: _Taken, /) -> int:
        """Return roughly the bytes that the unit takes."""

    def lost(self, unit: _Taken, reason: str, /) -> Outcome:
        """Return the outcome of a unit whose worker died."""


class Pending(Protocol[Outcome]):
    def done(self) -> bool: ...

    def result(self) -> list[Outcome] | None:
        """Return None if the worker could not do the chunk at all, as when it died."""


class Workers(ABC, Generic[Unit, Outcome]):
    def __init__(self, work: Work[Unit, Outcome], count: int) -> None:
        self._work = work
        self.count = count

    @abstractmethod
    def submit(self, chunk: list[Unit]) -> Pending[Outcome]: ...

    def check(self) -> None:
        """Called while waiting for the workers. It ends the wait by raising."""
        check_cancelled()

    def run(self, units: Iterable[Unit]) -> Iterator[Outcome]:
        return (outcome for outcome in self.run_in_steps(units) if outcome is not None)

    def run_in_steps(self, units: Iterable[Unit]) -> Iterator[Outcome | None]:
        """Like `run`, but yield None while waiting, so that the caller can do other things."""
        running: deque[tuple[list[Unit], Pending[Outcome]]] = deque()
        for chunk in self._chunks(units):
            running.append((chunk, self.submit(chunk)))
            while running and (len(running) >= _CHUNKS_A_WORKER * self.count or running[0][1].done()):
                yield from self._collect(running)
        while running:
            yield from self._collect(running)

    def retry(self, unit: Unit) -> Iterator[Outcome]:
        """Run a unit alone, so that a worker that dies can only have died of this unit."""
        outcomes = self.submit([unit]).result()
        if outcomes is None:
            reason = Phrase("The process that worked on it died, perhaps for lack of memory.")
            outcomes = [self._work.lost(unit, reason)]
        yield from outcomes

    def _collect(self, running: deque[tuple[list[Unit], Pending[Outcome]]]) -> Iterator[Outcome | None]:
        """Yield the outcomes of the oldest chunk. If its worker died, yield those of all the chunks."""
        oldest = running[0][1]
        while not oldest.done():
            self.check()
            time.sleep(_POLL_SECONDS)
            yield None
        if (outcomes := oldest.result()) is not None:
            running.popleft()
            yield from outcomes
            return
        ended = [(chunk, pending.result()) for chunk, pending in running]
        running.clear()
        for chunk, outcomes in ended:
            if outcomes is None:
                for unit in chunk:
                    yield from self.retry(unit)
            else:
                yield from outcomes

    def _chunks(self, units: Iterable[Unit]) -> Iterator[list[Unit]]:
        chunk: list[Unit] = []
        size = 0
        began = time.monotonic()
        for seen, unit in enumerate(units):
            chunk.append(unit)
            size += self._work.size_of(unit)
            # Chunks start small, so that a short job still reaches every worker.
            is_full = len(chunk) >= min(_CHUNK_UNITS, seen / self.count / 4) or size >= CHUNK_BYTES
            if is_full or time.monotonic() - began > _CHUNK_SECONDS:
                yield chunk
                chunk, size, began = [], 0, time.monotonic()
        if chunk:
            yield chunk
