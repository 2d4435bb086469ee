"""Writing what the analyst does to one page, as a part of an undoable step."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import UTC, datetime, timedelta

import numpy as np

from pagepith.core.edits.actions import REGION, subject_of
from pagepith.core.edits.annotating import annotated
from pagepith.core.edits.applying import edited
from pagepith.core.edits.edit import Correction, Edit, PlacedEdit, Rule, first_words, placed
from pagepith.core.fields.values import Record
from pagepith.core.metadata.marked import METADATA_FIELDS
from pagepith.core.page.masks import kept_mask, shown_runs
from pagepith.core.page.page import Page
from pagepith.core.page.selection import Selection
from pagepith.core.project.annotation_edits import with_keeping
from pagepith.core.project.learning.move_pages import template_to_teach
from pagepith.core.project.learning.relearn import relearned, trial_pages
from pagepith.core.project.undo import UndoStep
from pagepith.core.review.acceptance import Acceptance
from pagepith.core.review.extractor import Facts, document_of
from pagepith.core.review.page_review import Review
from pagepith.core.storage.store import Store
from pagepith.core.storage.stored_types import PageEdit, ReviewStatus
from pagepith.core.templates import editing
from pagepith.core.templates.annotation.model import all_learned
from pagepith.core.templates.rule_from_correction import PageWithResult, generalise
from pagepith.core.templates.site_model.rule_weights import without_rule_weight
from pagepith.core.templates.template import Template

MOST_RULES_TRIED = 3
"""When many parts are corrected at once, only this many are tried as rules, because trying is slow.

The others teach the site's model when the page is accepted.
"""


def read(store: Store, page_id: int) -> tuple[Page, Facts]:
    row = store.pages.row(page_id)
    return store.page(row), store.facts(row)


def correct(step: UndoStep, page_id: int, edits: Sequence[Edit]) -> None:
    """Add corrections, and the rules that they become. An accepted page changes only by these edits."""
    store = step.store
    page, facts = read(store, page_id)
    before = store.document(page, facts).selection
    time = _time_after(facts.review)
    corrections = [
        Correction(edit.target, edit.action, edit.scope, time=time, words=first_words(edit.target, page))
        for given in edits
        for edit in with_keeping(page, before, given)
    ]
    corrections = _with_rules(step, page_id, PageWithResult(page, before), corrections)
    review = replace(facts.review, corrections=(*facts.review.corrections, *corrections))
    if (acceptance := checked_acceptance(facts)) is None:
        step.set_review(page_id, review, "corrected", None)
        return
    if any(edit.action == REGION for edit in edits):
        # A region resets the selection, so the rules and corrections behind it are applied again.
        rules = _rules_that_agree(page, store.templates.get(facts.template), before)
        selection = edited(page, before, rules, placed(page, review.corrections))
    else:
        selection = edited(page, before, (), placed(page, corrections))
    selection = annotated(selection, placed(page, corrections))
    step.set_review(page_id, review, "accepted", acceptance.reselected(page, selection))


def _time_after(review: Review) -> datetime:
    """Return the present time, or a time just after the latest correction if the clock has not advanced.

    Corrections with equal times count as made together, so a coarse clock must not repeat a time.
    """
    after_each = (each.time + timedelta(microseconds=1) for each in review.corrections if each.time)
    return max([datetime.now(UTC), *after_each])


def _with_rules(
    step: UndoStep, page_id: int, here: PageWithResult, corrections: list[Correction]
) -> list[Correction]:
    """The corrections, each with the rule that it adds to the template, if it adds one."""
    made: list[Correction] = []
    covered = np.zeros(len(here.page.outline.runs), np.bool_)
    tried = 0
    for correction in corrections:
        wants_rule = correction.scope == "template" and tried < MOST_RULES_TRIED
        if correction.is_annotation:
            correction = _taught(step, page_id, correction)
        elif wants_rule and not (tried and covered[correction.decided_and_kept(here.page)[0]].all()):
            tried += 1
            template = template_to_teach(step, page_id, new_region=correction.action == REGION)
            if rule := generalise(correction.plain, here, trial_pages(step.store, template, page_id)):
                rules, replaced = editing.appended(template.rules, rule)
                correction = replace(correction, rule=rule, replaced=replaced)
                step.set_template(without_rule_weight(editing.with_rules(template, rules), rule))
                covered |= rule.decided_and_kept(here.page)[0]
        made.append(correction)
    return made


def _taught(step: UndoStep, page_id: int, correction: Correction) -> Correction:
    """A role or label for a CSS group or a selector becomes a rule. The site's model learns any other."""
    subject = subject_of(correction.action)
    target = correction.target
    if subject is None or correction.scope == "page":
        return correction
    template = template_to_teach(step, page_id)
    for other in list(step.store.templates.all.values()):
        is_of_site = other.id == template.id or set(other.identity.sites) & set(template.identity.sites)
        if is_of_site and all_learned(subject) in other.taught.removed_rules:
            step.set_template(editing.restored(other, all_learned(subject)))
    if target.words or (target.group is None and target.locator.is_absolute_path):
        return correction
    template = step.store.templates.all[template.id]
    rule = Rule(target, correction.action, origin="correction")
    rules, replaced = editing.appended(template.rules, rule)
    step.set_template(editing.with_rules(template, rules))
    return replace(correction, rule=rule, replaced=replaced)


def checked_acceptance(facts: Facts) -> Acceptance | None:
    """Return the acceptance if the page was accepted one by one, and None otherwise.

    A page that was accepted unseen returns to the queue when it is changed.
    """
    return facts.acceptance if facts.acceptance and facts.acceptance.unseen is None else None


def _rules_that_agree(page: Page, template: Template | None, accepted: Selection) -> list[PlacedEdit]:
    """Return the template's rules, except its regions and the rules that contradict the accepted page."""
    if template is None or not template.taught.enabled:
        return []
    kept = kept_mask(accepted)
    shown = shown_runs(page.outline)
    agreeing = []
    for rule in template.rules:
        decided, wanted = rule.decided_and_kept(page)
        # A rule that a later one overrules in places is still right about the rest.
        if rule.action != REGION and (decided & shown & (wanted == kept)).any():
            agreeing.append(rule)
    return placed(page, agreeing)


def revise_field(step: UndoStep, page_id: int, review: Review, name: str | None) -> None:
    """Write the review after the field `name` has changed. If `name` is None, a kind of record has changed.

    An accepted page stays accepted, and takes the new value of that field alone.
    """
    page, facts = read(step.store, page_id)
    if (acceptance := checked_acceptance(facts)) is None:
        row = step.store.pages.row(page_id)
        status: ReviewStatus = "corrected" if _has_marks(step.store, facts) else review.status
        # A list page that is out of the queue stays out.
        if row.list_of and row.status == "skipped":
            status = "skipped"
        step.set_review(page_id, review, status, None)
    else:
        facts = replace(facts, review=review)
        step.set_review(
            page_id, review, "accepted", with_present_value(step.store, page, facts, acceptance, name)
        )


def _has_marks(store: Store, facts: Facts) -> bool:
    template = store.templates.get(facts.template)
    return template is not None and facts.page_id in template.marks_by_page


def with_present_value(
    store: Store, page: Page, facts: Facts, acceptance: Acceptance, name: str | None
) -> Acceptance:
    """The acceptance with one field, or with the records, as the template and the review now give it."""
    old = store.extractor.document(page, facts)
    outcome = store.extractor.outcome(page, facts)
    new = document_of(page, outcome._replace(selection=old.selection), facts)
    accepted, present = old.result.values, new.value_tree
    fields = dict(accepted.fields)
    metadata = old.metadata
    if name in present.fields:
        fields[name] = present.fields[name]
    elif name is not None:
        fields.pop(name, None)
    if name is not None and (key := name.lower()) in METADATA_FIELDS:
        metadata = metadata._replace(**{key: getattr(new.metadata, key)})
    is_of_records = name is None or any(
        name in values.fields.keys() - values.own_fields() for values in (accepted, present)
    )
    records = present.records if is_of_records else accepted.records
    return replace(acceptance, result=replace(old.result, metadata=metadata, values=Record(fields, records)))


def accept(step: UndoStep, page_id: int, learn: bool) -> None:
    page, facts = read(step.store, page_id)
    acceptance = Acceptance.of(step.store.document(page, facts))
    template = template_to_teach(step, page_id)
    facts = replace(facts, template=template.id)
    # A click that changed nothing taught nothing, but the page was still checked for its role or label.
    clicked = filter(None, (subject_of(each.action) for each in facts.review.corrections))
    seen = dict.fromkeys((*step.store.extractor.annotation_rules(facts), *map(all_learned, clicked)))
    step.set_review(page_id, facts.review, "accepted", replace(acceptance, seen=tuple(seen)))
    step.set_page(page_id, PageEdit(judged_wrong=0))
    lessons = (*(each for each in template.taught.lessons if each != page_id), page_id)
    step.set_template(replace(template, taught=replace(template.taught, lessons=lessons)))
    step.learn_from(page_id, at_once=learn)


def return_to_queue(step: UndoStep, page_id: int, review: Review) -> None:
    """Clear the page's acceptance, and remove the page from its template's lessons."""
    store = step.store
    step.set_review(page_id, review, review.status, None)
    template = store.templates.get(store.pages.row(page_id).template)
    if template and page_id in template.taught.lessons:
        lessons = tuple(each for each in template.taught.lessons if each != page_id)
        template = replace(template, taught=replace(template.taught, lessons=lessons))
        step.set_template(template if template.taught.frozen else relearned(store, template))
