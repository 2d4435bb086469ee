"""Converting stored JSON values, for any migration."""

from collections.abc import Callable

from msgspec import json

from pagepith.core.errors import DamagedError
from pagepith.core.storage.database import Database
from pagepith.core.templates.files.migrations import TomlTable

UNREADABLE = (DamagedError, AttributeError, LookupError, TypeError, ValueError)
"""What converting a damaged value may raise."""


class ConvertedBlobs:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._new_keys: dict[str, str] = {}

    def convert(self, key: str | None, change: Callable[[TomlTable], TomlTable]) -> str | None:
        """Store a blob as `change` converts it, and return the new hash.

        A damaged blob stays as it is, so that the damage does not stop the migration.
        """
        if key is not None and key not in self._new_keys:
            try:
                data = json.encode(change(json.decode(self._database.get(key))))
            except UNREADABLE:
                return key
            self._new_keys[key] = self._database.put(data)
        return key and self._new_keys[key]

    def delete_replaced(self) -> None:
        replaced = self._new_keys.keys() - set(self._new_keys.values())
        self._database.run_many("DELETE FROM blobs WHERE hash = ?", ([key] for key in replaced))
