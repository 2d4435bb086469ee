"""Listing and ordering pages by what their last check stored."""

from collections.abc import Collection
from typing import Any, Literal, NamedTuple

from pagepith.core.storage.database import Database
from pagepith.core.storage.pages import AMONG, NOTE_AND_TAGS, State, array
from pagepith.core.storage.serialization import decode, load_phrase
from pagepith.core.storage.templates import Templates

Waiting = Literal["judged-wrong", "drifted", "lapsed", "any"]

_LISTED = "(SELECT id FROM templates WHERE templates.id = template AND listed)"
_HAS_NO_NOTICE = "(notice IS NULL OR notice = 'partial' AND NOT partial)"
"""The notice of a missing part does not count, since that is no fault of the page."""

_COLUMNS = (
    f"pages.id, title, url, name, state, confidence, site, {_LISTED}, outlier, failure, notice, "
    "conflicts IS NOT NULL, "
    "(SELECT count(*) FROM pages AS old WHERE old.url = pages.url AND old.id < pages.id) + 1, "
    "list_number, gone, status = 'accepted', "
    f"state IN ('new', 'corrected') AND NOT judged_wrong AND {_HAS_NO_NOTICE}, judged_wrong, "
    "json_extract(fields, '$[1][1]'), json_extract(fields, '$[2][1][0]'), "
    f"{NOTE_AND_TAGS}"
)
_PAGES = "pages LEFT JOIN results ON page = pages.id WHERE removed = 0"
_WAITS = "removed = 0 AND state IN ('new', 'corrected', 'drifted')"
_WAITING: dict[Waiting, str] = {
    "judged-wrong": "judged_wrong",
    "drifted": "state = 'drifted'",
    "lapsed": "lapsed",
    "any": "1",
}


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
    checked: bool
    """Whether the analyst accepted it by itself."""
    is_sound: bool
    """It waits for review, has no notice, and was not judged wrong. Its confidence may be low."""
    judged_wrong: bool
    author: str
    date: str
    note: str
    tags: tuple[str, ...]


class WaitingPage(NamedTuple):
    id: int
    site: str
    template_id: int | None
    confidence: float | None
    doubts: dict[int, float]
    """By kind of block."""
    stale: bool


class PageListing:
    def __init__(self, database: Database, templates: Templates) -> None:
        self._database, self._templates = database, templates

    def counts(self) -> list[tuple[int | None, str, State, int]]:
        """The number of pages of each template, site and state."""
        return self._database.rows(
            "SELECT template, site, state, count(*) FROM pages WHERE removed = 0 "
            "GROUP BY template, site, state"
        )

    def pages(self, among: Collection[int] | None = None) -> list[ListedPage]:
        """In the order that they were added. A page that is removed is left out."""
        test, values = ("", []) if among is None else (f"AND pages.id {AMONG}", [array(among)])
        rows = self._database.rows(f"SELECT {_COLUMNS} FROM {_PAGES} {test} ORDER BY pages.id", *values)
        return list(map(_listed, rows))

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

    def waiting_ids(self, apart_from: Collection[int]) -> list[int]:
        sql = f"SELECT id FROM pages WHERE {_WAITS} AND id NOT {AMONG}"
        return sorted(row[0] for row in self._database.rows(sql, array(apart_from)))

    def waiting(self, among: Collection[int]) -> list[WaitingPage]:
        """Return those of these pages that wait for review."""
        is_stale = self._templates.stale_test()
        columns = f"id, site, template, confidence, doubts, {is_stale}"
        sql = f"SELECT {columns} FROM pages WHERE {_WAITS} AND id {AMONG}"
        return [
            WaitingPage(page_id, site, own, confidence, decode(doubts or "{}", dict[int, float]), bool(stale))
            for page_id, site, own, confidence, doubts, stale in self._database.rows(sql, array(among))
        ]

    def new_above(self, confidence: float, template_id: int | None, unchecked: bool = False) -> list[int]:
        """The new or corrected pages that are this sure, and with `unchecked` those that may be.

        Not those that were judged wrong, nor those with a notice.
        """
        rows = self._database.rows(
            "SELECT id FROM pages WHERE removed = 0 AND state IN ('new', 'corrected') AND NOT judged_wrong "
            "AND (?2 IS NULL OR template = ?2) AND (confidence >= ?1 OR confidence IS NULL AND ?3) "
            f"AND {_HAS_NO_NOTICE} ORDER BY id",
            *(confidence, template_id, unchecked),
        )
        return [row[0] for row in rows]


def _listed(row: tuple[Any, ...]) -> ListedPage:
    read = ListedPage._make(row)
    return read._replace(
        failure=read.failure and load_phrase(read.failure),
        outlier=bool(read.outlier),
        conflicted=bool(read.conflicted),
        gone=bool(read.gone),
        checked=bool(read.checked),
        is_sound=bool(read.is_sound),
        judged_wrong=bool(read.judged_wrong),
        author=", ".join(decode(read.author, list[str])) if read.author else "",
        date=read.date or "",
        note=read.note or "",
        tags=decode(str(read.tags), tuple[str, ...]) if read.tags else (),
    )
