"""Dates as pages write them. A date needs its year, so that no result depends on today."""

import datetime
import re
import unicodedata
from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

from pagepith.core.text import one_line

# English, then German, Dutch and Scandinavian, the Romance languages, Polish, Russian, Greek and Turkish.
# Where a language inflects a month, this is the form that a date uses.
_MONTH_NAMES = (
    "january jan januar jänner januari janvier janv enero ene janeiro gennaio stycznia "
    "января ιανουαρίου ocak",
    "february feb februar februari février févr febrero fevereiro fev febbraio lutego "
    "февраля φεβρουαρίου şubat",
    "march mar märz mär maart mars marts marzo março marca марта μαρτίου mart",
    "april apr avril avr abril abr aprile kwietnia апреля απριλίου nisan",
    "may mai mei maj mayo maio maggio maja мая μαΐου mayıs",
    "june jun juni juin junio junho giugno czerwca июня ιουνίου haziran",
    "july jul juli juillet juil julio julho luglio lipca июля ιουλίου temmuz",
    "august aug augustus augusti août agosto sierpnia августа αυγούστου ağustos",
    "september sep sept septembre septiembre setembro settembre września сентября σεπτεμβρίου eylül",
    "october oct oktober okt octobre octubre outubro ottobre października октября οκτωβρίου ekim",
    "november nov novembre noviembre novembro listopada ноября νοεμβρίου kasım",
    "december dec dezember dez décembre diciembre dic dezembro dicembre desember grudnia "
    "декабря δεκεμβρίου aralık",
)
_HAN_DIGITS = str.maketrans("〇○零一二三四五六七八九", "000123456789")
_REPUBLIC_EPOCH = 1911
"""Taiwan counts years from 1912."""
_TWO_DIGIT_PIVOT = 69
"""As in POSIX: 69 is 1969, and 68 is 2068."""

_YEAR = r"(?P<year>(?:1[5-9]|20)\d\d)(?!\d)"
_DAY = r"(?P<day>\d\d?)(?:st|nd|rd|th|er|º)?"
_NAME = r"(?P<name>[^\W\d_]{3,12})"
_HAN_NUMBER = r"\d\d?|[一二三四五六七八九十]{1,3}"
_FORMS = tuple(
    re.compile(form)
    for form in (
        rf"(?<!\d){_YEAR} ?(?P<mark>[-/._]) ?(?P<month>\d\d?) ?(?P=mark) ?(?P<day>\d\d?)(?=\D|\Z|\d\d:)",
        rf"(?P<year>[\d〇○零一二三四五六七八九]{{2,4}}) ?[年년] ?(?P<month>{_HAN_NUMBER}) ?[月월] ?"
        rf"(?P<day>{_HAN_NUMBER})",
        rf"(?<![\d:]){_DAY}\.?[ /-]?(?:de |of )?{_NAME}\.?,?[ /-]?(?:de )?{_YEAR}",
        rf"\b{_NAME}\.? ?{_DAY}(?:, ?| ){_YEAR}",
        rf"(?<!\d){_YEAR}[ /-]{_NAME}[ /-]{_DAY}(?![\d:])",
        rf"(?<![\d.])(?P<first>\d\d?)(?P<mark>[-/.]) ?(?P<second>\d\d?)(?P=mark) ?{_YEAR}",
        r"(?<![\d./])(?P<first>\d\d?)(?P<mark>/)(?P<second>\d\d?)/(?P<year>\d\d)(?![\d/])",
        rf"\b{_NAME} {_DAY},? (?:['’]|\d\d:\d\d:\d\d (?:[A-Z]{{3,4}} )?\d\d)(?P<year>\d\d)(?!\d)",
    )
)
_COMPACT = re.compile(r"(?P<year>(?:19|20)\d\d)(?P<month>\d\d)(?P<day>\d\d)(?:T?\d{4,6}Z?)?")
_TIMESTAMP = re.compile(r"(\d{10})(?:\d{3})?")
_ANY_YEAR = re.compile(r"\d\d|年")


def _bare(name: str) -> str:
    """Without case or accents, which capitals often lose."""
    return "".join(c for c in unicodedata.normalize("NFD", name.casefold()) if not unicodedata.combining(c))


_MONTHS = {_bare(name): month for month, names in enumerate(_MONTH_NAMES, 1) for name in names.split()}


class DateInText(NamedTuple):
    start: int
    date: datetime.date


def parse_date(text: str, month_first: bool | None = None) -> datetime.date | None:
    """The first whole date in a text, as it is written there: no time zone is converted.

    `month_first` settles `03/04/2024`. Unless it is given, slashes put the month first and dots the day.
    """
    text = one_line(unicodedata.normalize("NFKC", text))
    if compact := _COMPACT.fullmatch(text):
        return _date(compact, month_first)
    if stamp := _TIMESTAMP.fullmatch(text):
        return datetime.datetime.fromtimestamp(int(stamp[1]), datetime.UTC).date()
    return next((found.date for found in dates_in(text, month_first)), None)


def dates_in(text: str, month_first: bool | None = None) -> Iterator[DateInText]:
    """Every date in a text whose white space is collapsed, in order."""
    if _ANY_YEAR.search(text):
        matches = (match for form in _FORMS for match in form.finditer(text))
        for match in sorted(matches, key=lambda match: match.start()):
            if date := _date(match, month_first):
                yield DateInText(match.start(), date)


def _date(match: re.Match[str], month_first: bool | None) -> datetime.date | None:
    parts = match.groupdict()
    with suppress(ValueError, KeyError):
        year = _year(parts["year"], match.string[: match.start()])
        if "first" not in parts:
            month = _MONTHS[_bare(parts["name"])] if "name" in parts else _number(parts["month"])
            return datetime.date(year, month, _number(parts["day"]))
        day, month = int(parts["first"]), int(parts["second"])
        if month > 12 or (day <= 12 and parts["mark"] != "." and month_first is not False):
            day, month = month, day
        return datetime.date(year, month, day)
    return None


def _year(written: str, before: str) -> int:
    year = int(written.translate(_HAN_DIGITS))
    if len(written) == 3 or before.rstrip().endswith(("民國", "民国")):
        return year + _REPUBLIC_EPOCH
    return year if len(written) == 4 else year + (2000 if year < _TWO_DIGIT_PIVOT else 1900)


def _number(written: str) -> int:
    tens, ten, ones = written.translate(_HAN_DIGITS).partition("十")
    return int(tens or 1) * 10 + int(ones or 0) if ten else int(tens)
