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
"""An element shows a value's ends more surely than any text around it."""


def learn_in_records(
    name: str,
    examples: Sequence[MarkedValue],
    scopes: dict[Page, Scopes],
    others: Sequence[MarkedValue],
    kind: str,
) -> list[FieldRule]:
    """As `learn_field`, for the records of a kind however they are laid out."""
    blank, first = FieldRule(name, ITSELF, record=kind), scopes[examples[0].page]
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
    """Rules that go by the column's heading. None if the examples are not all in one column."""
    tables = {page: own for page, own in scopes.items() if isinstance(own, TableScopes)}
    columns = {tables[e.page].column_of(e.element) if e.page in tables else None for e in examples}
    if len(columns) > 1 or not (column := columns.pop()):
        return None
    whole = replace(blank, column=column)
    cells = {
        page: Scopes(list(dict.fromkeys(cell for record in own.cells(column) for cell in record)))
        for page, own in tables.items()
    }
    if all(e.whole and e.element in cells[e.page].starts for e in examples):
        return [whole]
    rules = [
        replace(rule, column=column)
        for rule in learn_field(blank.name, examples, cells, others, blank.record)
    ]
    # The heading finds the cell, so the expression need not say where that is.
    best = replace(rules[0], rivals=(), only_on="", choice=1)
    expressions = ITSELF, tag(best.locator.last.tag or "*").text
    simpler = [whole, *(replace(best, expression=expression) for expression in expressions)]
    wanted = _texts(rules, scopes)
    return next(([rule] for rule in simpler if _texts([rule], scopes).items() >= wanted.items()), rules)


def _in_lines(
    blank: FieldRule, examples: Sequence[MarkedValue], scopes: dict[Page, Scopes], lines: LineScopes
) -> list[FieldRule]:
    """The best rule that gives every example or, if there is none, the best for each example in turn."""
    page, marked = examples[0].page, [example.text for example in examples]
    sample = LineScopes(lines.rows[:_ROWS_JUDGED])

    def cost(candidate: tuple[FieldRule, float]) -> float:
        found = read_field(page, [replace(candidate[0], many=True)], sample).values()
        if not found:
            return candidate[1] + _ABSENT
        doubts = (_ODD * oddness(own[0].text, marked, True) + _AMBIGUOUS * (len(own) > 1) for own in found)
        # Where the marks differ, a value that comes back again and again is some remark beside it.
        repeated = 1 - len({own[0].text for own in found}) / len(found) if len(set(marked)) > 1 else 0
        return (
            candidate[1]
            + _ABSENT * (1 - len(found) / len(sample.rows))
            + fmean(doubts)
            + _REPEATED * repeated
        )

    ranked = [rule for rule, _ in sorted(dict(_line_rules(blank, examples, lines)).items(), key=cost)]
    if best := next((rule for rule in ranked if _gives(rule, examples, scopes)), None):
        return [best]
    each = (next((rule for rule in ranked if _gives(rule, [e], scopes)), None) for e in examples)
    general = [replace(rule, choice=n) for n, rule in enumerate(dict.fromkeys(filter(None, each)), 1)]
    # A mark holds on its own page, whatever the general rules give.
    own = [replace(blank, cut=Cut(text=e.text), choice=0, only_on=digest(e.page)) for e in examples]
    return [*own, *general]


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
        for page, own in scopes.items()
        for scope, values in read_field(page, rules, own).items()
    }
