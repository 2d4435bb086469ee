"""From the marks on a template's pages to its field rules."""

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
    """Rules that give every mark on its own page, and the same fields on the template's other pages.

    `others` are a few unmarked pages, which show what stays the same across the template.
    The `fixed` rules are kept as they are, and nothing is learned for their names.
    `known` rules were learned from these same marks before, which saves most of them being learned again.
    """
    marked = _by_subject(examples, skipping={rule.subject for rule in fixed})
    marks = {name: own for (_, name), own in marked.items() if not own[0].is_record}
    kinds = {name: own for (_, name), own in marked.items() if own[0].is_record}
    pages = list(dict.fromkeys([*(page for page, _ in examples), *others]))
    whole = {page: Scopes([page.root]) for page in pages}
    rest = {name: [e for other, own in marks.items() if other != name for e in own] for name in marks}
    earlier = by_name(rule for rule in known if isinstance(rule, FieldRule))
    rules = {
        name: earlier[name]
        if name in earlier and _still_hold(earlier[name], own, whole, rest[name])
        else learn_field(name, own, whole, rest[name])
        for name, own in marks.items()
    }

    written = by_name(rule for rule in fixed if isinstance(rule, RecordRule))
    scopes = {kind: {page: find_records(page, own) for page in pages} for kind, own in written.items()}
    layouts = {kind: _marked_layout(own) for kind, own in kinds.items()}
    learned = {kind: _record_rules(kind, layout, rules, whole) for kind, layout in layouts.items()}
    scopes |= {kind: {page: find_records(page, own) for page in pages} for kind, own in learned.items()}
    for found in infer_records(marks, rules, kinds):
        if kind := _kind_for(found, kinds, scopes):
            layouts[kind] = found.layout()
            learned[kind] = _record_rules(kind, layouts[kind], rules, whole)
            scopes[kind] = {page: find_records(page, learned[kind]) for page in pages}

    alone = {layout.alone: kind for kind, layout in layouts.items() if layout.alone}
    shared = {kind: own for kind, own in scopes.items() if kind not in alone.values()}
    for name, own in marks.items():
        if name in alone:
            rules[name] = [replace(rule, record=alone[name]) for rule in _shown(rules[name])]
        elif kind := _innermost_kind(own, shared):
            rules[name] = learn_in_records(name, own, scopes[kind], rest[name], kind)
    fields = [rule for own in rules.values() for rule in own]
    used = {kind: scopes[kind] for kind in scopes if kind in (*kinds, *written, *(r.record for r in fields))}
    records = [
        replace(_by_marked_columns(rule, fields), inside=_kind_around(layouts[kind].starts, used))
        for kind in used
        for rule in learned.get(kind, ())
    ]
    return (*fixed, *records, *fields)


def _marked_layout(records: list[MarkedValue]) -> RecordLayout:
    """Marked rows of a table stand for that table's records."""
    table = table_around(records[0].page, records[0].element)
    starts = set(table.scopes.starts if table else ())
    are_its_rows = all(each.element in starts for each in records if each.page is records[0].page)
    return RecordLayout(records, laid_out=table if are_its_rows else None)


def _by_marked_columns(rule: RecordRule, fields: list[FieldRule]) -> RecordRule:
    """Any table with the marked columns has the records, whatever its other columns are called."""
    marked = {field.column for field in fields if field.record == rule.name}
    is_enough = rule.expression == TABLES and len(marked) > 1 and marked <= set(rule.headings)
    return (
        replace(rule, headings=tuple(name for name in rule.headings if name in marked)) if is_enough else rule
    )


def _still_hold(
    rules: list[FieldRule], examples: list[MarkedValue], whole: dict[Page, Scopes], others: list[MarkedValue]
) -> bool:
    """Whether the marks of other fields leave a field's rules as they were."""
    values = {example.text for example in (*examples, *others)}
    scorer = RuleScorer(examples, whole, others)
    return not any(
        r.record or takes_value_for_label(r, values) or scorer.takes_unwanted(r) for r in _shown(rules)
    )


def _kind_for(found: FoundRows, marked: dict[str, list[MarkedValue]], scopes: _KindScopes) -> str | None:
    """The kind that inferred rows are: a new one, or a marked one that was too narrow for its fields."""
    for kind, by_page in scopes.items():
        own = by_page[found.page]
        holding = {own.holding(mark.element, mark.text) for mark in found.marks if not mark.is_record}
        marked_rows = {found.rows.holding(mark.element, mark.text) for mark in found.marks}
        is_marked = any(e in found.marks or e.element in found.rows.starts for e in marked.get(kind, ()))
        halved = found.siblings and sum(found.rows.of(start) is not None for start in own.starts) > len(
            found.rows.starts
        )
        is_same = own.starts == found.rows.starts or found.has_one_each(own.starts)
        if is_marked or is_same or halved or (found.alone and None not in holding):
            too_narrow = None in holding or (halved and len(holding) > len(marked_rows))
            return kind if kind in marked and too_narrow and not found.alone else None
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
    found: dict[tuple[str, str], dict[object, MarkedValue]] = {}
    for page, marks in examples:
        for mark in marks:
            # A mark that its page no longer bears out must not cost the template its other fields.
            with suppress(RuleError):
                for example in () if mark.subject in skipping else examples_of(page, mark):
                    found.setdefault(mark.subject, {})[page, example.element, example.text] = example
    return {subject: list(own.values()) for subject, own in found.items()}


def _innermost_kind(examples: list[MarkedValue], scopes: _KindScopes) -> str | None:
    """The kind of record that holds every example most closely."""
    depths = {}
    for kind, by_page in scopes.items():
        places = [by_page[example.page].holding(example.element, example.text) for example in examples]
        if None not in places:
            depths[kind] = len(list(by_page[examples[0].page].starts[places[0] or 0].ancestors))
    return max(depths, key=depths.__getitem__, default=None)


def _shown(rules: list[FieldRule]) -> list[FieldRule]:
    """A declared value stands in no element, and so in no record."""
    return [rule for rule in rules if not is_declared(rule.expression)]


def _record_rules(
    kind: str, layout: RecordLayout, fields: dict[str, list[FieldRule]], whole: dict[Page, Scopes]
) -> list[RecordRule]:
    if layout.laid_out:
        rules = [replace(layout.laid_out.rule(layout.starts[0].page), name=kind)]
    else:
        found = _shown(fields[layout.alone]) if layout.alone else _starts_rules(kind, layout, whole)
        rules = [
            RecordRule(kind, r.expression, siblings=layout.siblings, choice=r.choice, only_on=r.only_on)
            for r in found
        ]
    scopes = {page: find_records(page, rules) for page in whole}
    required = all(own.starts for own in scopes.values())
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
