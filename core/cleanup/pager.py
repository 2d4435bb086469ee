"""The pager, and the words beside it."""

import re
from collections.abc import Iterator

from pagepith.core.content.structure import Structure
from pagepith.core.page.outline import Spot
from pagepith.core.page.selection import Decision
from pagepith.core.paging.links import STEP_WORDS
from pagepith.core.paging.pager import pager_of
from pagepith.core.phrase import Phrase
from pagepith.core.regex import regex

_REASON = Phrase("It is a pager.")
_WORDS = regex(rf"{STEP_WORDS}|pages?|first|last|of|[首尾末第共页頁]|[\W\d]", re.IGNORECASE)


def pagers(structure: Structure) -> Iterator[Decision]:
    outline, selection = structure.outline, structure.selection
    spots: list[Spot] = []
    for pager in pager_of(structure.page).elements:
        if pager not in outline.nodes:
            continue
        node = outline.nodes[pager]
        # A single link, such as "Next page", may be part of a sentence, so it is judged by its block below.
        if pager.tag != "a":
            spots.append(Spot(pager))
        pager_blocks = outline.blocks_in(node)
        if not pager_blocks:
            continue
        for block in range(max(pager_blocks.start - 1, 0), pager_blocks.stop + 1):
            text = selection.texts.get(block, "")
            if not text:
                continue
            is_alone = block in pager_blocks and text == outline.text_in(node)
            if is_alone or (not _WORDS.sub("", text) and (block in pager_blocks or _has_word(text))):
                spots.append(outline.spot_of(block))
    yield Decision(spots, False, _REASON)


def _has_word(text: str) -> bool:
    return any(map(str.isalpha, text))
