"""Whether a block is bold, italic or centred, as far as its markup says.

Word processors write these styles into the markup, and their pages are the ones that lack heading tags.
"""

import re
from typing import NamedTuple

from pagepith.core.page.outline import Outline
from pagepith.core.regex import regex
from pagepith.core.styles.layout import inline_layout

_BOLD_WEIGHTS = ("bold", "bolder", "600", "700", "800", "900")
_HEAVY_FONT = regex("黑体|黑體|simhei")
"""Chinese official documents set their headings in this typeface, and do not make them bold."""
_ALIGNMENT = regex(r"text-align\s*:\s*(?:-webkit-)?(\w+)", re.IGNORECASE)
_ALIGNED_CLASS = regex(r"(?:align|text|justify)[-_]?(center|right)|\b(center|right)(?:ed)?\b", re.IGNORECASE)
_WORD = regex(r"\w")
_ALIGNING_ANCESTORS = 3


class Emphasis(NamedTuple):
    is_bold: bool
    is_italic: bool
    is_link: bool
    """Each of these three is true if it holds for all the words."""
    opens_bold: bool


def emphasis_of(outline: Outline, block: int) -> Emphasis:
    runs = range(outline.starts[block], outline.stops[block])
    nodes = dict.fromkeys(outline.run_nodes[run] for run in runs if _WORD.search(outline.runs[run]))
    by_node = [_at_node(outline, node, outline.boxes[block]) for node in nodes] or [(False, False, False)]
    is_bold, is_italic, is_link = map(all, zip(*by_node, strict=True))
    return Emphasis(is_bold, is_italic, is_link, by_node[0][0])


def opens_bold(outline: Outline, block: int) -> bool:
    """Whether a block's first word is bold. On a block with many elements, `emphasis_of` is much slower."""
    for run in range(outline.starts[block], outline.stops[block]):
        if _WORD.search(outline.runs[run]):
            return _at_node(outline, outline.run_nodes[run], outline.boxes[block])[0]
    return False


def _at_node(outline: Outline, node: int, box: int) -> tuple[bool, bool, bool]:
    """Whether the text in a node is bold, italic and a link. The innermost element that says so decides."""
    is_bold: bool | None = None
    is_italic = is_link = False
    while node >= box:
        tag, element = outline.tags[node], outline.elements[node]
        style = inline_layout(declared) if (declared := element.attr("style")) else {}
        if is_bold is None:
            if tag in ("b", "strong") or _HEAVY_FONT.match(style.get("font-family", "").strip("'\"")):
                is_bold = True
            if "font-weight" in style:
                is_bold = style["font-weight"] in _BOLD_WEIGHTS
        is_italic |= tag in ("i", "em") or style.get("font-style") == "italic"
        is_link |= tag == "a" and "href" in element.attrs
        node = outline.parents[node]
    return bool(is_bold), is_italic, is_link


def alignment_of(outline: Outline, block: int) -> str:
    """Return a block's alignment, such as "center" or "right", or "" if the markup near it gives none."""
    node = outline.boxes[block]
    for _ in range(_ALIGNING_ANCESTORS):
        element = outline.elements[node]
        if styled := _ALIGNMENT.search(element.attr("style") or ""):
            return styled[1].lower()
        if aligned := element.attr("align") or ("center" if element.tag == "center" else ""):
            return aligned.lower()
        if named := _ALIGNED_CLASS.search(element.attr("class") or ""):
            return (named[1] or named[2]).lower()
        node = max(outline.parents[node], 0)
    return ""
