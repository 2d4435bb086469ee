"""How much text lies under each node, counted bottom up."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from pagepith.core.page.page import Page, per_page
from pagepith.core.styles import hidden_nodes

Integers = NDArray[np.intp]
Floats = NDArray[np.float64]


# No code point above the ideographic space is white space, so one more entry stands for all of them.
_IS_SPACE = np.array([chr(code).isspace() for code in range(ord("\u3000") + 2)])


class OutlineArrays(NamedTuple):
    """The outline's lists by node, as arrays."""

    parents: Integers
    ends: Integers
    run_starts: Integers
    run_stops: Integers


class TextCounts(NamedTuple):
    """Counts of the characters other than white space."""

    all: Integers
    """Under each node."""
    plain: Integers
    """Under each node and outside links."""
    all_before: Integers
    """The count before each run, then the total. A range has `all_before[stop] - all_before[start]`."""
    plain_before: Integers


def integers(values: list[int]) -> Integers:
    return np.fromiter(values, np.intp, len(values))


def totals_before(values: Integers | NDArray[np.bool_]) -> Integers:
    """The sum of the values before each place, and then the sum of them all."""
    totals = np.zeros(len(values) + 1, np.intp)
    values.cumsum(out=totals[1:])
    return totals


@per_page
def outline_arrays(page: Page) -> OutlineArrays:
    outline = page.outline
    return OutlineArrays(
        *map(integers, (outline.parents, outline.ends, outline.run_starts, outline.run_stops))
    )


@per_page
def text_counts(page: Page) -> TextCounts:
    outline, arrays = page.outline, outline_arrays(page)
    runs = outline.runs
    codes = np.frombuffer("".join(runs).encode("utf-32-le", "surrogatepass"), np.uint32)
    offsets = totals_before(np.fromiter(map(len, runs), np.intp, len(runs)))
    spaces = _IS_SPACE.take(codes, mode="clip").nonzero()[0]
    before = offsets - spaces.searchsorted(offsets)

    links = integers(
        [node for node in outline.tagged("a") if outline.elements[node].attr("href") is not None]
    )
    opened = np.bincount(arrays.run_starts[links], minlength=len(before))
    closed = np.bincount(arrays.run_stops[links], minlength=len(before))
    outside = (opened - closed).cumsum()[:-1] == 0
    plain = totals_before((before[1:] - before[:-1]) * outside)

    starts, stops = arrays.run_starts, arrays.run_stops
    return TextCounts(before[stops] - before[starts], plain[stops] - plain[starts], before, plain)


@per_page
def block_sizes(page: Page) -> Integers:
    """Return how many characters each block has, not counting white space."""
    outline, before = page.outline, text_counts(page).all_before
    return before[integers(outline.stops)] - before[integers(outline.starts)]


@per_page
def hidden_blocks(page: Page) -> NDArray[np.bool_]:
    """Whether all the text of each block is hidden.

    If every block is hidden, none counts as hidden, since a script will show them.
    """
    outline = page.outline
    sizes = np.diff(text_counts(page).all_before)
    shown = totals_before(sizes * ~hidden_nodes(page)[integers(outline.run_nodes)])
    hidden: NDArray[np.bool_] = shown[integers(outline.stops)] == shown[integers(outline.starts)]
    return np.zeros_like(hidden) if hidden.all() else hidden
