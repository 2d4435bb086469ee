"""Reasons to ask the analyst before a correction becomes a rule."""

import numpy as np

from pagepith.core.edits.actions import DROP, KEEP, REGION
from pagepith.core.edits.edit import Edit, Rule
from pagepith.core.page.masks import Mask, kept_mask
from pagepith.core.page.page import Page
from pagepith.core.page.selection import Selection
from pagepith.core.phrase import Phrase
from pagepith.core.project.learning.relearn import lesson_rows, parsed, trial_pages
from pagepith.core.storage.store import Store
from pagepith.core.templates.rule_from_correction import PageWithResult, generalise
from pagepith.core.templates.site_model.learning import LESSON_PAGES
from pagepith.core.templates.site_model.samples import sizes
from pagepith.core.templates.template import Template

_MUCH = 0.5
"""A correction takes much from a page when it drops more than this share of its text."""


def risks_of(store: Store, template: Template, page_id: int, edit: Edit, here: PageWithResult) -> list[str]:
    """Return the reasons to ask before this correction. The list is empty if it appears to be safe."""
    others = trial_pages(store, template, page_id)
    if (rule := generalise(edit, here, others)) is None:
        return []
    risks: list[str] = []
    if losing := sum(_share_lost(rule, *other) > _MUCH for other in others):
        risks.append(
            Phrase(
                "It would drop most of the text of {count} of the {tried} other pages that it was tried on.",
                count=losing,
                tried=len(others),
            )
        )
    if rule.action == REGION and (lacking := sum(not rule.target.elements(other.page) for other in others)):
        risks.append(
            Phrase(
                "{count} of the {tried} other pages that it was tried on lack this region.",
                count=lacking,
                tried=len(others),
            )
        )
    rows = [row for row in lesson_rows(store, template) if row.id != page_id][:LESSON_PAGES]
    contradicted = 0
    for row, page in parsed(store, rows):
        acceptance = store.facts(row).acceptance
        if acceptance and _changed(rule, page, acceptance.selection(page)).any():
            contradicted += 1
    if contradicted:
        risks.append(Phrase("It contradicts {count} of the pages that you accepted.", count=contradicted))
    opposite = Edit(rule.target, KEEP if rule.action == DROP else DROP)
    from_this_page = {correction.rule for correction in store.review(store.pages.row(page_id)).corrections}
    if rule.action != REGION and any(
        earlier.plain == opposite and earlier not in from_this_page for earlier in template.taught.rules
    ):
        risks.append(Phrase("It reverses an earlier rule for {rule}.", rule=rule.target.description))
    return risks


def _changed(rule: Rule, page: Page, selection: Selection) -> Mask:
    decided, kept = rule.decided_and_kept(page)
    return np.asarray(decided & (kept != kept_mask(selection)) & (sizes(page) > 0))


def _share_lost(rule: Rule, page: Page, selection: Selection) -> float:
    text = sizes(page) * kept_mask(selection)
    return int(text[_changed(rule, page, selection)].sum()) / max(int(text.sum()), 1)
