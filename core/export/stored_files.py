"""The attachments and images of collected documents, in a folder beside the export."""

import re
from collections.abc import Callable, Iterable, Mapping
from pathlib import Path
from urllib.parse import unquote

from pagepith.core.content.attachments import attachment_links, files_of
from pagepith.core.content.result import ExportedFile, Result
from pagepith.core.export.atomic import replacing, writing
from pagepith.core.sources.content_types import download_name
from pagepith.core.sources.resources.addresses import attachment_suffix
from pagepith.core.urls import lookup_key, site_of, split

_FOLDER = "files"
_STEM_LENGTH = 30
_IMAGE_SUFFIXES = {
    **{f"image/{kind}": f".{kind}" for kind in "apng avif bmp gif heic heif jxl png tiff webp".split()},
    **dict.fromkeys(("image/jpeg", "image/jpg", "image/pjpeg"), ".jpg"),
    **dict.fromkeys(("image/ico", "image/x-icon", "image/vnd.microsoft.icon"), ".ico"),
    "image/svg+xml": ".svg",
}
"""`mimetypes` is not used, since its answers vary with the machine."""


def stored_files(result: Result, stored: Mapping[str, tuple[str, str]]) -> tuple[ExportedFile, ...]:
    """Return the stored files that the body or a field points to.

    `stored` has the hash and the media type of each address.
    """
    if not stored:
        return ()
    by_key = {lookup_key(address): entry for address, entry in stored.items()}
    values = (
        value for cell in result.values.own_fields().values() for value in cell if value.type == "address"
    )
    downloads = (v.best for v in values if download_name(by_key.get(lookup_key(v.best), ("", ""))[1]))
    urls = dict.fromkeys([*files_of(result.body), *downloads])
    return tuple(exported_file(url, *by_key[key]) for url in urls if (key := lookup_key(url)) in by_key)


def count_missing(result: Result) -> int:
    """How many attachments on its own site a collected document links to and lacks."""
    present = {file.url for file in result.files}
    site = site_of(result.url)
    links = attachment_links(result.body).items()
    return sum(link.is_sure and url not in present and site_of(url) == site for url, link in links)


def write_files(beside: Path, files: Iterable[ExportedFile], read: Callable[[str], bytes]) -> None:
    """Write the files that are missing. A file's name has a digest of its bytes, so none is out of date."""
    for file in files:
        path = beside / file.path
        with writing(path):
            if not path.exists():
                path.parent.mkdir(exist_ok=True)
                with replacing(path) as stream:
                    stream.write(read(file.digest))


def exported_file(url: str, digest: str, media_type: str) -> ExportedFile:
    """The suffix is that of a document or an image, so a site cannot leave a program in the folder."""
    name = download_name(media_type) or unquote(split(url).path).rpartition("/")[2]
    stem = "-".join(re.findall(r"\w+", name.partition(".")[0]))[:_STEM_LENGTH] or "file"
    suffix = _IMAGE_SUFFIXES.get(media_type) or attachment_suffix(name) or attachment_suffix(url) or ".bin"
    return ExportedFile(url, f"{_FOLDER}/{stem}-{digest[:16]}{suffix}", digest)
