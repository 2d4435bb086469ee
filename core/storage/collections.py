"""The stored collections, and their runs."""

from typing import NamedTuple

from pagepith.core.storage.changes import ChangeLog
from pagepith.core.storage.database import Database
from pagepith.core.storage.pages import REPLACED
from pagepith.core.storage.serialization import decode, dump_phrase, encode, load_phrase
from pagepith.core.templates.files.plan import Plan


class StoredCollection(NamedTuple):
    id: int
    plan: Plan
    template: int | None
    """The id of the template that reads its list pages."""
    read_with: str | None
    """The version of that template with which the ledger's cells were read."""


class Run(NamedTuple):
    id: int
    began: str
    """In UTC, as ISO 8601."""
    ended: str | None
    """None for a run that is going on, or that was paused or killed."""
    stop: str | None
    """Why the list was not read to its end."""
    stated: int | None
    """The number of rows that the site states."""
    seen: int
    list_pages: int
    delivered: int
    files: int
    unchanged: int
    waiting: int


class Collections:
    def __init__(self, database: Database, log: ChangeLog) -> None:
        self._database, self._log = database, log

    def all(self) -> list[StoredCollection]:
        """Return the collections in the order that they were added."""
        return self._where("1")

    def get(self, collection: int) -> StoredCollection | None:
        return next(iter(self._where("id = ?", collection)), None)

    def starting_at(self, start: str) -> StoredCollection | None:
        return next(iter(self._where("start = ?", start)), None)

    def put(self, plan: Plan) -> StoredCollection:
        """Store a plan, replacing any plan that has the same start."""
        self._database.run(
            "INSERT INTO collections (start, plan) VALUES (?1, ?2) ON CONFLICT DO UPDATE SET plan = ?2",
            plan.start,
            encode(plan).decode(),
        )
        self._log.collections = True
        return self._where("start = ?", plan.start)[0]

    def set_template(self, collection: int, template_id: int | None) -> None:
        self._database.run("UPDATE collections SET template = ? WHERE id = ?", template_id, collection)

    def set_read_with(self, collection: int, version: str) -> None:
        self._database.run("UPDATE collections SET read_with = ? WHERE id = ?", version, collection)

    def delete(self, collection: int) -> None:
        """Delete a collection with its ledger and its runs. Its pages stay."""
        run = self._database.run
        run("DELETE FROM events WHERE run IN (SELECT id FROM runs WHERE collection = ?)", collection)
        run("DELETE FROM runs WHERE collection = ?", collection)
        run("DELETE FROM ledger WHERE collection = ?", collection)
        run("DELETE FROM collections WHERE id = ?", collection)
        self._log.collections = True

    # List pages

    def list_pages(self, collection: int, earlier_versions: bool = False) -> dict[int, int]:
        """Return each list page's number in the list, by the page's id."""
        sql = f"SELECT id, list_number FROM pages WHERE list_of = ? AND (? OR removed != {REPLACED})"
        return dict(self._database.rows(f"{sql} ORDER BY list_number", collection, earlier_versions))

    def list_page(self, collection: int, number: int) -> int | None:
        """The latest version of the list page with this number, even if the list has been shorter since."""
        sql = "SELECT max(id) FROM pages WHERE list_of = ? AND list_number = ?"
        page_id: int | None = self._database.value(sql, collection, number)
        return page_id

    # Runs

    def runs(self, collection: int) -> list[Run]:
        """Return the collection's runs, the latest first."""
        sql = f"SELECT {', '.join(Run._fields)} FROM runs WHERE collection = ? ORDER BY id DESC"
        rows = map(Run._make, self._database.rows(sql, collection))
        return [row._replace(stop=row.stop and load_phrase(row.stop)) for row in rows]

    def begin_run(self, collection: int, time: str) -> int:
        self._log.collections = True
        return self._database.run("INSERT INTO runs (collection, began) VALUES (?, ?)", collection, time)

    def update_run(self, run: Run) -> None:
        settings = ", ".join(f"{name} = ?" for name in Run._fields[1:])
        stored = run._replace(stop=run.stop and dump_phrase(run.stop))
        self._database.run(f"UPDATE runs SET {settings} WHERE id = ?", *stored[1:], run.id)
        self._log.collections = True

    def _where(self, test: str, *values: object) -> list[StoredCollection]:
        sql = f"SELECT id, plan, template, read_with FROM collections WHERE {test} ORDER BY id"
        rows = self._database.rows(sql, *values)
        return [StoredCollection(number, decode(plan, Plan), *rest) for number, plan, *rest in rows]
