"""The SQLite file: its transactions, its blobs, and what to say when it cannot be used."""

import hashlib
import sqlite3
import stat
import zlib
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from datetime import datetime
from pathlib import Path
from typing import Any

from pagepith.core.errors import DamagedError, ProjectError
from pagepith.core.phrase import Phrase

# Writes are short, so a wait this long means that another program is stuck.
_BUSY_SECONDS = 20.0
# Pages are added by the thousand, and higher levels save little on markup.
_COMPRESSION = 1


class ReadOnlyError(ProjectError):
    """The project file or its folder cannot be written."""


def digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:40]


def unpacked(data: bytes) -> bytes:
    try:
        return zlib.decompress(data)
    except (zlib.error, TypeError):
        raise damaged() from None


def damaged() -> DamagedError:
    return DamagedError(Phrase("The project file is damaged. Restore it from a backup."))


class Database:
    """A connection for one thread at a time.

    It uses a rollback journal and not a write-ahead log, so that a project stays in one file.
    """

    def __init__(self, path: Path) -> None:
        self.path = path
        self._rescued_to: Path | None = None
        with self._explained():
            if not path.parent.is_dir() or _is_folder(path):
                raise ProjectError(Phrase("{path} is not a file in a folder that exists.", path=str(path)))
            self._connection = _connect(path.absolute())
            self._opened = path.absolute()
            self._identity = self._opened.stat().st_ino

    def close(self) -> None:
        with suppress(sqlite3.Error, OSError):
            if self._connection.total_changes and self._is_replaced():
                self._rescue()
        self._connection.close()

    def _is_replaced(self) -> bool:
        """Whether another file has taken this one's name."""
        try:
            return self._opened.stat().st_ino != self._identity
        except OSError:
            return False

    def _rescue(self) -> Path:
        """Copy the open file to a new name, since it has lost its own and would vanish when it is closed."""
        if self._rescued_to is None:
            name = f"{self._opened.stem} (rescued {datetime.now():%Y-%m-%d %H%M%S}){self._opened.suffix}"
            self._connection.rollback()
            with closing(sqlite3.connect(self._opened.with_name(name))) as copy:
                self._connection.backup(copy)
            self._rescued_to = self._opened.with_name(name)
        return self._rescued_to

    def _moved(self) -> ProjectError:
        try:
            message = Phrase(
                "Another program, such as a sync client, has replaced or moved {path} while it was open. "
                "Your work up to this step is saved as {copy}. Open one of the two to go on.",
                path=str(self.path),
                copy=str(self._rescue()),
            )
        except sqlite3.Error:
            message = Phrase(
                "{path} was moved or deleted while it was open. Save the project somewhere else.",
                path=str(self.path),
            )
        return ProjectError(message)

    def rows(self, sql: str, *values: object) -> list[Any]:
        with self._explained():
            return self._connection.execute(sql, values).fetchall()

    def named_rows(self, sql: str, *values: object) -> list[dict[str, Any]]:
        with self._explained():
            cursor = self._connection.execute(sql, values)
            names = [column[0] for column in cursor.description]
            return [dict(zip(names, row, strict=True)) for row in cursor]

    def value(self, sql: str, *values: object) -> Any:
        rows = self.rows(sql, *values)
        return rows[0][0] if rows else None

    def run(self, sql: str, *values: object) -> int:
        """Run a statement, and return the id of the row that it inserted, if any."""
        with self._explained():
            return self._connection.execute(sql, values).lastrowid or 0

    def changes(self, sql: str, *values: object) -> int:
        """Like `run`, but returns the number of rows that changed."""
        with self._explained():
            return self._connection.execute(sql, values).rowcount

    def run_many(self, sql: str, rows: Iterable[Sequence[object]]) -> None:
        with self._explained():
            self._connection.executemany(sql, rows)

    def define(self, name: str, function: Callable[..., str]) -> None:
        """Let SQL call a function by this name."""
        with self._explained():
            self._connection.create_function(name, -1, function)

    @contextmanager
    def transaction(self) -> Iterator[None]:
        """All of the writes inside are on disk when it ends, or none is. May be nested."""
        if self._connection.in_transaction:
            yield
            return
        # SQLite notices this by itself only on some systems.
        if self._is_replaced():
            raise self._moved()
        self.run("BEGIN IMMEDIATE")
        try:
            yield
            self.run("COMMIT")
        finally:
            if self._connection.in_transaction:
                self.run("ROLLBACK")

    @property
    def foreign_revision(self) -> int:
        """Changes when another process writes."""
        return int(self.value("PRAGMA data_version"))

    @property
    def revision(self) -> int:
        """Changes when any process writes."""
        return self.foreign_revision + self._connection.total_changes

    def put(self, data: bytes) -> str:
        """Store bytes once, however often they are put, and give their hash."""
        key = digest(data)
        if not self.has(key):
            self.run("INSERT INTO blobs VALUES (?, ?)", key, zlib.compress(data, _COMPRESSION))
        return key

    def has(self, key: str) -> bool:
        return bool(self.value("SELECT 1 FROM blobs WHERE hash = ?", key))

    def packed(self, key: str) -> bytes:
        data = self.value("SELECT data FROM blobs WHERE hash = ?", key)
        if not isinstance(data, bytes):
            raise damaged()
        return data

    def get(self, key: str) -> bytes:
        return unpacked(self.packed(key))

    def copy_to(self, path: Path, named: Path) -> None:
        """Copy the database to `path`. Error messages call the file `named`."""
        with self._explained(named), closing(sqlite3.connect(path.absolute())) as copy:
            self._connection.backup(copy)

    def compact(self) -> None:
        """Free the space of deleted data. That data is overwritten already, so a failure is ignored."""
        with suppress(ProjectError):
            self.run("VACUUM")

    @contextmanager
    def read_only_copy(self) -> Iterator[None]:
        """From now on use a temporary copy, which can be written only inside this block."""
        # A database with no name lives in a temporary file.
        with self._explained(), closing(self._connection) as original:
            self._connection = _connect("")
            original.backup(self._connection)
        yield
        self.run("PRAGMA query_only = ON")

    @contextmanager
    def _explained(self, path: Path | None = None) -> Iterator[None]:
        try:
            yield
        except sqlite3.ProgrammingError as error:
            if "closed" not in str(error):
                raise
            raise ProjectError(Phrase("The project is closed.")) from None
        except (sqlite3.Error, OSError) as error:
            if getattr(error, "sqlite_errorcode", 0) == sqlite3.SQLITE_READONLY_DBMOVED:
                raise self._moved() from error
            raise _explanation(error, str(path or self.path)) from error


def _is_folder(path: Path) -> bool:
    """Unlike `Path.is_dir`, it raises for a name that cannot be used, such as one that is too long."""
    try:
        return stat.S_ISDIR(path.stat().st_mode)
    except FileNotFoundError:
        return False


def _connect(path: Path | str) -> sqlite3.Connection:
    connection = sqlite3.connect(path, timeout=_BUSY_SECONDS, isolation_level=None, check_same_thread=False)
    # Otherwise the text of a deleted row stays in the file until its place is used again.
    connection.execute("PRAGMA secure_delete = ON")
    return connection


def _explanation(error: Exception, path: str) -> ProjectError:
    match getattr(error, "sqlite_errorcode", 0) & 0xFF:
        case sqlite3.SQLITE_FULL:
            phrase = Phrase("The disk that holds {path} is full. Free some space and try again.", path=path)
        case sqlite3.SQLITE_READONLY | sqlite3.SQLITE_CANTOPEN | sqlite3.SQLITE_PERM:
            phrase = Phrase("{path} or its folder is read-only. Save the project somewhere else.", path=path)
            return ReadOnlyError(phrase)
        case sqlite3.SQLITE_BUSY | sqlite3.SQLITE_LOCKED:
            phrase = Phrase("Another program keeps {path} busy. Try again when it has finished.", path=path)
        case sqlite3.SQLITE_NOTADB:
            phrase = Phrase("{path} is not a Pagepith project.", path=path)
        case sqlite3.SQLITE_CORRUPT:
            return damaged()
        case _:
            cause = getattr(error, "strerror", None) or str(error)
            phrase = Phrase("{path} cannot be read or written: {cause}.", path=path, cause=cause)
    return ProjectError(phrase)
