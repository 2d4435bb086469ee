"""Rows that are known by how they are laid out: the records of tables, and lines with no element each."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from pagepith.core.fields.rows.repeated import step_to
from pagepith.core.fields.rows.selectors import selector_for
from pagepith.core.fields.rules import RECORDS, RecordRule
from pagepith.core.fields.scopes import LineScopes, TableScopes
from pagepith.core.page.dom import Element
from pagepith.core.page.page import Page, per_page
from pagepith.core.tables.grid import TABLES
from pagepith.core.tables.lines import Line, LineGrouping, line_rows, lines_of
from pagepith.core.tables.table import Table, tables_in, tables_with

_FEWEST_LINE_ROWS = 3
_MOST_LINES_A_ROW = 12
_USUAL_SHARE = 0.7
"""Lines are each a row if this share of them are alike."""


class TableRows(NamedTuple):
    """The records of the page's tables that have the same headings, or of one table that has none."""

    scopes: TableScopes

    def rule(self, page: Page) -> RecordRule:
        first = self.scopes.tables[0]
        if first.headings:
            return RecordRule(RECORDS, TABLES, headings=first.headings)
        selector = selector_for(page, [first.element], step_to(first.element))
        return RecordRule(RECORDS, selector, headings=first.columns)


class LineRows(NamedTuple):
    scopes: LineScopes
    holders: list[Element]
    grouping: LineGrouping
    tag: str
    is_regular: bool
    """The lines themselves suggest this way to divide them. Another takes marks to choose it."""

    def rule(self, page: Page) -> RecordRule:
        selector = selector_for(page, self.holders, step_to(self.holders[0]))
        return RecordRule(RECORDS, selector, lines=self.grouping, line_tag=self.tag)


@per_page
def table_rows(page: Page) -> list[TableRows]:
    """A table without headings, whose rows are all built alike, is left to `repeated_rows`."""
    by_headings: dict[tuple[str, ...], list[Table]] = {}
    found = []
    for table in tables_in(page):
        if table.headings:
            by_headings.setdefault(table.headings, []).append(table)
        elif table.needs_grid:
            found.append(TableRows(TableScopes([table])))
    for headings, tables in by_headings.items():
        found.append(TableRows(TableScopes(tables_with(page, [t.element for t in tables], headings))))
    return found


@per_page
def rows_of_lines(page: Page) -> list[LineRows]:
    """Each way to divide the lines of like elements into rows, the regular one first."""
    outline = page.outline
    lines = Counter(outline.boxes)
    for block in outline.preformatted:
        lines[outline.boxes[block]] += outline.texts[block].count("\n")
    alike: dict[tuple[int, str], list[int]] = {}
    for node in sorted(lines):
        alike.setdefault((outline.parents[node], step_to(outline.elements[node])), []).append(node)
    return [
        rows
        for nodes in alike.values()
        if any(lines[node] >= _FEWEST_LINE_ROWS for node in nodes)
        for rows in _divisions(page, [outline.elements[node] for node in nodes])
    ]


def _divisions(page: Page, holders: list[Element]) -> Iterator[LineRows]:
    lines = [line for holder in holders for line in lines_of(page, holder)]
    if len(lines) < _FEWEST_LINE_ROWS:
        return
    tags = [tag for tag, _ in Counter(tag for line in lines for tag in _tags(line)).most_common(2)]
    regular = _regular_division(lines)
    groupings: tuple[LineGrouping, ...] = ("groups", "each")
    ways = [(grouping, tag) for grouping in groupings for tag in (*tags, "")]
    for grouping, tag in dict.fromkeys([regular, *ways] if regular else ways):
        rows = [row for holder in holders for row in line_rows(page, holder, grouping, tag)]
        # With one row to an element, that element is the row.
        if len(rows) >= max(_FEWEST_LINE_ROWS, 1.5 * len(holders)):
            yield LineRows(LineScopes(rows), holders, grouping, tag, (grouping, tag) == regular)


def _regular_division(lines: list[Line]) -> tuple[LineGrouping, str] | None:
    gaps = [place for place, line in enumerate(lines) if line.after_gap]
    sizes = Counter(after - before for before, after in zip(gaps, [*gaps[1:], len(lines)], strict=True))
    size, groups = sizes.most_common(1)[0]
    has_groups = len(gaps) >= _FEWEST_LINE_ROWS and 1 < size <= _MOST_LINES_A_ROW
    (tags, *_), alike = Counter(map(_shape, lines)).most_common(1)[0]
    if alike >= _USUAL_SHARE * len(lines) and not (has_groups and groups == len(gaps)):
        return "each", tags[0] if tags else ""
    if has_groups:
        return "groups", ""
    # The first line's tag starts each row, if it comes back every few lines.
    for tag in _tags(lines[0])[:1]:
        if sum(line.has(tag) for line in lines) * _MOST_LINES_A_ROW >= len(lines):
            return "groups", tag
    return None


def _tags(line: Line) -> tuple[str, ...]:
    around = (piece.around[-2::-1] for piece in line.pieces if piece.text.strip())
    return tuple(dict.fromkeys(e.tag for own in around for e in own if e.tag != "font"))


def _shape(line: Line) -> tuple[tuple[str, ...], bool]:
    """Its first tag, and whether it has a digit."""
    return _tags(line)[:1], any(character.isdigit() for piece in line.pieces for character in piece.text)
