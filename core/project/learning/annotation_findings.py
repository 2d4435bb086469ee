"""Saying what a site has learned of its roles and labels, as rules that can be pinned or removed."""

from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from pagepith.core.content.roles import roles_of
from pagepith.core.page.masks import Mask, kept_blocks
from pagepith.core.page.page import Page
from pagepith.core.page.selection import Selection
from pagepith.core.project.learning.annotations import unannotated
from pagepith.core.project.learning.relearn import parsed, rows_of
from pagepith.core.review.extractor import Facts
from pagepith.core.storage.store import Store
from pagepith.core.templates.annotation.applying import annotate
from pagepith.core.templates.annotation.examples import blocks_with
from pagepith.core.templates.annotation.model import AnnotationModel, Subject, all_learned
from pagepith.core.templates.annotation.words import KeptText
from pagepith.core.templates.site_model.findings import PageOutcome, findings_in
from pagepith.core.templates.site_model.learning import SAMPLE_PAGES
from pagepith.core.templates.site_model.model import Finding
from pagepith.core.templates.template import Template

_MOST_FOR_A_SUBJECT = 5


def findings(store: Store, template: Template) -> list[Finding]:
    """Return the findings for each role and label.

    The first one stands for all that was learned about it. The others are the parts that a rule can express.
    """
    model = store.extractor.annotations(template)
    if model is None or not model.subjects:
        return []
    rows = rows_of(store, template, (*template.taught.lessons[-SAMPLE_PAGES:], *template.samples))
    pages = []
    for _, page in parsed(store, rows):
        start = unannotated(store.extractor.outcome(page, Facts(template.id)).selection)
        pages.append((page, start, annotate(page, start, model)))
    decided = {rule.plain for rule in template.rules}
    learned = (finding for subject in model.subjects for finding in _findings_of(subject, model, pages))
    return [finding for finding in learned if finding.rule.plain not in decided]


def _findings_of(
    subject: Subject, model: AnnotationModel, pages: list[tuple[Page, Selection, Selection]]
) -> Iterator[Finding]:
    outcomes, changes = [], []
    for page, start, learned in pages:
        before, after = _mask_of_subject(start, subject), _mask_of_subject(learned, subject)
        outcomes.append(PageOutcome(page, after, after & ~before, kept_blocks(start)))
        changes.append((before != after).any())
    patterns = []
    for lesson in model.words:
        if lesson.rule.action != subject:
            continue
        finds = [bool(KeptText.of(page, start).find(lesson.rule.target)) for page, start, _ in pages]
        patterns.append(Finding(lesson.rule, sum(finds)))
        changes = list(np.logical_or(changes, finds))
    yield Finding(all_learned(subject), int(sum(changes)))
    yield from patterns
    shared = [each for each in findings_in(outcomes, subject) if each.pages > 1]
    yield from shared[:_MOST_FOR_A_SUBJECT]


def _mask_of_subject(selection: Selection, subject: Subject) -> Mask:
    blocks = blocks_with(selection, roles_of(selection), subject)
    return np.isin(np.arange(len(selection.outline.texts)), list(blocks))


def portable(model: AnnotationModel | None) -> AnnotationModel | None:
    """Return the model for an export, without the patterns that quote words the analyst did not select."""
    if model is None:
        return None
    return replace(
        model, words=tuple(each for each in model.words if not each.quotes_page), removed=(), source=""
    )
