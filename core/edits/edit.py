"""An edit, and its two forms: a rule of a template, and a correction of one page."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import datetime
from functools import cached_property
from typing import Literal, NamedTuple

from pagepith.core.edits.actions import DROP, REGION, Action, Choice, Replace
from pagepith.core.edits.target import LIKE_EXAMPLES, Target
from pagepith.core.errors import RuleError
from pagepith.core.page.masks import Mask, mask_of
from pagepith.core.page.outline import Spot
from pagepith.core.page.page import Page
from pagepith.core.phrase import Phrase
from pagepith.core.text import one_line, storable

Scope = Literal["page", "template"]
RuleOrigin = Literal["learned", "correction", "hand", "imported"]

_LISTED_LENGTH = 80


@dataclass(frozen=True)
class Edit:
    target: Target
    action: Action
    scope: Scope = "template"
    """Whether it is meant for its page only, or for all the pages of the template."""

    @property
    def plain(self) -> "Edit":
        """The target, action and scope alone, without what a rule or a correction adds."""
        return Edit(self.target, self.action, self.scope)

    @property
    def is_annotation(self) -> bool:
        return not isinstance(self.action, Choice)

    def runs(self, page: Page) -> Mask:
        """Return, for each run, whether the target covers any of it."""
        return mask_of(page.outline, self.target.places(page.outline, self.target.spots(page)))

    def decided_and_kept(self, page: Page) -> tuple[Mask, Mask]:
        """Return two masks of runs: those that the edit decides about, and those that it keeps."""
        matched = mask_of(page.outline, ()) if self.is_annotation else self.runs(page)
        # A region that matches anything decides about every run, since it drops all that is outside it.
        decided = (matched | matched.any()) if self.action == REGION else matched
        return decided, matched & (self.action != DROP)


@dataclass(frozen=True)
class Rule(Edit):
    """An edit that holds on every page of a template."""

    origin: RuleOrigin = "hand"
    expected: bool = False
    """Whether it matched every page that it was tried on. If so, a page without it may be a redesign."""

    @property
    def is_written(self) -> bool:
        """Whether a person wrote or pinned it. Pagepith made the others, from a click or from the pages."""
        return self.origin in ("hand", "imported")

    @cached_property
    def reason(self) -> str:
        """Why a part is kept or dropped."""
        action = self.action
        return action.reason_in_template(self.target.description) if isinstance(action, Choice) else ""


@dataclass(frozen=True)
class Correction(Edit):
    """An edit that the analyst made on a page."""

    rule: Rule | None = None
    """The rule that it became in the page's template, if any."""
    replaced: tuple[Rule, ...] = ()
    """The template's earlier rules for the same parts, which that rule took the place of."""
    time: datetime | None = field(default=None, compare=False)
    words: str = field(default="", compare=False)
    """The first few words of the target, shown in the list of corrections."""

    @property
    def reason(self) -> str:
        return self.action.reason_on_page if isinstance(self.action, Choice) else ""


class PlacedEdit(NamedTuple):
    """A rule or a correction, with what it matches in one page."""

    edit: Rule | Correction
    spots: Sequence[Spot]


def placed(page: Page, edits: Sequence[Rule | Correction]) -> list[PlacedEdit]:
    return [PlacedEdit(edit, edit.target.spots(page)) for edit in edits]


def check_on_page(edit: Edit, page: Page) -> None:
    """Raise RuleError unless the edit names something in the page that it can act on."""
    target, outline = edit.target, page.outline
    spans = list(map(outline.runs_at, target.spots(page)))
    if not spans or (target.line is not None and spans[0] == (0, 0)):
        name = str(target.group or target.words or target.expression)
        raise RuleError(Phrase("{target} finds nothing in this page.", target=name))
    if isinstance(edit.action, Replace):
        places = target.places(outline, target.spots(page))
        if not target.words or len({block for place in places for block in outline.blocks_at(place)}) != 1:
            raise RuleError(Phrase("Mend words that are all in one block."))
    if edit.is_annotation and not any(outline.blocks_between(*span) for span in spans):
        raise RuleError(Phrase("That element holds no text, so it can have no role or label."))
    if edit.action == REGION and not any(outline.blocks_between(*span) for span in spans):
        raise RuleError(Phrase("That element holds no text, so it cannot be the main region."))


def check_rule_of_template(rule: Rule) -> None:
    """Raise RuleError unless the rule can be run on any page."""
    if isinstance(rule.action, Replace):
        raise RuleError(Phrase("Words are mended on one page. A template cannot mend them."))
    if rule.target == LIKE_EXAMPLES and rule.is_annotation:
        raise RuleError(Phrase("What was learned does not fit in one rule. Write a selector or a pattern."))
    rule.target.check()


def first_words(target: Target, page: Page) -> str:
    return words_at(page, target.spots(page)[0])


def words_at(page: Page, spot: Spot) -> str:
    """Return the first few words of a spot."""
    runs = page.outline.runs[slice(*page.outline.runs_at(spot))]
    return storable(one_line("".join(runs)[: 10 * _LISTED_LENGTH]))[:_LISTED_LENGTH]
