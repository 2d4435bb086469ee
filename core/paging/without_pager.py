"""Cutting the pager out of a result, whatever chose its blocks."""

import re

from pagepith.core.page.outline import Spot, lineage
from pagepith.core.page.page import Page
from pagepith.core.page.selection import Decision, Selection
from pagepith.core.paging.links import STEP_WORDS
from pagepith.core.paging.pager import pager_of
from pagepith.core.phrase import Phrase

_REASON = Phrase("It is a pager.")
_WORDS = re.compile(rf"{STEP_WORDS}|pages?|first|last|of|[首尾末第共页頁]|[\W\d]", re.IGNORECASE)


def without_pager(page: Page, selection: Selection) -> Selection:
    """A pager in which the analyst has included something stays. The result is never emptied."""
    outline, spots = selection.outline, list[Spot]()
    pagers = [each for each in pager_of(page).elements if each in outline.nodes]
    included = (spot.element for each in selection.decisions if each.keep for spot in each.spots)
    wanted = {above for element in included for above in lineage(element)} if pagers else set()
    for pager in (each for each in pagers if each not in wanted):
        node = outline.nodes[pager]
        # "Next page" in a sentence is a word of that sentence.
        if pager.tag != "a" and selection.state(node) is not False:
            spots.append(Spot(pager))
        own = outline.blocks_in(node)
        for block in range(max(own.start - 1, 0), own.stop + 1) if own else ():
            text = selection.texts.get(block, "")
            is_alone = block in own and text == outline.text_in(node)
            if text and (is_alone or (not _WORDS.sub("", text) and (block in own or _has_word(text)))):
                spots.append(outline.spot_of(block))
    rest = selection.decide(Decision(spots, False, _REASON)) if spots else selection
    return rest if rest.texts else selection


def _has_word(text: str) -> bool:
    return any(map(str.isalpha, text))
