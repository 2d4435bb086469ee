"""Checking a corpus before it is signed off: the odd pages, the recurring lines, and the spot check."""

from collections.abc import Generator
from typing import NamedTuple

from pagepith.core.project.batches import Progress
from pagepith.core.project.check import spot_check
from pagepith.core.project.check.recurring_lines import RecurringLine, exclude_line
from pagepith.core.project.check.report import CheckReport, report_on
from pagepith.core.project.recheck import rechecking
from pagepith.core.storage.store import Store


class ReviewCounts(NamedTuple):
    checked: int
    accepted_unseen: int
    not_reviewed: int
    """With those that a spot check found wrong."""
    conflicted: int
    """Of those that are checked, the pages that a rule contradicts."""


class CorpusCheck:
    def __init__(self, store: Store) -> None:
        self._store = store

    def report(self) -> CheckReport:
        """As of the last recheck. No page is parsed."""
        return report_on(list(self._store.results.of(self._store.pages.ids(of_lists=False))))

    def review_counts(self) -> ReviewCounts:
        """As of the last recheck."""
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

        A wrong one returns to the queue, and is exported as such until it is accepted by itself.
        """
        spot_check.judge(self._store, page_id, right)

    def spot_check(self) -> spot_check.SpotCheck | None:
        return spot_check.current(self._store)
