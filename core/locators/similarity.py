"""Finding an element again after a redesign, when no locator for it holds any longer."""

from collections import Counter
from collections.abc import Callable, Sequence
from itertools import islice
from math import log2

import numpy as np
from numpy.typing import NDArray

from pagepith.core.locators import candidates
from pagepith.core.locators.labels import opening
from pagepith.core.page.page import Page

# The share of an old part's traits that an element must have to count as the same part.
_SAME_PART = 0.4

Traits = Counter[tuple[str, object]]
TextSizes = Callable[[Page], tuple[NDArray[np.intp], NDArray[np.intp]]]
"""Gives the characters under each node of a page: all of them, and those outside links."""


class SimilarElements:
    """Compares elements by what a redesign tends to leave alone: tags, wording, size and neighbours."""

    def __init__(self, page: Page, sizes_of: TextSizes) -> None:
        self.page, self._sizes_of = page, sizes_of
        sizes = sizes_of(page)[0]
        self._traits = {node: _traits(page, node, sizes_of) for node in range(1, len(sizes)) if sizes[node]}

    def best(self, examples: Sequence[tuple[Page, int]]) -> int | None:
        return next(iter(self.ranked(examples)), None)

    def ranked(self, examples: Sequence[tuple[Page, int]]) -> list[int]:
        """The elements that are most like the examples, which are one part in several old pages."""
        seen = [_traits(page, node, self._sizes_of) for page, node in examples if node]
        # What differs between the old pages is content, and says nothing of the part.
        usual: Traits = Counter()
        for example in seen:
            for trait, weight in example.items():
                if 2 * sum(trait in other for other in seen) > len(seen):
                    usual[trait] = weight
        if not usual:
            return []
        scores = {node: (usual & traits).total() / usual.total() for node, traits in self._traits.items()}
        top = max(scores.values(), default=0)
        return [node for node, score in scores.items() if score >= max(top - 0.01, _SAME_PART)]


def _traits(page: Page, node: int, sizes_of: TextSizes) -> Traits:
    outline = page.outline
    sizes, plain = sizes_of(page)
    tags, blocks = outline.tags, outline.blocks_in(node)
    text, size = opening(outline, node), int(sizes[node])
    above = [tags[ancestor] for ancestor in islice(outline.ancestors(node), 3)]
    traits: Traits = Counter({("tag", tags[node]): 3, ("text", text): 4, ("start", text[:8]): 2})
    traits.update({("above", tuple(above[:depth])): 1 for depth in (1, 2, 3)})
    traits.update({("child", tags[child]): 1 for child in islice(outline.children(node), 12)})
    traits.update({("name", name): 2 for name in candidates.names(outline.elements[node])[:2]})
    traits.update({("size", int(log2(size + 1) / 2 + shift)): 1 for shift in (0, 0.5)})
    traits["links", 2 * int(plain[node]) < size] = 1
    traits["blocks", min(len(blocks), 3)] = 1
    traits["digits", any(map(str.isdigit, text[:40]))] = 1
    for side, block in (("before", blocks.start - 1), ("after", blocks.stop)):
        if 0 <= block < len(outline.texts):
            traits[side, outline.texts[block][:20]] = 2
            traits[f"tag {side}", tags[outline.boxes[block]]] = 1
    return traits
