"""Weights for rules that come from clicks.

Once the clicked page is accepted, such a rule is weighed with the other evidence. Until then it decides
alone, as a written or pinned rule always does.
"""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from pagepith.core.edits.actions import DROP, KEEP
from pagepith.core.edits.edit import Correction, PlacedEdit, Rule
from pagepith.core.methods.counts import Floats
from pagepith.core.methods.doubt import has_several_words
from pagepith.core.page.masks import Mask, blocks_with, mask_of
from pagepith.core.page.outline import Outline, Spot
from pagepith.core.page.page import Page
from pagepith.core.templates.site_model.block_features import hashed
from pagepith.core.templates.site_model.model import SiteModel
from pagepith.core.templates.template import Template

_CONTRADICTED = 0.5
"""What a rule adds to a block's log odds if an accepted page contradicts it."""
_UNTRIED = 6.0
"""What a rule adds if only the clicked page has shown it to be right."""
CONFIRMED = 7.0
"""What a rule adds if more than one page has shown it to be right."""


class CheckedPage(NamedTuple):
    """An accepted page. The masks are by block."""

    page: Page
    wanted: Mask
    teaches: Mask
    """False where a decision was meant for this page only, or has been taken back."""
    corrections: Sequence[Correction]


def rule_weights(template: Template, pages: Sequence[CheckedPage]) -> dict[int, float]:
    """By key, the weight of each rule that a click on one of these pages made. The latest page is first."""
    clicked_on = {each.rule: n for n, page in reversed([*enumerate(pages)]) for each in page.corrections}
    weights = {}
    for rule in template.rules:
        if _can_be_weighed(rule) and rule in clicked_on:
            verdicts = [_verdicts(rule, page) for page in pages]
            against = [n for n, verdict in enumerate(verdicts) if False in verdict]
            is_too_wide = {True, False} in verdicts
            if not against:
                weights[_key(rule)] = CONFIRMED if verdicts.count({True}) > 1 else _UNTRIED
            elif is_too_wide or against[0] <= clicked_on[rule]:
                weights[_key(rule)] = _CONTRADICTED
            # Otherwise only earlier pages disagree. The analyst has changed her mind, and the rule wins.
    return weights


def without_rule_weight(template: Template, rule: Rule) -> Template:
    """Return the template with no weight for a rule that a click has made again, so that it acts at once."""
    model, forgotten = template.model, {_key(rule): 0.0}
    if model is None or np.isinf([_weight(rule, model), _weight(rule, model.in_region)]).all():
        return template
    weights, in_region = (each.with_weights(forgotten).weights for each in (model, model.in_region))
    return replace(template, model=replace(model, weights=weights, region_weights=in_region))


def odds_from_rules(outline: Outline, rules: Sequence[PlacedEdit], model: SiteModel | None) -> Floats:
    """Return what the last rule that covers each block adds to its log odds.

    The value is infinite if that rule decides alone.
    """
    odds = np.zeros(len(outline.texts))
    for rule, spots in rules:
        if spots and not rule.target.is_of_words:
            weight = _weight(rule, model)
            odds[_covered(outline, spots)] = weight if rule.action == KEEP else -weight
    return odds


def without_outweighed(outline: Outline, rules: Sequence[PlacedEdit], outweighed: Mask) -> list[PlacedEdit]:
    """Return the rules without the blocks in which the other evidence has outweighed them."""

    def rest(spot: Spot) -> list[Spot]:
        blocks = outline.blocks_at(spot)
        if not outweighed[blocks].any() or not _covered(outline, [spot])[blocks].any():
            return [spot]
        return [outline.spot_of(block) for block in blocks if not outweighed[block]]

    if not outweighed.any():
        return list(rules)
    return [
        PlacedEdit(rule, [each for spot in spots for each in rest(spot)] if _can_be_weighed(rule) else spots)
        for rule, spots in rules
    ]


def _can_be_weighed(rule: Rule | Correction) -> bool:
    is_from_click = isinstance(rule, Rule) and rule.origin == "correction"
    return is_from_click and rule.action in (KEEP, DROP) and not rule.target.is_of_words


def _weight(rule: Rule | Correction, model: SiteModel | None) -> float:
    if model is None or not _can_be_weighed(rule):
        return np.inf
    return float(model.weights_of(np.array([_key(rule)], np.uint32))[0]) or np.inf


def _key(rule: Rule | Correction) -> int:
    target = rule.target
    parts = target.expression, target.starts_with, target.pattern, target.lines, str(target.group)
    return hashed(f"rule {rule.action == KEEP} {parts}")


def _verdicts(rule: Rule, checked: CheckedPage) -> set[bool]:
    """Return a set with True if the rule is right about any block, and False if it is wrong about any."""
    outline = checked.page.outline
    blocks = np.flatnonzero(_covered(outline, rule.target.spots(checked.page)) & checked.teaches).tolist()
    keeps = rule.action == KEEP
    return {
        bool(checked.wanted[block]) == keeps for block in blocks if has_several_words(outline.texts[block])
    }


def _covered(outline: Outline, spots: Sequence[Spot]) -> Mask:
    """By block: whether all its text is in the spots."""
    inside = mask_of(outline, spots)
    covered = blocks_with(outline, inside)
    for block in np.flatnonzero(covered & blocks_with(outline, ~inside)).tolist():
        runs = range(outline.starts[block], outline.stops[block])
        covered[block] = all(inside[run] or not outline.runs[run].strip() for run in runs)
    return covered
