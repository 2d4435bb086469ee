"""The pager, and the words beside it."""

import re
from collections.abc import Iterator

from pagepith.core.content.structure import Structure
from pagepith.core.page.outline import Spot
from pagepith.core.page.selection import Decision
from pagepith.core.paging.links import STEP_WORDS
from pagepith.core.paging.pager import pager_of
from pagepith.core.phrase import Phrase

_REASON = Phrase("It is a pager.")
_WORDS = re.compile(rf"{STEP_WORDS}|pages?|first|last|of|[首尾末第共页頁]|[\W\d]", re.IGNORECASE)


def pagers(structure: Structure) -> Iterator[Decision]:
    outline, selection, spots = structure.outline, structure.selection, list[Spot]()
    for pager in pager_of(structure.page).elements:
        if pager not in outline.nodes:
            continue
        node = outline.nodes[pager]
        # "Next page" in a sentence is a word of that sentence.
        if pager.tag != "a":
            spots.append(Spot(pager))
        own = outline.blocks_in(node)
        for block in range(max(own.start - 1, 0), own.stop + 1) if own else ():
            text = selection.texts.get(block, "")
            is_alone = block in own and text == outline.text_in(node)
            if text and (is_alone or (not _WORDS.sub("", text) and (block in own or _has_word(text)))):
                spots.append(outline.spot_of(block))
    yield Decision(spots, False, _REASON)


def _has_word(text: str) -> bool:
    return any(map(str.isalpha, text))
