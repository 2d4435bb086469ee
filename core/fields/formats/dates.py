"""Parsing a date and its time."""

import datetime
import re
from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import product
from typing import get_args

from pagepith.core.fields.formats.customs import locale_of, usual_choices
from pagepith.core.fields.formats.format import Choice
from pagepith.core.fields.formats.times import time_in
from pagepith.core.fields.formats.written import LONGEST, Written, plain
from pagepith.core.metadata.dates import (
    ANY_LANGUAGE,
    Century,
    DayOrder,
    date_matches,
    date_of,
    month_matches,
)
from pagepith.core.regex import regex

_CHOICES = tuple(product(get_args(DayOrder), get_args(Century)))
_UNCLEAR_YEARS = range(36, 69)
"""These two-digit years could be in the last century (a birth) or in this one (an expiry)."""
_MORE_FORMS = tuple(
    regex(form)
    for form in (
        r"(?<![\d./-])(?P<first>\d\d?)(?P<mark>[-/])(?P<second>\d\d?)(?P=mark)(?P<year>\d\d?)(?![\d/-])",
        r"(?<![\d./-])(?P<first>\d\d)(?P<mark>\.) ?(?P<second>\d\d?)\. ?(?P<year>\d\d?)(?!\d|\.\d)",
        r"(?<![\d:])(?P<day>\d\d?)(?P<mark>[ /-])(?P<name>[^\W\d]{3,12})\.?"
        r"(?P=mark)'?(?P<year>\d\d)(?![\d:])",
        r"\A(?P<year>(?:19|20)\d\d)(?P<month>\d\d)(?P<day>\d\d)\Z",
    )
)
"""Forms that are dates in a column, but often mean something else in running text."""
_ENDING = regex(r"[日号號일]| ?(?:г|р|r|года|року|roku)\b\.?|\.")
_JOINING_WORDS = frozenset(
    "at on the t um am den uhr à le a las la el às em om op kl alle ore il в о o h".split()
)
_WEEKDAY_IN_HAN = regex(r"(?:星期|周|週|礼拜)[一二三四五六日天]|[月火水木金土日]曜日?|\([月火水木金土日]\)")
_PUNCTUATION = regex(r"[ ,.|·•@()\[\]【】，、]+")


@lru_cache(maxsize=4096)
def written_date(text: str, language: str | None) -> Written | None:
    """Parse a date. Return None unless the text is one date and everything around it is understood.

    The name of the month may be in any language, but is looked up in this one first.
    """
    if len(text) > LONGEST:
        return None
    text = plain(text)
    for months in (language, ANY_LANGUAGE):
        for match in _matches(text):
            if written := _written(match, months, language):
                return written
    return None


def _matches(text: str) -> Iterator[re.Match[str]]:
    yield from date_matches(text)
    yield from (match for form in _MORE_FORMS for match in form.finditer(text))
    yield from month_matches(text)


def _written(match: re.Match[str], months: str | None, language: str | None) -> Written | None:
    parts = match.groupdict()
    has_short_year = len(parts["year"]) <= 2 and not parts.get("era")
    year_comes_first = usual_choices("day_order", language) == ("year-first",)
    # 24/5/6 is a date in Chinese, and 10-5-1 is a team's record in English.
    if "first" in parts and len(parts["year"]) == 1 and not year_comes_first:
        return None
    days = _days(match, months, has_short_year)
    if not any(days.values()) or ("name" in parts and not _has_one_month(parts["name"])):
        return None
    if not (around := _around(match, language)):
        return None
    label, time, zone = around
    if time and "day" not in parts and "first" not in parts:
        return None
    meanings: dict[tuple[Choice, ...], str] = {
        choices: day.isoformat() + time for choices, day in days.items() if day
    }
    # If the language does not usually put the year first, slashes mean that the year comes last.
    is_year_last = parts.get("mark") == "/" and not year_comes_first
    fits_another = any("year-first" not in choices for choices in meanings)
    short_years = {day.year % 100 for day in days.values() if day} if has_short_year else set()
    return Written(
        meanings,
        label,
        zone,
        has_short_year=has_short_year,
        has_unclear_year=not short_years.isdisjoint(_UNCLEAR_YEARS),
        unlikely=("year-first",) if "first" in parts and is_year_last and fits_another else (),
    )


def _days(
    match: re.Match[str], months: str | None, has_short_year: bool
) -> dict[tuple[Choice, ...], datetime.date | None]:
    """The date for each day order and century."""
    if has_short_year:
        return {choices: date_of(match, months, *choices) for choices in _CHOICES}
    if "first" not in match.re.groupindex:
        return dict.fromkeys(_CHOICES, date_of(match, months))
    by_order = {order: date_of(match, months, order) for order in ("day-first", "month-first")}
    return {choices: by_order.get(choices[0]) for choices in _CHOICES}


def _has_one_month(name: str) -> bool:
    """Whether the text is one month's name, apart from joining words such as "of" and "de"."""
    words = re.findall(r"[^\s\d.']+", name.lower())
    return sum(word not in ("of", "de", "del", "di", "d") for word in words) <= 1


def _around(match: re.Match[str], language: str | None) -> tuple[str, str, str] | None:
    """Return the label, the time as the suffix of an ISO date, and the zone.

    Return None if there is any other text around the date.
    """
    before, after = match.string[: match.start()], match.string[match.end() :]
    if not before and not after:
        return "", "", ""
    after = after[ending.end() :] if (ending := _ENDING.match(after)) else after
    if time := time_in(after, language):
        after = f"{after[: time.start]} {after[time.stop :]}"
    elif time := time_in(before, language):
        before = f"{before[: time.start]} {before[time.stop :]}"
    if (time and time.iso is None) or _other_words(after, language):
        return None
    label = " ".join(_other_words(before, language))
    if not re.fullmatch(r"(?:[^\W\d_](?:[^\W\d_]|[ '])*:?)?", label):
        return None
    return label, f"T{time.iso}" if time else "", time.zone if time else ""


def _other_words(text: str, language: str | None) -> list[str]:
    """Return the words that are not weekdays and do not join a date to its time."""
    words = filter(None, _PUNCTUATION.split(_WEEKDAY_IN_HAN.sub(" ", text).replace(" - ", " ")))
    return [word for word in words if word.lower() not in _ignored_words(language)]


@cache
def _ignored_words(language: str | None) -> frozenset[str]:
    locales = filter(None, map(locale_of, ("en", language)))
    names = (locale.days["format"][width].values() for locale in locales for width in ("wide", "abbreviated"))
    weekdays = {word.lower() for week in names for name in week for word in _PUNCTUATION.split(name)}
    return _JOINING_WORDS | weekdays | {"tues", "thur", "thurs"}
