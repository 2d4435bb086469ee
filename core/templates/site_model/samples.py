"""The few pages of a group that its rules are learned from, each with the result that is wanted of it."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from pagepith.core.methods.counts import Integers, text_counts
from pagepith.core.page.outline import Outline, Spot
from pagepith.core.page.page import Page
from pagepith.core.page.selection import Selection

Mask = NDArray[np.bool_]

# Two pages that share this much of their content are one story twice, and say nothing of what is constant.
_SAME_STORY = 0.7
_LABEL = re.compile(r"[^:：\d]{1,30}[:：]")
_LABEL_TAGS = frozenset({"h2", "h3", "h4", "h5", "h6", "dt", "th", "caption", "summary", "legend"})
_CELL_TAGS = frozenset({"td", "th", "dd", "dt"})
_CELL_LENGTH = 40


@dataclass
class Sample:
    page: Page
    wanted: Mask
    """By run: whether it should be kept."""
    counts: Integers
    """By run: its characters, or 0 where the analyst's rules or a correction of this page alone decide."""
    accepted: bool
    confidence: float

    @classmethod
    def of(cls, page: Page, selection: Selection, accepted: bool, settled: Mask) -> "Sample":
        counts = sizes(page) * ~settled
        return cls(page, kept_mask(selection), counts, accepted, selection.confidence)

    def wanted_blocks(self) -> list[int]:
        before = np.concatenate(([0], self.wanted.cumsum()))
        outline = self.page.outline
        blocks: list[int] = np.flatnonzero(before[outline.stops] > before[outline.starts]).tolist()
        return blocks


def sizes(page: Page) -> Integers:
    """The characters of each run."""
    return np.diff(text_counts(page).all_before)


def kept_mask(selection: Selection) -> Mask:
    return np.frombuffer(selection.kept_runs, np.bool_).copy()


def mask_of(outline: Outline, spots: Iterable[Spot]) -> Mask:
    mask = np.zeros(len(outline.runs), np.bool_)
    for start, stop in map(outline.runs_at, spots):
        mask[start:stop] = True
    return mask


def label_of(text: str) -> str | None:
    """The label that a text opens with, such as "Editor:" or "责任编辑："."""
    found = _LABEL.match(text)
    return found[0] if found else None


def distinct(samples: Sequence[Sample]) -> list[Sample]:
    """The samples less those that repeat an earlier one's content. Accepted pages all stay."""
    found: list[tuple[Sample, set[str]]] = []
    for sample in samples:
        texts = {sample.page.outline.texts[block] for block in sample.wanted_blocks()}
        size = sum(map(len, texts))
        if sample.accepted or all(sum(map(len, texts & other)) <= _SAME_STORY * size for _, other in found):
            found.append((sample, texts))
    return [sample for sample, _ in found]


def drop_boilerplate(samples: Sequence[Sample], constant: Sequence[set[int]]) -> set[str]:
    """Stop wanting, and return, the constant texts that most pages have outside their own content.

    Constant text amid the content, or just before it as a heading, is a label. An accepted page has the
    last word on both.
    """
    vouched = {s.page.outline.texts[b] for s in samples if s.accepted for b in s.wanted_blocks()}
    votes: Counter[str] = Counter()
    for sample, constants in zip(samples, constant, strict=True):
        outline, blocks = sample.page.outline, sample.wanted_blocks()
        own = [block for block in blocks if block not in constants]
        # With nothing of its own, the page is all constant text, and must keep it.
        wanted = {b for b in blocks if not own or own[0] <= b <= own[-1] or _is_label(outline, b, own[0])}
        votes.update({outline.texts[block] for block in constants - wanted})
        votes.subtract({outline.texts[block] for block in wanted})
    boilerplate = {text for text, count in votes.items() if count > 0} - vouched
    for sample in samples:
        sample.wanted &= ~mask_of_texts(sample.page.outline, boilerplate)
    return boilerplate


def mask_of_texts(outline: Outline, texts: set[str]) -> Mask:
    return mask_of(outline, (outline.spot_of(b) for b, text in enumerate(outline.texts) if text in texts))


def _is_label(outline: Outline, block: int, first_own: int) -> bool:
    text, box = outline.texts[block], outline.boxes[block]
    if outline.tags[box] in _CELL_TAGS and len(text) <= _CELL_LENGTH and len(outline.blocks_in(box)) == 1:
        return True
    return block == first_own - 1 and (outline.tags[box] in _LABEL_TAGS or label_of(text) == text)
