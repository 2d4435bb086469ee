"""The working state while a selection is turned into a body."""

from collections.abc import Iterator
from functools import cached_property
from itertools import compress

from pagepith.core.content.annotations import Annotations
from pagepith.core.content.parts import Part
from pagepith.core.page.dom import Element
from pagepith.core.page.outline import tidy
from pagepith.core.page.page import Page
from pagepith.core.page.selection import Selection
from pagepith.core.regex import regex
from pagepith.core.text import writable

_WORD = regex(r"[A-Z]?[a-z]+|[A-Z]+")


def class_words(element: Element) -> set[str]:
    """The words of an element's classes, however they are joined."""
    return {word.lower() for word in _WORD.findall(element.attr("class") or "")}


class Structure:
    """What the `find_*` functions have recognised in a selection so far, by node.

    They only choose how kept runs are written. Every kept run is written, and no other run is.
    """

    def __init__(self, page: Page, selection: Selection) -> None:
        self.page, self.selection, self.outline = page, selection, selection.outline
        self.kept = bytearray(selection.kept_runs)
        """1 for each kept run that no part has taken yet. These are written as they stand."""
        self.replaced: dict[int, Part] = {}
        """The part that stands for a node and all under it."""
        self.holding: set[int] = set()
        """The nodes in `replaced`, and all their ancestors."""
        self.media: dict[int, Part] = {}
        """The part that stands for an embed, by its run."""
        self.containers: dict[int, Part] = {}
        """The footnotes, notes, figures and captions, still empty."""
        self.sidenotes: dict[int, Part] = {}
        """The marker of each footnote that stands within a sentence."""
        self.outside_text: list[Part] = []
        """The captions that plain text leaves out."""
        self.styles: dict[int, dict[str, str]] = {}

    def select(self, selector: str) -> list[int]:
        """The nodes of the main region that match, in reading order."""
        elements: list[Element] = []
        for root in map(self.outline.elements.__getitem__, self.selection.roots):
            elements += [root, *root.select(selector)] if root.matches(selector) else root.select(selector)
        if not elements:
            return []
        return [node for node in map(self.outline.nodes.get, elements) if node is not None]

    def runs(self, node: int) -> slice:
        return slice(self.outline.run_starts[node], self.outline.run_stops[node])

    def kept_runs(self, node: int) -> Iterator[int]:
        """The kept runs under a node that show any text."""
        start, stop = self.outline.run_starts[node], self.outline.run_stops[node]
        while (run := self.kept.find(1, start, stop)) >= 0:
            if self.selection.runs[run].strip():
                yield run
            start = run + 1

    def has_kept(self, node: int) -> bool:
        return self.kept.find(1, self.outline.run_starts[node], self.outline.run_stops[node]) >= 0

    def text(self, node: int) -> str:
        """The kept text under a node."""
        runs = self.runs(node)
        return tidy("".join(compress(self.selection.runs[runs], self.kept[runs])))

    def take(self, runs: slice) -> None:
        """Mark runs as already written by a part or an attribute, so that they are not written again."""
        self.kept[runs] = bytes(runs.stop - runs.start)

    def replace(self, node: int, part: Part) -> None:
        self.take(self.runs(node))
        self.replaced[node] = part
        while node >= 0 and node not in self.holding:
            self.holding.add(node)
            node = self.outline.parents[node]

    @cached_property
    def ids(self) -> dict[str, int]:
        """The first node with each id or anchor name, in the region and among the sections around it."""
        outline = self.outline
        ids: dict[str, int] = {}
        above = (node for root in self.selection.roots[:1] for node in outline.ancestors(root))
        sections = [node for node in above if outline.tags[node] == "section"]
        for node in sections + self.select("[id], a[name]"):
            element = outline.elements[node]
            if name := writable(element.attr("id") or element.attr("name") or ""):
                ids.setdefault(name, node)
        return ids

    @cached_property
    def annotations(self) -> Annotations:
        return Annotations(self.selection)

    def is_recast(self, node: int, role: str) -> bool:
        """Whether a node has kept blocks, and all were given a role other than `role`, its markup's role."""
        given, texts = self.selection.block_roles, self.selection.texts
        if not given:
            return False
        blocks = (block for block in self.outline.blocks_in(node) if block in texts)
        are_recast = (block in given and given[block].name != role for block in blocks)
        return next(are_recast, False) and all(are_recast)

    def wraps_region(self, node: int) -> bool:
        """Whether the whole main region is inside this node, which then belongs to the page's layout."""
        roots = self.selection.roots
        return bool(roots) and node < roots[0] and roots[-1] < self.outline.ends[node]
