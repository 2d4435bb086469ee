"""The scale that a table states for all its figures, as in "In millions of dollars" or "单位：万元"."""

from collections.abc import Iterable, Iterator
from itertools import islice, takewhile

from pagepith.core.fields.formats.headings import mentioned_scale
from pagepith.core.locators.evaluation import FoundText
from pagepith.core.page.dom import Element
from pagepith.core.tables.grid import TABLES
from pagepith.core.text import one_line

_LONGEST_NOTE = 200
"""In characters. A longer text above a table is prose, where "in millions" may be about anything."""
_LINES_ABOVE = 2
_WRAPPERS = 3
_FIRST_ROWS = 3


def table_scales(values: Iterable[FoundText], language: str | None) -> frozenset[int]:
    """Return the scales of the tables that hold these values. A table that states none has scale 1."""
    tables = {value.element.closest(TABLES) for value in values}
    return frozenset(1 if table is None else _scale_of(table, language) for table in tables)


def _scale_of(table: Element, language: str | None) -> int:
    notes = (one_line(element.text) for element in _notes_of(table))
    scales = (mentioned_scale(note, language) for note in notes if len(note) <= _LONGEST_NOTE)
    return next((scale for scale in scales if scale != 1), 1)


def _notes_of(table: Element) -> Iterator[Element]:
    """Yield the caption, any first rows with only one text, and the lines above the table, nearest first."""
    yield from table.select(":scope > caption")
    for row in islice(table.select(":scope > * > tr"), _FIRST_ROWS):
        cells = [cell for cell in row.select(":scope > *") if cell.text.strip()]
        if len(cells) == 1:
            yield cells[0]
    above = (
        sibling
        for element in islice((table, *table.ancestors), _WRAPPERS)
        for sibling in element.previous_siblings
        if type(sibling) is Element and sibling.text.strip()
    )
    yield from islice(takewhile(_has_no_table, above), _LINES_ABOVE)


def _has_no_table(element: Element) -> bool:
    return not (element.matches(TABLES) or element.select_one(TABLES))
