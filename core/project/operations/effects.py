"""What an action did to other pages: changed results, and conflicts with accepted ones."""

from typing import NamedTuple

from pagepith.core.errors import RuleError
from pagepith.core.project.background import Steps
from pagepith.core.project.conflicts import Conflict
from pagepith.core.project.effects import Effect
from pagepith.core.project.operations.page_list import title_of
from pagepith.core.project.project import Project
from pagepith.core.templates.checking import AnyRule

_MOST_EFFECTS = 200
"""The before and after of this many pages are kept to be shown. The rest are only counted."""


class Effects(NamedTuple):
    """What the latest action did to other pages."""

    changed: int
    some: list[tuple[str, Effect]]
    """The first of the effects, each with its page's title."""


def finding_effects(project: Project) -> Steps[Effects]:
    changed = 0
    some: list[tuple[str, Effect]] = []
    for progress, effects in project.effects(jobs=None):
        changed += len(effects)
        rows = ((project.queue.row(each.page_id), each) for each in effects[: _MOST_EFFECTS - len(some)])
        some += [(title_of(row), effect) for row, effect in rows if row]
        yield progress
    return Effects(changed, some)


class Forecast(NamedTuple):
    """What a rule would do to the pages of its template."""

    effects: Effects
    conflicts: int
    """The pages that it contradicts, and that keep their result because the analyst accepted them."""


def forecasting(
    project: Project, template_id: int, old: AnyRule | None, new: AnyRule
) -> Steps[Forecast | RuleError]:
    """Work out what replacing the rule `old` with `new` would do. Each step tries one page."""
    changed = conflicts = 0
    some: list[tuple[str, Effect]] = []
    try:
        for effect, is_accepted in project.template(template_id).foreseeing(old, new):
            if effect and is_accepted:
                conflicts += 1
            elif effect:
                changed += 1
                if len(some) < _MOST_EFFECTS and (row := project.queue.row(effect.page_id)):
                    some.append((title_of(row), effect))
            yield None
    except RuleError as error:
        return error
    return Forecast(Effects(changed, some), conflicts)


def list_conflicts(project: Project) -> list[tuple[Conflict, str]]:
    """Return the conflicts, each with its page's title."""
    rows = ((conflict, project.queue.row(conflict.page_id)) for conflict in project.conflicts(recheck=False))
    return [(conflict, title_of(row)) for conflict, row in rows if row]
