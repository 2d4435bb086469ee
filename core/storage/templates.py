"""The templates and their history. Each version of one is a blob, and is known by the blob's hash."""

from collections.abc import Mapping
from datetime import UTC, datetime
from typing import NamedTuple

from pagepith.core.storage.changes import ChangeLog
from pagepith.core.storage.database import Database, digest
from pagepith.core.storage.result_keys import ResultKeys
from pagepith.core.storage.serialization import dump_template, load_template
from pagepith.core.storage.stored_types import ActionKind
from pagepith.core.templates.template import Template


class HistoryRow(NamedTuple):
    id: int
    time: datetime
    kind: ActionKind
    subject: str
    version: str


class Templates:
    def __init__(self, database: Database, log: ChangeLog) -> None:
        self._database, self._log = database, log
        self._loaded: dict[str, Template] = {}
        self._versions: dict[int, str] = {}
        self._all: dict[int, Template] | None = None
        self._revision: int | None = None
        self._keys: tuple[dict[int, Template], ResultKeys] | None = None
        self._shared_digests: dict[str, str] = {}

    def forget(self) -> None:
        """Read the file again, as after a transaction that was rolled back."""
        self._revision = None

    @property
    def versions(self) -> dict[int, str]:
        """The version of each template as it stands."""
        if (revision := self._database.foreign_revision) != self._revision:
            rows = self._database.rows("SELECT id, version FROM templates WHERE version IS NOT NULL")
            self._versions, self._all, self._revision = dict(rows), None, revision
        return self._versions

    @property
    def all(self) -> dict[int, Template]:
        """The templates by id. This is the same object until a template changes."""
        versions = self.versions
        if self._all is None:
            self._loaded = {version: self.at(version) for version in versions.values()}
            self._all = {template.id: template for template in self._loaded.values()}
        return self._all

    @property
    def result_keys(self) -> ResultKeys:
        """The keys for the templates as they stand."""
        templates = self.all
        if self._keys is None or self._keys[0] is not templates:
            self._keys = templates, self.keys_at(self.versions)
            self._database.define("result_key", self._keys[1].of)
        return self._keys[1]

    def keys_at(self, versions: Mapping[int, str]) -> ResultKeys:
        templates = {number: self.at(version) for number, version in versions.items()}
        shared = {}
        for number, version in versions.items():
            if part := templates[number].shared:
                if version not in self._shared_digests:
                    self._shared_digests[version] = digest(dump_template(part))
                shared[number] = self._shared_digests[version]
        return ResultKeys(templates, versions, shared)

    def stale_test(self) -> str:
        """Return SQL that is true for a page whose stored result is out of date. Use it at once."""
        _ = self.result_keys  # This brings the SQL function up to date.
        return "(checked IS NOT result_key(template, site))"

    def get(self, template_id: int | None) -> Template | None:
        version = self.versions.get(template_id or 0)
        return self.at(version) if version else None

    def at(self, version: str) -> Template:
        if version not in self._loaded:
            self._loaded[version] = load_template(self._database.get(version))
        return self._loaded[version]

    def new_id(self) -> int:
        """Return an id for a new template. An id is never used twice."""
        return self._database.run("INSERT INTO templates DEFAULT VALUES")

    def put(self, template_id: int, template: Template | None) -> str | None:
        """Write a template, or delete it, and give its version."""
        versions = self.versions
        if template == self.get(template_id):
            return versions.get(template_id)
        version = self._database.put(dump_template(template)) if template else None
        listed = template is not None and template.exists
        self._database.run(
            "UPDATE templates SET version = ?, listed = ? WHERE id = ?", version, listed, template_id
        )
        if template is None or version is None:
            del versions[template_id]
        else:
            versions[template_id], self._loaded[version] = version, template
        self._all = None
        self._log.templates.add(template_id)
        return version

    def add_history(
        self, template_id: int, kind: ActionKind, subject: str = "", action: int | None = None
    ) -> None:
        self._database.run(
            "INSERT INTO history (template, time, kind, subject, version, action) VALUES (?, ?, ?, ?, ?, ?)",
            *(template_id, datetime.now(UTC).isoformat(timespec="seconds"), kind, subject),
            *(self.versions[template_id], action),
        )

    def history(self, template_id: int) -> list[HistoryRow]:
        """Return a template's history, newest first, without the actions that were undone."""
        rows = self._database.rows(
            "SELECT history.id, history.time, history.kind, history.subject, version "
            "FROM history LEFT JOIN actions ON actions.id = action "
            "WHERE template = ? AND undone IS NOT 1 ORDER BY history.id DESC",
            template_id,
        )
        return [HistoryRow(number, datetime.fromisoformat(time), *rest) for number, time, *rest in rows]
