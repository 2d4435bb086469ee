"""Former prices and other figures that are struck out."""

import re
from itertools import islice

from pagepith.core.page.dom import Element
from pagepith.core.page.page import Page, per_page
from pagepith.core.regex import regex
from pagepith.core.styles import layout

_LONGEST = 40
"""The most characters in a figure with its currency and a word such as "Was". Longer struck text is prose."""

_WRAPPERS = 3
"""How many elements around a figure's digits may strike them out."""

_NAMING_ATTRIBUTES = ("class", "data-testid", "data-test")
"""The attributes that may name an old price.

Where classes only give the look, a test id gives the meaning.
"""

# Where the stylesheet was not saved, only the class tells.
_STRUCK_CLASS = regex(
    r"line-?through|strike|(?<![a-z])(?:old|was|compare(?:[-_]at)?)[-_]*price"
    r"|price[-_]+(?:old|was|compare)(?![a-z])",
    re.IGNORECASE,
)


def is_struck(page: Page, element: Element) -> bool:
    """Whether an element is a figure that is struck out, or a part of one."""
    struck = struck_figures(page)
    return bool(struck) and not struck.isdisjoint((element, *islice(element.ancestors, _WRAPPERS)))


@per_page
def struck_figures(page: Page) -> frozenset[Element]:
    """The short elements with a digit that their tag, style or class strikes out."""
    outline = page.outline
    nodes: set[int] = set()
    for run, text in enumerate(outline.runs):
        if len(text.strip()) <= _LONGEST and re.search(r"\d", text):
            holder = outline.run_nodes[run]
            nodes.update((holder, *islice(outline.ancestors(holder), _WRAPPERS)))
    styles = layout.sheet_layout(page, outline, {layout.NUMBER_RULES: nodes})

    def is_struck_out(node: int) -> bool:
        element = outline.elements[node]
        style = styles.get(node, {}) | layout.inline_layout(element.attr("style") or "")
        if "text-decoration" in style and "line-through" in style["text-decoration"]:
            return True
        names = " ".join(element.attr(name) or "" for name in _NAMING_ATTRIBUTES)
        return element.tag in ("del", "s", "strike") or bool(_STRUCK_CLASS.search(names))

    return frozenset(
        outline.elements[node]
        for node in nodes
        if is_struck_out(node) and len(outline.text_in(node)) <= _LONGEST
    )
