"""The XPath tag tree: a page's layout nodes, their CSS labels, and its main and auxiliary regions."""

import re
from typing import Literal, NamedTuple

import numpy as np

from pagepith.core.methods.counts import (
    Integers,
    hidden_blocks,
    integers,
    outline_arrays,
    text_counts,
    totals_before,
)
from pagepith.core.page.outline import BLOCK_TAGS
from pagepith.core.page.page import Page, per_page
from pagepith.core.phrase import Phrase
from pagepith.core.regex import regex

RegionKind = Literal["identity", "navigation", "interaction", "copyright", "other"]
REGION_NAMES: dict[RegionKind, Phrase] = {
    "identity": Phrase("site identity"),
    "navigation": Phrase("navigation"),
    "interaction": Phrase("interaction"),
    "copyright": Phrase("copyright"),
    "other": Phrase("other content"),
}

DOMINANT_SHARE = 0.55
"""The main region moves down to a child that has this much of its text."""

LINK_SHARE = 0.5
"""A region with more of its text than this in links is for navigation."""

NOTICE_LENGTH = 200
"""A copyright notice, or a site's name and motto, has at most this many characters."""

_COPYRIGHT = regex(
    r"(?:©|\(c\)|copyright)\s*(?:©\s*)?(?:19|20)\d\d|^\s*©|copyright\s*©|all rights reserved"
    r"|版[权權]所有|版[权權][声聲]明|ICP[备備证]",
    re.IGNORECASE,
)
_NAMED: tuple[tuple[RegionKind, re.Pattern[str]], ...] = (
    ("interaction", regex(r"\b(?:form|dialog|button|search|comments?|reply|share|login|subscribe)\b")),
    ("navigation", regex(r"\b(?:nav|navbar|navigation|menu|breadcrumbs?|pagination|toc)\b")),
    ("identity", regex(r"\b(?:logo|brand|masthead|banner|header)\b")),
    ("copyright", regex(r"\b(?:copyright|contentinfo|footer)\b")),
)
_CONTROLS = frozenset({"input", "select", "textarea"})


class Region(NamedTuple):
    """An auxiliary region."""

    node: int
    kind: RegionKind

    @property
    def name(self) -> Phrase:
        return REGION_NAMES[self.kind]


@per_page
def layout_tree(page: Page) -> dict[int, list[int]]:
    """Each layout node, in reading order, with the layout nodes directly under it. Node 0 is the root.

    These are the containers and their parts that hold any text or image.
    """
    outline = page.outline
    tree: dict[int, list[int]] = {0: []}
    open_nodes = [0]
    for node, tag in enumerate(outline.tags):
        if node and tag in BLOCK_TAGS and outline.run_starts[node] < outline.run_stops[node]:
            while outline.ends[open_nodes[-1]] <= node:
                open_nodes.pop()
            tree[open_nodes[-1]].append(node)
            tree[node] = []
            open_nodes.append(node)
    return tree


def css_label(page: Page, node: int) -> str:
    """The id and classes by which CSS knows a node. One that has neither inherits its parent's label."""
    outline = page.outline
    while node >= 0:
        element = outline.elements[node]
        names = [f"#{name}" for name in (element.attr("id") or "").split()]
        names += [f".{name}" for name in (element.attr("class") or "").split()]
        if names:
            return "".join(names)
        node = outline.parents[node]
    return ""


@per_page
def main_region(page: Page) -> int:
    """Return the main region's node, by going down from the root while one child has most of the text."""
    tree, sizes = layout_tree(page), _readable_text(page)
    node = 0
    while tree[node]:
        child = max(tree[node], key=sizes.__getitem__)
        # A long paragraph is a part of the text around it, not a region of its own.
        paragraph = len(page.outline.blocks_in(child)) == 1 and page.outline.tags[child] in ("p", "pre", "li")
        if paragraph or sizes[child] < DOMINANT_SHARE * sizes[node]:
            break
        node = child
    return node


def _readable_text(page: Page) -> Integers:
    """Count the visible characters outside links under each node. If the page has none, count links too."""
    outline, counts, arrays = page.outline, text_counts(page), outline_arrays(page)
    hidden, edges = hidden_blocks(page), np.zeros(len(outline.runs) + 1, np.intp)
    edges[integers(outline.starts)[hidden]] += 1
    edges[integers(outline.stops)[hidden]] -= 1
    shown = edges.cumsum()[:-1] == 0
    before = totals_before(np.diff(counts.plain_before) * shown)
    if not before[-1]:
        before = totals_before(np.diff(counts.all_before) * shown)
    return before[arrays.run_stops] - before[arrays.run_starts]


def auxiliary_regions(page: Page, main: int) -> list[Region]:
    """The largest layout nodes that lie beside a main region, and the copyright notices within it."""
    outline, tree = page.outline, layout_tree(page)
    regions = []
    waiting = [0]
    while waiting:
        node = waiting.pop()
        if outline.contains(node, main):
            if node != main:
                waiting += tree[node]
        elif not outline.contains(main, node):
            regions.append(Region(node, _kind(page, node, main)))
    notices = (
        box
        for block in outline.blocks_in(main)
        if (box := outline.boxes[block]) > main
        and len(outline.texts[block]) <= NOTICE_LENGTH
        and _COPYRIGHT.search(outline.texts[block])
        and block not in outline.preformatted
        and len(outline.blocks_in(box)) == 1 < len(outline.blocks_in(main))
    )
    return sorted(regions + [Region(box, "copyright") for box in notices])


def _kind(page: Page, node: int, main: int) -> RegionKind:
    """Classify a region by its text, then by its tag and attributes, then by its links and controls."""
    outline, counts = page.outline, text_counts(page)
    blocks, element = outline.blocks_in(node), outline.elements[node]
    plain, links = counts.plain[node], counts.all[node] - counts.plain[node]
    notices = (text for text in outline.texts[blocks.start : blocks.stop] if _COPYRIGHT.search(text))
    if node > main and 2 * sum(map(len, notices)) > plain:
        return "copyright"
    names = " ".join([element.tag, *(element.attr(name) or "" for name in ("role", "id", "class"))])
    for kind, pattern in _NAMED:
        if pattern.search(names.lower().replace("_", " ")):
            return kind
    if links > LINK_SHARE * counts.all[node] and (len(blocks) > 1 or _links_in(page, node) > 1):
        return "navigation"
    if not _CONTROLS.isdisjoint(outline.tags[node : outline.ends[node]]):
        return "interaction"
    opens_page = not counts.all_before[outline.run_starts[node]]
    if opens_page and node < main and counts.all[node] <= NOTICE_LENGTH:
        return "identity"
    return "navigation" if links > plain else "other"


def _links_in(page: Page, node: int) -> int:
    return page.outline.tags[node : page.outline.ends[node]].count("a")
