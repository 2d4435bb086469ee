"""A selection on its way to a body: what has been recognised in it so far."""

import re
from collections.abc import Iterator
from functools import cached_property
from itertools import compress

from pagepith.core.content.parts import Part
from pagepith.core.page.dom import Element
from pagepith.core.page.outline import tidy
from pagepith.core.page.page import Page
from pagepith.core.page.selection import Selection
from pagepith.core.styles import hidden_nodes

_WORD = re.compile(r"[A-Z]?[a-z]+|[A-Z]+")


def class_words(element: Element) -> set[str]:
    """The words of an element's classes, however they are joined."""
    return {word.lower() for word in _WORD.findall(element.attr("class") or "")}


class Structure:
    """Each finder notes here what it recognises, by node. The page and its selection stay as they are."""

    def __init__(self, page: Page, selection: Selection) -> None:
        self.page, self.selection, self.outline = page, selection, selection.outline
        self.kept = bytearray(selection.kept_runs)
        """1 for each run that is written as it stands."""
        self.replaced: dict[int, Part] = {}
        """The part that stands for a node and all under it."""
        self.holding: set[int] = set()
        """Those nodes, and all that are around them."""
        self.containers: dict[int, Part] = {}
        """The footnotes, notes, figures and captions, still empty."""
        self.sidenotes: dict[int, Part] = {}
        """The marker of each footnote that stands within a sentence."""
        self.outside_text: list[Part] = []
        """The captions that plain text leaves out."""
        self.styles: dict[int, dict[str, str]] = {}

    def select(self, selector: str) -> list[int]:
        """The nodes of the main region that match, in reading order."""
        found: list[Element] = []
        for root in map(self.outline.elements.__getitem__, self.selection.roots):
            found += [root, *root.select(selector)] if root.matches(selector) else root.select(selector)
        return [node for node in map(self.outline.nodes.get, found) if node is not None] if found else []

    def runs(self, node: int) -> slice:
        return slice(self.outline.run_starts[node], self.outline.run_stops[node])

    def kept_runs(self, node: int) -> Iterator[int]:
        """The kept runs under a node that show any text."""
        start, stop = self.outline.run_starts[node], self.outline.run_stops[node]
        while start := self.kept.find(1, start, stop) + 1:
            if self.outline.runs[start - 1].strip():
                yield start - 1

    def has_kept(self, node: int) -> bool:
        return self.kept.find(1, self.outline.run_starts[node], self.outline.run_stops[node]) >= 0

    def text(self, node: int) -> str:
        """The kept text under a node."""
        runs = self.runs(node)
        return tidy("".join(compress(self.outline.runs[runs], self.kept[runs])))

    def drop(self, node: int) -> None:
        runs = self.runs(node)
        self.kept[runs] = bytes(runs.stop - runs.start)

    def restore(self, node: int) -> None:
        """Keep what only the method dropped under a node, unless the page hides it."""
        runs, outline = self.runs(node), self.outline
        for run in range(runs.start, runs.stop):
            if not (self.kept[run] or self._decided_runs[run] or outline.partial):
                self.kept[run] = not hidden_nodes(self.page)[outline.run_nodes[run]]

    def replace(self, node: int, part: Part) -> None:
        self.drop(node)
        self.replaced[node] = part
        while node >= 0 and node not in self.holding:
            self.holding.add(node)
            node = self.outline.parents[node]

    def stands_in_kept_text(self, node: int) -> bool:
        """For what has no text to be kept by: whether a decision, or else the text around it, keeps it."""
        outline = self.outline
        around = [node, *outline.ancestors(node)]
        if decided := [self.decisions[above] for above in around if above in self.decisions]:
            return max(decided)[1]
        own = outline.blocks_in(node)
        for above in around:
            inside = outline.blocks_in(above)
            if self.selection.kept_runs.find(1, outline.run_starts[above], outline.run_stops[above]) >= 0:
                return True
            if inside and inside != own and outline.tags[above] != "figure":
                break
        return False

    @cached_property
    def decisions(self) -> dict[int, tuple[int, bool]]:
        """For each node that a decision names: the place of the last such decision, and whether it keeps."""
        return {
            self.outline.nodes[spot.element]: (order, keep)
            for order, (spots, keep, _) in enumerate(self.selection.decisions)
            for spot in spots
            if spot.element in self.outline.nodes and (keep or spot.line is None)
        }

    @cached_property
    def _decided_runs(self) -> bytearray:
        decided = bytearray(len(self.kept))
        for decision in self.selection.decisions:
            for start, stop in map(self.outline.runs_at, decision.spots):
                decided[start:stop] = b"\1" * (stop - start)
        return decided

    def wraps_region(self, node: int) -> bool:
        """Whether the whole main region is inside this node, which then belongs to the page's layout."""
        roots = self.selection.roots
        return bool(roots) and node < roots[0] and roots[-1] < self.outline.ends[node]
