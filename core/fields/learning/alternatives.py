"""The likely rules besides the best one: fallbacks that replace it, and alternatives that check it."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from pagepith.core.fields.learning.candidates import names_field
from pagepith.core.fields.learning.cut_candidates import value_shape
from pagepith.core.fields.learning.scoring import RuleScore, RuleScorer
from pagepith.core.fields.reading import disputed, read_field
from pagepith.core.fields.rules import Alternative, Cut, FieldRule
from pagepith.core.locators.locator import from_steps, is_xpath, parse

_SAFE_COST = 3.5
"""A rule that costs less than this may be used where the best one finds nothing."""

_LIKELY_MARGIN = 2
"""A rule that costs this much more than the best is not a likely one."""

_MOST_ALTERNATIVES = 3
"""The limit for fallbacks, and for alternatives.

It is low because every alternative is read on every page.
"""


def fallback_rules(ranked: Sequence[RuleScore], scorer: RuleScorer) -> list[FieldRule]:
    """Return rules that work differently from the best, to find the field if a class or a label changes."""
    best, *rest = ranked
    if best.candidate.rule.many:
        agreeing = [t for t in rest if t.cost < best.cost + _LIKELY_MARGIN and scorer.agree(best, t)]
        return _independent(best, agreeing)
    if best.candidate.counts and (by_shape := [t.candidate.rule for t in rest if _goes_by_shape(t)]):
        # When a sibling is missing, counting finds nothing.
        return by_shape[:1]
    safe = [score.candidate for score in rest if score.cost < _SAFE_COST and not score.elsewhere]
    if not best.candidate.labelled:
        # A number may appear twice in a page by chance, but a name seldom does.
        is_name = value_shape([example.text for example in best.given]) == "letters"
        copies = [t for t in rest if is_name and t.places != best.places and t.elsewhere + best.elsewhere]
        copies = [t for t in copies if t.cost < best.cost + _LIKELY_MARGIN + 1 and not t.ambiguous]
        return _independent(best, copies) + [candidate.rule for candidate in safe if candidate.labelled][:1]
    # Where the field is absent, a class like `value` would match its neighbour. A class named after the field
    # would not.
    named = [
        candidate.rule
        for candidate in safe
        if not candidate.labelled
        and names_field(from_steps([candidate.rule.locator.last]).text, candidate.rule.name)
    ]
    return [rule for rule in named if rule.cut == Cut() and not is_xpath(rule.expression)][:1]


def alternatives_of(
    ranked: Sequence[RuleScore], fallbacks: Sequence[FieldRule], scorer: RuleScorer
) -> tuple[Alternative, ...]:
    """Return the other ways to read the field that also fit the marks."""
    best, *rest = ranked
    rule = best.candidate.rule
    likely = [
        score
        for score in rest
        if score.cost < best.cost + _LIKELY_MARGIN
        and not score.ambiguous
        and _quotes_nothing(score.candidate.rule)
    ]
    # Those that already differ on a known page come first.
    likely.sort(key=lambda score: scorer.agree(best, score))
    others = [*filter(_quotes_nothing, fallbacks), *_independent(best, likely)]
    alternatives = [
        *_loosened(best),
        *(Alternative(other.expression, other.cut, other.many) for other in others),
    ]
    marked_pages = {example.page for example in best.given}
    best_values = {page: read_field(page, [rule], scorer.scopes[page]) for page in marked_pages}

    def is_open(alternative: Alternative) -> bool:
        """Whether the marks allow it.

        A single value is settled where it was marked, but the marks of a list are only examples.
        """
        differing = {
            page: disputed(page, rule, alternative, scorer.scopes[page], values)
            for page, values in best_values.items()
        }
        return rule.many or all(
            scorer.scopes[e.page].of(e.element) not in differing[e.page] for e in best.given
        )

    return tuple(filter(is_open, dict.fromkeys(alternatives)))


def _loosened(best: RuleScore) -> Iterator[Alternative]:
    """Yield variants of the best rule, each with one of its assumptions dropped."""
    rule, cut = best.candidate.rule, best.candidate.rule.cut
    if cut.shape != "any" and not cut.separators:
        yield Alternative(rule.expression, replace(cut, shape="any"), rule.many)
    if not rule.many:
        yield Alternative(rule.expression, cut, many=True)
        if is_xpath(rule.expression) and (tag := best.places[0].tag).isalnum():
            # A label leads only to the first of several authors.
            yield Alternative(f"{rule.expression}/../{tag}", cut, many=True)
    if rule.record and not rule.attribute and value_shape([e.text for e in best.given]) == "number":
        yield Alternative(best.places[0].tag, Cut("own", shape="number"), if_empty=True)


def _independent(best: RuleScore, scores: Sequence[RuleScore]) -> list[FieldRule]:
    """Return the first few rules that may work where earlier ones fail, since they rely on other names."""

    def needs(rule: FieldRule) -> set[str]:
        return set(re.findall(r"[.#]?[\w-]+", rule.expression.partition(" :is(")[0])) - {"div", "span"}

    chosen: list[FieldRule] = []
    shared = needs(best.candidate.rule)
    for score in scores:
        if score.candidate.counts:
            continue
        rule = score.candidate.rule
        if len(chosen) < _MOST_ALTERNATIVES and (not shared <= needs(rule) or not (shared or chosen)):
            chosen.append(rule)
            shared &= needs(rule)
    return chosen


def _quotes_nothing(rule: FieldRule) -> bool:
    """Whether a rule contains no words or ids from a page.

    An alternative must not, because it is kept longer than the pages that it was learned from.
    """
    locator, cut = parse(rule.expression), rule.cut
    return not (locator.has_id or locator.labels or cut.label or cut.after or cut.before)


def _goes_by_shape(score: RuleScore) -> bool:
    rule, _, _, counts = score.candidate
    only_shape = rule.cut == Cut(shape=rule.cut.shape) != Cut() and not is_xpath(rule.expression)
    return only_shape and not (counts or score.elsewhere or score.ambiguous)
