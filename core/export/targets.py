"""Checks that an output is named for its format, and overwrites no project or saved page."""

import os
from contextlib import suppress
from pathlib import Path

from pagepith.core.errors import InputError, OutputError
from pagepith.core.phrase import Phrase
from pagepith.core.regex import regex
from pagepith.core.sources.sniffing import ARCHIVE_SUFFIXES, HEAD_BYTES, PAGE_SUFFIXES, kind_of, suffix_of
from pagepith.core.sources.streams import GZIP_MAGIC

PROJECT_SUFFIX = ".pith"
PROJECT_MARK = b"Pith"
"""A project's application id, which SQLite keeps in the file's header."""

_MARK_AT = 68
_OWN_XML = regex(rb"(?:<\?xml[^>]*>\s*)?<(?:documents?|TEI|teiCorpus)\b")
_SQLITE = b"SQLite format 3\0"
# Programs open a file by its suffix, and would find these damaged.
_OTHER_FORMATS = frozenset(
    ".7z .avro .bz2 .db .doc .docx .epub .feather .gz .ods .odt .parquet .pdf .rtf .sqlite .tar .tsv .xls "
    ".xz .yaml .yml .zst".split()
).union(PAGE_SUFFIXES, ARCHIVE_SUFFIXES)


def is_project(path: Path) -> bool:
    """Whether a file is a project, whatever its name."""
    head = _head(path)
    return head.startswith(_SQLITE) and head[_MARK_AT:].startswith(PROJECT_MARK)


def names_folder(output: str) -> bool:
    """Whether the output is a folder. A new name means a folder if it ends in a slash or has no suffix."""
    path = Path(output)
    return output.endswith(("/", os.sep)) or os.path.isdir(path) or not (path.suffix or os.path.exists(path))  # noqa: PTH110, PTH112 (these never raise)


def check_output(path: Path) -> None:
    """Raise OutputError if writing there would destroy a project or a page, or give a misnamed file."""
    name, suffix = str(path), path.suffix.lower()
    if suffix == PROJECT_SUFFIX or is_project(path):
        raise OutputError(Phrase("{path} is the name of a project. Give the output another name.", path=name))
    check_not_pages(path)
    if suffix in _OTHER_FORMATS:
        raise OutputError(
            Phrase("Pagepith does not write {suffix} files. Give the output another suffix.", suffix=suffix)
        )


def check_not_pages(path: Path) -> None:
    """Raise OutputError if the file is a saved page or an archive, which may be the only copy."""
    head = _head(path)
    # A workbook is a ZIP file, as an archive of pages is.
    is_workbook = path.suffix.lower() == ".xlsx" and head.startswith(b"PK")
    if head and not (is_workbook or _OWN_XML.match(head)) and _holds_pages(head, suffix_of(path.name)):
        raise OutputError(Phrase("{path} holds saved pages. Give the output another name.", path=str(path)))


def _holds_pages(head: bytes, suffix: str) -> bool:
    try:
        return head.startswith(GZIP_MAGIC) or kind_of(head, suffix, named=False) != "text"
    except InputError:
        return False


def _head(path: Path) -> bytes:
    with suppress(OSError, ValueError):
        # Reading a pipe would take its data.
        if path.is_file():
            with path.open("rb") as file:
                return file.read(HEAD_BYTES)
    return b""
