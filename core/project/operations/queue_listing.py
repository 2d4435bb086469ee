"""Listing the review queue. Only unfolded rows are read, so a large project costs no more."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from pagepith.core.project.project import Project
from pagepith.core.project.queue import Section
from pagepith.core.storage.page_list import Filter, ListedPage

SectionKey = tuple[str, int | None]
"""A site, and a template or None."""

Chosen = Sequence[int | str | SectionKey]
"""Rows of the queue: pages, whole sites and whole sections."""

CHUNK = 100
"""Pages listed at a time. More follow as the end of a section scrolls into sight."""


class Listing(NamedTuple):
    sections: list[Section]
    rows: dict[SectionKey, list[ListedPage]]
    """Of the unfolded sections."""


def key_of(item: Section | ListedPage) -> SectionKey:
    return item.site, item.template_id


def list_queue(
    project: Project, shown: Filter, wanted: Mapping[SectionKey, int], page_id: int | None
) -> Listing:
    """`wanted` is how many rows each section shows; 0 for one that the analyst has folded.

    Of the other sections, that of the page is unfolded, and so are the first few while they are short.
    """
    sections, current = project.queue.sections(shown), project.queue.row(page_id) if page_id else None
    rows: dict[SectionKey, list[ListedPage]] = {}
    room = CHUNK
    for section in sections:
        key = key_of(section)
        room -= sum(section.counts.values())
        holds_page = current is not None and key == key_of(current)
        if count := wanted.get(key, CHUNK if room >= 0 or holds_page or len(sections) == 1 else 0):
            found = rows[key] = project.queue.rows(section, shown, limit=count)
            if current and holds_page and shown == Filter() and current not in found:
                found.append(current)
    return Listing(sections, rows)


def listed_ids(project: Project, shown: Filter, chosen: Chosen) -> list[int]:
    """The pages that were chosen one by one, by their site or by their section."""
    wanted = set(chosen)
    sections = (each for each in project.queue.sections(shown) if wanted & {each.site, key_of(each)})
    page_ids = {row.id for section in sections for row in project.queue.rows(section, shown)}
    return sorted(page_ids | {each for each in wanted if isinstance(each, int)})


def remove_listed(project: Project, shown: Filter, chosen: Chosen) -> int:
    page_ids = listed_ids(project, shown, chosen)
    project.remove(map(project.page, page_ids))
    return len(page_ids)


def title_of(row: ListedPage) -> str:
    return row.title or (row.url or row.name).rstrip("/").rpartition("/")[2]
