"""The part of a page that an edit is about."""

from bisect import bisect_right
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

from pagepith.core.locators import evaluation
from pagepith.core.locators.labels import opening
from pagepith.core.locators.locator import Locator, parse
from pagepith.core.methods.groups import CssGroup, blocks_of
from pagepith.core.page.dom import Element
from pagepith.core.page.lines import Lines
from pagepith.core.page.outline import Outline, Place, Spot, Words
from pagepith.core.page.page import Page
from pagepith.core.page.words import NodeText
from pagepith.core.patterns import line_pattern
from pagepith.core.phrase import Phrase
from pagepith.core.text import without_numbers


@dataclass(frozen=True)
class Target:
    expression: str = ""
    """A CSS selector or an XPath."""
    starts_with: str = ""
    """If set, only the elements whose text starts with this match."""
    lines: bool = False
    """Whether to match lines.

    With `starts_with` or `pattern`, the target is the matching blocks inside the elements. With neither, it
    is the elements that fill a whole line.
    """
    whole_line: bool = False
    """With `lines`: `starts_with` must be all of a block's text, though its numbers may differ."""
    group: CssGroup | None = None
    """In place of an expression: the blocks of this CSS group."""
    line: int | None = None
    """If set, the target is only the block with this index among those that the element holds."""
    words: str = ""
    """If set, the target is only these words of the element. Such a target never becomes a rule."""
    occurrence: int = 0
    """Which occurrence of `words` is meant, counted from 0."""
    pattern: str = ""
    """A regular expression: only the words that it finds or, with `lines`, the blocks that have any."""

    @property
    def is_of_words(self) -> bool:
        return bool(self.words or (self.pattern and not self.lines))

    @property
    def locator(self) -> Locator:
        return parse(self.expression)

    @cached_property
    def description(self) -> str:
        if self.group is not None:
            return Phrase("the CSS group {group}", group=str(self.group))
        if self == LIKE_EXAMPLES:
            return Phrase("text similar to your examples")
        if self.pattern and self.lines:
            return Phrase(
                "the blocks of {rule} that match {pattern}", rule=self.expression, pattern=self.pattern
            )
        if self.pattern:
            return Phrase("{pattern} in {rule}", rule=self.expression, pattern=self.pattern)
        if self.whole_line:
            return Phrase("the line “{text}”", text=self.starts_with)
        if self.starts_with:
            return Phrase("{rule} starting with “{text}”", rule=self.expression, text=self.starts_with)
        return Phrase("{rule} as a whole line", rule=self.expression) if self.lines else self.expression

    def check(self) -> None:
        """Raise RuleError unless the expression can be run."""
        if self.group is None:
            evaluation.check_finds_elements(self.expression)
        if self.pattern:
            line_pattern(self.pattern)

    def elements(self, page: Page) -> list[Element]:
        """What the expression finds, before any test of its text."""
        if self == LIKE_EXAMPLES:
            return []
        return [page.root] if self.group is not None else evaluation.find(page, self.expression)

    def spots(self, page: Page) -> list[Spot]:
        """Return what it matches in the page."""
        outline, elements = page.outline, self.elements(page)
        if self.group is not None:
            return [page.outline.spot_of(block) for block in blocks_of(page, self.group)]
        if self.words:
            return [spot for spot in map(Spot, elements) if self.places(outline, [spot])]
        if self.pattern:
            return self._spots_with_pattern(outline, elements)
        if not (self.starts_with or self.lines):
            return [Spot(element, self.line) for element in elements]
        nodes = [node for node in map(outline.nodes.get, elements) if node is not None]
        if not self.starts_with:
            return [Spot(outline.elements[node]) for node in nodes if _fills_line(outline, node)]
        if self.lines:
            blocks = (block for node in outline.outermost(nodes) for block in outline.blocks_in(node))
            return [outline.spot_of(block) for block in blocks if self._is_its_line(outline.texts[block])]
        starting = (node for node in nodes if opening(outline, node).startswith(self.starts_with))
        return [Spot(outline.elements[node]) for node in starting]

    def places(self, outline: Outline, spots: Sequence[Spot]) -> Sequence[Place]:
        """What an edit acts on, given the target's spots: the spots themselves, or the words in them."""
        if not self.is_of_words:
            return spots
        return [words for phrase in self.phrases(outline, spots) for words in phrase]

    def phrases(self, outline: Outline, spots: Sequence[Spot]) -> Iterator[tuple[Words, ...]]:
        """Yield each match of `words` or `pattern`, as the words that it covers in each run."""
        if self.pattern:
            lines = Lines(outline, map(outline.runs_at, spots))
            yield from (tuple(lines.page_text.places(*span)) for span in lines.find(self.pattern))
            return
        for node in (outline.nodes[spot.element] for spot in spots if spot.element in outline.nodes):
            text = NodeText(outline, node)
            for span in text.spans_of(self.words)[self.occurrence :][:1]:
                yield tuple(text.places(*span))

    def _spots_with_pattern(self, outline: Outline, elements: list[Element]) -> list[Spot]:
        """The elements in which the pattern finds anything or, with `lines`, the blocks."""
        nodes = outline.outermost(node for node in map(outline.nodes.get, elements) if node is not None)
        spots = [Spot(outline.elements[node]) for node in nodes]
        matches = [phrase[0] for phrase in self.phrases(outline, spots)]
        if self.lines:
            return list(dict.fromkeys(outline.spot_of(outline.blocks_at(words)[0]) for words in matches))
        around = (bisect_right(nodes, outline.nodes[words.element]) - 1 for words in matches)
        return [spots[number] for number in dict.fromkeys(around)]

    def _is_its_line(self, text: str) -> bool:
        if self.whole_line:
            return without_numbers(text) == without_numbers(self.starts_with)
        return text.startswith(self.starts_with)


LIKE_EXAMPLES = Target()
"""Stands for all that a site has learned of a role or label, which no one expression says."""


def _fills_line(outline: Outline, node: int) -> bool:
    blocks = outline.blocks_in(node)
    return len(blocks) == 1 and outline.text_in(node) == outline.texts[blocks[0]]
