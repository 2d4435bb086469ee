"""What an action did to other pages: changed results, and conflicts with accepted ones."""

from typing import NamedTuple

from pagepith.core.project.background import Steps
from pagepith.core.project.conflicts import Conflict
from pagepith.core.project.operations.queue_listing import title_of
from pagepith.core.project.project import Project
from pagepith.core.project.recheck import Effect

_MOST_EFFECTS = 200
"""The before and after of this many pages are kept to be shown. The rest are only counted."""


class Effects(NamedTuple):
    """What the latest action did to other pages."""

    changed: int
    some: list[tuple[str, Effect]]
    """Each with its page's title."""


def finding_effects(project: Project) -> Steps[Effects]:
    changed = 0
    some: list[tuple[str, Effect]] = []
    for progress, effects in project.effects():
        changed += len(effects)
        rows = ((project.queue.row(each.page_id), each) for each in effects[: _MOST_EFFECTS - len(some)])
        some += [(title_of(row), effect) for row, effect in rows if row]
        yield progress
    return Effects(changed, some)


def list_conflicts(project: Project) -> list[tuple[Conflict, str]]:
    """Each with its page's title."""
    rows = ((conflict, project.queue.row(conflict.page_id)) for conflict in project.conflicts(recheck=False))
    return [(conflict, title_of(row)) for conflict, row in rows if row]
