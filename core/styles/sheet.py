"""One stylesheet's rules, found without reading the rules that cannot matter.

A tokeniser spends tens of milliseconds on a typical page's CSS, nearly all of it on margins and backgrounds.
Here only the braces are located; a rule is read when a search for a wanted property lands in it.
"""

import re
from bisect import bisect_left
from collections.abc import Iterable
from functools import cached_property
from operator import itemgetter
from typing import NamedTuple

import numpy as np

from pagepith.core.regex import regex
from pagepith.core.styles.conditions import import_conditions, media_holds, supports_holds
from pagepith.core.styles.declarations import Declaration
from pagepith.core.styles.selectors import Selector, nested, selectors_in

Layer = tuple[str, ...]
Search = tuple[re.Pattern[bytes], ...]
"""Patterns for lower-case text. Several that each open with a literal are quicker than one with branches."""

NESTING = 32
"""Blocks that are nested deeper than this are ignored. Real sheets stay under ten."""

_OPAQUE = regex(
    r"""/\*(?:[^*]++|\*(?!/))*+(?:\*/)?|"(?:[^"\\\n]++|\\.)*+"?|'(?:[^'\\\n]++|\\.)*+'?"""
    r"""|\\[\\"'{};/]|\((?<=[uU][rR][lL]\()(?!\s*["'])[^)]*+""",
    re.DOTALL,
)
_DELIMITER = regex(r"\\?([{};])")
_STATEMENTS = regex(r"(?:\s*(?:@[^;]*;|<!--|-->))*+\s*")
_AT_RULE = regex(r"@([\w-]*)\s*(.*)", re.DOTALL)
_LEADING = regex(r"@(import|layer)\b([^;]*)", re.IGNORECASE)
_MENTION = regex(rb"@(?:import|layer)")
_LAYER = regex(rb"@layer\b")
_LAYER_NAMES = regex(r"@layer\b([^;{}@]*)", re.IGNORECASE)
_SCOPE_ROOT = regex(r"\((.*?)\)\s*(?:to\b|\Z)", re.DOTALL)
_INITIAL_VALUE = regex(r"initial-value\s*:([^;]*)")
_NOT_INHERITED = regex(r"inherits\s*:\s*false")
_PROPERTY = regex(rb"@property\b")


class StyleRule(NamedTuple):
    """A run of declarations that applies on a desktop screen."""

    selectors: list[Selector]
    body: str
    layer: Layer
    position: int
    readings: dict[object, tuple[Declaration, ...]]
    """The body's declarations as each kind of cascade has read them, cached for the site's other pages."""


class Mention(NamedTuple):
    """A layer, an import, or an import into a layer."""

    position: int
    layer: Layer
    reference: str = ""


class _Context(NamedTuple):
    """The selectors and layer that the enclosing blocks give to some declarations."""

    selectors: str
    layer: Layer


def plain(css: str) -> str:
    """CSS without comments, and with every brace and semicolon that is mere text written as an escape."""
    return _OPAQUE.sub(_defuse, css)


def _defuse(match: re.Match[str]) -> str:
    text = match[0]
    if text[0] == "/":
        return ""
    if ";" in text or "{" in text or "}" in text:
        return _DELIMITER.sub(lambda found: f"\\{ord(found[1]):06x}", text)
    return text


def _folded(css: str) -> bytes:
    """One lower-case byte for each character, so that places in the two agree."""
    return css.encode("ascii", "replace").lower()


def search_for(properties: Iterable[str]) -> Search:
    """A search for the declarations of these properties."""
    return (re.compile(rb"(?:%b)\s*+:" % b"|".join(re.escape(_folded(name)) for name in sorted(properties))),)


class Stylesheet:
    """Works everything out on first use. Threads may share one: at worst, each does the same work."""

    def __init__(self, css: str) -> None:
        self._css = css
        self._raw = _folded(css)
        self._rules: dict[Search, list[StyleRule]] = {}

    def rules(self, search: Search) -> list[StyleRule]:
        """The rules in which a search finds something, in order."""
        if search not in self._rules:
            # A comment can split the text that is searched for, so a sheet with comments is always read.
            wanted = b"/*" in self._raw or any(pattern.search(self._raw) for pattern in search)
            self._rules[search] = self._blocks.rules(search) if wanted else []
        return self._rules[search]

    @cached_property
    def mentions(self) -> list[Mention]:
        """The sheet's imports and layers, in order."""
        mentions = self._blocks.imports() + self._blocks.layers() if _MENTION.search(self._raw) else []
        return sorted(mentions, key=itemgetter(0))

    @cached_property
    def registered(self) -> dict[bool, str]:
        """The initial values of `@property` as declarations, by whether those properties are inherited."""
        return self._blocks.registered() if b"@property" in self._raw else {}

    @cached_property
    def _blocks(self) -> "_Blocks":
        return _Blocks(plain(self._css))


class _Blocks:
    """The braces of a stylesheet. *Stretch* `n` is the text that follows brace `n`, counting from 1."""

    def __init__(self, text: str) -> None:
        self._text, self._folded = text, _folded(text)
        codes = np.frombuffer(self._folded, np.uint8)
        places = ((codes == ord("{")) | (codes == ord("}"))).nonzero()[0]
        steps = np.where(codes[places] == ord("{"), 1, -1)
        depths = steps.cumsum()
        # A brace that closes nothing is no delimiter: it spoils the next selector, as it does in a browser.
        if len(depths) and depths.min() < 0:
            lowest = np.minimum.accumulate(np.concatenate(([0], depths)))
            real = lowest[1:] == lowest[:-1]
            places, steps = places[real], steps[real]
            depths = steps.cumsum()
        self._places: list[int] = [-1, *places.tolist(), len(text)]
        self._depths: list[int] = [0, *depths.tolist(), 0]
        self._opening = np.where(steps > 0, depths, 0)
        self._opened: dict[int, list[int]] = {}
        self._contexts: dict[int, _Context | None] = {0: _Context("", ())}

    def rules(self, search: Search) -> list[StyleRule]:
        hits = {self._stretch_at(hit.start()) for pattern in search for hit in pattern.finditer(self._folded)}
        rules = []
        lists: dict[str, list[Selector]] = {}
        for stretch in sorted(hits):
            context = self._context_of(stretch)
            if context and context.selectors:
                body = self._stretch(stretch)
                if self._depths[stretch + 1] > self._depths[stretch]:
                    body = body.rpartition(";")[0]
                if context.selectors not in lists:
                    lists[context.selectors] = selectors_in(context.selectors)
                rules.append(
                    StyleRule(lists[context.selectors], body, context.layer, self._places[stretch], {})
                )
        return rules

    def imports(self) -> list[Mention]:
        imports, head = [], self._stretch(0)
        for statement in _LEADING.finditer(head, 0, _skip_statements(head + ";")):
            if statement[1].lower() == "import" and (target := import_conditions(statement[2])):
                reference, name = target
                layer = () if name is None else self._layer_named(name, statement.start())
                imports.append(Mention(statement.start(), layer, reference))
        return imports

    def layers(self) -> list[Mention]:
        layers = []
        for hit in _LAYER.finditer(self._folded):
            context = self._context_of(self._stretch_at(hit.start()))
            if context and (names := _LAYER_NAMES.match(self._text, hit.start())):
                for name in names[1].split(","):
                    layers.append(Mention(hit.start(), context.layer + self._layer_named(name, names.end())))
        return layers

    def registered(self) -> dict[bool, str]:
        by_inheritance: dict[bool, list[str]] = {True: [], False: []}
        for stretch in sorted({self._stretch_at(hit.start()) for hit in _PROPERTY.finditer(self._folded)}):
            if self._context_of(stretch) and self._depths[stretch + 1] > self._depths[stretch]:
                name, body = self._stretch(stretch).split()[-1], self._stretch(stretch + 1)
                initial = _INITIAL_VALUE.search(body)
                is_inherited = not _NOT_INHERITED.search(body)
                by_inheritance[is_inherited].append(f"{name}:{initial[1] if initial else 'initial'}")
        return {inherited: ";".join(declarations) for inherited, declarations in by_inheritance.items()}

    def _stretch_at(self, place: int) -> int:
        return bisect_left(self._places, place) - 1

    def _stretch(self, stretch: int) -> str:
        return self._text[self._places[stretch] + 1 : self._places[stretch + 1]]

    def _layer_named(self, name: str, place: int) -> Layer:
        return tuple(name.strip().split(".")[:NESTING]) if name.strip() else (f"{id(self)} {place}",)

    def _context_of(self, stretch: int) -> _Context | None:
        """Return the context of a stretch, or None if its declarations apply to nothing."""
        depth = self._depths[stretch]
        if depth > NESTING:
            return None
        if not depth:
            return self._contexts[0]
        if depth < self._depths[stretch - 1]:
            # The stretch follows an inner block, so find the brace that opened its own.
            if depth not in self._opened:
                self._opened[depth] = ((self._opening == depth).nonzero()[0] + 1).tolist()
            stretch = self._opened[depth][bisect_left(self._opened[depth], stretch) - 1]
        if stretch not in self._contexts:
            outer = self._context_of(stretch - 1)
            self._contexts[stretch] = outer and self._enter(outer, stretch)
        return self._contexts[stretch]

    def _enter(self, outer: _Context, brace: int) -> _Context | None:
        before = self._stretch(brace - 1)
        prelude = (before.rpartition(";")[2] if outer.selectors else before).strip()
        if prelude.startswith(("@", "<", "-")):
            prelude = prelude[_skip_statements(prelude) :]
        at_rule = _AT_RULE.match(prelude)
        if not at_rule:
            selectors = nested(outer.selectors, prelude) if outer.selectors else prelude
            return _Context(selectors, outer.layer) if selectors else None
        match at_rule[1].lower():
            case "media" if media_holds(at_rule[2]):
                return outer
            case "supports" if supports_holds(at_rule[2]):
                return outer
            case "layer":
                return outer._replace(layer=outer.layer + self._layer_named(at_rule[2], self._places[brace]))
            case "scope" if root := _SCOPE_ROOT.match(at_rule[2]):
                return outer._replace(selectors=f":where({root[1]})")
        return None


def _skip_statements(text: str) -> int:
    statements = _STATEMENTS.match(text)
    return statements.end() if statements else 0
