"""The mends that turn a block's text into the text that the analyst typed."""

from collections.abc import Iterator
from difflib import SequenceMatcher
from itertools import accumulate, takewhile
from operator import eq
from typing import NamedTuple

from pagepith.core.edits.edit import Edit
from pagepith.core.page.page import Page
from pagepith.core.page.written import WrittenBlock
from pagepith.core.project.annotation_edits import mend_of, target_in
from pagepith.core.regex import regex
from pagepith.core.text import HAN_AND_KANA, writable

_WORD = regex(rf"\s*(?:[^\W{HAN_AND_KANA}]+|\S)")
"""A word, a Chinese character or a sign, with the white space before it."""


class _Change(NamedTuple):
    start: int
    end: int
    new_start: int
    new_end: int


def mends_for(page: Page, block: WrittenBlock, typed: str) -> list[Edit]:
    """Each covers only the words that differ, so the links and labels between them stay."""
    old, new = block.text.rstrip(), writable(typed).strip()
    if not new:
        return [mend_of(target_in(page, block, 0, len(old)), "")]
    merged: list[_Change] = []
    for change in _changes(old, new):
        first, last = block.with_whole_mends(change.start, change.end)
        first, last = min(first, change.start), max(last, change.end)
        wide = _Change(
            first, last, change.new_start - (change.start - first), change.new_end + last - change.end
        )
        while merged and wide.start < merged[-1].end:
            before = merged.pop()
            wide = wide._replace(start=before.start, new_start=before.new_start) if before <= wide else wide
        merged.append(wide)
    return [mend_of(target_in(page, block, start, end), new[slice(*span)]) for start, end, *span in merged]


def _changes(old: str, new: str) -> Iterator[_Change]:
    """Each has words on both sides, and starts with the same white space on both."""
    ours, theirs = _WORD.findall(old), _WORD.findall(new)
    offsets, new_offsets = ([0, *accumulate(map(len, words))] for words in (ours, theirs))
    for start, end, new_start, new_end in _differing(ours, theirs):
        is_whole = start < end and new_start < new_end and _space(ours[start]) == _space(theirs[new_start])
        if not is_whole and start and new_start:
            start, new_start = start - 1, new_start - 1
        elif not is_whole and end < len(ours) and new_end < len(theirs):
            end, new_end = end + 1, new_end + 1
        yield _Change(offsets[start], offsets[end], new_offsets[new_start], new_offsets[new_end])


def _differing(ours: list[str], theirs: list[str]) -> Iterator[_Change]:
    """In words. The matcher is slow on a long block, so it gets only what lies between the equal ends."""
    head = sum(1 for _ in takewhile(bool, map(eq, ours, theirs)))
    tail = sum(1 for _ in takewhile(bool, map(eq, reversed(ours[head:]), reversed(theirs[head:]))))
    matcher = SequenceMatcher(None, ours[head : len(ours) - tail], theirs[head : len(theirs) - tail])
    for kind, *edges in matcher.get_opcodes():
        if kind != "equal":
            yield _Change(*(head + edge for edge in edges))


def _space(word: str) -> bool:
    return word[0].isspace()
