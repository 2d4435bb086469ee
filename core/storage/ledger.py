"""The ledger: a line for each row and address of a collection, and what each run found out about it."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass, field, fields
from enum import IntEnum
from typing import Any, Literal, NamedTuple

from pagepith.core.fields.values import Value
from pagepith.core.storage.database import Database
from pagepith.core.storage.pages import AMONG, array
from pagepith.core.storage.serialization import (
    decode,
    dump_cells,
    dump_phrase,
    encode,
    load_cells,
    load_phrase,
)
from pagepith.core.storage.stored_types import HeldReply, StoredResources

Role = Literal["row", "page", "part", "file"]
"""A row of a list, a page that stands by itself, a later part of an article, or an attachment."""

LineState = Literal["waiting", "fetched", "failed", "held", "gone", "skipped", "erased"]
EventKind = Literal["new", "changed", "moved", "gone", "failed", "held", "skipped"]


class Urgency(IntEnum):
    """The order in which a run visits its lines."""

    JUST_UNLISTED = 0
    """Missing from the list since this run. These go first, so that a moved page is not taken for new."""
    NEW = 1
    STORED = 2
    UNLISTED = 3
    POSTPONED = 4
    """New, and past the run's limit."""


@dataclass
class Line:
    collection: int
    key: str
    """A digest of what identifies it. Being a digest, it can stay after the page is erased."""
    role: Role
    id: int = 0
    url: str | None = None
    title: str | None = None
    state: LineState = "waiting"
    cause: str | None = None
    first_seen: str = ""
    last_seen: str = ""
    seen_run: int = 0
    """The last run in which the site listed it, or linked to it."""
    checked_run: int = 0
    listed: bool = True
    position: int = 0
    """Its place in the run that last saw it."""
    due: int | None = None
    """The `Urgency`, while it waits for its visit."""
    parent: int | None = None
    """The line of the part or page before it."""
    page: int | None = None
    """The latest version of its document."""
    list_page: int | None = None
    place: str | None = None
    """Where it stands in that list page."""
    cells: dict[str, list[Value]] = field(default_factory=dict)
    files: StoredResources = field(default_factory=dict)
    """The files that a row links to. The line of a file has that file here."""
    etag: str | None = None
    last_modified: str | None = None
    """`etag` and `last_modified` are set only for a file. A page's are in the table of pages."""
    text_digest: str | None = None
    """The digest of the last reply's text, to notice when several addresses give the same reply."""
    held: HeldReply | None = None


class Event(NamedTuple):
    line: int
    kind: EventKind
    cause: str | None = None
    before: int | None = None
    after: int | None = None
    """`before` and `after` are the ids of the two versions of a changed document."""
    old_cells: dict[str, list[Value]] | None = None
    new_cells: dict[str, list[Value]] | None = None
    """`old_cells` and `new_cells` are set for a changed row that has no document."""


class Counts(NamedTuple):
    seen: int
    delivered: int
    waiting: int
    unchanged: int
    files: int


_COLUMNS = [each.name for each in fields(Line)]
_WRITTEN = [name for name in _COLUMNS if name != "id"]
_LINES_PER_QUERY = 500
_HAS_NO_DOCUMENT = "role = 'row' AND page IS NULL AND ledger.state NOT IN ('erased', 'waiting')"


class Ledger:
    def __init__(self, database: Database) -> None:
        self._database = database

    def get(self, line_id: int) -> Line | None:
        return self._first("id = ?", line_id)

    def find(self, collection: int, key: str) -> Line | None:
        return self._first("collection = ? AND key = ?", collection, key)

    def put(self, line: Line) -> None:
        """Insert or update a line. A new line gets its `id` set."""
        stored = vars(line) | {
            "cause": line.cause and dump_phrase(line.cause),
            "cells": dump_cells(line.cells),
            "files": encode(line.files).decode() if line.files else None,
            "held": line.held and encode(line.held).decode(),
        }
        values = [stored[name] for name in _WRITTEN]
        if line.id:
            settings = ", ".join(f"{name} = ?" for name in _WRITTEN)
            self._database.run(f"UPDATE ledger SET {settings} WHERE id = ?", *values, line.id)
        else:
            marks = ", ".join("?" * len(values))
            line.id = self._database.run(
                f"INSERT INTO ledger ({', '.join(_WRITTEN)}) VALUES ({marks})", *values
            )

    def delete(self, line: Line) -> None:
        self._database.run("UPDATE ledger SET parent = NULL WHERE parent = ?", line.id)
        self._database.run("DELETE FROM events WHERE line = ?", line.id)
        self._database.run("DELETE FROM ledger WHERE id = ?", line.id)

    # Finding lines

    def of_page(self, page_id: int) -> list[Line]:
        """Return a page's lines in every collection. Those that are still listed come first."""
        return self._lines("page = ? ORDER BY listed DESC, id", page_id)

    def of_list_page(self, page_id: int) -> list[Line]:
        return self._lines("list_page = ? AND state != 'erased'", page_id)

    def parts_after(self, line: Line) -> list[Line]:
        return self._lines("parent = ? AND role = 'part'", line.id)

    def later_parts(self, page_ids: Collection[int]) -> list[int]:
        """The pages of all the parts that follow, or once followed, these first parts."""
        rows = self._database.rows(
            "WITH RECURSIVE chain(id, page) AS "
            f"(SELECT id, page FROM ledger WHERE role != 'part' AND page {AMONG} UNION "
            "SELECT ledger.id, ledger.page FROM ledger JOIN chain ON parent = chain.id WHERE role = 'part') "
            "SELECT page FROM chain WHERE page NOT NULL",
            array(page_ids),
        )
        return [row[0] for row in rows]

    def with_same_reply(self, line: Line, text_digest: str) -> Line | None:
        """Return another line of the collection whose last reply had the same text, if any."""
        return self._first(
            "collection = ? AND text_digest = ? AND id != ?", line.collection, text_digest, line.id
        )

    def rows_without_documents(self, collection: int) -> dict[int | None, list[int]]:
        """Return the line ids of rows with no document, by the number of the list page that last had them."""
        rows = self._database.rows(
            "SELECT list_number, ledger.id FROM ledger LEFT JOIN pages ON pages.id = list_page "
            f"WHERE collection = ? AND {_HAS_NO_DOCUMENT} ORDER BY listed DESC, position, ledger.id",
            collection,
        )
        by_page_number: dict[int | None, list[int]] = {}
        for number, line_id in rows:
            by_page_number.setdefault(number, []).append(line_id)
        return by_page_number

    def lines(self, line_ids: list[int]) -> Iterator[Line]:
        for start in range(0, len(line_ids), _LINES_PER_QUERY):
            wanted = line_ids[start : start + _LINES_PER_QUERY]
            by_id = {line.id: line for line in self._lines(f"id {AMONG}", array(wanted))}
            yield from (by_id[line_id] for line_id in wanted if line_id in by_id)

    def collections_of(self, page_ids: Collection[int]) -> set[int]:
        """Return the ids of the collections that these documents or list pages belong to."""
        sql = f"SELECT collection FROM ledger WHERE page {AMONG} "
        sql += f"UNION SELECT list_of FROM pages WHERE id {AMONG}"
        ids = array(page_ids)
        return {row[0] for row in self._database.rows(sql, ids, ids)} - {None}

    # The queue of a run

    def clear_queue(self, collection: int) -> None:
        self._database.run("UPDATE ledger SET due = NULL WHERE collection = ? AND due NOT NULL", collection)

    def reopen_queue(self, collection: int, run: int) -> None:
        """Prepare to resume a run: mark its rows as unseen, and queue the postponed lines again."""
        sql = "UPDATE ledger SET seen_run = 0 WHERE collection = ? AND seen_run = ? AND role = 'row'"
        self._database.run(sql, collection, run)
        sql = "UPDATE ledger SET due = ? WHERE collection = ? AND due = ?"
        self._database.run(sql, Urgency.NEW, collection, Urgency.POSTPONED)

    def next_due(self, collection: int) -> Line | None:
        return self._first("collection = ? AND due NOT NULL ORDER BY due, position, id", collection)

    def due_count(self, collection: int) -> int:
        sql = "SELECT count(*) FROM ledger WHERE collection = ? AND due NOT NULL"
        return int(self._database.value(sql, collection))

    def queue_unseen(self, collection: int, run: int, is_list_whole: bool) -> None:
        """Queue the lines that this run has not seen. If it read the whole list, they have left it.

        A page that has gone is asked for in three more runs, since the fault may be temporary.
        """
        self._database.run(
            "UPDATE ledger SET listed = listed AND NOT ?3, "
            "due = iif(listed OR checked_run <= seen_run OR state != 'fetched', ?4, ?5) "
            "WHERE collection = ?1 AND seen_run != ?2 AND checked_run != ?2 AND due IS NULL "
            "AND role IN ('row', 'page') AND state != 'erased' AND (?3 AND listed "
            "OR page NOT NULL AND seen_run IN "
            "(SELECT id FROM runs WHERE collection = ?1 ORDER BY id DESC LIMIT 5) "
            "OR state != 'gone' AND (NOT listed OR page NOT NULL OR files NOT NULL OR state = 'waiting'))",
            *(collection, run, is_list_whole, Urgency.JUST_UNLISTED, Urgency.UNLISTED),
        )

    def forget_unlinked_files(self, collection: int, run: int) -> None:
        """Delete the lines of files that this run did not check, unless they have an event.

        Such a line only saves a download. The pages and rows that link to the file keep its bytes.
        """
        self._database.run(
            "DELETE FROM ledger WHERE collection = ? AND role = 'file' AND checked_run != ? "
            "AND id NOT IN (SELECT line FROM events)",
            *(collection, run),
        )

    def counts(self, collection: int, run: int) -> Counts:
        (row,) = self._database.rows(
            "SELECT count(*) FILTER (WHERE role IN ('row', 'page') AND seen_run = ?2), "
            "count(*) FILTER (WHERE role IN ('row', 'page') AND seen_run = ?2 AND state != 'erased' "
            "AND (page NOT NULL OR role = 'row' AND state IN ('fetched', 'skipped'))), "
            "count(*) FILTER (WHERE due NOT NULL), "
            "count(*) FILTER (WHERE role != 'file' AND checked_run = ?2 AND state = 'fetched' "
            "AND id NOT IN (SELECT line FROM events WHERE run = ?2)), "
            "count(*) FILTER (WHERE role = 'file' AND checked_run = ?2 AND state = 'fetched') "
            "FROM ledger WHERE collection = ?1",
            *(collection, run),
        )
        return Counts._make(row)

    # Events

    def add_event(self, run: int, event: Event) -> None:
        old, new = (
            None if cells is None else dump_cells(cells) or "{}"
            for cells in (event.old_cells, event.new_cells)
        )
        cause = event.cause and dump_phrase(event.cause)
        values = run, event.line, event.kind, cause, event.before, event.after, old, new
        self._database.run("REPLACE INTO events VALUES (?, ?, ?, ?, ?, ?, ?, ?)", *values)

    def remove_events(self, run: int, line: Line, *kinds: EventKind) -> None:
        sql = f"DELETE FROM events WHERE run = ? AND line = ? AND kind {AMONG}"
        self._database.run(sql, run, line.id, array(kinds))

    def events(self, run: int, line: Line | None = None) -> list[Event]:
        test, values = ("AND line = ?", [line.id]) if line else ("", [])
        sql = f"SELECT {', '.join(Event._fields)} FROM events WHERE run = ? {test} ORDER BY line"
        return [
            Event(
                line_id,
                kind,
                cause and load_phrase(cause),
                before,
                after,
                None if old is None else load_cells(old),
                None if new is None else load_cells(new),
            )
            for line_id, kind, cause, before, after, old, new in self._database.rows(sql, run, *values)
        ]

    def pages_with_event(self, run: int, kind: EventKind) -> list[int]:
        sql = (
            "SELECT DISTINCT page FROM events JOIN ledger ON line = ledger.id "
            "WHERE run = ? AND kind = ? AND page NOT NULL"
        )
        return [row[0] for row in self._database.rows(sql, run, kind)]

    def event_counts(self, run: int) -> dict[EventKind, int]:
        return dict(self._database.rows("SELECT kind, count(*) FROM events WHERE run = ? GROUP BY kind", run))

    def _first(self, test: str, *values: object) -> Line | None:
        return next(iter(self._lines(f"{test} LIMIT 1", *values)), None)

    def _lines(self, test: str, *values: object) -> list[Line]:
        return list(map(_line, self._database.named_rows(f"SELECT * FROM ledger WHERE {test}", *values)))


def _line(row: dict[str, Any]) -> Line:
    row["cause"] = row["cause"] and load_phrase(row["cause"])
    row["cells"] = load_cells(row["cells"])
    row["files"] = decode(row["files"], StoredResources) if row["files"] else {}
    row["held"] = row["held"] and decode(row["held"], HeldReply)
    row["listed"] = bool(row["listed"])
    return Line(**row)
