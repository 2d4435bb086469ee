"""Pages with the same or nearly the same text, found without comparing every pair."""

from collections.abc import Iterable
from zlib import crc32

from pagepith.core.regex import regex
from pagepith.core.storage.results import PageResult

# Split at punctuation, which Chinese has too, and not at spaces.
_CLAUSE = regex(r"[^\s.,;:!?。，、；：！？][^\n.,;:!?。，、；：！？]*")
_LEAST_SHARED = 0.8
"""Of the clauses that either page has."""
_KEYS = 6
"""Pages are compared if they share one of their smallest hashes. Duplicates fail to 1 time in 15,000."""


def duplicates(pages: Iterable[PageResult]) -> dict[int, PageResult]:
    """By the id of each page that repeats an earlier one: that earlier page."""
    found: dict[int, PageResult] = {}
    latest: dict[int, tuple[PageResult, set[int]]] = {}
    for page in pages:
        clauses = {crc32(clause.encode()) for clause in _CLAUSE.findall(page.text)}
        keys = sorted(clauses)[:_KEYS]
        for earlier, theirs in (latest[key] for key in keys if key in latest):
            if len(clauses & theirs) >= _LEAST_SHARED * len(clauses | theirs):
                found[page.id] = earlier
                break
        else:
            latest |= dict.fromkeys(keys, (page, clauses))
    return found
