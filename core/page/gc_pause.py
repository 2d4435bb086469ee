"""Keeping Python's garbage collector out of work that makes many objects and no cycles."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def gc_paused() -> Iterator[None]:
    """Turn the garbage collector off for the duration.

    It would otherwise walk a large page's lists again and again, and find nothing to free.
    """
    # Only the caller that found it on turns it off and on, so that two threads cannot leave it off.
    if was_running := gc.isenabled():
        gc.disable()
    try:
        yield
    finally:
        if was_running:
            gc.enable()
