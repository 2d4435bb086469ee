"""What the page script draws for a result, as plain numbers."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import groupby
from typing import TypedDict

from pagepith.core.document import Document
from pagepith.core.edits.edit import Edit
from pagepith.core.inspection.margin import MarginName, names_of
from pagepith.core.inspection.pick import PageArea
from pagepith.core.page.outline import Outline
from pagepith.core.page.selection import Selection


class Highlights(TypedDict):
    stretches: list[tuple[int, int]]
    """The first and last node of each row of siblings whose blocks are all kept."""
    lines: list[tuple[int, int]]
    """The runs of each kept block that is in no stretch."""
    nodes: list[int]
    """The outermost nodes of which nothing is exported."""
    runs: list[int]
    """Dropped text that stands directly in a node of which something is exported."""
    cuts: list[tuple[int, int, int]]
    """Ranges of dropped characters, in the form of `PageArea.ranges`."""
    names: Sequence[MarginName]


def highlights_of(
    document: Document, drops: Iterable[Edit] = (), colours: Mapping[str, str] | None = None
) -> Highlights:
    """Return what to draw for a document.

    A field's text is exported, so it is not dimmed, unless one of the analyst's `drops` covers it.
    """
    selection = document.selection
    names = names_of(document, colours or {})
    stretches, lines = _kept_parts(selection)
    nodes, runs = _dropped_parts(selection, _exported_runs(document, names, drops))
    return Highlights(
        stretches=stretches, lines=lines, nodes=nodes, runs=runs, cuts=_cuts(selection), names=names
    )


def _exported_runs(document: Document, names: Sequence[MarginName], drops: Iterable[Edit]) -> bytearray:
    outline, kept = document.page.outline, document.selection.kept_runs
    values = (value for of_field in document.values.fields.values() for value in of_field)
    value_nodes = (outline.nodes.get(value.element) for value in values)
    areas = [
        PageArea([node for node in value_nodes if node]),
        *(name.area for name in names if name.kind == "field"),
    ]
    exported = bytearray(kept)
    for nodes, spans, _ in areas:
        for start, stop in (*spans, *((outline.run_starts[node], outline.run_stops[node]) for node in nodes)):
            exported[start:stop] = b"\1" * (stop - start)
    if exported != kept:
        for edit in drops:
            for start, stop in map(outline.runs_at, edit.target.spots(document.page)):
                exported[start:stop] = kept[start:stop]
    return exported


def _kept_parts(selection: Selection) -> tuple[list[tuple[int, int]], list[tuple[int, int]]]:
    outline = selection.outline
    is_kept = bytearray(len(outline.texts))
    for block in selection.texts:
        is_kept[block] = 1
    stretches: list[tuple[int, int]] = []
    lone: list[int] = []
    waiting = [0]
    while waiting:
        node = waiting.pop()
        holders = [child for child in outline.children(node) if _holds_whole_blocks(outline, child)]
        bare = set(outline.blocks_in(node)).difference(*map(outline.blocks_in, holders))
        lone += (block for block in bare if is_kept[block])
        next_block = -1
        for child in holders:
            blocks = outline.blocks_in(child)
            if is_kept.find(0, blocks.start, blocks.stop) < 0 and selection.state(child) is not False:
                first = stretches.pop()[0] if blocks.start == next_block else child
                stretches.append((first, child))
                next_block = blocks.stop
            elif is_kept.find(1, blocks.start, blocks.stop) >= 0:
                waiting.append(child)
    return stretches, list(PageArea.of_blocks(outline, sorted(lone)).spans)


def _holds_whole_blocks(outline: Outline, node: int) -> bool:
    """False for a node with no text, and for one that lies inside a line."""
    blocks = outline.blocks_in(node)
    return bool(blocks) and all(
        outline.contains(node, outline.boxes[block]) for block in (blocks[0], blocks[-1])
    )


def _dropped_parts(selection: Selection, exported: bytearray) -> tuple[list[int], list[int]]:
    outline, roots = selection.outline, set(selection.roots)
    nodes: list[int] = []
    runs: list[int] = []
    waiting = [(0, 0 in roots)]
    while waiting:
        node, in_region = waiting.pop()
        run = outline.run_starts[node]
        bare: list[int] = []
        for child in outline.children(node):
            start, stop = outline.run_starts[child], outline.run_stops[child]
            bare += range(run, start)
            run = stop
            if exported.find(1, start, stop) < 0:
                # An icon or a rule in the main region has no runs, and belongs with the text around it.
                if start < stop or not in_region:
                    nodes.append(child)
            elif exported.find(0, start, stop) >= 0:
                waiting.append((child, in_region or child in roots))
        bare += range(run, outline.run_stops[node])
        runs += [run for run in bare if not exported[run] and outline.runs[run].strip()]
    return nodes, runs


def _cuts(selection: Selection) -> list[tuple[int, int, int]]:
    cuts = []
    for run, mask in selection.kept_characters.items():
        start = 0
        for is_kept, characters in groupby(mask):
            stop = start + len(list(characters))
            if not is_kept:
                cuts.append((run, start, stop))
            start = stop
    return cuts
