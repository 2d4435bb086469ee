"""Dates as pages write them, in any language. A date needs its year, so that no result depends on today."""

import datetime
import re
import unicodedata
from collections.abc import Iterator
from contextlib import suppress
from functools import cache, lru_cache
from importlib.machinery import ModuleSpec, SourceFileLoader
from importlib.util import find_spec
from pathlib import Path
from types import ModuleType
from typing import Any, Literal, NamedTuple, Self, cast

from pagepith.core.regex import regex
from pagepith.core.text import one_line

DayOrder = Literal["day-first", "month-first", "year-first"]
Century = Literal["1936-2035", "1900s", "2000s"]
"""The hundred years in which a year of two digits falls."""

USUAL_CENTURY: Century = "1936-2035"
ANY_LANGUAGE = "mul"
"""The language tag with which a month is looked up in every language."""

_ENGLISH = "january february march april may june july august september october november december".split()
_ENGLISH_MONTHS = {name[:size]: month for month, name in enumerate(_ENGLISH, 1) for size in (3, 9)} | {
    "sept": 9
}
_HAN_DIGITS = str.maketrans("〇○零元一二三四五六七八九", "0001123456789")
_ERAS = {"民國": 1911, "民国": 1911, "明治": 1867, "大正": 1911, "昭和": 1925, "平成": 1988, "令和": 2018}
"""The year before each era's first."""
_YEARS = range(1500, 2100)
_BUDDHIST_YEARS_AHEAD = 543
_FIRST_YEARS: dict[Century, int] = {"1936-2035": 1936, "1900s": 1900, "2000s": 2000}
_LINKING_WORD = 4
"""The most letters in a word that stands between the parts of a date, such as "of", "de" or "gada"."""

_YEAR = r"(?P<year>\d{4})(?!\d)"
_DAY = r"(?P<day>\d\d?)(?:st|nd|rd|th|er|º)?"
_WORD = r"[^\s\d.,/'’:|()-]{1,14}"
_NAME = rf"(?P<name>{_WORD}(?:[ .'’]+{_WORD}){{0,2}})"
_HAN_NUMBER = r"\d\d?|[一二三四五六七八九十]{1,3}"
_HAN_MONTH = (
    rf"(?P<era>{'|'.join(_ERAS)})? ?(?P<year>[\d〇○零元一二三四五六七八九十]{{1,4}}) ?[年년] ?"
    rf"(?P<month>{_HAN_NUMBER}) ?[月월]"
)
_HAN_FORM = regex(rf"{_HAN_MONTH} ?(?P<day>{_HAN_NUMBER})")
_FORMS = tuple(
    regex(form)
    for form in (
        rf"(?<!\d){_YEAR} ?(?P<mark>[-/._]) ?(?P<month>\d\d?) ?(?P=mark) ?(?P<day>\d\d?)(?=\D|\Z|\d\d:)",
        rf"(?<![\d:]){_DAY}\.?[ /-]?{_NAME}\.?,?[ /-]?{_YEAR}",
        rf"\b(?P<name>{_WORD})\.? ?{_DAY}(?:, ?| ){_YEAR}",
        rf"(?<!\d){_YEAR}\.?[ /-]{_NAME}[ /-]{_DAY}(?![\d:])",
        rf"(?<![\d.])(?P<first>\d\d?)(?P<mark>[-/.]) ?(?P<second>\d\d?)(?P=mark) ?{_YEAR}",
        r"(?<![\d./])(?P<first>\d\d?)(?P<mark>/)(?P<second>\d\d?)/(?P<year>\d\d)(?![\d/])",
        r"(?<![\d./])(?P<first>\d\d)(?P<mark>\.)(?P<second>[01]\d)\.(?P<year>\d\d)(?![\d/]|\.\d)",
        rf"\b(?P<name>{_WORD}) {_DAY},? (?:['’]|\d\d:\d\d:\d\d (?:[A-Z]{{3,4}} )?\d\d)(?P<year>\d\d)(?!\d)",
        # Vietnamese numbers its months, and Latvian puts the day between the year and the month.
        rf"(?<![\d:]){_DAY},? (?P<name>{_WORD} \d\d?),? (?:{_WORD} )?{_YEAR}",
        rf"(?<!\d){_YEAR}\. {_WORD} {_DAY}\. (?P<name>{_WORD})",
    )
)
_MONTH_FORMS = (
    rf"{_HAN_MONTH}(?! ?\d)",
    rf"(?<!\d){_YEAR}[-/.](?P<month>\d\d?)\Z",
    rf"(?<![\d./-])(?P<month>\d\d?)[-/.]{_YEAR}",
    rf"\b(?<!\d )(?<!\d\. )(?P<name>{_WORD}(?: [^\W\d]{{1,2}})?)\.?,? {_YEAR}",
    rf"(?<!\d){_YEAR}\.? (?P<name>{_WORD})",
    rf"\A\W*{_YEAR}[\W年]*\Z",
)
_COMPACT = regex(r"(?P<year>(?:19|20)\d\d)(?P<month>\d\d)(?P<day>\d\d)(?:T?\d{4,6}Z?)?")
_TIMESTAMP = regex(r"(\d{10})(?:\d{3})?")
_TWO_NUMBERS = regex(r"\d\D+\d")
_ANY_YEAR = regex(r"\d(?:\d\d\d|[./]\d\d?[./]\d\d|,? ['’]\d\d)")


class PartialDate(datetime.date):
    """A month or a year. It compares as its first day, and is written as `2010-06` or `2010`."""

    _written: str

    @classmethod
    def of(cls, written: str) -> Self:
        date = cls.fromisoformat(f"{written}-01-01"[:10])
        date._written = written
        return date

    def isoformat(self) -> str:
        return getattr(self, "_written", None) or super().isoformat()

    def __reduce__(self) -> tuple[object, tuple[str]]:
        return date_from_iso, (self.isoformat(),)


def date_from_iso(written: str) -> datetime.date:
    """A day, a month or a year, as `isoformat` wrote it."""
    return datetime.date.fromisoformat(written) if written.count("-") == 2 else PartialDate.of(written)


class DateInText(NamedTuple):
    start: int
    stop: int
    date: datetime.date


@lru_cache(maxsize=16)
def parse_date(text: str, language: str | None = None) -> datetime.date | None:
    """The first whole date in a text, as it is written there: no time zone is converted.

    Months are read in English and in `language`, which also settles `03/04/2024`.
    """
    text = one_line(unicodedata.normalize("NFKC", text))
    if whole := _FORMS[0].match(text) or _COMPACT.fullmatch(text):
        return date_of(whole, language)
    if timestamp := _TIMESTAMP.fullmatch(text):
        return datetime.datetime.fromtimestamp(int(timestamp[1]), datetime.UTC).date()
    return next((found.date for found in dates_in(text, language)), None)


def parse_month_or_year(text: str, language: str | None = None) -> datetime.date | None:
    """Return the month that a text names with its year, or the year if the text is only a year."""
    text = one_line(unicodedata.normalize("NFKC", text))
    return next(filter(None, (date_of(match, language) for match in month_matches(text))), None)


def dates_in(text: str, language: str | None = None) -> list[DateInText]:
    """Every whole date in a text whose white space is collapsed, in order."""
    dates: list[DateInText] = []
    for match in date_matches(text):
        if (not dates or match.start() >= dates[-1].stop) and (date := date_of(match, language)):
            dates.append(DateInText(*match.span(), date))
    return dates


def date_matches(text: str) -> list[re.Match[str]]:
    """Return the parts of a text that have the form of a whole date, in order. They may overlap."""
    matches = [*_HAN_FORM.finditer(text)] if "年" in text or "년" in text else []
    if _ANY_YEAR.search(text) and _TWO_NUMBERS.search(text):
        matches += (match for form in _FORMS for match in form.finditer(text))
    return sorted(matches, key=re.Match.start)


def month_matches(text: str) -> Iterator[re.Match[str]]:
    """Yield the parts of a text that look like a month with its year, or the text if it is only a year."""
    return (match for form in _MONTH_FORMS for match in re.finditer(form, text))


def date_of(
    match: re.Match[str],
    language: str | None,
    order: DayOrder | None = None,
    century: Century = USUAL_CENTURY,
) -> datetime.date | None:
    """The date that a match stands for, if there is one. With no `order`, the likeliest is taken."""
    parts = match.groupdict()
    with suppress(ValueError):
        if "first" in parts:
            year, month, day = _in_order(parts, order or _likeliest_order(parts, language))
            return datetime.date(_year(year, None, language, century), int(month), int(day))
        year_number = _year(parts["year"], parts.get("era"), language, century)
        if "name" not in parts and "month" not in parts:
            return PartialDate.of(str(year_number))
        month_number = _month(parts["name"], language) if "name" in parts else _number(parts["month"])
        if "day" not in parts:
            return PartialDate.of(f"{year_number}-{month_number:02}")
        return datetime.date(year_number, month_number, _number(parts["day"]))
    return None


def _likeliest_order(parts: dict[str, str], language: str | None) -> DayOrder:
    is_american = parts["mark"] != "." and (language or "en").replace("_", "-") in ("en", "en-US")
    fits_both = int(parts["first"]) <= 12
    return "month-first" if int(parts["second"]) > 12 or (fits_both and is_american) else "day-first"


def _in_order(parts: dict[str, str], order: DayOrder) -> tuple[str, str, str]:
    """The year, month and day of a date that is three numbers."""
    first, second, last = parts["first"], parts["second"], parts["year"]
    if order == "year-first":
        return first, second, last
    return (last, second, first) if order == "day-first" else (last, first, second)


def _year(written: str, era: str | None, language: str | None, century: Century) -> int:
    year = _number(written)
    if era or len(written) == 3:
        return year + _ERAS[era or "民國"]
    if len(written) == 2:
        return _FIRST_YEARS[century] + (year - _FIRST_YEARS[century]) % 100
    if year not in _YEARS and (language or "").startswith(("th", "lo")):
        year -= _BUDDHIST_YEARS_AHEAD
    if year not in _YEARS:
        raise ValueError(written)
    return year


def _number(written: str) -> int:
    tens, ten, ones = written.translate(_HAN_DIGITS).partition("十")
    return int(tens or 1) * 10 + int(ones or 0) if ten else int(tens)


@lru_cache(maxsize=256)
def _month(written: str, language: str | None) -> int:
    """The month that these words name, apart from linking words."""
    words = _bare(written).split()
    names = [" ".join(words)]
    names += [
        word
        for word in sorted(words, key=len, reverse=True)
        if all(len(other) <= _LINKING_WORD for other in words if other != word)
    ]
    language_code = re.split("[-_]", language or "en")[0]
    for code in ("en", language_code):
        if month := next(filter(None, map(_month_names(code).get, names)), None):
            return month
    raise ValueError(written)


@cache
def _month_names(code: str) -> dict[str, int]:
    """Return a language's month names. All but the English ones come from dateparser."""
    if code == "en":
        return _ENGLISH_MONTHS
    language_order = _dateparser_data("languages_info").language_order
    if code == ANY_LANGUAGE:
        return {name: month for one in language_order[::-1] for name, month in _month_names(one).items()}
    code = {"no": "nb"}.get(code, code)
    if code not in language_order:
        return {}
    names = _dateparser_data(f"date_translation_data/{code}").info
    return {_bare(name): month for month, key in enumerate(_ENGLISH, 1) for name in names[key]}


@cache
def _dateparser_data(name: str) -> Any:
    """Load one of dateparser's data modules. Importing it would also load the parser, which takes 40 ms."""
    package = cast(ModuleSpec, find_spec("dateparser"))
    path = Path(package.origin or "").parent / "data" / f"{name}.py"
    loader = SourceFileLoader(name, str(path))
    module = ModuleType(name)
    loader.exec_module(module)
    return module


def _bare(name: str) -> str:
    """Return a name without case, accents or dots, which capitals and abbreviations often lose."""
    letters = unicodedata.normalize("NFKD", name.casefold().replace("ı", "i"))
    return one_line(re.sub(r"[.'’]", " ", re.sub("[\u0300-\u036f]", "", letters)))
