"""From each block's chance of being main content to the blocks that are kept."""

from typing import NamedTuple

import numpy as np

from pagepith.core.methods.auto.choice_so_far import ChoiceSoFar
from pagepith.core.methods.auto.features.page_features import Features
from pagepith.core.methods.auto.headline import headlines_of
from pagepith.core.methods.auto.network import PAGE_KINDS, Scores
from pagepith.core.methods.auto.rules import HEADLINE, RULES
from pagepith.core.methods.counts import Floats
from pagepith.core.page.masks import Mask
from pagepith.core.page.page import Page
from pagepith.core.phrase import Phrase

_MAX_LOG_ODDS = 30
"""Log odds are clipped to plus or minus this, so that no chance rounds to 0 or 1."""

_AGAINST_ODDS = 0.3
"""The certainty of an unlikely block that is kept because it raises the expected F1."""


class Choice(NamedTuple):
    kept: Mask
    chances: Floats
    certainty: Floats
    """The log odds that each block is rightly kept or dropped."""
    ruled: dict[int, Phrase]
    """The blocks that a rule decided, with its reason."""
    page_kind: str


def choose(page: Page, features: Features, scores: Scores) -> Choice:
    """Keep the likeliest blocks, as many as give the best expected F1. That is always at least one."""
    odds = scores.blocks[-1][:, 0].clip(-_MAX_LOG_ODDS, _MAX_LOG_ODDS)
    chances = 1 / (1 + np.exp(-odds, dtype=np.float64))
    headlines = headlines_of(page, features, chances * features.words)[: len(odds) - 1]
    chances[headlines], odds[headlines] = 0, -_MAX_LOG_ODDS
    ruled = dict.fromkeys(headlines, HEADLINE)
    expected_words = chances * features.words

    order = (-chances).argsort()
    right = expected_words[order].cumsum()
    expected_f1 = 2 * right / (features.words[order].cumsum() + right[-1])
    last = expected_f1.argmax()
    kept = chances >= min(chances[order[last]], 0.5)

    certainty = np.where(kept, odds, -odds).astype(np.float64)
    certainty[certainty < 0] = _AGAINST_ODDS
    kind = PAGE_KINDS[scores.kinds[0].argmax()]
    so_far = ChoiceSoFar(page, features, kept, kind)
    for rule in RULES:
        # A rule may not keep a hidden block, nor drop all the kept blocks.
        named = {block for block in rule.blocks(so_far) if kept[block] != rule.keep and block not in ruled}
        blocks = [block for block in named if not (rule.keep and features.hidden[block])]
        if blocks and (rule.keep or len(blocks) < kept.sum()):
            kept[blocks], certainty[blocks] = rule.keep, rule.certainty
            ruled |= dict.fromkeys(blocks, rule.reason)
            so_far = ChoiceSoFar(page, features, kept, kind)
    # A heading between two kept blocks is always kept, so it is as certain as they are.
    amid = 1 + np.flatnonzero(features.headings[1:-1] & kept[:-2] & kept[1:-1] & kept[2:])
    certainty[amid] = np.maximum(certainty[amid], np.minimum(certainty[amid - 1], certainty[amid + 1]))
    return Choice(kept, chances, certainty, ruled, kind)
