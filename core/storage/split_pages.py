"""The pages that are parts of an article or thread, and the documents that they make."""

from collections.abc import Collection

from pagepith.core.export.grouping import PagePart, grouped, missing_parts
from pagepith.core.paging.splitting import Split
from pagepith.core.storage.pages import AMONG, array
from pagepith.core.storage.serialization import decode, encode
from pagepith.core.storage.store import Store

_PARTS = "splits JOIN pages ON id = page WHERE split NOT NULL"
_LATEST = "removed = 0 AND id NOT IN (SELECT replaces FROM pages WHERE replaces NOT NULL)"


class SplitPages:
    def __init__(self, store: Store) -> None:
        self._store, self._database = store, store.database

    def note(self, page_id: int, split: Split | None) -> bool:
        """Store what a page's pager says. True if that may change a document."""
        text = split and encode(split).decode()
        before = self._database.value("SELECT split FROM splits WHERE page = ?", page_id)
        sql = "INSERT INTO splits (page, split) VALUES (?1, ?2) ON CONFLICT DO UPDATE SET split = ?2"
        self._database.run(sql, page_id, text)
        if before and not text:
            self._database.run("UPDATE pages SET part_of = NULL, part_number = NULL WHERE id = ?", page_id)
        if text:
            self._set_notice(page_id)
        return bool(text != before)

    def unread(self) -> set[int]:
        """The pages whose pager is not stored yet."""
        known = self._database.rows("SELECT page FROM splits")
        return set(self._store.pages.ids()).difference(page_id for (page_id,) in known)

    def parts(self, among: Collection[int] | None = None) -> list[PagePart]:
        """Return the pages that are parts. Removed pages and earlier versions are left out."""
        sql = f"SELECT id, name, url, split FROM {_PARTS} AND {_LATEST}"
        values = []
        if among is not None:
            sql += f" AND id {AMONG}"
            values.append(array(among))
        rows = self._database.rows(sql, *values)
        return [PagePart(page_id, name, url, decode(split, Split)) for page_id, name, url, split in rows]

    def regroup(self) -> None:
        """Bring `part_of`, `part_number` and the notice `partial` up to date. Writes only changes."""
        if not (parts := {part.id: part for part in self.parts()}):
            return
        sql = f"SELECT id, part_of, part_number, whole FROM {_PARTS}"
        stored = set(map(tuple, self._database.rows(sql)))
        changes = []
        for group in grouped(parts.values):
            whole = not missing_parts(parts[part_id].split for part_id in group)
            rows = ((part_id, group[0], parts[part_id].split.number, whole) for part_id in group)
            changes += [row for row in rows if row not in stored]
        if changes:
            with self._store.writing():
                for page_id, first, number, whole in changes:
                    sql = "UPDATE pages SET part_of = ?, part_number = ? WHERE id = ?"
                    self._database.run(sql, first, number, page_id)
                    self._database.run("UPDATE splits SET whole = ? WHERE page = ?", whole, page_id)
                    self._set_notice(page_id)

    def _set_notice(self, page_id: int) -> None:
        """Set or clear the notice `partial`, by whether the project has all the other parts.

        A page that was cut short keeps its notice, and so does a page with any other notice.
        """
        self._database.run(
            "UPDATE pages SET notice = iif((SELECT whole FROM splits WHERE page = id), NULL, 'partial') "
            "WHERE id = ? AND NOT partial AND coalesce(notice, 'partial') = 'partial'",
            page_id,
        )
        self._store.log.pages.add(page_id)
