"""ZIP files, read like folders. WACZ files and SingleFile's compressed pages are ZIPs too."""

import json
import os
import re
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property, lru_cache
from pathlib import Path, PurePosixPath
from typing import IO, Any

from pagepith.core import limits
from pagepith.core.errors import InputError
from pagepith.core.page.encoding import decode
from pagepith.core.page.source import Source
from pagepith.core.phrase import Phrase
from pagepith.core.sources.containers import Place, contents
from pagepith.core.sources.entries import Entry, Found, NotAPageError, damaged
from pagepith.core.sources.kinds import ARCHIVE_SUFFIXES, suffix_of
from pagepith.core.sources.origin import web_url
from pagepith.core.sources.site import is_companion, is_machinery, saved_page
from pagepith.core.sources.streams import check_expansion

_UTF8_NAME, _ENCRYPTED = 0x800, 0x1
# zipfile unpacks bzip2 and LZMA with no bound on the size.
_METHODS = (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)
_ERRORS = (zipfile.BadZipFile, zlib.error, EOFError, NotImplementedError, UnicodeError, OverflowError)
_SINGLE_PAGE = PurePosixPath("index.html")
_OFFICE = re.compile(r"\[Content_Types]\.xml|content\.xml")


class Zip:
    """An open ZIP. Another process opens the same file again, once."""

    def __init__(self, file: Path | IO[bytes]) -> None:
        self._file = file
        try:
            self._zip = zipfile.ZipFile(file)
        except (*_ERRORS, ValueError) as error:
            raise damaged(error) from None

    def __reduce__(self) -> tuple[Any, ...]:
        assert isinstance(self._file, Path), "a ZIP with no file is read where it was opened"
        return _reopen, (self._file, self._file.stat().st_mtime_ns)

    @cached_property
    def members(self) -> dict[PurePosixPath, zipfile.ZipInfo]:
        infos = [info for info in self._zip.infolist() if info.filename and not info.is_dir()]
        names = {info: info.filename for info in infos}
        # Windows writes names in its own code page, and macOS in UTF-8, without saying so.
        if unmarked := [
            info for info in infos if not info.flag_bits & _UTF8_NAME and not info.filename.isascii()
        ]:
            guessed = decode("\n".join(info.filename for info in unmarked).encode("cp437", "replace")).split(
                "\n"
            )
            if len(set(guessed)) == len(guessed) == len(unmarked):
                names.update(zip(unmarked, guessed, strict=True))
        return {_tidy(name): info for info, name in names.items()}

    def open(self, path: PurePosixPath) -> IO[bytes]:
        info = self.members[path]
        if info.flag_bits & _ENCRYPTED:
            raise InputError(Phrase("It is protected by a password. Unpack the ZIP first."))
        if info.compress_type not in _METHODS:
            raise InputError(Phrase("It is packed with an unusual method. Unpack the ZIP first."))
        try:
            return self._zip.open(info)
        except ValueError as error:
            raise damaged(error) from None

    def resource(self, path: PurePosixPath) -> bytes | None:
        if path in self.members and (size := self.members[path].file_size) <= limits.RESOURCE_BYTES:
            with suppress(InputError, OSError, *_ERRORS), self.open(path) as stream:
                return stream.read(size)
        return None


@lru_cache(maxsize=2)
def _reopen(path: Path, _changed: int) -> Zip:
    return Zip(path)


def _tidy(name: str) -> PurePosixPath:
    return PurePosixPath(*(part for part in re.split(r"[/\\]", name) if part != ".."))


@dataclass(frozen=True)
class Member(Entry, Place):
    name: str
    archive: Zip
    path: PurePosixPath
    url: str | None = None

    @property
    def holds_many(self) -> bool:
        return suffix_of(self.path.name) in ARCHIVE_SUFFIXES

    def _contents(self) -> Iterator[Found]:
        try:
            with self.archive.open(self.path) as stream:
                yield from contents(stream, self)
        except _ERRORS as error:
            raise damaged(error) from None

    def page(self, html: bytes) -> Source:
        return saved_page(html, self.name, self.path, self.archive.resource, self.url)


def read_zip(file: Path | IO[bytes], name: str) -> Iterator[Member]:
    archive = Zip(file)
    members = archive.members
    if any(_OFFICE.fullmatch(str(path)) for path in members):
        raise NotAPageError(Phrase("It is an office document, not a web page. Save it as HTML or CSV."))
    # Only an archive is read past the page limit.
    unpacked = sum(
        info.file_size if suffix_of(path.name) in ARCHIVE_SUFFIXES else min(info.file_size, limits.PAGE_BYTES)
        for path, info in members.items()
    )
    check_expansion(unpacked, file.stat().st_size if isinstance(file, Path) else file.seek(0, os.SEEK_END))
    if _SINGLE_PAGE in members and (url := _single_file_url(archive)):
        # The rest are the page's own frames and images.
        yield Member(name, archive, _SINGLE_PAGE, url)
        return
    paths = [
        path
        for path in sorted(members)
        if not any(is_machinery(part, nested=depth > 0) for depth, part in enumerate(path.parts))
        and not any(is_companion(folder, members.__contains__) for folder in path.parents)
    ]
    if not paths:
        raise NotAPageError(Phrase("The archive holds no web page."))
    for path in paths:
        yield Member(f"{name}/{path}", archive, path)


def _single_file_url(archive: Zip) -> str | None:
    try:
        return web_url(json.loads(archive.resource(PurePosixPath("manifest.json")) or b"")["originalUrl"])
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
        return None
