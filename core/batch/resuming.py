"""What an interrupted run to a folder has done.

A run keeps a journal in the folder until it ends. Files count as done only while the journal of the same
job is there, so a run with other settings or other corrections never keeps a stale file.
"""

import json
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from pagepith.core.export.atomic import writing
from pagepith.core.export.linking import Linker

_JOURNAL = ".pagepith-unfinished"


@dataclass(frozen=True)
class EarlierRun:
    folder: Path
    since: int
    """When the job first began, in nanoseconds by the clock of the folder's file system."""
    spooled: frozenset[str] | None = None
    """In a format with links, the files whose pages wait in the folder's spool. Only those are done."""

    def has(self, file_name: str) -> bool:
        if self.spooled is not None:
            return file_name in self.spooled
        return self.has_written(file_name)

    def has_written(self, file_name: str) -> bool:
        try:
            status = (self.folder / file_name).stat()
        except OSError:
            return False
        # A power cut can leave an empty file.
        return status.st_size > 0 and status.st_mtime_ns > self.since


class Journal:
    """Its first line is the job and when that began; each further line is a URL and the file it became."""

    def __init__(self, folder: Path, job: str, has_links: bool) -> None:
        self._path = folder / _JOURNAL
        spool = folder / f"{_JOURNAL}-pages"
        self._fetched: dict[str, str] = {}
        since = None
        with suppress(OSError, ValueError, TypeError), self._path.open("rb") as lines:
            earlier_job, began = json.loads(lines.readline())
            if earlier_job == job and spool.exists():
                since = int(began)
                for url, file_name in map(json.loads, lines):
                    self._fetched[url] = file_name
        if since is None:
            self.finish()
            with writing(folder):
                self._path.write_bytes(b"")
                since = self._path.stat().st_mtime_ns
            self._append(job, since)
        self.linker = Linker(spool)
        """Holds the pages that wait to be linked to each other. The caller closes it."""
        self.progress = EarlierRun(folder, since, self.linker.files() if has_links else None)

    def has_fetched(self, url: str) -> bool:
        """Whether this URL's page is done. File names depend on the bytes, so only the journal can tell."""
        return url in self._fetched and self.progress.has(self._fetched[url])

    def note_fetched(self, url: str, file_name: str) -> None:
        self._append(url, file_name)

    def finish(self) -> None:
        with writing(self._path):
            for path in sorted(self._path.parent.glob(f"{_JOURNAL}*")):
                path.unlink(missing_ok=True)

    def _append(self, *row: object) -> None:
        with writing(self._path.parent), self._path.open("a", encoding="ascii") as lines:
            lines.write(json.dumps(row) + "\n")
