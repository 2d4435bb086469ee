"""Ways to name an element that are likely to name its twin on the site's other pages."""

import re
from collections.abc import Iterator
from functools import lru_cache

from pagepith.core.page.dom import Element, escape_identifier

# Names that say what state or place an element is in, or only how it floats, and not what it is.
_PASSING = re.compile(
    r"(?:.*[-_])?(?:active|current|selected|first|last|odd|even|alt|hover|focus|open|loaded|clearfix)"
    r"|(?:is|has|no)-.*|(?:tag|category)-.+|c[fl]|clear|clearboth|f[lr]|on|cur",
    re.IGNORECASE,
)
_GENERATED = re.compile(
    r"\d{3,}"  # a database id
    r"|^(?:css|sc|jsx|svelte|emotion|jss|ember|astro|ng-tns)-.*"  # a styling framework's hash
    r"|(?<=__)(?=[A-Za-z_-]*\d|[a-z_-]*[A-Z][A-Z_-]|(?:[a-z]?[A-Z]){2})[\w-]{5,6}$"  # a CSS module's hash
    r"|(?<![A-Za-z\d])(?=[A-Za-z]*\d+[A-Za-z]+\d|\d+[A-Za-z]*[A-Z]|[a-z]+\d+[a-z]*[A-Z]{2})[A-Za-z\d]{5,}"
    r"|^(?=(?:[a-z]{0,2}[A-Z]){3}|[a-z]{1,2}[A-Z][a-z]?[A-Z])(?=.*[a-z])[A-Za-z]{5,7}$"  # random letters
)
_SHORTEST_STEM = 3
_MEANINGFUL_ATTRIBUTES = ("itemprop", "role", "property", "data-testid", "data-component", "data-role")
# On pages from before CSS, these are all that tell one table cell from another.
_LOOK_ATTRIBUTES = ("width", "bgcolor", "size", "color", "align", "valign", "colspan", "style")
# Writers align and number these as they go, so that says nothing of what one of them is.
_TEXT_TAGS = frozenset({"p", "li", "tr", "h2", "h3", "h4", "h5", "h6"})
_ALIGNMENT = re.compile(r'\[(?:v?align=|style="(?:\s*(?:text-|margin|line-)[^;"]*+;?)+\s*")', re.IGNORECASE)
_LONGEST_VALUE = 120
_CONTEXT_ANCESTORS = 3
_LONGEST_CHAIN = 6


@lru_cache(maxsize=1 << 15)
def is_stable(name: str) -> bool:
    """Whether an id or class looks written by a person, rather than made by a build or for one page."""
    return not (_PASSING.fullmatch(name) or _GENERATED.search(name) or name.isdigit())


def stem(name: str) -> str | None:
    """The stable start of a generated name: `post-` of `post-1234`."""
    generated = _GENERATED.search(name)
    return name[: generated.start()] if generated and generated.start() >= _SHORTEST_STEM else None


def css_string(text: str) -> str:
    """Any text as a CSS string."""
    return '"' + re.sub(r'[\\"\x00-\x1f]', lambda found: f"\\{ord(found[0]):x} ", text) + '"'


def tag_step(element: Element) -> str:
    return escape_identifier(element.tag)


def names(element: Element) -> tuple[str, ...]:
    """Selectors for an element by each stable class, then by its id, then by the stems of generated names."""
    return _names(element.tag, element.attr("class"), element.attr("id"))


@lru_cache(maxsize=1 << 14)
def _names(tag: str, classes: str | None, id_: str | None) -> tuple[str, ...]:
    tag, words = escape_identifier(tag), (classes or "").split()
    found = [f"{tag}.{escape_identifier(word)}" for word in words if is_stable(word)]
    if id_ and is_stable(id_) and not (tag in _TEXT_TAGS and id_[-1].isdigit()):
        found.append(f"{tag}#{escape_identifier(id_)}")
    elif id_ and (start := stem(id_)):
        found.append(f"{tag}[id^={css_string(start)}]")
    found += [f"{tag}[class*={css_string(start)}]" for word in words if (start := stem(word))]
    return tuple(dict.fromkeys(found))


def looks(element: Element) -> list[str]:
    """Selectors for an element by each of its presentational attributes."""
    found = _by_attributes(element, _LOOK_ATTRIBUTES)
    return [each for each in found if element.tag not in _TEXT_TAGS or not _ALIGNMENT.search(each)]


def steps(element: Element) -> list[str]:
    """Every selector for an element by its own attributes, most trustworthy first. Not its bare tag."""
    found = _by_attributes(element, _MEANINGFUL_ATTRIBUTES[:1]) + list(names(element))
    classes = [word for word in (element.attr("class") or "").split() if is_stable(word)]
    if len(classes) > 1:
        found.append(".".join([tag_step(element), *map(escape_identifier, classes)]))
    return found + _by_attributes(element, _MEANINGFUL_ATTRIBUTES[1:]) + looks(element)


def selectors(element: Element) -> Iterator[str]:
    """CSS selectors that match an element without counting positions, simplest first.

    Each may match other elements too; the caller tries them on real pages.
    """
    tag = tag_step(element)
    own = steps(element)[:6]
    yield from own
    yield tag
    # An element with no name of its own must not be confused with named ones of its tag.
    plain = f"{tag}:not([class])" if element.attr("class") is None else tag
    lasts = list(dict.fromkeys([*own[:2], tag, plain]))
    between: list[str] = []
    named = 0
    for above in element.ancestors:
        if not isinstance(above, Element) or above.tag == "html" or named == _CONTEXT_ANCESTORS:
            break
        anchors = _anchors(above)
        for anchor in anchors:
            if len(between) <= _LONGEST_CHAIN:
                yield from (" > ".join([anchor, *between, last]) for last in lasts)
            if between:
                yield from (f"{anchor} {last}" for last in own[:2] or [tag])
        named += bool(anchors)
        between.insert(0, tag_step(above))
    yield from _by_neighbours(element, own[0] if own else tag)


def pinned(element: Element) -> str:
    """A selector that counts positions below the nearest id, for an element that nothing else tells apart.

    It counts from both ends, so a sibling that is added makes it match nothing, never the wrong element.
    """
    found: list[str] = []
    while isinstance(parent := element.parent, Element) and element.tag != "body":
        if found and (ids := [name for name in names(element) if "#" in name]):
            return " > ".join([ids[0], *reversed(found)])
        twins = [child for child in parent if isinstance(child, Element) and child.tag == element.tag]
        place = twins.index(element)
        found.append(f"{tag_step(element)}:nth-of-type({place + 1}):nth-last-of-type({len(twins) - place})")
        element = parent
    return " > ".join([element.tag, *reversed(found)])


def _anchors(element: Element) -> list[str]:
    if element.tag in ("body", "main", "article"):
        return [element.tag] if element.tag == "body" else [*steps(element)[:2], element.tag]
    found = steps(element)
    return list(dict.fromkeys(found[:2] + [step for step in found if "#" in step]))


def _by_neighbours(element: Element, step: str) -> Iterator[str]:
    before = next((node for node in element.previous_siblings if isinstance(node, Element)), None)
    if before is not None:
        yield from (f"{name} + {step}" for name in _landmarks(before))
    children = [child for child in element if isinstance(child, Element)]
    for child in children[:3]:
        yield from (f"{step}:has(> {name})" for name in _landmarks(child))


def _landmarks(element: Element) -> list[str]:
    return [*names(element)[:1], *(["h1"] if element.tag == "h1" else [])]


def _by_attributes(element: Element, attributes: tuple[str, ...]) -> list[str]:
    return [
        f"{tag_step(element)}[{name}={css_string(value)}]"
        for name in attributes
        if (value := element.attr(name)) and len(value) <= _LONGEST_VALUE
    ]
