"""The few elements that are shown as the main region."""

from pagepith.core.methods.auto.features.parts import Parts
from pagepith.core.methods.counts import totals_before
from pagepith.core.page.masks import Mask
from pagepith.core.page.outline import Outline

MOST_ROOTS = 6
"""More regions than this are harder to read in the tree than one region with exclusions."""

LEAST_FILLED = 0.6
"""A region with a smaller share of its blocks kept is shown as the regions in it, if those are few."""


def roots_of(outline: Outline, parts: Parts, kept: Mask) -> list[int]:
    """A few nodes that hold every kept block, and not much else."""
    before = totals_before(kept)
    held = before[parts.stops] - before[parts.starts]
    loose = held < LEAST_FILLED * (parts.stops - parts.starts)
    # The innermost container that holds everything comes last among those that do.
    regions = [int((held == before[-1]).nonzero()[0][0 if before[-1] == 1 else -1])]
    waiting = list(regions)
    while waiting:
        region = waiting.pop(0)
        if loose[region]:
            inside = ((parts.above == region - parts.blocks) & (held > 0)).nonzero()[0].tolist()
            inside = [part for part in inside if part != region]
            if len(regions) - 1 + len(inside) <= MOST_ROOTS:
                regions.remove(region)
                regions += inside
                waiting += inside
    spans = ((parts.starts[region], parts.stops[region] - 1) for region in regions)
    return [_node_around(outline, first, last) for first, last in spans]


def _node_around(outline: Outline, first: int, last: int) -> int:
    node = outline.boxes[first]
    if outline.blocks_in(node) != range(first, last + 1):
        node = outline.run_nodes[outline.starts[first]]
        while outline.run_stops[node] < outline.stops[last]:
            node = outline.parents[node]
    return node
