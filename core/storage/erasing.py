"""Deleting pages from every table and from the undo history, with each blob that only they needed."""

from collections.abc import Callable, Collection, Iterable, Iterator
from contextlib import suppress
from functools import cache

from msgspec.structs import replace

from pagepith.core.errors import DamagedError
from pagepith.core.storage.database import digest
from pagepith.core.storage.pages import AMONG, array
from pagepith.core.storage.serialization import decode, dump_template, encode
from pagepith.core.storage.store import Store
from pagepith.core.storage.stored_types import Edits
from pagepith.core.templates.template import Template
from pagepith.core.urls import lookup_key


def delete_pages(
    store: Store, page_ids: Collection[int], clean: Callable[[Template], Template | None]
) -> None:
    """Delete pages from every table, from the history, and from the blobs.

    `clean` is given each earlier version of a template. It returns that version without what came from these
    pages, or None to drop the version.
    """
    database, gone = store.database, array(page_ids)

    @cache
    def cleaned(version: str | None) -> str | None:
        if not version:
            return None
        with suppress(DamagedError):
            old = store.templates.at(version)
            if new := clean(old):
                return version if new == old else database.put(dump_template(new))
        return None

    database.run(f"DELETE FROM events WHERE before {AMONG} OR after {AMONG}", gone, gone)
    for table, column in (
        ("pages", "id"),
        ("layouts", "page"),
        ("splits", "page"),
        ("results", "page"),
        ("result_rows", "page"),
        ("delivered", "document"),
    ):
        database.run(f"DELETE FROM {table} WHERE {column} {AMONG}", gone)
    for table, column in (
        ("pages", "replaces"),
        ("ledger", "page"),
        ("ledger", "list_page"),
        ("pages", "part_of"),
        ("actions", "page"),
    ):
        database.run(f"UPDATE {table} SET {column} = NULL WHERE {column} {AMONG}", gone)
    database.run("DELETE FROM sites WHERE site NOT IN (SELECT site FROM pages)")
    for number, version in database.rows("SELECT id, version FROM history"):
        if not cleaned(version):
            database.run("DELETE FROM history WHERE id = ?", number)
        elif cleaned(version) != version:
            database.run("UPDATE history SET version = ? WHERE id = ?", cleaned(version), number)
    sites = {site for (site,) in database.rows("SELECT DISTINCT site FROM pages")}
    for number, old in _every_action(store):
        versions = {key: (cleaned(before), cleaned(after)) for key, (before, after) in old.templates.items()}
        new = replace(
            old,
            pages={page_id: pair for page_id, pair in old.pages.items() if page_id not in page_ids},
            templates={key: pair for key, pair in versions.items() if pair[0] != pair[1]},
            site_encodings={site: pair for site, pair in old.site_encodings.items() if site in sites},
        )
        if new == Edits():
            database.run("DELETE FROM history WHERE action = ?", number)
            database.run("DELETE FROM actions WHERE id = ?", number)
        elif new != old:
            database.run("UPDATE actions SET edits = ? WHERE id = ?", database.put(encode(new)), number)
    database.run(f"DELETE FROM blobs WHERE hash NOT {AMONG}", array(set(_blobs_in_use(store)) - {None}))
    sql = "SELECT 1 FROM json_each(files) JOIN blobs ON hash = json_extract(value, '$[0]')"
    database.run(
        f"DELETE FROM events WHERE line IN (SELECT id FROM ledger WHERE role = 'file' AND NOT EXISTS ({sql}))"
    )
    database.run(f"DELETE FROM ledger WHERE role = 'file' AND NOT EXISTS ({sql})")
    store.log.pages.update(page_ids)
    store.log.history = True


def note_erased(store: Store, page_ids: Collection[int]) -> None:
    """Keep the pages from being collected again. Their lines lose the address, title and content."""
    database, pages = store.database, array(page_ids)
    database.run(f"DELETE FROM events WHERE line IN (SELECT id FROM ledger WHERE page {AMONG})", pages)
    database.run(
        "UPDATE ledger SET state = 'erased', url = NULL, title = NULL, cause = NULL, cells = NULL, "
        f"files = NULL, held = NULL, text_digest = NULL, due = NULL WHERE page {AMONG}",
        pages,
    )
    store.log.collections = True


def forget_earlier_replies(store: Store) -> None:
    """Forget the held replies, and the old values of changed rows."""
    store.database.run("UPDATE ledger SET held = NULL")
    store.database.run("UPDATE events SET old_cells = NULL, new_cells = NULL")


def remember_addresses(store: Store, addresses: Iterable[str]) -> None:
    """Note, as digests, that what was at these addresses has been erased."""
    store.database.run_many(
        "INSERT OR IGNORE INTO erased VALUES (?)", [[_digest(each)] for each in addresses]
    )


def was_erased(store: Store, address: str) -> bool:
    """Whether a page at this address was erased, and the project has no page there now."""
    sql = (
        "SELECT 1 FROM erased WHERE digest = ?1 AND NOT EXISTS "
        "(SELECT 1 FROM pages WHERE (url = ?2 OR name = ?2) AND +removed = 0)"
    )
    return bool(store.database.value(sql, _digest(address), address))


def _digest(address: str) -> str:
    return digest(lookup_key(address).encode(errors="replace"))


def _every_action(store: Store) -> Iterator[tuple[int, Edits]]:
    """Yield each action's id and edits. An action whose record is damaged counts as having no edits."""
    for number, key in store.database.rows("SELECT id, edits FROM actions"):
        try:
            yield number, decode(store.database.get(key), Edits)
        except DamagedError:
            yield number, Edits()


def _blobs_in_use(store: Store) -> Iterator[str | None]:
    rows = store.database.rows
    for sql in (
        "SELECT html, resources, acceptance FROM pages",
        "SELECT json_extract(held, '$.html') FROM ledger",
        "SELECT json_extract(value, '$[0]') FROM ledger, json_each(files) WHERE role != 'file'",
        "SELECT version FROM templates UNION SELECT version FROM history UNION SELECT edits FROM actions",
    ):
        yield from (key for row in rows(sql) for key in row)
    for (resources,) in rows("SELECT DISTINCT resources FROM pages"):
        with suppress(DamagedError):
            yield from (key for key, _ in store.sources.resources(resources).values())
    for _, edits in _every_action(store):
        yield from (version for pair in edits.templates.values() for version in pair)
        yield from (edit.acceptance or None for pair in edits.pages.values() for edit in pair)
