"""The few pages of a group that its constant text is learned from, and masks over their text."""

import re
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from pagepith.core.methods.counts import Integers, text_counts
from pagepith.core.page.outline import Outline
from pagepith.core.page.page import Page

# Two pages that share this much of their content are one story twice, and say nothing of what is constant.
_SAME_STORY = 0.7
_LABEL = re.compile(r"[^:：\d]{1,30}[:：](?!//)")
_LABEL_TAGS = frozenset({"h2", "h3", "h4", "h5", "h6", "dt", "th", "caption", "summary", "legend"})
_CELL_TAGS = frozenset({"td", "th", "dd", "dt"})
_CELL_LENGTH = 40


class Sample(NamedTuple):
    page: Page
    wanted: list[int]
    """The blocks that should be kept."""
    accepted: bool


def sizes(page: Page) -> Integers:
    """The characters of each run."""
    return np.diff(text_counts(page).all_before)


def label_of(text: str) -> str | None:
    """The label that a text opens with, such as "Editor:" or "责任编辑："."""
    found = _LABEL.match(text)
    return found[0] if found else None


def distinct(samples: Sequence[Sample]) -> list[Sample]:
    """The samples less those that repeat an earlier one's content. Accepted pages all stay."""
    found: list[tuple[Sample, set[str]]] = []
    for sample in samples:
        texts = {sample.page.outline.texts[block] for block in sample.wanted}
        size = sum(map(len, texts))
        if sample.accepted or all(sum(map(len, texts & other)) <= _SAME_STORY * size for _, other in found):
            found.append((sample, texts))
    return [sample for sample, _ in found]


def boilerplate_of(samples: Sequence[Sample], constant: Sequence[set[int]]) -> set[str]:
    """The constant texts that most pages have outside their own content.

    Constant text amid the content, or just before it as a heading, is a label. An accepted page has the
    last word on both.
    """
    vouched = {s.page.outline.texts[b] for s in samples if s.accepted for b in s.wanted}
    votes: Counter[str] = Counter()
    for sample, constants in zip(samples, constant, strict=True):
        outline, blocks = sample.page.outline, sample.wanted
        own = [block for block in blocks if block not in constants]
        # With nothing of its own, the page is all constant text, and must keep it.
        wanted = {b for b in blocks if not own or own[0] <= b <= own[-1] or _is_label(outline, b, own[0])}
        votes.update({outline.texts[block] for block in constants - wanted})
        votes.subtract({outline.texts[block] for block in wanted})
    return {text for text, count in votes.items() if count > 0} - vouched


def _is_label(outline: Outline, block: int, first_own: int) -> bool:
    text, box = outline.texts[block], outline.boxes[block]
    if outline.tags[box] in _CELL_TAGS and len(text) <= _CELL_LENGTH and len(outline.blocks_in(box)) == 1:
        return True
    return block == first_own - 1 and (outline.tags[box] in _LABEL_TAGS or label_of(text) == text)
