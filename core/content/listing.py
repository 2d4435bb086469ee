"""A selection's roles and labels as lines of text, by which two results are compared."""

from pagepith.core.content.roles import markup_role, with_levels
from pagepith.core.page.selection import Selection
from pagepith.core.page.stretches import placed_labels

_LISTED_LENGTH = 200

AnnotationLines = dict[str, list[str]]
"""The texts that have each role or label, by a key such as `role:heading` or `label:speaker`."""


def annotation_lines(selection: Selection) -> AnnotationLines:
    """Return the texts of each role and label, except for roles that the markup already gives.

    A heading's text starts with one `#` for each level.
    """
    lines: AnnotationLines = {}
    for block, role in with_levels(selection).items():
        if role != markup_role(selection, block):
            text = f"{'#' * (role.level or 0)} {selection.texts[block][:_LISTED_LENGTH]}".lstrip()
            lines.setdefault(f"role:{role.name}", []).append(text)
    if not selection.labels:
        return lines
    for label, block, start, end in placed_labels(selection):
        lines.setdefault(f"label:{label.name}", []).append(selection.texts[block][start:end][:_LISTED_LENGTH])
    return lines
