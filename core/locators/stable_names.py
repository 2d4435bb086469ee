"""Telling the ids and classes that a person wrote from those that a build or a database made."""

import re
from functools import lru_cache

from pagepith.core.regex import regex

# Names that say what state or place an element is in, or only how it floats, and not what it is.
_TRANSIENT = regex(
    r"(?:.*[-_])?(?:active|current|selected|first|last|odd|even|alt|hover|focus|open|loaded|clearfix)"
    r"|(?:is|has|no)-.*|(?:tag|category)-.+|c[fl]|clear|clearboth|f[lr]|on|cur",
    re.IGNORECASE,
)
_GENERATED = regex(
    r"\d{3,}"  # a database id
    r"|^(?:css|sc|jsx|svelte|emotion|jss|ember|astro|ng-tns)-.*"  # a styling framework's hash
    r"|(?<=__)(?=[A-Za-z_-]*\d|[a-z_-]*[A-Z][A-Z_-]|(?:[a-z]?[A-Z]){2})[\w-]{5,6}$"  # a CSS module's hash
    r"|(?<![A-Za-z\d])(?=[A-Za-z]*\d+[A-Za-z]+\d|\d+[A-Za-z]*[A-Z]|[a-z]+\d+[a-z]*[A-Z]{2})[A-Za-z\d]{5,}"
    r"|^(?=(?:[a-z]{0,2}[A-Z]){3}|[a-z]{1,2}[A-Z][a-z]?[A-Z])(?=.*[a-z])[A-Za-z]{5,7}$"  # random letters
)
_SHORTEST_STEM = 3


@lru_cache(maxsize=1 << 15)
def is_stable(name: str) -> bool:
    """Whether an id or class looks written by a person, rather than made by a build or for one page."""
    return not (_TRANSIENT.fullmatch(name) or _GENERATED.search(name) or name.isdigit())


def stem(name: str) -> str | None:
    """The stable start of a generated name: `post-` of `post-1234`."""
    generated = _GENERATED.search(name)
    return name[: generated.start()] if generated and generated.start() >= _SHORTEST_STEM else None
