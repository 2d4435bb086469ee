"""Deciding whether several marks are separate values or examples of one list."""

from collections import Counter
from collections.abc import Collection, Sequence
from itertools import combinations

from pagepith.core.fields.learning.likeness import Likeness
from pagepith.core.fields.marks import MarkedValue
from pagepith.core.fields.texts import text_in
from pagepith.core.locators.labels import is_short_text, looks_like_label
from pagepith.core.page.dom import Element
from pagepith.core.page.outline import ancestors, tidy
from pagepith.core.page.page import Page


def stand_apart(examples: Sequence[MarkedValue], pages: Sequence[Page], values: Collection[str]) -> bool:
    """Whether the marks are separate values, such as two rows of a specification, and not a list."""
    pairs = [(a, b) for a, b in combinations(examples, 2) if a.page is b.page]
    labels = {example: _label(example, pages) for example in examples}
    if all(label and label not in values for label in labels.values()):
        return all(labels[a] != labels[b] for a, b in pairs)
    # For a list, the analyst would have marked two similar places on each page.
    marked_once = 1 in Counter(example.page for example in examples).values()
    return marked_once and not any(a.whole or b.whole or _in_one_list(a, b) for a, b in pairs)


def _in_one_list(first: MarkedValue, second: MarkedValue) -> bool:
    if first.element == second.element:
        return first.text not in second.text and second.text not in first.text
    return Likeness([first.element]).is_same(second.element)


def _label(example: MarkedValue, pages: Sequence[Page]) -> str:
    """Return the label of a value whose row holds only the label and the value, or else ""."""
    page, element, text, _, _ = example
    row = next(
        (e for e in (element, *ancestors(element)) if e.tag == "dd" or tidy(text_in(page, e)) != text),
        element,
    )
    line = tidy(text_in(page, row))
    if row.tag == "dd":
        line = next((tidy(e.text) for e in row.previous_siblings if type(e) is Element), "") + line
    label = line.removesuffix(text).strip()
    if label == line or not is_short_text(label) or any(map(str.isdigit, label)):
        return ""
    # Under column headers, a row's header is the name of a record.
    heads_row = row.select_one(":scope > th") and not (row.closest("table") or row).select_one("th + th")
    recurs = (label in other.outline.texts for other in pages if other is not page)
    return label if looks_like_label(label) or heads_row or any(recurs) else ""
