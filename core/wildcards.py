"""Arguments such as `*.html`, which the shells of Windows pass on as they are."""

import os
from collections.abc import Iterable
from glob import glob


def expand_wildcards(arguments: Iterable[str]) -> list[str]:
    """`*` and `?` are expanded. An argument that names a file, or matches none, stays."""
    expanded = []
    for argument in arguments:
        is_pattern = ("*" in argument or "?" in argument) and not os.path.lexists(argument)
        matches = glob(argument.replace("[", "[[]")) if is_pattern else []  # noqa: PTH207 (it may be absolute)
        expanded += sorted(matches) or [argument]
    return expanded
