"""The few pages of a group that its constant text is learned from, and masks over their text."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from pagepith.core.methods.counts import Integers, text_counts
from pagepith.core.page.outline import Outline
from pagepith.core.page.page import Page
from pagepith.core.regex import regex

# Two pages that share more than this share of their content are the same story, so they do not show which
# text is constant.
_SAME_STORY = 0.7
_LABEL = regex(r"[^:：\d]{1,30}[:：](?!//)")
_LABEL_TAGS = frozenset({"h2", "h3", "h4", "h5", "h6", "dt", "th", "caption", "summary", "legend"})
_CELL_TAGS = frozenset({"td", "th", "dd", "dt"})
_CELL_LENGTH = 40


class Sample(NamedTuple):
    page: Page
    wanted: list[int]
    """The blocks that should be kept."""
    accepted: bool


def sizes(page: Page) -> Integers:
    """Return the number of characters in each run."""
    return np.diff(text_counts(page).all_before)


def label_of(text: str) -> str | None:
    """The label that a text opens with, such as "Editor:" or "责任编辑："."""
    found = _LABEL.match(text)
    return found[0] if found else None


def distinct(samples: Sequence[Sample]) -> list[Sample]:
    """Return the samples without those that repeat an earlier one's content. Accepted pages all stay."""
    kept: list[tuple[Sample, set[str]]] = []
    for sample in samples:
        texts = {sample.page.outline.texts[block] for block in sample.wanted}
        size = sum(map(len, texts))
        if sample.accepted or all(sum(map(len, texts & other)) <= _SAME_STORY * size for _, other in kept):
            kept.append((sample, texts))
    return [sample for sample, _ in kept]


def boilerplate_of(samples: Sequence[Sample], constant: Sequence[set[int]]) -> set[str]:
    """Return the constant texts that most pages have outside their own content.

    Constant text inside the content, or just before it as a heading, is a label and does not count. Text that
    an accepted page keeps never counts.
    """
    accepted = (sample for sample in samples if sample.accepted)
    accepted_texts = {sample.page.outline.texts[block] for sample in accepted for block in sample.wanted}
    votes: Counter[str] = Counter()
    for sample, constants in zip(samples, constant, strict=True):
        outline, blocks = sample.page.outline, sample.wanted
        content = [block for block in blocks if block not in constants]
        if content:
            first, last = content[0], content[-1]
            wanted = {block for block in blocks if first <= block <= last or _is_label(outline, block, first)}
        else:
            # All the page's text is constant, so it must keep it.
            wanted = set(blocks)
        votes.update({outline.texts[block] for block in constants - wanted})
        votes.subtract({outline.texts[block] for block in wanted})
    return {text for text, count in votes.items() if count > 0} - accepted_texts


def _is_label(outline: Outline, block: int, first_content: int) -> bool:
    text, box = outline.texts[block], outline.boxes[block]
    if outline.tags[box] in _CELL_TAGS and len(text) <= _CELL_LENGTH and len(outline.blocks_in(box)) == 1:
        return True
    return block == first_content - 1 and (outline.tags[box] in _LABEL_TAGS or label_of(text) == text)
