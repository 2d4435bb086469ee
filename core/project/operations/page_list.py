"""The list of a project's pages: where each stands, and acting on several at once."""

from collections.abc import Collection, Sequence
from typing import Literal

from pagepith.core.methods.doubt import SURE
from pagepith.core.project.project import Project
from pagepith.core.storage.page_list import ListedPage

Standing = Literal["failed", "review", "sure", "accepted", "checked", "skipped"]
"""What the analyst has done with a page, or has to do. An "accepted" page was accepted with many others."""


def list_pages(project: Project, among: Collection[int] | None = None) -> list[ListedPage]:
    return project.queue.rows(among)


def standing_of(page: ListedPage) -> Standing:
    if page.state == "accepted":
        return "checked" if page.checked else "accepted"
    if page.state == "skipped" or page.state == "failed":
        return page.state
    return "sure" if page.is_sound and (page.confidence or 0) >= SURE else "review"


def title_of(page: ListedPage) -> str:
    return page.title or (page.url or page.name).rstrip("/").rpartition("/")[2]


def remove_pages(project: Project, page_ids: Sequence[int]) -> int:
    project.remove(map(project.page, page_ids))
    return len(page_ids)


def return_to_queue(project: Project, page_ids: Sequence[int]) -> None:
    """Return the accepted and skipped pages among these to the queue, as one action."""
    decided = [page.id for page in project.queue.rows(page_ids) if page.state in ("accepted", "skipped")]
    with project.one_action("unaccept", decided[0] if decided else None):
        for page_id in decided:
            project.page(page_id).unaccept()
