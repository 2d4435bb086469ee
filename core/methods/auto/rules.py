"""What must hold of any result, whatever the network scores.

A rule is given the blocks kept so far, and names the blocks that it overrules.
"""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple
from urllib.parse import unquote

import numpy as np

from pagepith.core.methods.auto.choice_so_far import HEADINGS, ChoiceSoFar
from pagepith.core.methods.auto.features.cues import Cue
from pagepith.core.methods.doubt import CERTAIN
from pagepith.core.page.outline import ADDED_BLOCKS, Outline
from pagepith.core.page.revealing import ORIGIN
from pagepith.core.phrase import Phrase
from pagepith.core.regex import regex
from pagepith.core.styles import panels
from pagepith.core.tables.titles import TABLE_TITLE

HEADLINE = Phrase("Left out of the text: this is the headline, which is given as the title.")

_SHORTEST_STORY = 100
"""A text with fewer words than this is a summary, or a message for readers without scripts."""

_LONGEST_GAP = 12
"""A longer run of dropped blocks is a box of other content, not a hole in the text."""

_LONGEST_NOTE = 12
"""A link's target with more blocks than this is a section, not a footnote."""

_LONGEST_ROW = 80
"""A table row with more words than this is page layout, not data."""

_LONGEST_TITLE = 32
"""A block with more words than this is not just the title of another page."""

_ATTACHMENT_REACH = 4
"""Attachments must begin within this many blocks after the text."""

_SHORTEST_PARAGRAPH = 15
"""A block with fewer words may be a label or a notice, and may rightly appear twice."""

_MAY_REPEAT = frozenset("dd li pre td th".split())
"""These tags hold values and code, which may rightly appear twice."""

_STRUCTURE = HEADINGS | frozenset("caption dd dt pre td th".split())
_MARKER = regex(r"\W?(?:\w{0,4} ?[0-9]{1,3}|[a-z]|[ivx]{1,4}|[*†‡]{1,3})\W?")
_AWAY = "a[href]:not([href*='#'])"
_CONTROLS = "nav, aside, form, button, footer"
_TURNS_PAGE = "a:is([rel~=prev], [rel~=next], [accesskey])"


def json_story(so_far: ChoiceSoFar) -> Iterator[int]:
    """A story from the page's data, unless the markup has one too. Then the network chooses between them."""
    outline, kept_words = so_far.outline, so_far.features.words * so_far.kept
    for node in outline.tagged(ADDED_BLOCKS):
        blocks = outline.blocks_in(node)
        shown = kept_words.sum() - kept_words[blocks.start : blocks.stop].sum()
        if outline.elements[node].attr(ORIGIN) == "json" and shown < _SHORTEST_STORY:
            yield from blocks


def hidden_text(so_far: ChoiceSoFar) -> list[int]:
    """Hidden text in a story that is mostly shown. On other pages it is often a closed tab of the content."""
    features, kept, kind = so_far.features, so_far.kept, so_far.kind
    hidden = kept & features.hidden
    if kind != "article" or not hidden.any() or 2 * (features.words @ hidden) >= features.words @ kept:
        return []
    blocks: list[int] = hidden.nonzero()[0].tolist()
    return blocks


def hidden_cells(so_far: ChoiceSoFar) -> Iterator[int]:
    """Hidden cells in a row that is shown. To keep them would put the other cells in the wrong columns."""
    outline, hidden = so_far.outline, so_far.features.hidden
    for block in (so_far.kept & hidden).nonzero()[0].tolist():
        if so_far.tag(block) in ("td", "th"):
            row = outline.blocks_in(outline.parents[outline.boxes[block]])
            if not hidden[row.start : row.stop].all():
                yield block


def pagers(so_far: ChoiceSoFar) -> Iterator[int]:
    """A small table or list with several links that turn the page, and the titles that it gives for them."""
    outline = so_far.outline
    boxes = Counter(link.closest("table, ul, div") for link in so_far.page.root.select(_TURNS_PAGE))
    for box, links in boxes.items():
        if box is not None and links > 1 and box in outline.nodes:
            blocks = outline.blocks_in(outline.nodes[box])
            if len(blocks) <= 2 * links and all(
                so_far.features.words[block] <= _LONGEST_TITLE for block in blocks
            ):
                yield from blocks


def closed_panels(so_far: ChoiceSoFar) -> Iterator[int]:
    """Tabs, accordions and `details` within the story, with the label that stands before each."""
    if not so_far.is_text:
        return
    outline = so_far.outline
    controls = panels(so_far.page) | dict.fromkeys(outline.tagged("details"))
    for node, control in controls.items():
        blocks = outline.blocks_in(node)
        if so_far.belongs(node) and so_far.linked(blocks) < 0.5 and not outline.elements[node].closest("td"):
            yield from (block for block in blocks if so_far.tag(block) != "button")
            label = outline.blocks_in(outline.nodes.get(control, 0)) if control else range(0)
            if label.stop == blocks.start:
                yield from label


def gaps(so_far: ChoiceSoFar) -> Iterator[int]:
    """Code, headings, terms, cells and quotations that were dropped from between two kept blocks."""
    outline = so_far.outline

    def is_structure(block: int) -> bool:
        tag, element = so_far.tag(block), outline.elements[outline.boxes[block]]
        if tag in HEADINGS:
            # A heading with a link to another page is the title of another story.
            return not element.select_one(_AWAY)
        return tag in _STRUCTURE or element.closest("blockquote") is not None

    for gap in so_far.gaps():
        if so_far.is_text and len(gap) <= _LONGEST_GAP and all(map(is_structure, gap)):
            yield from gap


def gaps_in_manual(so_far: ChoiceSoFar) -> Iterator[int]:
    """Text that was dropped from between two kept blocks of a manual, which has no advertisements there."""
    if so_far.kind != "documentation":
        return
    outline = so_far.outline
    for gap in so_far.gaps():
        elements = (outline.elements[outline.boxes[block]] for block in gap)
        if so_far.linked(gap) < 0.5 and not any(element.closest(_CONTROLS) for element in elements):
            yield from gap


def introduction(so_far: ChoiceSoFar) -> Iterator[int]:
    """Paragraphs of a manual that lead up to its first kept block, with the headings and tables between."""
    if so_far.kind != "documentation":
        return
    outline = so_far.outline
    first_box, start = outline.boxes[so_far.first], so_far.first
    for block in reversed(range(so_far.first)):
        tag = so_far.tag(block)
        if tag == "h1" or so_far.features.linked[block] >= 0.5:
            break
        if tag in _STRUCTURE or TABLE_TITLE.match(outline.texts[block]):
            continue
        is_in_same_container = outline.contains(outline.parents[outline.boxes[block]], first_box)
        if not (is_in_same_container and tag == "p" and so_far.features.words[block] >= _SHORTEST_PARAGRAPH):
            break
        start = block
    yield from range(start, so_far.first)


def last_section(so_far: ChoiceSoFar) -> Iterator[int]:
    """The text under a heading that the result would end with, or a last section within a kept one."""
    if not so_far.is_text:
        return
    outline, last = so_far.outline, so_far.last
    nearby = range(last, min(last + 3, len(outline.texts)))
    for heading in (block for block in nearby if so_far.tag(block) in HEADINGS):
        section = _container_of_several(outline, outline.boxes[heading])
        outer = _container_of_several(outline, section)
        rest = range(heading + 1, outline.blocks_in(section).stop)
        first = outline.blocks_in(outer).start
        is_alike = so_far.markup(section) == so_far.markup(outer)
        is_nested = is_alike and so_far.tag(first) in HEADINGS and so_far.kept[first]
        is_paragraphs = rest and all(so_far.tag(block) == "p" for block in rest)
        # A manual's last section is often a line of links, and an article's is not.
        is_text = is_paragraphs and (so_far.linked(rest) < 0.3 or so_far.kind == "documentation")
        if is_text and (heading == last or is_nested):
            yield from range(last + 1, rest.stop)


def _container_of_several(outline: Outline, node: int) -> int:
    """The nearest node around this one that has more blocks."""
    blocks = outline.blocks_in(node)
    return next((above for above in outline.ancestors(node) if outline.blocks_in(above) != blocks), 0)


def attachments(so_far: ChoiceSoFar) -> Iterator[int]:
    """Links to files that follow a label such as "Annex", in the text or straight after it."""
    if not so_far.is_text:
        return
    cues = so_far.features.cues
    last_attachment = -2  # No block follows this one.
    for block in np.flatnonzero(cues[Cue.FILE]).tolist():
        has_label = bool(block and cues[Cue.ATTACHMENTS, block - 1])
        is_near = so_far.first < block <= so_far.last + _ATTACHMENT_REACH
        if block == last_attachment + 1 or (is_near and (has_label or cues[Cue.ATTACHMENTS, block])):
            if has_label:
                yield block - 1
            yield block
            last_attachment = block


def footnotes(so_far: ChoiceSoFar) -> Iterator[int]:
    """The notes to which markers in the kept text lead."""
    if not so_far.is_text:
        return
    outline, root = so_far.outline, so_far.page.root
    marked: dict[str | None, int] = {}
    for link in root.select("a[href*='#']:not([href$='#'])"):
        if _MARKER.fullmatch(marker := link.text.strip()) and link in outline.nodes:
            blocks = outline.blocks_in(outline.nodes[link])
            if so_far.any_kept(blocks) and outline.texts[blocks[0]] != marker:
                marked.setdefault(unquote((link.attr("href") or "").partition("#")[2]), blocks.stop)
    if not marked:
        return
    for target in root.select("[id], a[name]"):
        after = marked.get(target.attr("id")) or marked.get(target.attr("name"))
        if after and (node := outline.nodes.get(target)):
            start = outline.run_starts[node]
            blocks = outline.blocks_in(node) or outline.blocks_between(start, start + 1)
            if after <= blocks.start and len(blocks) <= _LONGEST_NOTE:
                yield from blocks


def table_rows(so_far: ChoiceSoFar) -> Iterator[int]:
    """The rest of a row of data of which some cells are kept."""
    outline = so_far.outline
    for node in so_far.outline.tagged("tr"):
        blocks = outline.blocks_in(node)
        if so_far.any_kept(blocks) and not so_far.kept[blocks.start : blocks.stop].all():
            cells = [outline.tags[cell] for cell in outline.children(node) if outline.blocks_in(cell)]
            is_plain = len(cells) == len(blocks) < len(outline.blocks_in(outline.parents[node]))
            is_short = so_far.kind != "forum" and so_far.words(blocks) <= _LONGEST_ROW
            is_data = "th" in cells or (is_plain and is_short)
            if is_data and len(cells) > 1 and "table" not in outline.tags[node : outline.ends[node]]:
                yield from blocks


def whole_tables(so_far: ChoiceSoFar) -> Iterator[int]:
    """The other rows and the title of a data table that is mostly kept."""
    outline = so_far.outline
    for node in outline.tagged("table"):
        blocks = outline.blocks_in(node)
        if not so_far.is_mostly_kept(blocks):
            continue
        inner_tags = outline.tags[node + 1 : outline.ends[node]]
        if "th" in inner_tags and "table" not in inner_tags and so_far.is_text:
            yield from blocks
        if blocks.start and TABLE_TITLE.match(outline.texts[blocks.start - 1]):
            yield blocks.start - 1


def whole_lists(so_far: ChoiceSoFar) -> Iterator[int]:
    """The other entries of a definition list or a numbered list that is mostly kept."""
    if not so_far.is_text:
        return
    outline = so_far.outline
    for node in (*outline.tagged("dl"), *outline.tagged("ol")):
        blocks = outline.blocks_in(node)
        if so_far.is_mostly_kept(blocks):
            yield from blocks


def copies(so_far: ChoiceSoFar) -> Iterator[int]:
    """Paragraphs that repeat a kept one from another container: quotations, and second layouts for phones."""
    features, first_containers = so_far.features, dict[int, int]()
    if so_far.kind == "documentation":
        return
    for block in (so_far.kept & (features.words >= _SHORTEST_PARAGRAPH)).nonzero()[0].tolist():
        container = int(features.parts.above[block])
        is_first = first_containers.setdefault(int(features.first_copies[block]), container) == container
        if not is_first and so_far.tag(block) not in _MAY_REPEAT:
            yield block


class BlockRule(NamedTuple):
    blocks: Callable[[ChoiceSoFar], Iterable[int]]
    keep: bool
    certainty: float
    """The log odds that it is right."""
    reason: Phrase


_LIKELY, _VERY_LIKELY = 1.0, 2.5

_FILLS_GAP = Phrase("Kept: it is between two parts of the main text.")

RULES = (
    BlockRule(
        json_story,
        True,
        _VERY_LIKELY,
        Phrase("Kept: the page has this story only in its data, for a script to show."),
    ),
    BlockRule(
        hidden_text, False, _LIKELY, Phrase("Dropped: the page hides it, and shows most of the story.")
    ),
    BlockRule(hidden_cells, False, CERTAIN, Phrase("Dropped: the page hides this cell of the table.")),
    BlockRule(pagers, False, CERTAIN, Phrase("Dropped: it leads to the previous and next pages.")),
    BlockRule(
        closed_panels, True, _VERY_LIKELY, Phrase("Kept: a reader can open this part of the main text.")
    ),
    BlockRule(gaps, True, _LIKELY, _FILLS_GAP),
    BlockRule(gaps_in_manual, True, _LIKELY, _FILLS_GAP),
    BlockRule(introduction, True, _LIKELY, Phrase("Kept: it introduces the main text.")),
    BlockRule(last_section, True, _LIKELY, Phrase("Kept: it is in the last section of the main text.")),
    BlockRule(attachments, True, _LIKELY, Phrase("Kept: it is a file attached to the main text.")),
    BlockRule(footnotes, True, CERTAIN, Phrase("Kept: the main text refers to this note.")),
    BlockRule(table_rows, True, _LIKELY, Phrase("Kept: another cell in its row of the table is kept.")),
    BlockRule(whole_tables, True, _VERY_LIKELY, Phrase("Kept: it belongs to a table that is kept.")),
    BlockRule(whole_lists, True, _LIKELY, Phrase("Kept: it is an entry of a list that is kept.")),
    BlockRule(copies, False, _LIKELY, Phrase("Dropped: the same paragraph is kept earlier in the page.")),
)
"""The rules, in the order in which they run. Once a rule has changed a block, no later rule changes it."""
