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
    """Return mends that cover only the words that differ, so that links and labels between them stay."""
    old = block.text.rstrip()
    new = writable(typed).strip()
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
            if before <= wide:
                wide = wide._replace(start=before.start, new_start=before.new_start)
        merged.append(wide)
    return [
        mend_of(target_in(page, block, start, end), new[new_start:new_end])
        for start, end, new_start, new_end in merged
    ]


def _changes(old: str, new: str) -> Iterator[_Change]:
    """Yield the changes as character offsets.

    A change should have words in both texts, and start with a space in both or in neither.
    One that does not is widened by a word, where possible.
    """
    old_words, new_words = _WORD.findall(old), _WORD.findall(new)
    offsets = [0, *accumulate(map(len, old_words))]
    new_offsets = [0, *accumulate(map(len, new_words))]
    for start, end, new_start, new_end in _differing(old_words, new_words):
        is_whole = (
            start < end
            and new_start < new_end
            and _starts_with_space(old_words[start]) == _starts_with_space(new_words[new_start])
        )
        if not is_whole and start and new_start:
            start, new_start = start - 1, new_start - 1
        elif not is_whole and end < len(old_words) and new_end < len(new_words):
            end, new_end = end + 1, new_end + 1
        yield _Change(offsets[start], offsets[end], new_offsets[new_start], new_offsets[new_end])


def _differing(old: list[str], new: list[str]) -> Iterator[_Change]:
    """Yield the changes as word indexes."""
    # The matcher is slow on a long block, so the equal words at both ends are cut off first.
    head = sum(1 for _ in takewhile(bool, map(eq, old, new)))
    tail = sum(1 for _ in takewhile(bool, map(eq, reversed(old[head:]), reversed(new[head:]))))
    matcher = SequenceMatcher(None, old[head : len(old) - tail], new[head : len(new) - tail])
    for kind, *edges in matcher.get_opcodes():
        if kind != "equal":
            yield _Change(*(head + edge for edge in edges))


def _starts_with_space(word: str) -> bool:
    return word[0].isspace()
