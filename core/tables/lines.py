"""Rows that have no element of their own: the lines of one element, singly or in groups."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator
from typing import Literal, NamedTuple

from pagepith.core.page.dom import Element
from pagepith.core.page.outline import BLOCK_TAGS
from pagepith.core.page.page import Page, per_page
from pagepith.core.tables.shown import ShownText

LineGrouping = Literal["each", "groups"]
"""Each line is a row, or a row is several lines."""

_PARAGRAPHS = frozenset("blockquote div h2 h3 h4 h5 h6 p".split())


class Piece(NamedTuple):
    """A text node, or what one line of preformatted text has of it."""

    text: str
    around: tuple[Element, ...]
    """The elements around it, from the innermost up to the one that holds the lines."""


class Line(NamedTuple):
    pieces: list[Piece]
    after_gap: bool
    """An empty line or a rule stands before it, or nothing does."""
    after_block: bool = False
    is_own: bool = True
    """It is bare text of the holder, and not that of a block inside it."""

    @property
    def is_heading(self) -> bool:
        """Whether all of it is bold."""
        worded = (piece for piece in self.pieces if piece.text.strip())
        return all(any(each.tag in ("b", "strong") for each in piece.around) for piece in worded)

    def has(self, tag: str) -> bool:
        return any(element.tag == tag for piece in self.pieces for element in piece.around[:-1])


LineRow = list[Line]


def line_rows(page: Page, holder: Element, grouping: LineGrouping, tag: str = "") -> list[LineRow]:
    """With a `tag`, only a line that has such an element starts a row. A group ends at an empty line."""
    rows: list[LineRow] = []
    is_open = False
    for line in lines_of(page, holder):
        if tag:
            starts = line.has(tag) and (line.is_own or tag in BLOCK_TAGS)
        elif grouping == "each":
            starts = line.is_own and not line.is_heading
        else:
            starts = line.is_own and (line.after_gap or line.after_block)
        goes_on = grouping == "groups" and not line.after_gap and (line.is_own or bool(tag))
        is_open = starts or (is_open and goes_on)
        if starts:
            rows.append([line])
        elif is_open:
            rows[-1].append(line)
    return rows


def lines_of(page: Page, holder: Element) -> list[Line]:
    """An element's own lines, and those of the paragraphs and headings among them."""
    known = _known(page)
    if holder not in known:
        shown = ShownText(page, holder)
        known[holder] = list(_preformatted_lines(shown) if holder.tag == "pre" else _lines(shown))
    return known[holder]


@per_page
def _known(_: Page) -> dict[Element, list[Line]]:
    return {}


def _lines(shown: ShownText) -> Iterator[Line]:
    outline = shown.outline
    breaks = [outline.run_starts[node] for node in outline.tagged("br")]
    rules = {outline.run_starts[node] for node in outline.tagged("hr", "p") if not outline.blocks_in(node)}
    last = None
    for block, (start, stop) in enumerate(zip(outline.starts, outline.stops, strict=True)):
        box = outline.boxes[block]
        if (box and (outline.parents[box] or outline.tags[box] not in _PARAGRAPHS)) or not shown.line(block):
            continue
        end = outline.stops[block - 1] if block else 0
        is_apart = bisect_right(breaks, start) - bisect_left(breaks, end) > 1
        after_gap = last != block - 1 or is_apart or not rules.isdisjoint(range(end, start + 1))
        pieces = [_piece(shown, run, shown.runs[run]) for run in range(start, stop)]
        yield Line(
            pieces, after_gap, after_block=block > 0 and outline.boxes[block - 1] != box, is_own=not box
        )
        last = block


def _preformatted_lines(shown: ShownText) -> Iterator[Line]:
    lines: list[list[Piece]] = [[]]
    for run, text in enumerate(shown.runs):
        first, *rest = text.split("\n")
        lines[-1].append(_piece(shown, run, first))
        lines += ([_piece(shown, run, part)] for part in rest)
    after_gap = True
    for pieces in lines:
        is_empty = not any(piece.text.strip() for piece in pieces)
        if not is_empty:
            yield Line(pieces, after_gap)
        after_gap = is_empty


def _piece(shown: ShownText, run: int, text: str) -> Piece:
    outline, node = shown.outline, shown.outline.run_nodes[run]
    return Piece(text, tuple(outline.elements[each] for each in (node, *outline.ancestors(node))))
