"""Merging a group's trees level by level, which gives its first and second feature paths."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from pagepith.core.locators import candidates
from pagepith.core.locators.locator import tag
from pagepith.core.page.page import Page
from pagepith.core.templates.template import FeaturePath

COMMON_SHARE = 0.25
"""Threshold 1: nodes make a first feature path when more of the trees than this have them."""

_LEAST_TREES = 2
# Children are similar when one path expression covers them in this share of the trees that have any.
_SIMILAR_SHARE = 0.5
_PATHS_KEPT = 60


class TreeNode(NamedTuple):
    tree: int
    node: int


@dataclass
class MergedNode:
    """The nodes of all the trees that one path expression covers."""

    expression: str
    places: list[TreeNode]
    children: list["MergedNode"] = field(default_factory=list)
    texts: dict[str, set[int]] = field(default_factory=dict)
    """Each text that the nodes hold, with the trees that have it."""

    @property
    def trees(self) -> set[int]:
        return {place.tree for place in self.places}


class MergedTree:
    def __init__(self, pages: Sequence[Page]) -> None:
        self._outlines = [page.outline for page in pages]
        self._least = max(_LEAST_TREES, int(COMMON_SHARE * len(pages)) + 1)
        self.nodes = [MergedNode("html", [TreeNode(tree, 0) for tree in range(len(pages))])]
        self._leading = [self._leading_to_text(tree) for tree in range(len(pages))]
        # The list grows as it is read, one level after another.
        for merged in self.nodes:
            self._gather_texts(merged)
            merged.children = [
                child for child in self._merge_level(merged) if len(child.trees) >= _LEAST_TREES
            ]
            self.nodes += merged.children

    def constant_blocks(self) -> list[set[int]]:
        """For each tree, the blocks whose text and path most of the trees share."""
        blocks: list[set[int]] = [set() for _ in self._outlines]
        for merged in self.nodes:
            if constant := self._constant_texts(merged):
                for tree, node in merged.places:
                    outline = self._outlines[tree]
                    blocks[tree].update(b for b in outline.held.get(node, ()) if outline.texts[b] in constant)
        return blocks

    def expressions(self) -> dict[TreeNode, str]:
        """The merged path of every node that is on a feature path."""
        common = (merged for merged in self.nodes if len(merged.trees) >= self._least)
        return {place: merged.expression for merged in common for place in merged.places}

    def feature_paths(self) -> tuple[FeaturePath, ...]:
        """Return the first and second feature paths. If there are too many, keep those with the most text."""
        weighted = list(self._paths_under(self.nodes[0]))
        heaviest = sorted(range(len(weighted)), key=lambda number: -weighted[number][0])[:_PATHS_KEPT]
        return tuple(weighted[number][1] for number in sorted(heaviest))

    def _paths_under(self, top: MergedNode) -> Iterator[tuple[int, FeaturePath]]:
        waiting = [(child, True) for child in reversed(top.children)]
        while waiting:
            merged, follows = waiting.pop()
            kind = self._first_kind(merged) or ("children" if follows else None)
            if kind:
                share = round(len(merged.trees) / len(self._outlines), 2)
                outline, node = self._outlines[merged.places[0].tree], merged.places[0].node
                weight = sum(map(len, merged.texts)) + outline.run_stops[node] - outline.run_starts[node]
                yield weight, FeaturePath(kind, merged.expression, share)
            if kind != "network":
                having = len({tree for child in merged.children for tree in child.trees})
                for child in reversed(merged.children):
                    waiting.append((child, kind is not None and len(child.trees) >= _SIMILAR_SHARE * having))

    def _first_kind(self, merged: MergedNode) -> Literal["text", "node", "network"] | None:
        if len(merged.trees) < self._least:
            return None
        if not merged.children and merged.texts and len(self._constant_texts(merged)) == len(merged.texts):
            return "text"
        if len(merged.places) > len(merged.trees):
            return None
        networks = Counter(
            tuple(self._outlines[tree].tags[node : self._outlines[tree].ends[node]])
            for tree, node in merged.places
        )
        same = networks.most_common(1)[0][1] == len(merged.places)
        return "network" if merged.children and same and not self._varies(merged) else "node"

    def _varies(self, top: MergedNode) -> bool:
        nodes = [top]
        for merged in nodes:
            if len(self._constant_texts(merged)) < len(merged.texts):
                return True
            nodes += merged.children
        return False

    def _constant_texts(self, merged: MergedNode) -> set[str]:
        return {text for text, trees in merged.texts.items() if len(trees) >= self._least}

    def _leading_to_text(self, tree: int) -> dict[int, list[int]]:
        """Each node's children, leaving out those under which no node holds a block."""
        parents = self._outlines[tree].parents
        leading = {0}
        for node in self._outlines[tree].held:
            while node not in leading:
                leading.add(node)
                node = parents[node]
        children = defaultdict(list)
        for node in sorted(leading):
            children[parents[node]].append(node)
        return children

    def _gather_texts(self, merged: MergedNode) -> None:
        for tree, node in merged.places:
            outline = self._outlines[tree]
            for block in outline.held.get(node, ()):
                merged.texts.setdefault(outline.texts[block], set()).add(tree)

    def _merge_level(self, merged: MergedNode) -> Iterator[MergedNode]:
        """Merge the children by name, starting with the name that covers the most. Merge the rest by tag."""
        covered: dict[str, list[TreeNode]] = defaultdict(list)
        left: dict[TreeNode, None] = {}
        for tree, node in merged.places:
            for child in self._leading[tree].get(node, ()):
                place = TreeNode(tree, child)
                left[place] = None
                for name in candidates.names(self._outlines[tree].elements[child]):
                    covered[name].append(place)
        for name, places in sorted(covered.items(), key=lambda item: -len(item[1])):
            free = [place for place in places if place in left]
            if len({place.tree for place in free}) >= _LEAST_TREES:
                for place in free:
                    del left[place]
                yield MergedNode(f"{merged.expression} > {name}", free)
        by_tag: dict[str, list[TreeNode]] = defaultdict(list)
        for place in left:
            by_tag[self._outlines[place.tree].tags[place.node]].append(place)
        for (tree, node), *rest in by_tag.values():
            step = tag(self._outlines[tree].tags[node]).text
            yield MergedNode(f"{merged.expression} > {step}", [TreeNode(tree, node), *rest])
