"""What the steps of one run share, and how they write down what they find."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Literal

from pagepith.core.sources.entries import Skipped
from pagepith.core.storage.ledger import Event, EventKind, Line, LineState, Role, Urgency
from pagepith.core.storage.store import Store
from pagepith.core.templates.files.plan import Plan

if TYPE_CHECKING:
    from pagepith.core.collect.visits import Visitor
    from pagepith.core.page.page import Page
    from pagepith.core.project.collecting.report import Report

OnPage = Callable[[int | Skipped], object]
"""Is called with the id of each new or changed document once it is stored, and with each skipped address."""

_PROBLEMS: tuple[Literal["failed", "held", "skipped"], ...] = ("failed", "held", "skipped")


@dataclass
class Collected:
    """What one call did. The counts are of pages, and of the rows that have no page."""

    new: int = 0
    changed: int = 0
    unchanged: int = 0
    gone: int = 0
    lists: int = 0
    waiting: int = 0
    """The addresses that were left when a run stopped."""
    skipped: list[Skipped] = field(default_factory=list)
    reports: list["Report"] = field(default_factory=list)
    """One for each collection."""

    @property
    def is_complete(self) -> bool:
        return all(report.is_complete for report in self.reports)


@dataclass
class RunState:
    store: Store
    collection: int
    plan: Plan
    id: int
    time: str
    visitor: "Visitor"
    on_page: OnPage
    result: Collected
    allowance: int
    """How many more pages the run may add."""
    site: str = ""
    """The site that requests must stay on. It is empty until the first page is fetched."""
    list_page: "Page | None" = None
    """The first list page, as a sample of the site's markup."""
    stop: str | None = None
    """Why the list was not read to its end."""
    seen: int = 0
    """How many rows the run has seen or, where there is no list, how many pages."""
    texts: set[str] = field(default_factory=set)
    """Digests of the texts of the pages that led to a next page."""
    repeats: int = 0
    """How many pages in a row had a text that was already in `texts`."""

    def line(self, key: str, role: Role) -> Line:
        """The stored line, or a new one."""
        stored = self.store.ledger.find(self.collection, key)
        return stored or Line(self.collection, key, role, first_seen=self.time)

    def see(self, line: Line, url: str | None, position: int) -> None:
        """Record that the site lists or links to a line, and queue its visit."""
        line.last_seen, line.seen_run = self.time, self.id
        line.listed = True
        line.position = position
        if line.state != "erased":
            line.url = url
            if line.checked_run != self.id:
                line.due = Urgency.NEW if line.state == "waiting" else Urgency.STORED
        self.store.ledger.put(line)

    def settle(self, line: Line, state: LineState, cause: str | None = None) -> None:
        """End a line's visit, and note any problem, or that it has gone or come back."""
        ledger, old_state = self.store.ledger, line.state
        line.state, line.cause = state, cause
        line.checked_run = self.id
        line.due = None
        if state != "held":
            line.held = None
        ledger.put(line)
        if line.page and state in ("gone", "fetched"):
            self.store.versions.set_gone(line.page, state == "gone")
        ledger.remove_events(self.id, line, *_PROBLEMS)
        if state in _PROBLEMS:
            self.note(Event(line.id, state, cause))
            skipped = Skipped(line.url or "", cause or "", failed=state != "skipped")
            self.result.skipped.append(skipped)
            self.on_page(skipped)
        if state == "gone" and old_state != "gone":
            self.note(Event(line.id, "gone", cause))
            self.result.gone += 1

    def note(self, event: Event) -> None:
        self.store.ledger.add_event(self.id, event)

    def events_of(self, line: Line) -> dict[EventKind, Event]:
        """Return the line's events in this run, by their kind."""
        return {event.kind: event for event in self.store.ledger.events(self.id, line)}
