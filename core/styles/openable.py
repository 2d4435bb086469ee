"""Hidden text that a reader gets to see: closed tabs and accordions, and a body that waits for a script."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Iterator
from itertools import chain, islice

import numpy as np
from numpy.typing import NDArray

from pagepith.core.page.dom import Element, Node
from pagepith.core.page.json_story import LEAST_PROSE
from pagepith.core.page.outline import SILENT_TAGS, Outline
from pagepith.core.page.page import Page, per_page
from pagepith.core.page.revealing import DEEPEST, REPLACED
from pagepith.core.regex import regex
from pagepith.core.styles.hiding import hidden_by, hiding_values

WAITING_BODY = 10
"""A hidden element with over this many times the shown prose is the page's body, waiting for a script."""

LONGEST_LABEL, LONGEST_TAB = 160, 40
"""The most characters in the label of an accordion's part, and in the label of a tab."""

NEARBY = 24
"""Only this many siblings are checked on each side, so that thousands of siblings take linear time."""

_POINTERS = ("aria-controls", "data-target", "data-bs-target", "href")
_CONTROLS = "[aria-controls], [data-target], [data-bs-target], a[href^='#']"
_OPENING_LINKS = "li > a, [role], [aria-expanded], [data-toggle], [data-bs-toggle]"
_POPUPS = (
    "dialog, nav, [popover], [aria-modal], [role$=dialog], [role=menu], [role=tooltip], [role=navigation]"
)
_OPENS_POPUP = "[aria-haspopup]:not([aria-haspopup=false]), [data-toggle=modal], [data-bs-toggle=modal]"
_GRID_PARTS = "[role=row], [role$=cell], [role$=header]"
"""These have similar siblings, as tabs do, but are not tabs."""
_SPOILERS = "[class*=spoiler i], [class*=spoiler i] > *"
"""A forum hides these until the reader clicks, and they are part of their post."""
_LABELS = "button, label, [role=button], [onclick], h2, h3, h4, h5, h6, dt"
_PANEL_TAGS = frozenset("article dd div ol p pre section ul".split())
_STATE = regex(r"activ|current|select|show|open|visib|hid|clos|none|^(?:in|on)$", re.IGNORECASE)


def closed_nodes(page: Page) -> NDArray[np.bool_]:
    """For each node, whether the page hides it and gives a reader no way to see it."""
    return _opened(page)[0]


def panels(page: Page) -> dict[int, Element | None]:
    """The hidden nodes that a reader can open, each with the element that opens it where that is known."""
    return _opened(page)[1]


@per_page
def _opened(page: Page) -> tuple[NDArray[np.bool_], dict[int, Element | None]]:
    """Return which nodes stay hidden, and the nodes that a reader can open, each with its control."""
    outline = page.outline
    openable: dict[int, Element | None] = {}
    values = hiding_values(page, outline)
    hidden = hidden_by(outline, values)
    tops = outline.outermost(hidden.nonzero()[0].tolist())
    body = _waiting_body(outline, tops)
    controls = _controls(page) if any("id" in outline.elements[node].attrs for node in tops) else {}
    for _ in range(DEEPEST):
        opened = []
        for node in tops:
            element = outline.elements[node]
            if REPLACED in element.attrs or element.closest(_POPUPS):
                continue
            if element.matches(_GRID_PARTS) and element.attr("id") not in controls:
                continue
            control = controls.get(element.attr("id") or "") or _accordion_label(element)
            is_usable = control and not (
                control.matches(_OPENS_POPUP) or hidden[outline.nodes.get(control, 0)]
            )
            if is_usable or _is_tab(element) or element.matches(_SPOILERS):
                openable[node] = control
                opened.append(node)
            elif node == body:
                opened.append(node)
        if not opened:
            break
        # What is hidden inside an opened element stays so, unless it can be opened too.
        values |= {node: {} for node in opened}
        hidden = hidden_by(outline, values)
        tops = sorted(set(outline.outermost(hidden.nonzero()[0].tolist())).difference(tops))
    return hidden, openable


def _waiting_body(outline: Outline, tops: list[int]) -> int | None:
    def prose(blocks: range) -> int:
        texts = outline.texts[blocks.start : blocks.stop]
        return sum(size for text in texts if (size := len(text.encode(errors="replace"))) >= LEAST_PROSE)

    sizes = {node: prose(_whole_blocks(outline, node)) for node in tops}
    body = max(sizes, key=sizes.__getitem__, default=None)
    if body is None or not sizes[body]:
        return None
    # Either property alone would hide the element, so a style with both is the start of a fade-in.
    style = (outline.elements[body].attr("style") or "").lower()
    fades_in = "visibility" in style and "opacity" in style
    shown = prose(range(len(outline.texts))) - sum(sizes.values())
    return body if sizes[body] > shown * (1 if fades_in else WAITING_BODY) else None


def _whole_blocks(outline: Outline, node: int) -> range:
    first = bisect_left(outline.starts, outline.run_starts[node])
    return range(first, bisect_right(outline.stops, outline.run_stops[node]))


def _controls(page: Page) -> dict[str, Element]:
    """Map each id to the first element that points at it."""
    controls = {}
    for control in reversed(page.root.select(_CONTROLS)):
        for pointer in _POINTERS:
            if pointer == "href" and not control.matches(_OPENING_LINKS):
                continue
            for name in (control.attr(pointer) or "").split():
                if name != "#":
                    controls[name.removeprefix("#")] = control
    return controls


def _accordion_label(element: Element) -> Element | None:
    """The button, heading or question just before an element, in one of several such pairs."""
    label = next(_with_text(element.previous_siblings), None)
    if element.tag not in _PANEL_TAGS or label is None or len(text := label.text.strip()) > LONGEST_LABEL:
        return None
    if label.matches("[aria-expanded]") or label.select_one("[aria-expanded]"):
        return label
    if label.select_one("a[href*='/']"):
        return None
    if not (label.matches(_LABELS) or label.select_one(_LABELS) or text.endswith(("?", "？"))):
        return None
    if isinstance(item := element.parent, Element) and list(_with_text(item)) == [label, element]:
        pairs = [list(_with_text(twin)) for twin in _twins(item)]
    else:
        pairs = [[*islice(_with_text(twin.previous_siblings), 1), twin] for twin in _twins(element)]
    return label if [_kind(label), _kind(element)] in (list(map(_kind, pair)) for pair in pairs) else None


def _is_tab(element: Element) -> bool:
    """Whether an element is a tab panel.

    Either its role says so, or it is one of several similar containers after a strip with a short label for
    each.
    """
    if element.attr("role") == "tabpanel":
        return True
    if element.tag not in _PANEL_TAGS or not (twins := _twins(element)):
        return False
    before = chain(islice(element.previous_siblings, NEARBY), (element.parent or element).previous_siblings)
    strip = next((sibling for sibling in _with_text(before) if sibling not in twins), None)
    labels = list(islice(strip.stripped_strings, NEARBY)) if strip else []
    return len(labels) == len(twins) + 1 and all(1 < len(label) <= LONGEST_TAB for label in labels)


def _twins(element: Element) -> list[Element]:
    """Return the nearby siblings that have the same tag and classes."""
    kind, near = _kind(element), (element.previous_siblings, element.next_siblings)
    siblings = (sibling for side in near for sibling in islice(side, NEARBY) if isinstance(sibling, Element))
    return [sibling for sibling in siblings if sibling.tag == element.tag and _kind(sibling) == kind]


def _with_text(nodes: Iterable[Node]) -> Iterator[Element]:
    elements = (node for node in islice(nodes, NEARBY) if isinstance(node, Element))
    return (element for element in elements if element.tag not in SILENT_TAGS and element.text.strip())


def _kind(element: Element) -> list[str]:
    """Return an element's tag and classes, without the classes that name a state such as "active"."""
    return [element.tag, *(name for name in (element.attr("class") or "").split() if not _STATE.search(name))]
