"""The project's totals, and what undo and redo would do."""

from collections import Counter
from typing import NamedTuple

from pagepith.core.methods.doubt import SURE
from pagepith.core.project.label_set import LabelStyle
from pagepith.core.project.project import Project
from pagepith.core.project.queue import Section


class ProjectStatus(NamedTuple):
    pages: int = 0
    accepted: int = 0
    waiting: int = 0
    templates: int = 0
    conflicts: int = 0
    withdrawn: int = 0
    """How many of the conflicts are with a rule that was removed."""
    shaped_by_withdrawn: int = 0
    """How many pages have such a conflict."""
    undo: str | None = None
    redo: str | None = None
    sections: tuple[Section, ...] = ()
    sure: int = 0
    """How many of the waiting pages have such a high confidence that they need no review."""
    labels: tuple[LabelStyle, ...] = ()


def project_status(project: Project) -> ProjectStatus:
    counts: Counter[str] = Counter()
    sections = project.queue.sections()
    for section in sections:
        counts.update(section.counts)
    conflicts = project.conflicts(recheck=False)
    shaped = [each.page_id for each in conflicts if each.withdrawn]
    return ProjectStatus(
        counts.total(),
        counts["accepted"],
        counts["new"] + counts["corrected"] + counts["drifted"],
        len(project.templates()),
        len(conflicts),
        len(shaped),
        len(set(shaped)),
        project.undo_label(),
        project.redo_label(),
        tuple(sections),
        len(project.queue.above(SURE)),
        tuple(project.labels()),
    )
