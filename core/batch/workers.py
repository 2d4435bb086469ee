"""Sharing units among workers, in order, with a bounded number under way."""

import time
from abc import ABC, abstractmethod
from collections import deque
from collections.abc import Iterable, Iterator
from typing import Protocol

from pagepith.core import limits
from pagepith.core.batch.task import Outcome, WorkUnit, size_of
from pagepith.core.phrase import Phrase
from pagepith.core.sources.entries import Entry, Skipped

# A chunk is large enough to hide the cost of sending it, and small enough that the workers end together.
_CHUNK_UNITS = 16
_CHUNK_BYTES = 2 * limits.MEGABYTE
# Pages that come slowly, as from the web, are not kept waiting for a chunk to fill.
_CHUNK_SECONDS = 0.2


class Pending(Protocol):
    def done(self) -> bool: ...

    def result(self) -> list[Outcome] | None:
        """None if the worker could not do the chunk at all, as when it died."""


class Workers(ABC):
    @property
    @abstractmethod
    def count(self) -> int: ...

    @abstractmethod
    def submit(self, chunk: list[WorkUnit]) -> Pending: ...

    def run(self, units: Iterable[WorkUnit]) -> Iterator[Outcome]:
        running: deque[tuple[list[WorkUnit], Pending]] = deque()
        for chunk in self._chunks(units):
            running.append((chunk, self.submit(chunk)))
            # Four each, so that one slow page does not leave the others idle.
            while running and (len(running) >= 4 * self.count or running[0][1].done()):
                yield from self._collect(running)
        while running:
            yield from self._collect(running)

    def retry(self, unit: WorkUnit) -> Iterator[Outcome]:
        """Run a unit alone, so that a worker that dies can only have died of this unit."""
        outcomes = self.submit([unit]).result()
        if outcomes is None:
            reason = Phrase("The process that worked on it died, perhaps for lack of memory.")
            outcomes = [Skipped(unit.name, reason, failed=True)]
        yield from outcomes

    def _collect(self, running: deque[tuple[list[WorkUnit], Pending]]) -> Iterator[Outcome]:
        if (outcomes := running[0][1].result()) is not None:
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

    def _chunks(self, units: Iterable[WorkUnit]) -> Iterator[list[WorkUnit]]:
        chunk: list[WorkUnit] = []
        size, began = 0, time.monotonic()
        for seen, unit in enumerate(units):
            chunk.append(unit)
            size += _CHUNK_BYTES if isinstance(unit, Entry) and unit.holds_many else size_of(unit)
            # Chunks start small, so that a short job still reaches every worker.
            full = len(chunk) >= min(_CHUNK_UNITS, seen / self.count / 4) or size >= _CHUNK_BYTES
            if full or time.monotonic() - began > _CHUNK_SECONDS:
                yield chunk
                chunk, size, began = [], 0, time.monotonic()
        if chunk:
            yield chunk
