"""Selectors for some rows of a page."""

from collections.abc import Iterator, Sequence
from itertools import islice

from pagepith.core.fields.rows.repeated import step_to
from pagepith.core.locators import evaluation
from pagepith.core.locators.stable_names import is_stable
from pagepith.core.page.dom import Element, escape_identifier
from pagepith.core.page.outline import ancestors
from pagepith.core.page.page import Page

_MOST_STEPS = 8


def selector_for(page: Page, rows: Sequence[Element], step: str) -> str:
    """The shortest selector with a class or id that finds these rows and the fewest other elements.

    `step` tells the rows from their siblings.
    """
    best, fewest = "", 0
    for selector in _selectors(rows, step):
        if (count := len(evaluation.find(page, selector))) < fewest or not best:
            best, fewest = selector, count
        if count == len(rows):
            break
    return best


def _selectors(rows: Sequence[Element], step: str) -> Iterator[str]:
    """Yield selectors by name, which also work on other pages, and then selectors by position."""
    named = counted = step
    by_position = []
    for above, above_last in islice(zip(ancestors(rows[0]), ancestors(rows[-1]), strict=True), _MOST_STEPS):
        name_step = position_step = step_to(above)
        if above == above_last:
            if (name := above.attr("id")) and is_stable(name):
                name_step = position_step = f"{escape_identifier(above.tag)}#{escape_identifier(name)}"
            else:
                before = sum(type(e) is Element and e.tag == above.tag for e in above.previous_siblings)
                position_step += f":nth-of-type({before + 1})"
        named, counted = f"{name_step} > {named}", f"{position_step} > {counted}"
        by_position.append(counted)
        if "." in named or "#" in named:
            yield named
    yield from (named, *by_position)
