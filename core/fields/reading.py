"""Reading a page's fields and records with learned or hand-written rules."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from hashlib import blake2b
from itertools import groupby
from typing import TypeVar

from pagepith.core.errors import RuleError
from pagepith.core.fields.apply_cut import cut_values
from pagepith.core.fields.losses import is_incomplete
from pagepith.core.fields.prices import paid_price
from pagepith.core.fields.rules import ITSELF, Alternative, FieldRule, RecordRule, ValueRule
from pagepith.core.fields.scopes import LineScopes, Scopes, TableScopes, cell_units
from pagepith.core.fields.texts import TextUnit, text_units
from pagepith.core.fields.values import FieldDoubt, Record, Value, Values
from pagepith.core.locators import evaluation
from pagepith.core.locators.evaluation import FoundText
from pagepith.core.page.dom import Element
from pagepith.core.page.gc_pause import gc_paused
from pagepith.core.page.outline import tidy
from pagepith.core.page.page import Page, per_page
from pagepith.core.tables.lines import line_rows
from pagepith.core.tables.struck import is_struck
from pagepith.core.tables.table import tables_with

R = TypeVar("R", FieldRule, RecordRule)


@gc_paused()
def read_fields(page: Page, rules: Sequence[ValueRule]) -> Values:
    fields = by_name(rule for rule in rules if isinstance(rule, FieldRule))
    kinds = by_name(rule for rule in rules if isinstance(rule, RecordRule))
    try:
        scopes = {kind: find_records(page, kind_rules) for kind, kind_rules in kinds.items()}
        whole = Scopes([page.root])
        within = {
            name: scopes.get(field_rules[0].record or "", whole) for name, field_rules in fields.items()
        }
        values = {name: read_field(page, field_rules, within[name]) for name, field_rules in fields.items()}
        doubts = {name: doubts_of(page, field_rules, within[name]) for name, field_rules in fields.items()}
    except RuleError as error:
        return Values({name: [] for name in fields}, error=error)
    starts: dict[str, list[Element]] = {}

    def records_of(kind: str) -> list[tuple[Element, Record]]:
        """Return the records of a kind that have a value, each with its first element."""
        names = [name for name, field_rules in fields.items() if field_rules[0].record == kind]
        inner: dict[str, dict[int | None, list[Record]]] = {}
        for nested in (name for name, kind_rules in kinds.items() if kind_rules[0].inside == kind):
            inner[nested] = {}
            for start, record in records_of(nested):
                inner[nested].setdefault(scopes[kind].of(start), []).append(record)
        records = []
        for scope, start in enumerate(scopes[kind].starts):
            has_value = any(scope in values[name] for name in names)
            if has_value or any(scope in by_scope for by_scope in inner.values()):
                record_fields = {name: [Value(v.text) for v in values[name].get(scope, ())] for name in names}
                children = {nested: by_scope.get(scope, []) for nested, by_scope in inner.items()}
                records.append((start, Record(record_fields, children)))
        starts[kind] = [start for start, _ in records] if names or inner else list(scopes[kind].starts)
        return records

    def lacks_rows_or_columns(kind: str) -> bool:
        columns = [
            (field_rules[0], values[name])
            for name, field_rules in fields.items()
            if field_rules[0].record == kind
        ]
        return is_incomplete(page, kinds[kind][0], scopes[kind], columns)

    outermost = (kind for kind, kind_rules in kinds.items() if kind_rules[0].inside not in kinds)
    return Values(
        fields={
            name: [v for scope in sorted(by_scope) for v in by_scope[scope]]
            for name, by_scope in values.items()
        },
        records={kind: [record for _, record in records_of(kind)] for kind in outermost},
        record_starts=starts,
        record_matches={kind: len(kind_scopes.starts) for kind, kind_scopes in scopes.items()},
        doubts={name: field_doubts for name, field_doubts in doubts.items() if field_doubts},
        incomplete=frozenset(filter(lacks_rows_or_columns, kinds)),
    )


def by_name(rules: Iterable[R]) -> dict[str, list[R]]:
    grouped: dict[str, list[R]] = {}
    for rule in rules:
        grouped.setdefault(rule.name, []).append(rule)
    return grouped


def find_records(page: Page, rules: Sequence[RecordRule]) -> Scopes:
    for choice in _choices(page, rules):
        elements = list(dict.fromkeys(e for rule in choice for e in evaluation.find(page, rule.expression)))
        if len(choice) > 1:
            elements.sort(key=reading_order(page).__getitem__)
        first = choice[0]
        if first.headings:
            scopes: Scopes = TableScopes(tables_with(page, elements, first.headings))
        elif first.lines:
            scopes = LineScopes(
                [r for e in elements for r in line_rows(page, e, first.lines, first.line_tag)]
            )
        else:
            scopes = Scopes(elements, max(rule.siblings for rule in choice))
        if scopes.starts:
            return scopes
    return Scopes([])


def read_field(page: Page, rules: Sequence[FieldRule], scopes: Scopes) -> dict[int, list[FoundText]]:
    """One field's values in each scope that has any."""
    by_scope: dict[int, list[FoundText]] = {}
    for choice in _choices(page, rules):
        many = any(rule.many for rule in choice)
        for scope, values in _by_scope(page, choice, scopes).items():
            by_scope.setdefault(scope, values if many else [_first_that_holds(page, values)])
        if len(by_scope) == len(scopes.starts):
            break
    return by_scope


def _first_that_holds(page: Page, values: list[FoundText]) -> FoundText:
    """The first value, unless it is a price that is struck out and another follows."""
    if len(values) == 1 or not any(map(str.isdigit, values[0].text)):
        return values[0]
    return next((value for value in values if not is_struck(page, value.element)), values[0])


def _by_scope(page: Page, rules: list[FieldRule], scopes: Scopes) -> dict[int, list[FoundText]]:
    """The values that the rules of one choice find in each scope."""
    by_record = [rule for rule in rules if rule.column or rule.expression == ITSELF]
    grouped = scopes.group(_united(page, [rule for rule in rules if rule not in by_record]))
    for rule in by_record:
        for scope, values in enumerate(_in_each_record(page, rule, scopes)):
            if values:
                grouped.setdefault(scope, []).extend(values)
    return grouped


def _in_each_record(page: Page, rule: FieldRule, scopes: Scopes) -> Iterator[list[FoundText]]:
    """The values of a rule that reads a table's column, or each record as a whole."""
    if not rule.column:
        for scope, start in enumerate(scopes.starts):
            if isinstance(scopes, LineScopes):
                yield cut_values(scopes.units(scope, rule.cut.unit), rule.cut)
            elif rule.cut.shape == "price":
                paid = paid_price(page, scopes.elements(scope))
                yield list(values_in(page, [] if paid is None else [paid], rule))
            else:
                yield list(values_in(page, [start], rule))
    elif isinstance(scopes, TableScopes):
        column = scopes.cells(rule.column)
        if rule.expression == ITSELF and not rule.attribute:
            yield from (
                cut_values(cell_units(page, record_cells, rule.cut.unit, rule.column), rule.cut)
                for record_cells in column
            )
            return
        cells = Scopes(list(dict.fromkeys(cell for record_cells in column for cell in record_cells)))
        by_cell = _by_scope(page, [replace(rule, column="")], cells)
        cell_values = {cells.starts[scope]: values for scope, values in by_cell.items()}
        yield from (
            [value for cell in record_cells for value in cell_values.get(cell, ())] for record_cells in column
        )


def doubts_of(page: Page, rules: Sequence[FieldRule], scopes: Scopes) -> list[FieldDoubt]:
    """Return a doubt wherever an alternative finds other values than its rule.

    An alternative that finds nothing raises no doubt.
    """
    doubts = []
    for rule in rules:
        if not rule.alternatives or rule.by_hand:
            continue
        # Later choices are only fallbacks. They are left out here, so that what they find is doubted too.
        earlier = [other for other in rules if other.choice < rule.choice]
        by_scope = read_field(page, [*earlier, rule], scopes)
        for alternative in rule.alternatives:
            for scope, values in disputed(page, rule, alternative, scopes, by_scope).items():
                doubts.append(FieldDoubt(scopes.starts[scope], by_scope.get(scope, []), values, alternative))
    return doubts


def disputed(
    page: Page, rule: FieldRule, alternative: Alternative, scopes: Scopes, found: dict[int, list[FoundText]]
) -> dict[int, list[FoundText]]:
    """Return an alternative's values in each scope where they differ from those that were `found`."""
    if alternative.if_empty and len(found) == len(scopes.starts):
        return {}
    other = replace(rule, expression=alternative.expression, cut=alternative.cut, many=alternative.many)
    return {
        scope: values
        for scope, values in read_field(page, [other], scopes).items()
        if scope not in found
        or not (
            alternative.if_empty or {tidy(v.text) for v in values} == {tidy(v.text) for v in found[scope]}
        )
    }


def _choices(page: Page, rules: Sequence[R]) -> Iterator[list[R]]:
    usable = [rule for rule in rules if not rule.only_on or rule.only_on == digest(page)]
    usable.sort(key=lambda rule: rule.choice)
    return (list(choice) for _, choice in groupby(usable, lambda rule: rule.choice))


def _values(page: Page, rule: FieldRule) -> Iterator[FoundText]:
    elements, texts = evaluation.evaluate(page, rule.expression)
    yield from values_in(page, elements, rule)
    for text, element in texts:
        # Shops declare a price of 0 for goods that have none.
        is_no_price = rule.cut.shape == "price" and not text.strip("0., ")
        if (text := tidy(text)) and not is_no_price:
            yield from cut_values([TextUnit(text, element)], rule.cut)


def values_in(page: Page, elements: Iterable[Element], rule: FieldRule) -> Iterator[FoundText]:
    """Yield a rule's values in these elements. An element inside one that gave a value is skipped."""
    last = None
    for element in elements:
        if last is not None and last in element.ancestors:
            continue
        if values := cut_values(text_units(page, element, rule.cut.unit, rule.attribute), rule.cut):
            last = element
            yield from values


def _united(page: Page, rules: list[FieldRule]) -> list[FoundText]:
    """The values of several rules in reading order. Where two are the same text, the earlier rule's stays."""
    if len(rules) < 2:
        return [value for rule in rules for value in _values(page, rule)]
    # Exceptions are the analyst's own marks: they come first, and never displace one another.
    filled = [[value for rule in rules if rule.only_on for value in _values(page, rule)]]
    filled += [list(_values(page, rule)) for rule in rules if not rule.only_on]
    united: list[FoundText] = []
    for values in filled:
        at: dict[object, list[str]] = {}
        under: dict[object, list[str]] = {}
        for text, element in united:
            at.setdefault(element, []).append(text)
            for above in element.ancestors:
                under.setdefault(above, []).append(text)
        for value in values:
            around = (text for e in (value.element, *value.element.ancestors) for text in at.get(e, ()))
            near = (*around, *under.get(value.element, ()))
            if not any(tidy(text) in tidy(value.text) or tidy(value.text) in tidy(text) for text in near):
                united.append(value)
    order = reading_order(page)
    return sorted(united, key=lambda value: order[value.element])


@per_page
def reading_order(page: Page) -> dict[Element, int]:
    return {element: number for number, element in enumerate(page.root.iter_elements(include_self=True))}


@per_page
def digest(page: Page) -> str:
    return blake2b(page.source.html, digest_size=8).hexdigest()
