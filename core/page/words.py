"""Finding words in an element, and locating them by run and character."""

import re
from bisect import bisect_right
from collections.abc import Iterator, Sequence
from itertools import accumulate

from pagepith.core.page.outline import Outline, Place, Words


class NodeText:
    """All the runs under a node as one text. A span is a start and a stop in that text."""

    def __init__(self, outline: Outline, node: int) -> None:
        self._outline, self._first_run = outline, outline.run_starts[node]
        runs = outline.runs[self._first_run : outline.run_stops[node]]
        self.text = "".join(runs)
        self._starts = [0, *accumulate(map(len, runs))]

    def offset(self, run: int, character: int) -> int:
        """The place in the text of one character of a run."""
        return self._starts[run - self._first_run] + character

    def span_at(self, places: Sequence[Place]) -> tuple[int, int]:
        """Return the span from the start of the first place to the end of the last."""
        first, last = places[0], places[-1]
        start, stop = self._outline.runs_at(first)[0], self._outline.runs_at(last)[1]
        skipped = first.start if isinstance(first, Words) else 0
        if isinstance(last, Words) and last.stop is not None:
            return self.offset(start, skipped), self.offset(stop - 1, last.stop)
        return self.offset(start, skipped), self.offset(stop, 0)

    def spans_of(self, words: str) -> list[tuple[int, int]]:
        """Return the span of each occurrence of the words, ignoring white space. Occurrences may overlap."""
        pattern = r"\s*".join(map(re.escape, words.split()))
        return [found.span(1) for found in re.finditer(f"(?=({pattern}))", self.text)] if pattern else []

    def ranges(self, start: int, stop: int) -> Iterator[tuple[int, int, int]]:
        """Each run that a span lies in, with the start and stop of the span's characters in that run."""
        starts = self._starts
        for place in range(bisect_right(starts, start) - 1, bisect_right(starts, stop - 1)):
            run_start, run_stop = starts[place], starts[place + 1]
            yield self._first_run + place, max(start - run_start, 0), min(stop, run_stop) - run_start

    def places(self, start: int, stop: int) -> Iterator[Words]:
        for run, first, last in self.ranges(start, stop):
            whole = self._outline.words_of(run)
            if last - first == len(self._outline.runs[run]):
                yield whole
            else:
                yield whole._replace(start=first, stop=last)
