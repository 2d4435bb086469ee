"""Expressions that may find an element's twin on other pages, each with its cost, as for cuts."""

import re
from collections.abc import Iterator
from itertools import islice, takewhile
from typing import NamedTuple

from pagepith.core.fields.labels import is_short_text, looks_like_label
from pagepith.core.fields.texts import flat
from pagepith.core.locators import candidates
from pagepith.core.locators.evaluation import is_xpath, literal
from pagepith.core.page.dom import Element, Node, Text

_STRING = re.compile(r'"(?:[^"\\]|\\.)*"|\\.')
_NAMED = re.compile(r"[.#]|\[(?:itemprop|id|class|property|data-)")
_PLAIN_TAG = re.compile(r"[a-z][a-z0-9]*\Z")
_XML_SPACE = re.compile(r"[ \t\r\n]+")
_LINK_WORD = re.compile(r"(?<=/)[A-Za-z_-]{3,}[/.?]|(?<=[?&])[A-Za-z_-]{3,}=(?:[a-z]{3,}(?=&|\Z))?")
_TELLING_TAGS = frozenset({"address", "article", "h1", "time", "title"})
_TELLING_ATTRIBUTES = ("rel", "name", "data-field", "data-label", "data-th", "headers")

_LEVELS = 4
"""How far above an element its label, or a position that matters, is looked for."""

_MOST_SIBLINGS = 60
"""Among more, a position means nothing, and counting is slow."""


class Locator(NamedTuple):
    expression: str
    cost: float
    labelled: bool = False
    """Whether it is anchored on what is plainly a label."""
    counts: bool = False
    """Whether it counts positions."""


def locators(element: Element, many: bool) -> list[Locator]:
    found = [Locator(selector, _cost(selector)) for selector in candidates.selectors(element)]
    found += [
        *_by_attributes(element),
        *_by_labels(element, many),
        *_by_column(element),
        *_by_parent(element),
    ]
    return found + list(_by_position(element))


def by_content(record: Element) -> Iterator[Locator]:
    """Records by the way down to one of their texts, where they have no name of their own."""
    texts = (node for node in record.descendants if type(node) is Text and node.data.strip())
    contexts = [locator for locator in locators(record, many=True) if not locator.counts]
    simplest = sorted((c for c in contexts if not is_xpath(c.expression)), key=lambda c: c.cost)[:2]
    for text in islice(texts, _LEVELS):
        down = [e for e in takewhile(lambda above: above != record, text.ancestors) if type(e) is Element]
        if 0 < len(down) <= 2 * _LEVELS:
            path = " > ".join(map(_best_step, reversed(down)))
            yield from (Locator(f"{c.expression}:has(> {path})", c.cost + 0.8) for c in simplest)


def _best_step(element: Element) -> str:
    return next(iter(candidates.names(element)), candidates.tag_step(element))


def _cost(selector: str) -> float:
    steps = _STRING.sub("", selector).replace("(> ", "(").split()
    last = steps[-1].replace(":not([class])", "")
    joins = 0.1 * (len(steps) > 1) + 0.15 * steps.count(">") + 0.8 * steps.count("+")
    if ":has(" in last:
        return 2 + joins
    if _NAMED.search(last):
        return 1 + joins + 0.05 * last.count(".")
    if last in _TELLING_TAGS:
        return 1.3 + joins
    named_context = any(_NAMED.search(step) for step in steps[:-1])
    return (1.6 if named_context else 2.4 if "[" in selector else 3) + joins - 0.1 * ("[" in last)


def _by_attributes(element: Element) -> Iterator[Locator]:
    tag = candidates.tag_step(element)
    steps = [
        f"{tag}[{name}={candidates.css_string(value)}]"
        for name in _TELLING_ATTRIBUTES
        if (value := element.attr(name)) and candidates.is_stable(value) and value != "nofollow"
    ]
    # Links to authors, publishers or tags are often told apart only by where they lead.
    words = _LINK_WORD.findall(re.sub(r"\A(?:\w+:)?//[^/]*", "", element.attr("href") or ""))
    steps += [f"{tag}[href*={candidates.css_string(word)}]" for word in words[:4]]
    contexts = list(islice((names[0] for above in _above(element) if (names := candidates.names(above))), 2))
    for step in steps:
        yield Locator(step, 1.6)
        yield from (Locator(f"{context} {step}", 1.5) for context in contexts)


def _by_parent(element: Element) -> Iterator[Locator]:
    """An element inside one that is known only by its neighbour, as the links in the line after a heading."""
    for parent in islice(_above(element), 2):
        for selector in candidates.selectors(parent):
            if " + " in selector:
                yield Locator(f"{selector} {_best_step(element)}", 2.4)


def _by_labels(element: Element, many: bool) -> Iterator[Locator]:
    below = ""
    for level, holder in enumerate((element, *islice(_above(element), _LEVELS))):
        if not isinstance(parent := holder.parent, Element):
            return
        if found := _label_before(holder):
            label, adjacent = found
            plain = looks_like_label(flat(label.text), label)
            for path, cost in _paths_from(label, holder, parent, adjacent, many):
                cost += 0.1 * level if plain else _doubt(label, holder) + 0.3 * level + ("[" in below)
                yield Locator(f"//{path}{below}", cost, plain)
                if plain and (context := _context(parent)):
                    yield Locator(f"//{context}//{path}{below}", cost + 0.3, plain)
            if plain:
                return
        twins = _twins(holder)
        place = f"[{twins.index(holder) + 1}]" if len(twins) > 1 and not many else ""
        below = f"/{_xpath_step(holder)}{place}{below}"


def _doubt(label: Node, holder: Element) -> float:
    """The cost of taking for a label what is not plainly one."""
    # A headline, or a text with a number in it, is another on the next page.
    if any(map(str.isdigit, label.text)) or (type(label) is Element and label.tag in ("h1", "head")):
        return 3.6
    if type(label) is not Element:
        return 1.4
    if next(label.iter_elements("a", include_self=True), None) is not None:
        return 2.4
    # Among elements that are all alike, labels and values can only come in pairs.
    alike = [twin for twin in _twins(label) if twin.attr("class") == label.attr("class")]
    return 3.2 if holder in alike and len(alike) > 2 and (len(alike) % 2 or alike.index(label) % 2) else 1.4


def _label_before(element: Element) -> tuple[Node, bool] | None:
    """The label among an element's earlier siblings, and whether nothing else stands between the two."""
    texts = (n for n in islice(element.previous_siblings, _MOST_SIBLINGS) if type(n) in (Element, Text))
    worded = [(node, text) for node in texts if any(map(str.isalnum, text := flat(node.text)))]
    for index, (node, text) in enumerate(worded):
        if looks_like_label(text, node):
            return node, index == 0
        in_list = node.tag == element.tag if type(node) is Element else len(text) <= len(", and")
        if not in_list:
            break
    return (worded[0][0], True) if worded and is_short_text(worded[0][1]) else None


def _paths_from(
    label: Node, holder: Element, parent: Element, adjacent: bool, many: bool
) -> Iterator[tuple[str, float]]:
    text = _spaced(label)
    test = " or ".join(f"normalize-space()={literal(form)}" for form in _forms(text, many))
    tag, parent_tag = _xpath_step(holder), _xpath_step(parent)
    start = f"{_xpath_step(label)}[{test}]" if type(label) is Element else f"{parent_tag}/text()[{test}]"
    if adjacent:
        between = list(_between(label, holder))
        next_one = f"{start}/following-sibling::*[{len(between) + 1}]"
        yield next_one if tag == "*" else f"{next_one}[self::{tag}]", 0.2 + 0.6 * many
    if type(label) is Element and label.tag != holder.tag:
        nearest = f"preceding-sibling::{_xpath_step(label)}[1][{test}]"
        yield f"{start}/following-sibling::{tag}[{nearest}]", 0.4
    if flat(parent.text).startswith(flat(text)) and (type(label) is not Element or label.tag != holder.tag):
        yield f"{parent_tag}[starts-with(normalize-space(), {literal(text)})]/{tag}", 0.7


def _forms(label: str, many: bool) -> list[str]:
    """A label and, for a field with many values, its singular or plural."""
    word = re.fullmatch(r"(.*[a-z]{3}?[a-rt-z])s?(\W*)", label) if many else None
    return [f"{word[1]}{word[2]}", f"{word[1]}s{word[2]}"] if word else [label]


def _between(first: Node, last: Element) -> Iterator[Element]:
    for node in first.next_siblings:
        if node == last:
            return
        if type(node) is Element:
            yield node


def _context(element: Element) -> str | None:
    for above in _above(element):
        for name in ("id", "class"):
            if (value := above.attr(name)) and all(map(candidates.is_stable, value.split())):
                return f"{_xpath_step(above)}[@{name}={literal(value)}]"
    return None


def _by_column(cell: Element) -> Iterator[Locator]:
    """A cell by the header above it."""
    table = cell.closest("table") if cell.tag == "td" else None
    header = table and table.select_one("tr")
    if header is None or cell.parent == header:
        return
    column = sum(type(node) is Element for node in cell.previous_siblings)
    headers = [child for child in header if type(child) is Element]
    if column < len(headers) and looks_like_label(flat(headers[column].text), headers[column]):
        named = f"[normalize-space()={literal(_spaced(headers[column]))}]"
        step = f"*[{column + 1}]"
        yield Locator(f"//table[*/tr[1]/{step}{named}]/*/tr/{step}[self::td]", 1.3, True)
        if len(_twins(header)) > 2:
            return
        # Following a column that moves takes a search for each cell, so it is for a table of one row.
        place = f"count(preceding-sibling::*)=count(../../../*/tr[1]/*{named}/preceding-sibling::*)"
        yield Locator(f"//table[*/tr[1]/*{named}]/*/tr[position()<3]/td[{place}]", 1.2, True)


def _spaced(node: Node) -> str:
    """A node's text as XPath's `normalize-space` gives it."""
    return _XML_SPACE.sub(" ", node.text).strip(" ")


def _by_position(element: Element) -> Iterator[Locator]:
    """Paths from the nearest named ancestors that count at one level, or at all of them."""
    chain: list[Element] = []
    starts = 0
    for above in (element, *islice(_above(element), 4 * _LEVELS)):
        start = next(iter(candidates.steps(above)), "body" if above.tag == "body" else None)
        if chain and start:
            yield from _counted(start, chain, 0.2 * starts)
            if (starts := starts + 1) == 2:
                return
        chain.insert(0, above)


def _counted(start: str, chain: list[Element], extra: float) -> Iterator[Locator]:
    plain = list(map(_best_step, chain))
    counted = list(plain)
    for level, element in enumerate(chain):
        twins = _twins(element)
        if not 1 < len(twins) <= _MOST_SIBLINGS:
            continue
        place = twins.index(element)
        first, last = f":nth-of-type({place + 1})", f":nth-last-of-type({len(twins) - place})"
        counted[level] += first
        if len(chain) - level <= _LEVELS:
            # Counting from both ends finds nothing, rather than a neighbour, when a sibling is missing.
            for count, cost in ((first + last, 3.2), (first, 3.4), (last, 3.5)):
                steps = [start, *plain[:level], plain[level] + count, *plain[level + 1 :]]
                yield Locator(" > ".join(steps), cost + extra, counts=True)
    if counted != plain:
        yield Locator(" > ".join([start, *counted]), 4 + extra, counts=True)
    yield Locator(" > ".join([start, *plain]), 2.5 + extra)


def _above(element: Element) -> Iterator[Element]:
    return (above for above in element.ancestors if type(above) is Element)


def _twins(element: Element) -> list[Element]:
    """The children of an element's parent that have its tag."""
    return [child for child in element.parent or () if type(child) is Element and child.tag == element.tag]


def _xpath_step(element: Element) -> str:
    return element.tag if _PLAIN_TAG.match(element.tag) and element.closest("svg, math") is None else "*"
