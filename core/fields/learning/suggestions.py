"""Suggesting fields: text that varies from page to page beside a label that does not."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from pagepith.core.fields.rules import Mark
from pagepith.core.locators.labels import COLONS, is_short_text, labels_in, looks_like_label
from pagepith.core.page.outline import Outline, tidy
from pagepith.core.page.page import Page

_MOST_PAGES = 20
_MOST_SUGGESTIONS = 30
_SAMPLES = 3
_LONGEST_VALUE = 200
_EDGES = " |｜·•,;，；:："

_SHARE_OF_PAGES = 0.5
"""A label on fewer of the pages is not the template's."""


class Suggestion(NamedTuple):
    name: str
    samples: tuple[str, ...]
    page: int
    """Which of the given pages `mark` is on. Accepting the suggestion is making that mark there."""
    mark: Mark


class _Pair(NamedTuple):
    label: str
    value: str
    node: int


def suggest_fields(pages: Sequence[Page]) -> list[Suggestion]:
    """Fields of the template that these pages share, in reading order. One page shows only plain labels."""
    pages = pages[:_MOST_PAGES]
    seen: dict[str, dict[int, _Pair]] = {}
    for number, page in enumerate(pages):
        for pair in _pairs(page.outline, plain_only=len(pages) == 1):
            if 0 < len(pair.value) <= _LONGEST_VALUE:
                seen.setdefault(pair.label.strip(_EDGES).lower(), {}).setdefault(number, pair)
    fewest = min(len(pages), max(2, _SHARE_OF_PAGES * len(pages)))
    constant = {name for name, pairs in seen.items() if len(pairs) >= fewest}
    suggestions = []
    for name, pairs in seen.items():
        values = tuple(dict.fromkeys(pair.value for pair in pairs.values()))
        # Where rows come and go, what follows a heading varies too, but it is the next label.
        varies = len(values) > 1 and not any(value.strip(_EDGES).lower() in constant for value in values)
        if name in constant and name.isprintable() and (varies or len(pages) == 1):
            number, pair = next(iter(pairs.items()))
            page = pages[number]
            mark = Mark(name, page.paths.of(page.outline.elements[pair.node]), pair.value)
            suggestions.append(Suggestion(name, values[:_SAMPLES], number, mark))
    return suggestions[:_MOST_SUGGESTIONS]


def _pairs(outline: Outline, plain_only: bool) -> Iterator[_Pair]:
    for block, text in enumerate(outline.texts):
        if block in outline.preformatted:
            continue
        holder = outline.holders[block]
        if inline := list(_in_line(text, holder)) if len(text) <= 2 * _LONGEST_VALUE else []:
            yield from inline
            continue
        run = outline.starts[block]
        first, element = tidy(outline.runs[run]), outline.elements[outline.run_nodes[run]]
        if first != text and looks_like_label(first, element):
            yield _Pair(first, text[len(first) :].strip(_EDGES), holder)
        elif block + 1 < len(outline.texts) and _labels_next(outline, block, plain_only):
            yield _Pair(text, tidy(outline.texts[block + 1]), outline.holders[block + 1])


def _in_line(text: str, node: int) -> Iterator[_Pair]:
    """The pairs in a line such as "来源：新华网 作者：张三"."""
    labels = labels_in(text)
    if not labels or not is_short_text(opening := text[: labels[0].end()]):
        return
    ends = [following.start() for _, following in pairwise(labels)] + [len(text)]
    for label, end in zip(labels, ends, strict=True):
        name = opening if label is labels[0] and not opening[0].isdigit() else label[0]
        if value := text[label.end() : end].strip(_EDGES):
            yield _Pair(name, value, node)


def _labels_next(outline: Outline, block: int, plain_only: bool) -> bool:
    """Whether a block is a label for the next, as in a table's row or a definition list."""
    text, box, next_box = outline.texts[block], outline.boxes[block], outline.boxes[block + 1]
    if not is_short_text(text) or outline.texts[block + 1].endswith(COLONS):
        return False
    parent = outline.parents[box]
    if not outline.contains(parent, next_box) or outline.tags[next_box] in ("dt", "th"):
        return False
    if looks_like_label(text, outline.elements[box]):
        return True
    alone = outline.blocks_in(parent) == range(block, block + 2)
    return not plain_only and alone and outline.tags[outline.run_nodes[outline.starts[block]]] != "a"
