"""Taking back one correction, mark or typed value, and leaving all the others."""

from dataclasses import replace

from pagepith.core.edits.actions import SetRole, subject_of
from pagepith.core.edits.annotating import with_annotation_from
from pagepith.core.edits.edit import Correction, Rule
from pagepith.core.errors import RuleError
from pagepith.core.fields.rules import AnyMark, Mark
from pagepith.core.page.masks import mask_of
from pagepith.core.page.page import Page
from pagepith.core.phrase import Phrase
from pagepith.core.project import page_edits
from pagepith.core.project.corrections import TypedValue
from pagepith.core.project.learning import site_models
from pagepith.core.project.learning.annotations import unannotated
from pagepith.core.project.learning.relearn import with_marks
from pagepith.core.project.undo import UndoStep
from pagepith.core.review.extractor import Extractor
from pagepith.core.storage.store import Store
from pagepith.core.templates import editing
from pagepith.core.templates.annotation.applying import annotate
from pagepith.core.templates.template import Template

_NO_SUCH = Phrase("The page has no such correction.")


def withdraw(step: UndoStep, page_id: int, correction: Correction | AnyMark | TypedValue) -> None:
    if isinstance(correction, Correction):
        _withdraw_edit(step, page_id, correction)
    elif isinstance(correction, TypedValue):
        review = step.store.review(step.store.pages.row(page_id))
        if (correction.name, correction.text) not in review.typed:
            raise RuleError(_NO_SUCH)
        page_edits.revise_field(step, page_id, review.without_typed(correction.name), correction.name)
    else:
        _withdraw_mark(step, page_id, correction)


def _withdraw_mark(step: UndoStep, page_id: int, mark: AnyMark) -> None:
    store, row = step.store, step.store.pages.row(page_id)
    template = store.templates.get(row.template)
    if template is None or (page_id, mark) not in template.taught.marks:
        raise RuleError(_NO_SUCH)
    marks = tuple(each for each in template.taught.marks if each != (page_id, mark))
    step.set_template(with_marks(store, template, marks))
    page_edits.revise_field(step, page_id, store.review(row), mark.name if isinstance(mark, Mark) else None)


def _withdraw_edit(step: UndoStep, page_id: int, correction: Correction) -> None:
    store = step.store
    page, facts = page_edits.read(store, page_id)
    acceptance = page_edits.checked_acceptance(facts)
    remaining = list(facts.review.corrections)
    if correction in facts.review.waiting:
        waiting = tuple(each for each in facts.review.waiting if each != correction)
        status = store.pages.row(page_id).status
        step.set_review(page_id, replace(facts.review, waiting=waiting), status, facts.acceptance)
        return
    if correction not in remaining:
        raise RuleError(_NO_SUCH)
    remaining.remove(correction)
    review = replace(facts.review, corrections=tuple(remaining))
    runs, _ = correction.decided_and_kept(page)
    if template := store.templates.get(facts.template):
        if acceptance:
            for rule in _lessons_from(store, template, page, correction):
                template = editing.with_withdrawn(template, rule)
        if correction.rule and correction.rule in template.rules:
            template = editing.with_rule_replaced(template, correction.rule, None)
            template = editing.with_rules(template, template.rules + correction.replaced)
            runs |= correction.rule.decided_and_kept(page)[0]
        step.set_template(template)
    if acceptance is None:
        step.set_review(page_id, review, review.status, None)
        return
    # The site model learned the correction from this page, so the page is extracted without that model.
    untaught = Extractor({template.id: replace(template, model=template.imported_model)} if template else {})
    facts = replace(facts, review=review)
    selection = acceptance.selection(page)
    if correction.is_annotation:
        live = annotate(page, unannotated(selection), None, template.rules if template else (), remaining)
        subject = SetRole if isinstance(correction.action, SetRole) else subject_of(correction.action)
        selection = with_annotation_from(selection, live, subject, correction.runs(page))
    else:
        selection = selection.with_choices_from(untaught.live(page, facts).selection, runs)
    step.set_review(page_id, review, "accepted", acceptance.reselected(page, selection))


def _lessons_from(store: Store, template: Template, page: Page, correction: Correction) -> list[Rule]:
    """Return the rules that the site model learned from a correction that did not become a rule itself."""
    if correction.rule or correction.scope == "page" or correction.is_annotation:
        return []
    runs = correction.decided_and_kept(page)[0]
    learned = (each.rule for each in site_models.findings(store, template))
    alike = (rule for rule in learned if rule.action == correction.action)
    return [rule for rule in alike if runs[mask_of(page.outline, rule.target.spots(page))].any()]
