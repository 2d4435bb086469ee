"""What a project's export has written, so that a story is written once, and the next export can tell."""

import json
from hashlib import blake2b
from typing import NamedTuple

from pagepith.core.content.comparing import comparable, without_counting_columns
from pagepith.core.content.result import Result


class DocumentVersion(NamedTuple):
    """Tells a project's document from its other versions, and from other stories."""

    document: int
    """The id of its first page or, for a row with no page, minus that of its line in the ledger."""
    digest: str
    story: str | None
    """Equal for collected documents that say just the same at different addresses."""

    @classmethod
    def of(cls, document: int, result: Result, markup: str) -> "DocumentVersion":
        """`markup` is the `markup_digest` of its body."""
        metadata, values = result.metadata, result.values
        said = [metadata.title, metadata.author, str(metadata.date), [file.digest for file in result.files]]
        exact = _digest(said, markup, result.text, values.fields)
        if not result.fetched:
            return cls(document, exact, None)
        fields = {
            name: [v._replace(text=comparable(v.text), value=comparable(v.value or "")) for v in own]
            for name, own in without_counting_columns(values).fields.items()
        }
        text = list(map(comparable, result.text.splitlines()))
        version = _digest(said, markup, text, fields, result.gone, comparable(result.url or ""))
        return cls(document, version, exact if result.text and not result.gone else None)

    def with_notes(self, result: Result) -> "DocumentVersion":
        """Where the export holds a page's note and tags, they are a part of what it says."""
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

    def twin_of(self, version: DocumentVersion, name: str) -> str | None:
        """The name of an earlier document of this export with the same story."""
        if version.story in self._stories:
            return self._stories[version.story]
        if version.story:
            self._stories[version.story] = name
        return None

    def is_news(self, version: DocumentVersion) -> bool:
        self.versions[version.document] = version.digest
        return self._earlier.get(version.document) != version.digest


def _digest(*values: object) -> str:
    return blake2b(json.dumps(values, sort_keys=True).encode(), digest_size=12).hexdigest()
