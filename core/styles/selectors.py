"""Which nodes a rule's selectors match. The matching is turbohtml's; this decides which nodes to try."""

import re
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterable, Sequence
from contextlib import suppress
from itertools import chain, compress, repeat
from typing import NamedTuple

from pagepith.core import limits
from pagepith.core.errors import LimitError
from pagepith.core.page.dom import Element, css_specificity
from pagepith.core.page.outline import Outline
from pagepith.core.phrase import Phrase
from pagepith.core.regex import regex

Specificity = tuple[int, int, int]

NESTED_LENGTH = 20_000
"""Each level of nesting can multiply a selector's length; one that outgrows this is passed over."""

SEARCHES_WORTH_AN_INDEX = 8
"""Indexing a page's names costs about as much as searching the whole page this many times."""

SELECTOR_STEPS = 20
"""Finding the elements to try for a selector costs about as much as trying this many elements."""

FEW_NODES = 256
"""The longest list of elements to try that is made for one selector alone."""

_ESCAPE = regex(r"\\(?:([0-9a-f]{1,6})\s?|(.))", re.DOTALL)
_STRUCTURE = regex(r"""\\.|"(?:[^"\\]|\\.)*+"?|'(?:[^'\\]|\\.)*+'?|[()\[\],]""", re.DOTALL)
_PART = regex(r"[.#:]?(?:[\w-]++|[^\0-\x7f]|\\[0-9a-f]{1,6}\s?|\\.)++|[\s>+~|]", re.DOTALL)
_PARENT = regex(r"""(\\.|"[^"]*"|'[^']*')|&""")
_PSEUDO_ELEMENT = regex(r"(?<!\\):(?::|(?:before|after|first-line|first-letter)(?![\w-]))", re.IGNORECASE)
_OTHER_BROWSER = regex(r"(?<!\\):-(?:moz|ms|o)-", re.IGNORECASE)
# Pseudo-classes that a browser knows and turbohtml does not. `_known_state` replaces them.
_UNKNOWN_STATE = regex(
    r"(?<![\\:]):(?:(defined|valid|in-range)|(-webkit-any-link)|(-webkit-any(?=\())|host(?:-context)?(?:\([^()]*\))?"
    r"|-webkit-[\w-]+|invalid|out-of-range|indeterminate|placeholder-shown|popover-open|open)(?![\w-])"
)


class Selector(NamedTuple):
    """One selector of a list, with the names that a page must have for it to match there."""

    text: str
    key: str
    """A lower-case `#id`, `.class` or tag of every element that matches; empty if there is none."""
    names: list[str]


def selectors_in(text: str) -> list[Selector]:
    selectors = []
    for selector, outer in _split(text):
        key, names = "", []
        for part in _PART.findall(outer.lower()):
            if part[0] in ".#":
                key = _ESCAPE.sub(_unescape, part) if "\\" in part else part
                names.append(key)
            elif part in ">+~|" or part.isspace():
                key = ""
            elif part[0] != ":" and "\\" not in part:
                key = part
        selectors.append(Selector(selector, key, names))
    return selectors


def nested(outer: str, inner: str) -> str:
    """Write out the selectors of a nested rule in full. Return "" if it is not a rule, or is too long."""
    if inner.startswith("--") or (inner.count("&") + inner.count(",") + 1) * len(outer) > NESTED_LENGTH:
        return ""
    single, written = len(_split(outer)) == 1, []
    for selector, _ in _split(inner.replace(":scope", "&")):
        whole = selector if "&" in selector and selector[0] not in ">+~" else f"& {selector}"
        # Outside `:is()`, the parent's names can still be used to choose which elements to try.
        if single and whole[0] == "&":
            whole = outer + whole[1:]
        written.append(_PARENT.sub(lambda found: found[1] or f":is({outer})", whole))
    return ",".join(written)


def _split(text: str) -> list[tuple[str, str]]:
    """Each selector of a list: whole, and without what is in its brackets."""
    if "(" not in text and "[" not in text and "\\" not in text:
        return [(selector, selector) for selector in map(str.strip, text.split(","))]
    selectors, outer, depth, start, resume = [], [], 0, 0, 0
    for token in _STRUCTURE.finditer(text):
        mark, place = token[0], token.start()
        if mark in "([":
            if not depth:
                outer.append(text[resume:place] + "*")
            depth += 1
        elif mark in ")]":
            depth, resume = depth - 1, place + 1
        elif mark == "," and not depth:
            selectors.append((text[start:place].strip(), ("".join(outer) + text[resume:place]).strip()))
            outer, start, resume = [], place + 1, place + 1
    return [*selectors, (text[start:].strip(), ("".join(outer) + text[resume:]).strip())]


def _unescape(escape: re.Match[str]) -> str:
    return escape[2] or chr(min(int(escape[1], 16), 0x10FFFF)).lower()


def _known(selector: str) -> str:
    """A selector in the words that turbohtml knows. One that styles a pseudo-element matches nothing."""
    if ":" not in selector or _OTHER_BROWSER.search(selector):
        return selector
    if _PSEUDO_ELEMENT.search(selector):
        return ":not(*)"
    return _UNKNOWN_STATE.sub(_known_state, selector)


def _known_state(state: re.Match[str]) -> str:
    """Return a pseudo-class that matches the same elements on a page that nobody has touched."""
    always_true, any_link, any_of = state.groups()
    if always_true:
        return ":nth-child(n)"
    if any_link:
        return ":link"
    return ":is" if any_of else ":hover"


class SelectorMatcher:
    """Matches selectors against the nodes of an outline, or against only some of them."""

    def __init__(self, outline: Outline, among: Iterable[int] | None = None) -> None:
        self._outline = outline
        self._whole = among is None
        self._among = range(len(outline.tags)) if among is None else list(among)
        self._matched: dict[str, list[int]] = {}
        self._steps = 0

    def match(self, lists: Sequence[list[Selector]]) -> list[tuple[int, Specificity, list[int]]]:
        """For each selector that matches any node: its list's place, its specificity, and the nodes."""
        count = sum(map(len, lists))
        self._spend(count * SELECTOR_STEPS)
        indexed = not self._whole or count > SEARCHES_WORTH_AN_INDEX
        index = self._index(lists) if indexed else {}
        trials = []
        for place, selectors in enumerate(lists):
            for number, selector in enumerate(selectors):
                candidates = self._candidates(selector, index) if indexed else self._among
                if candidates:
                    self._spend(len(candidates))
                    trials.append((place, number, candidates))
        matches = []
        specificities: dict[int, list[Specificity]] = {}
        for place, number, candidates in trials:
            # Raised for a selector that is invalid, too long or too deep. It voids its whole list.
            with suppress(ValueError, RecursionError):
                if nodes := self._nodes(lists[place][number].text, candidates):
                    if place not in specificities:
                        specificities[place] = []
                        specificities[place] = css_specificity(",".join(_known(s.text) for s in lists[place]))
                    if number < len(specificities[place]):
                        matches.append((place, specificities[place][number], nodes))
        return matches

    def _spend(self, steps: int) -> None:
        """Count work before it is done, so that a refusal is quick."""
        self._steps += steps
        if self._steps > limits.STYLE_STEPS:
            raise LimitError(
                Phrase(
                    "The page's CSS needs more than {limit:,} tests of a selector against an element.",
                    limit=limits.STYLE_STEPS,
                )
            )

    def _candidates(self, selector: Selector, index: dict[str, list[int]]) -> Sequence[int]:
        nodes = index.get(selector.key, ()) if selector.key else self._among
        if not nodes or not self._whole or not selector.names:
            return nodes
        rarest = min((index.get(name, ()) for name in selector.names), key=len)
        if not rarest:
            return ()
        if len(rarest) * SEARCHES_WORTH_AN_INDEX > len(nodes) or "+" in selector.text or "~" in selector.text:
            return nodes
        # With no sibling in it, a selector matches only at or under an element that has each of its names.
        outline = self._outline
        spans = ((top, outline.ends[top]) for top in outline.outermost(rarest))
        under = [range(bisect_left(nodes, start), bisect_left(nodes, stop)) for start, stop in spans]
        # Copies for thousands of selectors would cost more memory than they save time.
        return [nodes[place] for place in chain(*under)] if sum(map(len, under)) <= FEW_NODES else nodes

    def _nodes(self, text: str, candidates: Sequence[int]) -> list[int]:
        if text not in self._matched:
            selector, elements = _known(text), self._outline.elements
            if self._whole and len(candidates) == len(elements):
                self._matched[text] = nodes_matching(self._outline, selector)
            else:
                self._matched[text] = [node for node in candidates if elements[node].matches(selector)]
        return self._matched[text]

    def _index(self, lists: Sequence[list[Selector]]) -> dict[str, list[int]]:
        """The nodes of each tag, class and id that the selectors name. In lower case, for quirks mode."""
        wanted = {name for selector in chain(*lists) for name in (selector.key, *selector.names)}
        among, outline, elements = self._among, self._outline, self._outline.elements
        index: dict[str, list[int]] = defaultdict(list, outline.by_tag if self._whole else {})
        if not self._whole:
            for node in among:
                index[outline.tags[node]].append(node)
        # This runs for every page with a stylesheet, so only the wanted nodes reach a Python loop.
        for mark, attribute in (".", "class"), ("#", "id"):
            if names := {name[1:] for name in wanted if name.startswith(mark)}:
                unread = map(Element.attr, map(elements.__getitem__, among), repeat(attribute))
                values = outline.classes if self._whole and mark == "." else list(unread)
                names_by_value = {
                    value: hits
                    for value in set(values)
                    if value and (hits := names.intersection(_names_in(value.lower(), mark)))
                }
                is_wanted = map(names_by_value.__contains__, values)
                for node, value in compress(zip(among, values, strict=True), is_wanted):
                    for name in names_by_value[value or ""]:
                        index[mark + name].append(node)
        return index


def _names_in(value: str, mark: str) -> list[str]:
    return value.split() if mark == "." else [value]


def nodes_matching(outline: Outline, selector: str) -> list[int]:
    root = outline.elements[0]
    return nodes_of(
        outline, [root, *root.select(selector)] if root.matches(selector) else root.select(selector)
    )


def nodes_of(outline: Outline, elements: Iterable[Element]) -> list[int]:
    """The nodes of elements that come in reading order."""
    listed = list(elements)
    if len(listed) > SEARCHES_WORTH_AN_INDEX:
        return [node for node in map(outline.nodes.get, listed) if node is not None]
    nodes = [0]
    for element in listed:
        with suppress(ValueError):  # The inside of an `svg` or the head has no nodes.
            nodes.append(outline.elements.index(element, nodes[-1]))
    return nodes[1:]
