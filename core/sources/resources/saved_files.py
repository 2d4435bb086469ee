"""The files beside a saved page, and the limit on which of them the page may read."""

import os
import re
import tempfile
from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import partial
from pathlib import Path, PurePath, PurePosixPath
from typing import TypeVar
from unicodedata import normalize
from urllib.parse import quote, unquote

from pagepith.core import limits
from pagepith.core.page.source import Resource, Source
from pagepith.core.phrase import Phrase
from pagepith.core.regex import regex
from pagepith.core.sources.resources.loading import with_resources
from pagepith.core.sources.sniffing import (
    ARCHIVE_SUFFIXES,
    HEAD_BYTES,
    PAGE_SUFFIXES,
    starts_as_page,
    suffix_of,
)
from pagepith.core.sources.streams import too_large
from pagepith.core.urls import SAVED_BASE

P = TypeVar("P", bound=PurePath)
FileReader = Callable[[PurePosixPath], bytes | None]

# These are the file types that a page may read. `mimetypes` is not used, since it varies with the machine.
RESOURCE_TYPES = (
    {".css": "text/css", ".svg": "image/svg+xml", ".jpg": "image/jpeg", ".jfif": "image/jpeg"}
    | {f".{kind}": f"image/{kind}" for kind in ("apng", "avif", "bmp", "gif", "ico", "jpeg", "png", "webp")}
    | {f".{kind}": f"font/{kind}" for kind in ("eot", "otf", "ttf", "woff", "woff2")}
)

# "Web page, complete" names its folder after the page, with an ending in the browser's language.
_COMPANION = regex(
    r"(.+)[-_.](?:files|dateien|fichiers|archivos|arquivos|ficheiros|bestanden|file|filer|pliki|soubory"
    r"|datoteke|dosyalar|tiedostot|elemei)",
    re.IGNORECASE,
)
# Files of these types are skipped silently. Reporting each would hide the messages that matter.
_SUPPORT_SUFFIXES = frozenset(
    ".css .js .mjs .map .eot .otf .ttf .woff .woff2 .ico .pith .pith-wal .pith-shm".split()
)
# No file system has longer paths.
_LONGEST_ADDRESS = 4096
_SITE_SIGNS = ("index.html", "index.htm", "index.xhtml", "_static")
_HOST_NAME = regex(r"www\.[\w.-]+|[\w.-]+\.(?:com|org|net|edu|gov|info|io|cn|tw|hk|jp|uk|de|fr)")


def is_support_file(path: P, nested: bool, start: Callable[[P, int], bytes]) -> bool:
    """Whether a file among pages is a stylesheet, script or similar file, which is skipped silently.

    `start` returns a file's first bytes. An image counts only if it is `nested`, because one directly in the
    folder that the user named may have been meant as a page.
    """
    if path.name.startswith("."):
        return not _has_page_or_archive_name(path.name)
    suffix = suffix_of(path.name)
    has_support_suffix = suffix in _SUPPORT_SUFFIXES or (nested and suffix in RESOURCE_TYPES)
    # The content is checked too, because a mirror names each page after its URL, which may end in "Node.js".
    return has_support_suffix and not starts_as_page(start(path, HEAD_BYTES))


def _has_page_or_archive_name(name: str) -> bool:
    # macOS keeps the attributes of a.html in ._a.html.
    return suffix_of(name) in PAGE_SUFFIXES + ARCHIVE_SUFFIXES and not name.startswith("._")


def is_left_out(folder: P, exists: Callable[[P], bool]) -> bool:
    """Whether a folder among pages is skipped: a hidden one, macOS metadata, or a page's resources."""
    return folder.name.startswith(".") or folder.name == "__MACOSX" or is_companion(folder, exists)


def why_left_out(folder: P, files: Iterable[str], start: Callable[[P, int], bytes]) -> Phrase | None:
    """Return the reason to report for a skipped folder, or None if skipping it loses no page.

    `files` are the names of the files in the folder.
    """
    if not any(map(_has_page_or_archive_name, files)):
        return None
    if not (match := _COMPANION.fullmatch(folder.name)):
        return Phrase("It is a hidden folder. To read its pages, give it by name.")
    ending = re.escape(os.fsencode(folder.name.removeprefix(match[1])))
    embeds = re.compile(rb"""(?:src=|url\()["']?[^"'<>]{0,1000}%s/""" % ending, re.IGNORECASE)
    pages = (start(folder.parent / (match[1] + suffix), limits.PAGE_BYTES) for suffix in PAGE_SUFFIXES)
    if any(embeds.search(page.replace(b"\0", b"")) for page in pages):
        return None
    return Phrase("It seems to hold the files of the page beside it. To read its pages, give it by name.")


def is_companion(folder: P, exists: Callable[[P], bool]) -> bool:
    """Whether a folder holds a saved page's resources. The HTML files there are its frames and adverts."""
    match = _COMPANION.fullmatch(folder.name)
    return match is not None and any(exists(folder.parent / (match[1] + suffix)) for suffix in PAGE_SUFFIXES)


def in_companion(path: str) -> bool:
    """Whether a path is directly inside a folder that is named as browsers name a saved page's folder."""
    return bool(_COMPANION.fullmatch(PurePosixPath(path).parent.name))


def saved_page(page: Source, place: PurePosixPath, read: FileReader, hidden: int = 0) -> Source:
    """Return the page with resources from the files around it, on disk or in a ZIP.

    `place` is the page's path, and `read` returns a file by its path. The first `hidden` folders of `place`
    are above the user's input, so the source does not name them.
    """
    page = replace(page, base=SAVED_BASE + quote(os.fsencode(place)))
    return with_resources(page, partial(_load, place, read), hidden)


def _load(place: PurePosixPath, read: FileReader, address: str) -> Resource | None:
    if not address.startswith(SAVED_BASE) or len(address) > _LONGEST_ADDRESS:
        return None
    written, _, query = address.removeprefix(SAVED_BASE).partition("?")
    path = PurePosixPath(unquote(written, errors="surrogateescape").replace("\\", "/").lstrip("/"))
    suffix = PurePosixPath(re.split("[?@](?=[^.]*=|[0-9.]*$)", path.name)[0]).suffix.lower()
    media_type = RESOURCE_TYPES.get(path.suffix.lower()) or RESOURCE_TYPES.get(suffix)
    if "\0" in str(path) or not path.name or _is_hidden_from(place, path):
        return None
    # Browsers save resources under any name, but only into a companion folder.
    if not media_type and not in_companion(str(path)):
        return None
    # macOS stores accented letters decomposed, and wget keeps a URL's query in the file's name.
    names = dict.fromkeys([str(path), normalize("NFD", str(path)), normalize("NFC", str(path))])
    if query and "/" not in query:
        names[f"{path}?{query}"] = None
    # A reference that starts with / means the site's root, which may be any folder above the page.
    for root in reversed(place.parents):
        for name in names:
            if (data := read(root / name)) is not None:
                return Resource(data, media_type or "application/octet-stream")
    return None


def _is_hidden_from(page: PurePosixPath, path: PurePosixPath) -> bool:
    """Whether a path has a hidden part, other than a folder that the page is in or its own companion."""
    return any(
        step.name.startswith(".")
        and step not in page.parents
        and not (step.parent == page.parent and is_companion(step, page.__eq__))
        for step in (path, *path.parents)
    )


def site_folder(start: Path) -> Path:
    """Return the outermost folder around `start` that looks like a site, or else `start` itself.

    A site has an index page or Sphinx's `_static`, or is named after a host, as mirroring programs do.
    The search stops below the home folder, the temporary folder and the root, which belong to no site.
    """
    site = start
    shared = {os.path.expanduser("~"), tempfile.gettempdir()}  # noqa: PTH111 (Path.home can raise)
    for folder in (site, *site.parents):
        if str(folder) in shared or folder == folder.parent:
            break
        if _HOST_NAME.fullmatch(folder.name) or any(
            os.access(folder / sign, os.F_OK) for sign in _SITE_SIGNS
        ):
            site = folder
    return site


def read_within(site: Path, path: PurePosixPath) -> bytes | None:
    """A resource file's bytes, unless it, or what it links to, lies outside the site folder."""
    try:
        # If a page was saved alone, most of its resources are missing. This is the fastest check for that.
        if not os.access(f"{site}/{path}", os.R_OK):
            return None
        file = (site / path).resolve(strict=True)
        if not (file.is_relative_to(site.resolve()) and file.is_file()):
            return None
        if file.stat().st_size <= limits.RESOURCE_BYTES:
            return file.read_bytes()
    except (OSError, RuntimeError, ValueError):
        return None
    raise too_large(limits.RESOURCE_BYTES)
