"""Parsing a number or a sum of money, as each language writes it."""

import re
from decimal import Decimal
from functools import cache, lru_cache
from typing import NamedTuple, get_args

from pagepith.core.fields.formats.currencies import can_stand_for, codes, currency_pattern
from pagepith.core.fields.formats.format import Choice, DecimalMark
from pagepith.core.fields.formats.scales import scale_of, scale_pattern
from pagepith.core.fields.formats.written import LONGEST, Written, plain
from pagepith.core.regex import regex

_MOST_DIGITS = 15
"""A spreadsheet rounds a longer number, which is more likely a code."""
_NUMBER = r"\d+(?:[.,']\d+| \d{3}(?!\d))*|(?<![\w.,])\.\d+"
_WHOLE_AND_FRACTION: dict[DecimalMark, re.Pattern[str]] = {
    # The last way to group is India's, as in 85,00,000.
    ".": regex(r"(0?|(?!0)(?:\d+|\d{1,3}([,' ])\d{3}(?:\2\d{3})*|\d\d?(?:,\d\d)+,\d{3}))(?:\.(\d+))?"),
    ",": regex(r"(0?|(?!0)(?:\d+|\d{1,3}([.' ])\d{3}(?:\2\d{3})*))(?:,(\d+))?"),
}
_WITHOUT_GROUPING = str.maketrans("", "", ".,' ")
_AROUND = ("label", "before", "scale", "percent", "after", "unit")
_PERCENT_FIRST = regex(r"\A([-+]?)% ?(\S+)\Z")
"""Matches a percent sign before the number, as Turkish writes it."""
_RAISED = str.maketrans("⁰¹²³⁴⁵⁶⁷⁸⁹⁻", "0123456789-")
_UNIT = regex(r"[%‰]|[/°]? ?[^\W\d_¹²³⁰-⁹¼-¾⅐-⓿](?:[^\W\d_¹⁰-⁹¼-¾⅐-⓿]|[ ./°])*")
_HAN_PART = regex(r"(\d+)([十百千]?[万萬亿億]|千|[백천]?[만억조]|천)? ?")


class _Surroundings(NamedTuple):
    """What the text around a number says. Most values of a column have the same text around them."""

    written: Written
    """Its `meanings` are still empty."""
    factor: int
    """What to multiply the number by. It is negative for a minus sign or brackets."""


@lru_cache(maxsize=4096)
def written_amount(text: str, language: str | None) -> Written | None:
    """Parse an amount. Return None unless the text is one number and everything around it is understood."""
    if len(text) > LONGEST:
        return None
    text = plain(text)
    if "%" in text:
        text = _PERCENT_FIRST.sub(r"\1\2%", text)
    match = _grammar(language).fullmatch(text)
    if not match:
        return None
    parts = match.groupdict("")
    around = _surroundings(*(parts[name] for name in _AROUND), language)
    if around is None:
        return None
    # In accounts, 500.00 Cr is a credit, not 500 crore.
    if parts["scale"].lower() in ("cr", "cr.") and parts["number"][-3:-2] == ".":
        return None
    written, factor = around
    if parts["sum"]:
        numbers = _han_sum(parts["sum"], language)
        written = written._replace(is_scaled=True)
    else:
        numbers = _numbers(parts["number"])
    if parts["power"]:
        power = int(parts["power"].translate(_RAISED))
        numbers = {mark: number.scaleb(power) for mark, number in numbers.items()}
    meanings: dict[tuple[Choice, ...], str] = {(mark,): scaled(n, factor) for mark, n in numbers.items()}
    return Written(meanings, *written[1:]) if meanings else None


def scaled(number: Decimal, factor: int) -> str:
    """Return `number` times `factor`, written as a plain decimal number."""
    product = number * factor if abs(factor) == 1 else (number * factor).normalize()
    return f"{product or abs(product):f}"


@lru_cache(maxsize=256)
def _surroundings(
    label: str, before: str, word: str, percent: str, after: str, unit: str, language: str | None
) -> _Surroundings | None:
    """Interpret the text around a number, or return None if it is not understood.

    The arguments are the parts of the text in their order. `word` is a scale, such as `million`.
    """
    marks = re.sub(r"[^-+()0]", "", f"{before}0{after}")
    unit = unit.strip()
    currency = _currency_in(f"{before} {after}", language)
    if currency is None or marks not in ("0", "+0", "-0", "0-", "(0)") or before.endswith("- "):
        return None
    # SQL:1999 and ISO:9001 are names.
    if re.search(r"[A-Za-z]:\Z", label) and not before:
        return None
    if percent and (word or unit or any(currency)):
        return None
    if unit and (marks == "(0)" or not _UNIT.fullmatch(unit)):
        return None
    sign = 1 if marks in ("0", "+0") else -1
    written = Written({}, label.strip(), percent or unit, *currency, in_brackets=marks == "(0)")
    if not word:
        return _Surroundings(written, sign)
    scale = scale_of(word, language)
    # With no currency, 3B may be an apartment and 3m a length, so the column decides.
    if len(word) == 1 and word.isascii() and not any(currency):
        return None if unit else _Surroundings(written._replace(unit=word, letter_scale=scale), sign)
    return _Surroundings(written._replace(is_scaled=True), sign * scale) if scale else None


def _numbers(written: str) -> dict[DecimalMark, Decimal]:
    """Return the number that the digits mean under each decimal mark that fits them."""
    if not written.isascii():
        written = re.sub(r"\d", lambda digit: str(int(digit[0])), written)
    numbers = {}
    for mark, pattern in _WHOLE_AND_FRACTION.items():
        if parts := pattern.fullmatch(written):
            whole, fraction = parts[1].translate(_WITHOUT_GROUPING), parts[3] or ""
            if len(whole + fraction) <= _MOST_DIGITS:
                numbers[mark] = Decimal(f"{whole}.{fraction}")
    return numbers


def _han_sum(written: str, language: str | None) -> dict[DecimalMark, Decimal]:
    """Parse a number such as 1亿2000万. Each part must be smaller than the scale before it."""
    total, limit = 0, None
    for digits, word in _HAN_PART.findall(written):
        scale = (scale_of(word, language) or 1) if word else 1
        # In speech, 1万5 is 15,000.
        if limit is not None and (int(digits) * scale >= limit or (not word and len(digits) < 3)):
            return {}
        total += int(digits) * scale
        limit = scale
    return dict.fromkeys(get_args(DecimalMark), Decimal(total))


def _currency_in(text: str, language: str | None) -> tuple[str, str] | None:
    """Return the currency's sign and code, each "" if missing, or None if the text names two currencies."""
    currencies = dict.fromkeys(_currencies(language).findall(text))
    iso_codes = [currency for currency in currencies if currency in codes()]
    # In 人民币100元 and ¥100元 the second sign only repeats the first.
    signs = [currency for currency in currencies if currency not in codes()]
    signs = signs[:1] if signs[1:] == ["元"] else signs
    if len(signs) > 1 or len(iso_codes) > 1:
        return None
    sign, code = "".join(signs), "".join(iso_codes)
    return None if sign and code and not can_stand_for(sign, code) else (sign, code)


@cache
def _currencies(language: str | None) -> re.Pattern[str]:
    """Return a pattern for a currency. One that is spelled in letters must not be part of a longer word."""
    edge = "(?:(?<![A-Za-zÀ-ӿ])|(?![A-Za-zÀ-ӿ]))"
    return re.compile(f"{edge}(?:{currency_pattern(language)}){edge}")


@cache
def _grammar(language: str | None) -> re.Pattern[str]:
    currency, han_part = _currencies(language).pattern, _HAN_PART.pattern
    return re.compile(
        rf"""(?P<label>[^\W\d_](?:[^\W\d_]|[ .'])*?(?::[ ]?|[ ]|(?<=[\u3400-\u9fff])|(?=[$£€¥])))??"""
        rf"(?P<before>(?:(?:[-+(]|{currency}) ?){{0,4}})"
        rf"(?:(?P<number>{_NUMBER})(?:[.,]-+)?(?: ?[×x] ?10(?P<power>⁻?[⁰¹²³⁴-⁹]{{1,2}}))?"
        rf"(?: ?(?P<scale>{scale_pattern(language)}))?|(?P<sum>(?=\d+[^\d ,.]+ ?\d)(?:{han_part}){{2,4}}?))"
        r"(?: ?(?P<percent>[%‰]))?"
        # A minus sign follows only cents, since 1950- is a span of years.
        rf"(?P<after>(?:(?<=[.,]\d\d)-)?(?: ?(?:\)|{currency})){{0,3}})整?(?P<unit>\D+)?"
    )
