"""Choosing the rules for one field."""

from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import replace

from pagepith.core.fields.learning.alternatives import alternatives_of, fallback_rules
from pagepith.core.fields.learning.apart import stand_apart
from pagepith.core.fields.learning.candidates import (
    Candidate,
    candidates,
    items_around,
    occurrences,
    takes_value_for_label,
)
from pagepith.core.fields.learning.cut_candidates import Cuts
from pagepith.core.fields.learning.declared_copy import declared_copy
from pagepith.core.fields.learning.likeness import Setting, setting
from pagepith.core.fields.learning.scoring import RuleScore, RuleScorer
from pagepith.core.fields.marks import MarkedValue
from pagepith.core.fields.reading import digest, read_field
from pagepith.core.fields.rules import Cut, FieldRule
from pagepith.core.fields.scopes import Scopes
from pagepith.core.fields.texts import text_in
from pagepith.core.page.outline import tidy
from pagepith.core.page.page import Page

_SEEDS = 3
"""How many examples are used at a time to propose candidates. The other examples only test them."""

_MOST_EXAMPLES = 40
"""A rule that fits this many examples is assumed to fit the rest, which are checked afterwards."""

_MOST_LAYOUTS = 8
"""The most general rules for one field. A mark that none of them gives gets a rule for its own page only."""

_COPY_COST = 2.5
"""The most that a rule which reads a copy of the marked value may cost."""

_USUAL_SHARE = 0.8
"""A field is expected on every page of records if at least this share of the records have it."""


def learn_field(
    name: str,
    examples: Sequence[MarkedValue],
    scopes: dict[Page, Scopes],
    others: Sequence[MarkedValue] = (),
    record: str | None = None,
) -> list[FieldRule]:
    """Rules that give every example, and the same field in every other scope that has it.

    `others` are marked as something else. If the examples are records, the rules find the records' elements.
    """
    marks_per_scope = Counter((e.page, scopes[e.page].of(e.element)) for e in examples)
    many = examples[0].is_record or max(marks_per_scope.values()) > 1
    blank = FieldRule(name, "", many=many, record=record)
    sample = _spread(examples)[:_MOST_EXAMPLES]
    declared = None if record else declared_copy(sample, many)
    scorer = RuleScorer(sample, scopes, others, declared)
    values = {e.text for e in (*examples, *others) if e.text}
    if apart := many and not examples[0].is_record and stand_apart(sample, list(scopes), values):
        rounds = _cover(replace(blank, many=False), sample, scorer, values)
        rules = [
            replace(r[0].candidate.rule, many=True, alternatives=alternatives_of(r, (), scorer))
            for r in rounds
        ]
    elif many:
        rounds = _by_kind(blank, sample, scorer, values, _cover(blank, sample, scorer, values))
        rules = [ranked[0].candidate.rule for ranked in rounds]
    else:
        rounds = _cover(blank, sample, scorer, values)
        rules = _in_order([ranked[0] for ranked in rounds], scorer)
        rules = [replace(rule, choice=choice) for choice, rule in enumerate(rules, 1)]
    if examples[0].is_record:
        return rules
    if len(rounds) == 1 and not apart:
        fallbacks = fallback_rules(rounds[0], scorer)
        rules = [replace(rules[0], alternatives=alternatives_of(rounds[0], fallbacks, scorer))]
        rules += [replace(rule, choice=choice) for choice, rule in enumerate(fallbacks, 2)]
    rules = _with_exceptions(blank, rules, examples, scopes)
    required = is_usual(rules, scopes)
    if declared and not apart:
        last = max(rule.choice for rule in rules)
        rules.append(replace(blank, expression=declared.expression, choice=last + 1))
    return [replace(rule, required=required) for rule in rules]


def is_usual(rules: Sequence[FieldRule], scopes: dict[Page, Scopes]) -> bool:
    """Whether nearly every scope of every page has the field."""
    return all(
        len(read_field(page, rules, page_scopes)) >= _USUAL_SHARE * len(page_scopes.starts)
        for page, page_scopes in scopes.items()
    )


def _spread(examples: Sequence[MarkedValue]) -> list[MarkedValue]:
    """The first example of each page, then the second of each, and so on."""
    seen: Counter[Page] = Counter()
    turns = []
    for example in examples:
        turns.append(seen[example.page])
        seen[example.page] += 1
    return [examples[index] for index in sorted(range(len(examples)), key=turns.__getitem__)]


def _cover(
    blank: FieldRule, examples: Sequence[MarkedValue], scorer: RuleScorer, values: Collection[str]
) -> list[list[RuleScore]]:
    """The ranked rules for most of the examples, then those for most of the rest, until all have one."""
    cuts = Cuts(examples, blank.many)
    left = list(examples)
    rounds: list[list[RuleScore]] = []

    def rank(proposed: list[Candidate]) -> list[RuleScore]:
        return scorer.ranked((c for c in proposed if not takes_value_for_label(c.rule, values)), left)

    for _ in range(_MOST_LAYOUTS):
        if not left:
            break
        seeds = left[:_SEEDS]
        proposed = [candidate for seed in seeds for candidate in candidates(seed, blank, cuts)]
        if not cuts.attachments:
            proposed += items_around(left, blank)
        ranked = rank(proposed)
        if not (blank.record or (ranked and _is_settled(ranked[0], left))):
            copies = dict.fromkeys(copy for seed in seeds for copy in occurrences(seed) if copy not in seeds)
            # A copy is worth reading only where it is easy to find.
            elsewhere = [c for copy in copies for c in candidates(copy, blank, cuts, _COPY_COST)]
            ranked = rank(proposed + elsewhere) if elsewhere else ranked
        if ranked:
            rounds.append(ranked)
        left = [example for example in left if example not in (ranked[0].given if ranked else seeds)]
    return rounds


def _by_kind(
    blank: FieldRule,
    examples: Sequence[MarkedValue],
    scorer: RuleScorer,
    values: Collection[str],
    rounds: list[list[RuleScore]],
) -> list[list[RuleScore]]:
    """Return an exact rule for each kind of marked element, if one rule for them all takes too much.

    Otherwise return `rounds` unchanged.
    """
    kinds: dict[Setting, list[MarkedValue]] = {}
    for example in examples:
        kinds.setdefault(setting(example.element), []).append(example)
    several_pages = len({example.page for example in examples}) > 1
    if (
        not several_pages
        or not 1 < len(kinds) <= _SEEDS
        or all(scorer.finds_only_marks(r[0]) for r in rounds)
    ):
        return rounds
    apart = [ranked for of_kind in kinds.values() for ranked in _cover(blank, of_kind, scorer, values)]
    return apart if apart and all(scorer.finds_only_marks(ranked[0]) for ranked in apart) else rounds


def _is_settled(best: RuleScore, examples: Sequence[MarkedValue]) -> bool:
    """Whether the best rule at the marks is so good that copies of the value need not be tried."""
    clicked = len(examples) == 1 and examples[0].whole
    return len(best.given) == len(examples) and (best.candidate.labelled or clicked)


def _in_order(chosen: list[RuleScore], scorer: RuleScorer) -> list[FieldRule]:
    """Order the rules so that each comes before any rule that finds a wrong value at its examples.

    A rule that cannot be placed that way is dropped.
    """

    def finds(score: RuleScore, examples: RuleScore) -> bool:
        rule = score.candidate.rule
        return any(scorer.scopes[e.page].of(e.element) in scorer.found(e.page, rule) for e in examples.given)

    ordered: list[RuleScore] = []
    for score in chosen:
        place = next((at for at, earlier in enumerate(ordered) if finds(earlier, score)), len(ordered))
        if not any(finds(score, later) for later in ordered[place:]):
            ordered.insert(place, score)
    return [score.candidate.rule for score in ordered]


def _with_exceptions(
    blank: FieldRule, rules: list[FieldRule], examples: Sequence[MarkedValue], scopes: dict[Page, Scopes]
) -> list[FieldRule]:
    """Return the rules, preceded by an exception for each example that they do not give."""
    excepted: dict[MarkedValue, FieldRule] = {}
    while True:
        so_far = [*excepted.values(), *rules]
        given: set[tuple[Page, int | None, str]] = set()
        for page in {example.page for example in examples}:
            for scope, values in read_field(page, so_far, scopes[page]).items():
                given.update((page, scope, tidy(value.text)) for value in values)
        # An exception displaces the values that it overlaps, which may be other examples.
        missing = [
            e
            for e in examples
            if e not in excepted and (e.page, scopes[e.page].of(e.element), e.text) not in given
        ]
        if not missing:
            return so_far
        excepted |= {example: _exception(blank, example) for example in missing}


def _exception(blank: FieldRule, example: MarkedValue) -> FieldRule:
    """The rule that gives one example, on its own page alone."""
    page, element, text, attribute, _ = example
    return replace(
        blank,
        expression=page.paths.of(element),
        attribute=attribute,
        cut=Cut(text="" if tidy(text_in(page, element, attribute)) == text else text),
        choice=1 if blank.many else 0,
        only_on=digest(page),
    )
