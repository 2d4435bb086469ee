"""Writing one list page, and its rows, into the ledger."""

from collections.abc import Iterator, Sequence
from itertools import count

from msgspec.structs import replace

from pagepith.core.collect.addresses import (
    WHOLE_LINK,
    key_of,
    page_key,
    row_key,
    without_list_position,
    without_tracking,
)
from pagepith.core.collect.carried_review import carry_review
from pagepith.core.collect.changes import Difference, cell_differences
from pagepith.core.collect.rows import ListRow, as_fields, key_column, title_of
from pagepith.core.collect.visits import Fetched
from pagepith.core.content.comparing import without_signature
from pagepith.core.fields.link_marks import FOLLOW
from pagepith.core.fields.values import Record
from pagepith.core.page.page import Page
from pagepith.core.project.collecting.list_template import linking_row, rows_in
from pagepith.core.project.collecting.page_versions import (
    has_marks,
    store_changed,
    store_changed_row,
    store_unchanged,
)
from pagepith.core.project.collecting.run_state import RunState
from pagepith.core.storage.ledger import Event, Line
from pagepith.core.storage.pages import REMOVED, PageRow
from pagepith.core.storage.stored_types import PageEdit
from pagepith.core.storage.versions import FetchedPage
from pagepith.core.templates.template import Template

NOT_FETCHED = "", ""
"""Stands for the hash and the media type of a row's file until that is fetched."""


def store_list_page(
    run: RunState, number: int, fetched: Fetched, page: Page, template: Template, is_growing: bool
) -> int:
    """Store a list page and return its id.

    `is_growing` means that the page was stored a moment ago, and has loaded more rows since.
    """
    store, version = run.store, FetchedPage(fetched.source, fetched.validators, {})
    row = next(store.pages.rows([store.collections.list_page(run.collection, number) or 0]), None)
    if row is None or row.removed == REMOVED:
        page_id = store.versions.add(version)
        # Where each row has a document, those are what the analyst reviews.
        if any(rule.name == FOLLOW for rule in template.fields):
            store.pages.edit(page_id, PageEdit(status="skipped"))
    else:
        old = Page(store.sources.packed(row).source)
        if old.source.html == page.source.html or _have_same_cells(
            rows_in(old, template).rows, rows_in(page, template).rows
        ):
            page_id = store_unchanged(store, row, old, page, version)
        elif is_growing and _is_untouched(run, row):
            store.versions.overwrite(row, version, carry_review(store.review(row), old, page))
            page_id = row.id
        else:
            page_id = store_changed(store, row, old, page, version)
    store.versions.set_list_page(page_id, run.collection, number, template.id)
    return page_id


def record_rows(run: RunState, rows: Sequence[ListRow], list_page: int, url: str) -> tuple[int, int]:
    """Write rows into the ledger.

    Return how many of them this run had not seen yet, and how many of those have a page to add.

    A row with a link may repeat a row from any other page. A row without a link counts as a repeat only at
    the top of a page, where it may have been pushed by a row that the site added during the run.
    """
    if rows and run.plan.key_column not in rows[0].cells and not all(row.link for row in rows):
        run.plan = replace(run.plan, key_column=key_column(rows))
        run.store.collections.put(run.plan)
    unseen = to_add = 0
    links = {without_tracking(row.link) for row in rows if row.link}
    # What looks like a signature may be all that tells the links apart.
    are_distinct = len({without_list_position(link, url) for link in links}) == len(links)
    for row in rows:
        link = row.link
        if link:
            link = without_list_position(link, url) if are_distinct else without_tracking(link)
        for key, has_page in _keys(run, row, link):
            line = run.line(key, "row")
            if line.seen_run != run.id:
                unseen += 1
                if _record(run, line, row, list_page, has_page):
                    to_add += 1
                break
            may_repeat = row.link or (not unseen and line.list_page != list_page)
            if may_repeat and (line.state == "erased" or not _differences(line, row)):
                break
    return unseen, to_add


def repeats_rows(old: Sequence[ListRow], new: Sequence[ListRow]) -> bool:
    """Whether a list starts with all the rows that it had before."""
    return len(new) >= len(old) and _have_same_cells(old, new[: len(old)])


def _keys(run: RunState, row: ListRow, link: str | None) -> Iterator[tuple[str, bool]]:
    """Yield the keys that a row may have, each with whether the row has a page under that key.

    The row takes the first key that no other row has taken in this run.
    """
    if link and row.link:
        yield row_key(link), True
        first = run.store.ledger.find(run.collection, row_key(link))
        if first and first.url and page_key(first.url) != page_key(row.link):
            yield row_key(row.link, WHOLE_LINK), True
        yield from ((row_key(link, occurrence), False) for occurrence in count(1))
    else:
        name = Record(row.cells).row().get(run.plan.key_column, "")
        yield from ((key_of("row", name, str(occurrence)), False) for occurrence in count())


def _differences(line: Line, row: ListRow) -> list[Difference]:
    """Return how a row's cells differ from the stored ones. Its link is left out, as that is its key."""
    return cell_differences(as_fields(line.cells, line.url), as_fields(row.cells, row.link))


def _record(run: RunState, line: Line, row: ListRow, list_page: int, has_page: bool) -> bool:
    """Write a row into its line, and return whether it has a page that is yet to be added."""
    run.seen += 1
    old_cells, old_state = line.cells, line.state
    has_changed = bool(_differences(line, row))
    line.list_page, line.place = list_page, row.place
    if old_state != "erased":
        known = {without_signature(url): file for url, file in line.files.items()}
        urls = list(row.files)
        if row.link and without_signature(row.link) in known:
            urls.append(row.link)
        line.files = {
            url: line.files.get(url) or known.get(without_signature(url), NOT_FETCHED) for url in urls
        }
        line.cells = row.cells
        if not line.page:
            line.title = title_of(row.cells)
    run.see(line, without_tracking(row.link) if row.link and has_page else None, run.seen)
    if old_state == "erased":
        return False
    if old_state != "waiting" and has_changed:
        _note_change(run, line, Event(line.id, "changed", old_cells=old_cells, new_cells=row.cells))
    if line.page:
        run.store.versions.set_linking_row(line.page, linking_row(run.store, line.page))
    if not (line.url or line.files):
        if old_state in ("waiting", "gone"):
            run.note(Event(line.id, "new"))
            run.result.new += 1
        elif not run.events_of(line):
            run.result.unchanged += 1
        run.settle(line, "fetched")
    return line.state == "waiting"


def _note_change(run: RunState, line: Line, event: Event) -> None:
    """Record that a row has changed. Its document gets a new version now, even if it cannot be fetched."""
    for row in run.store.pages.rows([line.page or 0]):
        if row.removed:
            return
        line.page = store_changed_row(run.store, row)
        event = Event(line.id, "changed", before=row.id, after=line.page)
    run.note(event)
    run.result.changed += 1
    if line.page:
        run.on_page(line.page)


def _have_same_cells(old: Sequence[ListRow], new: Sequence[ListRow]) -> bool:
    return len(old) == len(new) and not any(
        cell_differences(a.cells, b.cells) for a, b in zip(old, new, strict=True)
    )


def _is_untouched(run: RunState, row: PageRow) -> bool:
    return not (row.acceptance or has_marks(run.store, row))
