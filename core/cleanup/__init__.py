"""The clean-up, which every method's result and every main region goes through.

It adds what belongs to the kept text, and then drops clutter wherever it is.
"""

from collections.abc import Callable, Iterable, Sequence

import numpy as np

from pagepith.core.cleanup.captions import caption_buttons, with_caption_roles, with_captions
from pagepith.core.cleanup.cells import with_keyed_cells
from pagepith.core.cleanup.code import code_clutter
from pagepith.core.cleanup.embeds import empty_and_repeated_pictures, with_embeds
from pagepith.core.cleanup.footnotes import footnote_clutter
from pagepith.core.cleanup.pager import pagers
from pagepith.core.content.structure import Structure
from pagepith.core.methods import method_named
from pagepith.core.methods.doubt import CERTAIN, with_certainty
from pagepith.core.page.masks import Mask, kept_mask, mask_of, shown_in
from pagepith.core.page.outline import Place, Spot
from pagepith.core.page.page import Page, per_page
from pagepith.core.page.selection import Decision, Selection
from pagepith.core.styles import furniture

_ADDED_CERTAINTY = 1.0
"""The log odds that a caption which the method dropped is wanted: likely, but worth a question."""


def select(page: Page, method: str = "auto") -> Selection:
    """A method's result after the clean-up."""
    return _cleaned_automatic(page) if method == "auto" else cleaned(page, method_named(method)(page))


def cleaned(page: Page, selection: Selection) -> Selection:
    result = with_captions(page, with_embeds(page, with_keyed_cells(page, selection)))
    for stage in _STAGES:
        result = _dropping(result, stage(Structure(page, result)))
    return _with_new_certainty(selection, result)


def decided(page: Page, selection: Selection, decisions: Sequence[Decision]) -> Selection:
    """Apply decisions to a cleaned selection, and clean up what they add.

    If a decision keeps only clutter, such as a pager or a line number, that was intended, and the clutter
    stays.
    """
    result = selection.decide(*decisions) if decisions else selection
    wanted = [place for decision in decisions if decision.keep for place in decision.places]
    if not wanted:
        return result
    result = with_caption_roles(page, result, wanted)
    if result.kept_runs == selection.kept_runs:
        return result
    before = result
    settled = kept_mask(selection)
    for stage in _STAGES:
        clutter = list(stage(Structure(page, result)))
        result = _dropping(result, _sparing(result, clutter, settled, wanted))
    return _with_new_certainty(before, result)


@per_page
def _cleaned_automatic(page: Page) -> Selection:
    return cleaned(page, method_named("auto")(page))


def _furniture(structure: Structure) -> Iterable[Decision]:
    outline = structure.outline
    for reason, nodes in furniture(structure.page, outline, structure.selection.roots).items():
        yield Decision([Spot(outline.elements[node]) for node in nodes], False, reason)


_STAGES: tuple[Callable[[Structure], Iterable[Decision]], ...] = (
    _furniture,
    pagers,
    empty_and_repeated_pictures,
    caption_buttons,
    footnote_clutter,
    # Last, so that the body can use the styles that it has read.
    code_clutter,
)
"""The stages of the clean-up, in order. Each yields decisions with the places that it would drop."""


def _dropping(selection: Selection, clutter: Iterable[Decision]) -> Selection:
    """Apply the decisions that drop clutter. Skip any that would drop all the remaining text."""
    outline = selection.outline
    for decision in clutter:
        places = [
            place for place in decision.places if selection.kept_runs.find(1, *outline.runs_at(place)) >= 0
        ]
        if not places:
            continue
        rest = selection.decide(decision._replace(places=places))
        if rest.texts or not selection.texts:
            selection = rest
    return selection


def _sparing(
    selection: Selection, clutter: list[Decision], settled: Mask, wanted: list[Place]
) -> list[Decision]:
    """The decisions, less the places that hold a `settled` run or one that the analyst asked for."""
    outline = selection.outline
    dropped = mask_of(outline, (place for decision in clutter for place in decision.places))
    if not dropped.any():
        return []
    meant = (place for place in wanted if dropped[shown_in(outline, place)].all())
    spared = (settled | mask_of(outline, meant)) & kept_mask(selection)
    return [
        decision._replace(places=[p for p in decision.places if not spared[shown_in(outline, p)].any()])
        for decision in clutter
    ]


def _with_new_certainty(before: Selection, after: Selection) -> Selection:
    """Update the certainty of the blocks that the clean-up added or dropped. The method's no longer holds."""
    if after.certainty is None or after.notice or after.texts.keys() == before.texts.keys():
        return after
    certainty = np.array(after.certainty)
    dropped = list(before.texts.keys() - after.texts.keys())
    certainty[dropped] = certainty[dropped].clip(min=CERTAIN)
    certainty[list(after.texts.keys() - before.texts.keys())] = _ADDED_CERTAINTY
    return with_certainty(after, certainty)
