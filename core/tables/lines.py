"""Rows that have no element of their own: the lines of one element, singly or in groups."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator
from typing import Literal, NamedTuple

from pagepith.core.page.dom import Element
from pagepith.core.page.page import Page, per_page
from pagepith.core.tables.shown import ShownText

LineGrouping = Literal["each", "groups"]
"""Each line is a row, or a row is several lines."""


class Piece(NamedTuple):
    """A text node, or what one line of preformatted text has of it."""

    text: str
    around: tuple[Element, ...]
    """The elements around it, from the innermost up to the one that holds the lines."""


class Line(NamedTuple):
    pieces: list[Piece]
    after_gap: bool
    """An empty line or another block stands before it."""

    def has(self, tag: str) -> bool:
        return any(element.tag == tag for piece in self.pieces for element in piece.around[:-1])


LineRow = list[Line]


def line_rows(page: Page, holder: Element, grouping: LineGrouping, tag: str = "") -> list[LineRow]:
    """With a `tag`, only a line that has such an element starts a row. A group ends at an empty line."""
    rows: list[LineRow] = []
    is_open = False
    for line in lines_of(page, holder):
        starts = line.has(tag) if tag else grouping == "each" or line.after_gap
        is_open = starts or (is_open and grouping == "groups" and not line.after_gap)
        if starts:
            rows.append([line])
        elif is_open:
            rows[-1].append(line)
    return rows


def lines_of(page: Page, holder: Element) -> list[Line]:
    """The lines that an element holds itself, and not those of the blocks inside it."""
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
    last = None
    for block, (start, stop) in enumerate(zip(outline.starts, outline.stops, strict=True)):
        if outline.boxes[block] == 0 and shown.line(block):
            between = (
                0 if last is None else bisect_right(breaks, start) - bisect_left(breaks, outline.stops[last])
            )
            pieces = [_piece(shown, run, shown.runs[run]) for run in range(start, stop)]
            yield Line(pieces, after_gap=last != block - 1 or between != 1)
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
