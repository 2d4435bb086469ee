"""A page as the model sees it: blocks, and the containers that hold two or more of them."""

from typing import NamedTuple

import numpy as np

from pagepith.core.methods.counts import Integers, integers, outline_arrays, text_counts
from pagepith.core.page.page import Page


class Parts(NamedTuple):
    """Blocks come first, then containers in reading order; the first container is the whole page.

    Elements that hold the same blocks are one part, so that adding a wrapper does not change the shape.
    """

    blocks: int
    """How many of the parts are blocks."""
    starts: Integers
    """Each part's first block."""
    stops: Integers
    above: Integers
    """The container around each part, counting from the first container. The page is around itself."""
    inner: Integers
    """The innermost node of each container."""
    nodes: Integers
    """The nodes that belong to a part, in order of their parts. A node around a few words belongs to none."""
    owners: Integers
    """The part of each of `nodes`."""
    node_blocks: Integers
    """For every node of the page, the first block that it holds or, failing that, the next block."""
    tour: Integers
    """A walk through the tree: `c` enters container `c`, and `c` plus the number of containers leaves it."""
    tour_steps: Integers
    """How many steps of the walk come before each block."""
    run_starts: Integers
    """Each block's first run."""
    run_stops: Integers


def parts_of(page: Page) -> Parts:
    """The parts of a page that has at least one block."""
    arrays, counts = outline_arrays(page), text_counts(page)
    run_starts, run_stops = integers(page.outline.starts), integers(page.outline.stops)
    blocks = len(run_starts)
    # A container has the blocks that start in it, so containers nest even where inline elements cut blocks.
    first, last = run_starts.searchsorted(arrays.run_starts), run_starts.searchsorted(arrays.run_stops)

    several = last - first > 1
    several[0] = True
    holders = several.nonzero()[0]
    span = first[holders] * (blocks + 1) + last[holders]
    opens = np.ones(len(holders) + 1, bool)
    opens[1:-1] = span[1:] != span[:-1]
    outer, containers = holders[opens[:-1]], opens[:-1].cumsum() - 1
    starts, stops = first[outer], last[outer]
    parents = containers[holders.searchsorted(arrays.parents[outer])]

    node_blocks = np.minimum(run_stops.searchsorted(arrays.run_starts, "right"), blocks - 1)
    sizes = counts.all_before[run_stops] - counts.all_before[run_starts]
    wrappers = (~several & (2 * counts.all > sizes[node_blocks])).nonzero()[0]

    places = np.concatenate((2 * starts + 1, 2 * stops))
    tour = places.argsort(kind="stable")
    block_numbers = np.arange(blocks)
    steps = places[tour].searchsorted(2 * block_numbers + 1, "right")
    # Of containers that end together the outermost is left last, and the walk is then in its parent.
    outermost = np.full(blocks + 1, len(outer) - 1)
    np.minimum.at(outermost, stops, np.arange(len(outer)))
    inside = np.concatenate((np.arange(len(outer)), parents[outermost[stops]]))

    return Parts(
        blocks,
        np.concatenate((block_numbers, starts)),
        np.concatenate((block_numbers + 1, stops)),
        np.concatenate((inside[tour[steps - 1]], parents)),
        holders[opens[1:]],
        np.concatenate((wrappers, holders)),
        np.concatenate((node_blocks[wrappers], containers + blocks)),
        node_blocks,
        tour,
        steps,
        run_starts,
        run_stops,
    )
