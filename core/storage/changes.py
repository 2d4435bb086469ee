"""What has been written, so that a view reads again only what it shows of that."""

from dataclasses import dataclass, field
from typing import NamedTuple


class Change(NamedTuple):
    """False if nothing was written."""

    pages: frozenset[int] = frozenset()
    """The pages that were added, removed, moved, reviewed or checked."""
    templates: frozenset[int] = frozenset()
    history: bool = False
    """Whether undo or redo would now do something else."""

    def __bool__(self) -> bool:
        return any(self)


@dataclass
class ChangeLog:
    """The tables note each write here. One that is rolled back stays noted, which costs only a refresh."""

    pages: set[int] = field(default_factory=set)
    templates: set[int] = field(default_factory=set)
    history: bool = False

    def take(self) -> Change:
        change = Change(frozenset(self.pages), frozenset(self.templates), self.history)
        self.pages, self.templates, self.history = set(), set(), False
        return change
