"""The list of a folder export's files, and of the pages that failed."""

import csv
import io
from collections.abc import Callable
from contextlib import suppress
from hashlib import sha256

from pagepith.core.export.atomic import replacing, writing
from pagepith.core.export.folder import OutputFolder
from pagepith.core.export.spreadsheet import escape_formula
from pagepith.core.text import writable

NAME = "manifest.tsv"
"""No format has this suffix, so a pattern such as `*.csv` never takes it for a page."""

_COLUMNS = ("file", "source", "bytes", "sha256", "failure")


class Manifest:
    """Files that an earlier export listed stay listed for as long as they are in the folder.

    Such a file is deleted if its page or attachment has since been erased from the project.
    """

    def __init__(self, folder: OutputFolder, was_erased: Callable[[str], bool]) -> None:
        self._folder, self._was_erased = folder, was_erased
        self.sources: dict[str, str] = {}
        """The source of each exported file, by the file's name."""
        self.failures: list[tuple[str, str]] = []

    def write(self) -> None:
        path = self._folder.path / NAME
        sources = {}
        with suppress(KeyError, csv.Error):
            earlier = io.StringIO(self._folder.read(NAME).decode("utf-8-sig", "replace"))
            sources = {
                row["file"]: row["source"] or "" for row in csv.DictReader(earlier, dialect="excel-tab")
            }
        text = io.StringIO()
        writer = csv.writer(text, dialect="excel-tab")
        writer.writerow(_COLUMNS)
        with writing(path):
            present = {each.relative_to(path.parent).as_posix() for each in path.parent.rglob("*")}
        for name, source in (sources | self.sources).items():
            if name in present and name not in self.sources and self._was_erased(source):
                with writing(path.parent / name):
                    (path.parent / name).unlink()
            elif name in present:
                data = self._folder.read(name)
                writer.writerow([name, escape_formula(source), len(data), sha256(data).hexdigest(), ""])
        writer.writerows(
            ["", escape_formula(source), "", "", escape_formula(cause)] for source, cause in self.failures
        )
        if (data := writable(text.getvalue()).encode("utf-8-sig")) != self._folder.read(NAME):
            with writing(path), replacing(path) as stream:
                stream.write(data)
