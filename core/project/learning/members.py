"""Stored pages as members of groups. A page's layout is read once, and kept in the file."""

from collections.abc import Collection, Iterator

from pagepith.core.errors import InputError
from pagepith.core.project.batches import batches
from pagepith.core.storage.pages import PageRow
from pagepith.core.storage.store import Store
from pagepith.core.templates.grouping.groups import GroupedPage
from pagepith.core.templates.grouping.layout_signature import LayoutSignature, layout_signature


def reading_layouts(store: Store, page_ids: Collection[int]) -> Iterator[int]:
    """Read and store the layouts of these pages. Yields how many are done."""

    def read(row: PageRow) -> tuple[int, LayoutSignature | InputError]:
        try:
            return row.id, layout_signature(store.page_once(row))
        except InputError as error:
            return row.id, error

    done = 0
    for batch in batches(map(read, store.pages.rows(page_ids))):
        with store.writing():
            for page_id, layout in batch:
                if isinstance(layout, InputError):
                    store.pages.set_failure(page_id, layout.args[0])
                else:
                    store.pages.set_layout(page_id, layout)
        done += len(batch)
        yield done


def members_of(store: Store, page_ids: Collection[int]) -> list[GroupedPage]:
    for _ in reading_layouts(store, store.pages.ids(among=page_ids, unread=True)):
        pass
    return store.pages.members(page_ids)
