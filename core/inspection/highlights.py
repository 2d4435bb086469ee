"""What the page script draws for a selection, as plain numbers."""

from collections.abc import Sequence
from typing import TypedDict

from pagepith.core.inspection.labels import PageLabel
from pagepith.core.page.selection import Selection


class Highlights(TypedDict):
    roots: list[int]
    """The nodes to outline."""
    nodes: list[int]
    """The outermost nodes of which nothing is kept."""
    runs: list[int]
    """Dropped text that stands directly in a node of which something is kept."""
    labels: Sequence[PageLabel]


def highlights_of(selection: Selection, labels: Sequence[PageLabel] = ()) -> Highlights:
    """What is labelled is exported too, so it counts as kept."""
    outline, kept = selection.outline, bytearray(selection.kept_runs)
    for _, (nodes, spans) in labels:
        for start, stop in (*spans, *((outline.run_starts[node], outline.run_stops[node]) for node in nodes)):
            kept[start:stop] = b"\1" * (stop - start)
    roots = set(selection.roots)
    highlights = Highlights(roots=list(selection.roots), nodes=[], runs=[], labels=labels)
    waiting = [(0, 0 in roots)]
    while waiting:
        node, in_region = waiting.pop()
        run = outline.run_starts[node]
        bare: list[int] = []
        for child in outline.children(node):
            start, stop = outline.run_starts[child], outline.run_stops[child]
            bare += range(run, start)
            run = stop
            if kept.find(1, start, stop) < 0:
                # An icon or a rule in the main region has no runs, and belongs with the text around it.
                if start < stop or not in_region:
                    highlights["nodes"].append(child)
            elif kept.find(0, start, stop) >= 0:
                waiting.append((child, in_region or child in roots))
        bare += range(run, outline.run_stops[node])
        highlights["runs"] += [run for run in bare if not kept[run] and outline.runs[run].strip()]
    return highlights
