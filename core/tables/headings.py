"""Which rows of a table are its headings, and the names that they give to its columns."""

import re
from collections.abc import Callable

from pagepith.core.page.dom import Element
from pagepith.core.regex import regex
from pagepith.core.tables.grid import Cell, Row, slots_of
from pagepith.core.text import one_line

TextOf = Callable[[Element], str]

_MOST_ROWS_ABOVE = 8
"""The headings must start within this many rows. Titles and pagers may come before them."""
_MOST_HEADING_ROWS = 4
_ROWS_COMPARED = 20
_LONGEST_PLAIN_HEADING = 40
_LONGEST_NAME = 80

_HEADING_CLASS = regex(r"head|(?<![a-z])(?:hdr|th)(?![a-z])", re.IGNORECASE)
_BOLD_STYLE = regex(r"font-weight\s*:\s*(?:bold|[6-9]00)", re.IGNORECASE)
# Icon fonts draw their arrows with characters for private use.
_SORT_SIGNS = regex("[▲△▴▵▼▽▾▿↑↓↕⇅⇵⬆⬇⬍⏶⏷\ufe0e\ufe0f\ue000-\uf8ff]")


def heading_rows(grid: list[Row], text_of: TextOf) -> list[int]:
    """Return the indexes of the rows that name the columns. Titles and empty rows may be above them."""
    filled = [
        (index, cells)
        for index, row in enumerate(grid[: _MOST_ROWS_ABOVE + _ROWS_COMPARED])
        if (cells := [cell for cell in row.cells if text_of(cell.element)])
    ]
    while filled and _is_title(filled[0][1]):
        del filled[0]
    if not filled or filled[0][0] >= _MOST_ROWS_ABOVE:
        return []
    headings: list[int] = []
    for index, cells in filled:
        is_lower_tier = bool(headings) and any(cell.columns > 1 for cell in grid[headings[-1]].cells)
        is_heading = _is_declared(grid[index], cells) or (
            (is_lower_tier or not headings) and _is_set_apart(grid[index], cells)
        )
        if not is_heading or (headings and _is_title(cells) and cells[0].columns > 1):
            break
        headings.append(index)
    first_index, first_cells = filled[0]
    below = [cells for index, cells in filled[1:] if not _is_title(cells)]
    if headings and not _is_declared(grid[first_index], first_cells):
        # If every row is bold, being bold does not make a row a heading.
        rest = [(index, cells) for index, cells in filled[len(headings) :] if not _is_title(cells)]
        if rest and all(_is_set_apart(grid[index], cells) for index, cells in rest):
            headings = []
    if len(headings) > _MOST_HEADING_ROWS:
        return headings[:1]
    if not headings and _names_figures(first_cells, below, text_of):
        return [first_index]
    return headings


def column_names(headings: list[Row], width: int, text_of: TextOf) -> list[str]:
    """For each column its headings from the top down, or "" where it has none."""
    tiers = slots_of(headings, width)
    names = []
    for column in range(width):
        texts = (heading_text(text_of(cell.element)) for tier in tiers if (cell := tier[column]))
        names.append(" ".join(dict.fromkeys(filter(None, texts)))[:_LONGEST_NAME].strip())
    return names


def heading_text(text: str) -> str:
    """A heading on one line, without the arrow that shows how the table is sorted."""
    words = one_line(_SORT_SIGNS.sub(" ", text))
    return "".join(filter(str.isprintable, words)).rstrip(":： ")


def heading_key(name: str) -> str:
    """Return a key for comparing headings that ignores spacing, case and final full stops."""
    return "".join(name.casefold().split()).rstrip(".")


def is_bold(cell: Element) -> bool:
    """Whether the markup makes all of a cell's text bold."""
    text = cell.text.strip()
    return any(
        inner.text.strip() == text
        for inner in cell.iter_elements(include_self=True)
        if inner.tag in ("b", "strong") or _BOLD_STYLE.search(inner.attr("style") or "")
    )


def _is_title(filled: list[Cell]) -> bool:
    return len(filled) == 1 and filled[0].column == 0


def _is_declared(row: Row, filled: list[Cell]) -> bool:
    # The cell in the corner is often a `td`.
    named = filled[1:] if len(filled) > 2 else filled
    heads_row = filled[-1].element.attr("scope") == "row" or filled[-1].element.attr("role") == "rowheader"
    return row.section == "thead" or (all(cell.is_heading for cell in named) and not heads_row)


def _is_set_apart(row: Row, filled: list[Cell]) -> bool:
    """Whether a row of ordinary cells is bold, or has a class that calls it a heading."""
    if any(len(cell.element.text.strip()) > 2 * _LONGEST_NAME for cell in filled):
        return False
    if _has_heading_class(row.element) or _BOLD_STYLE.search(row.element.attr("style") or ""):
        return True
    return all(_has_heading_class(cell.element) or is_bold(cell.element) for cell in filled)


def _has_heading_class(element: Element) -> bool:
    return _HEADING_CLASS.search(element.attr("class") or "") is not None


def _names_figures(first: list[Cell], below: list[list[Cell]], text_of: TextOf) -> bool:
    """Whether a plain first row has only a few words in each cell, above a column of figures or dates."""
    texts = {cell.column: text_of(cell.element) for cell in first}
    is_worded = all(
        len(text) <= _LONGEST_PLAIN_HEADING and any(map(str.isalpha, text)) and not re.search(r"\d", text)
        for text in texts.values()
    )
    if len(below) < 2 or not is_worded or len(set(texts.values())) < len(texts):
        return False
    if first[0].is_heading or any(cell.element.select_one("a[href]") for cell in first):
        return False
    rows = [{cell.column: text_of(cell.element) for cell in cells} for cells in below]
    if any(row.get(column) == text for row in rows for column, text in texts.items()):
        return False
    return any(all(re.search(r"\d", row.get(column, "")) for row in rows) for column in texts)
