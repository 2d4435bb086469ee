"""Turning words that a caller names in a result into edits of the page's source text."""

import re
from collections.abc import Iterator
from itertools import chain

from pagepith.core.document import Block, TextLabel
from pagepith.core.edits.actions import DROP, KEEP, RemoveLabel, Replace
from pagepith.core.edits.edit import Edit, Scope
from pagepith.core.edits.target import Target
from pagepith.core.errors import RuleError
from pagepith.core.page.masks import kept_mask
from pagepith.core.page.page import Page
from pagepith.core.page.selection import Selection
from pagepith.core.page.words import NodeText
from pagepith.core.page.written import WrittenBlock
from pagepith.core.phrase import Phrase
from pagepith.core.regex import regex
from pagepith.core.text import HAN_AND_KANA, one_line, writable

_INSIDE_WORD = regex(rf"(?<=[^\W{HAN_AND_KANA}])(?=[^\W{HAN_AND_KANA}])")


def words_target(page: Page, selection: Selection, within: Target, words: str, occurrence: int) -> Target:
    """The target for some words of the result. `occurrence` counts from 0 in the text of `within`."""
    block, start, end = _find(page, selection, within, words, occurrence)
    return target_in(page, block, start, end)


def mend(page: Page, selection: Selection, within: Target, old: str, new: str, occurrence: int) -> Edit:
    """Return the edit that replaces `old` with `new`. `old` may be part of an earlier mend."""
    block, start, end = _find(page, selection, within, old, occurrence)
    first, last = block.with_whole_mends(start, end)
    text = block.text[first:start] + _checked(new) + block.text[end:last]
    return mend_of(target_in(page, block, first, last), text)


def mend_of(target: Target, text: str) -> Edit:
    """Return the edit that replaces the target's words with `text`, or drops them if `text` is empty."""
    text = one_line(writable(_checked(text)))
    return Edit(target, Replace(text) if text else DROP, "page")


def removal(page: Page, selection: Selection, label: TextLabel, scope: Scope) -> Edit:
    if not isinstance(label, TextLabel):
        raise RuleError(Phrase("Give one of the document's labels."))
    within = target_of(label.block)
    block = next(_blocks(page, selection, within), None)
    if block is None or block.text[label.start : label.end] != label.text:
        raise RuleError(Phrase("The page has no such label."))
    is_whole = label.text == block.text
    target = within if is_whole else target_in(page, block, label.start, label.end)
    return Edit(target, RemoveLabel(label.name), scope)


def with_keeping(page: Page, selection: Selection, edit: Edit) -> list[Edit]:
    """Return the edit in a list. If it annotates text that is all dropped, a keep edit comes before it."""
    if (
        isinstance(edit.action, RemoveLabel)
        or not edit.is_annotation
        or kept_mask(selection)[edit.runs(page)].any()
    ):
        return [edit]
    return [Edit(edit.target, KEEP, "page" if edit.target.words else edit.scope), edit]


def target_of(block: Block) -> Target:
    return Target(block.xpath, line=block.line)


def _checked(text: str) -> str:
    if not isinstance(text, str):
        raise RuleError(Phrase("Give the words as text."))
    return text


def _blocks(page: Page, selection: Selection, within: Target) -> Iterator[WrittenBlock]:
    blocks = dict.fromkeys(chain.from_iterable(map(page.outline.blocks_at, within.spots(page))))
    return (WrittenBlock(selection, block) for block in blocks)


def _find(
    page: Page, selection: Selection, within: Target, words: str, occurrence: int
) -> tuple[WrittenBlock, int, int]:
    pattern = re.compile(r"\s+".join(map(re.escape, _checked(words).split())) or "(?!)")
    matches = [
        (block, match) for block in _blocks(page, selection, within) for match in pattern.finditer(block.text)
    ]
    # "an" means the word, and not the middle of "plan", if the text has that word.
    whole_words = [(block, match) for block, match in matches if _is_whole_word(block.text, *match.span())]
    matches = whole_words or matches
    if not 0 <= occurrence < len(matches):
        problem = Phrase("“{words}” is there {count} times. Count from 0.", words=words, count=len(matches))
        raise RuleError(problem if matches else Phrase("{target} finds nothing in this page.", target=words))
    block, match = matches[occurrence]
    return block, *match.span()


def _is_whole_word(text: str, start: int, end: int) -> bool:
    return not (_INSIDE_WORD.match(text, start) or _INSIDE_WORD.match(text, end))


def target_in(page: Page, block: WrittenBlock, start: int, end: int) -> Target:
    """The target for a span of a block's written text."""
    outline = page.outline
    holder = outline.holders[block.number]
    text = NodeText(outline, holder)
    first, last = (text.offset(*place) for place in block.source_of(start, end))
    words = text.text[first:last]
    occurrence = sum(span[0] < first for span in text.spans_of(words))
    return Target(page.paths.of(outline.elements[holder]), words=words, occurrence=occurrence)
