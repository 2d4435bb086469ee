"""Reading a field's text as a number, money, a date or an address, and guessing which it is."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass

from pagepith.core.fields.conversions import Conversion, ValueType
from pagepith.core.fields.steps import cleaned
from pagepith.core.fields.values import Record, Value
from pagepith.core.metadata.dates import dates_in, parse_month_or_year
from pagepith.core.metadata.marked import read_date
from pagepith.core.text import one_line
from pagepith.core.urls import web_url

_AGREEMENT = 2 / 3
"""The share of a field's values that must look like a type. The others may say "sold out" or "n/a"."""
_LETTERS_BESIDE_DATE = 20
"""Room for "Published on Wednesday", but not for a sentence."""

_CODE_NAME = re.compile(
    r"(?i)(?<![a-z])(?:isbn|issn|ean|upc|gtin|sku|mpn|id|code|zip|postcode|phone|tel|fax)(?![a-z])|[编編][号號]|电话"
)
_CODE = re.compile(r"\W*(?:(?<![.,])0\d+|\d{9,})\W*")
_LABEL = re.compile(r"\A[^\d:：]*[:：](?!//)\s*")
_PER_UNIT = re.compile(r"(?i) (?:an?|per|pro|par|por|/) \w+\Z")
_PATH = re.compile(r"\.{0,2}/\S+")
_TIME = re.compile(
    r"(?i)(上午|下午|晚上)? ?(?<![\d:+-])([01]?\d|2[0-3])(:[0-5]\d(?::[0-5]\d)?) ?(?:([ap])\.?m\b)?"
)


@dataclass(frozen=True)
class Reader:
    """Reads the values of one page."""

    language: str | None
    link: Callable[[str], str]
    """Makes an address absolute."""

    def record(self, record: Record, conversions: Mapping[str, Conversion]) -> Record:
        return record.with_fields(
            lambda fields: {
                name: [self.value(v.text, conversions[name]) for v in own] if name in conversions else own
                for name, own in fields.items()
            }
        )

    def value(self, text: str, conversion: Conversion) -> Value:
        kind, clean = conversion.type or "text", cleaned(text, conversion.steps)
        if kind == "text":
            return Value(text, value=clean if conversion.steps else None, unread=clean is None)
        value, currency = self._read(clean, kind) if clean else (None, None)
        return Value(text, kind, value, currency, unread=value is None)

    def _read(self, text: str, kind: ValueType) -> tuple[str | None, str | None]:
        if kind == "address":
            return web_url(self.link(text)) if web_url(text) or len(text.split()) == 1 else None, None
        if kind == "date":
            day = date.isoformat() if (date := read_date(text, self.language)) else None
            return (day + _time_in(text) if day and day[8:] else day), None
        # Loaded only now, since most pages have no such field.
        from pagepith.core.fields.amounts import amount_in, currency_code, symbol_in

        if not (amount := amount_in(text, self.language)):
            return None, None
        symbol = symbol_in(amount) if kind == "money" else None
        return amount.value, symbol and currency_code(symbol, self.language)


def guess_type(name: str, texts: Sequence[str], language: str | None, is_link: bool = False) -> ValueType:
    """`is_link` says that the texts come from an attribute that holds addresses."""
    if is_link:
        return "address"
    texts = [_LABEL.sub("", one_line(text)) for text in texts]
    if not texts or _CODE_NAME.search(name) or any(map(_CODE.fullmatch, texts)):
        return "text"
    looks = [_looks_like(text, language) for text in texts]
    best = max(looks, key=looks.count)
    return best if looks.count(best) >= _AGREEMENT * len(looks) else "text"


def _looks_like(text: str, language: str | None) -> ValueType:
    """Stricter than reading: the text must be little else than the value."""
    if " " not in text and (web_url(text) or _PATH.fullmatch(text)):
        return "address"
    if not re.search(r"\d", text):
        return "text"
    if dates := dates_in(text, language):
        rest = text[: dates[0].start] + text[dates[0].stop :]
        return "date" if sum(map(str.isalpha, rest)) <= _LETTERS_BESIDE_DATE else "text"
    from pagepith.core.fields.amounts import amount_in, symbol_in

    if amount := amount_in(text, language):
        rest = (amount.before + amount.after).strip(" +-*")
        if not rest:
            return "number"
        if symbol_in(amount) and len(_PER_UNIT.sub("", rest).split()) <= 2:
            return "money"
    return "date" if len(text.split()) <= 2 and parse_month_or_year(text, language) else "text"


def _time_in(text: str) -> str:
    """As it follows an ISO date. No time zone is converted."""
    if not (found := _TIME.search(text)):
        return ""
    hour = int(found[2])
    if half := (found[1] or found[4] or "").lower():
        hour = hour % 12 + (0 if half in ("a", "上午") else 12)
    return f"T{hour:02}{found[3]}"
