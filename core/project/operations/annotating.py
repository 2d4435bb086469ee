"""What the window asks for when the analyst mends words, takes a label off, or describes a page."""

import re
from bisect import bisect_right
from collections.abc import Sequence
from dataclasses import replace
from itertools import accumulate
from typing import NamedTuple

from pagepith.core.document import Document
from pagepith.core.inspection.pick import PageArea, Pick
from pagepith.core.page.written import RunOffset, WrittenBlock
from pagepith.core.project.project import Project
from pagepith.core.project.retyping import mends_for
from pagepith.core.text import common_prefix_length

_CONTEXT = 300
"""Characters on each side that tell which occurrence of some words is meant."""


class TextToMend(NamedTuple):
    block: int
    text: str
    start: int
    end: int
    """`start` and `end` are where the picked words are in `text`."""
    original: str


class PageFacts(NamedTuple):
    note: str
    tags: tuple[str, ...]
    url: str
    language: str
    """Empty if Pagepith detects the language by itself."""


def text_to_mend(document: Document, pick: Pick) -> TextToMend | None:
    """Return the text of the picked block, or None unless the pick has text of exactly one kept block."""
    selection, outline = document.selection, document.page.outline
    blocks = [block for block in pick.blocks(document.page) if block in selection.texts]
    if len(blocks) != 1:
        return None
    written = WrittenBlock(selection, blocks[0])
    if ranges := pick.ranges(outline):
        first_run, start, _ = ranges[0]
        last_run, _, stop = ranges[-1]
        span = written.span_from((first_run, start), (last_run, stop))
    else:
        span = len(written.text), len(written.text)
    return TextToMend(blocks[0], written.text, *span, replace(selection, mends=()).texts[blocks[0]])


def retype(project: Project, page_id: int, block: int, text: str) -> None:
    page = project.page(page_id)
    document = page.document()
    if edits := mends_for(document.page, WrittenBlock(document.selection, block), text):
        page.apply(*edits)


def pick_in_result(document: Document, before: str, words: str, after: str) -> Pick | None:
    """Return the pick in the page for `words`, which are selected in a view of the result.

    They are found by the text `before` and `after` them. Offsets would not work, because the view also shows
    text that is in no block, such as a picture's description.
    """
    selection = document.selection
    before, words, after = ("".join(text.split()) for text in (before, words, after))
    squeezed = {block: "".join(text.split()) for block, text in selection.texts.items()}
    whole = "".join(squeezed.values())
    starts = [match.start() for match in re.finditer(f"(?={re.escape(words)})", whole)] if words else []
    if not starts:
        return None
    backwards = before[-_CONTEXT:][::-1]

    def fit(start: int) -> tuple[int, int]:
        end = start + len(words)
        left = whole[max(start - _CONTEXT, 0) : start]
        right = whole[end : end + _CONTEXT]
        return common_prefix_length(left[::-1], backwards) + common_prefix_length(right, after), -abs(
            start - len(before)
        )

    start = max(starts, key=fit)
    first, last = (_source_of(document, squeezed, at) for at in (start, start + len(words) - 1))
    return Pick.dragged_over(document.page.outline, first[0], last[1])


def _source_of(document: Document, squeezed: dict[int, str], at: int) -> tuple[RunOffset, RunOffset]:
    """Where in the page one character of the kept text, counted without white space, comes from."""
    ends = list(accumulate(map(len, squeezed.values())))
    number = bisect_right(ends, at)
    written = WrittenBlock(document.selection, list(squeezed)[number])
    offsets = [offset for offset, character in enumerate(written.text) if not character.isspace()]
    offset = offsets[at - (ends[number - 1] if number else 0)]
    return written.source_of(offset, offset + 1)


def labels_under(document: Document, pick: Pick) -> list[str]:
    """The names of the labels that share any text with the pick."""
    outline = document.page.outline
    blocks, picked_ranges = set(pick.blocks(document.page)), pick.ranges(outline)

    def is_touched(area: PageArea) -> bool:
        return not (picked_ranges and area.ranges) or any(
            run == other and start < other_stop and other_start < stop
            for run, start, stop in area.ranges
            for other, other_start, other_stop in picked_ranges
        )

    labels = (label for label in document.selection.labels if outline.blocks_at(label.places[0])[0] in blocks)
    return list(
        dict.fromkeys(name for name, places in labels if is_touched(PageArea.of_places(outline, places)))
    )


def facts_of_page(project: Project, page_id: int) -> PageFacts:
    page = project.page(page_id)
    return PageFacts(page.note, page.tags, page.url or "", page.review.language)


def describe_page(project: Project, page_id: int, facts: PageFacts) -> None:
    """Set a page's details as one action. Nothing changes if the address or the language is refused."""
    page, old = project.page(page_id), facts_of_page(project, page_id)
    is_only_note = (facts.url, facts.language) == (old.url, old.language)
    with project.one_action("note" if is_only_note else "page-details", page_id):
        page.set_note(facts.note)
        page.set_tags(facts.tags)
        if not is_only_note:
            page.set_url(facts.url)
            page.set_language(facts.language)


def tag_pages(project: Project, page_ids: Sequence[int], tags: Sequence[str]) -> None:
    with project.one_action("note", page_ids[0]):
        for page in map(project.page, page_ids):
            page.set_tags([*page.tags, *tags])
