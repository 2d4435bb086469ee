"""What the list of pages shows beside titles and states. It needs every page's text, so it comes later."""

from collections.abc import Mapping
from contextlib import suppress
from typing import NamedTuple

from pagepith.core.collect.changes import Difference
from pagepith.core.errors import InputError, RuleError
from pagepith.core.project.background import Steps
from pagepith.core.project.check.recurring_lines import RecurringLine
from pagepith.core.project.check.report import CheckRow
from pagepith.core.project.project import Project


class PageDetails(NamedTuple):
    """Each mapping is by the page's id."""

    rows: Mapping[int, CheckRow] = {}
    recurring_lines: tuple[RecurringLine, ...] = ()
    files: Mapping[int, int] = {}
    """How many attachments a page has, if it has any."""
    new: frozenset[int] = frozenset()
    """The pages that the latest run of a collection added to those of its earlier runs."""
    changed: Mapping[int, list[Difference]] = {}
    """The pages that the latest run of a collection found changed."""

    def is_odd(self, page_id: int) -> bool:
        return page_id in self.rows and bool(self.rows[page_id].oddities)


def finding_details(project: Project, earlier: PageDetails) -> Steps[PageDetails]:
    """Collect the details of all pages.

    A page's changes are reused from the `earlier` details, since finding them parses two versions.
    """
    report = yield from project.check.reporting()
    files = yield from project.check.counting_files()
    new: set[int] = set()
    changed: dict[int, list[Difference]] = {}
    for collection in project.collections():
        added, altered = collection.latest_news()
        new.update(added)
        for page_id in altered:
            changed[page_id] = earlier.changed.get(page_id, [])
            if page_id not in earlier.changed and project.queue.row(page_id):
                with suppress(InputError, RuleError):
                    changed[page_id] = project.page(page_id).changes()
                yield None
    rows = {row.page_id: row for row in report.rows}
    return PageDetails(rows, tuple(report.recurring_lines), files, frozenset(new), changed)
