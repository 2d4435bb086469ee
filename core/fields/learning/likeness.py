"""Measuring how similar a found value is to the marked ones, by its position and by its text."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import combinations, islice
from math import log2
from typing import NamedTuple

from pagepith.core.fields.texts import text_units
from pagepith.core.locators import candidates
from pagepith.core.locators.labels import COLONS
from pagepith.core.page.dom import Element, Node
from pagepith.core.page.page import Page

ALIKE = 0.75
"""An element with at least this likeness counts as being in the same position as the examples."""

_EMPHASIS = frozenset("abbr b cite code em i mark strong sub sup u".split())

_ANCESTORS = 6
_OWN_WEIGHT = 0.35
"""The weight of an element's own names. The rest of the weight goes to those of its ancestors."""

_NEAR_LEVELS = 2
"""Elements that meet within this many levels are parts of one thing."""

_FREE_DOUBLINGS = 1.5
"""Values of one field normally differ in length by this many doublings, so that is not held against them."""


class Setting(NamedTuple):
    tag: str
    names: frozenset[str]
    above: frozenset[tuple[str, frozenset[str]]]
    """The nearest ancestors, in no order, so that one wrapper more or less changes little."""
    path: tuple[str, ...]
    """The tags of all its ancestors. Only an element with no names has them."""
    column: int | None
    """The column of the table cell that the element is, or that is a few levels above it."""


class Likeness:
    """Compares elements with some examples by their tags and names, and those of their ancestors."""

    def __init__(self, examples: Sequence[Element]) -> None:
        examples = list(dict.fromkeys(examples))
        self._settings = {setting(example) for example in examples}
        near = [above for example in examples for above in islice(example.ancestors, _NEAR_LEVELS)]
        self._near_levels = _NEAR_LEVELS if len(near) == len(set(near)) else 0
        chains = [_chain(example) for example in examples]
        partings = (_parting(a, b) for a, b in combinations(chains, 2) if not (a[-1] in b or b[-1] in a))
        self._box_depth = max(partings, default=0)
        self._known: dict[Element, tuple[float, bool]] = {}

    def of(self, element: Element) -> float:
        """Return the element's likeness to the examples, from 0 (nothing in common) to 1."""
        return self._compared(element)[0]

    def is_same(self, element: Element) -> bool:
        """Whether the element has exactly the tag and names of an example."""
        return self._compared(element)[1]

    def of_all(self, elements: Sequence[Element]) -> list[float]:
        """Return the likeness of each of one rule's matches.

        An element that is only similar gets 0 if it is beside an exact match, as a signature is beside a
        post.
        """
        # A signature may even have the names of the post, and differ only in what stands around it.
        compared = [(score, same and score >= ALIKE) for score, same in map(self._compared, elements)]
        if all(same for _, same in compared):
            return [likeness for likeness, _ in compared]
        taken: set[Node] = set()
        for element, (_, same) in zip(elements, compared, strict=True):
            if same:
                taken.update(self._boxes(element))
        return [
            likeness if same or taken.isdisjoint(self._boxes(element)) else 0
            for element, (likeness, same) in zip(elements, compared, strict=True)
        ]

    def _boxes(self, element: Element) -> list[Node]:
        """The elements around this one that, going by the examples, hold one value at most."""
        chain = _chain(element)
        near = chain[-1 - self._near_levels : -1]
        return near + chain[self._box_depth : self._box_depth + 1] if self._box_depth else near

    def _compared(self, element: Element) -> tuple[float, bool]:
        if element not in self._known:
            current = setting(element)
            same = any(
                (current.tag, current.names, current.path) == (example.tag, example.names, example.path)
                for example in self._settings
            )
            self._known[element] = max(_compare(current, example) for example in self._settings), same
        return self._known[element]


def setting(element: Element) -> Setting:
    names = _names(element)
    above = [e for e in islice(element.ancestors, _ANCESTORS if names else None) if type(e) is Element]
    nearest = frozenset((e.tag, _names(e)) for e in above[:_ANCESTORS] if e.tag not in ("body", "html"))
    return Setting(
        element.tag, names, nearest, () if names else tuple(e.tag for e in above), _column(element)
    )


def _column(element: Element) -> int | None:
    cell = next((e for e in (element, *islice(element.ancestors, 2 * _NEAR_LEVELS)) if _is_cell(e)), None)
    return None if cell is None else sum(map(_is_cell, cell.previous_siblings))


def _is_cell(node: Node) -> bool:
    return type(node) is Element and node.tag in ("td", "th")


def _chain(element: Element) -> list[Node]:
    chain: list[Node] = [element, *element.ancestors]
    return chain[::-1]


def _parting(first: list[Node], second: list[Node]) -> int:
    """Return the depth at which two chains of ancestors first differ.

    It is 0 if they are in different pages.
    """
    return next(depth for depth, (a, b) in enumerate(zip(first, second, strict=False)) if a != b)


def _names(element: Element) -> frozenset[str]:
    return _without_digits(candidates.names(element))


@lru_cache(maxsize=4096)
def _without_digits(names: tuple[str, ...]) -> frozenset[str]:
    # Striped rows differ only in a digit: `row1`, `row2`.
    return frozenset(name.rstrip("0123456789") for name in names)


@lru_cache(maxsize=4096)
def _compare(first: Setting, second: Setting) -> float:
    if first.tag != second.tag or (first.names and second.names and first.names.isdisjoint(second.names)):
        return 0
    if first.column != second.column:
        return 0
    is_same_kind = (
        bool(first.names) == bool(second.names) and first.path[:_ANCESTORS] == second.path[:_ANCESTORS]
    )
    if not (first.names or second.names) and abs(len(first.path) - len(second.path)) > _NEAR_LEVELS:
        return 0
    own_score = _OWN_WEIGHT if is_same_kind else 0
    return own_score + (1 - _OWN_WEIGHT) * (_shared(first, second) + _shared(second, first)) / 2


def _shared(first: Setting, second: Setting) -> float:
    """Return the share of the first's ancestors that the second has too.

    Those with no name count for less.
    """
    total = shared = 0.0
    for tag, names in first.above:
        weight = 1 if names else 0.4
        total += weight
        if any(t == tag and (n == names or not n.isdisjoint(names)) for t, n in second.above):
            shared += weight
    return shared / total if total else 1


def is_compound(page: Page, text: str, element: Element) -> bool:
    """Whether a value extends into another element that is not just emphasis, as a title into its edition."""
    nodes = text_units(page, element, "node")
    if any(text in node.text for node in nodes):
        return False
    return any(n.element != element and n.element.tag not in _EMPHASIS and n.text in text for n in nodes)


def oddness(text: str, marked: Sequence[str], by_length: bool) -> float:
    """From 0 to 1: how unlike every marked value this one is, in its share of digits and its length."""
    if text.endswith(COLONS) and not any(value.endswith(COLONS) for value in marked):
        return 1
    digits = _digit_share(text[:100])
    length_weight = 0.25 if by_length else 0
    distances = (
        abs(digits - _digit_share(value[:100]))
        + length_weight * max(abs(log2(len(text) / len(value))) - _FREE_DOUBLINGS, 0)
        for value in marked
    )
    return min(1.0, *distances)


@lru_cache(maxsize=4096)
def _digit_share(text: str) -> float:
    return sum(map(str.isdigit, text)) / len(text)
