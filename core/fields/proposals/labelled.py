"""The values that a page shows beside a label, such as "Weight: 2 kg"."""

from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from pagepith.core.fields.proposals.worth import about_others
from pagepith.core.locators.labels import COLONS, is_short_text, labels_in, looks_like_label
from pagepith.core.page.outline import Outline, tidy
from pagepith.core.page.page import Page

_LONGEST_VALUE = 200
_EDGES = " |｜·•,;，；:："


class Pair(NamedTuple):
    label: str
    value: str
    node: int


def name_of(label: str) -> str:
    return label.strip(_EDGES).lower()


def labelled_values(page: Page, plain_only: bool = True) -> dict[str, Pair]:
    """By their label in lower case, in reading order. A label with several values is no field of the page.

    Unless `plain_only`, the first of any two texts that stand alone together counts as a label.
    """
    found: dict[str, dict[str, Pair]] = {}
    others = about_others(page)
    for pair in _pairs(page.outline, plain_only):
        name = name_of(pair.label)
        if 0 < len(pair.value) <= _LONGEST_VALUE and name.isprintable() and not others[pair.node]:
            found.setdefault(name, {}).setdefault(pair.value, pair)
    return {name: pair for name, own in found.items() if len(own) == 1 for pair in own.values()}


def _pairs(outline: Outline, plain_only: bool) -> Iterator[Pair]:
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
            yield Pair(first, text[len(first) :].strip(_EDGES), holder)
        elif block + 1 < len(outline.texts) and _labels_next(outline, block, plain_only):
            yield Pair(text, tidy(outline.texts[block + 1]), outline.holders[block + 1])


def _in_line(text: str, node: int) -> Iterator[Pair]:
    """The pairs in a line such as "来源：新华网 作者：张三"."""
    labels = labels_in(text)
    if not labels or not is_short_text(opening := text[: labels[0].end()]):
        return
    ends = [following.start() for _, following in pairwise(labels)] + [len(text)]
    for label, end in zip(labels, ends, strict=True):
        name = opening if label is labels[0] and not opening[0].isdigit() else label[0]
        if value := text[label.end() : end].strip(_EDGES):
            yield Pair(name, value, node)


def _labels_next(outline: Outline, block: int, plain_only: bool) -> bool:
    """Whether a block is a label for the next, as in a table's row or a definition list."""
    text, box, next_box = outline.texts[block], outline.boxes[block], outline.boxes[block + 1]
    if not is_short_text(text) or outline.texts[block + 1].endswith(COLONS):
        return False
    if outline.elements[outline.run_nodes[outline.starts[block]]].closest("label, button"):
        return False
    parent = outline.parents[box]
    if not outline.contains(parent, next_box) or outline.tags[next_box] in ("dt", "th"):
        return False
    if looks_like_label(text, outline.elements[box]):
        return True
    alone = outline.blocks_in(parent) == range(block, block + 2)
    return not plain_only and alone and outline.tags[outline.run_nodes[outline.starts[block]]] != "a"
