"""Accepting all the waiting pages above a confidence."""

from collections.abc import Collection

from pagepith.core.project.background import Steps
from pagepith.core.project.project import Project


def count_waiting_pages(project: Project, confidence: float, template_id: int | None) -> tuple[int, int]:
    """Return how many pages `accepting_above` would accept, and how many are new or corrected."""
    waiting = 0
    for section in project.queue.sections():
        if template_id in (None, section.template_id):
            waiting += section.counts.get("new", 0) + section.counts.get("corrected", 0)
    return len(project.queue.above(confidence, template_id)), waiting


def accepting_above(
    project: Project, confidence: float, template_id: int | None, among: Collection[int] | None = None
) -> Steps[int]:
    before = len(project.page_ids("accepted"))
    yield from project.queue.accepting_above(confidence, template_id, among)
    return len(project.page_ids("accepted")) - before
