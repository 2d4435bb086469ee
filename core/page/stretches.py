"""Cutting the kept text wherever a label starts or ends, and finding each label's offsets in its block."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from pagepith.core.page.outline import Place, Words
from pagepith.core.page.selection import Label, Selection
from pagepith.core.page.visible import visible_count, visible_offsets


class Stretch(NamedTuple):
    text: str
    """The text as it is written out, with cuts and mends applied."""
    areas: tuple[int, ...]
    """The numbers of the areas that it lies in, in ascending order."""


class PlacedLabel(NamedTuple):
    label: Label
    block: int
    start: int
    end: int
    """`start` and `end` are offsets in the kept text of the block."""


def stretches_of(selection: Selection, areas: Sequence[Sequence[Place]]) -> dict[int, list[Stretch]]:
    """For each kept run that one of the areas touches: its text, cut wherever an area starts or ends."""
    outline = selection.outline
    starting: dict[int, dict[int, list[int]]] = defaultdict(lambda: defaultdict(list))
    ending: dict[int, dict[int, list[int]]] = defaultdict(lambda: defaultdict(list))
    for number, places in enumerate(areas):
        for place in places:
            for run in range(*outline.runs_at(place)):
                characters = range(len(outline.runs[run]))
                if isinstance(place, Words):
                    characters = characters[place.start : place.stop]
                if selection.kept_runs[run]:
                    starting[run][characters.start].append(number)
                    ending[run][characters.stop].append(number)
    stretches = {}
    for run, starts in starting.items():
        written: Sequence[str] = selection.rewritten.get(run, outline.runs[run])
        edges = sorted({0, len(written), *starts, *ending[run]})
        inside: set[int] = set()
        # The run of a picture or a formula has no characters, and is one stretch.
        stretches[run] = [] if written else [Stretch("", tuple(starts[0]))]
        for start, stop in pairwise(edges):
            inside = inside.union(starts[start]).difference(ending[run][start])
            stretches[run].append(Stretch("".join(written[start:stop]), tuple(sorted(inside))))
    return stretches


def placed_labels(selection: Selection) -> list[PlacedLabel]:
    """The labels that have any kept text, in reading order. One that holds another comes before it."""
    stretches = stretches_of(selection, [label.places for label in selection.labels])
    blocks = {block for run in stretches for block in selection.outline.blocks_between(run, run + 1)}
    labels: list[PlacedLabel] = []
    for block in sorted(blocks & selection.texts.keys()):
        labels += _labels_in(selection, block, stretches)
    return sorted(
        labels, key=lambda placed: (placed.block, placed.start, -placed.end, not placed.label.is_of_block)
    )


def _labels_in(
    selection: Selection, block: int, stretches: dict[int, list[Stretch]]
) -> Iterator[PlacedLabel]:
    outline = selection.outline
    count = 0
    firsts: dict[int, int] = {}
    lasts: dict[int, int] = {}
    for run in range(outline.starts[block], outline.stops[block]):
        plain = [Stretch(selection.runs[run], ())] if selection.kept_runs[run] else []
        for text, numbers in stretches.get(run, plain):
            if size := visible_count(text):
                for number in numbers:
                    firsts.setdefault(number, count)
                    lasts[number] = count + size - 1
                count += size
    offsets = visible_offsets(selection.texts[block])
    for number, first in firsts.items():
        yield PlacedLabel(selection.labels[number], block, offsets[first], offsets[lasts[number]] + 1)
