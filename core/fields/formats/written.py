"""A text parsed into a number or a date and the words around it."""

from collections.abc import Mapping
from typing import NamedTuple

from pagepith.core.fields.formats.format import Choice
from pagepith.core.regex import regex
from pagepith.core.text import one_line

LONGEST = 120
"""A text of more characters is not one number or date."""

# NFKC would do more, but it also turns 10² into 102 and 45① into 451.
_PLAIN_FORMS = (
    {code: code - 0xFEE0 for code in range(0xFF01, 0xFF5F)}
    | dict.fromkeys(
        map(ord, "\u061c\u200b\u200e\u200f\u202a\u202b\u202c\u2060\u2066\u2067\u2068\u2069\ufeff")
    )
    | dict(
        zip(map(ord, "￥￡￦−–‐‑’ʼ٫٬٪﹪\xa0\u2009\u202f\u3000"), map(ord, "¥£₩----''.'%%    "), strict=True)
    )
)
_FOOTNOTE_MARKS = regex(r"(?: ?(?:[*†‡]|\[(?:\d{1,3}|[a-z])\])){1,4}\Z")


class Written(NamedTuple):
    """A parsed number or date. Its members account for the whole text, except footnote marks."""

    meanings: Mapping[tuple[Choice, ...], str]
    """The decimal number or ISO date, for each set of choices under which the text can be read."""
    label: str = ""
    """The words before it."""
    unit: str = ""
    """The words after a number, or the time zone of a date."""
    sign: str = ""
    """The currency, as a sign or a word."""
    code: str = ""
    """The currency, as an ISO 4217 code."""
    is_scaled: bool = False
    """A word such as "million" is part of the meanings."""
    letter_scale: int | None = None
    """What the unit multiplies by if it is a scale, as the B of `3B` may be."""
    in_brackets: bool = False
    has_short_year: bool = False
    has_unclear_year: bool = False
    """The two-digit year could be in the last century or in this one."""
    unlikely: tuple[Choice, ...] = ()
    """The choices under which it can be read, but only if the analyst asks for them."""


def plain(text: str) -> str:
    """Normalise digits, signs and spaces, and remove the footnote marks at the end."""
    text = one_line(text if text.isascii() else text.translate(_PLAIN_FORMS))
    return _FOOTNOTE_MARKS.sub("", text) if text.endswith(("*", "†", "‡", "]")) else text
