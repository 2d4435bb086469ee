"""The ways in which a marked value could have been cut from an element, each with its cost.

A cost says how likely a cut is to break on other pages: 0 is safe, and 3 is a bare position.
"""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from itertools import pairwise, takewhile
from typing import NamedTuple

from pagepith.core.fields.apply_cut import has_shape, links_attachment
from pagepith.core.fields.marks import MarkedValue
from pagepith.core.fields.rules import Cut, CutUnit, ValueShape
from pagepith.core.fields.texts import TextUnit, text_units
from pagepith.core.locators.labels import (
    BETWEEN_PAIRS,
    COLONS,
    LONGEST_LABEL,
    is_short_text,
    labels_in,
    looks_like_label,
)
from pagepith.core.page.dom import Element
from pagepith.core.page.outline import tidy
from pagepith.core.regex import regex

_UNIT_COSTS: dict[CutUnit, float] = {"element": 0, "own": 0.2, "line": 0.3, "node": 0.4}
_SEPARATORS = (" / ", " | ", " - ", " – ", " — ", " · ", " • ", " > ", "; ", ", ", *"/|｜·•，、；_,;- ")
_AND = (", and ", ", ", " and ", " & ")
_CHINESE_AND = ("、", "，")
_FIRST_TOKEN = regex(r" [^\w\s]+ |\s?[^\w\s]| [A-Za-z]+\b ?|\s?\w")
_LAST_TOKEN = regex(r"(?: [^\w\s]+ |[^\w\s] ?| [A-Za-z]+ |\w ?)\Z")
_ABBREVIATION = r"(?:[A-Z][a-z]{1,2}\.|#)"
_ENDING_ABBREVIATION = regex(rf"(?:[,;] |\(|(?<!\w)){_ABBREVIATION} ?\Z")
_OPENING_ABBREVIATION = regex(rf"[,;]? \(?{_ABBREVIATION}(?= ?\d)")
_NUMERIC = ("year", "number", "digits")

_KINDS: tuple[ValueShape, ...] = ("year", "amount", "words")
"""No text has two of these shapes, so they can tell apart siblings that nothing else does."""

_LONGEST_GAP = 8
"""The most characters between two values of a list."""

_PHRASE = regex(r"[^\W\d_]{3}[^\w]+(?:\S+ )*?[^\W\d_]{3}|[^\W\x00-\u2e7f]{4}")
"""Matches two words. In a value that has them, such as a product's name, a digit is only there by chance."""


class CutCandidate(NamedTuple):
    cut: Cut
    cost: float
    labelled: bool = False
    """Whether it is anchored on what is plainly a label."""


def value_shape(values: Sequence[str]) -> ValueShape:
    """Return the shape that all these values have.

    With it, a rule that counts places can reject a neighbour's value.
    """
    shapes: tuple[ValueShape, ...] = ("year", "number", "digits", "letters")
    if any(map(_PHRASE.search, values)):
        shapes = ("letters",)
    elif all(map(str.isdigit, values)):
        # A price or a page count may look like a year.
        shapes = ("number",)
    return next((shape for shape in shapes if all(has_shape(value, shape) for value in values)), "any")


class Cuts:
    """Proposes cuts for one field, using what all its examples show."""

    def __init__(self, examples: Sequence[MarkedValue], many: bool) -> None:
        self._values = list(dict.fromkeys(example.text for example in examples))
        self.many = many
        self.shape = value_shape(self._values)
        kinds: tuple[ValueShape, ...] = ()
        if not many:
            kinds = _KINDS[-1:] if self.shape == "letters" else _KINDS
        self._kinds = [kind for kind in kinds if all(has_shape(value, kind) for value in self._values)]
        self.attachments = many and all(
            e.element.closest("a") and links_attachment(e.element) for e in examples
        )
        self._openings = list(_openings(self._values))
        lines = [
            (tidy(line.text), example.text)
            for example in examples
            if not example.whole
            for line in text_units(example.page, example.element, "line", example.attribute)
            if example.text in line.text
        ]
        self._separators = self._list_separators([line for line, _ in lines]) if many else ()
        suffixes = [self._around(line, value)[1] for line, value in lines]
        self._shared_stops = tuple(dict.fromkeys(stop for suffix in suffixes for stop in _stops(suffix)))
        self._among_labels = any(len(labels_in(line.replace(value, " "))) > 1 for line, value in lines)

    def candidates(self, example: MarkedValue, element: Element) -> Iterator[CutCandidate]:
        return self.among(example, lambda unit: text_units(example.page, element, unit, example.attribute))

    def among(
        self, example: MarkedValue, read: Callable[[CutUnit], list[TextUnit]]
    ) -> Iterator[CutCandidate]:
        """The cuts of any text that holds the example. `read` gives that text in each unit."""
        seen: list[list[str]] = []
        for unit, cost in _UNIT_COSTS.items():
            units = read(unit)
            texts = [tidy(text_unit.text) for text_unit in units]
            holding = [index for index, text in enumerate(texts) if example.text in text]
            if not holding or (unit == "element" and "\n" in units[0].text and self._in_one_line(example)):
                if holding and texts == [example.text]:
                    yield CutCandidate(Cut(), 0)
                continue
            index = min(holding, key=lambda index: len(texts[index]))
            # Units that give the same text here may differ on other pages, so some of their cuts are still
            # tried.
            repeats = texts in seen
            seen.append(texts)
            for candidate in self._candidates_in(units, index, example.text, unit):
                if (
                    not repeats
                    or (unit == "line" and candidate.cut.label)
                    or (unit == "own" and not candidate.cut.label)
                ):
                    yield candidate._replace(cost=candidate.cost + cost)
            if example.whole and not example.attribute:
                return

    def _in_one_line(self, example: MarkedValue) -> bool:
        lines = text_units(example.page, example.element, "line")
        return any(example.text in line.text for line in lines)

    def _candidates_in(
        self, units: Sequence[TextUnit], index: int, value: str, unit: CutUnit
    ) -> Iterator[CutCandidate]:
        prefix, suffix = self._around(tidy(units[index].text), value)
        for start, rest in self._starts(units, index, prefix, unit):
            cut = replace(
                start.cut,
                separators=self._separators,
                before_label=self._among_labels and bool(start.cut.label),
            )
            for inner in self._inside(cut, rest, value, suffix):
                yield CutCandidate(inner.cut, start.cost + inner.cost, start.labelled)

    def _starts(
        self, units: Sequence[TextUnit], index: int, prefix: str, unit: CutUnit
    ) -> Iterator[tuple[CutCandidate, str]]:
        """Ways to pick the unit, each with the text that it leaves before the value."""
        for label, end in _leading_labels(prefix):
            plain = looks_like_label(label) or units[index].text[end:].lstrip().startswith(COLONS)
            if plain:
                cost = 0.0
            elif label.endswith(tuple("/|,;·")):
                # Text that ends in a separator is more likely an earlier value.
                cost = 2.0
            else:
                cost = 0.5
            yield CutCandidate(Cut(unit, label), cost, plain), prefix[end:]
        for label in self._openings:
            # One value proves nothing: a headline may have a colon too.
            plain = looks_like_label(label) and len(self._values) > 1
            yield CutCandidate(Cut(unit, label, keep_label=True), 0.1 if plain else 0.6, plain), ""
        if index and unit != "own" and is_short_text(label := units[index - 1].text):
            plain = looks_like_label(label, units[index - 1].element)
            yield CutCandidate(Cut(unit, label, place=1), 0.1 if plain else 1, plain), prefix
        if len(units) == 1:
            yield CutCandidate(Cut(unit), 0), prefix
            yield from ((CutCandidate(Cut(unit, shape=shape), 2), prefix) for shape in self._kinds)
            return
        yield CutCandidate(Cut(unit), 0.5), prefix
        if self.shape in _NUMERIC:
            yield CutCandidate(Cut(unit, shape=self.shape), 1), prefix
        yield CutCandidate(Cut(unit, place=index + 1, shape=self.shape), 2.5 if index else 0.8), prefix
        last = index == len(units) - 1
        yield (
            CutCandidate(Cut(unit, place=index - len(units), shape=self.shape), 1.5 if last else 2.8),
            prefix,
        )

    def _inside(self, cut: Cut, prefix: str, value: str, suffix: str) -> Iterator[CutCandidate]:
        """Ways to leave out the text before and after the value."""
        starts = [(cut, 0.0)]
        if (signs := (prefix + suffix).strip()) and not any(map(str.isalnum, signs)):
            # Stripping signs is safer than cutting at them: it also works if a value contains the sign, or
            # lacks it.
            yield CutCandidate(replace(cut, signs="".join(dict.fromkeys(signs))), 0.1)
        if prefix.strip():
            token = _LAST_TOKEN.search(prefix[-LONGEST_LABEL:])
            after = replace(cut, after=token[0] if token else prefix[-1])
            starts = [(after, 1.2), (replace(after, from_end=True), 1.3)]
        yield from _beside_figures(cut, prefix, suffix)
        # "Smith, Jones & Co., No. 12": the short word tells this comma from those in a name.
        if abbreviation := _ENDING_ABBREVIATION.search(prefix):
            starts.append((replace(cut, after=abbreviation[0]), 0.4))
        if abbreviation := _OPENING_ABBREVIATION.match(suffix):
            yield from (CutCandidate(replace(s, before=(abbreviation[0],)), base + 0.1) for s, base in starts)
        stops = _stops(suffix)
        # "Title (Part 2) (Paperback)": a value of words may contain its stop text, so the last stop counts.
        ends_last = self.shape == "letters" and not self._among_labels and sum(map(suffix.count, stops)) == 1
        # A capitalised word after the value is part of a name, and will differ on the next page.
        by_name = any(word.isalpha() and word[0].isupper() for word in map(str.strip, stops))
        for start, base in starts:
            cost = base + 3 if by_name else base
            yield CutCandidate(replace(start, before=stops), cost + (0.5 if suffix else 0))
            if (shared := tuple(dict.fromkeys(stops + self._shared_stops))) != stops:
                yield CutCandidate(replace(start, before=shared), cost + 0.45)
            if suffix:
                yield CutCandidate(
                    replace(start, before=stops, from_end=True), cost + (0.3 if ends_last else 0.6)
                )
        if (prefix.strip() or (suffix and not cut.label)) and not self.many:
            yield from self._splits(cut, prefix.lstrip(), value, suffix)

    def _splits(self, cut: Cut, prefix: str, value: str, suffix: str) -> Iterator[CutCandidate]:
        """Yield cuts that split the text at a separator and take the fragment with the value."""
        for separator in _SEPARATORS:
            fits = (not prefix or prefix.endswith(separator)) and (not suffix or suffix.startswith(separator))
            if fits and separator not in value:
                names = self.shape == "letters" and all(has_shape(marked, "name") for marked in self._values)
                split = replace(cut, separators=(separator,), shape="name" if names else self.shape)
                several = (prefix + suffix).count(separator) > 1
                cost = 0.0
                if separator == " ":
                    cost = 1.0
                elif several:
                    cost = -0.2
                if self.shape in _NUMERIC:
                    yield CutCandidate(split, cost + 0.3)
                yield CutCandidate(
                    replace(split, piece=prefix.count(separator) + 1), cost + (1 if prefix else 0.4)
                )
                yield CutCandidate(
                    replace(split, piece=-suffix.count(separator) - 1), cost + (1.1 if suffix else 0.4)
                )
                return

    def _around(self, line: str, value: str) -> tuple[str, str]:
        """The text before and after a value or, in a list of values, before and after the list."""
        match = (
            re.search(rf"(?<![A-Za-z0-9]){re.escape(value)}(?![A-Za-z0-9])", line) if line != value else None
        )
        start = match.start() if match else line.find(value)
        prefix, suffix = line[:start], line[start + len(value) :]
        if prefix.endswith(self._separators):
            first = min(at for other in self._values if (at := line.find(other)) >= 0)
            prefix = line[:first]
            if prefix.endswith(self._separators):
                prefix = prefix[: labels[-1].end()] if (labels := labels_in(prefix)) else ""
        if suffix.startswith(self._separators):
            suffix = suffix[labels[0].start() :] if (labels := labels_in(suffix)) else ""
        return prefix, suffix

    def _list_separators(self, lines: list[str]) -> tuple[str, ...]:
        gaps = []
        for line in dict.fromkeys(lines):
            spans = sorted((at, at + len(value)) for value in self._values if (at := line.find(value)) >= 0)
            gaps += [
                line[end:start] for (_, end), (start, _) in pairwise(spans) if 0 < start - end <= _LONGEST_GAP
            ]
        for family in (_AND, _CHINESE_AND):
            if not set(family).isdisjoint(gaps):
                gaps += [word for word in family if not any(word in value for value in self._values)]
        return tuple(dict.fromkeys(gaps))


def _beside_figures(cut: Cut, prefix: str, suffix: str) -> Iterator[CutCandidate]:
    """Yield cuts that skip numbers and dates beside the value.

    These differ from row to row, but the number of words stays the same.
    """
    words = prefix.split()
    if cut.separators or not all(map(_is_figure, words)) or prefix[-1:].strip():
        return
    if words:
        cut = replace(cut, separators=(" ",), piece=len(words) + 1, onward=True)
    if suffix.startswith(" ") and _is_figure(suffix):
        yield CutCandidate(replace(cut, before=(" ",), from_end=True), 0.25 + (0.6 if words else 0))
    elif words and (stops := _stops(suffix)) != (" ",):
        yield CutCandidate(replace(cut, before=stops), 0.6 + (0.5 if suffix else 0))


def _is_figure(text: str) -> bool:
    word = text.strip()
    # "1." numbers an item. The next item may have no number, and must then keep its first word.
    is_item_number = word[:-1].isdigit() and word[-1] in ".)"
    return " " not in word and any(map(str.isdigit, word)) and word[0].isalnum() and not is_item_number


def _stops(suffix: str) -> tuple[str, ...]:
    """What ends the value, given the text after it."""
    labels = labels_in(suffix[:LONGEST_LABEL])
    if labels and not suffix[: labels[0].start()].strip():
        return (suffix[: labels[0].end()],)
    token = _FIRST_TOKEN.match(suffix)
    return (token[0],) if token else tuple(suffix[:1])


def _openings(values: Sequence[str]) -> Iterator[str]:
    """A label that the values themselves start with, as when all of "Publisher: Ace" is marked."""
    columns = zip(*(value.split()[:-1] for value in values), strict=False)
    words = " ".join(column[0] for column in takewhile(lambda column: len(set(column)) == 1, columns))
    labels = labels_in(values[0][:LONGEST_LABEL])
    if labels and all(value.startswith(values[0][: labels[0].end()]) for value in values):
        yield values[0][: labels[0].end()]
    elif len(values) > 1 and is_short_text(words):
        yield words


def _leading_labels(prefix: str) -> Iterator[tuple[str, int]]:
    """Yield each possible label in the text before the value, with the offset at which it ends."""
    near = max(len(prefix) - 5 * LONGEST_LABEL, 0)
    if labels := labels_in(prefix[near:]):
        end = near + labels[-1].end()
        yield labels[-1][0], end
        if not labels[-1][0].isascii() and prefix[: near + labels[-1].start()].endswith(COLONS):
            # Chinese may run a value into the next label, and most labels have two characters.
            yield labels[-1][0][-3:], end
        # A label may have several words: back to the line's start, or to the last sign that ends a value.
        whole = BETWEEN_PAIRS.split(prefix[:end])[-1].strip()
        if whole != labels[-1][0] and looks_like_label(whole):
            yield whole, end
    elif is_short_text(prefix.strip()):
        yield prefix.strip(), len(prefix)
        if len(words := prefix.split()) > 1 and is_short_text(words[0]):
            yield words[0], len(words[0])
