"""Files and folders on disk, and standard input."""

import io
import os
import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from pathlib import Path, PurePath, PurePosixPath
from typing import IO

from pagepith.core import limits
from pagepith.core.page.source import Source
from pagepith.core.phrase import Phrase
from pagepith.core.sources.containers import FileLocation, contents
from pagepith.core.sources.entries import Entry, Found, NotAPageError, Skipped, unpack
from pagepith.core.sources.formats.url_lists import urls_in
from pagepith.core.sources.origin import page_source
from pagepith.core.sources.resources.saved_files import (
    is_left_out,
    is_support_file,
    read_within,
    saved_page,
    site_folder,
    why_left_out,
)
from pagepith.core.sources.sniffing import ARCHIVE_SUFFIXES, PAGE_SUFFIXES, has_markup, suffix_of
from pagepith.core.sources.streams import read_all

ListReader = Callable[[Iterable[str]], Iterable[Found]]


def shown(path: str | PurePath) -> str:
    """A path as text that can be written anywhere, even if its bytes are not UTF-8."""
    return os.fsencode(path).decode(errors="backslashreplace")


def absolute(path: Path) -> Path:
    # Symbolic links are kept where possible. As in a browser, a page's resources are looked up beside the
    # path by which it was opened.
    return (path.resolve() if ".." in path.parts else path).absolute()


@dataclass(frozen=True)
class File(Entry, FileLocation):
    name: str
    path: Path
    source_name: str
    encoding: str | None = None
    site: Path | None = None
    """The site folder of a file that was found in a folder."""
    named: bool = False
    fetch: ListReader | None = None
    """Fetches a list of URLs. Only a file that the user named has one."""

    @property
    def holds_many(self) -> bool:
        suffix = suffix_of(self.path.name)
        if self.named:
            return suffix not in PAGE_SUFFIXES or not self.path.is_file()
        return suffix in ARCHIVE_SUFFIXES

    def _contents(self) -> Iterator[Found]:
        with self.path.open("rb") as stream:
            yield from contents(stream, self)

    def page(self, html: bytes) -> Source:
        site = self.site or site_folder(self.path.parent)
        place = PurePosixPath(*self.path.parts[len(site.parts) :])
        folders_above_input = len(place.parts) - len(self.source_name.split("/"))
        page = page_source(html, self.source_name, self.encoding)
        return saved_page(page, place, partial(read_within, site), hidden=folders_above_input)

    def text(self, read: Callable[[], bytes]) -> Iterator[Found]:
        data = read() if self.named else b""
        if self.fetch and (listed := urls_in(data, self.name, self.encoding)):
            yield from (row for row in listed if isinstance(row, Skipped))
            yield from self.fetch(row for row in listed if isinstance(row, str))
        elif has_markup(data):
            yield self.page(data)
        else:
            yield from super().text(read)

    def zip(self, stream: IO[bytes]) -> Iterable[Found]:
        return _zip(self.path if self.path.is_file() else stream, self)


class StandardInput(Entry, FileLocation):
    name = source_name = "-"
    named = True

    def __init__(self, encoding: str | None) -> None:
        self.encoding = encoding

    @property
    def holds_many(self) -> bool:
        return True

    def _contents(self) -> Iterator[Found]:
        return contents(sys.stdin.buffer if sys.stdin else io.BytesIO(), self)

    def page(self, html: bytes) -> Source:
        return page_source(html, self.name, self.encoding)

    def text(self, read: Callable[[], bytes]) -> Iterable[Found]:
        data = read()
        # Piped input is often someone else's page, which must not be able to start requests.
        if not has_markup(data) and urls_in(data, self.name, self.encoding):
            raise NotAPageError(Phrase("It is a list of URLs. To fetch them, give the list as a file."))
        return [self.page(data)]

    def zip(self, stream: IO[bytes]) -> Iterable[Found]:
        return _zip(stream, self)


def _zip(file: Path | IO[bytes], place: FileLocation) -> Iterable[Found]:
    from pagepith.core.sources.formats.zips import read_zip

    if isinstance(file, Path):
        return read_zip(file, place.source_name, place.encoding)
    file.seek(0)
    in_memory = io.BytesIO(read_all(file, limits.CONTAINER_BYTES))
    return unpack(read_zip(in_memory, place.source_name, place.encoding))


class Folder(Entry):
    def __init__(
        self, path: Path, source_path: PurePosixPath, encoding: str | None, site: Path | None = None
    ) -> None:
        """`source_path` is what the names of its pages start with."""
        self.name = shown(path)
        self._path = path
        self._source_path = source_path
        self._encoding = encoding
        self._site = site

    @property
    def holds_many(self) -> bool:
        return True

    def _contents(self) -> Iterator[Found]:
        here = absolute(self._path)
        site = self._site or site_folder(here)
        nested = self._site is not None
        empty = True
        for name in sorted(os.listdir(here)):  # noqa: PTH208 (names take less memory)
            if child := self._child(here / name, site, nested):
                empty = False
                yield child
        if empty and not nested:
            raise NotAPageError(Phrase("The folder holds no web page."))

    def _child(self, path: Path, site: Path, nested: bool) -> Found | None:
        given = self._path / path.name
        source_path = self._source_path / path.name
        is_folder = path.is_dir()
        if is_folder and is_left_out(path, os.path.exists):
            reason = why_left_out(path, (name for *_, names in os.walk(path) for name in names), _first_bytes)
            return Skipped(shown(given), reason) if reason else None
        if not is_folder and is_support_file(path, nested, _first_bytes):
            return None
        if path.is_symlink() and not _links_to_same_kind(path):
            return Skipped(shown(given), Phrase("It is a link to a folder or to another kind of file."))
        if is_folder:
            return Folder(given, source_path, self._encoding, site)
        if path.is_file():
            return File(shown(given), path, shown(source_path), self._encoding, site)
        return Skipped(shown(given), Phrase("It is neither a file nor a folder."))


def _first_bytes(path: Path, size: int) -> bytes:
    with suppress(OSError):
        if path.is_file():
            with path.open("rb") as stream:
                return stream.read(size)
    return b""


def _links_to_same_kind(link: Path) -> bool:
    """Whether a link's target is the same kind of file, so that `page.html` cannot expose a private key."""
    return link.is_file() and suffix_of(link.resolve().name) == suffix_of(link.name) != ""
