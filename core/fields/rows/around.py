"""Finding the lists that an element may belong to."""

from collections.abc import Iterator
from typing import NamedTuple

from pagepith.core.fields.rows.laid_out import LineRows, TableRows, rows_of_lines, table_rows
from pagepith.core.fields.rows.repeated import repeated_rows
from pagepith.core.fields.scopes import Scopes
from pagepith.core.locators.candidates import names
from pagepith.core.page.dom import Element
from pagepith.core.page.outline import BLOCK_TAGS, lineage
from pagepith.core.page.page import Page
from pagepith.core.tables.grid import TABLES

_DEEPEST_FIELD = 12
"""The most levels between a record and a value in it."""


class ElementRows(NamedTuple):
    scopes: Scopes
    siblings: int = 0


def table_around(page: Page, element: Element) -> TableRows | None:
    """The innermost table around an element, if the element is in one of its records."""
    table = element.closest(TABLES)
    if table is None:
        return None
    lists = (rows for rows in table_rows(page) if any(other.element == table for other in rows.scopes.tables))
    return next((rows for rows in lists if rows.scopes.of(element) is not None), None)


def lines_around(page: Page, element: Element) -> list[LineRows]:
    box = next(above for above in lineage(element) if above.tag in BLOCK_TAGS)
    return [rows for rows in rows_of_lines(page) if box in rows.holders]


def elements_around(page: Page, element: Element) -> Iterator[ElementRows]:
    """Repeated elements, each alone and with the siblings that follow it."""
    outline = page.outline
    lists = [
        ElementRows(Scopes([outline.elements[row[0]] for row in rows.nodes], siblings), siblings)
        for rows in repeated_rows(page, near=outline.nodes.get(element, 0))
        for siblings in dict.fromkeys([0, rows.siblings])
    ]
    # Replies can be nested to any depth, and rows under several tabs have different parents.
    known = {tuple(rows.scopes.starts) for rows in lists}
    for above in lineage(element)[:_DEEPEST_FIELD]:
        for name in names(above)[:2]:
            if len(alike := page.tree.select(name)) > 1 and tuple(alike) not in known:
                lists.append(ElementRows(Scopes(alike)))
    return (rows for rows in lists if rows.scopes.of(element) is not None)
