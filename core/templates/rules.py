"""A rule names parts of any page of a template, and says what becomes of them."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import filterfalse
from typing import Literal, NamedTuple, Self

from pagepith.core.locators import evaluation
from pagepith.core.locators.labels import opening
from pagepith.core.locators.locator import Locator, parse
from pagepith.core.methods.groups import CssGroup, blocks_of
from pagepith.core.page.dom import Element
from pagepith.core.page.outline import Outline, Spot, lineage
from pagepith.core.page.page import Page
from pagepith.core.page.selection import Decision, Selection
from pagepith.core.phrase import Phrase
from pagepith.core.text import without_numbers

RuleAction = Literal["region", "include", "exclude"]
RuleOrigin = Literal["learned", "correction", "hand", "imported"]


@dataclass(frozen=True)
class Rule:
    action: RuleAction
    expression: str = ""
    """A CSS selector or an XPath."""
    starts_with: str = ""
    """Of the elements found, only those whose text starts with this."""
    lines: bool = False
    """`starts_with` picks blocks inside the elements found. With none: the elements that fill a line."""
    whole_line: bool = False
    """With `lines`: `starts_with` must be all of a block's text, though its numbers may differ."""
    group: CssGroup | None = None
    """In place of an expression: the blocks of this CSS group."""
    origin: RuleOrigin = "hand"
    expected: bool = False
    """It matched every page that it was tried on, so a page that lacks it may have been redesigned."""

    @property
    def locator(self) -> Locator:
        return parse(self.expression)

    @property
    def target(self) -> Self:
        """What the rule does, without where it came from."""
        return replace(self, origin="hand", expected=False)

    @cached_property
    def description(self) -> str:
        if self.group is not None:
            return Phrase("the CSS group {group}", group=str(self.group))
        if self.whole_line:
            return Phrase("the line “{text}”", text=self.starts_with)
        if self.starts_with:
            return Phrase("{rule} starting with “{text}”", rule=self.expression, text=self.starts_with)
        return Phrase("{rule} as a whole line", rule=self.expression) if self.lines else self.expression

    @cached_property
    def reason(self) -> str:
        if self.action == "region":
            return Phrase("The template's main region is {rule}.", rule=self.description)
        if self.action == "include":
            return Phrase("The template includes {rule}.", rule=self.description)
        return Phrase("The template excludes {rule}.", rule=self.description)

    def check(self) -> None:
        """Raise RuleError unless the rule can be run."""
        if self.group is None:
            evaluation.check_finds_elements(self.expression)

    def elements(self, page: Page) -> list[Element]:
        """What the expression finds, before any test of its text."""
        if self.group is not None:
            return [page.root]
        return evaluation.find(page, self.expression)

    def spots(self, page: Page, outline: Outline, elements: list[Element] | None = None) -> list[Spot]:
        """What the rule matches. `outline` must hold whatever is wanted of the result."""
        if self.group is not None:
            return [page.outline.spot_of(block) for block in blocks_of(page, self.group)]
        found = self.elements(page) if elements is None else elements
        if not (self.starts_with or self.lines):
            return [Spot(element) for element in found]
        nodes = [node for node in map(outline.nodes.get, found) if node is not None]
        if not self.starts_with:
            return [Spot(outline.elements[node]) for node in nodes if _fills_line(outline, node)]
        if self.lines:
            blocks = (block for node in outline.outermost(nodes) for block in outline.blocks_in(node))
            return [outline.spot_of(b) for b in blocks if self._is_its_line(outline.texts[b])]
        return [
            Spot(outline.elements[node])
            for node in nodes
            if opening(outline, node).startswith(self.starts_with)
        ]

    def _is_its_line(self, text: str) -> bool:
        if self.whole_line:
            return without_numbers(text) == without_numbers(self.starts_with)
        return text.startswith(self.starts_with)


class PlacedRule(NamedTuple):
    """A rule or a correction, as it falls on one page."""

    action: RuleAction
    spots: Sequence[Spot]
    reason: str


def appended(rules: Sequence[Rule], rule: Rule) -> tuple[tuple[Rule, ...], tuple[Rule, ...]]:
    """The rules with one more, and the earlier corrections of the same parts that it replaces."""

    def is_replaced(old: Rule) -> bool:
        same_kind = old.origin == "correction" and (old.action == "region") == (rule.action == "region")
        return same_kind and replace(old.target, action=rule.action) == rule.target

    return (*filterfalse(is_replaced, rules), rule), tuple(filter(is_replaced, rules))


def _fills_line(outline: Outline, node: int) -> bool:
    blocks = outline.blocks_in(node)
    return len(blocks) == 1 and outline.text_in(node) == outline.texts[blocks[0]]


def overlay(selection: Selection, steps: Iterable[PlacedRule]) -> Selection:
    """Lay steps over a selection in order. A new main region keeps the earlier exclusions inside it."""
    outline = selection.outline
    decisions: list[Decision] = []
    for action, spots, reason in steps:
        if action != "region":
            decisions.append(Decision(spots, action == "include", reason))
        elif spots:
            around = {Spot(above) for spot in spots for above in lineage(spot.element)}
            earlier = [each._replace(spots=[s for s in each.spots if s not in around]) for each in decisions]
            inside = [outline.runs_at(spot) for spot in spots]
            decisions = [
                Decision([Spot(outline.elements[0])], False, Phrase("It is outside the main region.")),
                Decision(spots, True, reason),
                *(each._replace(spots=_within(outline, each.spots, inside)) for each in earlier),
            ]
    return selection.decide(*decisions) if decisions else selection


def _within(outline: Outline, spots: Sequence[Spot], spans: list[tuple[int, int]]) -> list[Spot]:
    placed = zip(spots, map(outline.runs_at, spots), strict=True)
    return [spot for spot, (start, stop) in placed if any(a <= start and stop <= b for a, b in spans)]
