"""Stored pages as members of groups. A page's layout is read once, and kept in the file."""

from collections.abc import Callable, Collection, Iterator
from contextlib import closing

from pagepith.core.page.page import Page
from pagepith.core.parallel.tuning import IN_THIS_PROCESS
from pagepith.core.project.page_work import PageWork, working_on
from pagepith.core.review.extractor import Facts
from pagepith.core.storage.pages import PageRow
from pagepith.core.storage.store import Store
from pagepith.core.templates.grouping.groups import GroupedPage
from pagepith.core.templates.grouping.layout_signature import LayoutSignature, layout_signature


class _LayoutReader(PageWork[tuple[int, LayoutSignature | str]]):
    """Gives each page's id, with its layout or the cause of its failure."""

    def do(self, row: PageRow, page: Page, read_facts: Callable[[], Facts]) -> tuple[int, LayoutSignature]:
        return row.id, layout_signature(page)

    def failed(self, row: PageRow, cause: str) -> tuple[int, str]:
        return row.id, cause


def reading_layouts(
    store: Store, page_ids: Collection[int], jobs: int | None = IN_THIS_PROCESS
) -> Iterator[int]:
    """Read and store the layouts of these pages. Yield how many are done."""
    done = 0
    with closing(working_on(store, list(page_ids), _LayoutReader(), jobs)) as layouts:
        for batch in layouts:
            with store.writing():
                for page_id, layout in batch:
                    if isinstance(layout, str):
                        store.pages.set_failure(page_id, layout)
                    else:
                        store.pages.set_layout(page_id, layout)
            done += len(batch)
            yield done


def members_of(store: Store, page_ids: Collection[int]) -> list[GroupedPage]:
    for _ in reading_layouts(store, store.pages.ids(among=page_ids, unread=True)):
        pass
    return store.pages.members(page_ids)
