"""Characters that XML or a project file cannot hold."""

import re

_UNWRITABLE = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")


def writable(text: str) -> str:
    """Text without what XML forbids and terminals obey. A control that separates words becomes a space."""
    return _UNWRITABLE.sub(lambda found: " " if found[0].isspace() else "", text)


def storable(text: str) -> str:
    """Text without lone surrogates, which file names can hold and SQLite cannot."""
    return text.encode(errors="replace").decode()
