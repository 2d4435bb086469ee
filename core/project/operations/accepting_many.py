"""Accepting all the waiting pages above a confidence."""

from collections.abc import Collection

from pagepith.core.project.background import Steps
from pagepith.core.project.project import Project


def count_waiting_pages(project: Project, confidence: float, template_id: int | None) -> tuple[int, int]:
    """Those that `accepting_above` would take, and all."""
    own = (each for each in project.queue.sections() if template_id in (None, each.template_id))
    waiting = sum(each.counts.get(state, 0) for each in own for state in ("new", "corrected"))
    return len(project.queue.above(confidence, template_id)), waiting


def accepting_above(
    project: Project, confidence: float, template_id: int | None, among: Collection[int] | None = None
) -> Steps[int]:
    before = len(project.page_ids("accepted"))
    yield from project.queue.accepting_above(confidence, template_id, among)
    return len(project.page_ids("accepted")) - before
