"""Sets of a page's runs or blocks, as arrays with one truth value for each."""

from collections.abc import Iterable

import numpy as np
from numpy.typing import NDArray

from pagepith.core.page.outline import Outline, Place
from pagepith.core.page.selection import Selection

Mask = NDArray[np.bool_]


def kept_mask(selection: Selection) -> Mask:
    """Return, for each run, whether it is kept."""
    return np.frombuffer(selection.kept_runs, np.bool_).copy()


def kept_blocks(selection: Selection) -> Mask:
    """Return, for each block, whether any of its text is kept."""
    mask = np.zeros(len(selection.outline.texts), np.bool_)
    mask[list(selection.texts)] = True
    return mask


def mask_of(outline: Outline, places: Iterable[Place]) -> Mask:
    """Return, for each run, whether it is in one of the places."""
    mask = np.zeros(len(outline.runs), np.bool_)
    for start, stop in map(outline.runs_at, places):
        mask[start:stop] = True
    return mask


def shown_runs(outline: Outline) -> Mask:
    """Return, for each run, whether it is anything but white space. A picture's empty run counts as shown."""
    return ~np.fromiter(map(str.isspace, outline.runs), np.bool_, len(outline.runs))


def shown_in(outline: Outline, place: Place) -> list[int]:
    """The runs of a place that have text or, if none has, all its runs."""
    runs = range(*outline.runs_at(place))
    return [run for run in runs if outline.runs[run].strip()] or list(runs)


def blocks_with(outline: Outline, runs: Mask) -> Mask:
    """Return, for each block, whether any of its runs is set in `runs`."""
    before = np.concatenate(([0], runs.cumsum()))
    return before[outline.stops] > before[outline.starts]
