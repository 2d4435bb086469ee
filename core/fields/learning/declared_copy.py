"""The property of a page's JSON-LD or microdata that has the same values as were marked."""

import re
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from pagepith.core.fields.marks import MarkedValue
from pagepith.core.locators.declared import declared_expressions, declared_texts
from pagepith.core.page.page import Page
from pagepith.core.regex import regex

_OF_A_THREAD = regex(r"Posting\.(?:text|articleBody)|Question|QAPage|comment|Answer", re.IGNORECASE)
"""A thread declares its first post or a few replies, which says nothing of how many it shows."""
_SIGNS = regex(r"[\W_]+")


class DeclaredCopy(NamedTuple):
    """A declared property with the marked values.

    It shows which rules for a list take too much or too little, and is their fallback.
    """

    expression: str

    def agreement(self, page: Page, found: Iterable[str]) -> float | None:
        """Return the share of text that is both found and declared, or None if the page declares nothing."""
        declared, shown = _bare(declared_texts(page, self.expression)), _bare(found)
        if not declared:
            return None
        shared = _length_within(declared, shown) + _length_within(shown, declared)
        return shared / sum(map(len, declared + shown))


def declared_copy(examples: Sequence[MarkedValue], many: bool) -> DeclaredCopy | None:
    """Return the declared property that has the marked values, if any.

    Only values with words are matched. A number may equal another by chance, and is declared without its
    unit.
    """
    if any(example.attribute or not any(map(str.isalpha, example.text)) for example in examples):
        return None
    for expression in declared_expressions(examples[0].page):
        if many and _OF_A_THREAD.search(expression):
            continue
        values = (declared_texts(example.page, expression)[: None if many else 1] for example in examples)
        if all(
            _bare([example.text])[0] in _bare(declared)
            for example, declared in zip(examples, values, strict=True)
        ):
            return DeclaredCopy(expression)
    return None


def _bare(texts: Iterable[str]) -> list[str]:
    """Return the texts case-folded and without signs and spaces, in which declared and shown text differ."""
    return [_SIGNS.sub("", text.casefold()) for text in texts]


def _length_within(parts: list[str], others: list[str]) -> int:
    whole = "".join(others)
    return sum(len(part) for part in parts if part in whole)
