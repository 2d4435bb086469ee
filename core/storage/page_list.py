"""Listing and ordering pages by what their last check stored."""

from collections.abc import Collection
from dataclasses import dataclass
from typing import Any, Literal, NamedTuple

from pagepith.core.storage.database import Database
from pagepith.core.storage.pages import AMONG, STALE, State, array
from pagepith.core.storage.serialization import decode, load_phrase

Waiting = Literal["judged-wrong", "drifted", "lapsed", "any"]

_LISTED = "(SELECT id FROM templates WHERE templates.id = template AND listed)"
_COLUMNS = (
    f"pages.id, title, url, name, state, confidence, site, {_LISTED}, outlier, failure, notice, "
    "conflicts IS NOT NULL, "
    "(SELECT count(*) FROM pages AS old WHERE old.url = pages.url AND old.id < pages.id) + 1, "
    "list_number, gone"
)
_WAITS = "removed = 0 AND state IN ('new', 'corrected', 'drifted')"
_WAITING: dict[Waiting, str] = {
    "judged-wrong": "judged_wrong",
    "drifted": "state = 'drifted'",
    "lapsed": "lapsed",
    "any": "1",
}


@dataclass(frozen=True)
class Filter:
    states: frozenset[State] = frozenset()
    """Empty for all."""
    search: str = ""
    """Words that must all be in the title, URL, name or extracted text."""


class ListedPage(NamedTuple):
    id: int
    title: str | None
    url: str | None
    name: str
    state: State
    confidence: float | None
    """None until the page has been checked."""
    site: str
    template_id: int | None
    outlier: bool
    failure: str | None
    notice: str | None
    conflicted: bool
    version: int
    """2 or more where other bytes were added at the same URL before."""
    list_number: int | None
    """For a list page, its number in the list."""
    gone: bool


class WaitingPage(NamedTuple):
    id: int
    site: str
    template_id: int | None
    confidence: float | None
    doubts: dict[int, float]
    """By kind of block."""
    stale: bool


class PageListing:
    def __init__(self, database: Database) -> None:
        self._database = database

    def counts(self, shown: Filter) -> list[tuple[int | None, str, State, int]]:
        """The number of pages of each template, site and state."""
        where, values = _where(shown)
        sql = (
            f"SELECT template, site, state, count(*) FROM pages WHERE {where} GROUP BY template, site, state"
        )
        return self._database.rows(sql, *values)

    def section(
        self, site: str, template_id: int | None, shown: Filter, offset: int, limit: int
    ) -> list[ListedPage]:
        where, values = _where(shown)
        own = "template = ?" if template_id else f"{_LISTED} IS ?"
        ids = f"SELECT id FROM pages WHERE {where} AND site = ? AND {own} ORDER BY id LIMIT ? OFFSET ?"
        sql = f"SELECT {_COLUMNS} FROM pages WHERE id IN ({ids}) ORDER BY id"
        return list(map(_listed, self._database.rows(sql, *values, site, template_id, limit, offset)))

    def ids(self, shown: Filter) -> list[int]:
        where, values = _where(shown)
        return [row[0] for row in self._database.rows(f"SELECT id FROM pages WHERE {where}", *values)]

    def page(self, page_id: int) -> ListedPage | None:
        rows = self._database.rows(f"SELECT {_COLUMNS} FROM pages WHERE id = ? AND removed = 0", page_id)
        return _listed(rows[0]) if rows else None

    def first(self) -> int | None:
        first: int | None = self._database.value(
            "SELECT id FROM pages WHERE removed = 0 AND (list_of IS NULL OR status != 'skipped') "
            "ORDER BY list_of NOT NULL, id LIMIT 1"
        )
        return first

    def settled_templates(self, confidence: float) -> set[int]:
        """Those with a page that was accepted one by one, whose waiting pages are this sure on average."""
        rows = self._database.rows(
            "SELECT template FROM pages WHERE removed = 0 AND template NOT NULL GROUP BY template "
            "HAVING sum(status = 'accepted') "
            f"AND coalesce(avg(coalesce(confidence, 0)) FILTER (WHERE {_WAITS}), 1) >= ?",
            confidence,
        )
        return {row[0] for row in rows}

    def first_waiting(self, kind: Waiting, apart_from: Collection[int]) -> int | None:
        """Of the pages of a kind that wait for review, the least sure."""
        found: int | None = self._database.value(
            f"SELECT id FROM pages WHERE {_WAITS} AND {_WAITING[kind]} AND id NOT {AMONG} "
            "ORDER BY confidence NULLS LAST, id LIMIT 1",
            array(apart_from),
        )
        return found

    def waiting(
        self, apart_from: Collection[int], most: int, among: Collection[int] | None = None
    ) -> list[WaitingPage]:
        """The pages that wait for review or, if there are more than `most`, an even sample of them."""
        if among is None:
            sql = f"SELECT id FROM pages WHERE {_WAITS} AND id NOT {AMONG} ORDER BY id"
            every = self._database.rows(sql, array(apart_from))
            among = [row[0] for row in every[:: len(every) // most + 1]]
        sql = (
            f"SELECT id, site, template, confidence, doubts, {STALE} FROM pages WHERE {_WAITS} AND id {AMONG}"
        )
        return [
            WaitingPage(page_id, site, own, confidence, decode(doubts or "{}", dict[int, float]), bool(stale))
            for page_id, site, own, confidence, doubts, stale in self._database.rows(sql, array(among))
        ]

    def new_above(self, confidence: float, template_id: int | None, unchecked: bool = False) -> list[int]:
        """The new or corrected pages that are this sure, and with `unchecked` those that may be.

        Not those that were judged wrong, nor those with a notice, unless that is only of a missing part,
        which is no fault of the page.
        """
        rows = self._database.rows(
            "SELECT id FROM pages WHERE removed = 0 AND state IN ('new', 'corrected') AND NOT judged_wrong "
            "AND (?2 IS NULL OR template = ?2) AND (confidence >= ?1 OR confidence IS NULL AND ?3) "
            "AND (notice IS NULL OR notice = 'partial' AND NOT partial) "
            "ORDER BY id",
            *(confidence, template_id, unchecked),
        )
        return [row[0] for row in rows]


def _where(shown: Filter) -> tuple[str, list[str]]:
    parts = ["removed = 0"]
    values: list[str] = []
    if shown.states:
        parts.append(f"state {AMONG}")
        values.append(array(shown.states))
    for word in shown.search.casefold().split():
        text = "(SELECT text FROM results WHERE page = pages.id)"
        parts.append(f"instr(folded(printf('%s %s %s %s', title, url, name, {text})), ?)")
        values.append(word)
    return " AND ".join(parts), values


def _listed(row: tuple[Any, ...]) -> ListedPage:
    read = ListedPage._make(row)
    failure = read.failure and load_phrase(read.failure)
    read = read._replace(outlier=bool(read.outlier), conflicted=bool(read.conflicted), gone=bool(read.gone))
    return read._replace(failure=failure)
