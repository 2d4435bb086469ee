"""Readers: files, archives and URLs become sources."""

import os
import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import partial
from pathlib import Path, PurePosixPath

from pagepith.core.errors import InputError
from pagepith.core.page.encoding import checked_encoding
from pagepith.core.page.parsing import check_size
from pagepith.core.page.source import Source
from pagepith.core.phrase import Phrase
from pagepith.core.sources.entries import Entry, Found, Skipped, unpack
from pagepith.core.sources.files import File, Folder, StandardInput, absolute, shown
from pagepith.core.sources.origin import recover_url
from pagepith.core.sources.sniffing import ARCHIVE_SUFFIXES, PAGE_SUFFIXES, suffix_of
from pagepith.core.urls import file_path, web_url, without_password

__all__ = ["Fetching", "Skipped", "count_files", "is_one_page", "locate", "pasted", "read", "read_file"]


@dataclass(frozen=True)
class Fetching:
    """How the URLs among the inputs are fetched."""

    images: bool = True
    """Whether to fetch images. If false, only stylesheets are fetched, since extraction reads no more."""
    wanted: Callable[[str], bool] | None = None
    """Whether a listed URL is still to be fetched."""

    def pages(
        self, urls: Iterable[str], encoding: str | None = None, listed: bool = True
    ) -> Iterator[Source | Skipped]:
        from pagepith.core.sources.web.fetching import fetch_pages

        for result in fetch_pages(filter(self.wanted, urls), listed=listed, images=self.images):
            yield result.read_as(encoding) if isinstance(result, Source) else result


class _Url(Entry):
    def __init__(self, url: str, fetching: Fetching, encoding: str | None) -> None:
        self.name = without_password(url)
        self._fetch = partial(fetching.pages, [url], encoding, listed=False)

    @property
    def holds_many(self) -> bool:
        # This keeps every request in the user's own process.
        return True

    def _contents(self) -> Iterable[Found]:
        return self._fetch()


def locate(given: str | Path, fetching: Fetching | None = None, encoding: str | None = None) -> Entry:
    """The entry for an input, which is not read yet. Raises InputError if there is no such thing.

    Only a `str`, not a `Path`, can be a URL or `-`. A list of URLs is fetched only if `fetching` is given.
    `encoding` applies to pages, URL lists, and file names in a ZIP that states no encoding for them.
    It overrides what a server or container states.
    """
    encoding = encoding and checked_encoding(encoding)
    if isinstance(given, str):
        if given == "-":
            return StandardInput(encoding)
        if url := web_url(given):
            return _Url(url, fetching or Fetching(), encoding)
        if given.startswith("file://"):
            given = file_path(given)
    if not os.path.exists(given):  # noqa: PTH110 (Path.exists raises for a name that is too long)
        name = without_password(shown(given))[:500]
        if re.match(r"www\.|\w+://", name):
            raise InputError(
                Phrase("There is no file named {name}. A URL starts with http:// or https://.", name=name)
            )
        raise InputError(Phrase("There is no file or folder named {name}.", name=name))
    path = Path(given)
    if path.is_dir():
        return Folder(path, PurePosixPath("" if path.name == ".." else path.name), encoding)
    fetch = None
    if fetching and suffix_of(path.name) not in PAGE_SUFFIXES + ARCHIVE_SUFFIXES:
        fetch = partial(fetching.pages, encoding=encoding)
    return File(shown(path), absolute(path), shown(path.name), encoding, named=True, fetch=fetch)


def read(given: str | Path, encoding: str | None = None) -> Iterator[Source | Skipped]:
    """Yield the pages of a file, folder, archive, URL, list of URLs or `-`, and whatever was skipped."""
    return unpack([locate(given, Fetching(), encoding)])


def read_file(path: str | Path, encoding: str | None = None) -> Source:
    """The one page in a file. Never uses the network."""
    page, reason = None, None
    for item in unpack([locate(Path(path), encoding=encoding)]):
        if isinstance(item, Skipped):
            reason = reason or item.reason
        elif page:
            raise InputError(
                Phrase("{name} holds more than one page. Add it to a project instead.", name=shown(path))
            )
        else:
            page = item
    if page is None:
        reason = reason or Phrase("The folder holds no web page.")
        raise InputError(Phrase("{name}: {reason}", name=shown(path), reason=reason))
    return page


def is_one_page(given: str) -> bool:
    """Whether an input is, by its name alone, a single page."""
    return (
        given == "-"
        or bool(web_url(given))
        or (suffix_of(given) in PAGE_SUFFIXES and not Path(given).is_dir())
    )


def count_files(inputs: Iterable[str | Path]) -> int | None:
    """Return how many items reading will yield, or None if that is not known without opening a file."""
    waiting: list[Iterator[Found]] = [(locate(given) for given in inputs if os.path.exists(given))]  # noqa: PTH110
    count = 0
    while waiting:
        for item in waiting.pop():
            if isinstance(item, Folder):
                waiting.append(item.open())
            elif isinstance(item, Entry) and item.holds_many:
                return None
            else:
                count += 1
    return count or None


def pasted(html: str, url: str | None = None) -> Source:
    """Return HTML from the clipboard as a source. Without a `url`, the URL is recovered from the markup."""
    if not html.strip():
        raise InputError(Phrase("It is empty."))
    data = Source.of(html).html
    check_size(data)
    return Source.of(html, web_url(url) or recover_url(data, "utf-8"), "pasted")
