"""The corrections of a project: listing them, asking before a risky one, and taking one back."""

from dataclasses import replace
from datetime import datetime
from typing import NamedTuple

import numpy as np

from pagepith.core.errors import RuleError
from pagepith.core.page.masks import Mask, kept_mask, mask_of
from pagepith.core.page.page import Page
from pagepith.core.page.selection import Selection
from pagepith.core.phrase import Phrase
from pagepith.core.project.learning import site_models
from pagepith.core.project.learning.relearn import lesson_rows, parsed, trial_pages
from pagepith.core.project.undo import UndoStep
from pagepith.core.review.extractor import Extractor
from pagepith.core.storage.store import Store
from pagepith.core.templates import editing
from pagepith.core.templates.corrections.correction import Correction
from pagepith.core.templates.corrections.rule_from_correction import Seen, generalise
from pagepith.core.templates.rules import Rule
from pagepith.core.templates.site_model.learning import LESSON_PAGES
from pagepith.core.templates.site_model.samples import sizes, verdict_of
from pagepith.core.templates.template import Template

_MUCH = 0.5
"""A correction takes much from a page when it drops more than this share of its text."""


class ListedCorrection(NamedTuple):
    page_id: int
    correction: Correction


def listed(store: Store) -> list[ListedCorrection]:
    """The latest first. Those from a file of format 1 have no time, and come last."""
    rows = store.pages.rows(store.pages.ids(reviewed=True))
    found = [ListedCorrection(row.id, each) for row in rows for each in store.review(row).corrections]
    return sorted(found, key=lambda each: _seconds(each.correction.time))[::-1]


def risks_of(store: Store, template: Template, page_id: int, correction: Correction, here: Seen) -> list[str]:
    """Why the analyst should think again. Empty for a correction that is safe, as far as can be told."""
    others = trial_pages(store, template, page_id)
    if (rule := generalise(correction, here, others)) is None:
        return []
    found: list[str] = []
    if losing := sum(_share_lost(rule, *other) > _MUCH for other in others):
        found.append(
            Phrase(
                "It would drop most of the text of {count} of the {tried} other pages that it was tried on.",
                count=losing,
                tried=len(others),
            )
        )
    if rule.action == "region" and (lacking := sum(not rule.elements(other.page) for other in others)):
        found.append(
            Phrase(
                "{count} of the {tried} other pages that it was tried on lack this region.",
                count=lacking,
                tried=len(others),
            )
        )
    rows = [row for row in lesson_rows(store, template) if row.id != page_id][:LESSON_PAGES]
    accepted = ((page, store.facts(row).acceptance) for row, page in parsed(store, rows))
    if against := sum(_changed(rule, page, each.selection(page)).any() for page, each in accepted if each):
        found.append(Phrase("It contradicts {count} of the pages that you accepted.", count=against))
    opposite = replace(rule.target, action="include" if rule.action == "exclude" else "exclude")
    own = {each.rule for each in store.review(store.pages.row(page_id)).corrections}
    if rule.action != "region" and any(r.target == opposite and r not in own for r in template.taught.rules):
        found.append(Phrase("It reverses an earlier rule for {rule}.", rule=rule.description))
    return found


def withdraw(step: UndoStep, page_id: int, correction: Correction) -> None:
    """Remove one correction from its page and its template, and leave all the others."""
    store, row = step.store, step.store.pages.row(page_id)
    page, facts = store.page(row), store.facts(row)
    left = list(facts.review.corrections)
    if correction not in left:
        raise RuleError(Phrase("The page has no such correction."))
    left.remove(correction)
    review, runs = replace(facts.review, corrections=tuple(left)), correction.decided_runs(page)
    if template := store.templates.get(row.template):
        for rule in _lessons_from(store, template, page, correction) if row.status == "accepted" else ():
            template = editing.with_withdrawn(template, rule)
        if correction.rule in template.taught.rules:
            template = editing.exchanged(template, correction.rule, None)
            template = editing.with_rules(template, template.taught.rules + correction.replaced)
            runs |= verdict_of(correction.rule, page)[0]
        step.set_template(template)
    if facts.acceptance is None or facts.acceptance.unseen is not None:
        step.set_review(page_id, review, review.status, None)
        return
    # The model has learned the correction from this very page, so it is not asked.
    untaught = Extractor({template.id: replace(template, model=template.imported_model)} if template else {})
    old = store.extractor.document(page, facts)
    selection = old.selection.taking(untaught.live(page, replace(facts, review=review)).selection, runs)
    step.set_review(page_id, review, "accepted", facts.acceptance.reselected(page, old.result, selection))


def _lessons_from(store: Store, template: Template, page: Page, correction: Correction) -> list[Rule]:
    """What the model made of a correction that became no rule."""
    if correction.rule or correction.page_only:
        return []
    runs = correction.decided_runs(page)
    learned = (each.rule for each in site_models.findings(store, template))
    alike = (rule for rule in learned if rule.action == correction.action)
    return [rule for rule in alike if runs[mask_of(page.outline, rule.spots(page, page.outline))].any()]


def _changed(rule: Rule, page: Page, selection: Selection) -> Mask:
    decided, kept = verdict_of(rule, page)
    return np.asarray(decided & (kept != kept_mask(selection)) & (sizes(page) > 0))


def _share_lost(rule: Rule, page: Page, selection: Selection) -> float:
    text = sizes(page) * kept_mask(selection)
    return int(text[_changed(rule, page, selection)].sum()) / max(int(text.sum()), 1)


def _seconds(time: datetime | None) -> float:
    return time.timestamp() if time else 0
