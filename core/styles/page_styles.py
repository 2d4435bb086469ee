"""Each node's and block's style: from the whole cascade, or quickly from the markup alone."""

from array import array
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from pagepith.core.page.outline import Outline
from pagepith.core.page.page import Page, per_page
from pagepith.core.regex import regex
from pagepith.core.styles.cascade import Cascade
from pagepith.core.styles.computed import Computed, Style, compute
from pagepith.core.styles.declarations import (
    PROPERTIES,
    TEXT_PROPERTIES,
    VARIABLES,
    Declaration,
    Reading,
    normalised,
)
from pagepith.core.styles.variables import Variables

_FULL = Reading(PROPERTIES | {VARIABLES}, normalised)
# A quick reading leaves values as they are written, since importing cssutils costs as much as 40 pages.
_TEXT = Reading(
    TEXT_PROPERTIES, attributes="[style]:is([style*=font i],[style*=color i],[style*=line- i])", links=False
)

_ANY_RULE = (regex(rb"(?<![\w?-])(?:%b|--[\w?-]*+)\s*+:" % "|".join(sorted(PROPERTIES)).encode()),)


@dataclass(frozen=True)
class Styles:
    """The style of every node and block of a page."""

    outline: Outline
    table: list[Style]
    """Each different style once."""
    node_ids: NDArray[np.intp]
    """Each node's place in `table`."""

    @cached_property
    def block_ids(self) -> NDArray[np.intp]:
        """Each block's place in `table`: the style of most of its text."""
        outline, kinds = self.outline, len(self.table)
        if not outline.texts:
            return np.zeros(0, np.intp)
        count = len(outline.runs)
        lengths = np.fromiter(map(len, map(str.strip, outline.runs)), np.intp, count)
        ids = self.node_ids[np.fromiter(outline.run_nodes, np.intp, count)]
        # Runs between blocks have no text, so it does no harm to count them with the next block.
        blocks = np.searchsorted(outline.stops[:-1], np.arange(count), "right")
        pairs, places = np.unique(blocks * kinds + ids, return_inverse=True)
        firsts = pairs.searchsorted(np.arange(len(outline.texts)) * kinds)
        weights = np.bincount(places, lengths).astype(np.intp)
        # A tie goes to the style that comes first in the page, usually that of the enclosing element.
        best = np.maximum.reduceat(weights * kinds + (kinds - 1 - pairs % kinds), firsts)
        return np.asarray(kinds - 1 - best % kinds)

    def of_node(self, node: int) -> Style:
        return self.table[int(self.node_ids[node])]

    def of_block(self, block: int) -> Style:
        return self.table[int(self.block_ids[block])]


@per_page
def computed_styles(page: Page) -> Styles:
    """The whole cascade, as a browser with a desktop screen runs it."""
    cascade = Cascade(page, page.outline, _FULL)
    cascade.add_registered_variables()
    cascade.add_rules(_ANY_RULE)
    return _inherit(cascade, every_node=True)


@per_page
def markup_styles(page: Page) -> Styles:
    """Size, colour, line height and weight without any stylesheet. The other properties are not read."""
    return _inherit(Cascade(page, page.outline, _TEXT), every_node=False)


def markup_groups(page: Page) -> NDArray[np.intp]:
    """A number for each block: equal where the markup gives their first words one size, colour and height."""
    outline, styles = page.outline, markup_styles(page)
    numbers: dict[object, int] = {}
    groups = [numbers.setdefault((s.font_size, s.colour, s.line_height), len(numbers)) for s in styles.table]
    firsts = np.fromiter(map(outline.run_nodes.__getitem__, outline.starts), np.intp, len(outline.starts))
    return np.array(groups)[styles.node_ids[firsts]]


def _inherit(cascade: Cascade, every_node: bool) -> Styles:
    """Compute styles from the root down.

    Unless `every_node` is set, a node with no declarations simply takes its parent's style.
    """
    states = [(Computed(), Variables({}))]
    numbers = {states[0]: 0}
    steps: dict[tuple[int, int], int] = {}
    outline = cascade.outline
    sets, parents, ends = cascade.sets(), outline.parents, outline.ends
    # The extra place at the end is where the root finds its parent, -1.
    node_states = array("q", [0]) * (len(parents) + 1)
    nodes = range(len(parents)) if every_node else sorted(sets)
    for node in nodes:
        step = above, number = node_states[parents[node]], sets.get(node, 0)
        if step not in steps:
            state = _step(*states[above], cascade.winners(number), cascade.quirks)
            steps[step] = numbers.setdefault(state, len(states))
            if steps[step] == len(states):
                states.append(state)
        if every_node:
            node_states[node] = steps[step]
        elif steps[step] != above:
            node_states[node : ends[node]] = array("q", [steps[step]]) * (ends[node] - node)
    table: dict[Style, int] = {}
    ids = np.array([0] + [table.setdefault(computed.style(), len(table)) for computed, _ in states[1:]])
    return Styles(outline, list(table), ids[np.frombuffer(node_states, np.int64)[:-1]])


def _step(
    parent: Computed, variables: Variables, winners: dict[str, Declaration], quirks: bool
) -> tuple[Computed, Variables]:
    variables = variables.under(winners)
    declared = [
        (name, variables.value_of(won)) for name, won in winners.items() if not name.startswith(VARIABLES)
    ]
    return compute(parent, tuple(declared), quirks), variables
