"""What the analyst has selected. All the panes share one pick."""

from bisect import bisect_right
from collections.abc import Sequence
from typing import NamedTuple

from pagepith.core.document import Block
from pagepith.core.methods.groups import CssGroup, blocks_of
from pagepith.core.page.outline import Outline, Spot
from pagepith.core.page.page import Page
from pagepith.core.page.selection import Selection
from pagepith.core.phrase import Phrase

_LONGEST_NAME = 48


class PageArea(NamedTuple):
    """Somewhere in the page: whole nodes, and spans of runs."""

    nodes: Sequence[int] = ()
    spans: Sequence[tuple[int, int]] = ()

    @classmethod
    def of_spots(cls, outline: Outline, spots: Sequence[Spot]) -> "PageArea":
        spots = [spot for spot in spots if spot.element in outline.nodes]
        return cls(
            [outline.nodes[spot.element] for spot in spots if spot.line is None],
            [outline.runs_at(spot) for spot in spots if spot.line is not None],
        )

    @classmethod
    def of_blocks(cls, outline: Outline, blocks: Sequence[int]) -> "PageArea":
        return cls(spans=[(outline.starts[block], outline.stops[block]) for block in blocks])


class Pick(NamedTuple):
    """A node; or a line of bare text that it holds; or some of its words; or the CSS group that it is in."""

    node: int
    line: int | None = None
    """The number of the line's block."""
    words: str | None = None
    group: CssGroup | None = None
    neighbours: tuple[int, ...] = ()
    """Blocks that are asked about together. `node` is the one that they fill, or else that of the first."""

    @classmethod
    def of_block(cls, outline: Outline, block: int) -> "Pick":
        return cls(outline.holders[block], block if is_line(outline, block) else None)

    @classmethod
    def pointed_at(cls, outline: Outline, node: int, run: int) -> "Pick":
        """What a click on a node means. `run` is the text under the pointer, or -1."""
        block = bisect_right(outline.starts, run) - 1
        if block >= 0 and is_line(outline, block) and len(outline.blocks_in(node)) > 1:
            return cls.of_block(outline, block)
        return cls(node)

    def blocks(self, page: Page) -> Sequence[int]:
        if self.group is not None:
            return blocks_of(page, self.group)
        return self.neighbours or (page.outline.blocks_in(self.node) if self.line is None else [self.line])

    def area(self, outline: Outline) -> PageArea:
        """Where to draw it. A group is highlighted instead, since its members are all over the page."""
        if self.neighbours:
            return PageArea.of_blocks(outline, self.neighbours)
        if self.line is not None:
            return PageArea.of_blocks(outline, [self.line])
        return PageArea([self.node] if self.group is None else [])

    def name(self, outline: Outline) -> str:
        if self.group is not None:
            return Phrase("CSS group {group}", group=str(self.group))
        if self.neighbours:
            return Phrase("{count} blocks", count=len(self.neighbours))
        return node_name(outline, self.node) if self.line is None else Phrase("Line of text")

    def xpath(self, page: Page) -> str:
        return page.paths.of(page.outline.elements[self.node])

    def targets(self, page: Page, selection: Selection, keep: bool) -> list[str | Block | CssGroup]:
        """The pick as `include` and `exclude` take it."""
        if self.group is not None:
            return [self.group]
        outline, blocks = page.outline, self.blocks(page)
        # Neighbours are confirmed block by block, since a whole element would become a rule.
        if self.line is None and not (
            self.neighbours
            and (blocks[-1] not in outline.blocks_in(self.node) or self.state(page, selection) == keep)
        ):
            return [self.xpath(page)]
        spots = {block: outline.spot_of(block) for block in blocks}
        return [
            Block(outline.texts[b], False, "", page.paths.of(s.element), s.line) for b, s in spots.items()
        ]

    def state(self, page: Page, selection: Selection) -> bool | None:
        """True if all its text is kept, False if none is, None if some is."""
        if self.group is None and self.line is None and not self.neighbours:
            return selection.state(self.node)
        return blocks_state(selection, self.blocks(page))

    def wider(self, outline: Outline) -> "Pick | None":
        if self.neighbours:
            first, *_, last = self.neighbours
            return Pick(outline.node_around(outline.starts[first], outline.stops[last]))
        if self.group is not None or self.words is not None:
            return Pick(self.node)
        if self.line is not None:
            return Pick(outline.boxes[self.line] if len(outline.blocks_in(self.node)) == 1 else self.node)
        parent, blocks = outline.parents[self.node], outline.blocks_in(self.node)
        if len(blocks) == 1 and outline.holders[blocks[0]] == parent and is_line(outline, blocks[0]):
            return Pick.of_block(outline, blocks[0])
        return Pick(parent) if parent > 0 else None

    def narrower(self, outline: Outline) -> "Pick | None":
        """The child with the most text, or else the first line."""
        if self.neighbours:
            return Pick.of_block(outline, self.neighbours[0])
        if self != Pick(self.node):
            return None
        children = [child for child in outline.children(self.node) if outline.blocks_in(child)]
        if children:
            return Pick(max(children, key=lambda child: outline.run_stops[child] - outline.run_starts[child]))
        blocks = outline.blocks_in(self.node)
        return Pick.of_block(outline, blocks[0]) if len(blocks) > 1 else None


def is_line(outline: Outline, block: int) -> bool:
    """Whether a block is bare text, which shares its container with other blocks."""
    return len(outline.blocks_in(outline.boxes[block])) > 1


def blocks_state(selection: Selection, blocks: Sequence[int]) -> bool | None:
    kept = sum(map(selection.texts.__contains__, blocks))
    return None if 0 < kept < len(blocks) else kept > 0


def node_name(outline: Outline, node: int) -> str:
    """Such as `div#main.story`."""
    element = outline.elements[node]
    names = [f"#{name}" for name in (element.attr("id") or "").split()]
    names += [f".{name}" for name in (element.attr("class") or "").split()]
    return (element.tag + "".join(names))[:_LONGEST_NAME]
