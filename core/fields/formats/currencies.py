"""The signs, words and codes of currencies."""

import re
from functools import cache

from babel import Locale
from babel.core import get_global
from babel.numbers import get_territory_currencies
from price_parser.parser import SAFE_CURRENCY_SYMBOLS

from pagepith.core.fields.formats.customs import locale_of
from pagepith.core.fields.formats.written import plain

_SHARED = {
    sign: names
    for signs, names in {
        "$": "Dollar|Peso|Real|Pataca",
        "dollar dollars Dollar Dollars": "Dollar",
        "peso pesos": "Peso",
        "¥": "Yen|Yuan",
        "元 圆 yuan": "Yuan|Dollar|Pataca",
        "kr kr.": "Kr[oó]n",
        "Rs Rs. ₨ rupees": "Rupee",
    }.items()
    for sign in signs.split()
}
"""The signs that several currencies have, each with a pattern for the English names of those currencies."""
_SPELLINGS = {
    "US$": "USD", "US $": "USD", "AU$": "AUD", "AU $": "AUD", "C$": "CAD", "C $": "CAD", "S$": "SGD",
    "RMB": "CNY", "元人民币": "CNY", "港币": "HKD", "港幣": "HKD", "美金": "USD", "円": "JPY", "원": "KRW",
    "euro": "EUR", "euros": "EUR", "Euro": "EUR", "Euros": "EUR", "zł": "PLN", "Kč": "CZK", "₽": "RUB",
    "руб": "RUB", "руб.": "RUB", "₺": "TRY", "TL": "TRY", "₴": "UAH", "грн": "UAH", "฿": "THB",
    "Rp": "IDR", "RM": "MYR",
}  # fmt: skip
"""Spellings that are common on pages, but that babel lacks or knows in only one language."""
ALSO_WORDS = "ALL AMD BAM BOB CAD CUP GEL MAD MOP PEN PHP SOS TOP TRY Euro".split()
"""These currencies are also words or names, as in TOP 10 and PHP 8."""
_YUAN = ("CNY", "TWD", "HKD", "MOP")


@cache
def codes() -> frozenset[str]:
    """The ISO 4217 codes of the currencies that are in use, or were after the euro came."""
    periods = (period for history in get_global("territory_currencies").values() for period in history)
    return frozenset(code for code, _, end, is_tender in periods if is_tender and (not end or end[0] > 2002))


@cache
def currency_pattern(language: str | None) -> str:
    """A regular expression for any sign, word or code of a currency on a page in this language."""
    signs = {*_SHARED, *_known_signs(language), *map(plain, SAFE_CURRENCY_SYMBOLS), *codes()}
    return "|".join(map(re.escape, sorted(signs, key=lambda sign: (-len(sign), sign))))


def is_shared(sign: str) -> bool:
    return sign in _SHARED


def currency_of(sign: str, language: str | None) -> str:
    """The ISO 4217 code, or the sign itself where the language does not settle it."""
    return _known_signs(language).get(sign, sign)


def can_stand_for(sign: str, code: str) -> bool:
    """Whether an amount in this currency can have this sign, as `$12 CAD` has and `€12 CAD` has not."""
    if not is_shared(sign):
        return currency_of(sign, None) in (code, sign)
    return bool(re.search(_SHARED[sign], Locale("en").currencies.get(code, "")))


@cache
def _known_signs(language: str | None) -> dict[str, str]:
    known = {sign: code for sign, code in _signs_of(Locale("en")).items() if not is_shared(sign)}
    for chinese in (Locale("zh"), Locale.parse("zh_Hant")):
        known |= {name: code for code, name in chinese.currencies.items() if code in codes()}
    known |= _SPELLINGS
    if (locale := locale_of(language)) is None:
        return known
    known |= _signs_of(locale)
    territory = locale.territory or ("TW" if locale.script == "Hant" else "CN")
    for code in get_territory_currencies(territory)[:1]:
        if locale.language == "zh" and code in _YUAN:
            known |= {"元": code, "圆": code}
    # A page that writes in yuan does not mean yen by ¥, though babel says so for Taiwan and Hong Kong.
    if locale.language == "zh" and known.get("¥") == "JPY":
        del known["¥"]
    return known


def _signs_of(locale: Locale) -> dict[str, str]:
    return {plain(sign): code for code, sign in locale.currency_symbols.items() if code in codes()}
