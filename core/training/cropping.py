"""Real pages with parts cut out: a story cut short, or containers missing at random.

Few labelled pages have a brief story in a heavy layout, or no layout at all, and real ones often do.
"""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from random import Random

import numpy as np

from pagepith.core.methods.counts import totals_before
from pagepith.core.page.masks import Mask
from pagepith.core.page.page import Page
from pagepith.core.page.source import Source
from pagepith.core.training.corpus import TRAINING_SETS, LabelledText
from pagepith.core.training.examples import TrainingExample

COLLECTION = "cropped"

SHORTENED = 0.6
"""The share of articles that are cut short."""

SHORT_STORY_WORDS = (40, 300)
"""A story that is cut short keeps a number of words in this range."""

CUT_SHARES = (0.05, 0.15, 0.3)
"""One of these is drawn for each page, as the chance that each of its containers is cut."""


def cropped_pages(examples: Iterable[TrainingExample]) -> Iterator[LabelledText]:
    """Copies of the real pages, more of those in the small sets. Each keeps its page's site."""
    random = Random(0)
    for example in examples:
        if example.labelled.passages:
            continue
        for _ in range(int(TRAINING_SETS[example.labelled.collection])):
            if cropped := _cropped(example, random):
                yield cropped


def _cropped(example: TrainingExample, random: Random) -> LabelledText | None:
    """Return a copy of a page with parts cut out, or None if the cuts leave no main content."""
    page = Page(Source.of(example.labelled.html))
    outline = page.outline
    wanted = example.wanted > 0.5
    cut = totals_before(_blocks_to_cut(example, wanted, random))

    def is_cut(node: int) -> bool:
        blocks = outline.blocks_in(node)
        whole = blocks and outline.run_starts[node] <= outline.starts[blocks[0]]
        whole = whole and outline.stops[blocks[-1]] <= outline.run_stops[node]
        return bool(whole) and cut[blocks.stop] - cut[blocks.start] == len(blocks)

    for node in outline.outermost(filter(is_cut, range(1, len(outline.tags)))):
        blocks = outline.blocks_in(node)
        wanted[blocks.start : blocks.stop] = False
        # The page was parsed for this alone, so its tree may change.
        outline.elements[node].extract()
    text = "\n".join(outline.texts[block] for block in wanted.nonzero()[0])
    html = page.root.html.encode("utf-8-sig", "replace")
    if not text:
        return None
    return replace(example.labelled, collection=COLLECTION, html=html, text=text, headline_first=False)


def _blocks_to_cut(example: TrainingExample, wanted: Mask, random: Random) -> Mask:
    words, parts = example.features.words * wanted, example.features.parts
    cut = np.zeros(len(wanted), bool)
    if example.labelled.kind == "article" and random.random() < SHORTENED:
        cut = wanted & (words.cumsum() - words > random.uniform(*SHORT_STORY_WORDS))
    share = random.choice(CUT_SHARES)
    before = np.concatenate(([0], words.cumsum()))
    for start, stop in zip(parts.starts[parts.blocks :], parts.stops[parts.blocks :], strict=True):
        if random.random() < share and 2 * (before[stop] - before[start]) < before[-1]:
            cut[start:stop] = True
    return cut
