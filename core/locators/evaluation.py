"""Finding elements by XPath or CSS selector, on the page's own tree."""

from functools import lru_cache
from typing import NamedTuple

from pagepith.core import limits
from pagepith.core.errors import RuleError
from pagepith.core.locators.declared import declared_texts, is_declared
from pagepith.core.locators.locator import XPATH_STRING, is_xpath, parse
from pagepith.core.page.dom import Element, Node, SelectorSyntaxError, XPathString
from pagepith.core.page.page import Page, per_page
from pagepith.core.phrase import Phrase
from pagepith.core.regex import regex

__all__ = ["FoundText", "check", "check_finds_elements", "check_selector", "evaluate", "find", "is_xpath"]

_STRING = regex(XPATH_STRING)
_CALLED = regex(r"(?<![\w-])-*((?:[\w-]+:(?!:))?[^\W\d][\w-]*)\s*\(")
_STRING_OR_UNDERSCORE_NAME = regex(rf"{XPATH_STRING}|(?<![\w.$-])((?=[\w.-]*_)[^\W\d][\w.-]*)")
# XPath 1.0's functions, and the node tests and operators that can stand before a bracket too.
_FUNCTIONS = frozenset(
    "and boolean ceiling comment concat contains count div false floor id lang last local-name mod name "
    "namespace-uri node normalize-space not number or position processing-instruction round starts-with "
    "string string-length substring substring-after substring-before sum text translate true".split()
)
_COST_TOKEN = regex(r"[\[\]]|(?:following|preceding)\s*::|(?:[\[(,=<>|+]|\s(?:and|or)\s)\s*/")
# Three searches of the page inside one another are too slow on any real page.
_MOST_SEARCHES = 2
_TOO_SLOW = Phrase(
    "This XPath searches the whole page again for every element, which is too slow. "
    "Inside brackets, start paths with . and avoid following:: and preceding::."
)
_NO_ELEMENTS = Phrase("This XPath gives a value. It has to find elements.")


class FoundText(NamedTuple):
    text: str
    element: Element
    """The element that the text or attribute belongs to."""


def check(expression: str) -> None:
    """Raise RuleError, saying what is wrong, unless this is a usable XPath or CSS selector."""
    _check_length(expression)
    if is_xpath(expression):
        _checked_xpath(expression)
    elif not is_declared(expression):
        check_selector(expression)


def check_finds_elements(expression: str) -> None:
    """As `check`, but an XPath that computes a text, which only a field can use, is refused too."""
    check(expression)
    _refuse_computed(expression)


def check_selector(selector: str) -> None:
    _select(Element("p"), selector)


def find(page: Page, expression: str) -> list[Element]:
    """The elements that an expression finds, in reading order; for text or attributes, their owners."""
    elements, texts = evaluate(page, expression)
    _refuse_computed(expression)
    return list(dict.fromkeys([*elements, *(each.element for each in texts)])) if texts else elements


def evaluate(page: Page, expression: str) -> tuple[list[Element], list[FoundText]]:
    """The elements that an expression finds, and the texts and attribute values that it finds or computes."""
    _check_length(expression)
    if is_declared(expression):
        return [], [FoundText(text, page.root) for text in declared_texts(page, expression)]
    if not is_xpath(expression):
        return _select(page.tree, expression), []
    searches = _page_searches(expression)
    if searches > 1 and _element_count(page) ** searches > limits.RULE_STEPS:
        raise RuleError(_TOO_SLOW)
    hits = _run(page.root, _checked_xpath(expression))
    if isinstance(hits, str):
        return [], [FoundText(hits, page.root)]
    elements = [hit for hit in hits if type(hit) is Element]
    texts = [FoundText(str(hit), hit.getparent()) for hit in hits if isinstance(hit, XPathString)]
    if hits and (inert := _template_content(page)):
        return [e for e in elements if e not in inert], [t for t in texts if t.element not in inert]
    return elements, texts


def _check_length(expression: str) -> None:
    if not expression.strip():
        raise RuleError(Phrase("Give an XPath or a CSS selector."))
    # The path of a click is as long as the page is deep.
    if len(expression) > limits.RULE_LENGTH and not parse(expression).is_absolute_path:
        raise RuleError(Phrase("A rule may have at most {limit:,} characters.", limit=limits.RULE_LENGTH))


def _refuse_computed(expression: str) -> None:
    if is_declared(expression) or (is_xpath(expression) and _computes_text(expression)):
        raise RuleError(_NO_ELEMENTS)


@lru_cache(maxsize=4096)
def _computes_text(xpath: str) -> bool:
    return isinstance(_run(Element("html"), _checked_xpath(xpath)), str)


def _select(root: Node, selector: str) -> list[Element]:
    try:
        return root.select(selector)
    except (SelectorSyntaxError, ValueError) as error:
        raise RuleError(Phrase("This is not a valid CSS selector: {cause}", cause=str(error))) from None


def _run(root: Element, xpath: str) -> list[object] | str:
    try:
        result = root.xpath(xpath, smart_strings=True)
    except (ValueError, TypeError, RecursionError) as error:
        raise _invalid(str(error)) from None
    if not isinstance(result, list | str):
        raise RuleError(_NO_ELEMENTS)
    return str(result) if isinstance(result, str) else list(result)


def _invalid(cause: str) -> RuleError:
    return RuleError(Phrase("This is not a valid XPath: {cause}", cause=cause))


@lru_cache(maxsize=4096)
def _page_searches(xpath: str) -> int:
    """How many searches of the whole page an XPath nests inside one another."""
    nested, most = [1], 1
    for token in _COST_TOKEN.findall(_STRING.sub("''", xpath)):
        if token == "]":
            nested = nested[:-1] or [1]
            continue
        if token[0] == "[":
            nested.append(nested[-1])
        if token.endswith("::") or (token != "[" and len(nested) > 1):
            nested[-1] += 1
        most = max(most, nested[-1])
    return most


@lru_cache(maxsize=4096)
def _checked_xpath(xpath: str) -> str:
    """The XPath as it is run. Raises RuleError for one that is invalid or too slow on any page."""
    if _page_searches(xpath) > _MOST_SEARCHES:
        raise RuleError(_TOO_SLOW)
    # The engine also has functions that run regular expressions, whose cost has no bound.
    for name in _CALLED.findall(_STRING.sub("''", xpath)):
        if name not in _FUNCTIONS:
            raise _invalid(f"{name}()")
    # XPath cannot name a tag or attribute such as `o:p`, so `_` in a name also stands for a colon.
    runnable = _STRING_OR_UNDERSCORE_NAME.sub(
        lambda match: f"*[translate(name(), ':', '_')='{match[1]}']" if match[1] else match[0], xpath
    )
    _run(Element("html"), runnable)
    return runnable


@per_page
def _element_count(page: Page) -> int:
    return len(page.tree.select("*"))


@per_page
def _template_content(page: Page) -> set[object]:
    """The elements inside `template` tags. The engine searches them, though they are no part of the page."""
    return set(_run(page.root, "//template//*")) if page.tree.select_one("template") else set()
