"""Regular expressions that the analyst writes."""

from functools import lru_cache
from typing import Any

from pagepith.core.errors import RuleError
from pagepith.core.phrase import Phrase


@lru_cache(maxsize=256)
def compiled_pattern(pattern: str, for_search: bool = False) -> Any:
    """RE2 never backtracks, so a search takes time in proportion to the text. Raises RuleError.

    `for_search` ignores case, and lets ^ and $ match at each line.
    """
    return _compiled(pattern, "(?im)" if for_search else "", within_line=False)


@lru_cache(maxsize=2048)  # Learning a label tries hundreds, and the same ones again after each click.
def line_pattern(pattern: str) -> Any:
    """A pattern that is matched in each line by itself. Raises RuleError."""
    return _compiled(pattern, "(?m)", within_line=True)


def _compiled(pattern: str, flags: str, within_line: bool) -> Any:
    import re2

    options = re2.Options()
    options.log_errors = False
    options.never_nl = within_line
    try:
        return re2.compile(flags + pattern, options)
    except (re2.error, UnicodeError) as error:
        cause = error.args[0].decode(errors="replace") if isinstance(error.args[0], bytes) else str(error)
        message = Phrase("{pattern} is not a regular expression: {cause}", pattern=pattern, cause=cause)
        raise RuleError(message) from None
