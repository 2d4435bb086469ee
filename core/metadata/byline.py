"""The part of a page where a story says who wrote it and when."""

from collections.abc import Iterator
from functools import cached_property
from typing import NamedTuple

from pagepith.core.metadata.headline import body_start
from pagepith.core.page.dom import Element
from pagepith.core.page.selection import Selection
from pagepith.core.text import one_line

LINE_LENGTH = 160
"""A longer block is prose, whose names and dates are what the story is about."""

ABOVE, BELOW, AROUND = 4, 30, 8
"""How many blocks are read above the headline, below it, and around the start and end of the text."""

SMALL = 30
"""The most runs of text in an element that is a part of a byline, not a container of it."""

JOINT = "¦"


class BylineLine(NamedTuple):
    block: int
    text: str
    """With `JOINT` between the texts of two elements, which styles often show apart."""
    opening: bool
    """Whether it stands by the headline, not at the end of the text."""


class Byline:
    """Short lines, the likeliest first: under the headline, over it, and at the ends of the text."""

    def __init__(self, selection: Selection, headline: int | None) -> None:
        self.outline = outline = selection.outline
        start, last = body_start(selection), next(reversed(selection.texts), 0)
        top = max(start - AROUND, 0) if headline is None else headline + 1
        opening = [
            *range(top, min(top + BELOW, max(start, top) + AROUND)),
            *range(top - 2, top - 2 - ABOVE, -1),
            *range(max(start - BELOW // 2, top), start),
        ]
        closing = range(max(last - AROUND // 2, top), last + AROUND)
        self._blocks = dict.fromkeys(opening, True) | {b: False for b in closing if b not in opening}
        self.dateline = "".join(outline.texts[start : start + 1])[: LINE_LENGTH // 2]
        """The opening words of the text, where a Chinese news story names its reporter."""

    @cached_property
    def lines(self) -> list[BylineLine]:
        texts = self.outline.texts
        return [
            BylineLine(block, self.jointed(block), opening)
            for block, opening in self._blocks.items()
            if 0 <= block < len(texts) and len(texts[block]) <= LINE_LENGTH
        ]

    def jointed(self, block: int) -> str:
        outline = self.outline
        if not 0 <= block < len(outline.texts):
            return ""
        start, stop = outline.starts[block], outline.stops[block]
        return outline.texts[block] if stop - start == 1 else jointed(outline.runs[start:stop])

    def marked(self, selector: str) -> Iterator[Element]:
        """The elements in and closely around the lines that match, inner ones first."""
        return (element for element in self._elements if element.matches(selector))

    @cached_property
    def _elements(self) -> list[Element]:
        outline = self.outline
        seen: dict[int, None] = {}
        for block, _, _ in self.lines:
            for node in outline.run_nodes[outline.starts[block] : outline.stops[block]]:
                while (
                    node > 0
                    and node not in seen
                    and outline.run_stops[node] - outline.run_starts[node] <= SMALL
                ):
                    seen[node] = None
                    node = outline.parents[node]
        return [outline.elements[node] for node in seen]


def jointed(runs: list[str]) -> str:
    return JOINT.join(filter(None, (one_line(run) for run in runs)))
