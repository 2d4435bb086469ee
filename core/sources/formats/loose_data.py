"""Values from JSON or a property list, in which any may be missing or of a wrong type."""

from typing import TypeVar

from pagepith.core.regex import regex

T = TypeVar("T")

_SURROGATE = regex("[\ud800-\udfff]")


def value_at(data: object, kind: type[T], *keys: str) -> T:
    """Return the value under nested keys. If it is missing or not of type `kind`, return `kind()`."""
    for key in keys:
        data = data.get(key) if isinstance(data, dict) else None
    if isinstance(data, str) and not data.isascii():
        # Browsers may log a lone surrogate, which no encoding can write.
        data = _SURROGATE.sub("\ufffd", data)
    return data if isinstance(data, kind) else kind()
