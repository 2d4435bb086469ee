"""The blocks that are left out of the text because they are the page's title."""

from pagepith.core.metadata.declared import window_title
from pagepith.core.metadata.titles import similarity, without_site, words
from pagepith.core.methods.auto.features.page_features import Features
from pagepith.core.methods.counts import Floats
from pagepith.core.page.page import Page

_LATEST = 0.25
"""A block like the title with more than this share of the main text before it is a heading of the text."""

_LEAST_SIMILARITY = 0.6


def headlines_of(page: Page, features: Features, worth: Floats) -> list[int]:
    """The headline, and any `h1` that repeats it. `worth` has the main words that each block should hold."""
    if features.headline is None:
        return []
    outline, title = page.outline, window_title(page)
    earlier = reversed(features.headings[: features.headline].nonzero()[0].tolist())
    headline = next((block for block in earlier if outline.texts[block] == title), features.headline)
    last = int(worth.cumsum().searchsorted(_LATEST * worth.sum(), side="right"))
    if headline > last:
        return []

    firsts = (blocks[0] for blocks in map(outline.blocks_in, outline.tagged("h1")) if blocks)
    later = [block for block in firsts if headline < block <= last]
    # Many sites set their own name in an `h1` above the page's, and the window's title has both.
    if later:
        own = words(without_site(title, None))
        first, second = (similarity(words(outline.texts[block]), own) for block in (headline, later[0]))
        if second > first and second >= _LEAST_SIMILARITY:
            headline = later.pop(0)
    return [headline, *(b for b in later if words(outline.texts[b]) == words(outline.texts[headline]))]
