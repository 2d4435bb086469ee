"""Guessing a field's type from its name and its values."""

import re
from collections.abc import Sequence
from dataclasses import replace

from pagepith.core.fields.conversions import Conversion, ValueType
from pagepith.core.fields.formats import headings
from pagepith.core.fields.formats.column import TypedColumn
from pagepith.core.fields.formats.currencies import ALSO_WORDS
from pagepith.core.fields.formats.evidence import first_evidence
from pagepith.core.fields.formats.format import FieldFormat
from pagepith.core.fields.formats.written import plain
from pagepith.core.regex import regex
from pagepith.core.urls import web_url

_AGREEMENT = 2 / 3
"""The share of a field's values that must be of a type. The others may say "sold out"."""
_AGREEMENT_ON_MONEY = 1 / 2
"""The same share for money.

It is lower because a currency is strong evidence, so more of the values may be forms such as
"85p" or "from $5".
"""

_VALUES_TRIED = 100
"""About how many values are tried, spread over the column. Trying all would make marking slow."""

_NO_VALUE = regex(r"(?i)\W*+(?:n/?a|none|nil|null|无|暂无)?\W*")
_PATH = regex(r"\.{0,2}/\S+")
_CODE = regex(r"(?:[^\d:]*+: ?)?\W*+(?:(?<![.,])0\d+|\d{9,}|(?<=\+)\d{1,3}(?: \d+){2,})\W*")
_NAME_AND_NUMBER = regex(rf"(?:{'|'.join(ALSO_WORDS)}) ?\d+(?:\.\d)?")
_PRICE_UNIT = regex(r"(?i)(?:an? |per |pro |par |por |/ ?)\w+\.?|each|ea\.?|pcm|pw")
_YEAR_ALONE = regex(r"\W*(?:[^\W\d]+\W+)*\d{4}\W*")
_MONTH_IN_DIGITS = regex(r"\d+[-/.]\d+|\d{8}")


def guess_type(conversion: Conversion, texts: Sequence[str]) -> ValueType:
    """Return the likeliest type.

    This is stricter than reading: a value counts only if all the words around it are well known.
    """
    filled = [text for text in texts if not _NO_VALUE.fullmatch(text)]
    type = _likeliest_type(conversion, list(map(plain, filled[:: len(filled) // _VALUES_TRIED + 1])))
    return "text" if type == "number" and are_codes(filled) else type


def _likeliest_type(conversion: Conversion, texts: Sequence[str]) -> ValueType:
    if not texts:
        return "text"
    if sum(map(_is_address, texts)) >= _AGREEMENT * len(texts):
        return "address"
    with_digits = [text for text in texts if re.search(r"\d", text)]
    if len(with_digits) < _AGREEMENT * len(texts):
        return "text"
    money, number, date = (
        TypedColumn(replace(conversion, type=type, format=FieldFormat()))
        for type in ("money", "number", "date")
    )
    enough_money = _AGREEMENT_ON_MONEY * len(texts)
    if _has_currency(money, with_digits) and _count_read(money, with_digits) >= enough_money:
        return "money"
    names_codes = any(map(headings.OF_CODES.search, number.names))
    is_number = _count_read(number, with_digits) >= _AGREEMENT * len(texts)
    is_dated = any(map(headings.OF_DATES.search, date.names))
    if is_dated or not (is_number or names_codes):
        dates = _possible_dates(date, with_digits, is_dated)
        if _count_read(date, dates) >= _AGREEMENT * len(texts):
            return "date"
    return "number" if is_number and not names_codes else "text"


def are_codes(texts: Sequence[str]) -> bool:
    """Whether reading these texts as numbers would lose something, as with 02134 or version 1.10."""
    wholes = {text.partition(".")[0] for text in texts if re.fullmatch(r"\d+\.[1-9]", text)}
    versions = (re.fullmatch(r"(\d+)\.[1-9]0", text) for text in texts)
    return any(map(_CODE.fullmatch, texts)) or any(match and match[1] in wholes for match in versions)


def _is_address(text: str) -> bool:
    return " " not in text and bool(web_url(text) or _PATH.fullmatch(text))


def _has_currency(column: TypedColumn, texts: Sequence[str]) -> bool:
    amounts = (column.written(text) for text in texts if not _NAME_AND_NUMBER.fullmatch(text))
    return bool(column.heading.currency) or any(
        amount.sign or amount.code for amount in filter(None, amounts)
    )


def _possible_dates(column: TypedColumn, texts: Sequence[str], is_dated: bool) -> list[str]:
    """Return the texts that may be dates.

    A year alone is a number, so it is left out. So is 2010-11 or 12/2024 where it may be a season or a case
    number.
    """
    texts = [text for text in texts if not _YEAR_ALONE.fullmatch(text) or _has_month(column, text)]
    in_digits = [text for text in texts if _MONTH_IN_DIGITS.fullmatch(text)]
    are_seasons = all(
        text[:4].isdigit() and text[5:] == f"{(int(text[:4]) + 1) % 100:02}" for text in in_digits
    )
    if are_seasons or not (is_dated or all(map(column.written, in_digits))):
        return [text for text in texts if not _MONTH_IN_DIGITS.fullmatch(text)]
    return texts


def _has_month(column: TypedColumn, text: str) -> bool:
    written = column.written(text)
    return written is not None and any("-" in meaning for meaning in written.meanings.values())


def _count_read(column: TypedColumn, texts: Sequence[str]) -> int:
    evidence = first_evidence(column, texts)
    is_money = column.type == "money"
    is_known_unit = _PRICE_UNIT.fullmatch(evidence.unit) if is_money else evidence.unit in ("%", "‰")
    evidence = replace(
        evidence,
        label=evidence.label if evidence.label.endswith(":") else "",
        unit=evidence.unit if is_known_unit else "",
    )
    column = TypedColumn(replace(column.conversion, evidence=evidence))
    values = (column.value(text, column.written(text), column.choices) for text in texts)
    return sum(not value.unread or bool(value.readings) for value in values)
