"""What the blocks of a page say and what its elements are called."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from pagepith.core.methods.auto.features.parts import Parts
from pagepith.core.methods.auto.features.search_engine_data import search_engine_data_of
from pagepith.core.methods.auto.features.tokens import NAME_FLAG, Keys, slots_of, tokens_of
from pagepith.core.methods.counts import Integers
from pagepith.core.page.dom import Element
from pagepith.core.page.outline import ADDED_BLOCKS
from pagepith.core.page.page import Page

OPENING, ENDING = 62, 10
"""How many characters are read at each end of a block. Boilerplate shows there; the rest only costs time."""

LONGEST_NAME = 80
"""How many characters of an element's tag, id and classes are read. Longer lists are utility classes."""

_TABLE_BITS = 14
_SHORT_WORD = np.uint64(1 << 32)
"""Keys below this have at most four bytes."""

_ANNOTATED = "[role], [itemprop], [itemtype], [aria-hidden=true], [data-testid]"

# A tag is read as a word of its own: `h2` is not `h` and a number, and `<header>` is not a class.
_ALSO_CLASSES = "article aside body button caption footer form header label main menu nav section table"
_TAG_WORDS = {tag: f"x{tag}" for tag in _ALSO_CLASSES.split()} | {
    f"h{level}": f"xh{letter}" for level, letter in enumerate("abcdef", 1)
}
# Our own wrapper is not one of the page's names.
_TAG_WORDS[ADDED_BLOCKS] = "div"


class Wording(NamedTuple):
    word_keys: Keys
    word_blocks: Integers
    name_keys: Keys
    name_parts: Integers
    in_title: NDArray[np.float64]
    """The share of each block's opening that is in the page's title."""
    of_title: NDArray[np.float64]
    """The share of the title that each block's opening has."""
    in_description: NDArray[np.float64]
    """The share of the pairs of words in each block's opening that are in the page's description."""
    topical: NDArray[np.float64]
    """The share of each block's opening that is longer words from the title or description."""


def wording_of(page: Page, parts: Parts) -> Wording:
    declared, blocks = search_engine_data_of(page), parts.blocks
    names = _names(page, parts.nodes.tolist())
    names[parts.owners.searchsorted(blocks)] += f" {declared.kind}"
    openings = [
        (text if len(text) <= OPENING + ENDING else f"{text[:OPENING]} {text[-ENDING:]}").lower()
        for text in page.outline.texts
    ]
    keys, sources = tokens_of([*openings, declared.title.lower(), declared.description.lower(), *names])
    title_at, description_at, names_at = sources.searchsorted((blocks, blocks + 1, blocks + 2)).tolist()
    word_blocks = sources[:title_at]

    def shared(slots: Integers, start: int, stop: int, among: NDArray[np.bool_] | bool = True) -> Integers:
        """How many of each block's tokens are also among those from `start` to `stop`."""
        table = np.zeros(1 << _TABLE_BITS, bool)
        table[slots[start:stop]] = True
        return np.bincount(word_blocks[table[slots[:title_at]] & among], minlength=blocks)

    text_keys = keys[: names_at + 1]
    slots = slots_of(text_keys, _TABLE_BITS)
    titled = shared(slots, title_at, description_at)
    pairs = slots_of(text_keys[:-1] * np.uint64(31) + text_keys[1:], _TABLE_BITS)
    lengths = np.maximum(np.bincount(word_blocks, minlength=blocks), 1)
    return Wording(
        keys[:title_at],
        word_blocks,
        keys[names_at:] | NAME_FLAG,
        parts.owners[sources[names_at:] - (blocks + 2)],
        titled / lengths,
        np.minimum(titled / max(description_at - title_at, 1), 1),
        shared(pairs, description_at, names_at) / lengths,
        shared(slots, title_at, names_at, text_keys[:title_at] > _SHORT_WORD) / lengths,
    )


def tag_word(tag: str) -> str:
    return _TAG_WORDS.get(tag, tag)


def _names(page: Page, nodes: list[int]) -> list[str]:
    """Each node's tag, id and classes, and what else its markup says of its purpose."""
    elements, tags, word_for = page.outline.elements, page.outline.tags, _TAG_WORDS.get
    classes, annotated = page.outline.classes, set(page.tree.select(_ANNOTATED))
    names = []
    for node in nodes:
        element, tag = elements[node], tags[node]
        name = f"{word_for(tag, tag)} {element.attr('id', '')} {classes[node] or ''}"[:LONGEST_NAME]
        names.append(f"{name} {_annotations(element)}" if element in annotated else name)
    return names


def _annotations(element: Element) -> str:
    attr = element.attr
    hidden = "ariahidden" if attr("aria-hidden") == "true" else ""
    kind = (attr("itemtype") or "").rpartition("/")[2]
    words = f"{hidden} {attr('role', '')} {attr('itemprop', '')} {kind} {attr('data-testid', '')}"
    return words[:LONGEST_NAME]
