"""Prices whose cents stand in an element of their own, with no decimal mark: `$19<sup>99</sup>`."""

import re
import unicodedata

_WHOLE_UNITS = re.compile(r"(?<![\d.,])(?:\d{1,3}(?:[.,]\d{3}){1,4}|\d{1,9})\Z")
_CENTS = re.compile(r"\d\d(?![\d.,])")


def implied_mark(runs: list[str], at: int) -> str:
    """The decimal mark that belongs before this run of a line, or ""."""
    if not at or not _CENTS.match(runs[at]) or not (units := _WHOLE_UNITS.search(runs[at - 1])):
        return ""
    before = "".join(runs[max(at - 3, 0) : at]).removesuffix(units[0]).rstrip()
    after = "".join(runs[at : at + 3])[2:].lstrip()
    if not any(unicodedata.category(sign) == "Sc" or sign == "元" for sign in before[-1:] + after[:1]):
        return ""
    return "," if "." in units[0] else "."
