"""What a project's export has written, so that a story is written once, and the next export can tell."""

import json
from hashlib import blake2b
from typing import NamedTuple

from pagepith.core.content.attachments import files_of
from pagepith.core.content.counters import without_counters
from pagepith.core.content.result import Result


class Stamp(NamedTuple):
    """Tells a project's document from its other versions, and from other stories."""

    page_id: int
    listed: tuple[str, ...]
    """The names of the fields that came from its row in a list."""
    version: str = ""
    story: str | None = None
    """Equal for collected documents that say the same at different addresses."""

    def of(self, result: Result) -> "Stamp":
        said = [result.metadata.title, str(result.metadata.date), result.records, files_of(result.body)]
        version = _digest(said, result.metadata.author, result.text, result.fields, result.files)
        if not (result.fetched and result.text):
            return self._replace(version=version, story=None)
        own = {name: texts for name, texts in result.fields.items() if name not in self.listed}
        story = _digest(said, own, list(map(without_counters, result.text.splitlines())))
        return self._replace(version=version, story=story)


class ExportRecord:
    def __init__(self, earlier: dict[int, str]) -> None:
        """`earlier` holds the versions to leave out, by page."""
        self.versions: dict[int, str] = {}
        self._earlier = earlier
        self._stories: dict[str, str] = {}

    def twin_of(self, stamp: Stamp, name: str) -> str | None:
        """The name of an earlier document of this export with the same story."""
        if stamp.story in self._stories:
            return self._stories[stamp.story]
        if stamp.story:
            self._stories[stamp.story] = name
        return None

    def is_news(self, stamp: Stamp) -> bool:
        self.versions[stamp.page_id] = stamp.version
        return self._earlier.get(stamp.page_id) != stamp.version


def _digest(*values: object) -> str:
    return blake2b(json.dumps(values, sort_keys=True).encode(), digest_size=12).hexdigest()
