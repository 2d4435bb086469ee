"""Exporting some of a project's pages without tearing a joined document apart."""

from contextlib import closing
from typing import NamedTuple

from pagepith.core.export.grouping import grouped
from pagepith.core.project.other_parts import split_parts_on_same_sites
from pagepith.core.project.project import Project
from pagepith.core.storage.store import Store


class Exportable(NamedTuple):
    page_ids: list[int]
    left_out: int = 0
    """Accepted pages of documents that have a part that is not accepted."""


def with_other_parts(project: Project, page_ids: list[int]) -> Exportable:
    """Add the other parts of each document that these pages belong to.

    If all the given pages are accepted, a document with a part that is not accepted is left out.
    """
    wanted = set(page_ids)
    if wanted.issuperset(project.page_ids()):
        return Exportable(page_ids)
    with closing(Store(project.path)) as store:
        parts = split_parts_on_same_sites(store, wanted)
    if not parts:
        return Exportable(page_ids)
    documents = [set(group) for group in grouped(lambda: parts) if not wanted.isdisjoint(group)]
    accepted = set(project.page_ids("accepted"))
    unready: set[int] = set()
    if wanted <= accepted:
        for document in documents:
            if not document <= accepted:
                unready |= document
    other_parts = sorted(set[int]().union(*documents) - wanted)
    ready = [page_id for page_id in page_ids + other_parts if page_id not in unready]
    return Exportable(ready, len(wanted & unready))
