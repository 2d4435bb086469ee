"""Prices whose cents stand in an element of their own, with no decimal mark: `$19<sup>99</sup>`."""

import re
import unicodedata

from pagepith.core.page.outline import Outline, tidy

_WHOLE_UNITS = re.compile(r"(?<![\d.,])(?:\d{1,3}(?:[.,]\d{3}){1,4}|\d{1,9})\Z")
_CENTS = re.compile(r"\d\d(?![\d.,])")


def lines_with_cents(outline: Outline) -> list[str]:
    return [line_with_cents(outline, block) for block in range(len(outline.texts))]


def line_with_cents(outline: Outline, block: int) -> str:
    """A block's text, with the decimal mark that such a price only implies."""
    runs = outline.runs[outline.starts[block] : outline.stops[block]]
    marked = [_implied_mark(runs, at) + run for at, run in enumerate(runs)]
    return outline.texts[block] if marked == runs else tidy("".join(marked))


def _implied_mark(runs: list[str], at: int) -> str:
    if not at or not _CENTS.match(runs[at]) or not (units := _WHOLE_UNITS.search(runs[at - 1])):
        return ""
    before = "".join(runs[max(at - 3, 0) : at]).removesuffix(units[0]).rstrip()
    after = "".join(runs[at : at + 3])[2:].lstrip()
    if not any(unicodedata.category(sign) == "Sc" or sign == "元" for sign in before[-1:] + after[:1]):
        return ""
    return "," if "." in units[0] else "."
