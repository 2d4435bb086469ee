"""What is counted in each block. Counts add up, so a container's are the sums of its blocks'."""

from enum import IntEnum
from itertools import repeat

import numpy as np
from numpy.typing import NDArray

from pagepith.core.methods.auto.features.parts import Parts
from pagepith.core.methods.auto.features.tokens import SEPARATOR, encoded
from pagepith.core.methods.counts import Integers, outline_arrays, text_counts
from pagepith.core.page.page import Page


class TextSign(IntEnum):
    """The kinds of character that are counted."""

    SPACE = 0
    IDEOGRAPH = 1
    STOP = 2
    COMMA = 3
    CAPITAL = 4
    DIGIT = 5
    SIGN = 6
    LEGAL = 7
    END = 8
    OTHER = 9


class ElementKind(IntEnum):
    """The kinds of element that are counted."""

    LINK = 0
    IMAGE = 1
    CONTROL = 2
    EMBED = 3
    BREAK = 4
    EMPHASIS = 5
    HEADING = 6
    PARAGRAPH = 7
    ITEM = 8
    CODE = 9
    TIME = 10
    HEADLINE = 11
    OTHER = 12


_TAGS_OF_KIND = {
    ElementKind.LINK: "a",
    ElementKind.IMAGE: "img video",
    ElementKind.CONTROL: "button input select textarea svg",
    ElementKind.EMBED: "iframe ins script style",
    ElementKind.BREAK: "br",
    ElementKind.EMPHASIS: "b em strong",
    ElementKind.HEADING: "h2 h3 h4 h5 h6",
    ElementKind.PARAGRAPH: "p",
    ElementKind.ITEM: "dd dt li td th",
    ElementKind.CODE: "code pre",
    ElementKind.TIME: "time",
    ElementKind.HEADLINE: "h1",
}
_KIND_OF_TAG = {tag: int(kind) for kind, tags in _TAGS_OF_KIND.items() for tag in tags.split()}

_MARK_BYTES = {
    TextSign.SPACE: b" \n",
    # The first bytes of Chinese and Japanese characters in UTF-8.
    TextSign.IDEOGRAPH: bytes(range(0xE3, 0xEA)),
    TextSign.STOP: b".!?",
    TextSign.COMMA: b",;",
    TextSign.CAPITAL: bytes(range(ord("A"), ord("Z") + 1)),
    TextSign.DIGIT: b"0123456789",
    TextSign.SIGN: b"#$%&*+/:<=>@[]_{|}()",
    TextSign.LEGAL: b"\1",
    TextSign.END: encoded(SEPARATOR),
}
_MARKS = bytes(
    next((mark for mark, members in _MARK_BYTES.items() if byte in members), TextSign.OTHER)
    for byte in range(256)
)
# Words of cookie notices and disclaimers. Some lack their first letter, so that they match with a capital.
_LEGAL = [
    "ookie",
    "rivacy",
    "onsent",
    "isclaim",
    "liab",
    "warrant",
    "ghts reserv",
    "advice",
    "responsibility",
]
_WIDE_STAND_INS = {".": "。！？", ",": "，、", "\1": ["责任", "版权", "隐私", "声明"]}


def count_text_signs(texts: list[str]) -> tuple[Integers, NDArray[np.bool_]]:
    """A row of counts for each `TextSign`, and which texts end as a sentence does."""
    joined = SEPARATOR.join(texts) + SEPARATOR
    for narrow, wides in _WIDE_STAND_INS.items():
        for wide in wides:
            joined = joined.replace(wide, narrow)
    for word in _LEGAL:
        joined = joined.replace(word, "\1")
    marks = np.frombuffer(encoded(joined).translate(_MARKS), np.uint8)
    marks_at = (marks != TextSign.OTHER.value).nonzero()[0]
    signs = marks[marks_at]
    ends = signs == TextSign.END.value
    ends_sentence = marks[marks_at[ends] - 1] == TextSign.STOP.value
    # There may be a mark for every byte, so `marks_at` is reused to save memory.
    cells = np.multiply(ends, len(TextSign), out=marks_at).cumsum(out=marks_at)
    cells += signs
    rows = np.bincount(cells, minlength=(len(texts) + 1) * len(TextSign))
    return rows.reshape(-1, len(TextSign))[:-1].T, ends_sentence


def count_elements(page: Page, parts: Parts) -> tuple[Integers, Integers]:
    """Count each block's elements, with a row for each `ElementKind`.

    The first array counts elements that hold text. The second counts the empty ones in or just before the
    block.
    """
    tags = page.outline.tags
    element_kinds = np.frombuffer(
        bytes(map(_KIND_OF_TAG.get, tags, repeat(ElementKind.OTHER.value))), np.uint8
    )
    empty = text_counts(page).all == 0
    # What comes after the last block belongs to none.
    blocks = parts.node_blocks + (outline_arrays(page).run_starts >= parts.run_stops[-1])
    counts = np.bincount(
        (2 * blocks + empty) * len(ElementKind) + element_kinds,
        minlength=(parts.blocks + 1) * 2 * len(ElementKind),
    )
    holding, bare = counts.reshape(-1, 2, len(ElementKind))[:-1].transpose(1, 2, 0)
    return holding, bare


def find_first_copies(texts: list[str]) -> Integers:
    """For each block, the first block with the same text."""
    seen: dict[str, int] = {}
    return np.fromiter(map(seen.setdefault, texts, range(len(texts))), np.intp, len(texts))
