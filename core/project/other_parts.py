"""Finding the other parts of split articles, also among pages that have not been checked yet."""

from collections.abc import Iterable, Iterator
from contextlib import suppress

from pagepith.core.errors import InputError, ProjectError
from pagepith.core.export.grouping import PagePart
from pagepith.core.paging.pager import pager_of
from pagepith.core.paging.splitting import Split
from pagepith.core.project.batches import batches
from pagepith.core.storage.pages import PageRow
from pagepith.core.storage.split_pages import SplitPages
from pagepith.core.storage.store import Store


def split_parts_on_same_sites(store: Store, page_ids: set[int]) -> list[PagePart]:
    """Return those of the pages that are parts of split articles, and all other parts on the same sites."""
    splits = SplitPages(store)
    unread = splits.unread()
    if not (parts := [*splits.parts(page_ids), *_read(store, unread & page_ids)]):
        return []
    sites = {row.site for row in store.pages.rows(part.id for part in parts)}
    others = {page_id for site in sites for page_id in store.pages.ids(site=site)} - page_ids
    return [*parts, *splits.parts(others), *_read(store, unread & others)]


def _read(store: Store, page_ids: Iterable[int]) -> Iterator[PagePart]:
    splits = SplitPages(store)
    for batch in batches((row, _split(store, row)) for row in store.pages.rows(sorted(page_ids))):
        # A read-only project cannot store this, so its pages are read again the next time.
        with suppress(ProjectError), store.writing():
            for row, split in batch:
                splits.note(row.id, split)
        yield from (PagePart(row.id, row.name, row.url, split) for row, split in batch if split)


def _split(store: Store, row: PageRow) -> Split | None:
    try:
        return None if row.list_of else pager_of(store.uncached_page(row)).split
    except InputError:
        return None
