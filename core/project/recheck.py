"""Bringing the stored results of pages up to date. The window does this in the background."""

from collections.abc import Generator, Iterable, Sequence
from contextlib import closing, suppress

from pagepith.core.errors import ProjectError
from pagepith.core.parallel.tuning import IN_THIS_PROCESS
from pagepith.core.project.batches import Progress
from pagepith.core.project.collecting.list_template import updating_cells
from pagepith.core.project.field_formats import settling, unsettled_templates
from pagepith.core.project.page_check import CheckedPage, PageChecker
from pagepith.core.project.page_work import working_on
from pagepith.core.storage.split_pages import SplitPages
from pagepith.core.storage.store import Store
from pagepith.core.storage.stored_types import ReviewStatus

NOT_ACCEPTED_BY_ITSELF: tuple[ReviewStatus, ...] = ("new", "corrected", "skipped", "accepted-unseen")


def rechecking(
    store: Store, jobs: int | None = IN_THIS_PROCESS, only_accepted: bool = False
) -> Generator[Progress, None, None]:
    """Check all the stale pages, until no field's format changes any more."""
    while True:
        yield from (Progress(0) for _ in updating_cells(store))
        page_ids = store.pages.ids(stale=True, statuses=["accepted"])
        if not only_accepted:
            page_ids += store.pages.ids(stale=True, statuses=NOT_ACCEPTED_BY_ITSELF)
        yield from checking(store, page_ids, jobs)
        if only_accepted:
            break
        has_changed = yield from settling(store, Progress(len(page_ids), len(page_ids)))
        if not has_changed:
            break
    # Removing a part of a split document makes no page stale, so the parts are always regrouped.
    SplitPages(store).regroup()


def settling_formats(store: Store, jobs: int | None = IN_THIS_PROCESS) -> Generator[Progress, None, None]:
    """Check just the pages that could settle a field's format, and settle it."""
    if templates := unsettled_templates(store):
        yield from checking(store, store.pages.ids(templates=templates, stale=True), jobs)
        yield from settling(store, Progress(0))
    yield from (Progress(0) for _ in updating_cells(store))


def preparing_export(
    store: Store, page_ids: Sequence[int], jobs: int | None
) -> Generator[Progress, None, None]:
    """Settle the formats, and then check those of the pages that are stale."""
    yield from settling_formats(store, jobs)
    yield from checking(store, store.pages.ids(among=page_ids, stale=True), jobs)
    SplitPages(store).regroup()


def checking(store: Store, page_ids: list[int], jobs: int | None) -> Generator[Progress, None, None]:
    done = 0
    with closing(working_on(store, page_ids, PageChecker.of(store), jobs)) as checked:
        for batch in checked:
            write_checks(store, batch)
            done += len(batch)
            yield Progress(done, len(page_ids))


def recheck(store: Store, page_ids: Iterable[int]) -> None:
    """Check a few pages at once, in this process."""
    checker = PageChecker.of(store)
    if write_checks(store, [checker.do_here(store, row) for row in store.pages.rows(page_ids)]):
        SplitPages(store).regroup()


def accepted_pages(store: Store, jobs: int | None) -> list[int]:
    """Return the accepted pages. One that was accepted unseen stops counting once a correction changes it."""
    stale = store.pages.ids(statuses=["accepted-unseen"], stale=True)
    accepted = set(store.pages.ids(state="accepted"))
    for batch in working_on(store, stale, PageChecker.of(store), jobs):
        # A read-only project gives the same answer, and works it out again next time.
        with suppress(ProjectError):
            write_checks(store, batch)
        for page in batch:
            if page.is_accepted:
                accepted.add(page.row.id)
            elif not page.check.failure:
                accepted.discard(page.row.id)
    return sorted(accepted)


def write_checks(store: Store, pages: Sequence[CheckedPage]) -> bool:
    """Store the checks. Return whether the parts of a split document may have changed."""
    if not pages:
        return False
    parts_changed = False
    with store.writing():
        for page in pages:
            # The analyst or another process may have changed the page while it was checked.
            if [page.row] == list(store.pages.rows([page.row.id])):
                store.pages.set_check(page.row.id, page.check)
                parts_changed |= SplitPages(store).note(page.row.id, page.split)
    return parts_changed
