"""Whether a list was read whole: no row of the page is left over, and no column is lost."""

from collections.abc import Collection, Iterator, Sequence

from pagepith.core.fields.rows.repeated import step_to
from pagepith.core.fields.rules import FieldRule, RecordRule
from pagepith.core.fields.scopes import LineScopes, Scopes, TableScopes
from pagepith.core.page.dom import Element
from pagepith.core.page.page import Page
from pagepith.core.tables.hiding import hidden_elements
from pagepith.core.tables.table import DETAILS, GROUP

_LEAST_FILLED = 0.5
"""A column that nearly every row had is lost if fewer than this share of the rows have it."""

_LEAST_SHARED = 0.6
"""An element is built like a row if the two have this share of their kinds of part in common."""

_ROWS_COMPARED = 5


def is_incomplete(
    page: Page, rule: RecordRule, scopes: Scopes, fields: Sequence[tuple[FieldRule, Collection[int]]]
) -> bool:
    """`fields` has a rule of each field, with the records in which that field has a value."""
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
    samples = [(start.tag, _parts(start)) for start in scopes.starts[:_ROWS_COMPARED]]
    around = {above for start in scopes.starts for above in start.ancestors}
    for element in _neighbours(scopes.starts):
        if scopes.of(element) is None and element not in around and element.text.strip():
            own = _parts(element)
            is_alike = any(
                tag == element.tag and len(own & parts) > _LEAST_SHARED * len(own | parts)
                for tag, parts in samples
            )
            if is_alike and element not in hidden_elements(page):
                return True
    return False


def _neighbours(starts: Sequence[Element]) -> Iterator[Element]:
    """The records' siblings, and the children of any like element beside their parents."""
    parents = {parent for start in starts if isinstance(parent := start.parent, Element)}
    steps = set(map(step_to, parents))
    for above in {parent.parent for parent in parents}:
        for uncle in above or ():
            if type(uncle) is Element and step_to(uncle) in steps:
                yield from (child for child in uncle if type(child) is Element)


def _parts(element: Element) -> set[str]:
    return set(map(step_to, element.iter_elements()))
