"""The blocks that are left out of the text because they are the page's title."""

from pagepith.core.metadata.declared import window_title
from pagepith.core.metadata.titles import similarity, without_site, words
from pagepith.core.methods.auto.features.page_features import Features
from pagepith.core.methods.counts import Floats
from pagepith.core.page.page import Page

_LATEST = 0.25
"""A block is a heading in the text, not the headline, if more than this share of the text is before it."""

_LEAST_SIMILARITY = 0.6


def headlines_of(page: Page, features: Features, expected_words: Floats) -> list[int]:
    """Return the headline's block, and those of any `h1` that repeats it.

    `expected_words` has each block's words times its chance of being main content.
    """
    if features.headline is None:
        return []
    outline, title = page.outline, window_title(page)
    earlier = reversed(features.headings[: features.headline].nonzero()[0].tolist())
    headline = next((block for block in earlier if outline.texts[block] == title), features.headline)
    last = int(expected_words.cumsum().searchsorted(_LATEST * expected_words.sum(), side="right"))
    if headline > last:
        return []

    firsts = (blocks[0] for blocks in map(outline.blocks_in, outline.tagged("h1")) if blocks)
    later = [block for block in firsts if headline < block <= last]
    # Many sites set their own name in an `h1` above the page's, and the window's title has both.
    if later:
        title_words = words(without_site(title, None))
        first = similarity(words(outline.texts[headline]), title_words)
        second = similarity(words(outline.texts[later[0]]), title_words)
        if second > first and second >= _LEAST_SIMILARITY:
            headline = later.pop(0)
    return [headline, *(b for b in later if words(outline.texts[b]) == words(outline.texts[headline]))]
