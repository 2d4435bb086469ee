"""The network that scores blocks, written once for numpy, which runs it, and for PyTorch, which trains it.

Each pass sends what the blocks hold up to their containers, lets the containers compete to be the main
region, and sends the outcome back down. A later pass also sees the scores of the pass before it.
"""

from typing import Any, NamedTuple, Protocol

Array = Any
"""A numpy array or a PyTorch tensor."""

PASSES = 2
"""How often the blocks are scored. Each pass sees what the one before it kept."""

WIDTH = 24
"""The length of the vector for each block and container."""

PAGE_KINDS = ("article", "forum", "product", "listing", "collection", "documentation", "service")

_SECTION_WIDTH = 10
"""How many of a block's numbers are shared with the other blocks under its heading."""

_MAX_REGION_SCORE = 10.0
"""The bound on a container's score as the main region, which keeps its exponential in range."""


class Graph(NamedTuple):
    """The input for one page or, in training, for several side by side. Links are row numbers."""

    blocks: Array
    """A row of features for each block."""
    containers: Array
    words: Array
    """The length of each block, as a column."""
    # By block
    previous: Array
    following: Array
    heading: Array
    """The last heading up to this block."""
    section_stops: Array
    """The next heading after this block, or the end of the page."""
    around: Array
    tour_steps: Array
    by_pattern: Array
    """The blocks, with those of one pattern together."""
    pattern_starts: Array
    pattern_stops: Array
    # By container
    starts: Array
    stops: Array
    parents: Array
    pages: Array
    """The container that is this container's page."""
    page_stops: Array
    # By step of the walk through the containers
    tour: Array
    tour_signs: Array
    """1 on entering and -1 on leaving, as a column."""


class Scores(NamedTuple):
    blocks: list[Array]
    """After each pass, the log odds that each block is main content."""
    regions: list[Array]
    """After each pass, the chance that each container is the main region."""
    kinds: Array
    """For each container, a score for each of `PAGE_KINDS`; only a page's own means anything."""


class Operations(Protocol):
    """The few things that the network asks of an array library."""

    def layer(self, name: str, width: int, *inputs: Array) -> Array:
        """The named linear map of the inputs, side by side."""

    def join(self, *columns: Array) -> Array: ...
    def rows(self, values: Array, numbers: Array) -> Array: ...
    def relu(self, values: Array) -> Array: ...
    def tanh(self, values: Array) -> Array: ...
    def exp(self, values: Array) -> Array: ...

    def sums(self, values: Array, starts: Array | None, stops: Array) -> Array:
        """The sum of each range of rows. With no starts, ranges start at the first row."""


def run(do: Operations, graph: Graph) -> Scores:
    weights = graph.words**0.5
    totals = do.sums(do.join(weights, graph.words), graph.starts, graph.stops)
    container_weights, size = totals[:, :1], totals[:, 1:]
    pattern_weights = _pattern_sums(do, graph, weights)

    blocks = do.relu(do.layer("blocks", WIDTH, graph.blocks))
    opening = do.rows(blocks, graph.starts)
    before = do.rows(blocks, do.rows(graph.previous, graph.starts))
    containers = do.relu(do.layer("containers", WIDTH, graph.containers, opening, before))
    scores = Scores([], [], None)
    for step in range(PASSES):
        of_containers, of_blocks = _so_far(do, graph, scores, blocks, weights, size) if step else ([], [])
        weighted = blocks * weights
        content = do.sums(weighted, graph.starts, graph.stops) / container_weights
        context = do.rows(containers, graph.parents), do.rows(containers, graph.pages)
        update = do.layer(f"up{step}", WIDTH, containers, content, *context, *of_containers)
        containers = containers + do.relu(update)

        # A container sends one vector to all the blocks under it, and another to those directly under it.
        # The last column is its score as the main region.
        sent = do.layer(f"down{step}", 2 * WIDTH + 1, containers)
        region_odds = do.exp(_MAX_REGION_SCORE * do.tanh(sent[:, -1:] / _MAX_REGION_SCORE))
        region = region_odds / do.sums(region_odds, graph.pages, graph.page_stops)
        walked = do.rows(do.join(0.25 * do.relu(sent[:, :WIDTH]), 2 * region), graph.tour) * graph.tour_signs
        inherited = do.sums(walked, None, graph.tour_steps)

        near = (do.rows(blocks, link) for link in (graph.previous, graph.following, graph.heading))
        pattern = _pattern_sums(do, graph, weighted[:, : WIDTH // 2]) / pattern_weights
        update = do.layer(f"across{step}", WIDTH, blocks, *near, pattern, inherited, *of_blocks)
        blocks = blocks + do.relu(update + do.rows(sent[:, WIDTH:-1], graph.around))
        scores.blocks.append(do.layer(f"score{step}", 1, blocks))
        scores.regions.append(region)
    return scores._replace(kinds=do.layer("kinds", len(PAGE_KINDS), containers))


def _so_far(
    do: Operations, graph: Graph, scores: Scores, blocks: Array, weights: Array, size: Array
) -> tuple[list[Array], list[Array]]:
    """What the last pass kept, as inputs for containers and for blocks."""
    chance = 0.5 + 0.5 * do.tanh(0.5 * scores.blocks[-1])
    mass = chance * graph.words
    kept = do.sums(mass, graph.starts, graph.stops)
    whole = do.rows(kept, graph.pages) + 1
    earlier = do.sums(mass, do.rows(graph.starts, graph.pages), graph.starts)
    shares = do.join(kept / size, kept / whole, earlier / whole, scores.regions[-1])
    # Many articles are one flat container, in which only headings mark where the sales talk begins.
    section_inputs = do.join(blocks[:, -_SECTION_WIDTH:] * weights, chance * weights, weights)
    section = do.sums(section_inputs, graph.heading, graph.section_stops)
    return [2 * shares], [2 * chance, section[:, :-1] / section[:, -1:]]


def _pattern_sums(do: Operations, graph: Graph, values: Array) -> Array:
    return do.sums(do.rows(values, graph.by_pattern), graph.pattern_starts, graph.pattern_stops)
