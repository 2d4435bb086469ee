"""What a value becomes in an Excel cell: its content, how it is shown, and how wide that is."""

from datetime import datetime
from functools import lru_cache
from typing import NamedTuple
from unicodedata import combining, east_asian_width

from pagepith.core.fields.values import Value
from pagepith.core.regex import regex

_DIGITS = 15
"""Excel keeps this many digits of a number, and turns the rest into zeros."""

_LONGEST_NUMBER = 30
"""A number format cannot show more decimal places than this."""
_GROUPED_FROM = 5
"""A plain number gets thousands separators from this many digits, so a year has none."""
_LONGEST_UNIT = 24
_DECIMAL = regex(r"(-?)(\d+)(?:\.(\d+))?")

_FIRST_DATE = "1900-03"
"""Excel has no dates before 1900, and miscounts that year's February."""
_DATE_FORMATS = {7: "yyyy-mm", 10: "yyyy-mm-dd", 16: "yyyy-mm-dd hh:mm", 19: "yyyy-mm-dd hh:mm:ss"}
"""The Excel format for an ISO date of each length."""

_WIDEST = 60
"""The most that text widens its column, in digits."""
_WRAPPED_LINES = 8
"""Longer text is not wrapped, since one row would then fill the screen."""


class Look(NamedTuple):
    number_format: str = ""
    is_flagged: bool = False
    wraps: bool = False


class Cell(NamedTuple):
    content: str | float | datetime
    look: Look
    width: int
    lines: int = 1


_PLAIN, _WRAPPED = Look(), Look(wraps=True)


def cell_of(value: Value) -> Cell:
    """Return a number or date cell if Excel can hold the value exactly, and a text cell otherwise."""
    if value.unread:
        return _unread(value)
    if value.value is not None:
        if value.type in ("number", "money"):
            return _number(value, value.value) or text_cell(spelled_out(value))
        if value.type == "date":
            return _date(value, value.value) or text_cell(spelled_out(value))
    return text_cell(value.best)


def text_cell(text: str) -> Cell:
    if "\n" not in text and len(text) <= _WIDEST and text.isascii():
        return Cell(text, _PLAIN, len(text))
    if len(text) > _WIDEST * _WRAPPED_LINES:
        return Cell(text, _PLAIN, _WIDEST)
    widths = [text_width(line) for line in text.split("\n")]
    lines = sum(width // _WIDEST + 1 for width in widths)
    width = min(max(widths), _WIDEST)
    return Cell(text, _WRAPPED, width, lines) if 1 < lines <= _WRAPPED_LINES else Cell(text, _PLAIN, width)


def spelled_out(value: Value) -> str:
    """The value as text, with the currency and the unit that a number format would have shown."""
    return value.best if value.unread else " ".join(filter(None, (value.best, value.currency, value.unit)))


def unread_label(value: Value) -> str:
    """Return the prefix that marks a value that could not be read, or "" for any other value."""
    if not value.unread:
        return ""
    return "ambiguous: " if value.readings else "unread: "


def text_width(text: str) -> int:
    """Return the width, measured in digits. A Chinese character is as wide as two digits."""
    return len(text) if text.isascii() else sum(map(_character_width, text))


@lru_cache(4096)
def _character_width(character: str) -> int:
    if combining(character):
        return 0
    return 2 if east_asian_width(character) in "WF" else 1


def _unread(value: Value) -> Cell:
    """Return a cell with the page's text. Its format adds a warning prefix, which also shows in print."""
    label = unread_label(value)
    _, look, width, lines = text_cell(label + value.best)
    return Cell(value.best, Look(f'"{label}"@', True, look.wraps), width, lines)


def _number(value: Value, written: str) -> Cell | None:
    match = _DECIMAL.fullmatch(written)
    if not match or len(written) > _LONGEST_NUMBER:
        return None
    sign, whole, fraction = match.groups("")
    if len((whole + fraction).strip("0")) > _DIGITS:
        return None
    is_money = value.type == "money"
    places = max(len(fraction), 2 if is_money else 0)
    is_grouped = is_money or len(whole) >= _GROUPED_FROM
    pattern = ("#,##0" if is_grouped else "0") + ("." + "0" * places if places else "")
    width = len(sign) + len(whole) + len(whole) // 3 + 1 + places
    if value.unit == "%" and not value.currency:
        # Excel holds 12.5% as 0.125. Moving the point in the text adds no rounding error, as dividing would.
        return Cell(float(f"{written}e-2"), Look(f"{pattern}%"), width + 2)
    return _with_unit(float(written), pattern, width, value)


def _date(value: Value, written: str) -> Cell | None:
    if len(written) not in _DATE_FORMATS or written < _FIRST_DATE:
        return None
    date = datetime.fromisoformat(written if len(written) > len("yyyy-mm") else f"{written}-01")
    return _with_unit(date, _DATE_FORMATS[len(written)], len(written), value)


def _with_unit(content: float | datetime, pattern: str, width: int, value: Value) -> Cell | None:
    if not (value.currency or value.unit):
        return Cell(content, Look(pattern), width)
    unit = " ".join(filter(None, (value.currency, value.unit)))
    # The unit comes from the page. A number format can quote it only if it is short and needs no escapes.
    if len(unit) > _LONGEST_UNIT or '"' in unit or "\\" in unit or not unit.isprintable():
        return None
    return Cell(content, Look(f'{pattern}" {unit}"'), width + 2 + text_width(unit))
