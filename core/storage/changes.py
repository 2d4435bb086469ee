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
        """Every template counts, since a page that has none or has drifted may come to fit any."""
        return page_id in self.pages or bool(self.templates) or self.elsewhere


@dataclass
class ChangeLog:
    """The tables note each write here. One that is rolled back stays noted, which costs only a refresh."""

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
