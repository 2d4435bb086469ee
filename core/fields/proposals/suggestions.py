"""Suggesting fields: text that varies from page to page beside a label that does not."""

from collections.abc import Sequence
from typing import NamedTuple

from pagepith.core.fields.proposals.labelled import Pair, labelled_values, name_of
from pagepith.core.fields.rules import Mark
from pagepith.core.page.page import Page

_MOST_PAGES = 20
_MOST_SUGGESTIONS = 30
_SAMPLES = 3

_SHARE_OF_PAGES = 0.5
"""A label belongs to the template only if at least this share of the pages have it."""


class Suggestion(NamedTuple):
    name: str
    samples: tuple[str, ...]
    page: int
    """The index of the page that `mark` is on. To accept the suggestion, make that mark on that page."""
    mark: Mark


def suggest_fields(pages: Sequence[Page]) -> list[Suggestion]:
    """Suggest fields for the template of these pages, in reading order.

    With only one page, only obvious labels are used.
    """
    pages = pages[:_MOST_PAGES]
    seen: dict[str, dict[int, Pair]] = {}
    for number, page in enumerate(pages):
        for name, pair in labelled_values(page, plain_only=len(pages) == 1).items():
            seen.setdefault(name, {})[number] = pair
    fewest = min(len(pages), max(2, _SHARE_OF_PAGES * len(pages)))
    constant = {name for name, pairs in seen.items() if len(pairs) >= fewest}
    suggestions = []
    for name, pairs in seen.items():
        values = tuple(dict.fromkeys(pair.value for pair in pairs.values()))
        # If some rows are optional, the text after a heading varies too, but it is just the next label.
        varies = len(values) > 1 and not any(name_of(value) in constant for value in values)
        if name in constant and (varies or len(pages) == 1):
            number, pair = next(iter(pairs.items()))
            page = pages[number]
            mark = Mark(name, page.paths.of(page.outline.elements[pair.node]), pair.value)
            suggestions.append(Suggestion(name, values[:_SAMPLES], number, mark))
    return suggestions[:_MOST_SUGGESTIONS]
