"""Where pages that were accepted one by one disagree with a later rule, or with a rule's removal."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from pagepith.core.document import Document
from pagepith.core.page.masks import Mask, kept_mask, shown_runs
from pagepith.core.project.undo import action
from pagepith.core.review.extractor import Extractor, Facts
from pagepith.core.review.page_review import Review
from pagepith.core.storage.store import Store
from pagepith.core.templates.rules import PlacedRule, Rule, overlay
from pagepith.core.templates.site_model.samples import verdict_of


class Conflict(NamedTuple):
    """A rule that would change a page which was accepted one by one. The page keeps its result."""

    page_id: int
    template_id: int
    rule: Rule
    withdrawn: bool = False
    """The page was accepted with this rule, and it is the rule's removal that would change it."""


def settle(store: Store, conflict: Conflict, rule_wins: bool) -> None:
    """Let the template change the accepted page, or let the page stand as an exception to it."""
    with action(store, "settle", conflict.page_id) as step:
        row, rule = store.pages.row(conflict.page_id), conflict.rule
        page, facts = store.page(row), store.facts(row)
        if facts.acceptance is None:
            return
        review = facts.review
        acceptance = replace(facts.acceptance, waived=(*facts.acceptance.waived, rule))
        if rule_wins:
            old = store.extractor.document(page, facts)
            if conflict.withdrawn:
                disputed = dict(_disputes(store.extractor, old, facts)).get(rule)
                live = _live(store.extractor, old, facts).selection
                selection = old.selection if disputed is None else old.selection.taking(live, disputed)
                review = replace(review, corrections=tuple(c for c in review.corrections if c.rule != rule))
            else:
                placed = PlacedRule(rule.action, rule.spots(page, page.outline), rule.reason)
                selection = overlay(old.selection, [placed])
            acceptance = facts.acceptance.reselected(page, old.result, selection)
        step.set_review(conflict.page_id, review, "accepted", acceptance)


def contradicting(extractor: Extractor, accepted: Document, facts: Facts) -> tuple[Rule, ...]:
    """The rules that would change this page's accepted result, and the removed ones that shaped it."""
    waived = facts.acceptance.waived if facts.acceptance else ()
    return tuple(rule for rule, _ in _disputes(extractor, accepted, facts) if rule not in waived)[::-1]


def _disputes(extractor: Extractor, accepted: Document, facts: Facts) -> Iterator[tuple[Rule, Mask]]:
    """Each such rule, with the runs that it is about."""
    template, page = extractor.templates.get(facts.template or 0), accepted.page
    if template is None or facts.acceptance is None or not template.taught.enabled:
        return
    withdrawn = [rule for rule, pages in template.taught.withdrawn if facts.page_id in pages]
    if not (template.taught.rules or withdrawn):
        return
    wanted, shown = kept_mask(accepted.selection), shown_runs(page)
    wrong = wanted != kept_mask(_live(extractor, accepted, facts).selection)
    # From the last rule back, since that one has the last word on what it matches.
    # A region is blamed only for what no other rule explains.
    for rule in sorted(
        (*reversed(template.taught.rules), *withdrawn), key=lambda rule: rule.action == "region"
    ):
        decided, kept = verdict_of(rule, page)
        disputed = wrong & decided & ((wanted == kept) == (rule in withdrawn))
        if (disputed & shown).any():
            yield rule, disputed
        wrong &= ~(disputed if rule.action == "region" else decided)


def _live(extractor: Extractor, accepted: Document, facts: Facts) -> Document:
    """What the template gives, with only those of the page's corrections that made no rule."""
    own = tuple(each for each in facts.review.corrections if each.rule is None)
    return extractor.live(accepted.page, replace(facts, review=Review(own)))
