"""Exporting some of a project's pages without tearing a joined document apart."""

from contextlib import closing
from typing import NamedTuple

from pagepith.core.export.grouping import grouped
from pagepith.core.project.other_parts import parts_near
from pagepith.core.project.project import Project
from pagepith.core.storage.store import Store


class Exportable(NamedTuple):
    page_ids: list[int]
    left_out: int = 0
    """Accepted pages of documents that have a part that is not accepted."""


def with_other_parts(project: Project, page_ids: list[int]) -> Exportable:
    """A part brings its fellows along, unless that puts a page that is not accepted among accepted ones."""
    wanted = set(page_ids)
    if wanted.issuperset(project.page_ids()):
        return Exportable(page_ids)
    with closing(Store(project.path)) as store:
        parts = parts_near(store, wanted)
    if not parts:
        return Exportable(page_ids)
    documents = [set(group) for group in grouped(lambda: parts) if not wanted.isdisjoint(group)]
    accepted = set(project.page_ids("accepted"))
    unready = {each for own in documents if wanted <= accepted and not own <= accepted for each in own}
    fellows = sorted(set[int]().union(*documents) - wanted)
    return Exportable([each for each in page_ids + fellows if each not in unready], len(wanted & unready))
