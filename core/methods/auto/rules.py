"""What must hold of any result, whatever the network scores.

A rule is given the blocks kept so far, and names the blocks that it overrules.
"""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple
from urllib.parse import unquote

from pagepith.core.methods.auto.choice_so_far import HEADINGS, ChoiceSoFar
from pagepith.core.methods.doubt import CERTAIN
from pagepith.core.page.outline import ADDED_BLOCKS
from pagepith.core.page.revealing import ORIGIN
from pagepith.core.phrase import Phrase
from pagepith.core.styles import panels

HEADLINE = Phrase("Left out of the text: this is the headline, which is given as the title.")

_LONGEST_GAP = 12
"""More dropped blocks in a row are a box of something else, not a hole in the text."""

_LONGEST_NOTE = 12
"""Blocks beyond which the target of a link is a section, and no note."""

_LONGEST_ROW = 80
"""Words beyond which a row of a table lays the page out."""

_LONGEST_TITLE = 32
"""Words beyond which a block is more than the title of another page."""

_SHORTEST_COPY = 15
"""Two equal blocks count as duplicates if they have at least this many words."""

_MAY_REPEAT = frozenset("dd li pre td th".split())
"""Values and code repeat with reason."""

_STRUCTURE = HEADINGS | frozenset("caption dd dt pre td th".split())
_MARKER = re.compile(r"\W?(?:\w{0,4} ?[0-9]{1,3}|[a-z]|[ivx]{1,4}|[*†‡]{1,3})\W?")
_TURNS_PAGE = "a:is([rel~=prev], [rel~=next], [accesskey])"


def json_story(so_far: ChoiceSoFar) -> Iterator[int]:
    """It is added only to a page whose markup has no story."""
    for node in so_far.outline.tagged(ADDED_BLOCKS):
        if so_far.outline.elements[node].attr(ORIGIN) == "json":
            yield from so_far.outline.blocks_in(node)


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
    outline = so_far.outline
    found = panels(so_far.page) | dict.fromkeys(so_far.outline.tagged("details")) if so_far.is_text else {}
    for node, control in found.items():
        blocks = outline.blocks_in(node)
        if so_far.belongs(node) and so_far.linked(blocks) < 0.5 and not outline.elements[node].closest("td"):
            yield from (block for block in blocks if so_far.tag(block) != "button")
            label = outline.blocks_in(outline.nodes.get(control, 0)) if control else range(0)
            if label.stop == blocks.start:
                yield from label


def gaps(so_far: ChoiceSoFar) -> Iterator[int]:
    """Code, headings, terms, cells and quotations that were dropped from between two kept blocks."""
    outline, kept = so_far.outline, so_far.kept

    def is_structure(block: int) -> bool:
        if so_far.tag(block) in _STRUCTURE:
            return True
        return outline.elements[outline.boxes[block]].closest("blockquote") is not None

    edges = ((kept[1:] != kept[:-1]).nonzero()[0] + 1).tolist()[0 if kept[0] else 1 :]
    for gap in map(range, edges[::2], edges[1::2]):
        if so_far.is_text and len(gap) <= _LONGEST_GAP and all(map(is_structure, gap)):
            yield from gap


def last_section(so_far: ChoiceSoFar) -> range:
    """The text under a heading that the result would otherwise end with, if their container holds no more."""
    outline, heading = so_far.outline, so_far.last
    if not so_far.is_text or so_far.tag(heading) not in HEADINGS:
        return range(0)
    section = outline.blocks_in(outline.parents[outline.boxes[heading]])
    blocks = range(heading + 1, section.stop)
    is_prose = blocks and all(so_far.tag(block) == "p" for block in blocks) and so_far.linked(blocks) < 0.3
    return blocks if is_prose else range(0)


def footnotes(so_far: ChoiceSoFar) -> Iterator[int]:
    """The notes to which markers in the kept text lead."""
    outline, root = so_far.outline, so_far.page.root
    marked: dict[str | None, int] = {}
    for link in root.select("a[href*='#']:not([href$='#'])") if so_far.is_text else ():
        if _MARKER.fullmatch(marker := link.text.strip()) and link in outline.nodes:
            blocks = outline.blocks_in(outline.nodes[link])
            if so_far.any_kept(blocks) and outline.texts[blocks[0]] != marker:
                marked.setdefault(unquote((link.attr("href") or "").partition("#")[2]), blocks.stop)
    for target in root.select("[id], a[name]") if marked else ():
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


def copies(so_far: ChoiceSoFar) -> Iterator[int]:
    """Paragraphs that repeat a kept one from another container: quotations, and second layouts for phones."""
    features, first_containers = so_far.features, dict[int, int]()
    if so_far.kind == "documentation":
        return
    for block in (so_far.kept & (features.words >= _SHORTEST_COPY)).nonzero()[0].tolist():
        container = int(features.parts.above[block])
        is_first = first_containers.setdefault(int(features.first_copies[block]), container) == container
        if not is_first and so_far.tag(block) not in _MAY_REPEAT:
            yield block


class BlockRule(NamedTuple):
    blocks: Callable[[ChoiceSoFar], Iterable[int]]
    keep: bool
    sureness: float
    """The log odds that it is right."""
    reason: Phrase


_LIKELY, _VERY_LIKELY = 1.0, 2.5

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
    BlockRule(
        gaps,
        True,
        _LIKELY,
        Phrase("Kept: it stands between two parts of the main text, which would have a hole without it."),
    ),
    BlockRule(last_section, True, _LIKELY, Phrase("Kept: so is the heading over it.")),
    BlockRule(footnotes, True, CERTAIN, Phrase("Kept: the main text refers to this note.")),
    BlockRule(table_rows, True, _LIKELY, Phrase("Kept: so is another cell in its row of the table.")),
    BlockRule(copies, False, _LIKELY, Phrase("Dropped: the same paragraph is kept earlier in the page.")),
)
"""In order. The first rule that changes a block has the last word on it."""
