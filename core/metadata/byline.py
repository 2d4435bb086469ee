"""The part of a page where a story says who wrote it and when."""

from bisect import bisect_right
from collections import Counter
from collections.abc import Iterable, Iterator
from functools import cached_property
from itertools import chain, islice

from pagepith.core.metadata.choice import scale
from pagepith.core.metadata.dates import DateInText, dates_in
from pagepith.core.metadata.headline import body_start
from pagepith.core.page.dom import Element
from pagepith.core.page.selection import Selection
from pagepith.core.regex import regex
from pagepith.core.text import one_line

LINE_LENGTH = 160
"""A longer block is prose, whose names and dates are what the story is about."""

ABOVE, BELOW, AROUND = 4, 30, 8
"""How many blocks are read above the headline, below it, and around the start and end of the text."""

SMALL = 30
"""An element with more runs of text than this is a container, not a part of a byline."""

JOINT = "¦"
"""Marks where the texts of two elements meet in a line. Styles often show such texts apart."""

_HINT = regex(
    "author|autor|byline|user|name|profile|avatar|date|time|publish|post|entry|creat|updat|modif|meta|info"
    "|head|title|foot|comment|repl|related|side|widget|nav|menu|card|item|categor|tag|bio|caption|credit|event"
)
_NEAR_LEVELS = 3


class Byline:
    """The short lines under the headline, over it, and at the ends of the text."""

    def __init__(self, selection: Selection, headline: int | None, language: str | None) -> None:
        self.outline = outline = selection.outline
        self.kept, self.headline, self.language = selection.texts, headline, language
        self.start = start = body_start(selection)
        self.last = last = next(reversed(selection.texts), 0)
        top = max(start - AROUND, 0) if headline is None else headline + 1
        blocks = [
            *range(top, min(top + BELOW, max(start, top) + AROUND)),
            *range(top - 2, top - 2 - ABOVE, -1),
            *range(max(start - BELOW // 2, top), start),
            *range(max(last - AROUND // 2, top), last + AROUND),
        ]
        texts = outline.texts
        self.lines = {
            block: self.jointed(block)
            for block in dict.fromkeys(blocks)
            if 0 <= block < len(texts)
            and len(texts[block]) <= LINE_LENGTH
            and block not in outline.preformatted
        }
        """The text of each block of the byline, with `JOINT` between the texts of two elements."""
        self._hints: dict[int, list[str]] = {}

    @cached_property
    def dates(self) -> dict[int, list[DateInText]]:
        """The dates in each line that has any."""
        return {
            block: dates
            for block, line in self.lines.items()
            if (dates := dates_in(line.replace(JOINT, " "), self.language))
        }

    def is_outside(self, block: int) -> bool:
        """Whether a block is outside the element around the headline and the text, and not just over them."""
        first = min(next(iter(self.kept), 0), self.start if self.headline is None else self.headline)
        if first <= block <= self.last or (
            block <= max(self.last, self.headline or 0) and block in self.lines
        ):
            return False
        story = self.outline.node_around(self.outline.starts[first], self.outline.stops[self.last])
        is_whole_page = self.outline.tags[story] in ("html", "body")
        return block not in (self.lines if is_whole_page else self.outline.blocks_in(story))

    def is_code(self, node: int) -> bool:
        """Whether a node is in code, where names and dates are only examples."""
        return self.outline.elements[node].closest("pre, code, samp, kbd") is not None

    def is_in_list(self, node: int) -> bool:
        """Whether the page has no headline and the node is one of many with the same class."""
        names = self.outline.elements[node].attr("class")
        return self.headline is None and bool(names) and self._classes[names] > AROUND

    @cached_property
    def _classes(self) -> Counter[str | None]:
        return Counter(self.outline.classes)

    def elements(self) -> Iterator[tuple[Element, int, int]]:
        """The elements in and closely around the lines, inner ones first, each with its block and node."""
        outline, seen = self.outline, {0}
        for block in self.lines:
            for node in outline.run_nodes[outline.starts[block] : outline.stops[block]]:
                while node not in seen and outline.run_stops[node] - outline.run_starts[node] <= SMALL:
                    seen.add(node)
                    yield outline.elements[node], block, node
                    node = outline.parents[node]

    def features(self, block: int, node: int) -> set[str]:
        """Return the features that say where a name or date stands, and what the markup calls it."""
        features = scale("line length", len(self.outline.texts[block]), 25, 50, 90)
        if block not in self.lines:
            features.add("far above" if block < self.start else "far below")
        elif self.headline is not None and block < self.headline:
            features |= scale("over headline", self.headline - block, 1, 3)
        elif block > self.start and block >= self.last - AROUND // 2:
            features |= {"at the end"} | scale("after text", block - self.last, 0, 1, 4)
        else:
            features.add("above text" if block <= self.start else "in text")
            if self.headline is not None:
                features |= scale("under headline", block - self.headline, 0, 3, 6, 12)
        if block in self.kept:
            features.add("kept")
        if self.is_outside(block):
            features.add("outside")
        for level, above in enumerate(islice(chain([node], self.outline.ancestors(node)), 2 * _NEAR_LEVELS)):
            reach = "in" if level < _NEAR_LEVELS else "under"
            features.update(f"{reach} {hint}" for hint in self._hints_of(above))
        return features

    def names_of(self, node: int) -> str:
        """Return a node's class, id, `itemprop` and `rel` as one lower-case string."""
        attr = self.outline.elements[node].attr
        return (
            f"{attr('class') or ''} {attr('id') or ''} {attr('itemprop') or ''} {attr('rel') or ''}".lower()
        )

    def _hints_of(self, node: int) -> list[str]:
        if node not in self._hints:
            tag = self.outline.tags[node]
            self._hints[node] = (
                [] if tag in ("html", "body") else [f"<{tag}>", *_HINT.findall(self.names_of(node))]
            )
        return self._hints[node]

    def node_at(self, block: int, offset: int) -> int:
        """The node that holds a character of a block's jointed text."""
        outline = self.outline
        runs = [
            run for run in range(outline.starts[block], outline.stops[block]) if outline.runs[run].strip()
        ]
        return outline.run_nodes[runs[min(self.jointed(block).count(JOINT, 0, offset), len(runs) - 1)]]

    def jointed(self, block: int) -> str:
        """Return a block's text with `JOINT` between its runs, or "" if there is no such block."""
        outline = self.outline
        if not 0 <= block < len(outline.texts):
            return ""
        start, stop = outline.starts[block], outline.stops[block]
        return outline.texts[block] if stop - start == 1 else jointed(outline.runs[start:stop])

    def shown_in(self, element: Element) -> str:
        """An element's jointed text, without that of any script or style in it."""
        node = self.outline.nodes[element]
        return jointed(self.outline.runs[self.outline.run_starts[node] : self.outline.run_stops[node]])

    def located(self, elements: Iterable[Element]) -> Iterator[tuple[Element, int, int]]:
        """Yield each element that is in the outline and is small, with its block and node."""
        outline = self.outline
        for element in elements:
            node = outline.nodes.get(element)
            if node and outline.texts and outline.run_stops[node] - outline.run_starts[node] <= SMALL:
                block = bisect_right(outline.stops, outline.run_starts[node])
                yield element, min(block, len(outline.texts) - 1), node


def jointed(runs: list[str]) -> str:
    return JOINT.join(filter(None, map(one_line, runs)))
