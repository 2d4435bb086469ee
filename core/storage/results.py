"""Every page's latest result, as the last recheck stored it."""

from collections.abc import Collection, Iterator
from typing import NamedTuple

from pagepith.core.fields.values import Value
from pagepith.core.storage.database import Database
from pagepith.core.storage.pages import AMONG, State, array
from pagepith.core.storage.serialization import decode, load_phrase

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
    def __init__(self, database: Database) -> None:
        self._database = database

    def of(self, page_ids: Collection[int]) -> Iterator[PageResult]:
        """In the order that they were added. A page that has never been rechecked is left out."""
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

    def kinds(self, template_id: int | None) -> list[str]:
        """Of record, on a template's pages or, with None, on all."""
        sql = f"SELECT kind {_OF_TEMPLATE} AND kind != '' GROUP BY kind ORDER BY min(result_rows.rowid)"
        return [row[0] for row in self._database.rows(sql, template_id)]

    def rows(
        self, template_id: int | None, kind: str
    ) -> Iterator[tuple[int, str, list[dict[str, list[Value]]]]]:
        """Each page's id and name, with the cells of its records of a kind or, with "", its own."""
        sql = f"SELECT id, coalesce(url, name), rows {_OF_TEMPLATE} AND kind = ?2 ORDER BY id"
        for page_id, name, rows in self._database.rows(sql, template_id, kind):
            yield page_id, name, decode(rows, list[dict[str, list[Value]]])
