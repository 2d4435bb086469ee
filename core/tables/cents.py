"""Prices whose cents stand in an element of their own, such as `$19<sup>99</sup>`."""

import unicodedata

from pagepith.core.regex import regex

_WHOLE_UNITS = regex(r"(?<![\d.,])(?:\d{1,3}(?:[.,]\d{3}){1,4}|\d{1,9})\Z")
_CENTS = regex(r"\d\d(?![\d.,])")
_CENTS_LINE = regex(r"\d\n[.,]\d\d(?!\d)")
_PARTS_OF_A_PRICE = regex(r"(?P<before>\D?)\n?\d[\d.,]{0,12}\n[.,]\d\d\n?(?P<after>\D?)")


def joined_price(text: str) -> str:
    """Join the lines if they are the parts of one price, which a stylesheet puts side by side."""
    parts = _PARTS_OF_A_PRICE.fullmatch(text)
    return text.replace("\n", "") if parts and _has_currency(parts["before"] + parts["after"]) else text


def has_cents_line(text: str) -> bool:
    """Whether a line has only the cents of the number on the line before it."""
    return _CENTS_LINE.search(text) is not None


def implied_mark(runs: list[str], at: int) -> str:
    """The decimal mark that belongs before this run of a line, or ""."""
    if not at or not _CENTS.match(runs[at]) or not (units := _WHOLE_UNITS.search(runs[at - 1])):
        return ""
    before = "".join(runs[max(at - 3, 0) : at]).removesuffix(units[0]).rstrip()
    after = "".join(runs[at : at + 3])[2:].lstrip()
    if not _has_currency(before[-1:] + after[:1]):
        return ""
    return "," if "." in units[0] else "."


def _has_currency(signs: str) -> bool:
    return any(unicodedata.category(sign) == "Sc" or sign == "元" for sign in signs)
