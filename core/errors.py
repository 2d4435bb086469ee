"""Errors whose message tells the analyst what happened and what to do."""

from pagepith.core.phrase import Phrase


class PagepithError(Exception):
    """The base of every error that Pagepith raises on purpose."""


class InputError(PagepithError, ValueError):
    """An input cannot be read as a page."""


class LimitError(InputError):
    """An input is past one of the stated limits."""


class RuleError(PagepithError, ValueError):
    """An XPath, a selector, a mark or a template file cannot be used."""


class ProjectError(PagepithError):
    """A project file cannot be opened or written."""


class OutputError(PagepithError):
    """A result cannot be written."""


class DamagedError(ProjectError):
    """Something in a project file cannot be read."""


class DamagedPageError(DamagedError, InputError):
    """The damage is to one page, so the project's other pages can still be used."""


def cause_of(error: Exception) -> str:
    """Return a sentence that says why one page could not be done."""
    if isinstance(error, PagepithError):
        cause: str = error.args[0]
        return cause
    if isinstance(error, MemoryError):
        return Phrase("There is not enough memory for it.")
    return Phrase("Pagepith had an internal error: {error}", error=repr(error)[:300])
