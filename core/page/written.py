"""A block's text as the result has it, and the way from there back to the page's own characters."""

from bisect import bisect_left
from functools import cached_property
from typing import NamedTuple

from pagepith.core.page.selection import Selection
from pagepith.core.page.visible import visible_count, visible_offsets

RunOffset = tuple[int, int]
"""A run, and a number of its characters."""


class _Source(NamedTuple):
    start: RunOffset
    stop: RunOffset


class WrittenBlock:
    """A block that is dropped has the page's own text."""

    def __init__(self, selection: Selection, number: int) -> None:
        self._selection, self.number = selection, number
        self.text = selection.texts.get(number, selection.outline.texts[number])

    def source_of(self, start: int, end: int) -> tuple[RunOffset, RunOffset]:
        """Where some of the text comes from. Any part of a mend comes from all the words that it replaced."""
        first, last = self._visible(start, end)
        return self._sources[first].start, self._sources[last].stop

    def span_from(self, start: RunOffset, stop: RunOffset) -> tuple[int, int]:
        """Where some of the page's characters are in the text. It is all the text if none of them is."""
        inside = [n for n, source in enumerate(self._sources) if source.start < stop and start < source.stop]
        return (self._offsets[inside[0]], self._offsets[inside[-1]] + 1) if inside else (0, len(self.text))

    def with_whole_mends(self, start: int, end: int) -> tuple[int, int]:
        """The span, widened to the ends of any mend that it cuts."""
        sources, (first, last) = self._sources, self._visible(start, end)
        while first and sources[first - 1] == sources[first]:
            first -= 1
        while sources[last + 1 : last + 2] == [sources[last]]:
            last += 1
        return self._offsets[first], self._offsets[last] + 1

    def _visible(self, start: int, end: int) -> tuple[int, int]:
        """The numbers of the first and the last visible character of a span."""
        last = max(bisect_left(self._offsets, end) - 1, 0)
        return min(bisect_left(self._offsets, start), last), last

    @cached_property
    def _offsets(self) -> list[int]:
        return visible_offsets(self.text)

    @cached_property
    def _sources(self) -> list[_Source]:
        """For each visible character."""
        selection, outline = self._selection, self._selection.outline
        is_kept = self.number in selection.texts
        mend_ends = {}
        for places, _ in selection.mends if is_kept else ():
            first, last = (outline.runs_at(place)[0] for place in (places[0], places[-1]))
            mend_ends[first, places[0].start] = last, places[-1].stop or len(outline.runs[last])
        sources = []
        for run in range(outline.starts[self.number], outline.stops[self.number]):
            if is_kept and not selection.kept_runs[run]:
                continue
            written = selection.rewritten.get(run, outline.runs[run]) if is_kept else outline.runs[run]
            for offset, text in enumerate(written):
                stop = mend_ends.get((run, offset), (run, offset + 1))
                sources += [_Source((run, offset), stop)] * visible_count(text)
        return sources
