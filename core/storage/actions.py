"""The undo history: each action, with what it wrote and what that replaced."""

from datetime import UTC, datetime
from typing import NamedTuple

from pagepith.core.storage.changes import ChangeLog
from pagepith.core.storage.database import Database
from pagepith.core.storage.serialization import decode, encode
from pagepith.core.storage.stored_types import ActionKind, Edits


class ActionRow(NamedTuple):
    id: int
    kind: ActionKind
    subject: str
    """The name of a field or of an edit's action, or a number of pages."""
    page: int | None
    edits: str
    """The hash of the blob that holds the action's `Edits`."""


class UndoHistory:
    def __init__(self, database: Database, log: ChangeLog) -> None:
        self._database, self._log = database, log

    def add(self, kind: ActionKind, subject: str, page_id: int | None, edits: Edits) -> int:
        """Record an action, after which those that were undone cannot be redone."""
        database = self._database
        if database.value("SELECT 1 FROM actions WHERE undone = 1"):
            database.run("DELETE FROM history WHERE action IN (SELECT id FROM actions WHERE undone = 1)")
            database.run("DELETE FROM actions WHERE undone = 1")
        self._log.history = True
        return database.run(
            "INSERT INTO actions (kind, subject, page, edits, time) VALUES (?, ?, ?, ?, ?)",
            *(kind, subject, page_id, database.put(encode(edits)), datetime.now(UTC).isoformat()),
        )

    def next(self, undone: bool) -> ActionRow | None:
        """The action that undo would take back, or with `undone` the one that redo would take again."""
        order = "ASC" if undone else "DESC"
        sql = (
            f"SELECT {', '.join(ActionRow._fields)} FROM actions WHERE undone = ? ORDER BY id {order} LIMIT 1"
        )
        return next(map(ActionRow._make, self._database.rows(sql, undone)), None)

    def edits(self, action: ActionRow) -> Edits:
        return decode(self._database.get(action.edits), Edits)

    def set_edits(self, action: ActionRow, edits: Edits) -> None:
        """Replace what an action wrote. The caller must add its lines to the templates' history again."""
        self._database.run(
            "UPDATE actions SET edits = ? WHERE id = ?", self._database.put(encode(edits)), action.id
        )
        self._database.run("DELETE FROM history WHERE action = ?", action.id)

    def times(self) -> dict[tuple[int, ActionKind, str], list[datetime]]:
        """When each kind of action was taken, by its page, kind and subject. The oldest first."""
        times: dict[tuple[int, ActionKind, str], list[datetime]] = {}
        sql = "SELECT page, kind, subject, time FROM actions WHERE undone = 0 AND time NOT NULL ORDER BY id"
        for page_id, kind, subject, time in self._database.rows(sql):
            times.setdefault((page_id, kind, subject), []).append(datetime.fromisoformat(time))
        return times

    def set_undone(self, action: ActionRow, undone: bool) -> None:
        self._database.run("UPDATE actions SET undone = ? WHERE id = ?", undone, action.id)
        self._log.history = True
