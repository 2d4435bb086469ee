"""Pages with the same or nearly the same text, found without comparing every pair."""

from collections.abc import Iterable
from zlib import crc32

from pagepith.core.regex import regex
from pagepith.core.storage.results import PageResult

# Split at punctuation, which Chinese has too, and not at spaces.
_CLAUSE = regex(r"[^\s.,;:!?。，、；：！？][^\n.,;:!?。，、；：！？]*")
_LEAST_SHARED = 0.8
"""Two pages are duplicates if they share at least this part of the clauses that either page has."""
_KEYS = 6
"""Pages are compared if they share one of their smallest hashes. This misses 1 duplicate in 15,000."""


def duplicates(pages: Iterable[PageResult]) -> dict[int, PageResult]:
    """Map the id of each page that repeats an earlier page to that earlier page."""
    originals: dict[int, PageResult] = {}
    latest: dict[int, tuple[PageResult, set[int]]] = {}
    for page in pages:
        clauses = {crc32(clause.encode()) for clause in _CLAUSE.findall(page.text)}
        keys = sorted(clauses)[:_KEYS]
        for earlier, earlier_clauses in (latest[key] for key in keys if key in latest):
            if len(clauses & earlier_clauses) >= _LEAST_SHARED * len(clauses | earlier_clauses):
                originals[page.id] = earlier
                break
        else:
            latest |= dict.fromkeys(keys, (page, clauses))
    return originals
