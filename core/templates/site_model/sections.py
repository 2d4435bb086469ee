"""Finding the headings whose whole section is dropped, so that they can be dropped too."""

from bisect import bisect_left

import numpy as np

from pagepith.core.page.masks import Mask
from pagepith.core.page.outline import Outline
from pagepith.core.templates.site_model.samples import label_of

_LEVELS = {"h2": 2, "h3": 3, "h4": 4, "h5": 5, "h6": 6}
_LABEL_LEVEL = 7


def emptied_headings(outline: Outline, before: Mask, after: Mask) -> Mask:
    """By block: the headings whose section had kept text `before`, and has none `after`.

    A line such as "Contact:" counts as a heading. Pictures keep a section from being empty.
    """
    left = after.copy()
    emptied = np.zeros(len(after), np.bool_)
    # Go backwards, so that a heading is dropped too if its only subsection is. Skip the first block, which
    # sums up the whole text and is not the heading of a section.
    for heading in reversed(np.flatnonzero(before).tolist()[1:]):
        if heading + 1 < len(left) and not left[heading + 1] and (level := _level(outline, heading)):
            stop = _end_of_section(outline, heading, level, left)
            is_emptied = before[heading + 1 : stop].any() and not left[stop - 1]
            if is_emptied and not _has_picture(outline, heading, stop - 1):
                left[heading] = False
                emptied[heading] = True
    return emptied


def _level(outline: Outline, block: int) -> int:
    """Return a block's heading level, or 0 if it is not a heading."""
    text = outline.texts[block]
    return _LEVELS.get(outline.tags[outline.boxes[block]]) or (_LABEL_LEVEL if label_of(text) == text else 0)


def _end_of_section(outline: Outline, heading: int, level: int, kept: Mask) -> int:
    """The block after a heading's section, or after the first kept block in it."""
    around = map(outline.blocks_in, (outline.boxes[heading], *outline.ancestors(outline.boxes[heading])))
    stop = next((each.stop for each in around if each.stop > heading + 1), heading + 1)
    for block in range(heading + 1, stop):
        if 0 < _level(outline, block) <= level:
            return block
        if kept[block]:
            return block + 1
    return stop


def _has_picture(outline: Outline, heading: int, last: int) -> bool:
    first = bisect_left(outline.embeds, outline.stops[heading], key=outline.run_starts.__getitem__)
    return first < len(outline.embeds) and outline.run_starts[outline.embeds[first]] < outline.stops[last]
