"""Counting visible characters. The count stays the same when a text's white space is tidied."""

from pagepith.core.regex import regex
from pagepith.core.text import SOFT_HYPHEN

BLANKS = "".join(filter(str.isspace, map(chr, range(0x3001)))) + (
    f"{SOFT_HYPHEN}\u200b\u200c\u200d\u200e\u200f\u2060\ufeff"
)
"""The characters that tidying may remove or replace."""

_VISIBLE = regex(f"[^{BLANKS}]")
_WITHOUT_BLANKS = dict.fromkeys(map(ord, BLANKS))


def visible_count(text: str) -> int:
    return len(text.translate(_WITHOUT_BLANKS))


def visible_offsets(text: str) -> list[int]:
    """The offset of each character that shows."""
    return [found.start() for found in _VISIBLE.finditer(text)]
