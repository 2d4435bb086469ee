"""Finding elements by XPath or CSS selector."""

import re
from functools import lru_cache
from typing import TYPE_CHECKING, Any

from pagepith.core import limits
from pagepith.core.errors import RuleError
from pagepith.core.page.dom import Element, SelectorSyntaxError
from pagepith.core.page.page import Page, per_page
from pagepith.core.phrase import Phrase

if TYPE_CHECKING:
    from lxml import etree

_XPATH_START = re.compile(r"\s*(/|\(|\.\.?/|id\()")
_LITERAL = re.compile(r"'[^']*'|\"[^\"]*\"")
_CALLED = re.compile(r"(?<![\w-])-*([^\W\d][\w-]*)\s*\(")
# XPath 1.0's functions, and the node tests and operators that can stand before a bracket too.
_FUNCTIONS = frozenset(
    "and boolean ceiling comment concat contains count div false floor id lang last local-name mod name "
    "namespace-uri node normalize-space not number or position processing-instruction round starts-with "
    "string string-length substring substring-after substring-before sum text translate true".split()
)
_COST_TOKEN = re.compile(r"[\[\]]|(?:following|preceding)\s*::|(?:[\[(,=<>|+]|\s(?:and|or)\s)\s*/")
# Three searches of the page inside one another are too slow on any real page.
_MOST_SEARCHES = 2
_TOO_SLOW = Phrase(
    "This XPath searches the whole page again for every element, which is too slow. "
    "Inside brackets, start paths with . and avoid following:: and preceding::."
)


def is_xpath(expression: str) -> bool:
    """Whether an expression is read as XPath; anything else is a CSS selector."""
    return _XPATH_START.match(expression) is not None


def check(expression: str) -> None:
    """Raise RuleError, saying what is wrong, unless this is a usable XPath or CSS selector."""
    if not expression.strip():
        raise RuleError(Phrase("Give an XPath or a CSS selector."))
    if len(expression) > limits.RULE_LENGTH:
        raise RuleError(Phrase("A rule may have at most {limit:,} characters.", limit=limits.RULE_LENGTH))
    if is_xpath(expression):
        if _page_searches(expression) > _MOST_SEARCHES:
            raise RuleError(_TOO_SLOW)
        _compiled(expression)
    else:
        check_selector(expression)


def check_selector(selector: str) -> None:
    try:
        Element("p").select(selector)
    except (SelectorSyntaxError, ValueError) as error:
        raise RuleError(Phrase("This is not a valid CSS selector: {cause}", cause=str(error))) from None


def find(page: Page, expression: str) -> list[Element]:
    """The elements that a hand-written XPath or CSS selector finds, in reading order.

    An XPath that finds text or attributes finds the elements that they belong to.
    """
    if (found := page.paths.find(expression)) is not None:
        return found
    if not is_xpath(expression):
        check(expression)
        return page.tree.select(expression)
    elements = _mirror(page)[1]
    owners = (hit.getparent() if hasattr(hit, "is_text") else hit for hit in _evaluate(page, expression))
    return list(dict.fromkeys(elements[owner] for owner in owners if owner in elements))


def find_strings(page: Page, expression: str) -> list[str]:
    """The attribute values and text nodes that a hand-written XPath finds, if it finds those."""
    if not is_xpath(expression):
        return []
    return [str(hit) for hit in _evaluate(page, expression) if isinstance(hit, str)]


def find_learned(page: Page, expression: str) -> list[Element]:
    """Like `find`, for an expression that Pagepith wrote itself. Builds no lxml tree."""
    try:
        found = page.tree.xpath(expression) if is_xpath(expression) else page.tree.select(expression)
    except (ValueError, TypeError) as error:
        # Someone has edited it in a template file.
        raise _invalid(str(error)) from None
    return [hit for hit in found if isinstance(hit, Element)] if isinstance(found, list) else []


def literal(text: str) -> str:
    """Any text as an XPath string."""
    if "'" not in text:
        return f"'{text}'"
    if '"' not in text:
        return f'"{text}"'
    return "concat('" + "', \"'\", '".join(text.split("'")) + "')"


def _invalid(cause: str) -> RuleError:
    return RuleError(Phrase("This is not a valid XPath: {cause}", cause=cause))


def _evaluate(page: Page, xpath: str) -> list[Any]:
    from lxml import etree

    check(xpath)
    root, elements = _mirror(page)
    if len(elements) ** _page_searches(xpath) > limits.RULE_STEPS:
        raise RuleError(_TOO_SLOW)
    try:
        found = _compiled(xpath)(root)
    except etree.XPathError as error:
        raise _invalid(str(error)) from None
    return found if isinstance(found, list) else []


@lru_cache(maxsize=1024)
def _page_searches(xpath: str) -> int:
    """How many searches of the whole page an XPath nests inside one another."""
    nested, most = [1], 1
    for token in _COST_TOKEN.findall(_LITERAL.sub("''", xpath)):
        if token == "]":
            nested = nested[:-1] or [1]
            continue
        if token[0] == "[":
            nested.append(nested[-1])
        if token.endswith("::") or (token != "[" and len(nested) > 1):
            nested[-1] += 1
        most = max(most, nested[-1])
    return most


@lru_cache(maxsize=1024)
def _compiled(xpath: str) -> "etree.XPath":
    from lxml import etree

    # lxml meets a misspelt function only when an element reaches the bracket that calls it.
    for name in _CALLED.findall(_LITERAL.sub("''", xpath)):
        if name not in _FUNCTIONS:
            raise _invalid(f"{name}()")
    try:
        compiled = etree.XPath(xpath, regexp=False)
        # What kind of value it gives shows only when it runs.
        result = compiled(etree.Element("html"))
    except (etree.XPathError, ValueError) as error:
        raise _invalid(str(error)) from None
    if not isinstance(result, list):
        raise RuleError(Phrase("This XPath gives a value. It has to find elements."))
    return compiled


@per_page
def _mirror(page: Page) -> "tuple[etree._Element, dict[object, Element]]":
    """The page as an lxml tree, and the way back from each of its elements."""
    from pagepith.core.page.mirror import mirror

    return mirror(page.root)
