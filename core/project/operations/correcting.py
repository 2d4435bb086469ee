"""Making corrections, listing them, and following up one that was taken back."""

from collections.abc import Sequence
from typing import Literal

from pagepith.core.project.corrections import ListedCorrection
from pagepith.core.project.operations.queue_listing import title_of
from pagepith.core.project.project import Project
from pagepith.core.project.project_page import Target
from pagepith.core.templates.rules import RuleAction


def correct(
    project: Project, page_id: int, action: RuleAction, targets: Sequence[Target], page_only: bool | None
) -> list[str]:
    """With `page_only` None, a risky correction is not made, and the reasons to ask first are returned."""
    page = project.page(page_id)
    if page_only is None and (risks := [risk for each in targets for risk in page.risks(action, each)]):
        return list(dict.fromkeys(risks))
    with project.one_action(action, page_id):
        for target in targets:
            if action == "region":
                page.set_region(str(target), bool(page_only))
            else:
                (page.include if action == "include" else page.exclude)(target, bool(page_only))
    return []


def list_corrections(project: Project) -> list[tuple[ListedCorrection, str]]:
    """The latest first, each with its page's title."""
    rows = ((each, project.queue.row(each.page_id)) for each in project.corrections())
    return [(each, title_of(row)) for each, row in rows if row]


def settle_withdrawn(project: Project, winner: Literal["rule", "both"]) -> int:
    """Settle in one way all the accepted pages that a removed rule had shaped, and count them."""
    found = [each for each in project.conflicts() if each.withdrawn]
    with project.one_action("settle"):
        for conflict in found:
            project.settle(conflict, winner)
    return len({conflict.page_id for conflict in found})
