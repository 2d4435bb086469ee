"""The attachments and images of collected documents, in a folder beside the export."""

import mimetypes
import re
from collections.abc import Callable, Iterable, Mapping
from pathlib import Path
from urllib.parse import unquote

from pagepith.core.content.attachments import files_of
from pagepith.core.content.parts import Part
from pagepith.core.content.result import ExportedFile
from pagepith.core.export.atomic import replacing, writing
from pagepith.core.sources.resources.addresses import attachment_suffix
from pagepith.core.urls import lookup_key, split

_FOLDER = "files"
_STEM_LENGTH = 30


def stored_files(body: Part, stored: Mapping[str, tuple[str, str]]) -> tuple[ExportedFile, ...]:
    """Those that the body points to. `stored` gives the hash and the media type of each address."""
    by_key = {lookup_key(address): entry for address, entry in stored.items()}
    found = (
        (url, by_key[key]) for url in (files_of(body) if stored else ()) if (key := lookup_key(url)) in by_key
    )
    return tuple(ExportedFile(url, _path(url, *entry), entry[0]) for url, entry in found)


def write_files(beside: Path, files: Iterable[ExportedFile], read: Callable[[str], bytes]) -> None:
    """A file is named after its bytes, so one that is there already is right."""
    for file in files:
        with writing(path := beside / file.path):
            if not path.exists():
                path.parent.mkdir(exist_ok=True)
                with replacing(path) as stream:
                    stream.write(read(file.digest))


def _path(url: str, digest: str, media_type: str) -> str:
    """The suffix is that of a document or an image, so a site cannot leave a program in the folder."""
    image = mimetypes.guess_extension(media_type) if media_type.startswith("image/") else None
    words = re.findall(r"\w+", unquote(split(url).path).rpartition("/")[2].partition(".")[0])
    stem = "-".join(words)[:_STEM_LENGTH] or "file"
    return f"{_FOLDER}/{stem}-{digest[:16]}{image or attachment_suffix(url) or '.bin'}"
