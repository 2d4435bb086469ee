"""Every page's latest result, as the last recheck stored it."""

from collections.abc import Collection, Iterable, Iterator
from typing import NamedTuple

from pagepith.core.fields.values import Value
from pagepith.core.review.stored_document import is_undamaged
from pagepith.core.storage.database import Database
from pagepith.core.storage.pages import AMONG, NOTE_AND_TAGS, State, array
from pagepith.core.storage.serialization import decode, load_phrase
from pagepith.core.storage.templates import Templates

_OF_TEMPLATE = "FROM result_rows JOIN pages ON page = id WHERE removed = 0 AND (?1 IS NULL OR template = ?1)"


class PageResult(NamedTuple):
    id: int
    name: str
    """Its URL, or else where it was read from."""
    site: str
    state: State
    notice: str | None
    failure: str | None
    text: str
    fields: dict[str, list[str]]
    """The title, author and date, then the other fields."""


class Results:
    def __init__(self, database: Database, templates: Templates) -> None:
        self._database, self._templates = database, templates

    def of(self, page_ids: Collection[int]) -> Iterator[PageResult]:
        """Yield the pages' results in the order that they were added. Unchecked pages are left out."""
        rows = self._database.rows(
            "SELECT id, coalesce(url, name), site, state, notice, failure, text, fields "
            f"FROM pages LEFT JOIN results ON page = id AND failure IS NULL WHERE id {AMONG} "
            "AND coalesce(text, failure) IS NOT NULL ORDER BY id",
            array(page_ids),
        )
        for row in map(PageResult._make, rows):
            yield row._replace(
                failure=row.failure and load_phrase(row.failure),
                text=row.text or "",
                fields=dict(decode(str(row.fields or "[]"), list[tuple[str, list[str]]])),
            )

    def present(self, page_ids: Collection[int]) -> list[int]:
        """Those of the pages that have a stored result."""
        sql = f"SELECT page FROM results WHERE page {AMONG} ORDER BY page"
        return [row[0] for row in self._database.rows(sql, array(page_ids))]

    def searchable(self, page_ids: Collection[int]) -> Iterator[tuple[int, str]]:
        """Each page with the lines that a search reads: its text, fields, records, note, tags, URL, name."""
        pairs = list[tuple[str, list[str]]]
        rows = self._database.rows(
            f"SELECT id, text, fields, records, url, name, {NOTE_AND_TAGS} FROM pages "
            f"LEFT JOIN results ON page = id WHERE id {AMONG} ORDER BY id",
            array(page_ids),
        )
        for page_id, text, fields, records, url, name, note, tags in rows:
            named = (*decode(fields or "[]", pairs), *decode(records or "[]", pairs))
            values = (value for _, texts in named for value in texts)
            note_and_tags = [note or "", *decode(tags or "[]", list[str])]
            yield page_id, "\n".join([text or "", *values, *note_and_tags, url or "", name])

    def document(self, page_id: int, key: str) -> bytes | None:
        """Return the page's document for `load_document`, if it is stored under this key and undamaged."""
        sql = "SELECT kept FROM results, pages WHERE id = page AND id = ? AND checked = ? AND failure IS NULL"
        data = self._database.value(sql, page_id, key)
        return data if isinstance(data, bytes) and is_undamaged(data) else None

    def kinds(self, template_id: int | None) -> list[str]:
        """Return the kinds of record on a template's pages or, with None, on all pages."""
        sql = f"SELECT kind {_OF_TEMPLATE} AND kind != '' GROUP BY kind ORDER BY min(number)"
        return [row[0] for row in self._database.rows(sql, template_id)]

    def row_keys(self, template_id: int | None, kind: str) -> list[tuple[int, int, str]]:
        """Return the key of each page's rows of a kind, with the page's id and name.

        When a page's rows are stored again, they get a new key.
        """
        sql = f"SELECT number, id, coalesce(url, name) {_OF_TEMPLATE} AND kind = ?2 ORDER BY id"
        return self._database.rows(sql, template_id, kind)

    def rows_with_unread(self, template_id: int | None) -> list[tuple[int, list[dict[str, list[Value]]]]]:
        """Return the rows of up-to-date pages that may have a value which could not be read as its type.

        Each item is a page's id and its rows of one kind.
        """
        tests = f"NOT {self._templates.stale_test()} AND instr(rows, CAST(',true' AS BLOB))"
        stored = self._database.rows(f"SELECT id, rows {_OF_TEMPLATE} AND {tests} ORDER BY id", template_id)
        return [(page_id, decode(rows, list[dict[str, list[Value]]])) for page_id, rows in stored]

    def rows(self, keys: Iterable[int]) -> dict[int, list[dict[str, list[Value]]]]:
        stored = self._database.rows(
            f"SELECT number, rows FROM result_rows WHERE number {AMONG}", array(keys)
        )
        return {key: decode(rows, list[dict[str, list[Value]]]) for key, rows in stored}
