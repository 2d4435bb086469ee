"""The rules for a field of a table's records, or of records that are lines."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from statistics import fmean

from pagepith.core.fields.learning.cut_candidates import Cuts
from pagepith.core.fields.learning.likeness import oddness
from pagepith.core.fields.learning.one_field import is_usual, learn_field
from pagepith.core.fields.marks import MarkedValue
from pagepith.core.fields.reading import digest, read_field
from pagepith.core.fields.rows.repeated import step_to
from pagepith.core.fields.rules import ITSELF, Cut, FieldRule
from pagepith.core.fields.scopes import LineScopes, Scopes, TableScopes
from pagepith.core.locators.locator import tag
from pagepith.core.page.outline import tidy
from pagepith.core.page.page import Page

_ROWS_JUDGED = 60
_ABSENT, _ODD, _AMBIGUOUS, _REPEATED = 5, 4, 1, 4
"""What each sign of a bad rule adds to its cost, at its worst."""
_OWN_ELEMENT = -0.3
"""Makes a value's own element cheaper, since it shows the value's ends more reliably than nearby text."""


def learn_in_records(
    name: str,
    examples: Sequence[MarkedValue],
    scopes: dict[Page, Scopes],
    others: Sequence[MarkedValue],
    kind: str,
) -> list[FieldRule]:
    """Do what `learn_field` does, for records of any layout: table rows, lines or elements."""
    blank = FieldRule(name, ITSELF, record=kind)
    first = scopes[examples[0].page]
    rules = None
    if isinstance(first, TableScopes):
        rules = _in_column(blank, examples, scopes, others)
    elif isinstance(first, LineScopes):
        rules = _in_lines(blank, examples, scopes, first)
    if not rules:
        return learn_field(name, examples, scopes, others, kind)
    required = is_usual(rules, scopes)
    return [replace(rule, required=required) for rule in rules]


def _in_column(
    blank: FieldRule,
    examples: Sequence[MarkedValue],
    scopes: dict[Page, Scopes],
    others: Sequence[MarkedValue],
) -> list[FieldRule] | None:
    """Return rules that find the value by its column's heading.

    Return None if the examples are not all in one column.
    """
    tables = {
        page: page_scopes for page, page_scopes in scopes.items() if isinstance(page_scopes, TableScopes)
    }
    columns = {tables[e.page].column_of(e.element) if e.page in tables else None for e in examples}
    if len(columns) > 1 or not (column := columns.pop()):
        return None
    whole = replace(blank, column=column)
    cells = {
        page: Scopes(list(dict.fromkeys(cell for record in table.cells(column) for cell in record)))
        for page, table in tables.items()
    }
    if all(e.whole and e.element in cells[e.page].starts for e in examples):
        return [whole]
    rules = [
        replace(rule, column=column)
        for rule in learn_field(blank.name, examples, cells, others, blank.record)
    ]
    # The heading finds the cell, so the expression need not say where that is.
    best = replace(rules[0], alternatives=(), only_on="", choice=1)
    expressions = ITSELF, tag(best.locator.last.tag or "*").text
    simpler = [whole, *(replace(best, expression=expression) for expression in expressions)]
    wanted = _texts(rules, scopes)
    return next(([rule] for rule in simpler if _texts([rule], scopes).items() >= wanted.items()), rules)


def _in_lines(
    blank: FieldRule, examples: Sequence[MarkedValue], scopes: dict[Page, Scopes], lines: LineScopes
) -> list[FieldRule]:
    """The best rule that gives every example or, if there is none, the best for each example in turn."""
    page = examples[0].page
    marked = [example.text for example in examples]
    sample = LineScopes(lines.rows[:_ROWS_JUDGED])

    def cost(candidate: tuple[FieldRule, float]) -> float:
        rule, base_cost = candidate
        by_row = read_field(page, [replace(rule, many=True)], sample).values()
        if not by_row:
            return base_cost + _ABSENT
        doubts = (
            _ODD * oddness(values[0].text, marked, True) + (_AMBIGUOUS if len(values) > 1 else 0)
            for values in by_row
        )
        # If the marks differ from each other, a value that repeats in many rows is probably a remark nearby.
        repeated = 1 - len({values[0].text for values in by_row}) / len(by_row) if len(set(marked)) > 1 else 0
        absent = 1 - len(by_row) / len(sample.rows)
        return base_cost + _ABSENT * absent + fmean(doubts) + _REPEATED * repeated

    ranked = [rule for rule, _ in sorted(dict(_line_rules(blank, examples, lines)).items(), key=cost)]
    if best := next((rule for rule in ranked if _gives(rule, examples, scopes)), None):
        return [best]
    per_example = (next((rule for rule in ranked if _gives(rule, [e], scopes)), None) for e in examples)
    general = [replace(rule, choice=n) for n, rule in enumerate(dict.fromkeys(filter(None, per_example)), 1)]
    # A mark holds on its own page, whatever the general rules give.
    exceptions = [replace(blank, cut=Cut(text=e.text), choice=0, only_on=digest(e.page)) for e in examples]
    return [*exceptions, *general]


def _line_rules(
    blank: FieldRule, examples: Sequence[MarkedValue], lines: LineScopes
) -> Iterator[tuple[FieldRule, float]]:
    cuts = Cuts(examples, many=False)
    for example in examples:
        row = lines.holding(example.element, example.text) if example.page is examples[0].page else None
        if row is None:
            continue
        if lines.of(example.element) is not None:
            rule = replace(blank, expression=step_to(example.element), attribute=example.attribute)
            for option in cuts.candidates(example, example.element):
                yield replace(rule, cut=option.cut), option.cost + _OWN_ELEMENT
        if not example.attribute:
            for option in cuts.among(example._replace(whole=False), partial(lines.units, row)):
                yield replace(blank, cut=option.cut), option.cost


def _gives(rule: FieldRule, examples: Sequence[MarkedValue], scopes: dict[Page, Scopes]) -> bool:
    found = _texts([rule], {example.page: scopes[example.page] for example in examples})
    return all(found.get((e.page, scopes[e.page].holding(e.element, e.text))) == [e.text] for e in examples)


def _texts(rules: list[FieldRule], scopes: dict[Page, Scopes]) -> dict[tuple[Page, int | None], list[str]]:
    return {
        (page, scope): [tidy(value.text) for value in values]
        for page, page_scopes in scopes.items()
        for scope, values in read_field(page, rules, page_scopes).items()
    }
