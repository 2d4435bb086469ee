"""A collection in a project, and what the analyst can do to it."""

from collections.abc import Container
from itertools import islice
from typing import Any

import msgspec

from pagepith.core.errors import InputError, ProjectError
from pagepith.core.page.page import Page
from pagepith.core.page.source import Source
from pagepith.core.phrase import Phrase
from pagepith.core.project import erasing
from pagepith.core.project.collecting.list_template import linking_row, template_of
from pagepith.core.project.collecting.page_versions import read_as_stored, store_changed
from pagepith.core.project.collecting.report import Entry, Report, entries_of, report_of
from pagepith.core.project.project_page import ProjectPage
from pagepith.core.project.project_template import ProjectTemplate
from pagepith.core.sources.web.validators import Validators
from pagepith.core.storage.collections import Run
from pagepith.core.storage.ledger import Event, EventKind, Line
from pagepith.core.storage.store import Store
from pagepith.core.storage.versions import FetchedPage
from pagepith.core.templates.files.plan import Plan


def changed_plan(plan: Plan, **settings: Any) -> Plan:
    """Return the plan with these settings. Raise InputError for an unknown setting or an invalid value."""
    if settings.get("scripts") and not plan.scripts and plan.kind == "pages":
        # Guess the kind again: a page that looked like a document may be a list that its scripts fill.
        settings = {"kind": None} | settings
    try:
        return msgspec.convert(msgspec.to_builtins(plan) | settings | {"start": plan.start}, Plan)
    except msgspec.ValidationError as error:
        raise InputError(Phrase("These are not a plan's settings: {cause}", cause=str(error))) from None


class Collection:
    """A stored collection. Changes to it cannot be undone, just as collecting cannot."""

    def __init__(self, store: Store, collection_id: int) -> None:
        self._store = store
        self.id = collection_id

    def __repr__(self) -> str:
        return f"<collection {self.id}>"

    @property
    def plan(self) -> Plan:
        if (stored := self._store.collections.get(self.id)) is None:
            raise ProjectError(Phrase("The collection has been removed."))
        return stored.plan

    @property
    def template(self) -> ProjectTemplate | None:
        """The template that reads the list: its records are the rows, and its fields are the columns."""
        template = template_of(self._store, self.id)
        return ProjectTemplate(self._store, template.id) if template else None

    def list_pages(self) -> list[ProjectPage]:
        return [ProjectPage(self._store, each) for each in self._store.collections.list_pages(self.id)]

    def page_to_mark(self, first_page: Source) -> ProjectPage:
        """Return the list's first page, for marking its links. If none is stored, store `first_page`."""
        from pagepith.core.project.collecting.planning import store_first_page

        return ProjectPage(self._store, store_first_page(self._store, self.id, first_page))

    def change(self, **settings: Any) -> None:
        """Change settings of its plan."""
        self._store.collections.put(changed_plan(self.plan, **settings))

    def remove(self) -> None:
        """Forget its plan, its ledger, its list pages and the rows without documents. Documents stay."""
        store = self._store
        with store.writing():
            template = template_of(store, self.id)
            pages = store.collections.list_pages(self.id, earlier_versions=True)
            store.collections.delete(self.id)
            erasing.erase_versions(store, pages)
            if template:
                store.templates.put(template.id, None)

    # Reports

    def reports(self) -> list[Report]:
        """Return a report for each run, the latest first."""
        return [
            report_of(self._store, self.plan, self._with_counts(run))
            for run in self._store.collections.runs(self.id)
        ]

    def report(self) -> Report | None:
        """Return the report of the latest run, or None if there has been no run."""
        runs = self._store.collections.runs(self.id)
        return report_of(self._store, self.plan, self._with_counts(runs[0])) if runs else None

    def entries(
        self, report: Report | None = None, kinds: Container[EventKind] | None = None, most: int | None = None
    ) -> list[Entry]:
        """What a run, by default the latest, found new, changed, gone or wrong."""
        report = report or self.report()
        return list(islice(entries_of(self._store, report.run, kinds), most)) if report else []

    def latest_news(self) -> tuple[list[int], list[int]]:
        """Return the pages that the latest run found new, and those that it found changed.

        Both lists are empty after the first run, in which every page is new.
        """
        runs, ledger = self._store.collections.runs(self.id), self._store.ledger
        if len(runs) < 2:
            return [], []
        return ledger.pages_with_event(runs[0].id, "new"), ledger.pages_with_event(runs[0].id, "changed")

    # What was held or failed

    def held_text(self, entry: Entry) -> str:
        """The main text of the reply that is held, or all its text if it has none."""
        page = Page(self._held(self._line(entry)))
        return self._store.extractor.extract(page.source).text or "\n".join(page.outline.texts)

    def use_held(self, entry: Entry) -> None:
        """Store the held reply as the real page. The next run fetches its files."""
        store = self._store
        with store.writing():
            line = self._line(entry)
            fetched = FetchedPage(self._held(line), Validators(), {})
            if row := next(store.pages.rows([line.page or 0]), None):
                fetched = fetched._replace(files=store.sources.resources(row.resources))
                page = read_as_stored(store, fetched, row, row.site)
                line.page = store_changed(store, row, store.uncached_page(row), page, fetched)
                event = Event(line.id, "changed", before=row.id, after=line.page)
            else:
                line.page, event = store.versions.add(fetched), Event(line.id, "new")
            self._resolve(line, event)
            store.versions.set_linking_row(line.page, linking_row(store, line.page))

    def mark_gone(self, entry: Entry) -> None:
        """Record that the site has withdrawn a held or failed page, so that it is no longer a problem."""
        with self._store.writing():
            line = self._line(entry)
            self._resolve(line, Event(line.id, "gone", line.cause))

    def _resolve(self, line: Line, event: Event) -> None:
        store, run = self._store, self._store.collections.runs(self.id)[0]
        line.state = "gone" if event.kind == "gone" else "fetched"
        line.held = None
        store.ledger.put(line)
        if line.page:
            store.versions.set_gone(line.page, event.kind == "gone")
        store.ledger.remove_events(run.id, line, "held", "failed")
        store.ledger.add_event(run.id, event)
        store.collections.update_run(run._replace(**store.ledger.counts(self.id, run.id)._asdict()))

    def _line(self, entry: Entry) -> Line:
        line = self._store.ledger.get(entry.line)
        if line is None or line.collection != self.id or line.state not in ("held", "failed"):
            raise ProjectError(Phrase("It is no longer held, and has not failed."))
        return line

    def _held(self, line: Line) -> Source:
        if (held := line.held) is None:
            raise ProjectError(Phrase("No reply is held for it."))
        return Source(
            self._store.sources.file(held.html), held.url, line.url or "", held.encoding, fetched=held.fetched
        )

    def _with_counts(self, run: Run) -> Run:
        """Return the run with its counts. Until the latest run ends, they are taken from the ledger."""
        is_open = run.ended is None and run == self._store.collections.runs(self.id)[0]
        return run._replace(**self._store.ledger.counts(self.id, run.id)._asdict()) if is_open else run
