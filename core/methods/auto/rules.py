"""Rules that overrule the model where a reader would notice, but too few words are at stake to train on.

A rule is given the blocks kept so far, and names the blocks that it overrules.
"""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from pagepith.core.methods.auto import attached, unrelated
from pagepith.core.methods.auto.choice_so_far import ChoiceSoFar
from pagepith.core.methods.doubt import CERTAIN
from pagepith.core.phrase import Phrase

HEADLINE = Phrase("Left out of the text: this is the headline, which is given as the title.")
_GAP = Phrase("Kept: it stands between two parts of the main text, which would have a hole without it.")

LONGEST_GAP = 12
"""More dropped blocks in a row are a box of something else, not a hole in the text."""

LEAST_COPY = 15
"""Words from which two blocks with the same text are one paragraph shown twice."""

_STRUCTURE = frozenset("caption dd dt h2 h3 h4 h5 h6 pre td th".split())
_GAP_TAGS = {"article": _STRUCTURE, "documentation": _STRUCTURE | {"blockquote", "div", "li", "p"}}
"""By kind of page, the tags that fill a gap. Between an article's paragraphs, a `p` may well be an advert."""

_MAY_REPEAT = frozenset("dd li pre td th".split())
"""Values and code repeat with reason."""


def hidden_text(so_far: ChoiceSoFar) -> list[int]:
    """Hidden text in a story that is mostly shown. On other pages it is often a closed tab of the content."""
    features, kept, kind = so_far.features, so_far.kept, so_far.kind
    hidden = kept & features.hidden
    if kind != "article" or not hidden.any() or 2 * (features.words @ hidden) >= features.words @ kept:
        return []
    blocks: list[int] = hidden.nonzero()[0].tolist()
    return blocks


def gaps(so_far: ChoiceSoFar) -> list[int]:
    """Code, headings, terms and cells that were dropped from between two kept blocks."""
    outline, features, kept, kind = so_far.outline, so_far.features, so_far.kept, so_far.kind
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


def copies(so_far: ChoiceSoFar) -> list[int]:
    """Paragraphs that repeat a kept one from another container: quotations, and second layouts for phones."""
    outline, features, kept, kind = so_far.outline, so_far.features, so_far.kept, so_far.kind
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


class BlockRule(NamedTuple):
    blocks: Callable[[ChoiceSoFar], Iterable[int]]
    keep: bool
    sureness: float
    """The log odds that it is right."""
    reason: Phrase


_LIKELY, _VERY_LIKELY = 1.0, 2.5

RULES = (
    BlockRule(
        attached.json_story,
        True,
        _VERY_LIKELY,
        Phrase("Kept: the page has this story only in its data, for a script to show."),
    ),
    BlockRule(
        hidden_text, False, _LIKELY, Phrase("Dropped: the page hides it, and shows most of the story.")
    ),
    BlockRule(
        unrelated.navigation,
        False,
        CERTAIN,
        Phrase("Dropped: it is in a box that the page marks as navigation."),
    ),
    BlockRule(unrelated.pagers, False, CERTAIN, Phrase("Dropped: it leads to the previous and next pages.")),
    BlockRule(unrelated.offers, False, _VERY_LIKELY, Phrase("Dropped: it is part of an offer to subscribe.")),
    BlockRule(unrelated.related_links, False, _VERY_LIKELY, Phrase("Dropped: it points to other stories.")),
    BlockRule(
        attached.closed_panels,
        True,
        _VERY_LIKELY,
        Phrase("Kept: a reader can open this part of the main text."),
    ),
    BlockRule(
        attached.entry_times,
        True,
        _VERY_LIKELY,
        Phrase("Kept: it opens one of the timed entries of the main text."),
    ),
    BlockRule(
        attached.quotations,
        True,
        _LIKELY,
        Phrase("Kept: it is part of a quotation or post within the main text."),
    ),
    BlockRule(
        attached.introduced_lists, True, _VERY_LIKELY, Phrase("Kept: the main text introduces this list.")
    ),
    BlockRule(
        attached.notice_parts,
        True,
        _VERY_LIKELY,
        Phrase("Kept: it is the addressee or the signature of the main text."),
    ),
    BlockRule(
        attached.attachments, True, _VERY_LIKELY, Phrase("Kept: it is a file attached to the main text.")
    ),
    BlockRule(
        attached.section_headings,
        True,
        _VERY_LIKELY,
        Phrase("Kept: it is the heading of a part of the main text."),
    ),
    BlockRule(
        attached.last_subsection, True, _LIKELY, Phrase("Kept: it is in a subsection of the main text.")
    ),
    BlockRule(attached.whole_sections, True, _LIKELY, Phrase("Kept: so is the rest of its section.")),
    BlockRule(attached.loose_text, True, _LIKELY, _GAP),
    BlockRule(gaps, True, _LIKELY, _GAP),
    BlockRule(attached.references, True, _LIKELY, Phrase("Kept: these are the references of the main text.")),
    BlockRule(attached.footnotes, True, CERTAIN, Phrase("Kept: the main text refers to this note.")),
    BlockRule(
        attached.table_rows, True, _LIKELY, Phrase("Kept: so is another cell in its row of the table.")
    ),
    BlockRule(copies, False, _LIKELY, Phrase("Dropped: the same paragraph is kept earlier in the page.")),
)
"""In order. The first rule that changes a block has the last word on it."""
