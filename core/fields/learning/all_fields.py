"""Learning a template's field rules from the marks on its pages."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace

from pagepith.core.errors import RuleError
from pagepith.core.fields.learning.candidates import takes_value_for_label
from pagepith.core.fields.learning.laid_out import learn_in_records
from pagepith.core.fields.learning.one_field import learn_field
from pagepith.core.fields.learning.records import FoundRows, RecordLayout, infer_records
from pagepith.core.fields.learning.scoring import RuleScorer
from pagepith.core.fields.losses import has_unread_rows
from pagepith.core.fields.marks import MarkedValue, examples_of
from pagepith.core.fields.reading import by_name, find_records
from pagepith.core.fields.rows.around import table_around
from pagepith.core.fields.rules import RECORDS, AnyMark, FieldRule, RecordRule, ValueRule
from pagepith.core.fields.scopes import Scopes
from pagepith.core.locators.declared import is_declared
from pagepith.core.page.gc_pause import gc_paused
from pagepith.core.page.page import Page
from pagepith.core.tables.grid import TABLES
from pagepith.core.text import unused_name

_KindScopes = dict[str, dict[Page, Scopes]]


@gc_paused()
def learn_fields(
    examples: Sequence[tuple[Page, Sequence[AnyMark]]],
    others: Sequence[Page] = (),
    fixed: Sequence[ValueRule] = (),
    known: Sequence[ValueRule] = (),
) -> tuple[ValueRule, ...]:
    """Return rules that give every mark on its own page, and the same fields on the template's other pages.

    `others` are a few unmarked pages, which show what stays the same across the template.
    The `fixed` rules are kept as they are, and nothing is learned for their names.
    `known` rules were learned from these same marks before, so most of them need not be learned again.
    """
    marked = _by_subject(examples, skipping={rule.subject for rule in fixed})
    marks = {name: values for (_, name), values in marked.items() if not values[0].is_record}
    kinds = {name: values for (_, name), values in marked.items() if values[0].is_record}
    pages = list(dict.fromkeys([*(page for page, _ in examples), *others]))
    whole = {page: Scopes([page.root]) for page in pages}
    other_marks = {
        name: [value for other, values in marks.items() if other != name for value in values]
        for name in marks
    }
    earlier = by_name(rule for rule in known if isinstance(rule, FieldRule))
    rules: dict[str, list[FieldRule]] = {}
    for name, values in marks.items():
        if name in earlier and _still_hold(earlier[name], values, whole, other_marks[name]):
            rules[name] = earlier[name]
        else:
            rules[name] = learn_field(name, values, whole, other_marks[name])

    written = by_name(rule for rule in fixed if isinstance(rule, RecordRule))

    def records_by_page(record_rules: list[RecordRule]) -> dict[Page, Scopes]:
        return {page: find_records(page, record_rules) for page in pages}

    scopes = {kind: records_by_page(record_rules) for kind, record_rules in written.items()}
    layouts = {kind: _marked_layout(values) for kind, values in kinds.items()}
    learned = {kind: _record_rules(kind, layout, rules, whole) for kind, layout in layouts.items()}
    scopes |= {kind: records_by_page(record_rules) for kind, record_rules in learned.items()}
    for rows in infer_records(marks, rules, kinds):
        if kind := _kind_for(rows, kinds, scopes):
            layouts[kind] = rows.layout()
            learned[kind] = _record_rules(kind, layouts[kind], rules, whole)
            scopes[kind] = records_by_page(learned[kind])

    alone = {layout.alone: kind for kind, layout in layouts.items() if layout.alone}
    shared = {kind: by_page for kind, by_page in scopes.items() if kind not in alone.values()}
    for name, values in marks.items():
        if name in alone:
            rules[name] = [replace(rule, record=alone[name]) for rule in _shown(rules[name])]
        elif kind := _innermost_kind(values, shared):
            rules[name] = learn_in_records(name, values, scopes[kind], other_marks[name], kind)
    fields = [rule for field_rules in rules.values() for rule in field_rules]
    used = {kind: scopes[kind] for kind in scopes if kind in (*kinds, *written, *(r.record for r in fields))}
    records = [
        replace(_by_marked_columns(rule, fields), inside=_kind_around(layouts[kind].starts, used))
        for kind in used
        for rule in learned.get(kind, ())
    ]
    return (*fixed, *records, *fields)


def _marked_layout(records: list[MarkedValue]) -> RecordLayout:
    """Return the layout of marked records. If they are rows of a table, all its records are meant."""
    table = table_around(records[0].page, records[0].element)
    starts = set(table.scopes.starts if table else ())
    are_its_rows = all(record.element in starts for record in records if record.page is records[0].page)
    return RecordLayout(records, laid_out=table if are_its_rows else None)


def _by_marked_columns(rule: RecordRule, fields: list[FieldRule]) -> RecordRule:
    """Make a table's rule require only the marked columns, so that its other columns may have any name."""
    marked = {field.column for field in fields if field.record == rule.name}
    is_enough = rule.expression == TABLES and len(marked) > 1 and marked <= set(rule.headings)
    return (
        replace(rule, headings=tuple(name for name in rule.headings if name in marked)) if is_enough else rule
    )


def _still_hold(
    rules: list[FieldRule], examples: list[MarkedValue], whole: dict[Page, Scopes], others: list[MarkedValue]
) -> bool:
    """Whether a field's earlier rules are still valid, given the marks of the other fields."""
    values = {example.text for example in (*examples, *others)}
    scorer = RuleScorer(examples, whole, others)
    return not any(
        r.record or takes_value_for_label(r, values) or scorer.takes_unwanted(r) for r in _shown(rules)
    )


def _kind_for(inferred: FoundRows, marked: dict[str, list[MarkedValue]], scopes: _KindScopes) -> str | None:
    """Return the kind of record to learn from inferred rows, or None if an existing kind covers them.

    It is a new kind, or a marked kind whose records were too narrow to hold their fields.
    """
    for kind, by_page in scopes.items():
        records = by_page[inferred.page]
        holding = {records.holding(mark.element, mark.text) for mark in inferred.marks if not mark.is_record}
        marked_rows = {inferred.rows.holding(mark.element, mark.text) for mark in inferred.marks}
        is_marked = any(
            e in inferred.marks or e.element in inferred.rows.starts for e in marked.get(kind, ())
        )
        starts_inside = (inferred.rows.of(start) is not None for start in records.starts)
        halved = inferred.siblings and sum(starts_inside) > len(inferred.rows.starts)
        is_same = records.starts == inferred.rows.starts or inferred.has_one_each(records.starts)
        if is_marked or is_same or halved or (inferred.alone and None not in holding):
            too_narrow = None in holding or (halved and len(holding) > len(marked_rows))
            return kind if kind in marked and too_narrow and not inferred.alone else None
    return unused_name(RECORDS, scopes)


def _kind_around(starts: list[MarkedValue], scopes: _KindScopes) -> str | None:
    """The kind that these records are nested in."""
    others = {
        kind: by_page
        for kind, by_page in scopes.items()
        if not any(start.element in by_page[start.page].starts for start in starts)
    }
    return _innermost_kind(starts, others)


def _by_subject(
    examples: Sequence[tuple[Page, Sequence[AnyMark]]], skipping: set[tuple[str, str]]
) -> dict[tuple[str, str], list[MarkedValue]]:
    by_subject: dict[tuple[str, str], dict[object, MarkedValue]] = {}
    for page, marks in examples:
        for mark in marks:
            if mark.subject in skipping:
                continue
            # A mark that no longer fits its page is skipped, so that the other fields are still learned.
            with suppress(RuleError):
                for example in examples_of(page, mark):
                    by_subject.setdefault(mark.subject, {})[page, example.element, example.text] = example
    return {subject: list(distinct.values()) for subject, distinct in by_subject.items()}


def _innermost_kind(examples: list[MarkedValue], scopes: _KindScopes) -> str | None:
    """The kind of record that holds every example most closely."""
    depths = {}
    for kind, by_page in scopes.items():
        places = [by_page[example.page].holding(example.element, example.text) for example in examples]
        if None not in places:
            depths[kind] = len(list(by_page[examples[0].page].starts[places[0] or 0].ancestors))
    return max(depths, key=depths.__getitem__, default=None)


def _shown(rules: list[FieldRule]) -> list[FieldRule]:
    """Return the rules that read shown text. A declared value is in no element, and so in no record."""
    return [rule for rule in rules if not is_declared(rule.expression)]


def _record_rules(
    kind: str, layout: RecordLayout, fields: dict[str, list[FieldRule]], whole: dict[Page, Scopes]
) -> list[RecordRule]:
    if layout.laid_out:
        rules = [replace(layout.laid_out.rule(layout.starts[0].page), name=kind)]
    else:
        start_rules = _shown(fields[layout.alone]) if layout.alone else _starts_rules(kind, layout, whole)
        rules = [
            RecordRule(kind, r.expression, siblings=layout.siblings, choice=r.choice, only_on=r.only_on)
            for r in start_rules
        ]
    scopes = {page: find_records(page, rules) for page in whole}
    required = all(records.starts for records in scopes.values())
    marked = {start.page for start in layout.starts}
    is_whole = not layout.alone and not any(has_unread_rows(page, scopes[page]) for page in marked)
    return [replace(rule, required=required, whole=is_whole) for rule in rules]


def _starts_rules(kind: str, layout: RecordLayout, whole: dict[Page, Scopes]) -> list[FieldRule]:
    # The later parts of a record must not be taken for records.
    parts = [
        start._replace(element=part)
        for start in layout.starts
        for part in Scopes([start.element], min(layout.siblings, 1)).elements(0)[1:]
    ]
    return learn_field(kind, layout.starts, whole, parts)
