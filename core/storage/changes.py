"""What has been written, so that each view can refresh only what has changed."""

from dataclasses import dataclass, field
from typing import NamedTuple


class Change(NamedTuple):
    """What has been written to the project. It is false if nothing was."""

    pages: frozenset[int] = frozenset()
    """The pages that were added, removed, moved, reviewed or checked."""
    templates: frozenset[int] = frozenset()
    history: bool = False
    """Whether undo or redo would now do something else."""
    elsewhere: bool = False
    """Whether another window or process has written, in which case anything may have changed."""
    collections: bool = False
    """Whether a plan or the report of a run has changed."""
    labels: bool = False
    """Whether the name, colour or key of a label has changed."""

    def __bool__(self) -> bool:
        return any(self)

    @property
    def affects_listing(self) -> bool:
        """Whether a list of pages, or of what their templates found in them, may be out of date."""
        return bool(self.pages or self.templates or self.elsewhere)

    def affects_page(self, page_id: int | None) -> bool:
        """Whether this page may look different now.

        A change to any template counts, since a page that has no template or has drifted may now fit it.
        """
        return page_id in self.pages or bool(self.templates) or self.elsewhere


@dataclass
class ChangeLog:
    """The tables record each write here. A rolled-back write stays recorded, which only costs a refresh."""

    pages: set[int] = field(default_factory=set)
    templates: set[int] = field(default_factory=set)
    history: bool = False
    collections: bool = False
    labels: bool = False

    def take(self, elsewhere: bool) -> Change:
        change = Change(
            frozenset(self.pages),
            frozenset(self.templates),
            self.history,
            elsewhere,
            self.collections,
            self.labels,
        )
        self.pages, self.templates = set(), set()
        self.history = self.collections = self.labels = False
        return change
