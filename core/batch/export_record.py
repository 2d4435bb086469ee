"""What a project's export has written. It is used to skip duplicates and unchanged documents."""

import json
from hashlib import blake2b
from typing import NamedTuple

from pagepith.core.content.comparing import comparable, without_counting_columns
from pagepith.core.content.result import Result


class DocumentVersion(NamedTuple):
    """Identifies one version of a project's document."""

    document: int
    """The id of its first page. For a row with no page, it is the negated id of its line in the ledger."""
    digest: str
    story: str | None
    """A digest that is equal for collected documents with the same content at different addresses."""

    @classmethod
    def of(cls, document: int, result: Result, markup: str) -> "DocumentVersion":
        """`markup` is the `markup_digest` of its body."""
        metadata, values = result.metadata, result.values
        file_digests = [file.digest for file in result.files]
        details = [metadata.title, metadata.author, str(metadata.date), file_digests]
        exact = _digest(details, markup, result.text, values.fields)
        if not result.fetched:
            return cls(document, exact, None)
        fields = {
            name: [v._replace(text=comparable(v.text), value=comparable(v.value or "")) for v in cell]
            for name, cell in without_counting_columns(values).fields.items()
        }
        text = list(map(comparable, result.text.splitlines()))
        version = _digest(details, markup, text, fields, result.gone, comparable(result.url or ""))
        return cls(document, version, exact if result.text and not result.gone else None)

    def with_notes(self, result: Result) -> "DocumentVersion":
        """Return this version with the result's note and tags included in its digests."""
        if not (result.note or result.tags):
            return self
        notes = _digest(result.note, result.tags)
        return self._replace(digest=_digest(self.digest, notes), story=self.story and self.story + notes)


class ExportRecord:
    def __init__(self, earlier: dict[int, str]) -> None:
        """`earlier` holds the versions to leave out, by document."""
        self.versions: dict[int, str] = {}
        self._earlier = earlier
        self._stories: dict[str, str] = {}

    def duplicate_of(self, version: DocumentVersion, name: str) -> str | None:
        """Return the name of an earlier document in this export with the same story, or record this one."""
        if version.story in self._stories:
            return self._stories[version.story]
        if version.story:
            self._stories[version.story] = name
        return None

    def note_version(self, version: DocumentVersion) -> bool:
        """Record the version, and return whether the document is new or changed since the last export."""
        self.versions[version.document] = version.digest
        return self._earlier.get(version.document) != version.digest


def _digest(*values: object) -> str:
    return blake2b(json.dumps(values, sort_keys=True).encode(), digest_size=12).hexdigest()
