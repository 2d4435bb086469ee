"""Which blocks of a result may be wrong, and from that the chance that the page needs no correction."""

import re
from collections.abc import Iterable
from dataclasses import replace
from math import exp, log
from typing import NamedTuple

import numpy as np

from pagepith.core.methods.counts import Floats
from pagepith.core.page.outline import Spot
from pagepith.core.page.selection import Selection
from pagepith.core.text import HAN_AND_KANA

CERTAIN = 4.0
"""Log odds from which a block is not in doubt. `auto` is never trusted beyond this."""

SURE = 0.9
"""The confidence from which a page is taken to need no look."""

_SUREST = 6.0
"""Log odds beyond which a page is no surer for its least sure block."""

_TWO_WORDS = re.compile(rf"\w\W+\w|\w[{HAN_AND_KANA}]|[{HAN_AND_KANA}]\w")
# A logistic regression on `signs_of`. Where the weights come from is in
# docs/how-it-works/learning.md.
WEIGHTS = (0.36, 0.92, -0.73)


class Doubt(NamedTuple):
    block: int
    chance: float
    """That it is wrongly kept or wrongly dropped."""


def is_worth_a_click(text: str) -> bool:
    """Nobody corrects a lone word or sign. A Chinese or Japanese character is a word."""
    return _TWO_WORDS.search(text) is not None


def doubts(selection: Selection) -> list[Doubt]:
    """The most doubtful first. An accepted result, and that of a published method, has none."""
    if selection.sureness is None:
        return []
    sureness, texts = selection.sureness, selection.outline.texts
    blocks = np.flatnonzero(sureness < CERTAIN)
    order = blocks[sureness[blocks].argsort(kind="stable")].tolist()
    return [Doubt(block, 1 / (1 + exp(sureness[block]))) for block in order if is_worth_a_click(texts[block])]


def with_sureness(selection: Selection, sureness: Floats) -> Selection:
    """The selection with the log odds that each block is right, and the confidence that follows."""
    selection = replace(selection, sureness=sureness)
    odds = sum(sign * weight for sign, weight in zip(signs_of(selection), WEIGHTS, strict=True))
    return replace(selection, confidence=1 / (1 + exp(-odds)))


def without_doubt(selection: Selection, spots: Iterable[Spot]) -> Selection:
    """The selection once the analyst has decided these parts of this very page."""
    if selection.sureness is None or selection.notice:
        return selection
    outline, sureness = selection.outline, selection.sureness.copy()
    for spot in spots:
        sureness[outline.blocks_at(spot)] = np.inf
    return with_sureness(selection, sureness)


def signs_of(selection: Selection) -> tuple[float, ...]:
    """A constant, the sureness of the least sure block, and the sum of the doubts."""
    chances = [doubt.chance for doubt in doubts(selection)]
    return 1.0, _least_sureness(selection), log(1 + sum(chances))


def _least_sureness(selection: Selection) -> float:
    sureness, texts = np.asarray(selection.sureness), selection.outline.texts
    blocks = np.flatnonzero(sureness < _SUREST)
    order = blocks[sureness[blocks].argsort(kind="stable")].tolist()
    least = next((float(sureness[block]) for block in order if is_worth_a_click(texts[block])), _SUREST)
    return max(least, -_SUREST)
