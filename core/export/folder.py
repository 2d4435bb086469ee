"""Writing a folder with one file for each page."""

import re
import unicodedata
from dataclasses import dataclass
from hashlib import sha256
from pathlib import Path

from pagepith.core.export.atomic import remove_unfinished, replacing, writing
from pagepith.core.export.formats import format_named
from pagepith.core.export.shape import OUR_SHAPE, Shape
from pagepith.core.export.sinks import to_bytes
from pagepith.core.page.source import Source
from pagepith.core.regex import regex
from pagepith.core.urls import file_label

_PAGE_SUFFIX = regex(r"(?:\.(?:[sx]?html?|mht(?:ml)?|webarchive|php|aspx?|jsp|gz))+\Z")

_STEM_BYTES = 80
"""Leaves room for a folder within Windows' 260 characters."""


def file_name(source: Source, format: str) -> str:
    """A readable name that is safe on every system, ending in a digest of the page's name, URL and bytes.

    It depends on nothing else, so it is the same in every run, and known before the page is extracted.
    The name of a collected page depends on its URL alone, so that a later version replaces the file.
    """
    digest = sha256(ascii(source.url if source.fetched else (source.name, source.url)).encode())
    digest.update(b"" if source.fetched else source.html)
    label = file_label(source.url) if source.url else re.split(r"[/\\]", source.name)[-1]
    words = re.findall(r"\w+", _PAGE_SUFFIX.sub("", unicodedata.normalize("NFKC", label[:1000]).lower()))
    stem = "-".join(words).encode()[:_STEM_BYTES].decode(errors="ignore").rstrip("-")
    return f"{stem or 'page'}-{digest.hexdigest()[:16]}{format_named(format).suffix}"


def joined_file_name(names: list[str]) -> str:
    """Return the file name of a joined document: that of its first page, with a digest of all the names."""
    digest = sha256(" ".join(names).encode()).hexdigest()[:16]
    return re.sub(r"[0-9a-f]{16}(?=\.)", digest, names[0]) if len(names) > 1 else names[0]


@dataclass(frozen=True)
class OutputFolder:
    """Where each page gets a file of its own. Several processes may write to one."""

    path: Path
    format: str
    shape: Shape = OUR_SHAPE

    def prepare(self) -> None:
        """Make the folder and clear away what a killed run left. Call it once, before any `write`."""
        with writing(self.path):
            self.path.mkdir(parents=True, exist_ok=True)
            remove_unfinished(self.path)

    def read(self, name: str) -> bytes:
        """Return the file's bytes, or empty bytes if it cannot be read."""
        try:
            return (self.path / name).read_bytes()
        except OSError:
            return b""

    def write(self, name: str, output: bytes) -> Path:
        """Write one page under its `file_name`, whole or not at all."""
        path = self.path / name
        data = to_bytes([output], self.format, shape=self.shape)
        # An unchanged file is left as it is, so that whatever watches the folder sees only real changes.
        if self.read(name) != data:
            with writing(path), replacing(path) as stream:
                stream.write(data)
        return path
