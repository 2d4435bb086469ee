"""The versions of collected pages. A version that a later one replaces stays in the file, hidden."""

from collections.abc import Collection
from typing import NamedTuple

from pagepith.core.page.source import Source
from pagepith.core.review.page_review import Review
from pagepith.core.sources.origin import site_of_source
from pagepith.core.sources.web.validators import Validators
from pagepith.core.storage.changes import ChangeLog
from pagepith.core.storage.database import Database
from pagepith.core.storage.pages import AMONG, REPLACED, PageRow, Pages, array
from pagepith.core.storage.serialization import dump_review
from pagepith.core.storage.sources import Sources
from pagepith.core.storage.stored_types import ReviewStatus, StoredResources
from pagepith.core.text import storable

_FETCHED = "html, url, name, encoding, base, partial, unstyled, fetched, resources, etag, last_modified"
_CARRIED = "site, template, pinned, chosen_encoding, linking_row, list_of, list_number"


class FetchedPage(NamedTuple):
    """A page as one visit gave it."""

    source: Source
    validators: Validators
    files: StoredResources
    """Resources that are stored already, besides those of the source."""


class Versions:
    def __init__(self, database: Database, log: ChangeLog, pages: Pages, sources: Sources) -> None:
        self._database, self._log, self._pages, self._sources = database, log, pages, sources

    def latest(self, url: str) -> PageRow | None:
        """The document that is at this address, or was reached through it. It may have been removed."""
        page_id = self._database.value(
            f"SELECT max(id) FROM pages WHERE (url = ?1 OR name = ?1) AND +removed != {REPLACED} "
            "AND +list_of IS NULL",
            url,
        )
        return next(self._pages.rows([page_id]), None)

    def before(self, page_id: int) -> PageRow | None:
        earlier = self._database.value("SELECT replaces FROM pages WHERE id = ?", page_id)
        return next(self._pages.rows([earlier]), None)

    def validators(self, page_id: int) -> Validators:
        return Validators(
            *self._database.rows("SELECT etag, last_modified FROM pages WHERE id = ?", page_id)[0]
        )

    def hidden_ids(self) -> list[int]:
        return [row[0] for row in self._database.rows(f"SELECT id FROM pages WHERE removed = {REPLACED}")]

    def replaced_by(self, page_ids: Collection[int]) -> list[int]:
        """Return all the hidden earlier versions of these pages."""
        rows = self._database.rows(
            "WITH RECURSIVE chain(id, replaces) AS (SELECT NULL, replaces FROM pages "
            f"WHERE id {AMONG} UNION SELECT pages.id, pages.replaces FROM pages JOIN chain "
            f"ON pages.id = chain.replaces AND removed = {REPLACED}) SELECT id FROM chain WHERE id NOT NULL",
            array(page_ids),
        )
        return [row[0] for row in rows]

    def add(self, fetched: FetchedPage) -> int:
        """Store the first version of a page, and return its id."""
        values = [*self._values(fetched), storable(site_of_source(fetched.source))]
        marks = ", ".join("?" * len(values))
        page_id = self._database.run(f"INSERT INTO pages ({_FETCHED}, site) VALUES ({marks})", *values)
        self._log.pages.add(page_id)
        return page_id

    def add_next(
        self,
        row: PageRow,
        fetched: FetchedPage | None,
        review: Review,
        status: ReviewStatus,
        acceptance: str | None = None,
    ) -> int:
        """Store a page's next version in the same template, and return its id.

        Without `fetched`, it has the same bytes.
        """
        database = self._database
        new = database.run(
            f"INSERT INTO pages ({_FETCHED}, gone, {_CARRIED}, "
            "replaces, review, status, acceptance, judged_wrong) "
            f"SELECT {_FETCHED}, gone, {_CARRIED}, id, ?, ?, ?, ? FROM pages WHERE id = ?",
            *(dump_review(review), status, acceptance, row.judged_wrong, row.id),
        )
        if fetched:
            self._write(new, fetched)
        # Copies of the page that were added by hand are its earlier versions too.
        sql = "SELECT id FROM pages WHERE +removed = 0 AND url = ? AND +list_of IS NULL AND id != ?"
        copies = [] if row.list_of else [each for (each,) in database.rows(sql, row.url, new)]
        self.hide([row.id, *copies])
        database.run("UPDATE ledger SET page = ? WHERE page = ?", new, row.id)
        database.run("UPDATE delivered SET document = ? WHERE document = ?", new, row.id)
        self._log.pages.add(new)
        return new

    def overwrite(self, row: PageRow, fetched: FetchedPage, review: Review) -> None:
        """Give a version newer bytes. The older ones are not kept."""
        database = self._database
        self._write(row.id, fetched)
        database.run("UPDATE pages SET review = ? WHERE id = ?", dump_review(review), row.id)
        present = self._pages.row(row.id)
        if present != row:
            self._log.pages.add(row.id)
        # The time of fetching has no bearing on the page's result.
        if present == (row._replace(fetched=present.fetched) if row.fetched else row):
            return
        database.run("UPDATE pages SET checked = NULL WHERE id = ?", row.id)
        database.run("DELETE FROM layouts WHERE page = ?", row.id)
        sql = "DELETE FROM blobs WHERE hash = ?1 AND NOT EXISTS (SELECT 1 FROM pages WHERE html = ?1)"
        database.run(sql, row.html)

    def hide(self, page_ids: Collection[int]) -> None:
        self._database.run(
            f"UPDATE pages SET removed = {REPLACED} WHERE id {AMONG} AND removed = 0", array(page_ids)
        )
        self._log.pages.update(page_ids)

    def set_gone(self, page_id: int, gone: bool) -> None:
        if self._database.changes("UPDATE pages SET gone = ?1 WHERE id = ?2 AND gone != ?1", gone, page_id):
            self._log.pages.add(page_id)

    def set_linking_row(self, page_id: int, cells: str | None) -> None:
        sql = "UPDATE pages SET linking_row = ?1, checked = NULL WHERE id = ?2 AND linking_row IS NOT ?1"
        if self._database.changes(sql, cells, page_id):
            self._log.pages.add(page_id)

    def set_list_page(self, page_id: int, collection: int, number: int, template_id: int) -> None:
        sql = (
            "UPDATE pages SET list_of = ?1, list_number = ?2, template = ?3, pinned = 1, "
            "checked = iif(list_of IS ?1 AND pinned, checked, NULL) WHERE id = ?4"
        )
        self._database.run(sql, collection, number, template_id, page_id)

    def sorted_by_first_version(self, page_ids: list[int]) -> list[int]:
        """Sort the pages so that each later version has the place of its page's first version."""
        first: dict[int, int] = {}
        for page_id, earlier in self._database.rows(
            "SELECT new.id, old.id FROM pages AS new JOIN pages AS old ON new.replaces = old.id "
            f"WHERE old.removed = {REPLACED} ORDER BY new.id"
        ):
            first[page_id] = first.get(earlier, earlier)
        return sorted(page_ids, key=lambda each: first.get(each, each)) if first else page_ids

    def _write(self, page_id: int, fetched: FetchedPage) -> None:
        values = self._values(fetched)
        marks = ", ".join("?" * len(values))
        self._database.run(f"UPDATE pages SET ({_FETCHED}) = ({marks}) WHERE id = ?", *values, page_id)

    def _values(self, fetched: FetchedPage) -> list[object]:
        source = fetched.source
        return [
            self._database.put(source.html),
            source.url and storable(source.url),
            storable(source.name),
            source.encoding,
            source.base and storable(source.base),
            source.partial,
            source.unstyled,
            source.fetched,
            self._sources.put_resources(source, fetched.files),
            *fetched.validators,
        ]
