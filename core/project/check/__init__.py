"""Checking a corpus before it is signed off: the odd pages, the recurring lines, and the spot check."""

from collections.abc import Generator, Iterator
from functools import lru_cache
from typing import NamedTuple

from pagepith.core.project.background import Steps, finished, in_background
from pagepith.core.project.batches import Progress
from pagepith.core.project.check import spot_check
from pagepith.core.project.check.recurring_lines import RecurringLine, exclude_line
from pagepith.core.project.check.report import CheckReport, report_on
from pagepith.core.project.recheck import rechecking
from pagepith.core.sources.content_types import download_name
from pagepith.core.storage.results import PageResult
from pagepith.core.storage.store import Store
from pagepith.core.text import without_numbers

_PAGES_A_STEP = 200
_TEMPLATES_REMEMBERED = 32


class ReviewCounts(NamedTuple):
    checked: int
    accepted_unseen: int
    not_reviewed: int
    """This includes the pages that a spot check found wrong."""
    conflicted: int
    """The number of checked pages that a rule contradicts."""


class CorpusCheck:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._lines_on = lru_cache(_TEMPLATES_REMEMBERED)(self._find_lines_on)

    def report(self) -> CheckReport:
        """Return the report as of the last recheck. No page is parsed."""
        return finished(self.reporting())

    def reporting(self) -> Steps[CheckReport]:
        pages: list[PageResult] = []
        for page_ids in self._in_steps():
            pages += self._store.results.of(page_ids)
            yield None
        return (yield from in_background(lambda: report_on(pages)))

    def counting_files(self) -> Steps[dict[int, int]]:
        """The number of attachments of each page that has any."""
        counts = {}
        for page_ids in self._in_steps():
            for row in self._store.pages.rows(page_ids):
                stored = self._store.sources.resources(row.resources).values()
                if count := sum(bool(key and download_name(media_type)) for key, media_type in stored):
                    counts[row.id] = count
            yield None
        return counts

    def compared_pages(self, page_id: int) -> tuple[int, ...]:
        """Return the template's sample pages that have a result, or none once it has an accepted page."""
        template = self._store.templates.get(self._store.pages.row(page_id).template)
        if template is None or template.accepted_page_count:
            return ()
        return tuple(self._store.results.present(template.samples))

    def lines_recurring_with(self, page_id: int) -> frozenset[str]:
        """The lines that recur on its `compared_pages`, with each number replaced by 0."""
        return self._lines_on(self.compared_pages(page_id))

    def review_counts(self) -> ReviewCounts:
        """Count the pages in each review state, as of the last recheck."""
        pages = self._store.pages
        accepted = len(pages.ids(state="accepted", of_lists=False))
        checked = len(pages.ids(statuses=["accepted"], of_lists=False))
        conflicted = {page_id for page_id, *_ in pages.conflicts()}
        return ReviewCounts(
            checked, accepted - checked, len(pages.ids(of_lists=False)) - accepted, len(conflicted)
        )

    def exclude(self, line: RecurringLine) -> None:
        """Drop a line by a rule, as one undoable action."""
        for _ in self.excluding(line):
            pass

    def excluding(self, line: RecurringLine) -> Generator[Progress, None, None]:
        yield from rechecking(self._store)
        exclude_line(self._store, line)

    def start_spot_check(self, size: int = spot_check.USUAL_SIZE) -> None:
        """Draw a new sample from the pages that were not accepted one by one. It replaces the last."""
        spot_check.start(self._store, size)

    def judge(self, page_id: int, right: bool) -> None:
        """Say of a page in the sample whether its result is right as it stands.

        A wrong page returns to the queue. It is exported as judged wrong until it is accepted one by one.
        """
        spot_check.judge(self._store, page_id, right)

    def spot_check(self) -> spot_check.SpotCheck | None:
        return spot_check.current(self._store)

    def _find_lines_on(self, page_ids: tuple[int, ...]) -> frozenset[str]:
        lines = report_on(list(self._store.results.of(page_ids))).recurring_lines
        return frozenset(without_numbers(line.text) for line in lines if line.is_telling)

    def _in_steps(self) -> Iterator[list[int]]:
        page_ids = self._store.pages.ids(of_lists=False)
        for start in range(0, len(page_ids), _PAGES_A_STEP):
            yield page_ids[start : start + _PAGES_A_STEP]
