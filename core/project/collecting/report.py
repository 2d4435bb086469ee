"""What a run found: its counts, and an entry for each thing that is new, changed, gone or wrong."""

from collections.abc import Container, Iterator
from contextlib import suppress
from dataclasses import replace
from typing import Any, NamedTuple

from pagepith.core.collect.carried_review import carry_review
from pagepith.core.collect.changes import Difference, cell_differences, document_differences, file_differences
from pagepith.core.document import Document
from pagepith.core.errors import InputError, RuleError
from pagepith.core.page.page import Page
from pagepith.core.phrase import Phrase
from pagepith.core.review.extractor import Facts
from pagepith.core.storage.collections import Run
from pagepith.core.storage.ledger import Event, EventKind, Role
from pagepith.core.storage.pages import REMOVED, PageRow
from pagepith.core.storage.store import Store
from pagepith.core.templates.files.plan import Plan

EMPTY_WITHOUT_SCRIPTS = Phrase("The first page is empty until its scripts run, and they are off.")
PAGER_NEEDS_SCRIPTS = Phrase("The next page needs scripts, which are off.")

KINDS: tuple[EventKind, ...] = ("held", "failed", "changed", "moved", "gone", "skipped", "new")


class Report(NamedTuple):
    """The counts of one run. In a collection that has no list, each document counts as a row."""

    start: str
    run: int
    began: str
    ended: str | None
    """In UTC, as ISO 8601. None for a run that is going on, or that was paused or killed."""
    stop: str | None
    """Why the list was not read to its end."""
    stated: int | None
    """The number of rows that the site states."""
    seen: int
    delivered: int
    """The number of rows that an export has. A row that links to a document counts once that is stored."""
    list_pages: int
    files: int
    unchanged: int
    waiting: int
    new: int = 0
    changed: int = 0
    moved: int = 0
    gone: int = 0
    failed: int = 0
    held: int = 0
    skipped: int = 0
    """The links that were not followed, such as those to another site."""

    @property
    def is_complete(self) -> bool:
        return not self.problems()

    @property
    def needs_scripts(self) -> bool:
        return self.stop in (EMPTY_WITHOUT_SCRIPTS, PAGER_NEEDS_SCRIPTS)

    def problems(self) -> list[str]:
        """Why the run is incomplete."""
        problems = [self.stop] if self.stop else []
        if self.ended is None:
            problems.append(Phrase("The run has not ended."))
        if self.waiting:
            problems.append(Phrase("Pages that wait: {count:,}.", count=self.waiting))
        if self.failed:
            problems.append(Phrase("Failed: {count:,}.", count=self.failed))
        if self.held:
            problems.append(Phrase("Replies held for you to judge: {count:,}.", count=self.held))
        return problems

    def summary(self) -> list[str]:
        """The counts, in sentences."""
        counts = {"delivered": self.delivered, "pages": self.list_pages, "files": self.files}
        if self.stated is not None:
            rows = Phrase(
                "Rows: {delivered:,} of the {stated:,} that the site states. "
                "List pages: {pages:,}. Files: {files:,}.",
                stated=self.stated,
                **counts,
            )
        elif self.list_pages:
            rows = Phrase(
                "Rows: {delivered:,} of the {seen:,} that were listed. "
                "List pages: {pages:,}. Files: {files:,}.",
                seen=self.seen,
                **counts,
            )
        else:
            rows = Phrase(
                "Documents: {delivered:,}. Files: {files:,}.", delivered=self.delivered, files=self.files
            )
        news = Phrase(
            "{new:,} new, {changed:,} changed, {gone:,} gone.",
            new=self.new,
            changed=self.changed,
            gone=self.gone,
        )
        others = [
            Phrase("Moved: {count:,}.", count=self.moved) if self.moved else "",
            Phrase("Links not followed: {count:,}.", count=self.skipped) if self.skipped else "",
        ]
        return [rows, news, *filter(None, others)]


class Entry(NamedTuple):
    kind: EventKind
    role: Role
    line: int
    url: str | None
    title: str | None
    page_id: int | None
    """Its document, if it has one."""
    cause: str | None
    differences: list[Difference]
    first_seen: str
    last_seen: str


def report_of(store: Store, plan: Plan, run: Run) -> Report:
    counts: dict[Any, Any] = run._asdict() | store.ledger.event_counts(run.id)
    return Report(plan.start, counts.pop("id"), **counts)


def entries_of(store: Store, run: int, kinds: Container[EventKind] | None = None) -> Iterator[Entry]:
    """Yield a run's entries, first those that need the analyst. Removed pages are left out."""
    events = sorted(store.ledger.events(run), key=lambda event: KINDS.index(event.kind))
    for event in events:
        if kinds is not None and event.kind not in kinds:
            continue
        line = store.ledger.get(event.line)
        if line is None or any(row.removed == REMOVED for row in store.pages.rows([line.page or 0])):
            continue
        differences = _differences(store, event)
        yield Entry(
            event.kind,
            line.role,
            line.id,
            line.url,
            line.title,
            line.page,
            event.cause,
            differences,
            line.first_seen,
            line.last_seen,
        )


def version_differences(store: Store, old: PageRow, new: PageRow) -> list[Difference]:
    """Return how two versions of a page differ.

    Both are read with the newer version's corrections, so that excluded text is not shown as a change.
    """
    old_page, new_page = store.uncached_page(old), store.uncached_page(new)
    new_facts = replace(store.facts(new), page_id=None)
    old_review = carry_review(new_facts.review, new_page, old_page)
    old_facts = replace(new_facts, review=old_review, row=store.facts(old).row)
    # A column that only one version has was added or renamed by the analyst.
    shared = old_facts.row.keys() & new_facts.row.keys()

    def extract(page: Page, facts: Facts) -> Document:
        cells = {name: values for name, values in facts.row.items() if name in shared}
        return store.extractor.live(page, replace(facts, row=cells))

    documents = extract(old_page, old_facts), extract(new_page, new_facts)
    files = (store.sources.resources(row.resources) for row in (old, new))
    return document_differences(*documents) + file_differences(*files)


def _differences(store: Store, event: Event) -> list[Difference]:
    if event.old_cells is not None and event.new_cells is not None:
        return cell_differences(event.old_cells, event.new_cells)
    versions = list(store.pages.rows([event.before or 0, event.after or 0]))
    with suppress(InputError, RuleError):
        return version_differences(store, *versions) if len(versions) == 2 else []
    return []
