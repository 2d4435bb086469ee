"""Values from JSON or a property list, in which any may be missing or of a wrong type."""

import re
from typing import TypeVar

T = TypeVar("T")

_SURROGATE = re.compile("[\ud800-\udfff]")


def value_at(data: object, kind: type[T], *keys: str) -> T:
    """The value under nested keys, or the empty one of its `kind` where there is none such."""
    for key in keys:
        data = data.get(key) if isinstance(data, dict) else None
    if isinstance(data, str) and not data.isascii():
        # Browsers log half a character as it is, and no encoding can write it.
        data = _SURROGATE.sub("\ufffd", data)
    return data if isinstance(data, kind) else kind()
