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
    """Whether the analyst accepted the page on its own, and not with many others."""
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
    """The doubt about each kind of block."""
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
        """Return the pages in the order that they were added. Removed pages are left out."""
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
        """Return the templates that have a page which was accepted on its own, and need no more review.

        That is so if their waiting pages have at least this confidence on average.
        """
        rows = self._database.rows(
            "SELECT template FROM pages WHERE removed = 0 AND template NOT NULL GROUP BY template "
            "HAVING sum(status = 'accepted') "
            f"AND coalesce(avg(coalesce(confidence, 0)) FILTER (WHERE {_WAITS}), 1) >= ?",
            confidence,
        )
        return {row[0] for row in rows}

    def first_waiting(self, kind: Waiting, apart_from: Collection[int]) -> int | None:
        """Return the waiting page of this kind that has the lowest confidence."""
        page_id: int | None = self._database.value(
            f"SELECT id FROM pages WHERE {_WAITS} AND {_WAITING[kind]} AND id NOT {AMONG} "
            "ORDER BY confidence NULLS LAST, id LIMIT 1",
            array(apart_from),
        )
        return page_id

    def waiting_ids(self, apart_from: Collection[int]) -> list[int]:
        sql = f"SELECT id FROM pages WHERE {_WAITS} AND id NOT {AMONG}"
        return sorted(row[0] for row in self._database.rows(sql, array(apart_from)))

    def waiting(self, among: Collection[int]) -> list[WaitingPage]:
        """Return those of these pages that wait for review."""
        is_stale = self._templates.stale_test()
        columns = f"id, site, template, confidence, doubts, {is_stale}"
        sql = f"SELECT {columns} FROM pages WHERE {_WAITS} AND id {AMONG}"
        return [
            WaitingPage(
                page_id, site, template, confidence, decode(doubts or "{}", dict[int, float]), bool(stale)
            )
            for page_id, site, template, confidence, doubts, stale in self._database.rows(sql, array(among))
        ]

    def waiting_above_confidence(
        self, confidence: float, template_id: int | None, unchecked: bool = False
    ) -> list[int]:
        """Return the new or corrected pages that have at least this confidence.

        With `unchecked`, pages that have no confidence yet are included. Pages that were judged wrong or have
        a notice are left out.
        """
        rows = self._database.rows(
            "SELECT id FROM pages WHERE removed = 0 AND state IN ('new', 'corrected') AND NOT judged_wrong "
            "AND (?2 IS NULL OR template = ?2) AND (confidence >= ?1 OR confidence IS NULL AND ?3) "
            f"AND {_HAS_NO_NOTICE} ORDER BY id",
            *(confidence, template_id, unchecked),
        )
        return [row[0] for row in rows]


def _listed(row: tuple[Any, ...]) -> ListedPage:
    page = ListedPage._make(row)
    return page._replace(
        failure=page.failure and load_phrase(page.failure),
        outlier=bool(page.outlier),
        conflicted=bool(page.conflicted),
        gone=bool(page.gone),
        checked=bool(page.checked),
        is_sound=bool(page.is_sound),
        judged_wrong=bool(page.judged_wrong),
        author=", ".join(decode(page.author, list[str])) if page.author else "",
        date=page.date or "",
        note=page.note or "",
        tags=decode(str(page.tags), tuple[str, ...]) if page.tags else (),
    )
