"""Cutting columns out of the rows' text, where no element marks them."""

from collections import Counter
from collections.abc import Sequence
from itertools import takewhile

from pagepith.core.fields.rules import Cut, CutUnit
from pagepith.core.fields.texts import TextUnit
from pagepith.core.locators.labels import opening_label

_USUAL_SHARE = 0.8
_FEWEST_ROWS = 3
_MOST_PARTS = 8
_LONGEST_PART = 300
"""In characters. If a line before the last is longer, the lines are paragraphs of one text."""
_SEPARATORS = (", No. ", " | ", "｜", " – ", " — ", " - ", " · ", " • ", " / ", "; ", ", ")

_Rows = Sequence[Sequence[TextUnit]]


def cuts_by_label(rows: _Rows) -> list[Cut]:
    """Return a cut for each label, if every line starts with a label and most rows share one."""
    labels = [[opening_label(line.text) for line in lines] for lines in rows]
    counts = Counter(label for row_labels in labels for label in dict.fromkeys(row_labels))
    if (
        "" in counts
        or not 0 < len(counts) <= _MOST_PARTS
        or max(counts.values()) < max(2, _USUAL_SHARE * len(rows))
    ):
        return []
    return [Cut("line", label) for label in counts]


def cuts_by_place(rows: _Rows, unit: CutUnit) -> list[Cut]:
    """Return a cut for each unit, if most rows have the same few. The last cut also takes any extra units."""
    count, alike = Counter(map(len, rows)).most_common(1)[0]
    if not 1 < count <= _MOST_PARTS or alike < max(_FEWEST_ROWS, _USUAL_SHARE * len(rows)):
        return []
    if any(len(part.text) > _LONGEST_PART for parts in rows for part in parts[: count - 1]):
        return []
    if any(len({parts[place].text for parts in rows if len(parts) == count}) == 1 for place in range(count)):
        # A part that is the same in every row is not a column. It belongs with the words around it.
        return []
    return [Cut(unit, place=place, onward=place == count) for place in range(1, count + 1)]


def cuts_in_line(texts: Sequence[str]) -> list[Cut]:
    """Return cuts at a separator that all the lines share, or else around a number or date at either end."""
    for separator in _SEPARATORS:
        counts = {text.count(separator) for text in texts}
        if len(counts) == 1 and 0 < (count := counts.pop()) < _MOST_PARTS:
            return [Cut(separators=(separator,), piece=piece) for piece in range(1, count + 2)]
        if separator != ", " and all(separator in text for text in texts):
            return [Cut(before=(separator,)), Cut(after=separator)]
    words = [text.split() for text in texts]
    leading = (list(takewhile(_has_digit, line_words[:-1][:_MOST_PARTS])) for line_words in words)
    if figures := min(map(len, leading)):
        return [
            Cut(separators=(" ",), piece=piece, onward=piece > figures) for piece in range(1, figures + 2)
        ]
    if all(len(line_words) > 1 and _has_digit(line_words[-1]) for line_words in words):
        return [Cut(before=(" ",), from_end=True), Cut(after=" ", from_end=True)]
    return []


def _has_digit(word: str) -> bool:
    return any(map(str.isdigit, word))
