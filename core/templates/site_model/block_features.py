"""What the site model knows of a block: where it stands, what it says, and what is beside it.

Every feature is a 32-bit hash, so that a model holds no page text. Template files hold these hashes: a change
to how a feature is hashed needs a new format, with old models left out or kept readable.
"""

from collections.abc import Container
from dataclasses import dataclass
from functools import lru_cache
from typing import Literal, NamedTuple, get_args
from zlib import crc32

import numpy as np
from numpy.typing import NDArray

from pagepith.core.locators import candidates
from pagepith.core.methods.counts import Integers, integers
from pagepith.core.page.masks import Mask
from pagepith.core.page.outline import Outline
from pagepith.core.regex import regex
from pagepith.core.text import HAN_AND_KANA, without_numbers

FeatureKeys = NDArray[np.uint32]
_Hashes = NDArray[np.uint64]
Aspect = Literal["markup", "wording", "opening", "words", "nearby wording", "constant", "form", "place"]
"""Every block has "wording" features. Only a short line has "opening" and "words" features."""
ASPECTS: tuple[Aspect, ...] = get_args(Aspect)
_OF_WORDING = [ASPECTS.index(each) for each in ("wording", "opening", "words", "nearby wording")]

_WORD = regex(rf"[{HAN_AND_KANA}]|\w+")
_LINE_TAGS = frozenset({"p", "li", "h2", "h3", "h4"})
_LENGTH_CLASSES = (2, 4, 8, 16, 32)
"""The limits of the length classes, in words. Longer blocks are all prose."""
_OPENING = 200
"""Only this many characters of a block are read, which is enough to find its length class."""
_PROSE = 3
"""The length class from which a block reads as a sentence."""
_MOSTLY_LINK = 0.6
_MULTIPLIER = np.uint64(0x9E3779B97F4A7C15)


class BlockFeatures(NamedTuple):
    """Block `rows[n]` has the feature `keys[n]`. Blocks are counted among those that were described."""

    rows: Integers
    keys: FeatureKeys
    aspects: Integers
    """What each feature is about, as its number in `ASPECTS`."""

    def of_aspect(self, aspect: Aspect) -> Mask:
        return np.asarray(self.aspects == ASPECTS.index(aspect))

    @property
    def is_wording(self) -> Mask:
        """By feature: whether it is a hash of some of the page's words."""
        return np.isin(self.aspects, _OF_WORDING)

    def joined(self, other: "BlockFeatures") -> "BlockFeatures":
        """These features and some more of the same blocks."""
        return BlockFeatures(
            np.append(self.rows, other.rows),
            np.append(self.keys, other.keys),
            np.append(self.aspects, other.aspects),
        )


def features_of(
    outline: Outline,
    blocks: list[int],
    kept: Mask,
    constant: Mask,
    feature_paths: frozenset[str],
    wrappers: Container[int],
) -> BlockFeatures:
    """Describe some blocks as if the page had no others. `kept` and `constant` have an entry for each.

    The `wrappers` are left out of every path.
    """
    steps = _Steps(outline, feature_paths, wrappers)
    paths = np.array([steps.paths(block) for block in blocks], np.uint64).reshape(-1, 7).T
    near, near_3, near_5, whole, inline, first_inline, feature_path = paths
    texts = map(outline.texts.__getitem__, blocks)
    words = np.array([_words(text[:_OPENING], text[-1]) for text in texts], np.uint64).reshape(-1, 5).T
    text, first_word, two_words, last_sign, count = words
    kind = _mixed(near, inline)
    length = np.searchsorted(_LENGTH_CLASSES, count, side="right")
    linked = np.array([steps.is_link(block) for block in blocks], np.bool_)
    numbers = np.arange(len(blocks))
    main_text = np.flatnonzero(kept & ~constant)
    # The zone is 0 before the main text, 1 inside it and 2 after it.
    zone = (numbers >= main_text[0]) + 1 * (numbers > main_text[-1]) if len(main_text) else 0 * numbers
    containers = integers([steps.container(block) for block in blocks])
    opens, closes = np.zeros((2, len(blocks)), np.bool_)
    opens[np.unique(containers, return_index=True)[1]] = True
    closes[::-1][np.unique(containers[::-1], return_index=True)[1]] = True
    columns: list[tuple[Aspect, NDArray[np.generic], NDArray[np.generic] | int]] = [
        ("markup", kind, 0),
        ("markup", near_3, 0),
        ("markup", near_5, 0),
        ("markup", whole, inline),
        ("markup", feature_path, 0),
        ("markup", kind, first_inline),
        ("wording", text, 0),
        ("wording", first_word, 0),
        ("wording", two_words, 0),
        ("nearby wording", _before(two_words), 0),
        ("nearby wording", _after(two_words), 0),
        ("constant", constant, 0),
        ("constant", kind, constant),
        ("form", kind, length),
        ("form", kind, linked),
        ("form", kind, last_sign),
        ("form", kind, (length >= _PROSE) + 2 * linked + 4 * constant),
        ("place", kind, _before(kind)),
        ("place", kind, _after(kind)),
        ("place", kind, zone),
        ("place", kind, opens + 2 * closes),
    ]
    pairs = np.empty((2, len(columns), len(blocks)), np.uint64)
    for number, (_, first, second) in enumerate(columns):
        pairs[0, number], pairs[1, number] = first, second
    keys = _mixed(np.arange(len(columns), dtype=np.uint64)[:, None], *pairs).ravel() >> np.uint64(32)
    around = [steps.names_around(outline.boxes[block]) for block in blocks]
    rows = np.concatenate([np.tile(numbers, len(columns)), np.repeat(numbers, list(map(len, around)))])
    names = np.array([name for each in around for name in each], np.uint64)
    aspects = np.full(len(rows), ASPECTS.index("markup"))
    aspects[: len(keys)] = np.repeat([ASPECTS.index(aspect) for aspect, _, _ in columns], len(blocks))
    return BlockFeatures(rows, np.concatenate([keys, names]).astype(np.uint32), aspects)


def kinds_of_block(outline: Outline, blocks: list[int]) -> list[int]:
    """Return a number for each block. It is equal for blocks with the same markup directly around them."""
    return [paths[0] ^ paths[4] for paths in map(_Steps(outline, frozenset(), ()).paths, blocks)]


@dataclass(eq=False, slots=True)
class _Path:
    """The path down to a node. Nodes with the same markup along their paths share one."""

    steps: tuple[bytes, ...] = ()
    """The last five, the node's own first."""
    hashes: tuple[int, ...] = (0, 0, 0, 0)
    """The hashes of the last 2, 3 and 5 steps, and of all the steps."""
    names: tuple[int, ...] = ()
    feature_path: str | None = "html"
    nearest_path: int = 0


_ROOT = _Path()


class _Steps:
    """Hashes of the paths down to nodes. Each node is read once, however many blocks lie under it."""

    def __init__(self, outline: Outline, feature_paths: frozenset[str], wrappers: Container[int]) -> None:
        self._outline, self._feature_paths, self._wrappers = outline, feature_paths, wrappers
        self._paths = {0: _ROOT}

    def paths(self, block: int) -> tuple[int, ...]:
        """Return seven hashes for a block.

        They are of the last 2, 3 and 5 steps to it, of all the steps, of its inline wrappers, of its first
        inline element, and of the nearest feature path above it.
        """
        outline = self._outline
        box, start = outline.boxes[block], outline.starts[block]
        above = self._path_to(box)
        opening = outline.run_nodes[start]
        inline = 0
        opening_step = self._markup(opening)[1] if opening > box else b""
        node = outline.node_around(start, outline.stops[block])
        while node > box:
            inline = crc32(opening_step if node == opening else self._markup(node)[1], inline)
            node = outline.parents[node]
        return (*above.hashes, inline, crc32(opening_step), above.nearest_path)

    def names_around(self, node: int) -> tuple[int, ...]:
        return self._path_to(node).names

    def container(self, block: int) -> int:
        box = self._outline.boxes[block]
        return self._outline.parents[box] if self._outline.tags[box] in _LINE_TAGS else box

    def is_link(self, block: int) -> bool:
        outline, box = self._outline, self._outline.boxes[block]
        linked = 0
        for run in range(outline.starts[block], outline.stops[block]):
            node = outline.run_nodes[run]
            while node > box and outline.tags[node] != "a":
                node = outline.parents[node]
            linked += len(outline.runs[run].strip()) if node > box else 0
        return linked > _MOSTLY_LINK * len(outline.texts[block])

    def _path_to(self, node: int) -> _Path:
        outline, unread = self._outline, []
        while node not in self._paths:
            unread.append(node)
            node = outline.parents[node]
        above = self._paths[node]
        for step_node in reversed(unread):
            if step_node not in self._wrappers:
                above = _extended(
                    above, self._feature_paths, outline.tags[step_node], *self._markup(step_node)
                )
            self._paths[step_node] = above
        return above

    def _markup(self, node: int) -> tuple[tuple[str, ...], bytes]:
        """A node's names, and the step that leads to it."""
        element = self._outline.elements[node]
        names = candidates.names(element)
        parts = names[:3] or (element.attrs and candidates.looks(element)[:2]) or [element.tag]
        return names, "".join(parts).encode(errors="replace")


@lru_cache(maxsize=1 << 14)  # The pages of a site share most of their paths.
def _extended(
    above: _Path, feature_paths: frozenset[str], tag: str, names: tuple[str, ...], step: bytes
) -> _Path:
    steps = (step, *above.steps[:4])
    hashes = (*(crc32(b">".join(steps[:count])) for count in (2, 3, 5)), crc32(step, above.hashes[-1]))
    around = tuple(dict.fromkeys((*above.names, *map(hashed, names[:2])))) if names else above.names
    if above.feature_path:
        for name in (*names, tag):
            if (path := f"{above.feature_path} > {name}") in feature_paths:
                return _Path(steps, hashes, around, path, hashed(path))
    return _Path(steps, hashes, around, None, above.nearest_path)


@lru_cache(maxsize=4096)  # The same menu texts are on many pages.
def _words(opening: str, last: str) -> tuple[int, ...]:
    """Return four hashes and the text's word count.

    The hashes are of the text, its first word, its first two words and its last sign.
    """
    masked = without_numbers(opening)
    words = _WORD.findall(masked.lower())
    sign = "a" if last.isalpha() else without_numbers(last)
    return (*map(hashed, (masked, "".join(words[:1]), " ".join(words[:2]), sign)), len(words))


def hashed(text: str) -> int:
    return crc32(text.encode(errors="replace"))


def _mixed(*parts: _Hashes) -> _Hashes:
    mixed = np.ones(1, np.uint64)
    for part in parts:
        mixed = (mixed + part) * _MULTIPLIER
        mixed ^= mixed >> np.uint64(29)
    return mixed


def _before(values: _Hashes) -> _Hashes:
    return np.concatenate((np.zeros(1, np.uint64), values))[:-1]


def _after(values: _Hashes) -> _Hashes:
    return np.concatenate((values, np.zeros(1, np.uint64)))[1:]
