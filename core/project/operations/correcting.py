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
    """Apply a correction to the targets, and return an empty list.

    If `page_only` is None and the correction is risky, apply nothing and return the risks, so that the window
    can ask first.
    """
    page = project.page(page_id)
    edits = [edit_of(action, target, bool(page_only)) for target in targets]
    if page_only is None:
        risks = [risk for edit in edits[:MOST_RULES_TRIED] for risk in page.risks_of(edit)]
        if risks:
            return list(dict.fromkeys(risks))
    page.apply(*edits)
    return []


def list_corrections(project: Project) -> list[tuple[ListedCorrection, str]]:
    """Return the project's corrections, the latest first, each with its page's title."""
    rows = ((correction, project.queue.row(correction.page_id)) for correction in project.corrections())
    return [(correction, title_of(row)) for correction, row in rows if row]


def correction_area(document: Document, correction: AnyCorrection) -> PageArea:
    """Return the area that a correction applies to. It is empty for a choice about the whole page."""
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
    """Settle all the conflicts with removed rules in the same way, and return the number of their pages."""
    conflicts = [each for each in project.conflicts() if each.withdrawn]
    settle_all(project, conflicts, winner)
    return len({conflict.page_id for conflict in conflicts})


def settle_all(
    project: Project, conflicts: Sequence[Conflict], winner: Literal["page", "rule", "both"]
) -> None:
    with project.one_action("settle", conflicts[0].page_id if len(conflicts) == 1 else None):
        for conflict in conflicts:
            project.settle(conflict, winner)
