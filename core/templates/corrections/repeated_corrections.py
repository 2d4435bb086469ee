"""A correction that fits no rule by itself becomes one when the analyst makes it on page after page."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from pagepith.core.locators import candidates
from pagepith.core.page.dom import Element
from pagepith.core.page.outline import BLOCK_TAGS
from pagepith.core.page.page import Page
from pagepith.core.templates.corrections.correction import Correction
from pagepith.core.templates.rules import Rule
from pagepith.core.templates.site_model.samples import Mask, mask_of, sizes

# With this page they are three, and three pages are to be enough for a site.
_EARLIER_PAGES = 2
_SELECTORS_TRIED = 16
_ENDS = ("first", "last")


class EarlierCorrections(NamedTuple):
    """Another page of the template, with its corrections."""

    page: Page
    corrections: Sequence[Correction]


def rule_from_repeats(
    correction: Correction, page: Page, precedents: Iterable[EarlierCorrections]
) -> Rule | None:
    """A rule by setting, such as a story's last paragraph, that matches only what the analyst corrected."""
    spot, *more = correction.spots(page)
    if more or correction.action == "region" or spot.element.tag not in BLOCK_TAGS:
        return None
    clicked = mask_of(page.outline, [spot])
    rules = (Rule(correction.action, each, origin="correction") for each in _selectors(spot.element))
    exact = [rule for rule in rules if _agrees(rule, page, clicked)]
    earlier = [(each.page, _corrected(each, correction)) for each in precedents] if exact else []
    for rule in exact:
        verdicts = [_agrees(rule, *each) for each in earlier]
        if verdicts.count(True) >= _EARLIER_PAGES and False not in verdicts:
            return rule
    return None


def _selectors(element: Element) -> Iterator[str]:
    for selector in islice(candidates.by_structure(element), _SELECTORS_TRIED):
        if selector.joins(" > "):
            # Where there is only one, it is the story itself.
            yield from (selector.text, *(selector.where(end).where("not-only").text for end in _ENDS))


def _corrected(precedent: EarlierCorrections, like: Correction) -> Mask:
    page, same = (
        precedent.page,
        (c for c in precedent.corrections if c.action == like.action and not c.page_only),
    )
    return mask_of(page.outline, (spot for each in same for spot in each.spots(page)))


def _agrees(rule: Rule, page: Page, corrected: Mask) -> bool | None:
    """Whether a rule matches one element, and one that was corrected. None where it matches no text."""
    spots = rule.spots(page, page.outline)
    text = sizes(page) * mask_of(page.outline, spots)
    return len(spots) == 1 and not text[~corrected].any() if text.any() else None
