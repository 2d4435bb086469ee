"""What differs between two versions of a page, apart from its counters and clocks."""

import re
from collections.abc import Iterator
from datetime import datetime, timedelta
from difflib import SequenceMatcher
from typing import NamedTuple

from pagepith.core.content.attachments import attachments_of
from pagepith.core.content.counters import without_counters
from pagepith.core.document import Document
from pagepith.core.page.source import Source

Extracted = dict[str, list[str]]
"""Lines, by the names that a `Difference` has."""

_NUMBER = re.compile(r"(\d+(?:[,.:]\d+)*)")
_TIME = re.compile(r"(\d\d?):(\d\d)(?::\d\d)?")
_MINUTES_A_DAY = 24 * 60
# A clock shows whole minutes, and its page may have waited in a cache.
_CLOCK_MINUTES = 2


class Difference(NamedTuple):
    name: str
    """One of "#text", "#attachments", "title", "author", "date", a field or a kind of record."""
    before: list[str]
    after: list[str]


def extracted(document: Document, row: dict[str, str]) -> Extracted:
    """`row` is the page's row in its list. A column of bare numbers counts visits, replies or rows."""
    counts = {name for name, text in row.items() if text.replace(",", "").isdecimal()}
    values = {name: texts for name, texts in document.metadata_and_fields().items() if name not in counts}
    records = {
        kind: [" | ".join(r.row().values()) for r in own] for kind, own in document.value_tree.records.items()
    }
    return (
        values
        | records
        | {"#text": document.text.splitlines(), "#attachments": attachments_of(document.result.body)}
    )


def differences(
    old: Extracted, new: Extracted, elapsed: timedelta | None, again: Extracted | None = None
) -> list[Difference]:
    """Stretches of lines that differ. `elapsed` is the time between the two fetches.

    `again` is the new page fetched once more. A number that has moved on by then is a counter or a clock.
    """
    found = []
    for name in old | new:
        before, after = old.get(name, []), new.get(name, [])
        steady = [
            list(map(without_counters, lines)) for lines in (before, after, (again or new).get(name, []))
        ]
        later = steady[2] if len(steady[2]) == len(after) else steady[1]
        for kind, start, stop, new_start, new_stop in SequenceMatcher(
            None, steady[0], steady[1], autojunk=False
        ).get_opcodes():
            if stop - start != new_stop - new_start:
                found.append(Difference(name, before[start:stop], after[new_start:new_stop]))
            elif kind != "equal":
                found += [
                    Difference(name, [before[i]], [after[j]])
                    for i, j in enumerate(range(new_start, new_stop), start)
                    if any(_changed_pieces(steady[0][i], steady[1][j], later[j], elapsed))
                ]
    return found


def time_between(old: Source, new: Source) -> timedelta | None:
    if not (old.fetched and new.fetched):
        return None
    return datetime.fromisoformat(new.fetched) - datetime.fromisoformat(old.fetched)


def is_in_numbers(difference: Difference) -> bool:
    before, after = ([_NUMBER.sub("0", line) for line in lines] for lines in difference[1:])
    return before == after


def _changed_pieces(old: str, new: str, later: str, elapsed: timedelta | None) -> Iterator[bool]:
    before, after, last = map(_NUMBER.split, (old, new, later))
    if before[::2] != after[::2]:
        yield True
        return
    for was, now, then in zip(before, after, last if last[::2] == after[::2] else after, strict=True):
        yield was != now == then and not _is_clock(was, now, elapsed)


def _is_clock(old: str, new: str, elapsed: timedelta | None) -> bool:
    """Whether a time of day has moved on as far as the real time has."""
    if elapsed is None or not (was := _TIME.fullmatch(old)) or not (now := _TIME.fullmatch(new)):
        return False
    moved = 60 * (int(now[1]) - int(was[1])) + int(now[2]) - int(was[2])
    return (moved - elapsed.total_seconds() / 60 + _CLOCK_MINUTES) % _MINUTES_A_DAY <= 2 * _CLOCK_MINUTES
