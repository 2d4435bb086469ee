"""ZIP files, read like folders. WACZ files and SingleFile's compressed pages are ZIPs too."""

import json
import os
import re
import struct
import zipfile
import zlib
from collections import Counter, defaultdict
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path, PurePosixPath
from typing import IO, Any

from pagepith.core import limits
from pagepith.core.errors import InputError
from pagepith.core.page.encoding import decode, encoding_of
from pagepith.core.page.source import Source
from pagepith.core.phrase import Phrase
from pagepith.core.regex import regex
from pagepith.core.sources.containers import FileLocation, contents
from pagepith.core.sources.entries import Entry, Found, NotAPageError, Skipped, damaged
from pagepith.core.sources.formats.loose_data import value_at
from pagepith.core.sources.origin import page_source
from pagepith.core.sources.resources.saved_files import is_left_out, is_support_file, saved_page, why_left_out
from pagepith.core.sources.sniffing import ARCHIVE_SUFFIXES, PAGE_SUFFIXES, suffix_of
from pagepith.core.sources.streams import check_expansion, too_large
from pagepith.core.urls import web_url

_UTF8_NAME = 0x800
_ENCRYPTED = 0x1
_UNICODE_PATH = 0x7075
_UNIX = 3
# Only these methods are read, because zipfile unpacks bzip2 and LZMA with no limit on the size.
_METHODS = (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)
_ERRORS = (zipfile.BadZipFile, zlib.error, EOFError, NotImplementedError, UnicodeError, OverflowError)
_OFFICE = regex(r"\[Content_Types]\.xml|content\.xml")


class Zip:
    """An open ZIP. A process that receives it by pickling opens the same file again, but only once."""

    def __init__(self, file: Path | IO[bytes], encoding: str | None) -> None:
        self._file = file
        self._encoding = encoding
        try:
            self._zip = zipfile.ZipFile(file)
        except (*_ERRORS, ValueError) as error:
            raise damaged(error) from None
        self.infos = [info for info in self._zip.infolist() if not info.orig_filename.endswith(("/", "\\"))]
        names = [_name(info) for info in self.infos]
        # Windows writes names in its own code page without saying so.
        unmarked = b"\n".join(name for name in names if isinstance(name, bytes))
        self.names_encoding = encoding_of(unmarked, encoding) if unmarked else "utf-8"
        self.paths = [
            _tidy(name if isinstance(name, str) else decode(name, self.names_encoding)) for name in names
        ]
        """The path of each member in `infos`. Several members may have the same path."""
        self.numbers = {path: number for number, path in enumerate(self.paths)}

    def __reduce__(self) -> tuple[Any, ...]:
        assert isinstance(self._file, Path), "a ZIP with no file is read where it was opened"
        return _reopen, (self._file, self._encoding, self._file.stat().st_mtime_ns)

    def open(self, number: int) -> IO[bytes]:
        info = self.infos[number]
        if info.flag_bits & _ENCRYPTED:
            raise InputError(Phrase("It is protected by a password. Unpack the ZIP first."))
        if info.compress_type not in _METHODS:
            raise InputError(Phrase("It is packed with an unusual method. Unpack the ZIP first."))
        try:
            return self._zip.open(info)
        except ValueError as error:
            raise damaged(error) from None

    def start(self, path: PurePosixPath, size: int) -> bytes:
        """Return the first `size` bytes of a member, or b"" if it cannot be read."""
        with suppress(KeyError, InputError, OSError, *_ERRORS), self.open(self.numbers[path]) as stream:
            return stream.read(size)
        return b""

    def resource(self, path: PurePosixPath) -> bytes | None:
        if path not in self.numbers:
            return None
        if (size := self.infos[self.numbers[path]].file_size) > limits.RESOURCE_BYTES:
            raise too_large(limits.RESOURCE_BYTES)
        data = self.start(path, size)
        return data if len(data) == size else None


@lru_cache(maxsize=2)
def _reopen(path: Path, encoding: str | None, _changed: int) -> Zip:
    return Zip(path, encoding)


def _name(info: zipfile.ZipInfo) -> str | bytes:
    """A member's name, as bytes where the ZIP does not tell their encoding."""
    if info.flag_bits & _UTF8_NAME:
        return info.orig_filename
    raw = info.orig_filename.encode("cp437")
    extra = info.extra
    at = 0
    # Look for Info-ZIP's Unicode path field, which zipfile reads only from Python 3.12 on. The field is valid
    # only if its checksum matches the name.
    while at + 4 <= len(extra):
        kind, size = struct.unpack_from("<HH", extra, at)
        field = extra[at + 4 : at + 4 + size]
        at += 4 + size
        if kind == _UNICODE_PATH and field[:5] == struct.pack("<BL", 1, zlib.crc32(raw)) and field[5:]:
            return decode(field[5:], "utf-8")
    with suppress(UnicodeError):
        # macOS and Linux write UTF-8 without saying so.
        return raw.decode("utf-8" if info.create_system == _UNIX else "ascii")
    return raw


def _tidy(name: str) -> PurePosixPath:
    return PurePosixPath(*(part for part in re.split(r"[/\\]", name.partition("\0")[0]) if part != ".."))


@dataclass(frozen=True)
class ZipMember(Entry, FileLocation):
    source_name: str
    archive: Zip
    number: int
    encoding: str | None
    url: str | None = None

    def __post_init__(self) -> None:
        object.__setattr__(self, "name", self.source_name)

    @property
    def suffix(self) -> str:
        return suffix_of(self.archive.paths[self.number].name)

    @property
    def holds_many(self) -> bool:
        return self.suffix in ARCHIVE_SUFFIXES

    def _contents(self) -> Iterator[Found]:
        try:
            with self.archive.open(self.number) as stream:
                yield from contents(stream, self)
        except _ERRORS as error:
            raise damaged(error) from None

    def page(self, html: bytes) -> Source:
        page = page_source(html, self.source_name, self.encoding, self.url)
        return saved_page(page, self.archive.paths[self.number], self.archive.resource)


def read_zip(file: Path | IO[bytes], name: str, encoding: str | None) -> Iterator[Found]:
    archive = Zip(file, encoding)
    paths = archive.paths
    if any(_OFFICE.fullmatch(str(path)) for path in paths) and not any(
        suffix_of(path.name) in PAGE_SUFFIXES + ARCHIVE_SUFFIXES for path in paths
    ):
        raise NotAPageError(Phrase("It is an office document, not a web page. Save it as HTML or CSV."))
    # Only a nested archive is read beyond the size limit for a page.
    unpacked = sum(
        info.file_size if suffix_of(path.name) in ARCHIVE_SUFFIXES else min(info.file_size, limits.PAGE_BYTES)
        for path, info in zip(paths, archive.infos, strict=True)
    )
    check_expansion(unpacked, file.stat().st_size if isinstance(file, Path) else file.seek(0, os.SEEK_END))
    members = list(_members(archive, name, encoding))
    if not members:
        raise NotAPageError(Phrase("The archive holds no web page."))
    yield from members
    if not encoding and archive.names_encoding != "utf-8":
        reason = Phrase(
            "The ZIP does not state the encoding of its file names, so {encoding} was guessed. "
            "If they look wrong, state it with --encoding.",
            encoding=archive.names_encoding,
        )
        yield Skipped(name, reason)


def _members(archive: Zip, name: str, encoding: str | None) -> Iterator[ZipMember | Skipped]:
    single_file_urls = _single_file_folders(archive)
    left_out: dict[PurePosixPath, list[str]] = defaultdict(list)
    copies: Counter[PurePosixPath] = Counter()
    for path, number in sorted((path, number) for number, path in enumerate(archive.paths)):
        folders = path.parents[::-1]
        if (folder := next((folder for folder in folders if folder in single_file_urls), None)) is not None:
            # The other files in this folder are the page's frames and images.
            if path == folder / "index.html":
                alone = all(other.is_relative_to(folder) for other in archive.paths)
                yield ZipMember(
                    name if alone else f"{name}/{path}", archive, number, encoding, single_file_urls[folder]
                )
        elif folder := next(
            (folder for folder in folders if is_left_out(folder, archive.numbers.__contains__)), None
        ):
            left_out[folder].append(path.name)
        elif not is_support_file(path, len(folders) > 1, archive.start):
            copies[path] += 1
            copy = f" ({copies[path]})" if copies[path] > 1 else ""
            yield ZipMember(f"{name}/{path}{copy}", archive, number, encoding)
    for folder, files in left_out.items():
        if reason := why_left_out(folder, files, archive.start):
            yield Skipped(f"{name}/{folder}", reason)


def _single_file_folders(archive: Zip) -> dict[PurePosixPath, str | None]:
    """The folders that each hold one page as SingleFile saves it, with the page's URL."""
    folders = {}
    for path in archive.numbers:
        if path.name == "manifest.json" and path.with_name("index.html") in archive.numbers:
            with suppress(ValueError, RecursionError):
                manifest = json.loads(archive.start(path, limits.RESOURCE_BYTES))
                if location := value_at(manifest, str, "originalUrl"):
                    folders[path.parent] = web_url(location)
    return folders
