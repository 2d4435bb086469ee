"""The time of day that stands beside a date."""

import re
from functools import cache
from typing import NamedTuple

from pagepith.core.fields.formats.customs import locale_of
from pagepith.core.fields.formats.written import plain

_MORNING, _AFTERNOON = range(12), range(12, 24)
_HOURS = {
    word: hours
    for words, hours in {
        "am 午前 오전": _MORNING,
        "pm 午後 오후 下午 午后": _AFTERNOON,
        "上午": _MORNING,
        "凌晨 새벽": range(7),
        "早 早上 早晨 清晨 朝 아침": range(4, 12),
        "中午 正午 낮": range(11, 15),
        "傍晚 夕方 저녁": range(16, 22),
        # 晚上12:30 belongs to the next day, so it is left unread.
        "晚 晚上 晚间 晚間 夜 夜里 夜间 夜間 深夜 밤": range(18, 24),
    }.items()
    for word in words.split()
}
"""The hours that each part of the day can mean."""
_OFFSET = r"\d\d?(?::?\d\d)?"
_ZONE = (
    rf"(?:UTC|GMT)(?:[+-]{_OFFSET})?|\+{_OFFSET}|Z|MES?Z|MSK|[A-Z]{{2,4}}T|[ECMP]T"
    # 10:00-12:00 is a range, so an offset with a minus sign counts only where a machine wrote it.
    rf"|(?:(?<=T\d\d:\d\d)|(?<=:\d\d:\d\d)|(?<=\.\d\d\d))-{_OFFSET}|-\d{{4}}"
)


class Time(NamedTuple):
    start: int
    stop: int
    iso: str | None
    """None if the hour does not exist in that part of the day."""
    zone: str


def time_in(text: str, language: str | None) -> Time | None:
    """The first time in a text. No time zone is converted."""
    for match in _pattern(language).finditer(text):
        period = match["before"] or match["after"]
        if period or match["minute"] or match["han"]:
            return Time(*match.span(), _iso(match, period, language), match["zone"] or "")
    return None


def _iso(match: re.Match[str], period: str | None, language: str | None) -> str | None:
    hour = int(match["hour"])
    minute = int(match["minute"] or match["han_minute"] or 0)
    second = match["second"] or match["han_second"]
    # 上午12:00 is midnight to a computer, and noon to most people who write it.
    if (period == "上午" and hour == 12) or (match["before"] and match["after"]):
        return None
    hours = _periods(language)[_key(period)] if period else range(24)
    meant = (hour % 12, hour % 12 + 12) if period and 1 <= hour <= 12 else (hour,)
    fitting = [candidate for candidate in meant if candidate in hours]
    if not fitting and period == "午後" and hour == 0:
        fitting = [12]
    if not fitting or minute > 59 or int(second or 0) > 59:
        return None
    fraction = (match["fraction"] or "").rstrip("0").rstrip(".")
    return f"{fitting[0]:02}:{minute:02}" + (f":{int(second):02}{fraction}" if second else "")


def _key(period: str) -> str:
    return re.sub(r"[. ]", "", period.lower())


@cache
def _periods(language: str | None) -> dict[str, range]:
    locale = locale_of(language)
    names = locale.day_periods["format"]["abbreviated"] if locale else {}
    halves = {"am": _MORNING, "pm": _AFTERNOON}
    return {_key(plain(names[half])): hours for half, hours in halves.items() if half in names} | _HOURS


@cache
def _pattern(language: str | None) -> re.Pattern[str]:
    words = sorted(_periods(language), key=lambda word: (-len(word), word))
    period = "|".join(r"\.? ?".join(map(re.escape, word)) + r"\.?" for word in words)
    # "am" before an hour is German for "on".
    leading = "|".join(re.escape(word) for word in words if not word.isascii())
    return re.compile(
        rf"(?:(?P<before>{leading}) ?)?(?<![\d:+])(?P<hour>\d\d?)"
        r"(?:(?:[:.]| ?h ?)(?P<minute>\d\d)(?:[:.](?P<second>\d\d)(?P<fraction>\.\d{1,6})?)?(?!\d)"
        r"|(?P<han>[时時点點시])(?: ?(?P<han_minute>\d\d?)[分분]?(?: ?(?P<han_second>\d\d?)[秒초])?|整)?)?"
        rf"(?: ?(?P<after>(?i:{period}))(?![^\W\d]))?(?: ?\(?(?P<zone>{_ZONE})\)?(?!\w))?"
    )
