"""Rows that have no element of their own: the lines of one element, singly or in groups."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator
from typing import Literal, NamedTuple

from pagepith.core.page.dom import Element
from pagepith.core.page.outline import BLOCK_TAGS
from pagepith.core.page.page import Page, per_page
from pagepith.core.tables.shown import ShownText

LineGrouping = Literal["each", "groups"]
"""With "each", every line is a row. With "groups", a row is several lines."""

_PARAGRAPHS = frozenset("blockquote div h2 h3 h4 h5 h6 p".split())


class Fragment(NamedTuple):
    """A text node, or the part of it that is on one line of preformatted text."""

    text: str
    around: tuple[Element, ...]
    """The elements around it, from the innermost up to the one that holds the lines."""


class Line(NamedTuple):
    fragments: list[Fragment]
    after_gap: bool
    """Whether it is the first line, or comes after an empty line, a horizontal rule or a skipped block."""
    after_block: bool = False
    is_own: bool = True
    """Whether it is text directly in the holder, and not in a block inside it."""

    @property
    def is_heading(self) -> bool:
        """Whether all of it is bold."""
        worded = (fragment for fragment in self.fragments if fragment.text.strip())
        return all(any(element.tag in ("b", "strong") for element in fragment.around) for fragment in worded)

    def has(self, tag: str) -> bool:
        return any(element.tag == tag for fragment in self.fragments for element in fragment.around[:-1])


LineRow = list[Line]


def line_rows(page: Page, holder: Element, grouping: LineGrouping, tag: str = "") -> list[LineRow]:
    """Group the lines of an element into rows. A group ends at an empty line.

    If `tag` is given, only a line that has such an element starts a row.
    """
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
        fragments = [_fragment(shown, run, shown.runs[run]) for run in range(start, stop)]
        yield Line(
            fragments, after_gap, after_block=block > 0 and outline.boxes[block - 1] != box, is_own=not box
        )
        last = block


def _preformatted_lines(shown: ShownText) -> Iterator[Line]:
    lines: list[list[Fragment]] = [[]]
    for run, text in enumerate(shown.runs):
        first, *rest = text.split("\n")
        lines[-1].append(_fragment(shown, run, first))
        lines += ([_fragment(shown, run, part)] for part in rest)
    after_gap = True
    for fragments in lines:
        is_empty = not any(fragment.text.strip() for fragment in fragments)
        if not is_empty:
            yield Line(fragments, after_gap)
        after_gap = is_empty


def _fragment(shown: ShownText, run: int, text: str) -> Fragment:
    outline, node = shown.outline, shown.outline.run_nodes[run]
    return Fragment(text, tuple(outline.elements[above] for above in (node, *outline.ancestors(node))))
