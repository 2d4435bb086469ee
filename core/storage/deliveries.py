"""What each export has written, so that the next one can write only what has changed."""

from typing import NamedTuple

from pagepith.core.storage.database import Database

_FULL_EXPORTS_KEPT = 10


class Recipient(NamedTuple):
    """Identifies one series of exports."""

    name: str
    """A digest of the saved export's name, or else of the output."""
    shape: str
    """A digest of its columns or mapping."""
    only_changed: bool
    is_saved: bool


class Deliveries:
    """The exported versions. A document's key is its page's id; a row without one has its negated line id."""

    def __init__(self, database: Database) -> None:
        self._database = database

    def sent_to(self, recipient: Recipient) -> dict[int, str]:
        """Return the version of each document that the recipient has.

        A new recipient continues from the full export that has the same name. If there is none, and the
        recipient is not a saved export, it continues from the project's first full export.
        """
        delivery = self._database.value(
            "SELECT id FROM deliveries WHERE shape = ?2 AND (name = ?1 OR NOT (only_changed OR ?3)) "
            "ORDER BY name = ?1 DESC, only_changed DESC, id LIMIT 1",
            *(recipient.name, recipient.shape, recipient.is_saved),
        )
        return self._versions(delivery)

    def note(self, recipient: Recipient, versions: dict[int, str]) -> None:
        database = self._database
        with database.transaction():
            sql = "SELECT id FROM deliveries WHERE name = ? AND shape = ? AND only_changed = ?"
            delivery = database.value(sql, *recipient[:3]) or database.run(
                "INSERT INTO deliveries (name, shape, only_changed) VALUES (?, ?, ?)", *recipient[:3]
            )
            changed = versions.items() - self._versions(delivery).items()
            database.run_many(
                "REPLACE INTO delivered VALUES (?, ?, ?)", [(delivery, *each) for each in changed]
            )
            self._forget_old_exports()

    def _versions(self, delivery: int | None) -> dict[int, str]:
        return dict(
            self._database.rows("SELECT document, version FROM delivered WHERE delivery = ?", delivery)
        )

    def _forget_old_exports(self) -> None:
        old = self._database.rows(
            "SELECT id FROM deliveries WHERE NOT only_changed "
            "AND id NOT IN (SELECT min(id) FROM deliveries WHERE NOT only_changed GROUP BY shape) "
            "ORDER BY id DESC LIMIT -1 OFFSET ?",
            _FULL_EXPORTS_KEPT,
        )
        self._database.run_many("DELETE FROM delivered WHERE delivery = ?", old)
        self._database.run_many("DELETE FROM deliveries WHERE id = ?", old)
