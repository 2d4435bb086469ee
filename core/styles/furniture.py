"""Elements that stand in the text and are no part of it: hidden words, permalink signs and edit links."""

import re
from collections import defaultdict
from collections.abc import Iterable
from itertools import islice

import numpy as np
from numpy.typing import NDArray

from pagepith.core.page.dom import Element, Text
from pagepith.core.page.outline import BLOCK_TAGS, Outline, lineage
from pagepith.core.page.page import Page
from pagepith.core.page.revealing import REPLACED
from pagepith.core.phrase import Phrase
from pagepith.core.regex import regex
from pagepith.core.styles.openable import closed_nodes
from pagepith.core.styles.selectors import SelectorMatcher, nodes_of
from pagepith.core.styles.stylesheets import stylesheets_of
from pagepith.core.text import one_line

HIDDEN = Phrase("Dropped: the page hides these words.")
MOVED = Phrase("Dropped: a script would move or replace this, and the result is read instead.")
SPOKEN = Phrase("Dropped: these words are only for screen readers.")
PERMALINK = Phrase("Dropped: this is a link to its own place in the page.")
EDIT_LINK = Phrase("Dropped: this is a link for editing the page.")

LONGEST_LABEL = 120
"""Off-screen text with more characters than this is a slide or a panel, not a label."""

LONGEST_EDIT_LINK = 8
"""An edit link, such as "[edit | edit source]", has at most this many words."""

_HEADINGS = "h1, h2, h3, h4, h5, h6, dt, caption, figcaption, summary"
_SIGN = regex(r"[#¶🔗⚓∞]|(?:copy |direct |permanent |perma|anchor )link\b.{0,80}", re.IGNORECASE)
_SIGN_IN_HEADING = regex(r"[^\w*†‡]*|link|anchor|section titled .*", re.IGNORECASE)
_EDITS = regex(r"(?:action|do|mode)=edit|/_?edit(?:$|[/?#])", re.IGNORECASE)
_OFF_SCREEN = regex(
    r"clip\s*:\s*rect\((?:\s*[01](?:px)?\s*,?){4}\)|clip-path\s*:\s*inset\((?:50|100)%\)"
    r"|(?<![\w-])(?:left|top)\s*:\s*-(?:[0-9]{4,}px|[0-9]{3,}r?em)",
    re.IGNORECASE,
)
_OFF_SCREEN_RULE = (regex(rb"clip(?:-path)?\s*+:"), regex(rb": ?-(?:[0-9]{4,}px|[0-9]{3,}r?em)"))
_UNCLIPPED = regex(r"clip\s*:\s*(?:auto|unset|initial)", re.IGNORECASE)
# If the stylesheet is lost, only a class name or the words themselves show that text is for screen readers.
_SPOKEN_NAME = regex(
    r"(?<![a-z:])(?:sr-?only|screen[-_]?reader|visually[-_]?hidden|a11y-(?:hidden|text)"
    r"|assistive-text|element-invisible|show-for-sr|off-?screen)",
    re.IGNORECASE,
)
_SPOKEN_WORDS = regex(
    r"\W*(?:(?:link )?opens? (?:in )?(?:a )?new (?:tab|window)|external (?:link|site)|link is external)\W*",
    re.IGNORECASE,
)
_MAYBE_SPOKEN = "a span, [style*=clip], [style*='-9'], [style*='-10'], " + ", ".join(
    f"[class*={part} i]" for part in ("sr", "screen", "visually", "a11y", "assistive", "invisible")
)


def furniture(page: Page, outline: Outline, roots: Iterable[int]) -> dict[Phrase, list[int]]:
    """Return the nodes under `roots` that are never content, grouped by reason.

    Hidden text is included only where the rest of its block is shown. `closed_nodes` also gives the blocks
    that are wholly hidden.
    """
    by_reason: dict[Phrase, list[int]] = defaultdict(list)
    hidden, clipped = closed_nodes(page), _clipped(page, outline)
    for root in roots:
        inside, top = range(root, outline.ends[root]), outline.elements[root]
        for node in outline.outermost((hidden[root : inside.stop].nonzero()[0] + root).tolist()):
            if REPLACED in outline.elements[node].attrs:
                by_reason[MOVED].append(node)
            elif is_in_shown_block(outline, hidden, node):
                by_reason[HIDDEN].append(node)
        spoken = [*nodes_of(outline, filter(_is_spoken, top.select(_MAYBE_SPOKEN))), *clipped]
        by_reason[SPOKEN] += (node for node in spoken if node in inside and _is_label(outline, node))
        by_reason[PERMALINK] += nodes_of(outline, filter(_is_permalink, top.select("a[href*='#']")))
        boxes = map(_edit_box, top.select("a[href*=edit i]"))
        by_reason[EDIT_LINK] += nodes_of(outline, (box for box in boxes if box is not None))
    return {reason: nodes for reason, nodes in by_reason.items() if nodes}


def is_in_shown_block(outline: Outline, hidden: NDArray[np.bool_], node: int) -> bool:
    """Whether a node is wholly hidden, and lies in a single block that has other text that is shown."""
    blocks = outline.blocks_in(node)
    # `visibility` lets an element show inside a hidden one.
    if len(blocks) != 1 or not hidden[node : outline.ends[node]].all():
        return False
    runs = range(outline.starts[blocks[0]], outline.stops[blocks[0]])
    return any(outline.runs[run].strip() and not hidden[outline.run_nodes[run]] for run in runs)


def _clipped(page: Page, outline: Outline) -> set[int]:
    """The nodes that a stylesheet clips to nothing or moves off the screen."""
    rules = [rule for use in stylesheets_of(page).uses for rule in use.sheet.rules(_OFF_SCREEN_RULE)]
    rules = [rule for rule in rules if _OFF_SCREEN.search(rule.body) or _UNCLIPPED.search(rule.body)]
    if not rules:
        return set()
    clipped: dict[int, bool] = {}
    matches = SelectorMatcher(outline, None).match([rule.selectors for rule in rules])
    for place, _, nodes in sorted(matches, key=lambda match: (match[1], match[0])):
        clipped |= dict.fromkeys(nodes, not _UNCLIPPED.search(rules[place].body))
    return {node for node in clipped if clipped[node]}


def _is_spoken(element: Element) -> bool:
    names = element.attr("class") or ""
    if _SPOKEN_NAME.search(names):
        return "not-sr-only" not in names
    return bool(_OFF_SCREEN.search(element.attr("style") or "") or _SPOKEN_WORDS.fullmatch(element.text))


def _is_label(outline: Outline, node: int) -> bool:
    """Whether a node is a short label that can be dropped.

    These are not labels: a separator, which keeps words apart; the whole text of a cell; a formula's MathML.
    """
    element, text = outline.elements[node], outline.text_in(node)
    if len(text) > LONGEST_LABEL or not re.search(r"\w", text) or element.select_one("math"):
        return False
    cell = element.closest("td, th")
    return cell is None or one_line(cell.text) != one_line(text)


def _is_permalink(link: Element) -> bool:
    text = one_line(link.text)
    address, _, name = (link.attr("href") or "").partition("#")
    if _SIGN.fullmatch(text):
        return True
    if not _SIGN_IN_HEADING.fullmatch(text):
        return False
    # A footnote's marker or a linked picture has no words either, but it leads away.
    links_to_itself = any(name == element.attr("id") for element in lineage(link)[:3])
    if links_to_itself and text == "§":
        return True
    return (links_to_itself or bool(text) or not address) and _is_beside_heading(link)


def _edit_box(link: Element) -> Element | None:
    """A link that edits a section, with the brackets and other links that share its wrapper."""
    address = link.attr("href") or ""
    # A wiki's link to a page that is not written yet opens the editor too, and is a part of its sentence.
    if not _EDITS.search(address) or "redlink=1" in address:
        return None
    box = link
    for parent in lineage(link)[1:]:
        has_words = any(isinstance(child, Text) and re.search(r"\w", child.data) for child in parent)
        if has_words or parent.tag in BLOCK_TAGS:
            break
        box = parent
    is_aside = box.text.lstrip().startswith("[") or _is_beside_heading(box)
    return box if is_aside and len(box.text.split()) <= LONGEST_EDIT_LINK else None


def _is_beside_heading(element: Element) -> bool:
    """Whether it is in or next to a heading that has other words."""
    siblings = (*islice(element.previous_siblings, 2), *islice(element.next_siblings, 2))
    near = (sibling for sibling in siblings if isinstance(sibling, Element) and sibling.matches(_HEADINGS))
    heading = element.closest(_HEADINGS) or next(near, None)
    return heading is not None and one_line(heading.text) != one_line(element.text)
