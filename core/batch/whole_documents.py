"""Exporting some of a project's pages without tearing a joined document apart."""

from collections.abc import Iterable, Iterator
from contextlib import closing, suppress
from typing import NamedTuple

from pagepith.core.errors import InputError, ProjectError
from pagepith.core.export.grouping import PagePart, grouped
from pagepith.core.paging.pager import pager_of
from pagepith.core.paging.splitting import Split
from pagepith.core.project.batches import batches
from pagepith.core.project.project import Project
from pagepith.core.storage.pages import PageRow
from pagepith.core.storage.split_pages import SplitPages
from pagepith.core.storage.store import Store


class Exportable(NamedTuple):
    page_ids: list[int]
    left_out: int = 0
    """Accepted pages of documents that have a part that is not accepted."""


def with_fellow_parts(project: Project, page_ids: list[int]) -> Exportable:
    """A part brings its fellows along, unless that puts a page that is not accepted among accepted ones."""
    wanted = set(page_ids)
    if wanted.issuperset(project.page_ids()):
        return Exportable(page_ids)
    with closing(Store(project.path)) as store:
        splits = SplitPages(store)
        unread = splits.unread()
        if not (parts := [*splits.parts(wanted), *_read(store, unread & wanted)]):
            return Exportable(page_ids)
        sites = {row.site for row in store.pages.rows(part.id for part in parts)}
        others = {page_id for site in sites for page_id in store.pages.ids(site=site)} - wanted
        parts += [*splits.parts(others), *_read(store, unread & others)]
    documents = [set(group) for group in grouped(lambda: parts) if not wanted.isdisjoint(group)]
    accepted = set(project.page_ids("accepted"))
    unready = {each for own in documents if wanted <= accepted and not own <= accepted for each in own}
    fellows = sorted(set[int]().union(*documents) - wanted)
    return Exportable([each for each in page_ids + fellows if each not in unready], len(wanted & unready))


def _read(store: Store, page_ids: Iterable[int]) -> Iterator[PagePart]:
    """The parts among pages that have not been checked yet."""
    splits = SplitPages(store)
    for batch in batches((row, _split(store, row)) for row in store.pages.rows(sorted(page_ids))):
        # A read-only project is read again the next time.
        with suppress(ProjectError), store.writing():
            for row, split in batch:
                splits.note(row.id, split)
        yield from (PagePart(row.id, row.name, row.url, split) for row, split in batch if split)


def _split(store: Store, row: PageRow) -> Split | None:
    try:
        return pager_of(store.page_once(row)).split
    except InputError:
        return None
