"""The migration from format 2 to format 3.

Accepted results stay byte for byte. What their selections lack is worked out when their page is read.
"""

from contextlib import suppress

from msgspec import json

from pagepith.core.storage.database import Database
from pagepith.core.storage.migrations.blobs import UNREADABLE, ConvertedBlobs
from pagepith.core.templates.files.migrations import (
    TomlTable,
    model_to_3,
    rules_to_3,
    without,
    without_soft_hyphens,
)

_STATEMENTS = (
    "DROP INDEX pages_by_group",
    "ALTER TABLE pages DROP COLUMN state",
    "ALTER TABLE pages ADD COLUMN judged_wrong INTEGER NOT NULL DEFAULT 0",
    """ALTER TABLE pages ADD COLUMN state TEXT GENERATED ALWAYS AS (CASE
            WHEN status = 'accepted' THEN 'accepted'
            WHEN status = 'accepted-unseen' AND NOT lapsed AND NOT judged_wrong THEN 'accepted'
            WHEN status = 'skipped' THEN 'skipped'
            WHEN failure IS NOT NULL THEN 'failed'
            WHEN status = 'corrected' OR status = 'accepted-unseen' AND review NOT NULL THEN 'corrected'
            WHEN notice = 'drifted' THEN 'drifted'
            ELSE 'new' END)""",
    "CREATE INDEX pages_by_group ON pages (removed, template, site, state)",
    "ALTER TABLE results ADD COLUMN pictures TEXT NOT NULL DEFAULT '[]'",
    "ALTER TABLE results ADD COLUMN kept BLOB",
    "ALTER TABLE results ADD COLUMN annotations TEXT NOT NULL DEFAULT '[]'",
    "ALTER TABLE actions ADD COLUMN time TEXT",
    "UPDATE actions SET subject = kind, kind = 'edit' WHERE kind IN ('include', 'exclude', 'region')",
    "UPDATE history SET subject = kind, kind = 'edit' WHERE kind IN ('include', 'exclude', 'region')",
    "ALTER TABLE pages DROP COLUMN linked_from",
    "ALTER TABLE pages DROP COLUMN exported",
    "ALTER TABLE pages ADD COLUMN list_of INTEGER",
    "ALTER TABLE pages ADD COLUMN list_number INTEGER",
    "ALTER TABLE pages ADD COLUMN gone INTEGER NOT NULL DEFAULT 0",
    "ALTER TABLE pages ADD COLUMN unstyled INTEGER NOT NULL DEFAULT 0",
    """CREATE TABLE collections (
        id INTEGER PRIMARY KEY AUTOINCREMENT, start TEXT NOT NULL UNIQUE, plan TEXT NOT NULL,
        template INTEGER, read_with TEXT)""",
    """CREATE TABLE runs (
        id INTEGER PRIMARY KEY AUTOINCREMENT, collection INTEGER NOT NULL, began TEXT NOT NULL, ended TEXT,
        stop TEXT, stated INTEGER, seen INTEGER NOT NULL DEFAULT 0, list_pages INTEGER NOT NULL DEFAULT 0,
        delivered INTEGER NOT NULL DEFAULT 0, files INTEGER NOT NULL DEFAULT 0,
        unchanged INTEGER NOT NULL DEFAULT 0, waiting INTEGER NOT NULL DEFAULT 0)""",
    """CREATE TABLE ledger (
        id INTEGER PRIMARY KEY AUTOINCREMENT, collection INTEGER NOT NULL, key TEXT NOT NULL,
        role TEXT NOT NULL, url TEXT, title TEXT, state TEXT NOT NULL, cause TEXT,
        first_seen TEXT NOT NULL, last_seen TEXT NOT NULL, seen_run INTEGER NOT NULL,
        checked_run INTEGER NOT NULL, listed INTEGER NOT NULL, position INTEGER NOT NULL, due INTEGER,
        parent INTEGER, page INTEGER, list_page INTEGER, place TEXT, cells TEXT, files TEXT,
        etag TEXT, last_modified TEXT, text_digest TEXT, held TEXT, UNIQUE (collection, key))""",
    """CREATE TABLE events (
        run INTEGER NOT NULL, line INTEGER NOT NULL, kind TEXT NOT NULL, cause TEXT,
        before INTEGER, after INTEGER, old_cells TEXT, new_cells TEXT, PRIMARY KEY (run, line, kind))""",
    """CREATE TABLE deliveries (
        id INTEGER PRIMARY KEY AUTOINCREMENT, name TEXT NOT NULL, shape TEXT NOT NULL,
        only_changed INTEGER NOT NULL)""",
    """CREATE TABLE delivered (
        delivery INTEGER NOT NULL, document INTEGER NOT NULL, version TEXT NOT NULL,
        PRIMARY KEY (document, delivery)) WITHOUT ROWID""",
    "CREATE TABLE erased (digest TEXT PRIMARY KEY) WITHOUT ROWID",
    "CREATE INDEX pages_by_list ON pages (list_of, list_number) WHERE list_of NOT NULL",
    "CREATE INDEX ledger_due ON ledger (collection, due, position, id) WHERE due NOT NULL",
    "CREATE INDEX ledger_by_page ON ledger (page) WHERE page NOT NULL",
    "CREATE INDEX ledger_by_list_page ON ledger (list_page) WHERE list_page NOT NULL",
    "CREATE INDEX ledger_by_parent ON ledger (parent) WHERE parent NOT NULL",
    "CREATE INDEX ledger_by_reply ON ledger (text_digest) WHERE text_digest NOT NULL",
    "CREATE INDEX events_by_line ON events (line)",
    # Every result is derived anew, as kept captions now count.
    "UPDATE pages SET checked = NULL",
)


def migrate(database: Database) -> None:
    for statement in _STATEMENTS:
        database.run(statement)
    blobs = ConvertedBlobs(database)

    def edits(old: TomlTable) -> TomlTable:
        pairs = old.get("templates", {}).items()
        return old | {"templates": {key: [blobs.convert(v, _template) for v in pair] for key, pair in pairs}}

    for table, column, change in (
        ("templates", "version", _template),
        ("history", "version", _template),
        ("actions", "edits", edits),
    ):
        for number, key in database.rows(f"SELECT id, {column} FROM {table}"):
            database.run(f"UPDATE {table} SET {column} = ? WHERE id = ?", blobs.convert(key, change), number)
    blobs.delete_replaced()
    _return_wrong_pages(database)
    _plan_collections(database)
    for page_id, row in database.rows("SELECT id, linking_row FROM pages WHERE linking_row NOT NULL"):
        with suppress(*UNREADABLE):
            cells = {name: [{"text": text}] for name, text in json.decode(row).items()}
            database.run(
                "UPDATE pages SET linking_row = ? WHERE id = ?", json.encode(cells).decode(), page_id
            )


def _plan_collections(database: Database) -> None:
    """Create a plan for each collection that the window remembered or the command left unfinished."""
    plans = {start: {"start": start} for (start,) in database.rows("SELECT DISTINCT start FROM frontier")}
    with suppress(*UNREADABLE):
        remembered = database.value("SELECT value FROM settings WHERE name = 'collections'")
        for start, *settings in reversed(json.decode(remembered or "[]")):
            names = "limit", "attachments", "scripts", "signed_in"
            plans[start] = {"start": start, **dict(zip(names, settings, strict=False))}
    rows = [(start, json.encode(plan).decode()) for start, plan in plans.items()]
    database.run_many("INSERT INTO collections (start, plan) VALUES (?, ?)", rows)
    database.run("DELETE FROM settings WHERE name = 'collections'")
    database.run("DROP TABLE frontier")


def _return_wrong_pages(database: Database) -> None:
    """Flag the pages that the spot check found wrong, unless the analyst has since accepted them singly."""
    with suppress(*UNREADABLE):
        wrong = json.decode(database.value("SELECT value FROM settings WHERE name = 'spot-check'"))["wrong"]
        sql = "UPDATE pages SET judged_wrong = 1 WHERE id = ? AND status != 'accepted'"
        database.run_many(sql, [[int(page_id)] for page_id in wrong])


def _template(template: TomlTable) -> TomlTable:
    taught, learned = template["taught"], template["learned"]
    if learned:
        # A template that nobody has worked with must stay untaught, so it goes on without its learned rules.
        old_rules = learned["rules"] if template["stamp"] else []
        rules, digests = rules_to_3(old_rules, taught["rules"], taught["removed_rules"])
        taught = taught | {"rules": rules}
        learned = without(learned, "rules") | {"boilerplate": sorted({*learned["boilerplate"], *digests})}
    models = {
        name: model_to_3(template[name], taught["rules"])
        for name in ("model", "imported_model")
        if template.get(name)
    }
    return dict(without_soft_hyphens(template | models | {"taught": taught, "learned": learned}))
