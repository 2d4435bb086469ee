"""The migration from format 1 to format 2. It also removes passwords, local paths and sample texts."""

import re
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Any
from urllib.parse import unquote

from msgspec import json

from pagepith.core.storage.database import Database, digest
from pagepith.core.storage.migrations.blobs import UNREADABLE, ConvertedBlobs
from pagepith.core.templates.files.migrations import TomlTable, fields_to_2, without
from pagepith.core.templates.template import text_digest
from pagepith.core.urls import SAVED_BASE, without_password

_NEW_TABLES = (
    """CREATE TABLE pages (
        id INTEGER PRIMARY KEY AUTOINCREMENT,
        -- As it was collected
        html TEXT NOT NULL, url TEXT, site TEXT NOT NULL, name TEXT NOT NULL, encoding TEXT, base TEXT,
        resources TEXT, partial INTEGER NOT NULL DEFAULT 0,
        fetched TEXT, etag TEXT, last_modified TEXT,
        -- The page that this one is a later version of
        replaces INTEGER,
        -- The page that led here, and the values of the row of its list that did
        linked_from INTEGER, linking_row TEXT,
        -- In a document of several pages: its first page, and this one's number in it
        part_of INTEGER, part_number INTEGER,
        -- What the analyst did. `removed` is 2 for a version that collecting has replaced
        removed INTEGER NOT NULL DEFAULT 0,
        status TEXT NOT NULL DEFAULT 'new',
        review TEXT,
        acceptance TEXT,
        template INTEGER,
        pinned INTEGER NOT NULL DEFAULT 0,
        chosen_encoding TEXT,
        -- The digest of the result that was last exported
        exported TEXT,
        -- What was derived from all that
        outlier INTEGER NOT NULL DEFAULT 0,
        checked TEXT, title TEXT, confidence REAL, notice TEXT, failure TEXT, conflicts TEXT, doubts TEXT,
        lapsed INTEGER NOT NULL DEFAULT 0,
        state TEXT GENERATED ALWAYS AS (CASE
            WHEN status = 'accepted' OR status = 'accepted-unseen' AND NOT lapsed THEN 'accepted'
            WHEN status = 'skipped' THEN 'skipped'
            WHEN failure IS NOT NULL THEN 'failed'
            WHEN status = 'corrected' OR status = 'accepted-unseen' AND review NOT NULL THEN 'corrected'
            WHEN notice = 'drifted' THEN 'drifted'
            ELSE 'new' END) STORED)""",
    "ALTER TABLE results ADD COLUMN records TEXT NOT NULL DEFAULT '[]'",
    # The typed rows of a page's result: the page's own, with the kind '', and its records of each kind.
    """CREATE TABLE result_rows (
        number INTEGER PRIMARY KEY AUTOINCREMENT,
        page INTEGER NOT NULL, kind TEXT NOT NULL, rows BLOB NOT NULL, UNIQUE (page, kind))""",
    "CREATE TABLE sites (site TEXT PRIMARY KEY, encoding TEXT)",
    """CREATE TABLE frontier (
        id INTEGER PRIMARY KEY, start TEXT NOT NULL, key TEXT NOT NULL, url TEXT NOT NULL,
        -- How to go on from it, until it has been visited; then a digest of what it said
        link BLOB, urgent INTEGER NOT NULL, gist TEXT, UNIQUE (start, key))""",
    # `split` is NULL for a page that is not a part. `whole` is whether the project has all the parts.
    "CREATE TABLE splits (page INTEGER PRIMARY KEY, split TEXT, whole INTEGER)",
    "CREATE TABLE layouts (page INTEGER PRIMARY KEY, layout BLOB NOT NULL)",
    """CREATE TABLE history (
        id INTEGER PRIMARY KEY AUTOINCREMENT, template INTEGER NOT NULL, time TEXT NOT NULL,
        kind TEXT NOT NULL, subject TEXT NOT NULL, version TEXT NOT NULL, action INTEGER)""",
    """CREATE TABLE actions (
        id INTEGER PRIMARY KEY AUTOINCREMENT, kind TEXT NOT NULL, subject TEXT NOT NULL, page INTEGER,
        undone INTEGER NOT NULL DEFAULT 0, edits TEXT NOT NULL)""",
)
_INDEXES = (
    "CREATE INDEX pages_by_html ON pages (html)",
    "CREATE INDEX pages_by_url ON pages (url)",
    "CREATE INDEX pages_by_name ON pages (name)",
    "CREATE INDEX frontier_waiting ON frontier (start, urgent DESC, id) WHERE link NOT NULL",
    "CREATE INDEX frontier_by_gist ON frontier (start, gist)",
    "CREATE INDEX pages_by_group ON pages (removed, template, site, state)",
    "CREATE INDEX history_by_template ON history (template)",
    "CREATE INDEX actions_undone ON actions (undone, id)",
)

_REBUILT = ("pages", "shapes", "history", "actions")
_KINDS = {
    "Include": "include", "Exclude": "exclude", "Set main region": "region", "This page only": "page-only",
    "Switch method": "method", "Mark {name}": "mark", "Mark a record": "mark-record",
    "Set {name}": "type-value", "Accept": "accept", "Accept {count} pages": "accept-many",
    "Un-accept": "unaccept", "Skip": "skip", "Remove page": "remove", "Remove {count} pages": "remove",
    "Settle conflict": "settle", "Learned from its pages": "learn", "Import templates": "import",
    "Rename template": "rename-template", "Enable template": "enable", "Disable template": "disable",
    "Change URL pattern": "url-patterns", "Delete template": "delete-template",
    "Roll back template": "roll-back", "Add rule": "add-rule", "Edit rule": "edit-rule",
    "Remove rule": "remove-rule", "Remove {name}": "remove-field", "Rename {name}": "rename-field",
    "Merge templates": "merge", "Split template": "split", "Move to another template": "move",
    "Accept repair": "repair",
}  # fmt: skip
_UNTAUGHT = (
    b'{"name":null,"enabled":true,"url_patterns":null,"rules":[],"removed_rules":[],"marks":[],'
    b'"marked_fields":[],"written_fields":[],"lessons":[],"arranged":false,"frozen":false,"imported":false}'
)
_NO_TEACHING = {digest(b"null"), digest(_UNTAUGHT)}
_METADATA = ("title", "author", "date", "language", "site_name", "canonical_url")
_OUTSIDE_PATH = re.compile(r"[/\\]|\.\.[/\\]|[A-Za-z]:[/\\]")
_ARCHIVE = re.compile(r"[^/\\]*(?:#https?://|\.(?:zip|wacz)/)", re.IGNORECASE)


def migrate(database: Database) -> None:
    for table in _REBUILT:
        database.run(f"ALTER TABLE {table} RENAME TO old_{table}")
    for statement in _NEW_TABLES:
        database.run(statement)
    _Migration(database).run()
    for table in _REBUILT:
        database.run(f"DROP TABLE old_{table}")
    for statement in _INDEXES:
        database.run(statement)
    database.run(
        "UPDATE pages SET replaces = "
        "(SELECT max(id) FROM pages AS earlier WHERE earlier.url = pages.url AND earlier.id < pages.id)"
    )


class _Migration:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._blobs = ConvertedBlobs(database)

    def run(self) -> None:
        database = self._database
        for (page_id,) in database.rows("SELECT id FROM old_pages"):
            self._copy_page(page_id)
        database.run("INSERT INTO layouts SELECT * FROM old_shapes")
        for template_id, version in database.rows("SELECT id, version FROM templates"):
            database.run(
                "UPDATE templates SET version = ? WHERE id = ?", self._template(version), template_id
            )
        for number, template_id, time, label, version, action in database.rows("SELECT * FROM old_history"):
            row = (number, template_id, time, *_kind(label), self._template(version), action)
            database.run("INSERT INTO history VALUES (?, ?, ?, ?, ?, ?, ?)", *row)
        for number, label, page_id, undone, changes in database.rows("SELECT * FROM old_actions"):
            edits = self._blobs.convert(changes, self._edits)
            database.run(
                "INSERT INTO actions VALUES (?, ?, ?, ?, ?, ?)", number, *_kind(label), page_id, undone, edits
            )
        self._blobs.delete_replaced()

    def _copy_page(self, page_id: int) -> None:
        (old,) = self._database.named_rows("SELECT * FROM old_pages WHERE id = ?", page_id)
        row = self._columns(without(old, "state", "checked")) | {
            "url": old["url"] and without_password(old["url"]),
            "base": old["base"] and without_password(old["base"]),
            "name": _name(without_password(old["name"]), old["base"] or ""),
            "resources": self._blobs.convert(old["resources"], _resources),
        }
        marks = ", ".join("?" * len(row))
        self._database.run(f"INSERT INTO pages ({', '.join(row)}) VALUES ({marks})", *row.values())

    def _columns(self, columns: TomlTable) -> TomlTable:
        """Convert some columns of a page, from its row or from the undo history."""
        conversions: dict[str, Callable[[Any], Any]] = {
            "status": lambda status: "accepted-unseen" if status == "bulk" else status,
            "review": _review,
            "acceptance": partial(self._blobs.convert, change=_acceptance),
        }
        return {
            name: conversions[name](value) if value and name in conversions else value
            for name, value in columns.items()
        }

    def _edits(self, changes: TomlTable) -> TomlTable:
        return {
            "pages": {page: list(map(self._columns, pair)) for page, pair in changes["pages"].items()},
            "templates": {key: list(map(self._template, pair)) for key, pair in changes["templates"].items()},
        }

    def _template(self, version: str | None) -> str | None:
        return self._blobs.convert(version, _template)


def _kind(label: str) -> tuple[str, str]:
    with suppress(*UNREADABLE):
        pattern, values = json.decode(label)
        return _KINDS[pattern], str(values.get("name", values.get("count", "")))
    return "edit-rule", ""


def _name(name: str, base: str) -> str:
    """Return a page's name without its local folders.

    Format 1 did not store which folder the analyst added, so only the end of an absolute path is kept.
    """
    if not _OUTSIDE_PATH.match(name):
        return name
    if archive := _ARCHIVE.search(name):
        return name[archive.start() :]
    in_site = unquote(base.removeprefix(SAVED_BASE))
    return in_site if base.startswith(SAVED_BASE) and in_site else re.split(r"[/\\]", name)[-1]


def _resources(resources: TomlTable) -> TomlTable:
    return {without_password(address): entry for address, entry in resources.items()}


def _review(stored: str) -> str:
    with suppress(*UNREADABLE):
        review = json.decode(stored)
        options = {"group_features": review["options"]["features"], "group_rule": review["options"]["rule"]}
        return json.encode(without(review, "options") | options).decode()
    return stored


def _acceptance(acceptance: TomlTable) -> TomlTable:
    old = json.decode(acceptance["result"])
    if old["url"] and (password := re.match(r"\w+://([^/?#]*@)", old["url"])):
        # The page's links were resolved against this URL, so they have the password too.
        old = json.decode(acceptance["result"].replace(f"//{password[1]}", "//"))
    records = [
        {"fields": {name: [{"text": text}] if text else [] for name, text in record.items()}}
        for record in old["records"]
    ]
    result = {name: old[name] for name in ("method", "template", "confidence", "notice", "text", "body")} | {
        "metadata": {name: old[name] for name in _METADATA},
        "values": {
            "fields": {name: [{"text": text} for text in texts] for name, texts in old["fields"].items()},
            "records": {"records": records} if records else {},
        },
    }
    return acceptance | {"result": result, "unseen": _fingerprint(acceptance["unseen"])}


def _fingerprint(old: str | None) -> str | None:
    return "" if old in _NO_TEACHING else old


def _template(template: TomlTable) -> TomlTable:
    taught, learned = template["taught"], template["learned"]
    records, fields = fields_to_2(taught["written_fields"])
    learned_records, learned_fields = fields_to_2(taught["marked_fields"])
    marks = [
        mark | {"page": page} | ({"name": "records", "is_record": True} if mark["name"] == "#record" else {})
        for page, mark in taught["marks"]
    ]
    if learned:
        learned = without(learned, "lengths", "most_links", "confidence")
        learned["boilerplate"] = sorted(map(text_digest, learned["boilerplate"]))
        learned["paths"] = [without(path, "texts") for path in learned["paths"]]
    new_taught = {"marks": marks, "records": records, "fields": fields, "accepted_pages": taught["lessons"]}
    return {
        **without(template, "identity"),
        **template["identity"],
        "taught": without(taught, "written_fields", "marked_fields", "lessons") | new_taught,
        "learned": learned,
        "stamp": _fingerprint(digest(json.encode(taught))),
        "learned_records": learned_records,
        "learned_fields": learned_fields,
    }
