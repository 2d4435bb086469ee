"""Small operations on text: white space, scripts, and characters that a file cannot hold."""

from collections.abc import Container, Sequence
from hashlib import blake2b

from pagepith.core.regex import regex

_UNWRITABLE = regex("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")
_NUMBER = regex(r"\d+")

SOFT_HYPHEN = "\xad"
"""It only tells a browser where a word may be broken, and would hide that word from a search."""

HAN_AND_KANA = "\u3040-\u30ff\u3400-\u9fff"
"""For a character class: the scripts that put no spaces between words."""

_UNSPACED_TEXT = regex(f"[{HAN_AND_KANA}\u3000-\u303f\uff00-\uffef]+")
_UNSPACED_WORDS = regex(f"[{HAN_AND_KANA}]+")


def one_line(text: str) -> str:
    """Text with each run of white space as one space, none at its ends, and no soft hyphens."""
    text = text.strip()
    # The only white space that counts as printable is the space, and a soft hyphen is not printable.
    if text.isprintable() and "  " not in text:
        return text
    return " ".join(text.replace(SOFT_HYPHEN, "").split())


def word_count(text: str) -> int:
    """A Chinese or Japanese character counts as one word, and their punctuation as none."""
    return sum(map(len, _UNSPACED_WORDS.findall(text))) + len(_UNSPACED_TEXT.sub(" ", text).split())


def without_numbers(text: str) -> str:
    """Text with each number as 0, so that lines which differ only in a date or a count are equal."""
    return _NUMBER.sub("0", text)


def digest_of(text: str, purpose: bytes = b"") -> str:
    """Return a digest that identifies a text without revealing it. Each `purpose` gives different digests."""
    return blake2b(text.encode(errors="replace"), digest_size=6, person=purpose).hexdigest()


def writable(text: str) -> str:
    """Remove the control characters and others that XML forbids. One that separates words becomes a space."""
    return _UNWRITABLE.sub(lambda match: " " if match[0].isspace() else "", text)


def storable(text: str) -> str:
    """Text without lone surrogates, which file names can hold and SQLite cannot."""
    return text.encode(errors="replace").decode()


def unused_name(name: str, taken: Container[str]) -> str:
    """The name, with a number after it if that is needed."""
    numbered, number = name, 1
    while numbered in taken:
        number += 1
        numbered = f"{name} {number}"
    return numbered


def common_prefix_length(one: Sequence[str], other: Sequence[str]) -> int:
    """How many characters, or words, both texts start with."""
    differing = (place for place, (a, b) in enumerate(zip(one, other, strict=False)) if a != b)
    return next(differing, min(len(one), len(other)))
