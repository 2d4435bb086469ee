"""The resources of a crawl, kept in a temporary file so that memory does not grow with the crawl."""

import os
import sqlite3
import tempfile
import weakref
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from pagepith.core import limits
from pagepith.core.errors import InputError, LimitError
from pagepith.core.page.source import Resource, Source
from pagepith.core.phrase import Phrase
from pagepith.core.sources.captures import captured_at
from pagepith.core.sources.content_types import captured_resource
from pagepith.core.sources.entries import Entry, Found
from pagepith.core.sources.streams import CutBodyError, decoded, too_large
from pagepith.core.urls import SAVED_BASE, local_as_saved, lookup_key, without_password

_SCHEMA = """
PRAGMA journal_mode = OFF;
PRAGMA synchronous = OFF;
CREATE TABLE bodies (position INTEGER PRIMARY KEY, content_type, coding, data);
CREATE TABLE names (key, position, target, PRIMARY KEY (key, position)) WITHOUT ROWID;
"""
# Chooses between the captures just before and just after the page. This takes two index lookups, however
# often a file was captured.
_NEAREST = """
SELECT position, target FROM (
    SELECT * FROM (SELECT * FROM names WHERE key = :key AND position < :at ORDER BY position DESC LIMIT 1)
    UNION ALL
    SELECT * FROM (SELECT * FROM names WHERE key = :key AND position >= :at ORDER BY position LIMIT 1)
) ORDER BY target IS NOT NULL, abs(position - :at) LIMIT 1
"""
# A chain of redirects is followed for at most this many lookups.
_HOPS = 10


def key_of(name: str) -> bytes:
    return lookup_key(name).encode(errors="replace")


class ResourceIndex:
    """It is filled once. Any process on this machine can then read it while the original object lives."""

    def __init__(self) -> None:
        handle, path = tempfile.mkstemp(prefix="pagepith-", suffix=".db")
        os.close(handle)
        self._path = Path(path)
        weakref.finalize(self, self._path.unlink, missing_ok=True)

    @contextmanager
    def filling(self) -> Iterator["IndexWriter"]:
        with scratch_errors(), closing(sqlite3.connect(self._path)) as database:
            database.executescript(_SCHEMA)
            yield IndexWriter(database)
            database.commit()

    def load(self, near: int, address: str) -> Resource | None:
        """The capture of an address that is nearest to a position in the crawl."""
        with closing(sqlite3.connect(f"{self._path.as_uri()}?mode=ro&immutable=1", uri=True)) as database:
            key: bytes | None = key_of(address)
            for _ in range(_HOPS):
                nearest = database.execute(_NEAREST, {"key": key, "at": near}).fetchone()
                position, key = nearest or (None, None)
                if key is None:
                    break
            query = "SELECT content_type, coding, data FROM bodies WHERE position = ?"
            row = database.execute(query, [position]).fetchone()
        return _resource(*row) if row else None


def _resource(content_type: str, coding: str, data: bytes | None) -> Resource | None:
    if data is None:
        raise too_large(limits.RESOURCE_BYTES)
    try:
        data = decoded(data, coding, limits.RESOURCE_BYTES)
    except CutBodyError as cut:
        data = cut.start
    except LimitError:
        raise
    except InputError:
        return None
    return captured_resource(data, content_type)


class IndexWriter:
    def __init__(self, database: sqlite3.Connection) -> None:
        self._execute = database.execute

    def put(
        self, position: int, names: Iterable[str], content_type: str, body: bytes | None, coding: str = ""
    ) -> None:
        """Store a resource under each of `names`. `body` is None if it was too large to read."""
        self._execute("INSERT INTO bodies VALUES (?, ?, ?, ?)", [position, content_type, coding, body])
        for name in names:
            self._execute("INSERT OR IGNORE INTO names VALUES (?, ?, NULL)", [key_of(name), position])

    def refer(self, position: int, name: str, target: str) -> None:
        """Note a redirect, or a capture whose body is stored under another name."""
        if key_of(name) != key_of(target):
            self._execute("INSERT INTO names VALUES (?, ?, ?)", [key_of(name), position, key_of(target)])


@dataclass(frozen=True)
class CrawledPage(Entry):
    """A page of a crawl. Only the process that opens it looks up its resources."""

    name: str
    page: Source
    location: str
    index: ResourceIndex
    position: int

    @property
    def size(self) -> int:
        return len(self.page.html)

    def _contents(self) -> Iterator[Found]:
        yield captured_at(self.page, self.location, partial(self.index.load, self.position))


@contextmanager
def scratch_errors() -> Iterator[None]:
    try:
        yield
    except sqlite3.OperationalError as error:
        raise InputError(
            Phrase("The temporary folder cannot hold this archive's resources ({cause}).", cause=str(error))
        ) from None


def page_name(archive: str, url: str, capture: int = 1) -> str:
    """Return the name of a page in a crawl. `capture` numbers the pages with the same URL, from 1."""
    url = without_password(url)
    if (saved := local_as_saved(url)).startswith(SAVED_BASE):
        url = saved.rpartition("/")[2]
    return f"{archive}#{url}" if capture == 1 else f"{archive}#{url} ({capture})"
