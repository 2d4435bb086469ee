"""Laying edits over a selection."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from pagepith.core import cleanup
from pagepith.core.edits.actions import DROP
from pagepith.core.edits.edit import Correction, PlacedEdit
from pagepith.core.edits.precedence import in_force
from pagepith.core.methods.doubt import with_sureness
from pagepith.core.page.masks import blocks_with, kept_blocks, mask_of
from pagepith.core.page.outline import Outline
from pagepith.core.page.page import Page
from pagepith.core.page.selection import Decision, Selection
from pagepith.core.phrase import Phrase

_AGAINST_MODEL = 0.5
"""The sureness of a block that a rule from a click decides against the model: more likely right than not."""

_OUTSIDE = Phrase("It is outside the main region.")


def edited(
    page: Page, selection: Selection, rules: Sequence[PlacedEdit] = (), corrections: Sequence[PlacedEdit] = ()
) -> Selection:
    """A cleaned selection with the template's rules and the page's corrections laid over it.

    Only what they keep and drop is laid here. `annotating.annotated` lays the rest.
    """
    region, edits = in_force(selection.outline, rules, corrections)
    if region and tuple(region.spots) != selection.region:
        whole = of_region(page, selection.outline, region)
        certain = None if selection.sureness is None else np.full(len(selection.outline.texts), np.inf)
        selection = replace(
            whole,
            method=selection.method,
            confidence=selection.confidence,
            notice=selection.notice,
            sureness=certain,
            roles={**whole.roles, **{s: role for s, role in selection.roles.items() if s.line is not None}},
            labels=selection.labels,
            mends=selection.mends,
        )
    edits = [each for each in edits if each.spots]
    if not edits:
        return selection
    result = cleanup.decided(page, selection, [_decision(selection.outline, each) for each in edits])
    return _with_doubt(selection, result, edits)


def of_region(page: Page, outline: Outline, region: PlacedEdit) -> Selection:
    """All of a main region, cleaned up."""
    nothing = Selection.of_nothing(outline, "template", 0, _OUTSIDE)
    return cleanup.cleaned(
        page, replace(nothing.decide(_decision(outline, region)), region=tuple(region.spots))
    )


def _decision(outline: Outline, placed: PlacedEdit) -> Decision:
    edit, spots = placed
    return Decision(edit.target.places(outline, spots), edit.action != DROP, edit.reason)


def _with_doubt(before: Selection, after: Selection, edits: list[PlacedEdit]) -> Selection:
    """What the analyst decided on this page, or wrote as a rule, is certain.

    Any other rule leaves a doubt where the model disagrees, so that one wrong click makes no page sure.
    """
    if before.sureness is None or before.notice:
        return after
    outline = after.outline
    stands = (kept_blocks(after) == kept_blocks(before)) | np.isinf(before.sureness)
    # A sureness below 0 says that the evidence is already against the block's state, and so for the rule.
    sureness = np.where(stands, before.sureness, np.maximum(-before.sureness, _AGAINST_MODEL))
    # To drop a word says nothing about the rest of its block.
    of_blocks = (each for each in edits if not each.edit.target.is_of_words)
    certain = (spots for edit, spots in of_blocks if isinstance(edit, Correction) or edit.is_written)
    sureness[blocks_with(outline, mask_of(outline, (spot for spots in certain for spot in spots)))] = np.inf
    return with_sureness(after, sureness)
