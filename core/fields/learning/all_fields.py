"""From the marks on a template's pages to its field rules."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace

from pagepith.core.errors import RuleError
from pagepith.core.fields.learning.candidates import takes_value_for_label
from pagepith.core.fields.learning.one_field import learn_field
from pagepith.core.fields.learning.records import RecordLayout, infer_records
from pagepith.core.fields.marks import MarkedValue, examples_of
from pagepith.core.fields.reading import Scopes, by_name, find_records
from pagepith.core.fields.rules import RECORDS, AnyMark, FieldRule, RecordRule, ValueRule
from pagepith.core.locators.labels import LONGEST_LABEL
from pagepith.core.page.page import Page


def learn_fields(
    examples: Sequence[tuple[Page, Sequence[AnyMark]]],
    others: Sequence[Page] = (),
    fixed: Sequence[ValueRule] = (),
    known: Sequence[ValueRule] = (),
) -> tuple[ValueRule, ...]:
    """Rules that give every mark on its own page, and the same fields on the template's other pages.

    `others` are a few unmarked pages, which show what stays the same across the template.
    The `fixed` rules are kept as they are, and nothing is learned for their names.
    `known` rules were learned from these same marks before, which saves most of them being learned again.
    """
    marked = _by_subject(examples, skipping={rule.subject for rule in fixed})
    marks = {name: own for (_, name), own in marked.items() if not own[0].is_record}
    layouts = {name: RecordLayout(own) for (_, name), own in marked.items() if own[0].is_record}
    pages = list(dict.fromkeys([*(page for page, _ in examples), *others]))
    whole = {page: Scopes([page.root]) for page in pages}
    values = {e.text for own in marks.values() for e in own if len(e.text) <= LONGEST_LABEL}
    reusable = {
        name: own
        for name, own in by_name(rule for rule in known if isinstance(rule, FieldRule)).items()
        if not any(rule.record or takes_value_for_label(rule, values) for rule in own)
    }
    rules = {name: reusable.get(name) or learn_field(name, own, whole, values) for name, own in marks.items()}

    kinds = by_name(rule for rule in fixed if isinstance(rule, RecordRule))
    inferred = None if kinds or layouts else infer_records(marks, rules)
    layouts |= {RECORDS: inferred} if inferred else {}
    learned = [rule for kind, layout in layouts.items() for rule in _record_rules(kind, layout, rules, whole)]
    if inferred and inferred.alone:
        rules[inferred.alone] = [replace(rule, record=RECORDS) for rule in rules[inferred.alone]]
    else:
        kinds |= by_name(learned)
        scopes = {kind: {page: find_records(page, own) for page in pages} for kind, own in kinds.items()}
        for name, own in marks.items():
            if kind := _innermost_kind(own, scopes):
                rules[name] = learn_field(name, own, scopes[kind], values, kind)
    fields = [rule for own in rules.values() for rule in own]
    unused = inferred and not any(rule.record for rule in fields)
    return (*fixed, *(() if unused else learned), *fields)


def _by_subject(
    examples: Sequence[tuple[Page, Sequence[AnyMark]]], skipping: set[tuple[str, str]]
) -> dict[tuple[str, str], list[MarkedValue]]:
    found: dict[tuple[str, str], dict[object, MarkedValue]] = {}
    for page, marks in examples:
        for mark in marks:
            # A mark that its page no longer bears out must not cost the template its other fields.
            with suppress(RuleError):
                for example in () if mark.subject in skipping else examples_of(page, mark):
                    found.setdefault(mark.subject, {})[page, example.element, example.text] = example
    return {subject: list(own.values()) for subject, own in found.items()}


def _innermost_kind(examples: list[MarkedValue], scopes: dict[str, dict[Page, Scopes]]) -> str | None:
    """The kind of record that holds every example most closely."""
    depths = {}
    for kind, by_page in scopes.items():
        places = [by_page[example.page].of(example.element) for example in examples]
        if None not in places:
            depths[kind] = len(list(by_page[examples[0].page].starts[places[0] or 0].ancestors))
    return max(depths, key=depths.__getitem__, default=None)


def _record_rules(
    kind: str, layout: RecordLayout, fields: dict[str, list[FieldRule]], whole: dict[Page, Scopes]
) -> list[RecordRule]:
    found = fields[layout.alone] if layout.alone else learn_field(kind, layout.starts, whole)
    rules = [RecordRule(kind, r.expression, siblings=layout.siblings, only_on=r.only_on) for r in found]
    required = all(find_records(page, rules).starts for page in whole)
    return [replace(rule, required=required) for rule in rules]
