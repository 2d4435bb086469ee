"""Storing what a visit gave. The newest good bytes are always kept, whether or not they are news."""

from dataclasses import replace

from pagepith.core.collect.carried_review import carry_review
from pagepith.core.page.page import Page
from pagepith.core.review.page_review import Review
from pagepith.core.storage.pages import REPLACED, PageRow
from pagepith.core.storage.store import Store
from pagepith.core.storage.stored_types import ReviewStatus
from pagepith.core.storage.versions import FetchedPage


def read_as_stored(store: Store, fetched: FetchedPage, row: PageRow | None, site: str) -> Page:
    """The reply, in any encoding that the analyst chose for its page or its site."""
    encoding = (row and row.chosen_encoding) or store.pages.site_encodings().get(row.site if row else site)
    return Page(fetched.source.read_as(encoding))


def store_changed(store: Store, row: PageRow, old: Page, new: Page, fetched: FetchedPage) -> int:
    """A next version, which waits for review with the page's corrections."""
    review = carry_review(store.review(row), old, new)
    return store.versions.add_next(row, fetched, review, _status_after_change(row, review))


def store_changed_row(store: Store, row: PageRow) -> int:
    """A next version with the same bytes, for a page whose row in the list has changed."""
    review = store.review(row)
    return store.versions.add_next(row, None, review, _status_after_change(row, review))


def store_unchanged(store: Store, row: PageRow, old: Page, new: Page, fetched: FetchedPage) -> int:
    """Newer bytes that say the same. The page stays as far reviewed as it is, and keeps an accepted result.

    They take the place of the old bytes, unless an XPath or a mark that was made on those could go astray.
    """
    facts, is_same = store.facts(row), old.source.html == new.source.html
    review = facts.review if is_same else carry_review(facts.review, old, new)
    is_safe = is_same or (_is_built_alike(old, new) and not has_marks(store, row))
    if is_safe and row.removed != REPLACED:
        store.versions.overwrite(row, fetched, review)
        return row.id
    acceptance = row.acceptance
    if facts.acceptance and not _is_built_alike(old, new):
        # With no count of runs, the selection is found again by the accepted text.
        unplaced = replace(facts.acceptance, saved=replace(facts.acceptance.saved, runs=-1))
        acceptance = store.put_acceptance(row, unplaced)
    return store.versions.add_next(row, fetched, review, row.status, acceptance)


def store_merged(store: Store, page_id: int, page: Page, other_id: int) -> int:
    """One version with the corrections of two stored pages that have turned out to be the same."""
    row, other = store.pages.row(page_id), store.pages.row(other_id)
    own, others = store.review(row), carry_review(store.review(other), store.page_once(other), page)
    store.versions.hide([other.id])
    if not (
        others.corrections or others.waiting or others.typed or others.note or others.tags or others.language
    ):
        return row.id
    review = replace(
        own,
        corrections=own.corrections + others.corrections,
        waiting=own.waiting + others.waiting,
        typed=own.typed + others.typed,
        note="\n\n".join(filter(None, (own.note, others.note))),
        tags=tuple(dict.fromkeys(own.tags + others.tags)),
        language=own.language or others.language,
    )
    return store.versions.add_next(row, None, review, review.status)


def has_marks(store: Store, row: PageRow) -> bool:
    template = store.templates.get(row.template)
    return template is not None and row.id in template.marks_by_page


def _is_built_alike(old: Page, new: Page) -> bool:
    one, other = old.outline, new.outline
    return (one.tags, one.parents, one.run_nodes) == (other.tags, other.parents, other.run_nodes)


def _status_after_change(row: PageRow, review: Review) -> ReviewStatus:
    """A list page that was out of the queue stays out."""
    return "skipped" if row.list_of and row.status == "skipped" else review.status
