"""The likely rules besides the best: fallbacks that stand in for it, and rivals that check it."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from pagepith.core.fields.learning.candidates import names_field
from pagepith.core.fields.learning.cut_candidates import value_shape
from pagepith.core.fields.learning.scoring import RuleScore, RuleScorer
from pagepith.core.fields.reading import disputed, read_field
from pagepith.core.fields.rules import Cut, FieldRule, Rival
from pagepith.core.locators.locator import from_steps, is_xpath, parse

_SAFE_COST = 3.5
"""A rule that costs less may stand in where the best one finds nothing."""

_RIVAL_MARGIN = 2
"""A rule that costs this much more than the best is not a likely one."""

_MOST_ALTERNATIVES = 3
"""Of each sort. Every rival is read from every page."""


def fallback_rules(ranked: Sequence[RuleScore], scorer: RuleScorer) -> list[FieldRule]:
    """Rules of another kind than the best, so that the field is still found if a class or a label changes."""
    best, *rest = ranked
    if best.candidate.rule.many:
        agreeing = [t for t in rest if t.cost < best.cost + _RIVAL_MARGIN and scorer.agree(best, t)]
        return _independent(best, agreeing)
    if best.candidate.counts and (by_shape := [t.candidate.rule for t in rest if _goes_by_shape(t)]):
        # When a sibling is missing, counting finds nothing.
        return by_shape[:1]
    safe = [score.candidate for score in rest if score.cost < _SAFE_COST and not score.elsewhere]
    if not best.candidate.labelled:
        # A number may stand twice in a page by chance, but hardly a name.
        is_name = value_shape([example.text for example in best.given]) == "letters"
        copies = [t for t in rest if is_name and t.places != best.places and t.elsewhere + best.elsewhere]
        copies = [t for t in copies if t.cost < best.cost + _RIVAL_MARGIN + 1 and not t.ambiguous]
        return _independent(best, copies) + [candidate.rule for candidate in safe if candidate.labelled][:1]
    # A class like `value` would give the neighbour's where the field is absent, but its own name cannot.
    named = [
        c.rule
        for c in safe
        if not c.labelled and names_field(from_steps([c.rule.locator.last]).text, c.rule.name)
    ]
    return [rule for rule in named if rule.cut == Cut() and not is_xpath(rule.expression)][:1]


def rivals_of(
    ranked: Sequence[RuleScore], fallbacks: Sequence[FieldRule], scorer: RuleScorer
) -> tuple[Rival, ...]:
    """The other readings that the marks leave open."""
    best, *rest = ranked
    rule = best.candidate.rule
    likely = [
        t
        for t in rest
        if t.cost < best.cost + _RIVAL_MARGIN and not t.ambiguous and _quotes_nothing(t.candidate.rule)
    ]
    # Those that already differ on a known page come first.
    likely.sort(key=lambda score: scorer.agree(best, score))
    others = [*filter(_quotes_nothing, fallbacks), *_independent(best, likely)]
    rivals = [*_loosened(best), *(Rival(each.expression, each.cut, each.many) for each in others)]
    found = {page: read_field(page, [rule], scorer.scopes[page]) for page in {e.page for e in best.given}}

    def is_open(rival: Rival) -> bool:
        """A single value is settled where it was marked, but the marks of a list are only examples."""
        differing = {
            page: disputed(page, rule, rival, scorer.scopes[page], own) for page, own in found.items()
        }
        return rule.many or all(
            scorer.scopes[e.page].of(e.element) not in differing[e.page] for e in best.given
        )

    return tuple(filter(is_open, dict.fromkeys(rivals)))


def _loosened(best: RuleScore) -> Iterator[Rival]:
    """The best rule without each of its guesses."""
    rule, cut = best.candidate.rule, best.candidate.rule.cut
    if cut.shape != "any" and not cut.separators:
        yield Rival(rule.expression, replace(cut, shape="any"), rule.many)
    if not rule.many:
        yield Rival(rule.expression, cut, many=True)
        if is_xpath(rule.expression) and (tag := best.places[0].tag).isalnum():
            # A label leads only to the first of several authors.
            yield Rival(f"{rule.expression}/../{tag}", cut, many=True)
    if rule.record and not rule.attribute and value_shape([e.text for e in best.given]) == "number":
        yield Rival(best.places[0].tag, Cut("own", shape="number"), if_empty=True)


def _independent(best: RuleScore, scores: Sequence[RuleScore]) -> list[FieldRule]:
    """The first few rules that may hold where those before them fail, since they ask for something else."""

    def needs(rule: FieldRule) -> set[str]:
        return set(re.findall(r"[.#]?[\w-]+", rule.expression.partition(" :is(")[0])) - {"div", "span"}

    chosen, shared = list[FieldRule](), needs(best.candidate.rule)
    for rule in (score.candidate.rule for score in scores if not score.candidate.counts):
        if len(chosen) < _MOST_ALTERNATIVES and (not shared <= needs(rule) or not (shared or chosen)):
            chosen.append(rule)
            shared &= needs(rule)
    return chosen


def _quotes_nothing(rule: FieldRule) -> bool:
    """A rival outlives the pages that it was learned from, so it holds none of their words or ids."""
    locator, cut = parse(rule.expression), rule.cut
    return not (locator.has_id or locator.labels or cut.label or cut.after or cut.before)


def _goes_by_shape(score: RuleScore) -> bool:
    rule, _, _, counts = score.candidate
    only_shape = rule.cut == Cut(shape=rule.cut.shape) != Cut() and not is_xpath(rule.expression)
    return only_shape and not (counts or score.elsewhere or score.ambiguous)
