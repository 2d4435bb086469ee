"""Labelled pages as the network's inputs and targets."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from typing import NamedTuple

import numpy as np

from pagepith.core.methods.auto.features.graph import graph_of
from pagepith.core.methods.auto.features.page_features import Features, Matrix, features_of
from pagepith.core.methods.auto.features.vocabulary import Vocabulary
from pagepith.core.methods.auto.network import Graph
from pagepith.core.page.masks import Mask
from pagepith.core.page.page import Page
from pagepith.core.page.source import Source
from pagepith.core.styles import closed_nodes
from pagepith.core.training.corpus import LabelledText, words
from pagepith.core.training.labels import label_blocks, label_passages

LEAST_SITES = 15
"""The vocabulary has the tokens of at least this many sites. A rarer one would only identify its sites."""

LEAST_FOUND = 0.6
"""A page that holds less than this share of its labelled text is mislabelled or misread, and is skipped."""


class TrainingExample(NamedTuple):
    labelled: LabelledText
    features: Features
    graph: Graph
    wanted: Matrix
    """The share of each block that is main content."""
    region: Matrix
    """For each container, how nearly it is the main region; adds up to 1, or is all 0 if not known."""
    settled: Mask
    """The blocks that a labelled passage settles."""


def examples_of(pages: Iterable[LabelledText]) -> list[TrainingExample]:
    """An example for each page that there is anything to learn from."""
    return [example for example in map(_example_of, pages) if example]


def _example_of(labelled: LabelledText) -> TrainingExample | None:
    page = Page(Source.of(labelled.html))
    texts = page.outline.texts
    if not texts:
        return None
    features = features_of(page, closed_nodes(page))
    graph = graph_of(features)
    # The graph holds the same numbers in half the memory.
    features = features._replace(of_blocks=[], of_containers=[])
    hidden = features.hidden.tolist()
    if labelled.passages:
        labels = label_passages(texts, hidden, labelled.passages)
        unknown = np.zeros(len(graph.containers), np.float32)
        example = TrainingExample(
            labelled, features, graph, np.nan_to_num(labels), unknown, ~np.isnan(labels)
        )
        return example if example.wanted.any() else None
    wanted = label_blocks(texts, hidden, labelled.body)
    matched_words = sum(share * len(words(text)) for share, text in zip(wanted.tolist(), texts, strict=True))
    if matched_words < LEAST_FOUND * len(words(labelled.body)):
        return None
    return TrainingExample(
        labelled, features, graph, wanted, _region(graph, wanted), np.zeros(len(texts), bool)
    )


def vocabulary_of(examples: Iterable[TrainingExample]) -> Vocabulary:
    by_site: dict[str, set[int]] = defaultdict(set)
    for example in examples:
        wording = example.features.wording
        by_site[example.labelled.site].update(wording.word_keys.tolist(), wording.name_keys.tolist())
    sites = Counter(key for keys in by_site.values() for key in keys)
    common = sorted((-count, key) for key, count in sites.items() if count >= LEAST_SITES)
    return Vocabulary(np.array([key for _, key in common], np.uint64))


def _region(graph: Graph, wanted: Matrix) -> Matrix:
    """Weights that favour the containers that would score best if kept whole, recall counting double."""
    size, right = (np.concatenate(([0], (graph.words[:, 0] * share).cumsum())) for share in (1, wanted))
    score = (
        5
        * (right[graph.stops] - right[graph.starts])
        / (1 + 4 * right[-1] + size[graph.stops] - size[graph.starts])
    )
    weights = np.exp(50 * (score - score.max()))
    return np.asarray(weights / weights.sum(), np.float32)
