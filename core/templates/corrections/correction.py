"""What the analyst decided about one page."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from datetime import datetime

from pagepith.core.errors import RuleError
from pagepith.core.locators import evaluation
from pagepith.core.methods.doubt import without_doubt
from pagepith.core.methods.groups import CssGroup, blocks_of
from pagepith.core.page.masks import Mask, mask_of
from pagepith.core.page.outline import Spot
from pagepith.core.page.page import Page
from pagepith.core.page.selection import Selection
from pagepith.core.phrase import Phrase
from pagepith.core.templates.rules import PlacedRule, Rule, RuleAction, overlay
from pagepith.core.text import one_line, storable

_LISTED_LENGTH = 80
_REASONS = {
    "region": Phrase("You set the main region."),
    "include": Phrase("You included it."),
    "exclude": Phrase("You excluded it."),
}


@dataclass(frozen=True)
class Correction:
    action: RuleAction
    xpath: str = ""
    """An XPath or a CSS selector."""
    line: int | None = None
    """Only this one of the blocks that the element holds."""
    group: CssGroup | None = None
    page_only: bool = False
    rule: Rule | None = None
    """What it became in the page's template."""
    replaced: tuple[Rule, ...] = ()
    """The template's earlier rules for the same parts, which that rule took the place of."""
    time: datetime | None = field(default=None, compare=False)
    words: str = field(default="", compare=False)
    """The first few of the part, to list the correction by."""

    def spots(self, page: Page) -> list[Spot]:
        if self.group is not None:
            return [page.outline.spot_of(block) for block in blocks_of(page, self.group)]
        return [Spot(element, self.line) for element in evaluation.find(page, self.xpath)]

    def first_words(self, page: Page) -> str:
        runs = page.outline.runs[slice(*page.outline.runs_at(self.spots(page)[0]))]
        return storable(one_line("".join(runs)[: 10 * _LISTED_LENGTH]))[:_LISTED_LENGTH]

    def decided_runs(self, page: Page) -> Mask:
        return mask_of(page.outline, self.spots(page)) | (self.action == "region")

    def check(self, page: Page) -> None:
        """Raise RuleError unless the correction names something in the page."""
        spots, outline = self.spots(page), page.outline
        if not spots or (self.line is not None and outline.runs_at(spots[0]) == (0, 0)):
            raise RuleError(
                Phrase("{target} finds nothing in this page.", target=str(self.group or self.xpath))
            )
        if self.action == "region" and not any(outline.blocks_between(*outline.runs_at(s)) for s in spots):
            raise RuleError(Phrase("That element holds no text, so it cannot be the main region."))


def corrected(page: Page, selection: Selection, corrections: Iterable[Correction]) -> Selection:
    steps = [PlacedRule(each.action, each.spots(page), _REASONS[each.action]) for each in corrections]
    if not steps:
        return selection
    decided = (
        spot for step in steps for spot in ([Spot(page.root)] if step.action == "region" else step.spots)
    )
    return without_doubt(overlay(selection.over(page.outline), steps), decided)
