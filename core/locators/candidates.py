"""Locators for an element that are likely to find the same part of the site's other pages."""

import re
from collections.abc import Iterable, Iterator
from functools import lru_cache, reduce
from itertools import islice, takewhile

from pagepith.core.locators.by_label import (
    LEVELS,
    MOST_SIBLINGS,
    CostedLocator,
    by_column,
    by_label,
    same_tag_siblings,
)
from pagepith.core.locators.locator import ATTRIBUTE_TESTS, Locator, tag
from pagepith.core.locators.stable_names import is_stable, stem
from pagepith.core.page.dom import Element, Text
from pagepith.core.page.outline import ancestors
from pagepith.core.regex import regex

_MEANINGFUL_ATTRIBUTES = ("itemprop", "role", "property", "data-testid", "data-component", "data-role")
# On pages from before CSS, these are all that tell one table cell from another.
_LOOK_ATTRIBUTES = ("width", "bgcolor", "size", "color", "align", "valign", "colspan", "style")
# Writers align and number these elements freely, so an alignment or a numbered id does not identify one.
_TEXT_TAGS = frozenset({"p", "li", "tr", "h2", "h3", "h4", "h5", "h6"})
_ALIGNING_STYLE = regex(r'(?:\s*(?:text-|margin|line-)[^;"]*+;?)+\s*', re.IGNORECASE)
_LINK_WORD = regex(r"(?<=/)[A-Za-z_-]{3,}[/.?]|(?<=[?&])[A-Za-z_-]{3,}=(?:[a-z]{3,}(?=&|\Z))?")
_TELLING_TAGS = frozenset({"address", "article", "h1", "time", "title"})
_TELLING_ATTRIBUTES = ("rel", "name", "data-field", "data-label", "data-th", "headers")
_LONGEST_VALUE = 120
_CONTEXT_ANCESTORS = 3
_LONGEST_CHAIN = 6


def names(element: Element) -> tuple[str, ...]:
    """The text of each locator that `by_name` gives."""
    return _name_texts(element.tag, element.attr("class"), element.attr("id"))


def looks(element: Element) -> list[str]:
    """Selectors for an element by each of its presentational attributes."""
    return [locator.text for locator in _by_look(element)]


def by_name(element: Element) -> tuple[Locator, ...]:
    """Return locators by each stable class, then by the id, then by the stems of generated names."""
    return _by_name(element.tag, element.attr("class"), element.attr("id"))


def by_own_attributes(element: Element) -> list[Locator]:
    """Return every one-step locator for an element except its bare tag, the most reliable first."""
    locators = _by_attributes(element, _MEANINGFUL_ATTRIBUTES[:1]) + list(by_name(element))
    classes = [word for word in (element.attr("class") or "").split() if is_stable(word)]
    if len(classes) > 1:
        locators.append(reduce(lambda so_far, word: so_far.where("class", word), classes, tag(element.tag)))
    return locators + _by_attributes(element, _MEANINGFUL_ATTRIBUTES[1:]) + _by_look(element)


def by_structure(element: Element) -> Iterator[Locator]:
    """Yield locators by attributes, ancestors and neighbours, with no positions, simplest first.

    Each may match other elements too; the caller tries them on real pages.
    """
    bare = tag(element.tag)
    by_attributes = by_own_attributes(element)[:6]
    yield from by_attributes
    yield bare
    # An element with no name of its own must not be confused with named ones of its tag.
    plain = bare.where("no-class") if element.attr("class") is None else bare
    paths = list(dict.fromkeys([*by_attributes[:2], bare, plain]))
    named = 0
    for between, above in enumerate(ancestors(element)):
        if above.tag == "html" or named == _CONTEXT_ANCESTORS:
            break
        anchors = _anchors(above)
        for anchor in anchors:
            yield from (anchor.then(" > ", path) for path in paths)
            if between:
                yield from (anchor.then(" ", last) for last in by_attributes[:2] or [bare])
        if anchors:
            named += 1
        paths = [tag(above.tag).then(" > ", path) for path in paths] if between < _LONGEST_CHAIN else []
    yield from _by_neighbours(element)


def by_exact_position(element: Element) -> Locator:
    """Return a path of positions below the nearest id, for an element that nothing else tells apart.

    It counts from both ends, so a sibling that is added makes it match nothing, never the wrong element.
    """
    steps: list[Locator] = []
    while isinstance(parent := element.parent, Element) and element.tag != "body":
        if steps and (ids := [name for name in by_name(element) if name.has_id]):
            return _children([ids[0], *reversed(steps)])
        steps.append(_counted(tag(element.tag), element)[0])
        element = parent
    return _children([tag(element.tag), *reversed(steps)])


def with_costs(element: Element, many: bool) -> list[CostedLocator]:
    """All kinds of locator for an element: those of `by_structure`, and by label, link and position."""
    return [
        *(CostedLocator(locator, _cost(locator)) for locator in by_structure(element)),
        *_by_telling_attributes(element),
        *by_label(element, many),
        *by_column(element),
        *_by_parent(element),
        *_by_position(element),
    ]


def for_record(record: Element) -> Iterator[CostedLocator]:
    """Yield the locators of `with_costs`, then some that also require the path down to one of the texts.

    The second kind can find a record that has no name of its own.
    """
    candidates = with_costs(record, many=True)
    yield from candidates
    selectors = (c for c in candidates if not c.counts and not c.locator.is_xpath)
    simplest = sorted(selectors, key=lambda c: c.cost)[:2]
    texts = (node for node in record.descendants if type(node) is Text and node.data.strip())
    for text in islice(texts, LEVELS):
        down = [e for e in takewhile(lambda above: above != record, text.ancestors) if type(e) is Element]
        if 0 < len(down) <= 2 * LEVELS:
            path = _children(map(_best_step, reversed(down)))
            yield from (CostedLocator(c.locator.where("child", path), c.cost + 0.8) for c in simplest)


def _cost(locator: Locator) -> float:
    *context, last = locator.steps
    joins = (0.1 if context else 0) + 0.15 * locator.joins(" > ") + 0.8 * locator.joins(" + ")
    if last.has("child"):
        return 2 + joins
    if last.has_name:
        return 1 + joins + 0.05 * sum(test.kind == "class" for test in last.tests)
    if last.tag in _TELLING_TAGS and not last.attributes:
        return 1.3 + joins
    by_attribute = any(step.has("no-class", *ATTRIBUTE_TESTS) for step in locator.steps)
    if any(step.has_name for step in context):
        base = 1.6
    elif by_attribute:
        base = 2.4
    else:
        base = 3
    return base + joins - (0.1 if last.attributes else 0)


@lru_cache(maxsize=1 << 14)
def _name_texts(name: str, classes: str | None, id_: str | None) -> tuple[str, ...]:
    return tuple(locator.text for locator in _by_name(name, classes, id_))


@lru_cache(maxsize=1 << 14)
def _by_name(name: str, classes: str | None, id_: str | None) -> tuple[Locator, ...]:
    bare, words = tag(name), (classes or "").split()
    locators = [bare.where("class", word) for word in words if is_stable(word)]
    if id_ and is_stable(id_) and not (name in _TEXT_TAGS and id_[-1].isdigit()):
        locators.append(bare.where("id", id_))
    elif id_ and (start := stem(id_)):
        locators.append(bare.where("attribute-starts", "id", start))
    locators += [bare.where("attribute-contains", "class", start) for word in words if (start := stem(word))]
    return tuple(dict.fromkeys(locators))


def _by_attributes(element: Element, attributes: Iterable[str]) -> list[Locator]:
    return [
        tag(element.tag).where("attribute", name, value)
        for name in attributes
        if (value := element.attr(name)) and len(value) <= _LONGEST_VALUE
    ]


def _by_look(element: Element) -> list[Locator]:
    present = list(filter(element.attrs.__contains__, _LOOK_ATTRIBUTES))
    aligning: tuple[str, ...] = ()
    if present and element.tag in _TEXT_TAGS:
        aligning = ("align", "valign")
        if _ALIGNING_STYLE.fullmatch(element.attr("style") or ""):
            aligning += ("style",)
    return _by_attributes(element, [name for name in present if name not in aligning])


def _by_telling_attributes(element: Element) -> Iterator[CostedLocator]:
    steps = [
        tag(element.tag).where("attribute", name, value)
        for name in _TELLING_ATTRIBUTES
        if (value := element.attr(name)) and is_stable(value) and value != "nofollow"
    ]
    # Links to authors, publishers or tags are often told apart only by where they lead.
    words = _LINK_WORD.findall(re.sub(r"\A(?:\w+:)?//[^/]*", "", element.attr("href") or ""))
    steps += [tag(element.tag).where("attribute-contains", "href", word) for word in words[:4]]
    contexts = list(islice((named[0] for above in ancestors(element) if (named := by_name(above))), 2))
    for step in steps:
        yield CostedLocator(step, 1.6)
        yield from (CostedLocator(context.then(" ", step), 1.5) for context in contexts)


def _anchors(element: Element) -> list[Locator]:
    if element.tag == "body":
        return [tag("body")]
    locators = by_own_attributes(element)
    if element.tag in ("main", "article"):
        return [*locators[:2], tag(element.tag)]
    return list(dict.fromkeys(locators[:2] + [step for step in locators[2:] if step.has_id]))


def _by_neighbours(element: Element) -> Iterator[Locator]:
    step = next(iter(by_own_attributes(element)), tag(element.tag))
    before = next((node for node in element.previous_siblings if isinstance(node, Element)), None)
    if before is not None:
        yield from (name.then(" + ", step) for name in _landmarks(before))
    for child in islice((child for child in element if isinstance(child, Element)), 3):
        yield from (step.where("child", name) for name in _landmarks(child))


def _landmarks(element: Element) -> list[Locator]:
    return [*by_name(element)[:1], *([tag("h1")] if element.tag == "h1" else [])]


def _by_parent(element: Element) -> Iterator[CostedLocator]:
    """Yield locators through an ancestor that is found by the element before it.

    An example is the links in the line after a heading.
    """
    for parent in islice(ancestors(element), 2):
        for locator in _by_neighbours(parent):
            if locator.joins(" + "):
                yield CostedLocator(locator.then(" ", _best_step(element)), 2.4)


def _by_position(element: Element) -> Iterator[CostedLocator]:
    """Yield paths down from the two nearest named ancestors, with positions at one level, all or none."""
    chain: list[Element] = []
    starts = 0
    for above in (element, *islice(ancestors(element), 4 * LEVELS)):
        start = next(iter(by_own_attributes(above)), tag("body") if above.tag == "body" else None)
        if chain and start:
            yield from _paths_down(start, chain, 0.2 * starts)
            starts += 1
            if starts == 2:
                return
        chain.insert(0, above)


def _paths_down(start: Locator, chain: list[Element], extra: float) -> Iterator[CostedLocator]:
    plain = list(map(_best_step, chain))
    counted = list(plain)
    for level, element in enumerate(chain):
        if not 1 < len(same_tag_siblings(element)) <= MOST_SIBLINGS:
            continue
        ways = _counted(plain[level], element)
        counted[level] = ways[1]
        if len(chain) - level <= LEVELS:
            # Counting from both ends finds nothing, rather than a neighbour, when a sibling is missing.
            for step, cost in zip(ways, (3.2, 3.4, 3.5), strict=True):
                path = _children([start, *plain[:level], step, *plain[level + 1 :]])
                yield CostedLocator(path, cost + extra, counts=True)
    if counted != plain:
        yield CostedLocator(_children([start, *counted]), 4 + extra, counts=True)
    yield CostedLocator(_children([start, *plain]), 2.5 + extra)


def _counted(step: Locator, element: Element) -> tuple[Locator, Locator, Locator]:
    """A step with the element's position from both ends, from the start, and from the end."""
    siblings = same_tag_siblings(element)
    place = siblings.index(element)
    from_start = step.where("nth", str(place + 1))
    from_end = str(len(siblings) - place)
    return from_start.where("nth-last", from_end), from_start, step.where("nth-last", from_end)


def _best_step(element: Element) -> Locator:
    return next(iter(by_name(element)), tag(element.tag))


def _children(steps: Iterable[Locator]) -> Locator:
    return reduce(lambda above, below: above.then(" > ", below), steps)
