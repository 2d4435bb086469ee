"""The way from format 2 to format 3.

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
    "ALTER TABLE actions ADD COLUMN time TEXT",
    "UPDATE actions SET subject = kind, kind = 'edit' WHERE kind IN ('include', 'exclude', 'region')",
    "UPDATE history SET subject = kind, kind = 'edit' WHERE kind IN ('include', 'exclude', 'region')",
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


def _return_wrong_pages(database: Database) -> None:
    """Those that the spot check found wrong, unless the analyst has accepted them one by one since."""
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
