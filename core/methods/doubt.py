"""Which blocks of a result may be wrong, and from that the chance that the page needs no correction."""

from collections.abc import Iterable
from dataclasses import replace
from math import exp, log
from typing import NamedTuple

import numpy as np

from pagepith.core.methods.counts import Floats
from pagepith.core.page.outline import Spot
from pagepith.core.page.selection import Selection
from pagepith.core.regex import regex
from pagepith.core.text import HAN_AND_KANA

CERTAIN = 4.0
"""A block with at least these log odds is not in doubt. `auto` is never trusted beyond this."""

SURE = 0.9
"""A page with at least this confidence needs no review."""

_MAX_CERTAINTY = 6.0
"""The log odds of a page's least certain block are clipped to plus or minus this."""

_TWO_WORDS = regex(rf"\w\W+\w|\w[{HAN_AND_KANA}]|[{HAN_AND_KANA}]\w")
# A logistic regression on `confidence_inputs`. Where the weights come from is in
# docs/how-it-works/learning.md.
WEIGHTS = (0.22, 0.93, -0.54)


class Doubt(NamedTuple):
    block: int
    chance: float
    """The chance that the block is wrongly kept or wrongly dropped."""


def has_several_words(text: str) -> bool:
    """Whether a text has at least two words. Nobody corrects a lone word or sign.

    Each Chinese or Japanese character counts as a word.
    """
    return _TWO_WORDS.search(text) is not None


def doubts(selection: Selection) -> list[Doubt]:
    """Return the doubtful blocks, worst first. Accepted results and those of published methods have none."""
    if selection.certainty is None:
        return []
    certainty, texts = selection.certainty, selection.outline.texts
    blocks = np.flatnonzero(certainty < CERTAIN)
    order = blocks[certainty[blocks].argsort(kind="stable")].tolist()
    return [
        Doubt(block, 1 / (1 + exp(certainty[block]))) for block in order if has_several_words(texts[block])
    ]


def with_certainty(selection: Selection, certainty: Floats) -> Selection:
    """The selection with the log odds that each block is right, and the confidence that follows."""
    selection = replace(selection, certainty=certainty)
    odds = sum(sign * weight for sign, weight in zip(confidence_inputs(selection), WEIGHTS, strict=True))
    return replace(selection, confidence=1 / (1 + exp(-odds)))


def without_doubt(selection: Selection, spots: Iterable[Spot]) -> Selection:
    """Return the selection with no doubt about these spots, which the analyst decided on this page."""
    if selection.certainty is None or selection.notice:
        return selection
    outline, certainty = selection.outline, selection.certainty.copy()
    for spot in spots:
        certainty[outline.blocks_at(spot)] = np.inf
    return with_certainty(selection, certainty)


def confidence_inputs(selection: Selection) -> tuple[float, ...]:
    """Return the inputs of the confidence: a constant, the lowest certainty, and the log of total doubt."""
    chances = [doubt.chance for doubt in doubts(selection)]
    return 1.0, _least_certainty(selection), log(1 + sum(chances))


def _least_certainty(selection: Selection) -> float:
    certainty, texts = np.asarray(selection.certainty), selection.outline.texts
    blocks = np.flatnonzero(certainty < _MAX_CERTAINTY)
    order = blocks[certainty[blocks].argsort(kind="stable")].tolist()
    for block in order:
        if has_several_words(texts[block]):
            return max(float(certainty[block]), -_MAX_CERTAINTY)
    return _MAX_CERTAINTY
