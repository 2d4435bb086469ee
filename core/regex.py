"""Regular expressions that are compiled on first use.

Pagepith has hundreds, and one page needs few of them. Compiling all would slow every start by a seventh.
"""

import re
from typing import Any, AnyStr, cast


class _LazyRegex:
    def __init__(self, pattern: str | bytes, flags: int) -> None:
        self.pattern = pattern
        self._flags = flags

    def __getattr__(self, name: str) -> Any:
        # The member is stored on this object, so later calls cost no more than on a compiled pattern.
        member = getattr(re.compile(self.pattern, self._flags), name)
        setattr(self, name, member)
        return member


def regex(pattern: AnyStr, flags: int = 0) -> re.Pattern[AnyStr]:
    """Use this in place of `re.compile` for a constant. Functions such as `re.sub` do not take the result."""
    return cast("re.Pattern[AnyStr]", _LazyRegex(pattern, flags))
