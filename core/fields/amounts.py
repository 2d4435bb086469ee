"""Taking a number or a sum of money apart, as each language writes it."""

import re
from decimal import Decimal
from functools import cache, lru_cache
from typing import get_args

from pagepith.core.fields.formats.currencies import can_stand_for, codes, currency_pattern
from pagepith.core.fields.formats.format import Choice, DecimalMark
from pagepith.core.fields.formats.scales import scale_of, scale_pattern
from pagepith.core.fields.formats.written import LONGEST, Written, plain

_MOST_DIGITS = 15
"""A spreadsheet rounds a longer number, which is more likely a code."""
_NUMBER = r"\d+(?:[.,']\d+| \d{3}(?!\d))*|(?<![\w.,])\.\d+"
_WHOLE_AND_FRACTION = {
    mark: re.compile(
        rf"(0?|(?!0)(?:\d+|\d{{1,3}}([{other}' ])\d{{3}}(?:\2\d{{3}})*{indian}))(?:[{mark}](\d+))?"
    )
    for mark, other, indian in ((".", ",", r"|\d\d?(?:,\d\d)+,\d{3}"), (",", ".", ""))
}
_PERCENT_FIRST = re.compile(r"\A([-+]?)% ?(\S+)\Z")
"""As Turkish writes it."""
_RAISED = str.maketrans("⁰¹²³⁴⁵⁶⁷⁸⁹⁻", "0123456789-")
_UNIT = re.compile(r"[%‰]|[/°]? ?[^\W\d_¹²³⁰-⁹¼-¾⅐-⓿](?:[^\W\d_¹⁰-⁹¼-¾⅐-⓿]|[ ./°])*")
_HAN_PART = re.compile(r"(\d+)([十百千]?[万萬亿億]|千|[백천]?[만억조]|천)? ?")


@lru_cache(maxsize=4096)
def written_amount(text: str, language: str | None) -> Written | None:
    """None unless the text is one number, with nothing around it that cannot be accounted for."""
    if len(text) > LONGEST:
        return None
    if not (found := _grammar(language).fullmatch(_PERCENT_FIRST.sub(r"\1\2%", plain(text)))):
        return None
    before, after = found["before"], found["after"]
    marks = re.sub(r"[^-+()]", "", before) + "0" + re.sub(r"[^-+()]", "", after)
    currency = _currency_in(f"{before} {after}", language)
    unit, in_brackets = (found["unit"] or "").strip(), marks == "(0)"
    if currency is None or marks not in ("0", "+0", "-0", "0-", "(0)") or "- " in before[-2:]:
        return None
    # SQL:1999 and ISO:9001 are names.
    if re.search(r"[A-Za-z]:\Z", found["label"] or "") and not before:
        return None
    if found["percent"]:
        if unit or any(currency):
            return None
        unit = found["percent"]
    elif unit and (in_brackets or not _UNIT.fullmatch(unit)):
        return None

    word, letter_scale = found["scale"] or "", None
    if word and not any(currency) and len(word) == 1 and word.isascii():
        # With no currency, 3B may be a flat and 3m a length. The column decides.
        if unit:
            return None
        word, unit, letter_scale = "", word, scale_of(word, language)
    scale = scale_of(word, language) if word else 1
    # In accounts, 500.00 Cr is a credit, not 500 crore.
    if scale is None or (word.lower().rstrip(".") == "cr" and re.search(r"\.\d\d\Z", found["number"] or "")):
        return None
    factor = Decimal(scale).scaleb(int((found["power"] or "0").translate(_RAISED)))
    numbers = _han_sum(found["sum"], language) if found["sum"] else _numbers(found["number"])
    sign = -1 if "-" in marks or in_brackets else 1
    meanings: dict[tuple[Choice, ...], str] = {
        (mark,): value for mark, number in numbers.items() if (value := scaled(sign * number, factor))
    }
    if not meanings:
        return None
    is_scaled = bool(word or found["sum"])
    return Written(
        meanings,
        (found["label"] or "").strip(),
        unit,
        *currency,
        is_scaled=is_scaled,
        letter_scale=letter_scale,
        in_brackets=in_brackets,
    )


def scaled(number: Decimal, factor: Decimal | int) -> str | None:
    """The product as a plain decimal number, or None if it has too many digits."""
    if len(number.as_tuple().digits) > _MOST_DIGITS:
        return None
    product = number if factor == 1 else (number * factor).normalize()
    return f"{product if product else abs(product):f}"


def _numbers(written: str) -> dict[DecimalMark, Decimal]:
    """What the digits mean with each decimal mark that they allow."""
    digits = re.sub(r"[^\x00-\x7f]", lambda digit: str(int(digit[0])), written)
    return {
        mark: Decimal(re.sub(r"\D", "", parts[1]) + "." + (parts[3] or ""))
        for mark in get_args(DecimalMark)
        if (parts := _WHOLE_AND_FRACTION[mark].fullmatch(digits))
    }


def _han_sum(written: str, language: str | None) -> dict[DecimalMark, Decimal]:
    """A number such as 1亿2000万. Each part must be smaller than the scale before it."""
    total, limit = 0, None
    for digits, word in _HAN_PART.findall(written):
        scale = (word and scale_of(word, language)) or 1
        # In speech, 1万5 is 15,000.
        if limit is not None and (int(digits) * scale >= limit or (not word and len(digits) < 3)):
            return {}
        total, limit = total + int(digits) * scale, scale
    return dict.fromkeys(get_args(DecimalMark), Decimal(total))


def _currency_in(text: str, language: str | None) -> tuple[str, str] | None:
    """The sign and the code, of which either may be missing. None if they name different currencies."""
    found = dict.fromkeys(_currencies(language).findall(text))
    own_codes = [each for each in found if each in codes()]
    # In 人民币100元 and ¥100元 the second sign only repeats the first.
    signs = [each for each in found if each not in codes()]
    signs = signs[:1] if signs[1:] == ["元"] else signs
    if len(signs) > 1 or len(own_codes) > 1:
        return None
    sign, code = "".join(signs), "".join(own_codes)
    return None if sign and code and not can_stand_for(sign, code) else (sign, code)


@cache
def _currencies(language: str | None) -> re.Pattern[str]:
    """A currency that is spelled in letters is no part of a longer word."""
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
