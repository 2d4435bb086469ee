"""The measure of medium truth degree (CN103678432): how true it is of each node that it is the main body."""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import numpy as np

from pagepith.core.methods.counts import (
    Floats,
    Integers,
    outline_arrays,
    text_counts,
    totals_before,
)
from pagepith.core.page.page import Page, per_page
from pagepith.core.page.selection import Selection
from pagepith.core.phrase import Phrase

ATTRIBUTES = (
    Phrase("Subtrees"),
    Phrase("Mean branch count"),
    Phrase("Displayable characters"),
    Phrase("Range of branch counts"),
)
"""What is measured of each node, in the order of the rows of an `Analysis`."""

PERCENTILES = np.array([50, 70, 80, 90])
"""Where the bounds a1 to a4 stand among the sorted values, as published."""

LEAST_DENOMINATOR = 1.0
"""Prevents a division by zero. Bounds are often equal, and for the range they nearly always are."""

CONFIDENCE = 0.35
"""About the share of labelled pages that this method gets right. Its degrees do not say which those are."""

# The range is the one attribute of which less is better.
_SIGNS = np.array([[1.0], [1.0], [1.0], [-1.0]])


class Measure(NamedTuple):
    """One attribute of one node, against its bounds."""

    name: Phrase
    value: float
    bounds: tuple[float, ...]
    degree: float


@dataclass(frozen=True)
class Analysis:
    """The method's values for one page. The arrays have a row for each of `ATTRIBUTES`."""

    size: int
    """How many nodes the page has, noise included."""
    nodes: Integers
    """The M nodes left by denoising, in reading order."""
    values: Floats
    """4 by M."""
    bounds: Floats
    """4 by 4: a1 to a4. The bounds of the range are in descending order."""
    degrees: Floats
    """4 by M."""

    @cached_property
    def truth(self) -> Floats:
        """The sum of the four degrees for every node of the page; NaN for noise."""
        truth = np.full(self.size, np.nan)
        truth[self.nodes] = self.degrees.sum(axis=0)
        return truth

    @cached_property
    def best(self) -> int | None:
        """The node of the main body, or the first such node in a tie. None if the page has no text."""
        return int(self.nodes[self.truth[self.nodes].argmax()]) if len(self.nodes) else None

    def measures(self, node: int) -> list[Measure]:
        """A node's four values against their bounds; none if the node is noise."""
        if np.isnan(self.truth[node]):
            return []
        column = self.nodes.searchsorted(node)
        return [
            Measure(name, float(values[column]), tuple(bounds.tolist()), float(degrees[column]))
            for name, values, bounds, degrees in zip(
                ATTRIBUTES, self.values, self.bounds, self.degrees, strict=True
            )
        ]


def select(page: Page) -> Selection:
    outline, result = page.outline, analysis(page)
    if result.best is None:
        return Selection.of_nothing(outline, "mmtd", 0.0, Phrase("The page has no text."))
    blocks, degree = outline.blocks_in(result.best), float(result.truth[result.best])
    inside = Phrase("Under the node with the highest truth degree, {degree:.1f}.", degree=degree)
    outside = Phrase("Outside the node with the highest truth degree, {degree:.1f}.", degree=degree)
    # An inline node may share its first and last block with its neighbours, and a root holds whole blocks.
    root = outline.node_around(outline.starts[blocks[0]], outline.stops[blocks[-1]]) if blocks else 0
    return Selection.of_blocks(
        outline,
        blocks,
        [min(root, result.best)],
        "mmtd",
        CONFIDENCE,
        lambda block: inside if block in blocks else outside,
    )


@per_page
def analysis(page: Page) -> Analysis:
    """Analyse a page as published: the bounds are percentiles over all nodes."""
    return _analyse(page, distinct=False)


@per_page
def distinct_analysis(page: Page) -> Analysis:
    """Take the percentiles over distinct values, so that a page's many leaves do not set every bound."""
    return _analyse(page, distinct=True)


def truth_degrees(values: Floats, bounds: Floats) -> Floats:
    """The distance-ratio function of each row of values, given that row's rising bounds."""
    a1, a2, a3, a4 = bounds.T[:, :, None]
    below, rising, above = np.maximum([a3 - a1, a3 - a2, a4 - a2], LEAST_DENOMINATOR)
    degrees = np.where(values < a3, (values - a2) / rising, 1.0)
    degrees = np.where(values > a4, (values - a2) / above, degrees)
    result: Floats = np.where(values <= a2, np.minimum(values - a1, 0.0) / below, degrees)
    return result


def _analyse(page: Page, distinct: bool) -> Analysis:
    nodes, values = _attributes(page)
    signed, bounds = values * _SIGNS, np.zeros((len(ATTRIBUTES), len(PERCENTILES)))
    if len(nodes):
        for attribute, row in enumerate(np.sort(signed)):
            ranked = np.concatenate((row[:1], row[1:][row[1:] != row[:-1]])) if distinct else row
            bounds[attribute] = ranked[len(ranked) * PERCENTILES // 100]
    return Analysis(len(page.outline.tags), nodes, values, bounds * _SIGNS, truth_degrees(signed, bounds))


@per_page
def _attributes(page: Page) -> tuple[Integers, Floats]:
    """The nodes of the denoised view, and their four values."""
    arrays, characters = outline_arrays(page), text_counts(page).all
    # Scripts, form controls, images and the head hold no runs of text, so they go with the empty elements.
    kept, parents = characters > 0, arrays.parents
    kept[0] = False
    if fonts := page.outline.tagged("font"):
        kept[fonts] = False
        nearest = np.arange(len(kept))
        for font in fonts:
            nearest[font] = nearest[parents[font]]
        parents = nearest[parents]
    nodes, before = kept.nonzero()[0], totals_before(kept)
    count = len(nodes)
    branches = before[arrays.ends[nodes]] - before[nodes] - 1

    # The first node is the body; each of the others is a subtree of its parent.
    owners, sizes = before[parents[nodes[1:]]], branches[1:]
    subtrees = np.bincount(owners, minlength=count)
    largest, smallest = np.zeros(count, np.intp), branches.copy()
    np.maximum.at(largest, owners, sizes)
    np.minimum.at(smallest, owners, sizes)
    mean = (branches - subtrees) / np.maximum(subtrees, 1)
    return nodes, np.array([subtrees, mean, characters[nodes], largest - smallest], np.float64)
