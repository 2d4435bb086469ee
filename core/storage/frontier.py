"""The addresses that an unfinished collection has found, each waiting or visited."""

from collections.abc import Collection
from typing import Literal

from pagepith.core.fields.rules import FieldRule, RecordRule
from pagepith.core.storage.database import Database
from pagepith.core.storage.pages import AMONG, array
from pagepith.core.storage.serialization import decode, encode
from pagepith.core.templates.files.stored import Stored

LinkRole = Literal["start", "list", "row", "part", "sequel"]
"""A list's later page, the page of a row, an article's later part, or a later page of a manual."""


class ListRules(Stored, frozen=True):
    record: RecordRule
    fields: tuple[FieldRule, ...]
    link: str
    """The field that holds a row's address."""


class Link(Stored, frozen=True):
    url: str
    start: str
    """The address that the analyst gave."""
    role: LinkRole = "start"
    site: str = ""
    """Where it must stay. Empty for the start, which may redirect anywhere."""
    row: dict[str, str] = {}  # noqa: RUF012 (msgspec copies it)
    """The columns of the row that links to it."""
    linked_from: int | None = None
    rules: ListRules | None = None
    repeats: int = 0
    """How many pages in a row before it brought nothing new."""


class Frontier:
    def __init__(self, database: Database) -> None:
        self._database = database

    def add(self, link: Link, key: str) -> bool:
        """False if the collection has met an address with this key before."""
        sql = "INSERT OR IGNORE INTO frontier (start, key, url, link, urgent) VALUES (?, ?, ?, ?, ?)"
        return bool(self._database.changes(sql, link.start, key, link.url, encode(link), link.role == "part"))

    def next(self, start: str) -> tuple[int, Link] | None:
        """In the order found, but an article's parts come straight after it."""
        sql = (
            "SELECT id, link FROM frontier WHERE start = ? AND link NOT NULL ORDER BY urgent DESC, id LIMIT 1"
        )
        return next(((number, decode(link, Link)) for number, link in self._database.rows(sql, start)), None)

    def set_visited(self, number: int, gist: str | None = None) -> None:
        self._database.run("UPDATE frontier SET link = NULL, gist = ? WHERE id = ?", gist, number)

    def has_gist(self, start: str, gist: str) -> bool:
        return bool(self._database.value("SELECT 1 FROM frontier WHERE start = ? AND gist = ?", start, gist))

    def waiting(self) -> dict[str, int]:
        """How many addresses wait, by start."""
        return dict(
            self._database.rows("SELECT start, count(*) FROM frontier WHERE link NOT NULL GROUP BY start")
        )

    def clear(self, starts: Collection[str]) -> None:
        self._database.run(f"DELETE FROM frontier WHERE start {AMONG}", array(starts))
