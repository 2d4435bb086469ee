"""Moving a page's corrections to another version of it. A correction waits while its part is missing."""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from difflib import SequenceMatcher

from pagepith.core.edits.actions import REGION
from pagepith.core.edits.edit import Correction, check_on_page, first_words, words_at
from pagepith.core.errors import RuleError
from pagepith.core.page.outline import Spot
from pagepith.core.page.page import Page
from pagepith.core.page.words import NodeText
from pagepith.core.regex import regex
from pagepith.core.review.page_review import Review
from pagepith.core.text import common_prefix_length, one_line

_PLAIN_PATH = regex(r"(?:/[\w*-]+(?:\[\d+\])?)+")
_REWORDED = 0.85
"""How alike the first words of two parts must be for one to count as the other, slightly reworded."""
_SURROUNDINGS = 30
"""Corrected words are recognised by this many characters on each side of them."""
_SAME_SURROUNDINGS = 0.4
"""The share of those characters that must be unchanged. It is under a half, so one whole side may change."""


def carry_review(review: Review, old: Page, new: Page) -> Review:
    held, waiting = [], []
    for correction in (*review.waiting, *review.corrections):
        was_there = correction not in review.waiting and _finds(correction, old)
        if was_there:
            correction = replace(correction, words=first_words(correction.target, old))
        if moved := _found_again(correction, old if was_there else None, new):
            held.append(moved)
        else:
            waiting.append(correction)
    # The latest correction wins, so one that has waited goes back to its place.
    held.sort(key=lambda each: each.time.timestamp() if each.time else 0)
    return replace(review, corrections=tuple(held), waiting=tuple(waiting))


def _found_again(correction: Correction, old: Page | None, new: Page) -> Correction | None:
    """Return the correction moved to where its words now are, or else to an element of the same name.

    Return None if its part is not on the new page.
    """
    target = correction.target
    if target.group or not _PLAIN_PATH.fullmatch(target.expression):
        return correction if _finds(correction, new) else None
    if target.words and old:
        return _words_again(correction, old, new)
    # A path to an only child has no position, so it would also find a sibling that has come since.
    is_alone = _finds(correction, new) and len(target.elements(new)) == 1
    if is_alone and first_words(target, new) == correction.words:
        return correction
    spots = list(_spots_like(correction, new))
    same_words = [spot for spot in spots if correction.words and words_at(new, spot) == correction.words]
    path = _without_positions(target.expression)
    in_place = [spot for spot in spots if _without_positions(new.paths.of(spot.element)) == path]
    reworded = (spot for spot in in_place if _is_reworded(correction.words, words_at(new, spot)))
    best = next((spot for spot in same_words if spot in in_place), None) or next(iter(same_words), None)
    if not best and old:
        best = _with_same_name(correction, old, in_place)
    best = best or next(reworded, None)
    if not best:
        return None
    moved = replace(correction, target=replace(target, expression=new.paths.of(best.element), line=best.line))
    return moved if _finds(moved, new) else None


def _words_again(correction: Correction, old: Page, new: Page) -> Correction | None:
    """Find corrected words again by the text around them, since a new sentence may have the same words."""
    target, outline = correction.target, new.outline
    before = NodeText(old.outline, old.outline.nodes[target.spots(old)[0].element])
    around = _text_around(before, before.spans_of(target.words)[target.occurrence])
    path = _without_positions(target.expression)
    finds = []
    for spot in _spots_like(correction, new):
        text = NodeText(outline, outline.nodes[spot.element])
        for occurrence, span in enumerate(text.spans_of(target.words)):
            xpath = new.paths.of(spot.element)
            shared = sum(map(common_prefix_length, around, _text_around(text, span)))
            likeness = shared / max(sum(map(len, around)), 1)
            same_xpath, same_tags = xpath == target.expression, _without_positions(xpath) == path
            finds.append(
                (likeness, same_xpath, same_tags, occurrence == target.occurrence, xpath, occurrence)
            )
    if not finds:
        return None
    likeness, _, same_tags, _, xpath, occurrence = max(finds, key=lambda find: find[:4])
    was_alone = len(NodeText(old.outline, 0).spans_of(target.words)) == 1
    if likeness < _SAME_SURROUNDINGS and not (was_alone and len(finds) == 1 and same_tags):
        return None
    return replace(correction, target=replace(target, expression=xpath, occurrence=occurrence))


def _text_around(text: NodeText, span: tuple[int, int]) -> tuple[str, str]:
    """Return the text before the words, reversed, and the text after them."""
    before, after = one_line(text.text[: span[0]]), one_line(text.text[span[1] :])
    return before[-_SURROUNDINGS:][::-1], after[:_SURROUNDINGS]


def _spots_like(correction: Correction, page: Page) -> Iterator[Spot]:
    """The elements with the tag of the corrected one or, if one block was corrected, their blocks."""
    outline, tag = page.outline, _without_positions(correction.target.expression).rpartition("/")[2]
    if correction.target.line is None:
        return (Spot(outline.elements[node]) for node in outline.tagged(tag))
    return (spot for spot in map(outline.spot_of, range(len(outline.texts))) if spot.element.tag == tag)


def _with_same_name(correction: Correction, old: Page, spots: list[Spot]) -> Spot | None:
    name = _name(correction.target.spots(old)[0])
    named = [spot for spot in spots if _name(spot) == name]
    name_is_enough = correction.target.line is None and (any(name) or correction.action == REGION)
    return named[0] if name_is_enough and len(named) == 1 else None


def _is_reworded(old: str, new: str) -> bool:
    matcher = SequenceMatcher(None, old, new, autojunk=False)
    return bool(old) and matcher.quick_ratio() >= _REWORDED and matcher.ratio() >= _REWORDED


def _without_positions(xpath: str) -> str:
    return re.sub(r"\[\d+\]", "", xpath)


def _finds(correction: Correction, page: Page) -> bool:
    with suppress(RuleError):
        check_on_page(correction, page)
        return True
    return False


def _name(spot: Spot) -> tuple[str | None, str | None]:
    return spot.element.attr("id"), spot.element.attr("class")
