"""Searching some blocks with a regular expression, and locating the matches in the page's text."""

from collections.abc import Iterable, Iterator
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from pagepith.core.page.outline import Outline, tidy
from pagepith.core.page.visible import BLANKS
from pagepith.core.page.words import NodeText
from pagepith.core.patterns import line_pattern

Span = tuple[int, int]
"""A start and a stop in the text of all of an outline's runs."""

_BLANK_CODES = np.array(list(map(ord, BLANKS)), np.uint32)


class Lines:
    """The text of some ranges of runs as a reader sees it. Each block that a range touches is a line."""

    def __init__(self, outline: Outline, ranges: Iterable[tuple[int, int]]) -> None:
        self._outline = outline
        self._ranges: list[tuple[int, int]] = []
        texts = []
        for start, stop in ranges:
            for block in outline.blocks_between(start, stop):
                whole = outline.starts[block], outline.stops[block]
                covered = max(start, whole[0]), min(stop, whole[1])
                self._ranges.append(covered)
                if covered == whole:
                    texts.append(outline.texts[block])
                else:
                    texts.append(tidy("".join(outline.runs[slice(*covered)]), block in outline.preformatted))
        self.text = "\n".join(texts)
        self._bytes = self.text.encode(errors="replace")

    @cached_property
    def page_text(self) -> NodeText:
        return NodeText(self._outline, 0)

    def find(self, pattern: str) -> list[Span]:
        """Return the span of each match, or of its first group if it has one. No match crosses a line end."""
        matches = np.array(list(self._matches(pattern)), np.intp).reshape(-1, 2)
        if not len(matches):
            return []
        starts, stops = self._visible_before_byte[matches.T]
        shows = starts < stops
        offsets = self._page_offsets
        return list(
            zip(offsets[starts[shows]].tolist(), (offsets[stops[shows] - 1] + 1).tolist(), strict=True)
        )

    def trimmed(self, span: Span) -> Span:
        """Return the span without the blanks at its ends, as `find` would give it."""
        text = self.page_text.text[slice(*span)]
        return span[1] - len(text.lstrip(BLANKS)), span[0] + len(text.rstrip(BLANKS))

    def in_text(self, span: Span) -> tuple[int, int] | None:
        """Convert a span of the page's text to offsets in `text`.

        Return None if it starts or ends outside.
        """
        first, last = self._page_offsets.searchsorted([span[0], span[1] - 1]).tolist()
        if self._page_offsets[first : first + 1].tolist() != [span[0]] or last >= len(self._page_offsets):
            return None
        return int(self._text_offsets[first]), int(self._text_offsets[last]) + 1

    def _matches(self, pattern: str) -> Iterator[tuple[int, int]]:
        compiled, data, position = line_pattern(pattern), self._bytes, 0
        group = min(compiled.groups, 1)
        while position < len(data) and (match := compiled.search(data, position)):
            start, stop = match.span(group)
            if start < stop:
                yield start, stop
            # The text after one group may be part of the next match, so resume at the end of the group.
            position = max(stop if start < stop else match.end(), position + 1)

    @cached_property
    def _text_offsets(self) -> NDArray[np.intp]:
        """For each visible character, its offset in `text`."""
        return np.flatnonzero(_is_visible(self.text))

    @cached_property
    def _page_offsets(self) -> NDArray[np.intp]:
        """For each visible character, its offset in `page_text`."""
        page_text = self.page_text
        spans = [(page_text.offset(start, 0), page_text.offset(stop, 0)) for start, stop in self._ranges]
        offsets = np.concatenate([np.zeros(0, np.intp), *(np.arange(*span) for span in spans)])
        return offsets[_is_visible("".join(page_text.text[slice(*span)] for span in spans))]

    @cached_property
    def _visible_before_byte(self) -> NDArray[np.intp]:
        starts_character = np.frombuffer(self._bytes, np.uint8) & 0xC0 != 0x80
        counts = np.zeros(len(self._bytes) + 1, np.intp)
        counts[np.flatnonzero(starts_character)[self._text_offsets] + 1] = 1
        return counts.cumsum()


def _is_visible(text: str) -> NDArray[np.bool_]:
    return ~np.isin(np.frombuffer(text.encode("utf-32-le", "surrogatepass"), np.uint32), _BLANK_CODES)
