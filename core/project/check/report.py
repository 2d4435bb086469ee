"""A row for each page, with what is odd about it."""

import datetime
from collections import defaultdict
from collections.abc import Iterator, Sequence
from math import log
from statistics import median, quantiles
from typing import Literal, NamedTuple

from pagepith.core.metadata.dates import date_from_iso
from pagepith.core.phrase import Phrase
from pagepith.core.project.check.duplicates import duplicates
from pagepith.core.project.check.recurring_lines import RecurringLine, recurring_lines
from pagepith.core.storage.pages import State
from pagepith.core.storage.results import PageResult
from pagepith.core.text import word_count

OddityKind = Literal["failed", "garbled", "partial", "empty", "duplicate", "length", "date", "recurring"]

_FEWEST_TO_COMPARE = 8
"""With fewer pages, a site has no usual length or date."""
_FENCE = 3
"""A value is odd if it is this many interquartile ranges outside the quartiles (Tukey's "far out")."""
# Where a site's pages are much alike, the fence alone would pick out small differences.
_LEAST_LENGTH_SPREAD = log(3) / _FENCE
_LEAST_DAYS_SPREAD = 365 / _FENCE
_LINE_SHOWN = 200


class Oddity(NamedTuple):
    kind: OddityKind
    reason: str


class CheckRow(NamedTuple):
    page_id: int
    name: str
    """Its URL, or else where it was read from."""
    length: int
    """In characters."""
    first_line: str
    last_line: str
    title: str
    author: str
    date: str
    state: State
    oddities: tuple[Oddity, ...]
    words: int = 0
    """A Chinese or Japanese character counts as one."""


class CheckReport(NamedTuple):
    rows: list[CheckRow]
    recurring_lines: list[RecurringLine]
    """The lines that are on the most pages come first."""


def report_on(pages: Sequence[PageResult]) -> CheckReport:
    originals = duplicates(pages)
    oddities = {page.id: list(_flaws(page, originals.get(page.id))) for page in pages}
    sites: dict[str, list[PageResult]] = defaultdict(list)
    for page in pages:
        if page.text:
            sites[page.site].append(page)
    for site_pages in sites.values():
        for page_id, oddity in (*_odd_lengths(site_pages), *_odd_dates(site_pages)):
            oddities[page_id].append(oddity)
    lines = [line for site_pages in sites.values() for line in recurring_lines(site_pages, originals)]
    lines.sort(key=lambda line: -len(line.page_ids))
    # A page's reasons name only the commonest of its recurring lines.
    telling = [line for line in reversed(lines) if line.is_telling]
    commonest = {page_id: line for line in telling for page_id in line.page_ids}
    for page_id, line in commonest.items():
        reason = Phrase("“{text}” is on {count} pages.", text=line.text[:60], count=len(line.page_ids))
        oddities[page_id].append(Oddity("recurring", reason))
    return CheckReport([_row(page, oddities[page.id]) for page in pages], lines)


def _row(page: PageResult, oddities: list[Oddity]) -> CheckRow:
    first = page.text.partition("\n")[0][:_LINE_SHOWN]
    last = page.text.rpartition("\n")[2][:_LINE_SHOWN]
    title, author, date = (_field(page, name) for name in ("title", "author", "date"))
    length, words = len(page.text), word_count(page.text)
    return CheckRow(
        page.id, page.name, length, first, last, title, author, date, page.state, tuple(oddities), words
    )


def _field(page: PageResult, name: str) -> str:
    return ", ".join(page.fields.get(name, []))


def _flaws(page: PageResult, original: PageResult | None) -> Iterator[Oddity]:
    if page.failure:
        yield Oddity("failed", page.failure)
    elif not page.text:
        yield Oddity("empty", Phrase("It has no text."))
    if page.notice == "garbled":
        yield Oddity("garbled", Phrase("Its text looks garbled."))
    if page.notice == "partial":
        yield Oddity("partial", Phrase("It is cut short, or its other parts are missing."))
    if original and original.text == page.text:
        yield Oddity("duplicate", Phrase("It has the same text as {name}.", name=original.name))
    elif original:
        yield Oddity("duplicate", Phrase("It has nearly the same text as {name}.", name=original.name))


def _odd_lengths(pages: Sequence[PageResult]) -> Iterator[tuple[int, Oddity]]:
    usual = round(median(len(page.text) for page in pages))
    far = _far_out({page.id: log(len(page.text)) for page in pages}, _LEAST_LENGTH_SPREAD)
    for page in pages:
        if page.id not in far:
            continue
        reason = Phrase(
            "It has {count} characters; {usual} is usual on its site.",
            count=len(page.text),
            usual=usual,
        )
        yield page.id, Oddity("length", reason)


def _odd_dates(pages: Sequence[PageResult]) -> Iterator[tuple[int, Oddity]]:
    days: dict[int, float] = {}
    for page in pages:
        try:
            if written := _field(page, "date"):
                days[page.id] = date_from_iso(written).toordinal()
        except ValueError:
            yield page.id, Oddity("date", Phrase("Its date cannot be read."))
    # It is tomorrow already in some time zones.
    tomorrow = datetime.date.today().toordinal() + 1
    far = _far_out(days, _LEAST_DAYS_SPREAD)
    for page_id, day in days.items():
        if day > tomorrow:
            yield page_id, Oddity("date", Phrase("Its date is in the future."))
        elif page_id in far:
            yield page_id, Oddity("date", Phrase("Its date is far from the others of its site."))


def _far_out(values: dict[int, float], least_spread: float) -> set[int]:
    if len(values) < _FEWEST_TO_COMPARE:
        return set()
    low, _, high = quantiles(values.values(), method="inclusive")
    reach = _FENCE * max(high - low, least_spread)
    return {key for key, value in values.items() if not low - reach <= value <= high + reach}
