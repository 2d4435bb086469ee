"""Whether a list was read whole: no row of the page is left over, and no column is lost."""

from collections.abc import Callable, Collection, Iterator, Sequence
from itertools import chain, pairwise

from pagepith.core.fields.rows.repeated import are_alike, parts_of, step_to
from pagepith.core.fields.rules import FieldRule, RecordRule
from pagepith.core.fields.scopes import LineScopes, Scopes, TableScopes
from pagepith.core.page.dom import Element
from pagepith.core.page.page import Page
from pagepith.core.tables.hiding import hidden_elements
from pagepith.core.tables.table import DETAILS, GROUP

_LEAST_FILLED = 0.5
"""A column that nearly every row had in learning is lost if less than this share of the rows have it."""

_NEAR_BLOCKS = 3
"""A row within this many blocks of the others belongs to their list, wherever the markup puts it."""

_ROWS_COMPARED = 5


def is_incomplete(
    page: Page, rule: RecordRule, scopes: Scopes, fields: Sequence[tuple[FieldRule, Collection[int]]]
) -> bool:
    """Whether the records miss a row or a column of the page's list.

    `fields` has one rule of each field, with the records in which that field has a value.
    """
    if isinstance(scopes, TableScopes):
        return not all(scopes.has(f.column) for f, _ in fields if f.column not in ("", GROUP, DETAILS))
    if not rule.whole or not scopes.starts:
        return False
    if any(field.required and len(filled) < _LEAST_FILLED * len(scopes.starts) for field, filled in fields):
        return True
    return has_unread_rows(page, scopes)


def has_unread_rows(page: Page, scopes: Scopes) -> bool:
    """Whether the page shows, beside the records, another element that is built like them."""
    if isinstance(scopes, TableScopes | LineScopes):
        return False
    is_like_rows = similarity_test(scopes.starts)
    around = {above for start in scopes.starts for above in start.ancestors}
    return any(
        scopes.of(element) is None
        and element not in around
        and element.text.strip()
        and is_like_rows(element)
        and element not in hidden_elements(page)
        for element in chain(_neighbours(scopes.starts), _strays(page, scopes.starts))
    )


def similarity_test(rows: Sequence[Element]) -> Callable[[Element], bool]:
    """Return a test of whether an element is built like these rows."""
    samples = [(row.tag, parts_of(row)) for row in rows[:_ROWS_COMPARED]]
    return lambda element: any(
        tag == element.tag and are_alike(parts_of(element), parts) for tag, parts in samples
    )


def _neighbours(starts: Sequence[Element]) -> Iterator[Element]:
    """Yield the records' siblings, and the children of similar elements beside the records' parents."""
    parents = {parent for start in starts if isinstance(parent := start.parent, Element)}
    steps = set(map(step_to, parents))
    for above in {parent.parent for parent in parents}:
        for uncle in above or ():
            if type(uncle) is Element and step_to(uncle) in steps:
                yield from (child for child in uncle if type(child) is Element)


def _strays(page: Page, starts: Sequence[Element]) -> Iterator[Element]:
    """Yield the elements of the records' class just before or after them, which a stray tag has moved."""
    step = step_to(starts[0])
    read = set(starts)
    alike = page.tree.select(step) if "." in step else []
    for before, after in pairwise(alike):
        if (before in read) != (after in read):
            outline = page.outline
            first, second = (outline.blocks_in(outline.nodes.get(each, 0)) for each in (before, after))
            if second.start - first.stop <= _NEAR_BLOCKS:
                yield after if before in read else before
