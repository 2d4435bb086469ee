"""The line numbers, buttons and labels that highlighters add to blocks of code."""

from collections.abc import Iterator
from itertools import compress, islice

from pagepith.core.content.code import (
    GUTTER_NAME,
    LINE_NUMBERS,
    code_blocks,
    count_up,
    language_of,
    number_cells,
    words_in,
)
from pagepith.core.content.formulas import formula_of
from pagepith.core.content.layout import find_styles
from pagepith.core.content.structure import Structure
from pagepith.core.page.dom import Element
from pagepith.core.page.outline import Outline, Place, Spot
from pagepith.core.page.selection import Decision
from pagepith.core.phrase import Phrase

_WRAPPERS = 3
"""How many ancestors of a block of code are searched for its gutter or toolbar."""

_GUTTER = Phrase("Dropped: it is a line number beside code.")
_TOOLBAR = Phrase("Dropped: it is a button or a label that stands with a block of code.")


def code_clutter(structure: Structure) -> Iterator[Decision]:
    find_styles(structure)
    outline, blocks = structure.outline, code_blocks(structure)
    tables = (outline.elements[node] for node in structure.select("table")) if blocks else ()
    numbers: list[Place] = [Spot(cell) for table in tables for cell in number_cells(table)]
    numbers += (outline.words_of(run) for code in blocks for run in _line_numbers(outline, code))
    yield Decision(numbers, False, _GUTTER)
    yield Decision([spot for code in blocks for spot in _toolbar(outline, code)], False, _TOOLBAR)


def _line_numbers(outline: Outline, code: int) -> Iterator[int]:
    """The runs of numbers whose element is named a gutter, or that count the lines which they start."""
    runs, first, stop = outline.runs, outline.run_starts[code], outline.run_stops[code]
    starts = []
    for run in compress(range(first, stop), map(LINE_NUMBERS.fullmatch, runs[first:stop])):
        node = outline.run_nodes[run]
        holders = [above for above in (node, outline.parents[node]) if above > code or node == code]
        if any(_is_gutter(outline.elements[holder]) for holder in holders):
            yield run
        elif node != code and run + 1 < stop and (run == first or runs[run - 1].endswith("\n")):
            starts.append(run)
    # A highlighted number that belongs to the code has a space or a sign after it.
    if len(starts) > 1 and count_up([runs[run] for run in starts]):
        glued = any(runs[run + 1][:1].isalpha() for run in starts)
        if glued and len(starts) >= "".join(runs[first:stop]).strip().count("\n"):
            yield from starts


def _is_gutter(element: Element) -> bool:
    names = f"{element.attr('class')} {element.attr('style')}"
    named = GUTTER_NAME.search(names) or element.attr("aria-hidden") == "true"
    return bool(named) and count_up(words_in(element))


def _toolbar(outline: Outline, code: int) -> Iterator[Spot]:
    """Buttons and icons, boxes in a `pre` beside its `code`, and a label or gutter just outside the block."""
    element, selector = outline.elements[code], "button, [role=button], img"
    if element.tag == "pre" and element.select_one("code"):
        selector += ", :is(div, ul, ol):not(code *, :has(code))"
    yield from (Spot(control) for control in element.select(selector) if not formula_of(control))
    code_lines = outline.blocks_in(code)
    language = language_of(element).get("language", "").lower()
    for wrapper in islice(outline.ancestors(code), _WRAPPERS):
        inside = outline.blocks_in(wrapper)
        before, after = range(inside.start, code_lines.start), range(code_lines.stop, inside.stop)
        if outline.tags[wrapper] not in ("div", "figure", "section") or len(before) + len(after) > _WRAPPERS:
            break
        for block in (*before, *after):
            holder = outline.elements[outline.holders[block]]
            if outline.texts[block].lower() == language or holder.tag == "button" or _is_gutter(holder):
                yield outline.spot_of(block)
