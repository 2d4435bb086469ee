"""Numbers and sums of money, as each language writes them."""

import re
import unicodedata
from contextlib import suppress
from decimal import Decimal
from functools import cache
from typing import NamedTuple

from babel import Locale, UnknownLocaleError
from babel.numbers import get_decimal_symbol
from price_parser import Price

_SPELLINGS = str.maketrans("−–’٫٬", "--'.'")
_NUMBER = re.compile(r"\d+(?:[.,']\d+| \d{3}(?!\d))*|(?<![\w.])\.\d+")
_MINUS = re.compile(r"(?:\A|[\s:(])-[^\s\d]{0,3}\Z|\A[^\w\s]-\Z")
_NO_CENTS = re.compile(r"\A[.,]-+")
_MOST_DIGITS = 15
"""A spreadsheet rounds a longer number, which is more likely a code."""
_SHARED_SYMBOLS = ("$", "¥")
"""Only the page's own language says which currency these mean."""


class Amount(NamedTuple):
    value: str
    """A decimal number."""
    before: str
    after: str


def amount_in(text: str, language: str | None) -> Amount | None:
    """The only number in a text. A range or a code with a leading zero gives none."""
    text = unicodedata.normalize("NFKC", text).translate(_SPELLINGS)
    found = _NUMBER.search(text)
    if not found or _NUMBER.search(text, found.end()):
        return None
    if (value := _decimal(found[0], _locale(language))) is None:
        return None
    before, after = text[: found.start()], _NO_CENTS.sub("", text[found.end() :])
    if after and (word := (multipliers := _multipliers(language))[0].match(after)):
        value, after = (value * multipliers[1][word[0].strip()]).normalize(), after[word.end() :]
    return Amount(f"{-value if _MINUS.search(before) else value:f}", before, after)


def symbol_in(amount: Amount) -> str | None:
    """The currency beside an amount, as it is written."""
    for word in (*amount.before.split()[-1:], *amount.after.split()[:1]):
        symbol = "元" if word.startswith("元") else Price.fromstring(word).currency
        if symbol and re.search(rf"(?<![A-Za-z]){re.escape(symbol)}(?![A-Za-z])", word):
            return symbol
    return None


def currency_code(symbol: str, language: str | None) -> str:
    """The ISO 4217 code, or the symbol itself where the language does not settle it."""
    return _currencies(language).get(symbol, symbol)


def _decimal(written: str, locale: Locale) -> Decimal | None:
    """The language's decimal mark is tried first, which settles `1.234`."""
    for mark, other in (",.", ".,") if get_decimal_symbol(locale) == "," else (".,", ",."):
        grouped = rf"(?!0)\d{{1,3}}(?:[{other}' ]\d{{2,3}})*[{other}' ]\d{{3}}"
        if parts := re.fullmatch(rf"(0?|(?!0)\d+|{grouped})(?:[{mark}](\d+))?", written):
            whole, fraction = re.sub(r"\D", "", parts[1]), parts[2] or ""
            return Decimal(f"{whole}.{fraction}") if len(whole + fraction) <= _MOST_DIGITS else None
    return None


@cache
def _locale(language: str | None) -> Locale:
    for tag in (language, language.partition("-")[0]) if language else ():
        with suppress(ValueError, UnknownLocaleError):
            return Locale.parse(tag, sep="-")
    return Locale("en")


@cache
def _multipliers(language: str | None) -> tuple[re.Pattern[str], dict[str, int]]:
    """What may follow a number to scale it, such as `K`, ` Mio.` or `万`, and by how much."""
    factors = {"k": 1000}
    for locale in map(_locale, ("zh", "zh-Hant", "en", language)):
        for plurals in locale.compact_decimal_formats.values():
            for size, form in (pair for forms in plurals.values() for pair in forms.items()):
                if parts := re.fullmatch(r"(0+)([^0]+)", unicodedata.normalize("NFKC", form.pattern)):
                    factors[parts[2].replace("'", "")] = int(size) // 10 ** (len(parts[1]) - 1)
    # Only a Latin letter must touch its number: `5B` is billions, and `5 B` is bytes.
    words = (
        re.escape(word) if word.isascii() else " ?" + re.escape(word.strip())
        for word in sorted(factors, key=len, reverse=True)
    )
    pattern = re.compile(rf"(?:{'|'.join(words)})(?![A-Za-zÀ-ӿ])")
    return pattern, {word.strip(): factor for word, factor in factors.items()}


@cache
def _currencies(language: str | None) -> dict[str, str]:
    def codes(locale: Locale) -> dict[str, str]:
        return {unicodedata.normalize("NFKC", sign): code for code, sign in locale.currency_symbols.items()}

    common = {sign: code for sign, code in codes(Locale("en")).items() if sign not in _SHARED_SYMBOLS}
    own = codes(_locale(language)) if language else {}
    return common | {"US$": "USD", "円": "JPY"} | ({"元": "CNY"} if own.get("¥") == "CNY" else {}) | own
