"""Trying candidate rules on the marked pages, then ranking them by how they do on all pages."""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import islice
from statistics import fmean
from typing import NamedTuple

from pagepith.core.fields.learning.candidates import Candidate, holding
from pagepith.core.fields.learning.declared_copy import DeclaredCopy
from pagepith.core.fields.learning.likeness import ALIKE, Likeness, is_compound, oddness, setting
from pagepith.core.fields.marks import MarkedValue
from pagepith.core.fields.reading import values_in
from pagepith.core.fields.rules import FieldRule
from pagepith.core.fields.scopes import Scopes
from pagepith.core.locators import evaluation
from pagepith.core.locators.evaluation import FoundText
from pagepith.core.page.dom import Element
from pagepith.core.page.outline import tidy
from pagepith.core.page.page import Page, per_page

_MOST_MATCHES = 120
"""A rule is judged by its first matches in a page and by those at a mark, so long pages cost no more."""

_FINALISTS = 40
"""This many of the best rules are also tried on the unmarked pages."""

_FINALISTS_PER_RESULT = 2
"""So are this many rules for each distinct result, even if they rank lower."""

_ENOUGH_TRIED = 160
"""With this many rules that give every example, costlier ones are not tried."""

_UNLIKE = 0.55
"""A likeness between this and `ALIKE` is neutral, since a first post may differ from its replies."""

_NEAR_LEVELS = 4
"""A value this close above or below a marked element is the same thing, marked a little wider or narrower."""

_LONGEST_REGULAR = 100
"""Longer values are prose, which comes in every length."""

# What each sign of a bad rule adds to its cost, at its worst.
_ABSENT = 3
_AMBIGUOUS = 3
_ODD = 4
_ELSEWHERE = 1.5
_SHORTENED = 3
_OUTVOTED = 1
_COMPOUND = 0.7
_STRAYING = 8
_MISSING = 4
_UNREPEATED_LABEL = 3
_UNLIKE_DECLARED = 8

_Found = dict[int, list[FoundText]]


class RuleScore(NamedTuple):
    candidate: Candidate
    given: dict[MarkedValue, float]
    """The examples that the rule gives, each with 1 for an exact match or less for a near one."""
    elsewhere: int
    """How many of those it reads at another place than the mark's."""
    cost: float
    places: tuple[Element, ...]
    """The elements in which it reads them."""
    ambiguous: bool = False
    """Whether a rule for one value finds several anywhere."""


class RuleScorer:
    """The evidence for one field: its examples, and every page with the scopes that values belong to."""

    def __init__(
        self,
        examples: Sequence[MarkedValue],
        scopes: dict[Page, Scopes],
        unwanted: Sequence[MarkedValue] = (),
        declared: DeclaredCopy | None = None,
    ) -> None:
        """`unwanted` are known to be something else, such as the values of other fields."""
        self.scopes, self._declared = scopes, declared
        marked = {(example.element, example.text) for example in examples}
        self._unwanted = [value for value in unwanted if (value.element, value.text) not in marked]
        self._of_records = examples[0].is_record
        self._marked: dict[Page, list[MarkedValue]] = {}
        for example in examples:
            self._marked.setdefault(example.page, []).append(example)
        self._texts = list(dict.fromkeys(example.text for example in examples))[:20]
        self._short = max(map(len, self._texts)) <= _LONGEST_REGULAR
        self._simple = self._short and not any(
            e.whole or is_compound(e.page, e.text, e.element) for e in examples
        )
        self._around = {e: {e.element, *e.element.ancestors} for e in examples}
        self._holding = {e: self._around[e] | holding(e) for e in examples}
        self._likeness: dict[tuple[Element, ...], Likeness] = {}
        self._found: dict[tuple[Page, FieldRule], _Found] = {}
        self._matches: dict[tuple[Page, str], list[Element]] = {}

    def ranked(self, candidates: Iterable[Candidate], wanted: Sequence[MarkedValue]) -> list[RuleScore]:
        """The candidates that give the most of the wanted examples, best first."""
        cheapest: dict[FieldRule, Candidate] = {}
        for candidate in sorted(candidates, key=lambda candidate: candidate.cost):
            cheapest.setdefault(candidate.rule, candidate)
        best: list[RuleScore] = []
        most = 0.1
        for candidate in cheapest.values():
            if score := self._try(candidate, wanted, most):
                if (total := sum(score.given.values())) > most:
                    best, most = [], total
                best.append(score)
                if len(best) >= _ENOUGH_TRIED and most == len(wanted):
                    break
        best.sort(key=lambda score: score.cost + self._first_doubt(score))
        # Many rules with the same result must not crowd out one that reads a copy or finds fewer values.
        counts: Counter[object] = Counter()
        finalists = []
        for rank, score in enumerate(best):
            rule = score.candidate.rule
            value_count = sum(
                len(values) for page in self._marked for values in self.found(page, rule).values()
            )
            result = score.places, value_count
            counts[result] += 1
            if rank < _FINALISTS or counts[result] <= _FINALISTS_PER_RESULT:
                finalists.append(score)
        return sorted(self._judged(finalists), key=lambda score: score.cost)

    def found(self, page: Page, rule: FieldRule) -> _Found:
        """Return a rule's values in each scope of a page. More than the first are kept, to show ambiguity."""
        if (page, rule) not in self._found:
            elements = self._elements(page, rule.expression)
            values: Iterable[FoundText]
            if self._of_records:
                values = [FoundText("", element) for element in elements]
            else:
                values = values_in(page, elements, rule)
            most = None if rule.many or rule.record else 3
            self._found[page, rule] = self.scopes[page].group(islice(values, most))
        return self._found[page, rule]

    def finds_only_marks(self, score: RuleScore) -> bool:
        """Whether a rule finds only marked values on several pages, which suggests that all were marked."""
        rule = score.candidate.rule
        if len(self._marked) < 2 or score.candidate.counts or self._of_records:
            return False
        for page, examples in self._marked.items():
            texts = Counter(
                tidy(value.text) for values in self.found(page, rule).values() for value in values
            )
            if texts - Counter(example.text for example in examples):
                return False
        return True

    def agree(self, first: RuleScore, second: RuleScore) -> bool:
        """Whether two rules give the same values on every known page."""

        def texts(page: Page, rule: FieldRule) -> dict[int, list[str]]:
            most = None if rule.many else 1
            return {
                scope: [value.text for value in values[:most]]
                for scope, values in self.found(page, rule).items()
            }

        return all(
            texts(page, first.candidate.rule) == texts(page, second.candidate.rule) for page in self.scopes
        )

    def takes_unwanted(self, rule: FieldRule) -> bool:
        if not rule.many:
            return False
        for unwanted in self._unwanted:
            for values in self.found(unwanted.page, rule).values():
                for value in values:
                    if len(value.text) != len(unwanted.text) or tidy(value.text) != unwanted.text:
                        continue
                    if value.element == unwanted.element:
                        return True
                    if unwanted.text and value.element in unwanted.element.ancestors:
                        return True
        return False

    def _elements(self, page: Page, expression: str) -> list[Element]:
        if (page, expression) not in self._matches:
            searched = _searches(page)
            if expression not in searched:
                searched[expression] = evaluation.find(page, expression)
            elements = searched[expression]
            if len(elements) > _MOST_MATCHES:
                near = {above for example in self._marked.get(page, ()) for above in self._around[example]}
                elements = elements[:_MOST_MATCHES] + list(
                    filter(near.__contains__, elements[_MOST_MATCHES:])
                )
            self._matches[page, expression] = elements
        return self._matches[page, expression]

    def _reaches(self, example: MarkedValue, expression: str) -> bool:
        elements = self._elements(example.page, expression)
        return bool(elements) and (
            example.attribute is not None or not self._holding[example].isdisjoint(elements)
        )

    def _try(self, candidate: Candidate, wanted: Sequence[MarkedValue], needed: float) -> RuleScore | None:
        rule = candidate.rule
        given = {}
        elsewhere = 0
        used: list[FoundText] = []
        # Most rules fail because their expression finds the wrong elements. That is checked without reading
        # text.
        wanted = [example for example in wanted if self._reaches(example, rule.expression)]
        if len(wanted) < needed:
            return None
        for index, example in enumerate(wanted):
            scope = self.scopes[example.page].of(example.element)
            values = self.found(example.page, rule).get(-1 if scope is None else scope, [])
            if rule.many and not example.attribute:
                values = [value for value in values if value.element in self._holding[example]]
            fits = [
                (self._fit(example, v, rule), v) for v in values[: None if rule.many else 1] if v not in used
            ]
            (worth, at_mark), value = max(fits, key=lambda fit: fit[0], default=((0, False), None))
            if worth and value:
                given[example] = worth
                if not at_mark:
                    elsewhere += 1
                used.append(value)
            if sum(given.values()) + len(wanted) - index - 1 < needed - 1e-9:
                return None
        return RuleScore(candidate, given, elsewhere, candidate.cost, tuple(v.element for v in used))

    def _fit(self, example: MarkedValue, value: FoundText, rule: FieldRule) -> tuple[float, bool]:
        """How well a value gives an example, and whether it stands at the mark."""
        if self._of_records:
            return value.element == example.element, True
        if len(value.text) >= len(example.text) and tidy(value.text) == example.text:
            return 1, value.element in self._around[example] or example.element in value.element.ancestors
        if example.whole and rule.many and not example.attribute:
            wider = value.element in islice(example.element.ancestors, _NEAR_LEVELS)
            narrower = example.element in islice(value.element.ancestors, _NEAR_LEVELS)
            lengths = sorted((len(value.text), len(example.text)))
            if (wider or narrower) and lengths[0] >= 0.3 * lengths[1]:
                return 0.75, True
        return 0, False

    def _first_doubt(self, score: RuleScore) -> float:
        rule = score.candidate.rule
        by_scope = [values for page in self._marked for values in self.found(page, rule).values()]
        doubt = self._elsewhere(score)
        if self.takes_unwanted(rule):
            doubt += _STRAYING
        if self._of_records:
            records = [value for values in by_scope for value in values]
            return doubt + _STRAYING * _nested_share(records, list(score.given))
        if not rule.many:
            return doubt + _ambiguity(rule, by_scope)
        return doubt - _MISSING if self.finds_only_marks(score) else doubt

    def _elsewhere(self, score: RuleScore) -> float:
        return _ELSEWHERE * score.elsewhere / len(score.given)

    def _alike(self, score: RuleScore, values: list[FoundText]) -> list[float]:
        """Return how similar each value's element is to those in which the rule reads the examples."""
        if score.places not in self._likeness:
            self._likeness[score.places] = Likeness(score.places)
        likeness = self._likeness[score.places]
        elements = [value.element for value in values]
        # Records are normally side by side, so being beside a marked record does not count against one.
        return list(map(likeness.of, elements)) if self._of_records else likeness.of_all(elements)

    def _judged(self, scores: list[RuleScore]) -> list[RuleScore]:
        results = [{page: self.found(page, score.candidate.rule) for page in self.scopes} for score in scores]
        # Each element that some rule reads first in a scope is one vote for its text.
        first_values: set[tuple[Page, int, FoundText]] = set()
        for result in results:
            for page, by_scope in result.items():
                first_values.update((page, scope, values[0]) for scope, values in by_scope.items())
        votes = Counter((page, scope, value.text) for page, scope, value in first_values)
        amounts = [self._amount(score, result) for score, result in zip(scores, results, strict=True)]
        # The cheapest rules read the marked elements themselves, so they show how much there is to find.
        cheap = (
            amount
            for score, amount in zip(scores, amounts, strict=True)
            if score.cost < scores[0].cost + 0.95
        )
        enough = max(cheap, default=0)
        judged = []
        for score, result, amount in zip(scores, results, amounts, strict=True):
            cost = score.cost + self._elsewhere(score) + self._doubt(score, result)
            if score.candidate.rule.many:
                cost += self._doubt_of_many(score, result, amount / enough if enough else 1)
            else:
                found = [(p, s, values) for p, by_scope in result.items() for s, values in by_scope.items()]
                ambiguity = _ambiguity(score.candidate.rule, [values for _, _, values in found])
                score = score._replace(ambiguous=ambiguity > 0)
                cost += ambiguity
                cost += _OUTVOTED * fmean(1 / votes[p, s, values[0].text] for p, s, values in found)
            judged.append(score._replace(cost=cost))
        return judged

    def _doubt(self, score: RuleScore, result: dict[Page, _Found]) -> float:
        """What counts against any rule: scopes where it finds nothing, and values unlike the marked ones."""
        rule = score.candidate.rule
        scopes = sum(min(len(scopes.starts), _MOST_MATCHES) for scopes in self.scopes.values())
        filled = sum(map(len, result.values()))
        # A missing label is a sign that the field is absent, more than that the rule is bad.
        by_text = bool(rule.cut.label) or evaluation.is_xpath(rule.expression)
        weight = 1.0
        if score.candidate.labelled:
            weight = 0.5
        elif by_text:
            weight = 1.5
        doubt = _ABSENT * weight * max(1 - filled / scopes, 0)
        if by_text and not score.candidate.labelled and filled == 1:
            doubt += _UNREPEATED_LABEL if scopes > 1 else 0.5
        if not self._of_records:
            texts = [v.text for found in result.values() for values in found.values() for v in values[:3]]
            doubt += _ODD * fmean(oddness(text, self._texts, self._short) for text in texts[:_MOST_MATCHES])
            if self._short and any(map(_is_shortened, texts)) and not any(map(_is_shortened, self._texts)):
                doubt += _SHORTENED
            firsts = ((page, values[0]) for page, found in result.items() for values in found.values())
            if self._simple and any(is_compound(page, *value) for page, value in islice(firsts, _FINALISTS)):
                doubt += _COMPOUND
        return doubt

    def _doubt_of_many(self, score: RuleScore, result: dict[Page, _Found], share: float) -> float:
        doubt = _STRAYING * fmean(alike < _UNLIKE for alike in self._alike(score, _all_values(result)))
        if self._of_records:
            doubt += self._first_doubt(score)
        elif self.takes_unwanted(score.candidate.rule):
            doubt += _STRAYING
        if agreements := self._agreements(result):
            return doubt + _UNLIKE_DECLARED * (1 - fmean(agreements))
        if self.finds_only_marks(score):
            return doubt - _MISSING / 2
        return doubt + (0 if score.candidate.labelled and self._short else _MISSING * max(1 - share, 0))

    def _agreements(self, result: dict[Page, _Found]) -> list[float]:
        """Return how well the result agrees with the declared list, on each page that has one."""
        if not self._declared:
            return []
        agreements = (
            self._declared.agreement(page, (value.text for value in by_scope.get(0, ())))
            for page, by_scope in result.items()
        )
        return [agreement for agreement in agreements if agreement is not None]

    def _amount(self, score: RuleScore, result: dict[Page, _Found]) -> float:
        """How much text a rule finds in elements like the examples'. Cutting a value up adds nothing."""
        if not score.candidate.rule.many or self.takes_unwanted(score.candidate.rule):
            return 0
        values = _all_values(result)
        alike = self._alike(score, values)
        return sum(
            len(value.text) or 1 for value, likeness in zip(values, alike, strict=True) if likeness >= ALIKE
        )


def _nested_share(records: Sequence[FoundText], examples: Sequence[MarkedValue]) -> float:
    """The share of records that are parts of an example or hold one, unless they have its tag and names."""
    marked = {example.element for example in examples}
    around = {above for element in marked for above in element.ancestors}
    kinds = {setting(element)[:2] for element in marked if setting(element).names}
    nested = (
        e for _, e in records if e not in marked and (e in around or not marked.isdisjoint(e.ancestors))
    )
    return min(sum(setting(element)[:2] not in kinds for element in nested) / len(marked), 1)


def _is_shortened(text: str) -> bool:
    return text.endswith(("...", "…"))


def _ambiguity(rule: FieldRule, found: Sequence[list[FoundText]]) -> float:
    """Return the cost for a single-value rule that finds several values, and so relies on their order.

    A rule for the first paragraph is meant to do that, so it costs nothing.
    """
    if rule.cut.shape == "prose":
        return 0
    return _AMBIGUOUS * fmean(len({value.text for value in values}) > 1 for values in found)


def _all_values(result: dict[Page, _Found]) -> list[FoundText]:
    return [value for found in result.values() for values in found.values() for value in values]


@per_page
def _searches(_: Page) -> dict[str, list[Element]]:
    """Return a page's cache of search results.

    Every new mark repeats the learning, mostly with the same expressions.
    """
    return {}
