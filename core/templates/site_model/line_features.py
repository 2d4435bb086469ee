"""Features that hold whatever a block's markup is: its words, its heading, and its place in the main text.

They find the lines that editors type into the story itself, such as a credit at its end.
"""

from functools import lru_cache

import numpy as np

from pagepith.core.methods.auto.features.cues import opening_cue
from pagepith.core.methods.counts import integers
from pagepith.core.page.masks import Mask
from pagepith.core.page.outline import Outline
from pagepith.core.templates.site_model.block_features import ASPECTS, Aspect, BlockFeatures, hashed
from pagepith.core.templates.site_model.samples import label_of
from pagepith.core.templates.site_model.wording import masked, words_in

_READ_CHARACTERS = 200
_LONGEST_LINE = 16
"""A block with more words than this is prose. Its words show its subject, not whether it is wanted."""
_FIRST_CHARACTERS = 3
_NEAR = 3
"""Blocks further than this before or after the main text all have the same place."""
_SECTION_HEADINGS = frozenset({"h2", "h3", "h4", "h5"})

_Feature = tuple[int, int]
"""The number of an aspect, and a key."""


def line_features(outline: Outline, blocks: list[int], kept: Mask, constant: Mask) -> BlockFeatures:
    """`kept` and `constant` have an entry for each of the blocks."""
    main_text = np.flatnonzero(kept & ~constant).tolist() or [0]
    counts: list[int] = []
    features: list[_Feature] = []
    heading = ""
    for row, (block, is_kept) in enumerate(zip(blocks, kept.tolist(), strict=True)):
        tag = outline.tags[outline.boxes[block]]
        words, of_text = _of_text(outline.texts[block][:_READ_CHARACTERS])
        place = _place(row, main_text[0], main_text[-1])
        of_setting = _of_setting(tag, is_kept, place, len(words) > _LONGEST_LINE, heading)
        block_features = [*of_text, *of_setting]
        if len(words) <= _LONGEST_LINE and label_of(outline.texts[block]):
            block_features.append(_feature("opening", f"labelled {place[0]}"))
        features += block_features
        counts.append(len(block_features))
        if tag in _SECTION_HEADINGS:
            heading = " ".join(words[:2])
    aspects, keys = np.array(features, np.int64).reshape(-1, 2).T
    return BlockFeatures(np.repeat(np.arange(len(blocks)), integers(counts)), keys.astype(np.uint32), aspects)


def _place(row: int, first: int, last: int) -> tuple[str, int]:
    """Return where a block is relative to the main text, which runs from `first` to `last`, and how far."""
    if row < first:
        return "before", min(first - row, _NEAR)
    if row > last:
        return "after", min(row - last, _NEAR)
    if row >= last - 1:
        return "closing", last - row
    return ("opening" if row == first else "inside"), 0


@lru_cache(maxsize=4096)  # The same menu texts are on many pages.
def _of_text(text: str) -> tuple[list[str], list[_Feature]]:
    """A block's words, and the features of its text."""
    plain = masked(text)
    words = words_in(plain)
    features = []
    if label := label_of(text):
        features.append(_feature("opening", f"label {masked(label)}"))
    if (cue := opening_cue(text)) is not None:
        features.append(_feature("opening", f"cue {cue.name}"))
    if len(words) <= _LONGEST_LINE:
        openings = plain, plain[:_FIRST_CHARACTERS], words[:1], words[:2]
        features += (_feature("opening", f"opens {number} {each}") for number, each in enumerate(openings))
        features += (_feature("words", f"word {word}") for word in dict.fromkeys(words))
    return words, features


@lru_cache(maxsize=1024)
def _of_setting(
    tag: str, is_kept: bool, place: tuple[str, int], is_prose: bool, heading: str
) -> list[_Feature]:
    return [
        _feature("markup", f"tag {tag} {is_kept}"),
        _feature("place", f"place {place} {is_prose}"),
        _feature("nearby wording", f"under {heading}"),
    ]


def _feature(aspect: Aspect, name: str) -> _Feature:
    return ASPECTS.index(aspect), hashed(name)
