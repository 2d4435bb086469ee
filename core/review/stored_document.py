"""A page's document as the project stores it, so that the page need not be extracted again.

Only the build of Pagepith that wrote one ever reads it, so this form can change without a migration.
"""

import zlib
from dataclasses import replace
from typing import Any, NamedTuple

import msgspec

from pagepith.core.content.comparing import markup_digest
from pagepith.core.content.result import Result
from pagepith.core.document import Document
from pagepith.core.metadata.dates import date_from_iso
from pagepith.core.paging.splitting import Split
from pagepith.core.phrase import Phrase
from pagepith.core.review.saved_selection import SavedSelection


class StoredDocument(NamedTuple):
    """Has the members of a `Document` that an export reads, and what accepting the page would store."""

    page_result: Result
    is_accepted: bool
    flaw: tuple[str, str] | None
    split: Split | None
    markup: str
    """The `markup_digest` of its body."""
    selection: SavedSelection | None
    """None for a page that is accepted already."""


class _Packed(NamedTuple):
    document: StoredDocument
    """Without its date and its flaw, which MessagePack would not give back as they were."""
    date: str | None
    """A date may be only a month or a year."""
    flaw: tuple[str, str, dict[str, Any]] | None
    """The notice, and the pattern and the values of its cause."""


_DECODER = msgspec.msgpack.Decoder(_Packed)


def dump_document(document: Document) -> bytes | None:
    """Return None for a document that cannot be stored, such as one whose text has a lone surrogate."""
    result = document.page_result
    date = result.metadata.date
    stored = StoredDocument(
        replace(result, metadata=result.metadata._replace(date=None)),
        document.is_accepted,
        None,
        document.split,
        markup_digest(result.body),
        None if document.is_accepted else SavedSelection.of(document.page, document.selection),
    )
    flaw = None
    if document.flaw:
        notice, cause = document.flaw
        flaw = notice, cause.pattern, cause.values
    try:
        data = zlib.compress(
            msgspec.msgpack.encode(_Packed(stored, date.isoformat() if date else None, flaw)), 1
        )
    except (TypeError, ValueError, RecursionError):
        return None
    return _checksum(data) + data


def is_undamaged(data: bytes) -> bool:
    return data[:4] == _checksum(data[4:])


def _checksum(data: bytes) -> bytes:
    return zlib.crc32(data).to_bytes(4)


def load_document(data: bytes) -> StoredDocument | None:
    """Return None if the data cannot be read."""
    try:
        stored, date, flaw = _DECODER.decode(zlib.decompress(data[4:]))
        result = stored.page_result
        metadata = result.metadata._replace(date=date_from_iso(date) if date else None)
        return stored._replace(
            page_result=replace(result, metadata=metadata),
            flaw=(flaw[0], Phrase(flaw[1], **flaw[2])) if flaw else None,
        )
    except (zlib.error, TypeError, ValueError, LookupError, RecursionError, msgspec.DecodeError):
        return None
