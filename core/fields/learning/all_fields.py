"""From the marks on a template's pages to its field rules."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace

from pagepith.core.errors import RuleError
from pagepith.core.fields.labels import LONGEST_LABEL
from pagepith.core.fields.learning.candidates import leans_on
from pagepith.core.fields.learning.one_field import learn_field
from pagepith.core.fields.learning.records import Layout, infer_records
from pagepith.core.fields.marks import MarkedValue, examples_of
from pagepith.core.fields.reading import Scopes, find_records, read_fields
from pagepith.core.fields.rules import RECORD, FieldRule, Mark
from pagepith.core.page.page import Page


def learn_fields(
    examples: Sequence[tuple[Page, Sequence[Mark]]],
    others: Sequence[Page] = (),
    fixed: Sequence[FieldRule] = (),
    known: Sequence[FieldRule] = (),
) -> tuple[FieldRule, ...]:
    """Rules that give every mark on its own page, and the same fields on the template's other pages.

    `others` are a few unmarked pages, which show what stays the same across the template.
    The `fixed` rules are kept as they are, and nothing is learned for their names.
    `known` rules were learned from these same marks before, which saves most of them being learned again.
    """
    marks = _by_name(examples, skipping={rule.name for rule in fixed})
    pages = list(dict.fromkeys([*(page for page, _ in examples), *others]))
    whole = {page: Scopes([page.root]) for page in pages}
    marked_records = marks.pop(RECORD, None)
    values = {e.text for own in marks.values() for e in own if len(e.text) <= LONGEST_LABEL}
    doubted = {rule.name for rule in known if rule.in_record or leans_on(rule, values)}
    rules = {
        name: [rule for rule in known if rule.name == name and name not in doubted]
        or learn_field(name, own, whole, values)
        for name, own in marks.items()
    }

    record_rules = [rule for rule in fixed if rule.name == RECORD]
    layout = (
        None if record_rules else Layout(marked_records) if marked_records else infer_records(marks, rules)
    )
    learned = _record_rules(layout, rules, whole) if layout else []
    if layout and layout.alone:
        rules[layout.alone] = [replace(rule, in_record=True) for rule in rules[layout.alone]]
    elif record_rules or learned:
        records = {page: find_records(page, record_rules or learned) for page in pages}
        for name, own in marks.items():
            if all(records[example.page].of(example.element) is not None for example in own):
                rules[name] = learn_field(name, own, records, values, in_record=True)
    fields = [rule for own in rules.values() for rule in own]
    wanted = marked_records or any(rule.in_record for rule in fields)
    found = [*(learned if wanted else ()), *fields]
    if any(read_fields(page, [*fixed, *found]).lost for page, _ in examples):
        # What a page that taught the rules lacks is no sign of a new layout.
        found = [replace(rule, required=False) for rule in found]
    return (*fixed, *found)


def _by_name(
    examples: Sequence[tuple[Page, Sequence[Mark]]], skipping: set[str]
) -> dict[str, list[MarkedValue]]:
    found: dict[str, dict[object, MarkedValue]] = {}
    for page, marks in examples:
        for mark in marks:
            # A mark that its page no longer bears out must not cost the template its other fields.
            with suppress(RuleError):
                for example in () if mark.name in skipping else examples_of(page, mark):
                    found.setdefault(mark.name, {})[page, example.element, example.text] = example
    return {name: list(own.values()) for name, own in found.items()}


def _record_rules(
    layout: Layout, fields: dict[str, list[FieldRule]], whole: dict[Page, Scopes]
) -> list[FieldRule]:
    if layout.alone:
        rules = [FieldRule(RECORD, r.expression, many=True, only_on=r.only_on) for r in fields[layout.alone]]
    else:
        rules = learn_field(RECORD, layout.starts, whole)
    required = all(find_records(page, rules).starts for page in whole)
    return [replace(rule, siblings=layout.siblings, required=required) for rule in rules]
