"""What a result says, in the form in which two versions of it are compared."""

import re
from hashlib import blake2b

from pagepith.core.content.attachments import pictures_of
from pagepith.core.content.counters import is_counting_column, without_counters
from pagepith.core.content.parts import Part
from pagepith.core.fields.values import Record
from pagepith.core.regex import regex

Lines = dict[str, list[str]]
"""Lines of text by key.

A key names a field, a kind of record or, if it starts with `#`, a part of the body.
"""

_ANNOTATED_KINDS = frozenset("heading item quote note caption code label".split())
_SIGNATURE = regex(
    r"(?<=[?&;])(?:\w*token|sig|signature|expires|policy|key-pair-id|ossaccesskeyid|auth_key|x-(?:amz|goog|oss)-[\w-]+"
    r"|_?wpnonce|nonce|timestamp|_t?|\w*sess(?:ion)?_?(?:id)?|sid(?==\w{16}))=[^&#\s]*&?",
    re.IGNORECASE,
)
_LIST_PLACE = regex(r"(?<=[?&])[\w-]+=(?:%3F)?(?:p|pg|page)%3D\d+(?:&|\Z)", re.IGNORECASE)
"""A parameter that only holds the list's page to go back to, which changes as a row moves down the list."""


def without_signature(address: str) -> str:
    """Return the address without the parameters that sign it or name a session. They differ at each visit."""
    return _SIGNATURE.sub("", address) if "=" in address else address


def comparable(line: str) -> str:
    if line.startswith(("http://", "https://")):
        return _LIST_PLACE.sub("", without_signature(line)).rstrip("?&")
    return without_counters(line)


def markup_lines(body: Part) -> Lines:
    """What a body says that its plain text does not show."""
    parts = body.descendants()
    links = (part.attributes.get("href", "") for part in parts)
    return {
        "#links": [address for address in links if address and not address.startswith("#")],
        "#pictures": pictures_of(body),
        "#struck out": [part.text for part in parts if part.kind == "deleted"],
    }


def markup_digest(body: Part) -> str:
    """Return a hash that changes when the body's links, pictures, roles or labels change."""
    lines = {name: list(map(comparable, texts)) for name, texts in markup_lines(body).items()}
    lines["#structure"] = [
        " ".join(
            [part.kind, *(part.attributes.get(key, "") for key in ("level", "name")), comparable(part.text)]
        )
        for part in body.descendants()
        if part.kind in _ANNOTATED_KINDS
    ]
    return blake2b(ascii(lines).encode(), digest_size=12).hexdigest()


def without_counting_columns(values: Record) -> Record:
    return values.with_fields(
        lambda fields: {name: value for name, value in fields.items() if not is_counting_column(name)}
    )
