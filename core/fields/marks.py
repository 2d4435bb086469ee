"""Checking the analyst's marks and rules, and finding a marked value in its page."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from pagepith.core.errors import RuleError
from pagepith.core.fields.rules import AnyMark, FieldRule, Mark, RecordMark, ValueRule
from pagepith.core.fields.texts import text_in
from pagepith.core.fields.values import Values
from pagepith.core.locators import evaluation
from pagepith.core.locators.candidates import names
from pagepith.core.locators.evaluation import FoundText
from pagepith.core.page.dom import Element
from pagepith.core.page.outline import BLOCK_TAGS, SILENT_TAGS, tidy
from pagepith.core.page.page import Page
from pagepith.core.phrase import Phrase
from pagepith.core.tables.shown import ShownText

_VALUE_ATTRIBUTES = {"img": "src", "input": "value", "link": "href", "meta": "content"}
"""For each tag that has no text, the attribute that a mark on it means."""

_FORMATTING_TAGS = frozenset({"b", "em", "font", "i", "strong", "u"})
_LONGEST_NAME = 100


class MarkedValue(NamedTuple):
    """A mark, found in its page."""

    page: Page
    element: Element
    """The innermost element that holds the value or, if the mark names no text, the marked one."""
    text: str
    attribute: str | None = None
    whole: bool = True
    """Whether the mark is of an element as a whole, whatever text it has on other pages."""

    @property
    def is_record(self) -> bool:
        """Whether this marks a record, which is an element with no text to read."""
        return not self.text


def check_mark(page: Page, mark: AnyMark) -> None:
    """Raise RuleError, saying what is wrong, unless the mark names a value in this page."""
    examples_of(page, mark)


def check_rule(rule: ValueRule) -> None:
    """Raise RuleError, saying what is wrong, unless a hand-written or imported rule can be used."""
    _check_name(rule.name)
    evaluation.check(rule.expression)
    if isinstance(rule, FieldRule):
        for alternative in rule.alternatives:
            evaluation.check(alternative.expression)


def _check_name(name: str) -> None:
    if not name.strip() or not name.isprintable() or len(name) > _LONGEST_NAME:
        raise RuleError(Phrase("Give the field a name of 1 to {most} characters.", most=_LONGEST_NAME))


def examples_of(page: Page, mark: AnyMark) -> list[MarkedValue]:
    """The example that a mark gives in each element at its XPath."""
    _check_name(mark.name)
    elements = evaluation.find(page, mark.xpath)
    if not elements:
        raise RuleError(Phrase("Nothing in the page is at {xpath}.", xpath=mark.xpath))
    if isinstance(mark, RecordMark):
        return [MarkedValue(page, element, "") for element in elements]
    if examples := [example for element in elements if (example := _example(page, element, mark))]:
        return examples
    if mark.text is not None and tidy(mark.text):
        raise RuleError(
            Phrase("“{text}” is not in the element at {xpath}.", text=mark.text, xpath=mark.xpath)
        )
    if mark.attribute:
        raise RuleError(
            Phrase("The element at {xpath} has no {name}.", xpath=mark.xpath, name=mark.attribute)
        )
    raise RuleError(Phrase("There is no text to mark at {xpath}.", xpath=mark.xpath))


def with_marked_values(
    page: Page, values: Values, marks: Sequence[AnyMark], rules: Sequence[FieldRule]
) -> Values:
    """Return a page's values with its own marks added, since rules learned from later pages may miss them."""
    fields = dict(values.fields)
    many = {rule.name for rule in rules if rule.many or rule.record}
    for mark in marks:
        if isinstance(mark, RecordMark):
            continue
        with suppress(RuleError):
            for example in examples_of(page, mark):
                existing = fields.get(mark.name, [])
                if all(tidy(value.text) != example.text for value in existing):
                    marked = FoundText(example.text, example.element)
                    fields[mark.name] = [*existing, marked] if mark.name in many else [marked]
    return replace(values, fields=fields) if marks else values


def passage_around(page: Page, element: Element) -> Element | None:
    """The whole text of a post, given one of its paragraphs or the element that holds one of its lines."""
    # A paragraph with a class, such as a date or a price, is a field of its own.
    passage = element.parent if element.tag == "p" and not names(element) else element
    if (
        type(passage) is not Element
        or "\n" not in text_in(page, passage)
        or passage.select_one("h1, h2, h3, h4")
    ):
        return None
    return passage if any(len(page.tree.select(name)) > 1 for name in names(passage)) else None


def _example(page: Page, element: Element, mark: Mark) -> MarkedValue | None:
    attribute = mark.attribute or _VALUE_ATTRIBUTES.get(element.tag)
    whole = tidy(text_in(page, element, attribute))
    text = whole if mark.text is None else tidy(mark.text)
    if text not in whole and not attribute:
        return _as_it_reads(page, element, text)
    if not text or text not in whole:
        return None
    if attribute:
        return MarkedValue(page, element, text, attribute, text == whole)
    if mark.text is None:
        return MarkedValue(page, _unwrapped(page, element, text), text)
    return MarkedValue(page, innermost(page, element, text), text, whole=False)


def _as_it_reads(page: Page, element: Element, written: str) -> MarkedValue | None:
    """Return the example for marked text that is not in the element's text as it is read.

    Either it is read differently, as "102" is read as 10², or it is left out here and only an inner element
    gives it.
    """
    if text := ShownText(page, element).reading_of(written):
        return MarkedValue(page, innermost(page, element, text), text, whole=False)
    inner = (descendant for descendant in element.iter_elements() if written in tidy(descendant.text))
    holder = next((descendant for descendant in inner if written in tidy(text_in(page, descendant))), None)
    if holder is None:
        return None
    return MarkedValue(page, innermost(page, holder, written), written, whole=False)


def _unwrapped(page: Page, element: Element, text: str) -> Element:
    """If the element is an unclosed tag such as `i` or `font`, return the block in it that has the text.

    Such a tag wraps some blocks and not others, so a rule cannot rely on it.
    """
    if element.tag not in _FORMATTING_TAGS:
        return element
    return next((b for b in element.iter_elements(BLOCK_TAGS) if tidy(text_in(page, b)) == text), element)


def innermost(page: Page, element: Element, text: str) -> Element:
    """Return the innermost element, at or under this one, that holds all of a text.

    An element is preferred to its children if one of its own text nodes is exactly that text and no child is.
    """
    while True:
        children = [child for child in element if type(child) is Element and child.tag not in SILENT_TAGS]
        inner = {
            child: child_text for child in children if text in (child_text := tidy(text_in(page, child)))
        }
        if not inner:
            return element
        best = min(inner, key=lambda child: len(inner[child]))
        own_nodes = (tidy(node.text) for node in element if type(node) is not Element)
        if inner[best] != text and text in own_nodes:
            return element
        element = best
