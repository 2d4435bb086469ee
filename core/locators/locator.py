"""A way to point at elements, as steps with tests, and the CSS or XPath text that stands for it."""

import re
from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache
from typing import Any, Literal, NamedTuple

from pagepith.core.page.dom import escape_identifier
from pagepith.core.regex import regex

Relation = Literal["", " ", " > ", " + ", "/", "//", "/following-sibling::"]
"""How a step stands to the one before it, as CSS or XPath writes that."""

_LABEL = "normalize-space()={literal}"
# The text of each kind of test. Both writing and reading follow this table, so they cannot disagree.
_CSS_TESTS = {
    "class": ".{identifier}",
    "id": "#{identifier}",
    "attribute": "[{word}={string}]",
    "attribute-starts": "[{word}^={string}]",
    "attribute-contains": "[{word}*={string}]",
    "no-class": ":not([class])",
    "nth": ":nth-of-type({word})",
    "nth-last": ":nth-last-of-type({word})",
    "first": ":first-of-type",
    "last": ":last-of-type",
    "not-only": ":not(:only-of-type)",
    "child": ":has(> {locator})",
}
_XPATH_TESTS = {
    "tag": "[self::{word}]",
    "position": "[{number}]",
    "position-below": "[position()<{number}]",
    "xpath-attribute": "[@{word}={literal}]",
    "label": f"[{_LABEL}]",
    "label-forms": f"[{_LABEL} or {_LABEL}]",
    "label-starts": "[starts-with(normalize-space(), {literal})]",
    "label-before": f"[preceding-sibling::{{word}}[1][{_LABEL}]]",
    "label-before-forms": f"[preceding-sibling::{{word}}[1][{_LABEL} or {_LABEL}]]",
    "header": f"[*/tr[1]/*[{_LABEL}]]",
    "header-at": f"[*/tr[1]/*[{{number}}][{_LABEL}]]",
    "under-header": f"[count(preceding-sibling::*)=count(../../../*/tr[1]/*[{_LABEL}]/preceding-sibling::*)]",
}
# Each form is split into a list: literal text at the even indexes, and argument types at the odd ones.
_FORMS = {kind: re.split(r"\{(\w+)\}", form) for kind, form in (_CSS_TESTS | _XPATH_TESTS).items()}

ATTRIBUTE_TESTS = ("attribute", "attribute-starts", "attribute-contains")
_NAMING_ATTRIBUTES = ("itemprop", "id", "class", "property", "data-")
_PLACING_ATTRIBUTES = ("align", "valign", "colspan")
_XPATH_START = regex(
    r"\s*(/|\(|\.\.?/|(id|concat|normalize-space|string|substring(-after|-before)?|translate)\s*\()"
)


class Test(NamedTuple):
    kind: str
    arguments: tuple[Any, ...]
    """Strings, or for "child" the locator of the child."""


class LocatorStep(NamedTuple):
    relation: Relation
    tag: str
    tests: tuple[Test, ...] = ()

    def has(self, *kinds: str) -> bool:
        return any(test.kind in kinds for test in self.tests)

    @property
    def attributes(self) -> list[str]:
        """The attributes that it tests, `class` and `id` among them."""
        return [
            test.arguments[0] if test.kind in ATTRIBUTE_TESTS else test.kind
            for test in self.tests
            if test.kind in ("class", "id", *ATTRIBUTE_TESTS)
        ]

    @property
    def has_name(self) -> bool:
        """Whether it tests an attribute that says what the element is, and not how it looks."""
        return any(name.startswith(_NAMING_ATTRIBUTES) for name in self.attributes)


class Locator(NamedTuple):
    """Made by `tag` and the methods here, or from text by `parse`."""

    text: str
    steps: tuple[LocatorStep, ...] = ()
    """Empty for an expression that is outside the forms which Pagepith writes."""

    def then(self, relation: Relation, other: "Locator") -> "Locator":
        first = other.steps[0]
        steps = (*self.steps, LocatorStep(relation, first.tag, first.tests), *other.steps[1:])
        return Locator(self.text + relation + other.text, steps)

    def where(self, kind: str, *arguments: "str | Locator") -> "Locator":
        """Return this locator with one more test on its last step."""
        relation, name, tests = self.steps[-1]
        last = LocatorStep(relation, name, (*tests, Test(kind, arguments)))
        return Locator(self.text + _written(kind, arguments), (*self.steps[:-1], last))

    @property
    def last(self) -> LocatorStep:
        """The step that picks the elements themselves."""
        return self.steps[-1] if self.steps else LocatorStep("", "")

    @property
    def is_xpath(self) -> bool:
        return is_xpath(self.text)

    @property
    def is_specific(self) -> bool:
        """Whether it tests a class, id or other attribute of the elements themselves, besides alignment."""
        return any(name not in _PLACING_ATTRIBUTES for name in self.last.attributes)

    @property
    def is_absolute_path(self) -> bool:
        """Whether it only counts children down from the root, as the XPath of a click does."""
        return bool(self.steps) and all(
            step.relation == "/" and all(test.kind == "position" for test in step.tests)
            for step in self.steps
        )

    @property
    def has_id(self) -> bool:
        return any(test.kind == "id" for test in self._tests())

    @property
    def labels(self) -> list[str]:
        """The page texts that it looks for."""
        labels = []
        for kind, arguments in self._tests():
            if kind != "xpath-attribute":
                typed = zip(_FORMS[kind][1::2], arguments, strict=True)
                labels += [argument for name, argument in typed if name == "literal"]
        return labels

    def joins(self, relation: Relation) -> int:
        return sum(step.relation == relation for step in self.steps)

    def _tests(self) -> Iterator[Test]:
        for step in self.steps:
            for test in step.tests:
                yield test
                if test.kind == "child":
                    yield from test.arguments[0]._tests()


START = Locator("")
"""The empty locator, to which an XPath's first step is added."""


@lru_cache(maxsize=1024)
def tag(name: str) -> Locator:
    """The elements with this tag. XPath's `*` and `text()` count as tags."""
    return Locator(name if name in ("*", "text()") else escape_identifier(name), (LocatorStep("", name),))


def from_steps(steps: Iterable[LocatorStep]) -> Locator:
    locator = START
    for relation, name, tests in steps:
        locator = locator.then(relation, tag(name))
        for kind, arguments in tests:
            locator = locator.where(kind, *arguments)
    return locator


def is_xpath(text: str) -> bool:
    """Whether an expression is read as XPath; anything else is a CSS selector."""
    return _XPATH_START.match(text) is not None


@lru_cache(maxsize=1 << 14)
def parse(text: str) -> Locator:
    """The locator that is written as this text. Any text is accepted; `evaluation.check` finds mistakes."""
    start, any_test = (_XPATH_STEP, _XPATH_TEST) if is_xpath(text) else (_CSS_STEP, _CSS_TEST)
    steps, at = [], 0
    while step := start.match(text, at):
        tests, at = [], step.end()
        while match := any_test.match(text, at):
            kind = (match.lastgroup or "").replace("_", "-")
            written = zip(_FORMS[kind][1::2], match.groups()[match.lastindex :], strict=False)
            tests.append(Test(kind, tuple(_ARGUMENTS[name].read(argument) for name, argument in written)))
            at = match.end()
        relation: Any = step[1] or ""
        steps.append(LocatorStep(relation, _unescaped(step[2]), tuple(tests)))
    locator = from_steps(steps) if at == len(text) else START
    return locator if locator.text == text else Locator(text)


def css_string(text: str) -> str:
    """Any text as a CSS string."""
    return '"' + re.sub(r'[\\"\x00-\x1f]', lambda found: f"\\{ord(found[0]):x} ", text) + '"'


def xpath_string(text: str) -> str:
    """Any text as an XPath string."""
    if "'" not in text:
        return f"'{text}'"
    if '"' not in text:
        return f'"{text}"'
    return "concat('" + "', \"'\", '".join(text.split("'")) + "')"


@lru_cache(maxsize=1 << 14)
def _written(kind: str, arguments: tuple[object, ...]) -> str:
    parts = list(_FORMS[kind])
    parts[1::2] = (
        _ARGUMENTS[name].write(argument) for name, argument in zip(parts[1::2], arguments, strict=True)
    )
    return "".join(parts)


def _unescaped(css: str) -> str:
    if "\\" not in css:
        return css
    return re.sub(r"(?s)\\([0-9a-f]{1,2}) |\\(.)", lambda found: found[2] or chr(int(found[1], 16)), css)


class _ArgumentType(NamedTuple):
    pattern: str
    write: Callable[[Any], str] = str
    read: Callable[[str], Any] = str


XPATH_STRING = r"""'[^']*'|"[^"]*\""""
_IDENTIFIER = r"(?:[\w-]|[^\x00-\x7f]|\\[0-9a-f]{1,2} |\\.)++"
_ARGUMENTS = {
    "word": _ArgumentType(r"[\w-]+|\*"),
    "number": _ArgumentType(r"[0-9]+"),
    "identifier": _ArgumentType(_IDENTIFIER, escape_identifier, _unescaped),
    "string": _ArgumentType(r'"[^"]*"', css_string, lambda text: _unescaped(text[1:-1])),
    "literal": _ArgumentType(
        rf"{XPATH_STRING}|concat\((?:{XPATH_STRING}|, )*\)",
        xpath_string,
        lambda text: "".join(part[1:-1] for part in re.findall(XPATH_STRING, text)),
    ),
    "locator": _ArgumentType(r'(?:"[^"]*"|\\.|[^()"\\])++', lambda locator: locator.text, parse),
}


def _any_of(kinds: Iterable[str]) -> re.Pattern[str]:
    """Matches one test: as a group named after its kind, followed by a group for each argument."""

    def pattern(kind: str) -> str:
        parts = (f"({_ARGUMENTS[p].pattern})" if n % 2 else re.escape(p) for n, p in enumerate(_FORMS[kind]))
        return f"(?P<{kind.replace('-', '_')}>{''.join(parts)})"

    return re.compile("|".join(map(pattern, kinds)))


_CSS_TEST, _XPATH_TEST = _any_of(_CSS_TESTS), _any_of(_XPATH_TESTS)
_CSS_STEP = regex(rf"( > | \+ | )?({_IDENTIFIER})")
_XPATH_STEP = regex(r"(/following-sibling::|//|/)(text\(\)|\*|[\w-]+)")
