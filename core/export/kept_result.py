"""A page's result as the check keeps it, so that an export of its rows need not extract the page again."""

import zlib
from dataclasses import replace
from typing import NamedTuple

import msgspec

from pagepith.core.content.attachments import files_of
from pagepith.core.content.comparing import markup_digest
from pagepith.core.content.parts import Part
from pagepith.core.content.result import Result
from pagepith.core.metadata.dates import date_from_iso


class KeptResult(NamedTuple):
    """Stands in for a `Document` that has no flaw and is no part of a longer one."""

    page_result: Result
    """Its body has only the images and the links to files, so it serves only formats that write no body."""
    is_accepted: bool
    markup: str
    """The `markup_digest` of the whole body."""
    flaw: None = None
    split: None = None


def dump_kept(result: Result, is_accepted: bool) -> bytes | None:
    """None for a result that JSON cannot hold, such as one with a lone surrogate."""
    files = set(files_of(result.body))
    pointers: list[Part | str] = [
        Part(part.kind, part.attributes, [part.text])
        for part in (result.body.descendants() if files else ())
        if part.kind == "image" or part.attributes.get("href", "").partition("#")[0] in files
    ]
    # The date goes apart, since it may be a month or a year.
    date, markup = result.metadata.date, markup_digest(result.body)
    rest = replace(result, body=Part("body", {}, pointers), metadata=result.metadata._replace(date=None))
    try:
        return zlib.compress(msgspec.json.encode((rest, date and date.isoformat(), is_accepted, markup)), 1)
    except (TypeError, ValueError):
        return None


def load_kept(data: bytes) -> KeptResult | None:
    """None if the data is damaged. The page is then extracted, as any other."""
    try:
        result, date, is_accepted, markup = msgspec.json.decode(
            zlib.decompress(data), type=tuple[Result, str | None, bool, str]
        )
        metadata = result.metadata._replace(date=date_from_iso(date) if date else None)
    except (zlib.error, ValueError, RecursionError, msgspec.DecodeError):
        return None
    return KeptResult(replace(result, metadata=metadata), is_accepted, markup)
