"""Rules that overrule the model where a reader would notice, but too few words are at stake to train on.

A rule is given the blocks kept so far and the kind of page, and names the blocks that it overrules.
"""

from pagepith.core.methods.auto.features.page_features import Features
from pagepith.core.methods.counts import Mask
from pagepith.core.page.outline import Outline
from pagepith.core.phrase import Phrase

HEADLINE = Phrase("Left out of the text: this is the headline, which is given as the title.")
HIDDEN_TEXT = Phrase("Dropped: the page hides it, and shows most of the story.")
GAP = Phrase("Kept: it stands between two parts of the main text, which would have a hole without it.")
COPY = Phrase("Dropped: the same paragraph is kept earlier in the page.")

LONGEST_GAP = 12
"""More dropped blocks in a row are a box of something else, not a hole in the text."""

LEAST_COPY = 15
"""Words from which two blocks with the same text are one paragraph shown twice."""

_STRUCTURE = frozenset("caption dd dt h2 h3 h4 h5 h6 pre td th".split())
_GAP_TAGS = {"article": _STRUCTURE, "documentation": _STRUCTURE | {"blockquote", "div", "li", "p"}}
"""By kind of page, the tags that fill a gap. Between an article's paragraphs, a `p` may well be an advert."""

_MAY_REPEAT = frozenset("dd li pre td th".split())
"""Values and code repeat with reason."""


def hidden_text(outline: Outline, features: Features, kept: Mask, kind: str) -> list[int]:
    """Hidden text in a story that is mostly shown. On other pages it is often a closed tab of the content."""
    hidden = kept & features.hidden
    if kind != "article" or not hidden.any() or 2 * (features.words @ hidden) >= features.words @ kept:
        return []
    blocks: list[int] = hidden.nonzero()[0].tolist()
    return blocks


def gaps(outline: Outline, features: Features, kept: Mask, kind: str) -> list[int]:
    """Code, headings, terms and cells that were dropped from between two kept blocks."""
    if kind not in _GAP_TAGS:
        return []
    edges = ((kept[1:] != kept[:-1]).nonzero()[0] + 1).tolist()[0 if kept[0] else 1 :]
    gap_tags, tags, boxes = _GAP_TAGS[kind], outline.tags, outline.boxes
    return [
        block
        for gap in map(range, edges[::2], edges[1::2])
        if len(gap) <= LONGEST_GAP and all(tags[boxes[block]] in gap_tags for block in gap)
        for block in gap
        if not features.hidden[block]
    ]


def copies(outline: Outline, features: Features, kept: Mask, kind: str) -> list[int]:
    """Paragraphs that repeat a kept one from another container: quotations, and second layouts for phones."""
    if kind == "documentation":
        return []
    long = (kept & (features.words >= LEAST_COPY)).nonzero()[0]
    first_copies, homes = features.first_copies[long].tolist(), features.parts.above[long].tolist()
    first_homes: dict[int, int] = {}
    return [
        block
        for block, twin, home in zip(long.tolist(), first_copies, homes, strict=True)
        if first_homes.setdefault(twin, home) != home
        and outline.tags[outline.boxes[block]] not in _MAY_REPEAT
    ]
