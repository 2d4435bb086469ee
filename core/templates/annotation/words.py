"""Learning which words have a label: each example proposes patterns, and those that do best are kept."""

from bisect import bisect_right
from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from math import log2
from typing import NamedTuple

from pagepith.core.edits.actions import AddLabel
from pagepith.core.edits.annotating import Places
from pagepith.core.edits.edit import Rule
from pagepith.core.edits.target import Target
from pagepith.core.locators import candidates, evaluation
from pagepith.core.page.lines import Lines, Span
from pagepith.core.page.outline import Spot
from pagepith.core.page.page import Page, cached_on_page
from pagepith.core.page.selection import Selection
from pagepith.core.templates.annotation import shapes
from pagepith.core.templates.annotation.examples import Example
from pagepith.core.templates.annotation.model import WordLesson
from pagepith.core.templates.annotation.shapes import NO_CONTEXT, Context, Shape

ALL_TEXT = "body"

_MOST_PROPOSERS = 40
"""Only this many of the latest examples propose patterns, which limits the cost."""
_MOST_PATTERNS = 24
_WRAPPERS = 3

_Find = tuple[int, int, int]
"""The number of a page, and a span in it."""


class KeptText:
    """The kept text of a page, which remembers what each pattern has found in it."""

    def __init__(self, page: Page, selection: Selection) -> None:
        self._page, self._outline, self._blocks = page, selection.outline, selection.texts.keys()
        self._lines: dict[str, Lines] = {}
        self._finds: dict[Target, list[Span]] = {}

    @classmethod
    def of(cls, page: Page, selection: Selection) -> "KeptText":
        return cached_on_page(
            page, cls, (selection.outline, list(selection.texts)), lambda: cls(page, selection)
        )

    def lines(self, expression: str = ALL_TEXT) -> Lines:
        if expression not in self._lines:
            outline = self._outline
            if expression == ALL_TEXT:
                ranges = [(outline.starts[block], outline.stops[block]) for block in self._blocks]
            else:
                matched = map(outline.nodes.get, evaluation.find(self._page, expression))
                nodes = outline.outermost(node for node in matched if node is not None)
                kept = (node for node in nodes if not self._blocks.isdisjoint(outline.blocks_in(node)))
                ranges = [outline.runs_at(Spot(outline.elements[node])) for node in kept]
            self._lines[expression] = Lines(outline, ranges)
        return self._lines[expression]

    def find(self, target: Target) -> list[Span]:
        if target not in self._finds:
            self._finds[target] = self.lines(target.expression).find(target.pattern)
        return self._finds[target]


class _Spans:
    def __init__(self, spans: Iterable[Span]) -> None:
        self.all = sorted(set(spans))

    def overlapping(self, span: Span) -> Span | None:
        """Return the last span that starts before this one ends, if the two overlap."""
        at = bisect_right(self.all, (span[1], -1)) - 1
        return self.all[at] if at >= 0 and self.all[at][1] > span[0] else None


class _Page:
    """What one page says about one label."""

    def __init__(self, example: Example, subject: AddLabel) -> None:
        self.example, self.text = example, KeptText.of(example.page, example.start)
        self.is_complete = subject in example.complete
        labels = (each for each in example.wanted.labels if each.name == subject.label)
        self.exceptions = _Spans(map(self._span, example.clicked(subject, page_only=True)))
        spans = (self._span(each.places) for each in labels if not each.is_of_block)
        self.wanted = _Spans(span for span in spans if not self.exceptions.overlapping(span))
        self.clicked = _Spans(map(self._span, example.clicked(subject)))

    def _span(self, places: Places) -> Span:
        return self.text.lines().trimmed(self.text.lines().page_text.span_at(places))


class _Trial(NamedTuple):
    target: Target
    cost: float
    quotes_page: bool
    is_literal: bool
    unjudged: int
    """The number of its matches on unfinished pages that the analyst has said nothing about."""
    right: frozenset[_Find]
    wrong: int
    within: tuple[_Find, ...]
    """For each match that covers only a part of some labelled words, the place of those words."""

    def gain(self, covered: set[_Find]) -> float:
        """Return the number of right matches that are not yet `covered`, minus the errors and the cost.

        A partial match in covered words does no harm, since the longer match wins.
        """
        harmful = sum(find not in covered for find in self.within)
        return len(self.right - covered) - self.wrong - harmful - self.cost


def fit_words(subject: AddLabel, examples: Sequence[Example]) -> list[WordLesson]:
    """Learn the patterns for a label.

    Only words that the analyst selected propose patterns. The patterns are judged on accepted pages too.
    """
    every_page = (_Page(example, subject) for example in examples)
    pages = [page for page in every_page if page.is_complete or page.clicked.all]
    learner = _Learner(pages)
    proposers = [(page, span) for page in pages for span in page.wanted.all if span in page.clicked.all]
    for page, span in proposers[:_MOST_PROPOSERS]:
        learner.propose(page, span)
    trials = list(learner.trials.values())
    covered: set[_Find] = set()
    # A literal pattern always fits its own example best, so general patterns are chosen first.
    chosen = _best([trial for trial in trials if not trial.is_literal], covered)
    chosen += _best([trial for trial in trials if trial.is_literal], covered)
    recurring = [trial for trial in trials if trial.is_literal and len(trial.right) + trial.unjudged > 1]
    chosen += _best([trial for trial in recurring if not trial.wrong], set())
    return [
        WordLesson(
            Rule(trial.target, subject, origin="learned"), len(trial.right), trial.wrong, trial.quotes_page
        )
        for trial in dict.fromkeys(chosen)
    ]


def _best(trials: list[_Trial], covered: set[_Find]) -> list[_Trial]:
    """Choose patterns one at a time, each time the one with the highest gain. This adds to `covered`."""
    chosen: list[_Trial] = []
    while trials and len(chosen) < _MOST_PATTERNS:
        best = max(trials, key=lambda trial: trial.gain(covered))
        if best.gain(covered) <= 0:
            break
        chosen.append(best)
        covered |= best.right
        trials = [trial for trial in trials if not trial.right <= covered]
    return chosen


class _Learner:
    def __init__(self, pages: list[_Page]) -> None:
        self._pages = pages
        self.trials: dict[Target, _Trial] = {}

    def propose(self, page: _Page, span: Span) -> None:
        proposer = self._pages.index(page), *span
        for expression in (ALL_TEXT, *_selectors_around(page, span)):
            lines = page.text.lines(expression)
            place = lines.in_text(span)
            if place is None:
                continue
            words = lines.text[slice(*place)]
            if "\n" in words:
                continue
            before = lines.text[: place[0]].rpartition("\n")[2]
            after = lines.text[place[1] :].partition("\n")[0]
            if expression != ALL_TEXT and not (before or after):
                for shape in shapes.whole_element_shapes(words):
                    self._try(expression, shape, NO_CONTEXT, NO_CONTEXT)
            if lead_in := shapes.lead_in(before, after):
                self._try(expression, *lead_in)
            contexts = shapes.contexts_before(before), shapes.contexts_after(after)
            for shape in shapes.shapes_of(words):
                self._try_in_contexts(proposer, expression, shape, *contexts)

    def _try_in_contexts(
        self, proposer: _Find, expression: str, shape: Shape, before: list[Context], after: list[Context]
    ) -> None:
        """Try a shape alone. If that is not enough, try it with context on one side, and then on both."""
        attempt = partial(self._try, expression, shape)

        def is_enough(trial: _Trial) -> bool:
            return proposer in trial.right and not trial.wrong and shape.is_telling

        if shape.needs_ends:
            for left in before:
                for right in after:
                    attempt(left, right)
        elif not is_enough(attempt(NO_CONTEXT, NO_CONTEXT)):
            left = max(before, key=lambda each: attempt(each, NO_CONTEXT).gain(set()), default=NO_CONTEXT)
            right = max(after, key=lambda each: attempt(NO_CONTEXT, each).gain(set()), default=NO_CONTEXT)
            if not (is_enough(attempt(left, NO_CONTEXT)) or is_enough(attempt(NO_CONTEXT, right))):
                attempt(left, right)

    def _try(self, expression: str, shape: Shape, before: Context, after: Context) -> _Trial:
        has_context = before.pattern or after.pattern
        pattern = f"{before.pattern}({shape.pattern}){after.pattern}" if has_context else shape.pattern
        target = Target(expression, pattern=pattern)
        if target not in self.trials:
            right, wrong, within, unjudged = self._judge(target)
            # Ordinary words are everywhere, so a pattern for them is trusted less for each unlabelled find.
            doubt = 0 if shape.is_telling else log2(1 + unjudged) / 8
            cost = shape.cost + before.cost + after.cost + doubt
            if expression == ALL_TEXT:
                cost += 0.01
            quotes_page = before.quotes_page or after.quotes_page
            self.trials[target] = _Trial(
                target, cost, quotes_page, shape.is_literal, unjudged, frozenset(right), wrong, tuple(within)
            )
        return self.trials[target]

    def _judge(self, target: Target) -> tuple[list[_Find], int, list[_Find], int]:
        right, within, wrong, unjudged = [], [], 0, 0
        for number, page in enumerate(self._pages):
            for span in page.text.find(target):
                wanted = page.wanted.overlapping(span)
                if wanted == span:
                    right.append((number, *span))
                elif wanted and wanted[0] <= span[0] and span[1] <= wanted[1]:
                    within.append((number, *wanted))
                elif page.exceptions.overlapping(span):
                    continue
                elif wanted or page.is_complete or page.clicked.overlapping(span):
                    wrong += 1
                else:
                    unjudged += 1
        return right, wrong, within, unjudged


def _selectors_around(page: _Page, span: Span) -> Iterator[str]:
    """Yield selectors for the nearest inline elements around the words, and for their block if named."""
    outline = page.example.start.outline
    runs = [run for run, _, _ in page.text.lines().page_text.ranges(*span)]
    node = outline.node_around(runs[0], runs[-1] + 1)
    box = outline.boxes[outline.blocks_between(runs[0], runs[0] + 1)[0]]
    for wrapper in [node, *outline.ancestors(node)][:_WRAPPERS]:
        named = [name.text for name in candidates.by_name(outline.elements[wrapper]) if not name.has_id]
        tag = outline.tags[wrapper]
        if named and wrapper >= box:
            yield named[0]
        elif wrapper > box and tag.isalpha():
            # A block of code has this tag too, and is nothing like code in a sentence.
            yield ":not(pre) > code" if tag == "code" and outline.tags[box] != "pre" else tag
