"""A block's text as it is in the result, and the mapping between that and the page's own characters."""

from bisect import bisect_left
from functools import cached_property
from typing import NamedTuple

from pagepith.core.page.selection import Selection
from pagepith.core.page.visible import visible_count, visible_offsets

RunOffset = tuple[int, int]
"""A run, and a character offset in it."""


class _Source(NamedTuple):
    start: RunOffset
    stop: RunOffset


class WrittenBlock:
    """One block's text after cuts and mends. For a dropped block, it is the page's own text."""

    def __init__(self, selection: Selection, number: int) -> None:
        self._selection, self.number = selection, number
        self.text = selection.texts.get(number, selection.outline.texts[number])

    def source_of(self, start: int, end: int) -> tuple[RunOffset, RunOffset]:
        """Return the start and stop in the page of a span of `text`.

        Any part of a mend maps to all the words that the mend replaced.
        """
        first, last = self._visible(start, end)
        return self._sources[first].start, self._sources[last].stop

    def span_from(self, start: RunOffset, stop: RunOffset) -> tuple[int, int]:
        """Return the span of `text` that these page characters became, or all of it if none is in it."""
        inside = [n for n, source in enumerate(self._sources) if source.start < stop and start < source.stop]
        return (self._offsets[inside[0]], self._offsets[inside[-1]] + 1) if inside else (0, len(self.text))

    def with_whole_mends(self, start: int, end: int) -> tuple[int, int]:
        """The span, widened to the ends of any mend that it cuts."""
        sources = self._sources
        first, last = self._visible(start, end)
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
        """For each visible character of `text`, the page's characters that it comes from."""
        selection, outline = self._selection, self._selection.outline
        is_kept = self.number in selection.texts
        mend_ends = {}
        if is_kept:
            for places, _ in selection.mends:
                first = outline.runs_at(places[0])[0]
                last = outline.runs_at(places[-1])[0]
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
