"""Several examples side by side, with features dropped at random so that the model needs no single one."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from pagepith.core.methods.auto.features.page_features import Matrix
from pagepith.core.methods.auto.features.tokens import NAME_FLAG, tokens_of
from pagepith.core.methods.auto.features.vocabulary import Vocabulary
from pagepith.core.methods.auto.features.wording import tag_word
from pagepith.core.methods.auto.network import PAGE_KINDS, Graph
from pagepith.core.methods.counts import Integers
from pagepith.core.page.masks import Mask
from pagepith.core.page.outline import BLOCK_TAGS
from pagepith.core.training.examples import TrainingExample

TOKEN_DROPOUT = 0.2
"""The share of words and names that are withheld from any page."""

FOREIGN_PAGES = 0.3
"""The share of pages shown with no known word, as one in another language would be."""

UNNAMED_PAGES = 0.15
"""The share of pages shown with no class or id, as one with generated names would be."""

# The fields of a graph that hold block numbers or container numbers. They are shifted when pages are joined.
_BLOCK_LINKS = (
    "previous following heading section_stops by_pattern pattern_starts pattern_stops starts stops".split()
)
_CONTAINER_LINKS = "around parents pages page_stops tour".split()


class Bags(NamedTuple):
    """The tokens of each row, one row after another."""

    numbers: Integers
    offsets: Integers
    weights: Matrix


class Batch(NamedTuple):
    graph: Graph
    words: Bags
    block_names: Bags
    container_names: Bags
    wanted: Matrix
    region: Matrix
    settled: Mask
    page_of_block: Integers
    page_containers: Integers
    kinds: Integers


class Batcher:
    def __init__(self, vocabulary: Vocabulary) -> None:
        self.vocabulary = vocabulary
        tags = tokens_of([tag_word(tag) for tag in (*BLOCK_TAGS, "a", "b", "em", "span", "strong")]).keys
        self._is_tag = np.zeros(len(vocabulary.keys) + 1, bool)
        self._is_tag[vocabulary.numbers(tags | NAME_FLAG)] = True

    def batch(self, examples: Sequence[TrainingExample], random: np.random.Generator | None) -> Batch:
        """Join examples into one batch. Without a random generator, no token is dropped."""
        graphs = [example.graph for example in examples]
        blocks = np.cumsum([0, *(len(graph.blocks) for graph in graphs)])
        containers = np.cumsum([0, *(len(graph.containers) for graph in graphs)])
        shifts = dict.fromkeys(_BLOCK_LINKS, blocks) | dict.fromkeys(_CONTAINER_LINKS, containers)
        shifts["tour_steps"] = 2 * containers
        joined = {}
        for name, by_page in zip(Graph._fields, zip(*graphs, strict=True), strict=True):
            if name in shifts:
                by_page = tuple(values + shifts[name][at] for at, values in enumerate(by_page))
            joined[name] = np.concatenate(by_page)
        bags = zip(*(self._tokens(example, random) for example in examples), strict=True)
        words, block_names, container_names = map(_bags, bags)
        return Batch(
            Graph(**joined),
            words,
            block_names,
            container_names,
            np.concatenate([example.wanted for example in examples]),
            np.concatenate([example.region for example in examples]),
            np.concatenate([example.settled for example in examples]),
            np.repeat(np.arange(len(examples)), np.diff(blocks)),
            containers[:-1],
            np.array([PAGE_KINDS.index(example.labelled.kind) for example in examples]),
        )

    def _tokens(
        self, example: TrainingExample, random: np.random.Generator | None
    ) -> list[tuple[Integers, Integers, Matrix]]:
        wording, parts = example.features.wording, example.features.parts
        words, names = self.vocabulary.numbers(wording.word_keys), self.vocabulary.numbers(wording.name_keys)
        if random:
            words *= random.random(len(words)) >= (1 if random.random() < FOREIGN_PAGES else TOKEN_DROPOUT)
            # A name is dropped from the whole page at once, or its other copies would stand in for it.
            lost = random.random(len(self._is_tag)) < (
                1 if random.random() < UNNAMED_PAGES else TOKEN_DROPOUT
            )
            names *= (self._is_tag | ~lost)[names]
        split = wording.name_parts.searchsorted(parts.blocks)
        return [
            _known(words, wording.word_blocks, parts.blocks),
            _known(names[:split], wording.name_parts[:split], parts.blocks),
            _known(names[split:], wording.name_parts[split:] - parts.blocks, len(parts.inner)),
        ]


def _known(numbers: Integers, rows: Integers, size: int) -> tuple[Integers, Integers, Matrix]:
    known = numbers.nonzero()[0]
    counts = np.bincount(rows[known], minlength=size)
    return numbers[known], counts, (counts[rows[known]] ** -0.5).astype(np.float32)


def _bags(pages: Sequence[tuple[Integers, Integers, Matrix]]) -> Bags:
    numbers, counts, weights = (np.concatenate(arrays) for arrays in zip(*pages, strict=True))
    return Bags(numbers, counts.cumsum() - counts, weights)
