"""After a redesign: finding the parts that a template's rules meant, under their new names."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from pagepith.core import cleanup
from pagepith.core.edits.edit import Rule
from pagepith.core.edits.target import Target
from pagepith.core.fields.learning.all_fields import learn_fields
from pagepith.core.fields.reading import read_fields
from pagepith.core.fields.rules import Mark, ValueRule
from pagepith.core.locators.similarity import SimilarElements
from pagepith.core.methods.counts import text_counts
from pagepith.core.page.outline import Spot
from pagepith.core.page.page import Page
from pagepith.core.templates import drift
from pagepith.core.templates.applying import apply
from pagepith.core.templates.matching import Match
from pagepith.core.templates.rule_from_correction import PageWithResult, rule_for
from pagepith.core.templates.template import Taught, Template

_EXAMPLES = 2


class Proposal(NamedTuple):
    taught: Taught
    changes: tuple[tuple[str, str | None], ...]
    text: str


def propose(template: Template, old: Sequence[Page], new: Sequence[Page]) -> Proposal | None:
    """Propose what to teach a template for the `new` pages. Return None if their content cannot be found."""
    page = new[0]
    finder = SimilarElements(page, lambda each: (text_counts(each).all, text_counts(each).plain))
    here, *others = (PageWithResult(each, cleanup.select(each)) for each in new)
    rules: list[Rule] = []
    changes: list[tuple[str, str | None]] = []
    for rule in template.taught.rules:
        stays = rule.is_annotation or rule.target.spots(page)
        repaired = rule if stays else _found_again(rule, old, finder, here, others)
        if repaired:
            rules.append(repaired)
        if repaired != rule:
            changes.append((rule.target.expression, repaired.target.expression if repaired else None))
    fields = _fields_again(template, old, finder, new[1:])
    new_expressions = {rule.subject: rule.expression for rule in reversed(fields)}
    old_expressions = {rule.subject: rule.expression for rule in reversed(template.value_rules)}
    for subject, expression in old_expressions.items():
        if new_expressions.get(subject) != expression:
            changes.append((expression, new_expressions.get(subject)))
    taught = Taught(
        rules=tuple(rules), written_fields=fields, arranged=True, conversions=template.taught.conversions
    )
    selection = apply(page, Match(Template(0, template.name, taught=taught), 1.0)).selection
    if selection.notice or not selection.texts:
        return None
    return Proposal(taught, tuple(changes), "\n\n".join(selection.texts.values()))


def _found_again(
    rule: Rule,
    old: Sequence[Page],
    finder: SimilarElements,
    here: PageWithResult,
    others: list[PageWithResult],
) -> Rule | None:
    if rule.target.starts_with and rule.target.lines:
        return replace(rule, target=replace(rule.target, expression="body"))
    examples = [(page, spots[0].element) for page in old if (spots := rule.target.spots(page))]
    node = finder.best([(page, page.outline.nodes.get(element, 0)) for page, element in examples])
    if node is None:
        return None
    return rule_for(
        Rule(Target(), rule.action, origin="correction"), Spot(here.page.outline.elements[node]), here, others
    )


def _fields_again(
    template: Template, old: Sequence[Page], finder: SimilarElements, others: Sequence[Page]
) -> tuple[ValueRule, ...]:
    """Learn the field rules again, by marking the new elements that are most like the old ones."""
    page = finder.page
    rules = template.value_rules
    present = read_fields(page, rules)
    if not drift.lacks_values(rules, present) and all(present.fields.values()):
        return rules
    old_fields = [read_fields(old_page, rules).fields for old_page in old]
    marks = []
    for name, rule in {rule.name: rule for rule in reversed(template.fields)}.items():
        examples, old_texts = [], []
        for old_page, fields in zip(old, old_fields, strict=True):
            if values := fields.get(name):
                examples.append((old_page, old_page.outline.nodes.get(values[0].element, 0)))
                old_texts.append(values[0].text)
        for node in finder.ranked(examples)[: _EXAMPLES if rule.many else 1]:
            xpath = page.paths.of(page.outline.elements[node])
            text = None if rule.attribute else _same_part(*examples[0], old_texts[0], page, node)
            marks.append(Mark(name, xpath, text, rule.attribute))
    return drift.without_false_alarms(learn_fields([(page, marks)], others), (), [page]) if marks else ()


def _same_part(old: Page, old_node: int, value: str, page: Page, node: int) -> str | None:
    """Return the new element's text without the text that surrounded the old value. None means all of it."""
    before, found, after = old.outline.text_in(old_node).partition(value)
    text = page.outline.text_in(node)
    part = text.removeprefix(before).removesuffix(after) if found else text
    return part if part and part != text else None
