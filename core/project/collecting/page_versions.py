"""Storing a fetched page. The newest good bytes are always kept, even if the content has not changed."""

from dataclasses import replace

from pagepith.core.collect.carried_review import carry_review
from pagepith.core.page.page import Page
from pagepith.core.review.page_review import Review
from pagepith.core.storage.pages import REPLACED, PageRow
from pagepith.core.storage.store import Store
from pagepith.core.storage.stored_types import ReviewStatus
from pagepith.core.storage.versions import FetchedPage


def read_as_stored(store: Store, fetched: FetchedPage, row: PageRow | None, site: str) -> Page:
    """Return the reply as a page, in the encoding that the analyst chose for the page or its site, if any."""
    encoding = (row and row.chosen_encoding) or store.pages.site_encodings().get(row.site if row else site)
    return Page(fetched.source.read_as(encoding))


def store_changed(store: Store, row: PageRow, old: Page, new: Page, fetched: FetchedPage) -> int:
    """Add a new version that waits for review and has the page's corrections. Return its id."""
    review = carry_review(store.review(row), old, new)
    return store.versions.add_next(row, fetched, review, _status_after_change(row, review))


def store_changed_row(store: Store, row: PageRow) -> int:
    """Add a version with the same bytes, for a page whose row in the list has changed. Return its id."""
    review = store.review(row)
    return store.versions.add_next(row, None, review, _status_after_change(row, review))


def store_unchanged(store: Store, row: PageRow, old: Page, new: Page, fetched: FetchedPage) -> int:
    """Store newer bytes that have the same content, and return the id of the version that holds them.

    The page keeps its review status and any accepted result. The new bytes overwrite the old ones, unless an
    XPath or a mark that was made on the old ones could then point to the wrong element.
    """
    facts, is_same = store.facts(row), old.source.html == new.source.html
    review = facts.review if is_same else carry_review(facts.review, old, new)
    is_safe = is_same or (_has_same_structure(old, new) and not has_marks(store, row))
    if is_safe and row.removed != REPLACED:
        store.versions.overwrite(row, fetched, review)
        return row.id
    acceptance = row.acceptance
    if facts.acceptance and not _has_same_structure(old, new):
        # With no count of runs, the selection is found again by the accepted text.
        unplaced = replace(facts.acceptance, saved=replace(facts.acceptance.saved, runs=-1))
        acceptance = store.put_acceptance(row, unplaced)
    return store.versions.add_next(row, fetched, review, row.status, acceptance)


def store_merged(store: Store, page_id: int, page: Page, other_id: int) -> int:
    """Merge two stored pages that turned out to be the same, and return the id of the version that stays.

    That version has the corrections of both.
    """
    row, other = store.pages.row(page_id), store.pages.row(other_id)
    first = store.review(row)
    second = carry_review(store.review(other), store.uncached_page(other), page)
    store.versions.hide([other.id])
    if not (
        second.corrections or second.waiting or second.typed or second.note or second.tags or second.language
    ):
        return row.id
    review = replace(
        first,
        corrections=first.corrections + second.corrections,
        waiting=first.waiting + second.waiting,
        typed=first.typed + second.typed,
        note="\n\n".join(filter(None, (first.note, second.note))),
        tags=tuple(dict.fromkeys(first.tags + second.tags)),
        language=first.language or second.language,
    )
    return store.versions.add_next(row, None, review, review.status)


def has_marks(store: Store, row: PageRow) -> bool:
    template = store.templates.get(row.template)
    return template is not None and row.id in template.marks_by_page


def _has_same_structure(old: Page, new: Page) -> bool:
    one, other = old.outline, new.outline
    return (one.tags, one.parents, one.run_nodes) == (other.tags, other.parents, other.run_nodes)


def _status_after_change(row: PageRow, review: Review) -> ReviewStatus:
    """Return the status of a page's new version. A list page that was skipped stays skipped."""
    return "skipped" if row.list_of and row.status == "skipped" else review.status
