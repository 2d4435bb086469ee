"""The values that a page shows beside a label, such as "Weight: 2 kg"."""

from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from pagepith.core.fields.proposals.worth import about_others, in_furniture
from pagepith.core.locators.labels import COLONS, is_short_text, label_of, labels_in, looks_like_label
from pagepith.core.page.outline import Outline, tidy
from pagepith.core.page.page import Page
from pagepith.core.regex import regex
from pagepith.core.tables.hiding import hidden_elements
from pagepith.core.text import HAN_AND_KANA

_LONGEST_VALUE = 200
_EDGES = " |｜·•,;，；:："
_NEIGHBOUR = regex(r"[上下前后]一[篇条页则个]|(?:prev(?:ious)?|next)(?: (?:post|article|page|story))?")
"""The labels of links to other pages."""
_STRETCHING = regex(rf"(?<=[{HAN_AND_KANA}])\s+(?=[{HAN_AND_KANA}])")


class Pair(NamedTuple):
    label: str
    value: str
    node: int


def name_of(label: str) -> str:
    """Return the label in lower case, without its colon or the spaces that stretch it, as in "索 引 号："."""
    return _STRETCHING.sub("", label.strip(_EDGES)).lower()


def labelled_values(page: Page, plain_only: bool = True) -> dict[str, Pair]:
    """Return the labelled values in reading order, by their label in lower case.

    A label with several different values is left out, since it is not a field of the page.
    Unless `plain_only` is set, the first of two texts that are alone in an element also counts as a label.
    """
    by_name: dict[str, dict[str, Pair]] = {}
    outline, others, furniture = page.outline, about_others(page), in_furniture(page)
    for pair in _pairs(page, plain_only):
        name = name_of(pair.label)
        is_own = not (
            others[pair.node] or furniture[pair.node] or outline.elements[pair.node] in hidden_elements(page)
        )
        if (
            0 < len(pair.value) <= _LONGEST_VALUE
            and name.isprintable()
            and is_own
            and not _NEIGHBOUR.fullmatch(name)
        ):
            by_name.setdefault(name, {}).setdefault(pair.value, pair)
    return {name: pair for name, pairs in by_name.items() if len(pairs) == 1 for pair in pairs.values()}


def _pairs(page: Page, plain_only: bool) -> Iterator[Pair]:
    outline = page.outline
    for block, text in enumerate(outline.texts):
        if block in outline.preformatted:
            continue
        holder = outline.holders[block]
        if len(text) <= 2 * _LONGEST_VALUE and (inline := list(_in_line(text, holder))):
            yield from inline
            continue
        run = outline.starts[block]
        first = tidy(outline.runs[run])
        element = outline.elements[outline.run_nodes[run]]
        if first != text and looks_like_label(first, element):
            yield Pair(first, text[len(first) :].strip(_EDGES), holder)
        elif block and not text.endswith(COLONS) and (label := _label_above(outline, block, plain_only)):
            yield Pair(label, tidy(text), holder)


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


def _label_above(outline: Outline, block: int, plain_only: bool) -> str:
    """The block before this one if it is its label, as in a table's row or a definition list; or else ""."""
    text = outline.texts[block - 1]
    box, label_box = outline.boxes[block], outline.boxes[block - 1]
    if not is_short_text(text) or outline.tags[box] in ("dt", "th"):
        return ""
    parent = outline.parents[label_box]
    start = outline.elements[outline.run_nodes[outline.starts[block - 1]]]
    if start.closest("label, button"):
        return ""
    if label_box == box:
        return text if looks_like_label(text) else ""
    # The label stands beside the value, or beside an element that opens with the value.
    value = box
    while value > 0 and outline.run_starts[outline.parents[value]] >= outline.stops[block - 1]:
        value = outline.parents[value]
    if not outline.contains(label_box, box) and label_of(outline.elements[value]) == tidy(text):
        return text
    if outline.contains(label_box, box) and looks_like_label(text):
        return text
    alone = outline.blocks_in(parent) == range(block - 1, block + 1)
    return text if not plain_only and alone and start.tag != "a" else ""
