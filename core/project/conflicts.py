"""Rules that contradict pages which were accepted one by one."""

from dataclasses import replace
from typing import NamedTuple

from pagepith.core.document import Document
from pagepith.core.project.undo import action
from pagepith.core.review.extractor import Extractor, Facts
from pagepith.core.review.page_review import Review
from pagepith.core.storage.store import Store
from pagepith.core.templates.rules import PlacedRule, Rule, overlay
from pagepith.core.templates.site_model.samples import kept_mask, mask_of, sizes


class Conflict(NamedTuple):
    """A rule that would change a page which was accepted one by one. The page keeps its result."""

    page_id: int
    template_id: int
    rule: Rule


def settle(store: Store, conflict: Conflict, rule_wins: bool) -> None:
    """Let the rule change the accepted page, or let the page stand as an exception to it."""
    with action(store, "settle", conflict.page_id) as step:
        row = store.pages.row(conflict.page_id)
        page, facts = store.page(row), store.facts(row)
        if facts.acceptance is None:
            return
        acceptance = replace(facts.acceptance, waived=(*facts.acceptance.waived, conflict.rule))
        if rule_wins:
            old, rule = store.extractor.document(page, facts), conflict.rule
            selection = overlay(
                old.selection, [PlacedRule(rule.action, rule.spots(page, page.outline), rule.reason)]
            )
            acceptance = facts.acceptance.reselected(page, old.result, selection)
        step.set_review(conflict.page_id, facts.review, "accepted", acceptance)


def contradicting(extractor: Extractor, accepted: Document, facts: Facts) -> tuple[Rule, ...]:
    """The analyst's rules that would keep what this page's accepted result drops, or drop what it keeps."""
    template, page = extractor.templates.get(facts.template or 0), accepted.page
    if (
        template is None
        or facts.acceptance is None
        or not (template.taught.rules and template.taught.enabled)
    ):
        return ()
    own = tuple(each for each in facts.review.corrections if each.rule is None)
    wanted = kept_mask(accepted.selection)
    wrong = wanted != kept_mask(extractor.live(page, replace(facts, review=Review(own))).selection)
    wrong &= sizes(page) > 0
    found: list[Rule] = []
    # From the last rule back, since that one has the last word on what it matches.
    for rule in reversed(template.taught.rules):
        matched = mask_of(page.outline, rule.spots(page, page.outline))
        if rule.action == "region" and matched.any():
            disputed = wrong & (matched != wanted)
        else:
            disputed = wrong & matched & (wanted == (rule.action == "exclude"))
        if disputed.any() and rule not in facts.acceptance.waived:
            found.append(rule)
        wrong &= ~(matched | disputed)
    return tuple(reversed(found))
