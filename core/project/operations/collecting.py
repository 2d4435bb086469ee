"""What the window shows of a project's collections, and of a collected page."""

from typing import NamedTuple

from pagepith.core.collect.changes import Difference
from pagepith.core.project.collecting.report import Entry, Report
from pagepith.core.project.project import Project
from pagepith.core.templates.files.plan import Plan

MOST_ENTRIES = 2000
"""The most entries that a dialog lists. An exported report has them all."""


class CollectionState(NamedTuple):
    plan: Plan
    report: Report | None
    """The report of the latest run."""

    @property
    def can_resume(self) -> bool:
        return self.report is not None and (self.report.ended is None or self.report.waiting > 0)


class RunDetails(NamedTuple):
    reports: list[Report]
    """The reports of all the collection's runs, the latest first."""
    shown: Report | None
    entries: list[Entry]


class PageNews(NamedTuple):
    is_gone: bool
    differences: list[Difference]


def list_collections(project: Project) -> list[CollectionState]:
    """Return the state of each collection. The one that ran last comes first."""
    states = [CollectionState(each.plan, each.report()) for each in project.collections()]
    return sorted(states, key=lambda state: -state.report.run if state.report else 0)


def run_details(project: Project, start: str, run: int | None) -> RunDetails:
    """Return the details of this run or, with None, of the latest run."""
    collection = project.collection(start)
    reports = collection.reports()
    shown = next((each for each in reports if run in (None, each.run)), None)
    return RunDetails(reports, shown, collection.entries(shown, most=MOST_ENTRIES))


def page_news(project: Project, page_id: int) -> PageNews:
    """Return whether a page is gone and how it changed. Both are empty for a page that has been removed."""
    row = project.queue.row(page_id)
    return PageNews(row.gone, project.page(page_id).changes()) if row else PageNews(False, [])
