"""Cutting values out of text."""

import re
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from typing import TypeVar

from pagepith.core.fields.rules import Cut, ValueShape
from pagepith.core.fields.texts import TextUnit
from pagepith.core.locators.evaluation import FoundText
from pagepith.core.locators.labels import COLONS, is_whole_label, labels_in
from pagepith.core.page.dom import Element, link_of
from pagepith.core.regex import regex
from pagepith.core.sources.resources.addresses import is_attachment

T = TypeVar("T")

_WHOLE = Cut()
_YEAR = regex(r"(?<![0-9])(?:1[5-9]|20)[0-9]{2}(?![0-9])")
_SHORTEST_PROSE = 60
"""In bytes of UTF-8. This is about one sentence in any script."""
_LOOK_BACK = 200
"""How many characters before a match are read to decide whether it is a label."""


def cut_values(units: Sequence[TextUnit], cut: Cut) -> list[FoundText]:
    if cut == _WHOLE:
        return [FoundText(text, element) for text, element, _ in units]
    chosen: Iterable[TextUnit]
    if cut.label:
        chosen = _labelled(units, cut)
    elif cut.onward and cut.place > 0 and not cut.piece:
        chosen = units[cut.place - 1 :]
    else:
        chosen = _at(units, cut.place)
    values = []
    for text, element, _ in chosen:
        for fragment in _fragments(text, cut):
            value = fragment.strip().strip(cut.signs).strip()
            if not value:
                continue
            if links_attachment(element) if cut.shape == "attachment" else has_shape(value, cut.shape):
                values.append(FoundText(value, element))
    return values


def links_attachment(element: Element) -> bool:
    link = link_of(element)
    return link is not None and is_attachment(link.attr("href") or "")


def has_shape(text: str, shape: ValueShape) -> bool:
    if shape == "any":
        return True
    digits, letters = sum(map(str.isdigit, text)), sum(map(str.isalpha, text))
    year = _YEAR.search(text) is not None
    return {
        "year": year,
        "number": digits > letters,
        "digits": digits > 0,
        "price": digits > 0,
        "prose": len(text.encode(errors="replace")) >= _SHORTEST_PROSE and letters > digits,
        "amount": digits > 0 and not year,
        "letters": letters > 0,
        "name": letters > 0 and not year,
        "words": letters > 0 and not digits,
    }[shape]


def _at(items: Sequence[T], place: int) -> Sequence[T]:
    """Return the item at `place`, counted from 1 or from -1 at the end. Place 0 means all items."""
    if not place:
        return items
    return [items[place - 1 if place > 0 else place]] if abs(place) <= len(items) else []


def _labelled(units: Sequence[TextUnit], cut: Cut) -> Iterator[TextUnit]:
    for index, unit in enumerate(units):
        rest = _after_label(unit.text, cut)
        if rest is not None and not cut.place:
            yield unit._replace(text=rest)
        elif rest == "" and 0 <= index + cut.place < len(units):
            following = units[index + cut.place]
            # Where the value is missing, what follows is the next line or the next label.
            if (cut.unit == "line" or following.line == unit.line) and not following.text.endswith(COLONS):
                yield following


def _after_label(text: str, cut: Cut) -> str | None:
    for match in _label_pattern(cut.label).finditer(text):
        if is_whole_label(text[max(match.start() - _LOOK_BACK, 0) : match.start()], cut.label):
            return text[match.start() if cut.keep_label else match.end() :]
    return None


@lru_cache(maxsize=1024)
def _label_pattern(label: str) -> re.Pattern[str]:
    """Return a pattern for the label in any case, with either colon, and in the singular or the plural."""
    if label.endswith(COLONS):
        word = re.sub(r"(?<=[a-z]{3})(?:s|\(s\))\Z", "", label[:-1].rstrip())
        return re.compile(rf"{re.escape(word)}(?:s|\(s\))? ?[:：]", re.IGNORECASE)
    whole_word = r"(?![\w'’-])" if label[-1].isascii() and label[-1].isalpha() else ""
    return re.compile(re.escape(label) + whole_word, re.IGNORECASE)


def _fragments(text: str, cut: Cut) -> Sequence[str]:
    if cut.after:
        _, found, text = text.rpartition(cut.after) if cut.from_end else text.partition(cut.after)
        if not found:
            return []
    if cut.before:
        search = text.rfind if cut.from_end else text.find
        text = text[: min((at for stop in cut.before if stop and (at := search(stop)) >= 0), default=None)]
    if cut.before_label:
        starts = (label.start() for label in labels_in(text))
        text = text[: next((at for at in starts if text[at - 1 : at] == " "), None)]
    if cut.text:
        return [cut.text] if cut.text in " ".join(text.split()) else []
    if separators := sorted(filter(None, cut.separators), key=len, reverse=True):
        most_splits = cut.piece - 1 if cut.onward and cut.piece > 1 else 0
        fragments = re.split("|".join(map(re.escape, separators)), text, maxsplit=most_splits)
        # If the text has no separator, there is no way to know which fragment it is.
        return _at(fragments, cut.piece) if len(fragments) > 1 or not cut.piece else []
    return [text]
