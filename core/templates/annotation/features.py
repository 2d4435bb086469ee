"""The features that predict a block's role or label: the site model's, plus more on looks and words."""

from collections import Counter
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from functools import cached_property, lru_cache

import numpy as np

from pagepith.core.content.markers import marker_of
from pagepith.core.methods.counts import Integers, integers
from pagepith.core.page.masks import Mask
from pagepith.core.page.outline import Outline
from pagepith.core.page.page import Page, cached_on_page
from pagepith.core.page.selection import Selection
from pagepith.core.regex import regex
from pagepith.core.styles.emphasis import alignment_of, emphasis_of
from pagepith.core.templates.site_model.block_features import FeatureKeys, features_of, hashed, kinds_of_block
from pagepith.core.templates.site_model.wording import masked, words_in
from pagepith.core.text import HAN_AND_KANA

_SHAPES = (
    (regex(f"[{HAN_AND_KANA}]+"), "字"),
    (regex(rf"[^\W\d{HAN_AND_KANA}]+"), "a"),
)
_READ_CHARACTERS = 300
"""Only this many characters of a block are read. Its later words say little about what it is."""
_LEAD_IN = 16
"""This many characters are read from the end of the line before a stretch of similar blocks."""
_SIZES = (16, 32, 64, 128, 256, 512)
"""The limits of the size classes of a block's text, in bytes."""
_NEAR_END = 4


@dataclass(frozen=True)
class Features:
    """Block `blocks[rows[n]]` has the feature `keys[n]`."""

    blocks: Integers
    rows: Integers
    keys: FeatureKeys
    is_wording: Mask
    """By feature: whether it is a hash of some of the page's words."""
    looks: Integers
    """By block: the same number for blocks that a reader would take to be of one kind at a glance."""

    @cached_property
    def wording(self) -> FeatureKeys:
        """The hashes of the page's words, each once."""
        return np.unique(self.keys[self.is_wording])

    def among(self, blocks: Collection[int]) -> Mask:
        """By block: whether it is one of these."""
        is_member = np.zeros(self.blocks[-1] + 1, np.bool_)
        is_member[[block for block in blocks if block < len(is_member)]] = True
        return is_member[self.blocks]


def features_for(page: Page, selection: Selection) -> Features:
    """Return the features of the kept blocks, as if the page had no other blocks."""
    outline, blocks = selection.outline, list(selection.texts)
    return cached_on_page(page, features_for, (outline, blocks), lambda: _features(outline, blocks))


def _features(outline: Outline, blocks: list[int]) -> Features:
    every = np.ones(len(blocks), np.bool_)
    shared = features_of(outline, blocks, every, ~every, frozenset(), ())
    rows, keys, is_wording, looks = [], [], [], []
    kinds = kinds_of_block(outline, blocks)
    lead_in = ""
    stretches: Counter[str] = Counter()
    """By tag, how many stretches of such blocks there have been."""
    tags = [outline.tags[_outer_box(outline, block)] for block in blocks]
    for row, (block, kind, tag) in enumerate(zip(blocks, kinds, tags, strict=True)):
        text = outline.texts[block]
        if not row or tag != tags[row - 1]:
            stretches[tag] += 1
            lead_in = outline.texts[blocks[row - 1]][-_LEAD_IN:] if row else ""
        look, form = _form(outline, block, kind, row, len(blocks) - 1 - row)
        sections = sum(stretches[heading] for heading in ("h2", "h3"))
        places = (
            f"stretch {tag} {min(stretches[tag], 3)}",
            f"section {tag} {min(sections, 2)}",
            f"depth {tag} {row.bit_length() // 2}",
        )
        form += map(hashed, places)
        words = (*_words(text[:_READ_CHARACTERS], text[-2:]), *_lead_in_words(lead_in))
        rows += [row] * (len(form) + len(words))
        keys += [*form, *words]
        is_wording += [False] * len(form) + [True] * len(words)
        looks.append(look)
    return Features(
        integers(blocks),
        np.concatenate([shared.rows, integers(rows)]),
        np.concatenate([shared.keys, np.array(keys, np.uint32)]),
        np.concatenate([shared.is_wording, np.array(is_wording, np.bool_)]),
        integers(looks),
    )


def _form(outline: Outline, block: int, kind: int, from_start: int, from_end: int) -> tuple[int, list[int]]:
    """A block's look, and its features that hold no words."""
    text = outline.texts[block]
    emphasis = emphasis_of(outline, block)
    alignment = alignment_of(outline, block)
    marker = marker_of(text)
    shape = _shape(text[:40])
    opening = marker.style if marker else shape[:1]
    size = int(np.searchsorted(_SIZES, len(text.encode(errors="replace"))))
    ending = _shape(text[-1])
    before = outline.stops[block - 1] if block else 0
    is_under_picture = any(
        outline.tags[node] == "img" for node in outline.run_nodes[before : outline.starts[block]]
    )
    look = f"{kind} {emphasis} {alignment} {opening} {size > 2 and not marker} {is_under_picture}"
    facts = {
        "always": "",
        "look": look,
        "emphasis": emphasis,
        "bold": emphasis.is_bold,
        "italic": emphasis.is_italic,
        "opens bold": emphasis.opens_bold,
        "aligned": alignment,
        "opening": opening,
        "is numbered": marker is not None,
        "longer opening": shape[:3],
        "shape": shape,
        "size": size,
        "ending": ending,
        "opening and size": (opening, size > 2),
        "opening and bold": (opening, emphasis.is_bold),
        "opening and ending": (opening, ending),
        "bold and size": (emphasis.is_bold, size > 2),
        "under a picture": is_under_picture,
        "from the start": min(from_start, _NEAR_END),
        "from the end": min(from_end, _NEAR_END),
        "near the end": (from_end < _NEAR_END, size > 2),
    }
    return hashed(look), [hashed(f"{name} {value}") for name, value in facts.items()]


def _outer_box(outline: Outline, block: int) -> int:
    """Return the block's box, or the list item, definition or cell that directly holds that box."""
    box = outline.boxes[block]
    return outline.parents[box] if outline.tags[outline.parents[box]] in ("li", "dd", "td") else box


def _shape(text: str) -> str:
    """Text with each number as 0 and each word as one letter, so that only its signs are left."""
    text = masked(text)
    for pattern, sign in _SHAPES:
        text = pattern.sub(sign, text)
    return text


@lru_cache(maxsize=4096)
def _words(opening: str, ending: str) -> tuple[int, ...]:
    return tuple(map(hashed, dict.fromkeys(_wording(masked(opening), ending))))


@lru_cache(maxsize=1024)
def _lead_in_words(text: str) -> tuple[int, ...]:
    """Return word hashes for the line before a stretch of similar blocks, such as the heading over a list."""
    text = masked(text)
    return tuple(hashed(f"after {each}") for each in (text, *dict.fromkeys(words_in(text))))


def _wording(opening: str, ending: str) -> Iterator[str]:
    yield from (f"starts {length} {opening[:length]}" for length in (1, 2, 3, 5))
    yield f"ends {ending}"
    yield from (f"word {word}" for word in words_in(opening))
