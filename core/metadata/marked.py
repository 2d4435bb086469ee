"""The title, author and date that the analyst marked or typed, in place of the automatic ones."""

import datetime
import re
from collections.abc import Iterator, Mapping, Sequence
from typing import Self

from pagepith.core.metadata import Metadata
from pagepith.core.metadata.dates import parse_date
from pagepith.core.text import one_line

METADATA_FIELDS = frozenset({"title", "author", "date"})
"""Fields with these names, in any case, replace the automatic metadata."""

_YEAR = re.compile(r"(?<!\d)((?:1[5-9]|20)\d\d)(?!\d)(?: ?年 ?\d\d? ?月)?")
_LABEL_WORD = re.compile(r"[^\s\d]+ |[^\d]*[:：] ?")
# No date is longer, and the library's cost grows quickly with the text.
_LONGEST_DATE = 200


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


def with_marked_metadata(metadata: Metadata, fields: Mapping[str, Sequence[str]]) -> Metadata:
    """The metadata with those of the fields that are named title, author or date.

    An empty field leaves no author or date, but keeps the automatic title. An unreadable date gives none.
    """
    marked = {
        name.lower(): [one_line(text) for text in texts]
        for name, texts in fields.items()
        if name.lower() in METADATA_FIELDS
    }
    if titles := marked.get("title"):
        metadata = metadata._replace(title=titles[0])
    if "author" in marked:
        metadata = metadata._replace(author="; ".join(dict.fromkeys(marked["author"])) or None)
    if "date" in marked:
        dates = (_read_date(text, metadata.language) for text in marked["date"][:1])
        metadata = metadata._replace(date=next(dates, None))
    return metadata


def _read_date(text: str, language: str | None) -> datetime.date | None:
    """The day, month or year in a text. It must state its year, so that no result depends on today."""
    if date := parse_date(text, language in (None, "en", "en-US")):
        return date
    if not (year := _YEAR.search(text[:_LONGEST_DATE])):
        return None
    from dateparser.data.languages_info import language_order
    from dateparser.date import DateDataParser

    own = (language or "").partition("-")[0]
    languages = [own, "en"] if own in language_order else None
    parser = DateDataParser(languages, settings={"PARSERS": ["absolute-time"], "REQUIRE_PARTS": ["year"]})
    for phrase in _phrases(text[:_LONGEST_DATE], year):
        found = parser.get_date_data(phrase)
        if found.date_obj and found.date_obj.year == int(year[1]):
            length = {"year": 4, "month": 7}.get(found.period, 10)
            return date_from_iso(found.date_obj.isoformat()[:length])
    return None


def _phrases(text: str, year: re.Match[str]) -> Iterator[str]:
    """The whole text; then without what follows the year, and without a label, word by word."""
    yield text
    text = text[: year.end()]
    # A bare year is not tried: the word before it may be a month that is not known.
    while text != year[1]:
        yield text
        if not (word := _LABEL_WORD.match(text)):
            return
        text = text[word.end() :]
