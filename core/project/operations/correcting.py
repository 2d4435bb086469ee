"""Making corrections, listing them, and following up one that was taken back."""

from collections.abc import Sequence
from typing import Literal

from pagepith.core.document import Document
from pagepith.core.edits.actions import Action
from pagepith.core.edits.edit import Correction
from pagepith.core.edits.target import Target
from pagepith.core.fields.rules import AnyMark
from pagepith.core.inspection.fields import field_area
from pagepith.core.inspection.pick import PageArea
from pagepith.core.project.conflicts import Conflict
from pagepith.core.project.corrections import AnyCorrection, ListedCorrection, TypedValue
from pagepith.core.project.operations.page_list import title_of
from pagepith.core.project.page_edits import MOST_RULES_TRIED
from pagepith.core.project.project import Project
from pagepith.core.project.project_page import GivenTarget, edit_of


def correct(
    project: Project, page_id: int, action: Action, targets: Sequence[GivenTarget], page_only: bool | None
) -> list[str]:
    """With `page_only` None, a risky correction is not made, and the reasons to ask first are returned."""
    page, edits = project.page(page_id), [edit_of(action, target, bool(page_only)) for target in targets]
    if page_only is None:
        risks = [risk for edit in edits[:MOST_RULES_TRIED] for risk in page.risks_of(edit)]
        if risks:
            return list(dict.fromkeys(risks))
    page.apply(*edits)
    return []


def list_corrections(project: Project) -> list[tuple[ListedCorrection, str]]:
    """The latest first, each with its page's title."""
    rows = ((each, project.queue.row(each.page_id)) for each in project.corrections())
    return [(each, title_of(row)) for each, row in rows if row]


def correction_area(document: Document, correction: AnyCorrection) -> PageArea:
    """Nothing for a choice that is about the whole page."""
    if isinstance(correction, TypedValue):
        return field_area(document, correction.name)
    if isinstance(correction, Correction):
        target = correction.target
    elif isinstance(correction, AnyMark):
        target = Target(correction.xpath)
    else:
        return PageArea()
    return PageArea.of_spots(document.page.outline, target.spots(document.page))


def settle_withdrawn(project: Project, winner: Literal["rule", "both"]) -> int:
    """Settle in one way all the accepted pages that a removed rule had shaped, and count them."""
    found = [each for each in project.conflicts() if each.withdrawn]
    settle_all(project, found, winner)
    return len({conflict.page_id for conflict in found})


def settle_all(
    project: Project, conflicts: Sequence[Conflict], winner: Literal["page", "rule", "both"]
) -> None:
    with project.one_action("settle", conflicts[0].page_id if len(conflicts) == 1 else None):
        for conflict in conflicts:
            project.settle(conflict, winner)
