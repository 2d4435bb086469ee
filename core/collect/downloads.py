"""Telling whether a reply is an attachment, and what it is called."""

from typing import NamedTuple
from urllib.parse import unquote

from pagepith.core.errors import InputError
from pagepith.core.phrase import Phrase
from pagepith.core.sources.content_types import download_type, media_type
from pagepith.core.sources.entries import NotAPageError
from pagepith.core.sources.resources.addresses import attachment_suffix
from pagepith.core.sources.web.client import Reply
from pagepith.core.sources.web.fetching import checked_file_reply
from pagepith.core.sources.web.validators import Validators
from pagepith.core.text import one_line, storable
from pagepith.core.urls import split

_OFFICE = "application/vnd.openxmlformats-officedocument"
_SUFFIXES = {
    "application/pdf": ".pdf",
    "application/msword": ".doc",
    "application/vnd.ms-excel": ".xls",
    "application/vnd.ms-powerpoint": ".ppt",
    f"{_OFFICE}.wordprocessingml.document": ".docx",
    f"{_OFFICE}.spreadsheetml.sheet": ".xlsx",
    f"{_OFFICE}.presentationml.presentation": ".pptx",
    "application/vnd.oasis.opendocument.text": ".odt",
    "application/vnd.oasis.opendocument.spreadsheet": ".ods",
    "application/rtf": ".rtf",
    "application/zip": ".zip",
    "application/x-rar-compressed": ".rar",
    "text/csv": ".csv",
}
_PDF_HEAD = 1024
"""A PDF's "%PDF" signature may be anywhere in this many bytes at its start."""
_LONGEST_NAME = 100


class Download(NamedTuple):
    data: bytes
    media_type: str
    """With the file's name, as `download_type` gives it."""
    validators: Validators


class NotAFileError(NotAPageError):
    """A reply that is neither a page nor an attachment."""


def download_in(reply: Reply, asked: str, words: str = "") -> Download:
    """Return the attachment in a reply. Raises InputError unless it is a whole attachment.

    `words` is the text of the link that led to it.
    """
    kind = media_type(reply.content_type)
    path_name = unquote(split(reply.url).path).rpartition("/")[2]
    names = [name for name in (path_name, words, reply.file_name or "") if attachment_suffix(name)]
    suffixes = (
        attachment_suffix(reply.file_name or ""),
        *map(attachment_suffix, (*names, asked)),
        _SUFFIXES.get(kind),
    )
    suffix = next(filter(None, suffixes), ".pdf" if reply.body.startswith(b"%PDF") else "")
    checked_file_reply(reply)
    if not (suffix or reply.file_name):
        raise NotAFileError(Phrase("It is {kind}, not a web page.", kind=kind or "text/plain"))
    is_false_pdf = suffix == ".pdf" and b"%PDF" not in reply.body[:_PDF_HEAD]
    if not reply.body or kind == "application/json" or is_false_pdf:
        raise InputError(Phrase("The server sent something else in the file's place."))
    stem = next(iter(names), reply.file_name or path_name).rsplit(".", 1)[0]
    name = storable(one_line(stem))[:_LONGEST_NAME] or "file"
    return Download(reply.body, download_type(reply.content_type, name + suffix), reply.validators)
