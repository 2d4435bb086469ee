"""Which blocks of a page make up its labelled text."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import accumulate, chain

import numpy as np
from numpy.typing import NDArray

from pagepith.core.text import one_line
from pagepith.core.training.corpus import words

SEED_WORDS = 4
"""A match starts from this many equal words in a row. Shorter runs are shared by chance."""

MOST_REPEATS = 40
"""A run of words that the labelled text repeats more often says nothing about where a match lies."""

NEAR_BLOCKS = 12
"""How far from text that is already matched a block of a few words may be and still count as labelled."""

HIDDEN_DISCOUNT = 0.5
"""Where a page has its text twice, the match goes to the copy that a reader sees."""


def label_blocks(texts: Sequence[str], hidden: Sequence[bool], wanted: str) -> NDArray[np.float32]:
    """The share of each block's words that are in the labelled text, each labelled word being used once."""
    blocks = [words(text) for text in texts]
    page, gold = list(chain.from_iterable(blocks)), words(wanted)
    offsets = [0, *accumulate(map(len, blocks))]
    owners = np.repeat(np.arange(len(blocks)), np.diff(offsets))
    matched, used = np.zeros(len(page), bool), np.zeros(len(gold), bool)

    def worth(match: tuple[int, int, int]) -> float:
        at, _, length = match
        return length * (HIDDEN_DISCOUNT if hidden[int(owners[at + length // 2])] else 1)

    for at, gold_at, length in sorted(_common_runs(page, gold), key=worth, reverse=True):
        free = ~(matched[at : at + length] | used[gold_at : gold_at + length])
        if free.sum() >= min(length, SEED_WORDS):
            matched[at : at + length] |= free
            used[gold_at : gold_at + length] |= free

    shares = np.bincount(owners, matched, len(blocks)) / np.maximum(np.diff(offsets), 1)
    _match_short_blocks(blocks, shares, gold, used)
    _follow_neighbours(blocks, shares)
    return shares.astype(np.float32)


def label_passages(
    texts: Sequence[str], hidden: Sequence[bool], passages: Sequence[tuple[str, bool]]
) -> NDArray[np.float32]:
    """1 or 0 for each block that the passages settle, and NaN for the rest."""
    lines, labels = [one_line(text) for text in texts], np.full(len(texts), np.nan, np.float32)
    for passage, wanted in sorted(passages, key=lambda pair: pair[1]):
        holders = [block for block, line in enumerate(lines) if passage in line]
        if not wanted:
            labels[holders] = 0
            continue
        # Of several blocks with a wanted passage, any might be a teaser or a quotation of the right one.
        holders = [block for block in holders if not hidden[block]] or holders
        if len(holders) == 1:
            labels[holders] = 1
    return labels


def _common_runs(page: list[str], gold: list[str]) -> list[tuple[int, int, int]]:
    """Every longest run of words in both, as its start in each and its length."""
    size = min(SEED_WORDS, len(gold))
    places = defaultdict(list)
    for at, seed in enumerate(zip(*(gold[skip:] for skip in range(size)), strict=False)):
        places[seed].append(at)
    runs = []
    for at, seed in enumerate(zip(*(page[skip:] for skip in range(size)), strict=False)):
        for gold_at in places.get(seed, [])[:MOST_REPEATS]:
            if at and gold_at and page[at - 1] == gold[gold_at - 1]:
                continue
            length, most = size, min(len(page) - at, len(gold) - gold_at)
            while length < most and page[at + length] == gold[gold_at + length]:
                length += 1
            runs.append((at, gold_at, length))
    return runs


def _match_short_blocks(
    blocks: list[list[str]], shares: NDArray[np.float64], gold: list[str], used: NDArray[np.bool_]
) -> None:
    """Match the unused labelled words to short blocks, starting with those nearest to matched text."""
    anchors = np.flatnonzero(shares > 0.5)
    if not len(anchors):
        return
    places = defaultdict(list)
    for at in np.flatnonzero(~used).tolist():
        places[gold[at]].append(at)
    short = [
        block
        for block, block_words in enumerate(blocks)
        if 0 < len(block_words) < SEED_WORDS and not shares[block]
    ]
    for distance, block in sorted((np.abs(anchors - block).min(), block) for block in short):
        if distance > NEAR_BLOCKS:
            continue
        block_words = blocks[block]
        for at in places.get(block_words[0], []):
            if gold[at : at + len(block_words)] == block_words and not used[at : at + len(block_words)].any():
                used[at : at + len(block_words)] = True
                shares[block] = 1
                break


def _follow_neighbours(blocks: list[list[str]], shares: NDArray[np.float64]) -> None:
    """A block with no words, such as a closing brace, belongs to the text if the blocks around it do."""
    worded = np.array([block for block, block_words in enumerate(blocks) if block_words])
    for block, block_words in enumerate(blocks):
        if not block_words and 0 < (after := worded.searchsorted(block)) < len(worded):
            shares[block] = min(shares[worded[after - 1]], shares[worded[after]])
