"""What the analyst has selected. All the panes share one pick."""

from bisect import bisect_right
from collections.abc import Sequence
from typing import NamedTuple

from pagepith.core.document import Block
from pagepith.core.edits.target import Target
from pagepith.core.methods.groups import CssGroup, blocks_of
from pagepith.core.page.outline import Outline, Place, Spot, Words
from pagepith.core.page.page import Page
from pagepith.core.page.selection import Selection
from pagepith.core.page.visible import visible_count
from pagepith.core.page.words import NodeText
from pagepith.core.phrase import Phrase
from pagepith.core.text import one_line

_LONGEST_NAME = 48


class PageArea(NamedTuple):
    """Somewhere in the page: whole nodes, spans of runs, and characters."""

    nodes: Sequence[int] = ()
    spans: Sequence[tuple[int, int]] = ()
    ranges: Sequence[tuple[int, int, int]] = ()
    """Ranges of characters. Each is a run, with a start and a stop in that run's text."""

    @classmethod
    def of_spots(cls, outline: Outline, spots: Sequence[Spot]) -> "PageArea":
        spots = [spot for spot in spots if spot.element in outline.nodes]
        return cls(
            [outline.nodes[spot.element] for spot in spots if spot.line is None],
            [outline.runs_at(spot) for spot in spots if spot.line is not None],
        )

    @classmethod
    def of_places(cls, outline: Outline, places: Sequence[Place]) -> "PageArea":
        spans = [outline.runs_at(place) for place in places if isinstance(place, Spot)]
        words = [(outline.runs_at(place)[0], place) for place in places if isinstance(place, Words)]
        ranges = [(run, place.start, place.stop or len(outline.runs[run])) for run, place in words]
        return cls(spans=spans, ranges=ranges)

    @classmethod
    def of_blocks(cls, outline: Outline, blocks: Sequence[int]) -> "PageArea":
        return cls(spans=[(outline.starts[block], outline.stops[block]) for block in blocks])


class Pick(NamedTuple):
    """A node, a line of bare text in it, some of its words, or the CSS group that it is in."""

    node: int
    line: int | None = None
    """The number of the line's block."""
    words: str | None = None
    group: CssGroup | None = None
    together: tuple[int, ...] = ()
    """Blocks that are asked about together. `node` is the one that they fill, or else that of the first."""
    occurrence: int = 0
    """Which occurrence of `words` in the node, counted from 0."""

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

    @classmethod
    def dragged_over(cls, outline: Outline, start: tuple[int, int], stop: tuple[int, int]) -> "Pick | None":
        """The words between two places, each a run and a number of its characters. None if there are none."""
        node = outline.node_around(start[0], stop[0] + 1)
        text = NodeText(outline, node)
        first = text.offset(*start)
        dragged = text.text[first : text.offset(*stop)]
        if not (words := dragged.strip()):
            return None
        occurrence = sum(span[0] < first for span in text.spans_of(words))
        return cls(node, words=words, occurrence=occurrence)

    @classmethod
    def of_ranges(cls, outline: Outline, ranges: Sequence[tuple[int, int, int]]) -> "Pick | None":
        first, start, _ = ranges[0]
        last, _, stop = ranges[-1]
        return cls.dragged_over(outline, (first, start), (last, stop))

    def ranges(self, outline: Outline) -> list[tuple[int, int, int]]:
        """Return the character ranges of its words, in the form of `PageArea.ranges`."""
        text = NodeText(outline, self.node)
        spans = text.spans_of(self.words or "")[self.occurrence :][:1]
        return list(text.ranges(*spans[0])) if spans else []

    def blocks(self, page: Page) -> Sequence[int]:
        if self.group is not None:
            return blocks_of(page, self.group)
        if self.words and (ranges := self.ranges(page.outline)):
            return page.outline.blocks_between(ranges[0][0], ranges[-1][0] + 1)
        if self.together:
            return self.together
        return page.outline.blocks_in(self.node) if self.line is None else [self.line]

    def area(self, outline: Outline) -> PageArea:
        """Where to draw it. A group is highlighted instead, since its members are all over the page."""
        if self.words:
            return PageArea(ranges=self.ranges(outline))
        if self.together:
            return PageArea.of_blocks(outline, self.together)
        if self.line is not None:
            return PageArea.of_blocks(outline, [self.line])
        return PageArea([self.node] if self.group is None else [])

    def name(self, outline: Outline) -> str:
        if self.group is not None:
            return Phrase("CSS group {group}", group=str(self.group))
        if self.words:
            return Phrase("“{words}”", words=one_line(self.words)[:_LONGEST_NAME])
        if self.together:
            return Phrase("{count} blocks", count=len(self.together))
        return node_name(outline, self.node) if self.line is None else Phrase("Line of text")

    def xpath(self, page: Page) -> str:
        return page.paths.of(page.outline.elements[self.node])

    def targets(self, page: Page, selection: Selection, keep: bool) -> list[str | Block | CssGroup | Target]:
        """The pick as `include` and `exclude` take it."""
        if self.group is not None:
            return [self.group]
        outline, blocks = page.outline, self.blocks(page)
        # A drag over all of an element means the element, from which the template can learn.
        if self.words and self.words != NodeText(outline, self.node).text.strip():
            return [Target(self.xpath(page), words=self.words, occurrence=self.occurrence)]
        # Blocks that are asked about together are confirmed one by one, since an element would become a rule.
        if self.line is None and not (
            self.together
            and (blocks[-1] not in outline.blocks_in(self.node) or self.state(page, selection) == keep)
        ):
            return [self.xpath(page)]
        return [_as_target(page, block) for block in blocks]

    def targets_to_annotate(self, page: Page, whole_blocks: bool) -> list[str | Block | CssGroup | Target]:
        """The pick as a role or a label takes it. A drag over all of a block means the block."""
        if self.group is not None:
            return [self.group]
        if not (self.words or self.together or self.line is not None):
            return [self.xpath(page)]
        outline = page.outline
        ranges = self.ranges(outline)
        targets: list[str | Block | CssGroup | Target] = []
        for block in self.blocks(page):
            in_block = [each for each in ranges if outline.starts[block] <= each[0] < outline.stops[block]]
            part = Pick.of_ranges(outline, in_block) if in_block and not whole_blocks else None
            if part and part.words and visible_count(part.words) < visible_count(outline.texts[block]):
                targets.append(Target(part.xpath(page), words=part.words, occurrence=part.occurrence))
            else:
                targets.append(_as_target(page, block))
        return targets

    def state(self, page: Page, selection: Selection) -> bool | None:
        """True if all its text is kept, False if none is, None if some is."""
        if self.words:
            return _ranges_state(selection, self.ranges(page.outline))
        if self.group is None and self.line is None and not self.together:
            return selection.state(self.node)
        return blocks_state(selection, self.blocks(page))

    def wider(self, outline: Outline) -> "Pick | None":
        if self.together:
            first, *_, last = self.together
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
        if self.together:
            return Pick.of_block(outline, self.together[0])
        if self != Pick(self.node):
            return None
        children = [child for child in outline.children(self.node) if outline.blocks_in(child)]
        if children:
            return Pick(max(children, key=lambda child: outline.run_stops[child] - outline.run_starts[child]))
        blocks = outline.blocks_in(self.node)
        return Pick.of_block(outline, blocks[0]) if len(blocks) > 1 else None


def _as_target(page: Page, block: int) -> Block:
    spot = page.outline.spot_of(block)
    return Block(page.outline.texts[block], False, "", page.paths.of(spot.element), spot.line)


def is_line(outline: Outline, block: int) -> bool:
    """Whether a block is bare text, which shares its container with other blocks."""
    return len(outline.blocks_in(outline.boxes[block])) > 1


def blocks_state(selection: Selection, blocks: Sequence[int]) -> bool | None:
    kept = sum(map(selection.texts.__contains__, blocks))
    return None if 0 < kept < len(blocks) else kept > 0


def _ranges_state(selection: Selection, ranges: Sequence[tuple[int, int, int]]) -> bool | None:
    flags: set[int] = set()
    for run, start, stop in ranges:
        text, mask = selection.outline.runs[run], selection.kept_characters.get(run)
        shown = (place for place in range(start, stop) if not text[place].isspace())
        flags.update(mask[place] if mask else selection.kept_runs[run] for place in shown)
    return None if len(flags) > 1 else 1 in flags


def node_name(outline: Outline, node: int) -> str:
    """Return a node's tag, id and classes, such as `div#main.story`."""
    element = outline.elements[node]
    names = [f"#{name}" for name in (element.attr("id") or "").split()]
    names += [f".{name}" for name in (element.attr("class") or "").split()]
    return (element.tag + "".join(names))[:_LONGEST_NAME]
