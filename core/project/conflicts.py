"""Where pages that were accepted one by one disagree with a later rule, or with a rule's removal."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from pagepith.core.document import Document
from pagepith.core.edits.actions import REGION
from pagepith.core.edits.edit import Rule
from pagepith.core.fields.rules import FieldRule
from pagepith.core.metadata.marked import METADATA_FIELDS, metadata_value
from pagepith.core.page.masks import Mask, kept_mask, shown_runs
from pagepith.core.page.selection import Selection
from pagepith.core.project import annotation_conflicts, page_edits
from pagepith.core.project.undo import action
from pagepith.core.review.extractor import Extractor, Facts
from pagepith.core.review.page_review import Review
from pagepith.core.storage.store import Store


class Conflict(NamedTuple):
    """A rule that would change a page which was accepted one by one. The page keeps its result."""

    page_id: int
    template_id: int
    rule: Rule | FieldRule
    """A `FieldRule` is in conflict when it gives the page a different title, author or date."""
    withdrawn: bool = False
    """The page was accepted with this rule, and it is the rule's removal that would change it."""


def known_conflicts(store: Store) -> Iterator[Conflict]:
    """Yield the conflicts that the last recheck found."""
    for page_id, template_id, rule in store.pages.conflicts():
        template = store.templates.get(template_id)
        if isinstance(rule, Rule):
            current_rules: tuple[Rule, ...] = ()
            if template:
                current_rules = (*template.rules, *store.extractor.annotation_rules(Facts(template_id)))
            yield Conflict(page_id, template_id, rule, withdrawn=rule not in current_rules)
        elif template and (field := next((each for each in template.fields if each.name == rule), None)):
            yield Conflict(page_id, template_id, field)


def settle(store: Store, conflict: Conflict, rule_wins: bool) -> None:
    """Let the template change the accepted page, or let the page stand as an exception to it."""
    with action(store, "settle", conflict.page_id) as step:
        page, facts = page_edits.read(store, conflict.page_id)
        rule, review, acceptance = conflict.rule, facts.review, facts.acceptance
        if acceptance is None:
            return
        if isinstance(rule, FieldRule) and rule_wins:
            acceptance = page_edits.with_present_value(store, page, facts, acceptance, rule.name)
        elif isinstance(rule, FieldRule):
            acceptance = replace(acceptance, waived_fields=(*acceptance.waived_fields, rule.name))
        elif not rule_wins:
            acceptance = replace(acceptance, waived=(*acceptance.waived, rule))
        else:
            old = store.extractor.document(page, facts)
            if conflict.withdrawn:
                review = replace(review, corrections=tuple(c for c in review.corrections if c.rule != rule))
            acceptance = acceptance.reselected(page, _following(store.extractor, old, facts, rule))
        if isinstance(rule, Rule) and rule.is_annotation:
            acceptance = replace(acceptance, seen=(*acceptance.seen, rule))
        step.set_review(conflict.page_id, review, "accepted", acceptance)


def _following(extractor: Extractor, accepted: Document, facts: Facts, rule: Rule) -> Selection:
    """The accepted selection, with the template's choice wherever this rule is in dispute."""
    if rule.is_annotation:
        live = annotation_conflicts.annotated_afresh(extractor, accepted, facts)
        return annotation_conflicts.following(accepted, accepted.selection, live, rule)
    disputed = dict(_disputes(extractor, accepted, facts)).get(rule)
    if disputed is None:
        return accepted.selection
    return accepted.selection.with_choices_from(_live(extractor, accepted, facts).selection, disputed)


def contradicting(extractor: Extractor, accepted: Document, facts: Facts) -> tuple[Rule | str, ...]:
    """The rules that would change this page's accepted result, and the removed ones that shaped it.

    After them come the names of the fields that would change its title, author or date.
    """
    waived = facts.acceptance.waived if facts.acceptance else ()
    rules = [rule for rule, _ in _disputes(extractor, accepted, facts)]
    rules += annotation_conflicts.disputed_rules(extractor, accepted, facts)
    rules = [rule for rule in rules if rule not in waived]
    return (*reversed(rules), *_disputed_fields(extractor, accepted, facts))


def _disputed_fields(extractor: Extractor, accepted: Document, facts: Facts) -> list[str]:
    template = extractor.templates.get(facts.template or 0)
    if template is None or facts.acceptance is None:
        return []
    marked = {rule.name for rule in template.fields if rule.name.lower() in METADATA_FIELDS}
    if not (names := sorted(marked.difference(facts.acceptance.waived_fields))):
        return []
    live = extractor.live(accepted.page, facts)
    present = {name: metadata_value(live.metadata, name) for name in names if live.fields.get(name)}
    return [
        name for name, value in present.items() if value and value != metadata_value(accepted.metadata, name)
    ]


def _disputes(extractor: Extractor, accepted: Document, facts: Facts) -> Iterator[tuple[Rule, Mask]]:
    """Yield each present or withdrawn rule that conflicts with what the page keeps, and the runs affected."""
    template = extractor.templates.get(facts.template or 0)
    page = accepted.page
    if template is None or facts.acceptance is None or not template.taught.enabled:
        return
    withdrawn = [rule for rule, pages in template.taught.withdrawn if facts.page_id in pages]
    if all(rule.is_annotation for rule in (*template.rules, *withdrawn)):
        return
    wanted = kept_mask(accepted.selection)
    shown = shown_runs(page.outline)
    wrong = wanted != kept_mask(_live(extractor, accepted, facts).selection)
    # The last rule is tried first, because it overrides earlier rules in what it matches.
    # A region is blamed only for what no other rule explains.
    for rule in sorted((*reversed(template.rules), *withdrawn), key=lambda rule: rule.action == REGION):
        decided, kept = rule.decided_and_kept(page)
        # A present rule conflicts where it disagrees with the page, and a withdrawn one where it agreed.
        conflicting = (wanted == kept) if rule in withdrawn else (wanted != kept)
        disputed = wrong & decided & conflicting
        if (disputed & shown).any():
            yield rule, disputed
        wrong &= ~(disputed if rule.action == REGION else decided)


def _live(extractor: Extractor, accepted: Document, facts: Facts) -> Document:
    """Extract the page with its template, applying only the corrections that did not become rules."""
    without_rule = tuple(each for each in facts.review.corrections if each.rule is None)
    return extractor.live(accepted.page, replace(facts, review=Review(without_rule)))
