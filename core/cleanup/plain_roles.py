"""The roles that need no click: headings, items and captions that a page shows only by their looks."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from functools import cached_property
from itertools import groupby

from pagepith.core.content.markers import BULLET, Marker, marker_of
from pagepith.core.content.roles import CAPTION, HEADING, ITEM, PARAGRAPH, markup_role
from pagepith.core.page.selection import Role, Selection
from pagepith.core.regex import regex
from pagepith.core.styles.emphasis import alignment_of, emphasis_of, opens_bold
from pagepith.core.tables.titles import TABLE_TITLE
from pagepith.core.text import one_line, word_count

_LONGEST_HEADING = 100
"""The most bytes of UTF-8 in a heading: 33 Chinese characters or about 16 English words."""
_LONGEST_CENTRED_CAPTION = 200
"""The most bytes of UTF-8 in a centred line that counts as a caption."""
_DESCRIPTION_WORDS = 4
"""An `alt` describes its picture if it has at least this many words.

A shorter one may be a name with which a paragraph happens to start.
"""
_SENTENCE_END = regex(r"[.。;；,，、!！…][\"”’»)）]?\Z")
_NO_HEADING = regex(
    r"[。；]|[:：]\s*\S|@|https?://|www\.|\A[\"“„«(（\[【—–-]|\A(?:by|von|par|por)\s|[|/▼▲↓>»→]"
    r"|\A(?:note|tip|important|warning|caution)\W*\Z",
    re.IGNORECASE,
)
"""Matches lines that are not headings.

These are sentences, labels with a value, addresses, quotations, asides, bylines, pointers and notes.
"""
_LETTERS = regex(r"[^\W\d_]{2}")
_ONE_WORD = regex(r"(?:[\u4e00-\u9fff]{1,6}|[^\s\u4e00-\u9fff]+)\s?[:：]")
_YEAR = regex(r"(?:19|20)\d\d\s?[-/.年]\s?\d|\d(?:st|nd|rd|th)?\.? \w+,? (?:19|20)\d\d|\d, (?:19|20)\d\d")
_FIGURE_TITLE = regex(
    r"(?:Fig(?:ure|ura|\.)?|Abb(?:ildung|\.)|Рис(?:унок|\.)|[图圖図])\s?[0-9一二三四五六七八九十]", re.I
)
_SECTION_STYLES = ("第一编", "第一章", "第一节", "壹、", "一、", "（一）")
"""A short line that is numbered in one of these styles is a heading even if it is not bold."""


def with_plain_roles(selection: Selection) -> Selection:
    finder = _Finder(selection)
    roles = dict.fromkeys(finder.captions(), Role(CAPTION))
    roles = dict.fromkeys(finder.headings(), Role(HEADING)) | roles
    roles = dict.fromkeys(finder.items(roles), Role(ITEM)) | roles
    by_spot = {selection.outline.spot_of(block): role for block, role in sorted(roles.items())}
    return replace(selection, roles={**by_spot, **selection.roles}) if by_spot else selection


class _Finder:
    def __init__(self, selection: Selection) -> None:
        self._selection, self._outline, self._texts = selection, selection.outline, selection.texts
        self._blocks = list(self._texts)
        self._in_captions = {block for spot in selection.roles for block in self._outline.blocks_at(spot)}
        markers = ((block, marker_of(text)) for block, text in self._texts.items())
        self._markers = {block: marker for block, marker in markers if marker and self._is_paragraph(block)}

    def captions(self) -> Iterator[int]:
        """Lines under a picture that describe it or start with "Figure 1", and "Table 1" over a table."""
        outline = self._outline
        for block, images in self._under_pictures.items():
            text = self._texts[block]
            is_caption = _FIGURE_TITLE.match(text) or any(self._describes(block, image) for image in images)
            if is_caption and self._is_paragraph(block):
                yield block
        for table in outline.tagged("table"):
            block = outline.blocks_in(table).start - 1
            is_title = (
                block in self._texts and block + 1 in self._texts and TABLE_TITLE.match(self._texts[block])
            )
            if not is_title or _SENTENCE_END.search(self._texts[block]):
                continue
            item = outline.elements[table].closest("li, dd")
            is_in_same_item = item is not None and item == outline.elements[outline.boxes[block]].closest(
                "li, dd"
            )
            if is_in_same_item or self._is_paragraph(block):
                yield block

    def headings(self) -> Iterator[int]:
        """Short lines that are bold or numbered as sections, and that have text under them."""
        lines = [block for block in self._blocks[:-1] if self._looks_like_heading(block)]
        if 2 * len(lines) > len(self._blocks) + 2:
            return
        candidates = set(lines)
        after = dict(zip(self._blocks, self._blocks[1:], strict=False))
        headings: set[int] = set()
        for block in reversed(lines):
            following, marker = after[block], self._markers.get(block)
            next_marker = self._markers.get(following)
            if marker and next_marker and marker.style == next_marker.style:
                continue
            is_over_section = following in headings and next_marker is not None
            if is_over_section or (following not in candidates and self._opens_text(following, marker)):
                headings.add(block)
        yield from self._in_agreement(headings)

    def items(self, taken: dict[int, Role]) -> Iterator[int]:
        """Yield list items: adjacent lines with the same bullet, or numbers that count up in one style."""
        free = {block: marker for block, marker in self._markers.items() if block not in taken}
        if not free:
            return
        for is_marked, group in groupby(self._blocks, free.__contains__):
            if not is_marked:
                continue
            blocks = list(group)
            counts = Counter((free[block].style, free[block].number) for block in blocks)
            bullets = Counter(free[block].text for block in blocks)
            for block in blocks:
                text, style, number = free[block]
                if style == BULLET:
                    # A dash also opens a line of dialogue.
                    if bullets[text] > 1 and text != "–":
                        yield block
                elif counts[style, number - 1] or counts[style, number + 1]:
                    yield block

    def _describes(self, block: int, image: int) -> bool:
        """Whether a line under a kept picture is centred, or opens with the picture's own description."""
        outline, text = self._outline, self._texts[block]
        if not self._selection.kept_runs[outline.run_starts[image]] or block in self._markers:
            return False
        description = one_line(outline.elements[image].attr("alt") or "")
        if word_count(description) >= _DESCRIPTION_WORDS and text.startswith(description):
            return not emphasis_of(outline, block).is_link
        is_short = len(text.encode(errors="replace")) <= _LONGEST_CENTRED_CAPTION
        if not is_short or alignment_of(outline, block) != "center" or emphasis_of(outline, block).is_bold:
            return False
        return block in self._in_prose

    @cached_property
    def _in_prose(self) -> set[int]:
        """The lines under pictures that stand, alone or in a row, next to running text.

        A shop or a landing page centres short lines under its icons, and these are not captions.
        """
        rows = [list(group) for _, group in groupby(self._blocks, self._under_pictures.__contains__)]
        in_prose: set[int] = set()
        for number, row in enumerate(rows):
            before = rows[number - 1][-1:] if number else []
            after = rows[number + 1][:1] if number + 1 < len(rows) else []
            near = [*before, *row, *after]
            if row[0] in self._under_pictures and any(map(self._is_prose, near)):
                in_prose.update(row)
        return in_prose

    def _is_prose(self, block: int) -> bool:
        is_long = len(self._texts[block].encode(errors="replace")) > _LONGEST_HEADING
        return is_long and alignment_of(self._outline, block) != "center"

    def _looks_like_heading(self, block: int) -> bool:
        text, marker = self._texts[block], self._markers.get(block)
        if len(text) > _LONGEST_HEADING or len(text.encode(errors="replace")) > _LONGEST_HEADING:
            return False
        is_section = marker is not None and marker.style in _SECTION_STYLES
        if not (is_section or opens_bold(self._outline, block)):
            return False
        words = text[len(marker.text) :].lstrip() if marker else text
        if _SENTENCE_END.search(words) or (marker and marker.style == BULLET):
            return False
        if not marker and words.endswith((":", "：")) and not _ONE_WORD.fullmatch(words):
            # It leads into what follows, as "We have three reasons:" does.
            return False
        emphasis = emphasis_of(self._outline, block)
        if emphasis.is_link or not (emphasis.is_bold or is_section):
            return False
        if _NO_HEADING.search(words) or _YEAR.search(words) or not _LETTERS.search(words):
            return False
        return self._is_paragraph(block) and (marker is not None or block not in self._under_pictures)

    def _opens_text(self, block: int, marker_before: Marker | None) -> bool:
        """Whether a block can be the start of a section: a sentence, or an item of a list."""
        text, role = self._texts[block], markup_role(self._selection, block).name
        if marker_before:
            return role != HEADING
        is_sentence = len(text.encode(errors="replace")) > _LONGEST_HEADING or _SENTENCE_END.search(text)
        is_question = text.endswith(("?", "？"))
        return role != HEADING and bool(is_sentence or is_question or role == ITEM or block in self._markers)

    def _in_agreement(self, candidates: set[int]) -> Iterator[int]:
        """Return the candidate headings that have another of the same style: the same numbering, or none.

        An unnumbered text that occurs three times or more is left out.
        """
        styles = {block: self._markers[block].style if block in self._markers else "" for block in candidates}
        counts = Counter(styles.values())
        repeats = Counter(self._texts[block] for block in candidates if not styles[block])
        return (
            block for block in candidates if counts[styles[block]] > 1 and repeats[self._texts[block]] < 3
        )

    @cached_property
    def _under_pictures(self) -> dict[int, list[int]]:
        """The nodes of the pictures just before each kept block. Only pictures outside any block count."""
        outline = self._outline
        pictures: dict[int, list[int]] = {}
        for image in outline.tagged("img"):
            run = outline.run_starts[image]
            if not (blocks := outline.blocks_between(run, run + 1)) and blocks.start in self._texts:
                pictures.setdefault(blocks.start, []).append(image)
        return pictures

    def _is_paragraph(self, block: int) -> bool:
        """Whether a block has no role yet and is not in a table cell, button or summary.

        Such an element does not count if it holds most of the text, because then it is only layout.
        """
        outline = self._outline
        if block in self._in_captions or markup_role(self._selection, block).name != PARAGRAPH:
            return False
        around = (outline.boxes[block], *outline.ancestors(outline.boxes[block]))
        cell = next(
            (node for node in around if outline.tags[node] in ("td", "th", "button", "summary")), None
        )
        return cell is None or 2 * len(outline.blocks_in(cell)) > len(self._blocks)
