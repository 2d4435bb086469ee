"""Words of text and of markup as numbers, cut from many strings at once.

Everything here works on UTF-8 bytes with a table for each step, so no Python runs for a word.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from pagepith.core.methods.counts import Integers

Keys = NDArray[np.uint64]

KEY_BYTES = 7
"""A token is its first bytes, which joins `comment` with `comments` and `navigation` with `navigate`."""

NAME_FLAG = np.uint64(1 << 8 * KEY_BYTES)
"""This bit is set in the key of a word from the markup, to tell it from the same word in the text."""

SEPARATOR = "\0"
"""The parser lets no NUL into text or attributes."""

_GAP, _END, _LOWER, _UPPER, _DIGIT, _SIGN, _WIDE_SIGN, _IDEOGRAPH, _TAIL = range(9)


def _kind(byte: int) -> int:
    character = chr(byte)
    if byte == 0:
        return _END
    if byte < 0x80:
        tests = ((_LOWER, str.islower), (_UPPER, str.isupper), (_DIGIT, str.isdigit))
        gap = byte <= 0x20 or character in "-_"
        return next((kind for kind, test in tests if test(character)), _GAP if gap else _SIGN)
    if byte < 0xC0:
        return _TAIL
    if byte in (0xC2, 0xE2, 0xEF) or byte >= 0xF0:
        return _WIDE_SIGN
    return _IDEOGRAPH if 0xE3 <= byte <= 0xE9 else _LOWER


def _cuts(previous: int, kind: int) -> bool:
    """Whether a token, or a gap between tokens, starts between two bytes."""
    if kind == _LOWER:
        return previous not in (_LOWER, _UPPER, _TAIL)
    return kind != _TAIL and (kind != previous or kind in (_END, _SIGN))


_KINDS = bytes(map(_kind, range(256)))
_CUTS = bytes(_cuts(*divmod(pair, 16)) for pair in range(256))
_FOLDED = bytes(range(256)).lower().translate(bytes.maketrans(b"123456789", b"000000000"))
_MASKS = np.array([(1 << 8 * length) - 1 for length in range(KEY_BYTES + 1)], np.uint64)


class Tokens(NamedTuple):
    keys: Keys
    sources: Integers
    """Which of the strings each token came from."""


def encoded(text: str) -> bytes:
    return text.encode("utf-8", "surrogatepass")


def tokens_of(strings: Sequence[str]) -> Tokens:
    """Words, numbers and signs. `camelCase` is two words; Chinese and Japanese give overlapping pairs."""
    data = encoded(SEPARATOR + SEPARATOR.join(strings) + SEPARATOR)
    kinds = np.frombuffer(data.translate(_KINDS), np.uint8)
    pairs = (kinds[:-1] << 4 | kinds[1:]).tobytes()
    cuts = np.frombuffer(pairs.translate(_CUTS), bool).nonzero()[0] + 1
    starting = kinds[cuts]
    sources = (starting == _END).cumsum()
    chosen = (starting > _END).nonzero()[0]
    paired = (starting[chosen] == _IDEOGRAPH) & (starting[chosen + 1] == _IDEOGRAPH)
    starts = cuts[chosen]
    lengths = cuts[chosen + 1 + paired] - starts
    # A view with a stride of one byte reads eight bytes at any place as one number.
    eights: Keys = np.ndarray(len(data), "<u8", data.translate(_FOLDED) + bytes(8), strides=(1,))
    return Tokens(eights[starts] & _MASKS.take(lengths, mode="clip"), sources[chosen])


def slots_of(keys: Keys, bits: int) -> Integers:
    """Keys spread evenly over a table of `2 ** bits` places, by Fibonacci hashing."""
    return (keys * np.uint64(0x9E3779B97F4A7C15) >> np.uint64(64 - bits)).astype(np.intp)
