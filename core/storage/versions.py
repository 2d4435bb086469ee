"""The versions of collected pages. One that a later version replaces stays in the file, out of sight."""

from collections.abc import Collection
from typing import NamedTuple

from pagepith.core.page.source import Source
from pagepith.core.review.extractor import Facts
from pagepith.core.review.page_review import Review
from pagepith.core.sources.web.validators import Validators
from pagepith.core.storage.changes import ChangeLog
from pagepith.core.storage.database import Database
from pagepith.core.storage.frontier import Link
from pagepith.core.storage.packed_page import PackedPage, facts_of
from pagepith.core.storage.pages import AMONG, REPLACED, Pages, array
from pagepith.core.storage.serialization import dump_review, encode
from pagepith.core.storage.sources import Sources


class StoredVersion(NamedTuple):
    page: PackedPage
    facts: Facts
    validators: Validators


class Versions:
    def __init__(self, database: Database, log: ChangeLog, pages: Pages, sources: Sources) -> None:
        self._database, self._log, self._pages, self._sources = database, log, pages, sources

    def latest(self, url: str) -> StoredVersion | None:
        """The page that is at this address, or was reached through it. It may be one that was removed."""
        sql = f"SELECT max(id) FROM pages WHERE (url = ?1 OR name = ?1) AND +removed != {REPLACED}"
        return self._version(self._database.value(sql, url))

    def before(self, page_id: int) -> StoredVersion | None:
        return self._version(self._database.value("SELECT replaces FROM pages WHERE id = ?", page_id))

    def replaced_by(self, page_ids: Collection[int]) -> list[int]:
        """All the earlier versions of these pages that are out of sight."""
        rows = self._database.rows(
            "WITH RECURSIVE chain(id, replaces) AS (SELECT NULL, replaces FROM pages "
            f"WHERE id {AMONG} UNION SELECT pages.id, pages.replaces FROM pages JOIN chain "
            f"ON pages.id = chain.replaces AND removed = {REPLACED}) SELECT id FROM chain WHERE id NOT NULL",
            array(page_ids),
        )
        return [row[0] for row in rows]

    def replace(self, page_id: int, source: Source, review: Review) -> int:
        """Add a page's next version, which waits for review in the same template."""
        sql = "SELECT id FROM pages WHERE +removed = 0 AND url = (SELECT url FROM pages WHERE id = ?)"
        earlier = [row[0] for row in self._database.rows(sql, page_id)]
        new = self._database.run(
            "INSERT INTO pages (html, url, name, encoding, partial, review, status, "
            "replaces, site, template, pinned, chosen_encoding, exported) "
            "SELECT ?, ?, ?, ?, ?, ?, ?, id, site, template, pinned, chosen_encoding, exported "
            "FROM pages WHERE id = ?",
            *(self._database.put(source.html), source.url, source.name, source.encoding, source.partial),
            *(None if review == Review() else dump_review(review), review.status, page_id),
        )
        self._database.run(f"UPDATE pages SET removed = {REPLACED} WHERE id {AMONG}", array(earlier))
        self._log.pages.update((*earlier, new))
        return new

    def note_visit(self, page_id: int, link: Link, fetched: str | None, validators: Validators) -> None:
        """The time and the row that a version was first stored with stay, so that its export does."""
        self._database.run(
            "UPDATE pages SET etag = ?1, last_modified = ?2, linked_from = ?3, "
            "fetched = coalesce(fetched, ?4), "
            "checked = iif(linking_row IS NULL AND ?5 NOT NULL, NULL, checked), "
            "linking_row = coalesce(linking_row, ?5) WHERE id = ?6",
            *(
                *validators,
                link.linked_from,
                fetched,
                encode(link.row).decode() if link.row else None,
                page_id,
            ),
        )

    def in_first_order(self, page_ids: list[int]) -> list[int]:
        """Each later version takes the place that its page first had."""
        sql = (
            "SELECT new.id, min(old.id) FROM pages AS old JOIN pages AS new ON new.url = old.url "
            f"WHERE old.removed = {REPLACED} AND new.removed = 0 GROUP BY new.id"
        )
        first = dict(self._database.rows(sql))
        return sorted(page_ids, key=lambda each: first.get(each, each)) if first else page_ids

    def exported(self) -> dict[int, str]:
        """The digest of each document as it was last exported, by its first page."""
        return dict(
            self._database.rows("SELECT id, exported FROM pages WHERE exported NOT NULL AND removed = 0")
        )

    def set_exported(self, digests: dict[int, str]) -> None:
        if changed := digests.items() - self.exported().items():
            with self._database.transaction():
                self._database.run_many("UPDATE pages SET exported = ?2 WHERE id = ?1", changed)

    def _version(self, page_id: int | None) -> StoredVersion | None:
        if page_id is None:
            return None
        row = self._pages.row(page_id)
        (validators,) = self._database.rows("SELECT etag, last_modified FROM pages WHERE id = ?", page_id)
        return StoredVersion(
            self._sources.packed(row, images=True), facts_of(row, None), Validators(*validators)
        )
