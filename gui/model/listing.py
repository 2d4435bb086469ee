"""As much of the review queue as is unfolded, so that its cost does not grow with the project."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from pagepith.core.project.project import Project
from pagepith.core.project.queue import Section
from pagepith.core.storage.page_list import Filter, ListedPage

SectionKey = tuple[str, int | None]
"""A site, and a template or None."""

CHUNK = 100
"""Pages listed at a time. More follow as the end of a section scrolls into sight."""


class Listing(NamedTuple):
    sections: list[Section]
    rows: dict[SectionKey, list[ListedPage]]
    """Of the unfolded sections."""


def key_of(item: Section | ListedPage) -> SectionKey:
    return item.site, item.template_id


def listing_of(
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


def pages_in(project: Project, shown: Filter, chosen: Iterable[int | str | SectionKey]) -> list[int]:
    """The pages that were chosen one by one, by their site or by their section."""
    wanted = set(chosen)
    sections = (each for each in project.queue.sections(shown) if wanted & {each.site, key_of(each)})
    listed = {row.id for section in sections for row in project.queue.rows(section, shown)}
    return sorted(listed | {each for each in wanted if isinstance(each, int)})


def title_of(row: ListedPage) -> str:
    return row.title or (row.url or row.name).rstrip("/").rpartition("/")[2]
