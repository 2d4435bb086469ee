"""Long work is done in short batches, so that other work can come between them."""

import time
from collections.abc import Iterable, Iterator
from typing import NamedTuple, TypeVar

T = TypeVar("T")

# Long enough to spread the cost of a commit, short enough that a click between two batches is not felt.
_SECONDS = 0.04


class Progress(NamedTuple):
    done: int
    total: int = 0
    """0 if the total is not known."""


def batches(items: Iterable[T]) -> Iterator[list[T]]:
    """Yield the items in lists. A list ends when it has taken more than `_SECONDS` to produce."""
    batch: list[T] = []
    started = time.monotonic()
    for item in items:
        batch.append(item)
        if time.monotonic() - started > _SECONDS:
            yield batch
            batch, started = [], time.monotonic()
    if batch:
        yield batch
