"""What raised and lowered text means: a footnote's mark, an exponent, or just more text."""

import re

from pagepith.core.page.dom import Element
from pagepith.core.page.page import Page, per_page
from pagepith.core.regex import regex

_RAISED = str.maketrans("0123456789+-−,", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻˒")
_LOWERED = str.maketrans("0123456789", "₀₁₂₃₄₅₆₇₈₉")

_CITATION = regex(
    r"(?:\s*(?:[\[［〔][^\]］〕]{1,24}[\]］〕]|[(（]\w{1,3}[)）]|[*†‡§¶①-⑳]|注(?:\s?\d++)?),?)+"
)
_MARK = regex(r"(?:\d{1,3}|[a-z])(?:\s?,\s?(?:\d{1,3}|[a-z]))*")
_EXPONENT = regex(r"[-+−]?\d+(?:,\d+)*")
_TAKES_EXPONENT = regex(r"(?:(?<![\d.,])10|(?<![^\W\d])(?:[kcdmµμ]?m|ft|in|yd|mi|s)|米)\s?\Z")
_NOTE = regex(r"(?:Note |注)?[\[(]?(\d{1,3}|[a-z])[\]).:：、]?\s+[^\W\d]")


def is_note_link(element: Element, text: str) -> bool:
    """Whether this is a link such as "[1]" to a note in the page."""
    return (element.attr("href") or "").startswith("#") and _CITATION.fullmatch(text) is not None


def raised_text(page: Page, element: Element, before: str, text: str, after: str) -> str:
    """Return how a `sup` reads, given the text before and after it. Return "" for a footnote's mark."""
    if not before.strip():
        return text
    link = element.closest("a[href*='#']") or element.select_one("a[href]")
    is_linked = link is not None and link.text.strip() in text
    if _CITATION.fullmatch(text) or (is_linked and _MARK.fullmatch(text)):
        return ""
    if re.search(r"\d[.,]\Z", before) and len(text) == 2:
        # These are cents after their decimal mark.
        return text
    is_number = _TAKES_EXPONENT.search(before) or after.lstrip().startswith(("/", "⁄"))
    # Nobody writes an exponent of 1, and it would not change the number.
    if not is_number and (text == "1" or set(re.split(r"\s?,\s?", text)) <= _notes(page)):
        return ""
    return text.translate(_RAISED) if _EXPONENT.fullmatch(text) else text


def lowered_text(before: str, text: str) -> str:
    """Return how a `sub` reads. After a number its digits become subscripts, so that the two do not merge."""
    return text.translate(_LOWERED) if re.search(r"\d\Z|\S\d[/⁄]\Z", before) else text


@per_page
def _notes(page: Page) -> set[str]:
    """The marks that open a note: raised before its words, or at the start of a line outside any table."""
    outline = page.outline
    marks = set()
    for node in outline.tagged("sup"):
        start, stop = outline.run_starts[node], outline.run_stops[node]
        for block in outline.blocks_in(node)[:1]:
            before = outline.runs[start - 1] if start > outline.starts[block] else ""
            after = outline.runs[stop] if stop < outline.stops[block] else ""
            if not before[-1:].strip() and after.strip()[:1].isalpha():
                marks.add(outline.text_in(node))
    for block, text in enumerate(outline.texts):
        if (note := _NOTE.match(text)) and outline.tags[outline.boxes[block]] in ("p", "div"):
            marks.add(note[1])
    return {mark for mark in marks if _MARK.fullmatch(mark)}
