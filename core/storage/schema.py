"""Making a new project, and opening a file of any format up to the present one."""

from pagepith.core.errors import ProjectError
from pagepith.core.export.targets import PROJECT_MARK
from pagepith.core.phrase import Phrase
from pagepith.core.storage.database import Database, ReadOnlyError
from pagepith.core.storage.migrations import MIGRATIONS
from pagepith.core.storage.tables import INDEXES, TABLES

FORMAT = max(MIGRATIONS)

_APPLICATION_ID = int.from_bytes(PROJECT_MARK)


def prepare(database: Database) -> None:
    """Make an empty file a project, or bring an older project up to date. Anything else is refused."""
    if _is_empty(database):
        with database.transaction():
            # Another process may have come first.
            if _is_empty(database):
                for statement in TABLES + INDEXES:
                    database.run(statement)
                database.run(f"PRAGMA application_id = {_APPLICATION_ID}")
                database.run(f"PRAGMA user_version = {FORMAT}")
    path = str(database.path)
    if database.value("PRAGMA application_id") != _APPLICATION_ID:
        raise ProjectError(Phrase("{path} is not a Pagepith project.", path=path))
    if _format(database) > FORMAT:
        raise ProjectError(
            Phrase("{path} was saved by a newer Pagepith. Update Pagepith to open it.", path=path)
        )
    if _format(database) < FORMAT:
        try:
            _migrate(database)
        except ReadOnlyError:
            with database.read_only_copy():
                _migrate(database)


def _migrate(database: Database) -> None:
    """All the migrations are one transaction, so a kill or a full disk leaves the file as it was."""
    with database.transaction():
        for number in range(_format(database) + 1, FORMAT + 1):
            MIGRATIONS[number](database)
            database.run(f"PRAGMA user_version = {number}")
    database.compact()


def _format(database: Database) -> int:
    return max(int(database.value("PRAGMA user_version")), 1)


def _is_empty(database: Database) -> bool:
    used = database.value("SELECT count(*) FROM sqlite_master") or database.value("PRAGMA application_id")
    # SQLite takes a file of one byte for an empty database too.
    return not used and database.path.stat().st_size != 1
