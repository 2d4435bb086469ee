"""Applying the edits that keep or drop to a selection."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from pagepith.core import cleanup
from pagepith.core.edits.actions import DROP
from pagepith.core.edits.edit import Correction, PlacedEdit
from pagepith.core.edits.precedence import in_force
from pagepith.core.methods.doubt import with_certainty
from pagepith.core.page.masks import blocks_with, kept_blocks, mask_of
from pagepith.core.page.outline import Outline, Spot
from pagepith.core.page.page import Page
from pagepith.core.page.selection import Decision, Selection
from pagepith.core.phrase import Phrase

_AGAINST_MODEL = 0.5
"""The least certainty, in log odds, of a block where a rule that Pagepith made overrules the model.

The value means that the rule is more likely right than not.
"""

_OUTSIDE = Phrase("It is outside the main region.")


def edited(
    page: Page, selection: Selection, rules: Sequence[PlacedEdit] = (), corrections: Sequence[PlacedEdit] = ()
) -> Selection:
    """Apply the template's rules and the page's corrections to a cleaned selection.

    This applies only what they keep and drop. `annotating.annotated` applies the rest.
    """
    region, edits = in_force(selection.outline, rules, corrections)
    if region and tuple(region.spots) != selection.region:
        whole = of_region(page, region)
        certain = None if selection.certainty is None else np.full(len(selection.outline.texts), np.inf)
        selection = replace(
            whole,
            method=selection.method,
            confidence=selection.confidence,
            notice=selection.notice,
            certainty=certain,
            roles={**whole.roles, **{s: role for s, role in selection.roles.items() if s.line is not None}},
            labels=selection.labels,
            mends=selection.mends,
        )
    edits = [placed for placed in edits if placed.spots]
    if not edits:
        return selection
    result = cleanup.decided(page, selection, [_decision(selection.outline, placed) for placed in edits])
    return _with_doubt(selection, result, edits)


def of_region(page: Page, region: PlacedEdit) -> Selection:
    """All of a main region, cleaned up."""
    outline = page.outline
    nothing = Selection.of_nothing(outline, "template", 0, _OUTSIDE)
    return cleanup.cleaned(
        page, replace(nothing.decide(_decision(outline, region)), region=tuple(region.spots))
    )


def _decision(outline: Outline, placed: PlacedEdit) -> Decision:
    edit, spots = placed
    return Decision(edit.target.places(outline, spots), edit.action != DROP, edit.reason)


def _with_doubt(before: Selection, after: Selection, edits: list[PlacedEdit]) -> Selection:
    """Return `after` with each block's certainty updated for the edits.

    A correction on this page, or a rule that the analyst wrote, is certain. Any other rule leaves a doubt
    where the model disagrees, so that one wrong click cannot make a page look certain.
    """
    if before.certainty is None or before.notice:
        return after
    outline = after.outline
    unchanged = (kept_blocks(after) == kept_blocks(before)) | np.isinf(before.certainty)
    # A certainty below 0 says that the evidence is already against the block's state, and so for the rule.
    certainty = np.where(unchanged, before.certainty, np.maximum(-before.certainty, _AGAINST_MODEL))
    certain: list[Spot] = []
    for edit, spots in edits:
        # Dropping a word says nothing about the rest of its block.
        if not edit.target.is_of_words and (isinstance(edit, Correction) or edit.is_written):
            certain += spots
    certainty[blocks_with(outline, mask_of(outline, certain))] = np.inf
    return with_certainty(after, certainty)
