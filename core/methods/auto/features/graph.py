"""A page's features, laid out as the network's input."""

import numpy as np

from pagepith.core.methods.auto.features.page_features import FeatureRows, Features, Matrix
from pagepith.core.methods.auto.network import Graph


def matrix_of(rows: FeatureRows) -> Matrix:
    """A row for each part."""
    return np.concatenate([values for _, values in rows], dtype=np.float32).T


def graph_of(features: Features) -> Graph:
    """The graph of one page, its features not yet scaled or joined by those of its words and names."""
    parts = features.parts
    blocks, containers = parts.blocks, len(parts.inner)
    block_numbers = np.arange(blocks)
    # A block's pattern is numbered by how many blocks have a lower one.
    pattern_stops = features.patterns + np.bincount(features.patterns)[features.patterns]
    heading = np.maximum.accumulate(block_numbers * features.headings)
    return Graph(
        blocks=matrix_of(features.of_blocks),
        containers=matrix_of(features.of_containers),
        words=features.words.astype(np.float32)[:, None],
        previous=np.maximum(block_numbers - 1, 0),
        following=np.minimum(block_numbers + 1, blocks - 1),
        heading=heading,
        section_stops=heading.searchsorted(heading, "right"),
        around=parts.above[:blocks],
        tour_steps=parts.tour_steps,
        by_pattern=features.patterns.argsort(),
        pattern_starts=features.patterns,
        pattern_stops=pattern_stops,
        starts=parts.starts[blocks:],
        stops=parts.stops[blocks:],
        parents=parts.above[blocks:],
        pages=np.zeros(containers, np.intp),
        page_stops=np.full(containers, containers),
        tour=parts.tour % containers,
        tour_signs=np.where(parts.tour < containers, np.float32(1), np.float32(-1))[:, None],
    )
