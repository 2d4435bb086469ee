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
from pagepith.core.page.page import Page, unless_changed
from pagepith.core.page.selection import Selection
from pagepith.core.templates.annotation import shapes
from pagepith.core.templates.annotation.examples import Example
from pagepith.core.templates.annotation.model import WordLesson
from pagepith.core.templates.annotation.shapes import NO_CONTEXT, Context, Shape

ALL_TEXT = "body"

_MOST_PROPOSERS = 40
"""The latest examples that propose patterns. Bounds the cost."""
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
        return unless_changed(
            page, cls, (selection.outline, list(selection.texts)), lambda: cls(page, selection)
        )

    def lines(self, expression: str = ALL_TEXT) -> Lines:
        if expression not in self._lines:
            outline = self._outline
            if expression == ALL_TEXT:
                ranges = [(outline.starts[block], outline.stops[block]) for block in self._blocks]
            else:
                found = map(outline.nodes.get, evaluation.find(self._page, expression))
                nodes = outline.outermost(node for node in found if node is not None)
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
        """The last that starts before this one ends, if they share anything."""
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
    """Its finds on unfinished pages that the analyst has said nothing about."""
    right: frozenset[_Find]
    wrong: int
    within: tuple[_Find, ...]
    """For each find that is only a part of labelled words: those words."""

    def gain(self, covered: set[_Find]) -> float:
        """A find within words that another pattern finds does no harm, since the longer find wins."""
        harmful = sum(find not in covered for find in self.within)
        return len(self.right - covered) - self.wrong - harmful - self.cost


def fit_words(subject: AddLabel, examples: Sequence[Example]) -> list[WordLesson]:
    """Only words that the analyst selected propose patterns. Accepted pages judge them too."""
    pages = [page for each in examples if (page := _Page(each, subject)).is_complete or page.clicked.all]
    learner = _Learner(pages)
    proposers = [(page, span) for page in pages for span in page.wanted.all if span in page.clicked.all]
    for page, span in proposers[:_MOST_PROPOSERS]:
        learner.propose(page, span)
    trials, covered = list(learner.trials.values()), set[_Find]()
    # The same words always fit their own example best. They would crowd out a pattern that finds others.
    chosen = _best([trial for trial in trials if not trial.is_literal], covered)
    chosen += _best([trial for trial in trials if trial.is_literal], covered)
    recurring = [each for each in trials if each.is_literal and len(each.right) + each.unjudged > 1]
    chosen += _best([each for each in recurring if not each.wrong], set())
    return [
        WordLesson(
            Rule(each.target, subject, origin="learned"), len(each.right), each.wrong, each.quotes_page
        )
        for each in dict.fromkeys(chosen)
    ]


def _best(trials: list[_Trial], covered: set[_Find]) -> list[_Trial]:
    """One at a time, the pattern that adds most to the labels that are `covered`, which grow."""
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
        own = self._pages.index(page), *span
        for expression in (ALL_TEXT, *_selectors_around(page, span)):
            lines = page.text.lines(expression)
            if (place := lines.in_text(span)) is None or "\n" in (words := lines.text[slice(*place)]):
                continue
            before, after = (
                lines.text[: place[0]].rpartition("\n")[2],
                lines.text[place[1] :].partition("\n")[0],
            )
            if expression != ALL_TEXT and not (before or after):
                for shape in shapes.whole_element_shapes(words):
                    self._try(expression, shape, NO_CONTEXT, NO_CONTEXT)
            if lead_in := shapes.lead_in(before, after):
                self._try(expression, *lead_in)
            contexts = shapes.contexts_before(before), shapes.contexts_after(after)
            for shape in shapes.shapes_of(words):
                self._try_in_contexts(own, expression, shape, *contexts)

    def _try_in_contexts(
        self, own: _Find, expression: str, shape: Shape, before: list[Context], after: list[Context]
    ) -> None:
        """Context is added only to a shape that errs without it: on one side, and then on the other too."""
        attempt = partial(self._try, expression, shape)

        def is_enough(trial: _Trial) -> bool:
            return own in trial.right and not trial.wrong and shape.is_telling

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
            cost = shape.cost + before.cost + after.cost + doubt + 0.01 * (expression == ALL_TEXT)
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
    """For the nearest inline elements that hold all the words, and for their block if that has a name."""
    outline = page.example.start.outline
    pieces = list(page.text.lines().page_text.pieces(*span))
    node = outline.node_around(pieces[0][0], pieces[-1][0] + 1)
    box = outline.boxes[outline.blocks_between(pieces[0][0], pieces[0][0] + 1)[0]]
    for each in [node, *outline.ancestors(node)][:_WRAPPERS]:
        named = [name.text for name in candidates.by_name(outline.elements[each]) if not name.has_id]
        tag = outline.tags[each]
        if named and each >= box:
            yield named[0]
        elif each > box and tag.isalpha():
            # A block of code has this tag too, and is nothing like code in a sentence.
            yield ":not(pre) > code" if tag == "code" and outline.tags[box] != "pre" else tag
