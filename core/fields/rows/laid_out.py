"""Rows that are found by their layout: the records of tables, and lines that have no element of their own."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise
from typing import NamedTuple

from pagepith.core.fields.rows.repeated import alike_nodes, step_to
from pagepith.core.fields.rows.selectors import selector_for
from pagepith.core.fields.rules import RECORDS, RecordRule
from pagepith.core.fields.scopes import LineScopes, TableScopes
from pagepith.core.page.dom import Element
from pagepith.core.page.page import Page, per_page
from pagepith.core.tables.grid import TABLES
from pagepith.core.tables.lines import Line, LineGrouping, line_rows, lines_of
from pagepith.core.tables.table import Table, tables_of, tables_with
from pagepith.core.text import one_line

_FEWEST_LINE_ROWS = 3
_HOLDERS_COMPARED = 30
_MANY_ROWS = 5
_NEARLY_ALL = 0.9
_ROWS_PER_HOLDER = 1.3
_HEADINGS = ("h2", "h3", "h4", "h5", "h6")
_MOST_LINES_PER_ROW = 12
_USUAL_SHARE = 0.7
"""Lines are each a row if this share of them are alike."""


class TableRows(NamedTuple):
    """The records of the page's tables that have the same headings, or of one table that has none."""

    scopes: TableScopes
    table: Table
    """The first table with exactly these columns. The other tables may have more."""

    def rule(self, page: Page) -> RecordRule:
        first = self.table
        if first.headings:
            return RecordRule(RECORDS, TABLES, headings=first.headings)
        selector = selector_for(page, [first.element], step_to(first.element))
        return RecordRule(RECORDS, selector, headings=first.columns)


@dataclass(frozen=True)
class LineRows:
    page: Page
    holders: list[Element]
    grouping: LineGrouping
    tag: str
    is_regular: bool
    """Whether the lines themselves suggest this division. Any other division is only chosen by marks."""

    @cached_property
    def scopes(self) -> LineScopes:
        rows = (line_rows(self.page, holder, self.grouping, self.tag) for holder in self.holders)
        return LineScopes([row for holder_rows in rows for row in holder_rows])

    @property
    def is_list(self) -> bool:
        """Whether nearly every row has a link and bare text, and the rows are most of their holders."""
        if not self.is_regular:
            return False
        scopes = self.scopes
        rows = range(len(scopes.rows))
        full = sum(
            any(line.has("a") for line in scopes.rows[n]) and bool(scopes.units(n, "own")) for n in rows
        )
        size = sum(len(scopes.units(row, "element")[0].text) for row in rows)
        whole = sum(len(one_line(holder.text)) for holder in self.holders)
        return full >= _NEARLY_ALL * len(rows) and size >= _USUAL_SHARE * whole and len(rows) > _MANY_ROWS

    def rule(self, page: Page) -> RecordRule:
        selector = selector_for(page, self.holders, _holder_step(self.holders[0]))
        return RecordRule(RECORDS, selector, lines=self.grouping, line_tag=self.tag)


@per_page
def table_rows(page: Page) -> list[TableRows]:
    """Return the lists that the page's tables form.

    A table without headings, whose rows are all built alike, is left to `repeated_rows`.
    """
    by_headings: dict[tuple[str, ...], Table] = {}
    having: dict[str, list[Element]] = {}
    lists = []
    for table in tables_of(page).values():
        if table.headings:
            by_headings.setdefault(table.headings, table)
            for heading in table.headings:
                having.setdefault(heading, []).append(table.element)
        elif table.needs_grid:
            lists.append(TableRows(TableScopes([table]), table))
    for headings, first in by_headings.items():
        alike = tables_with(page, min((having[heading] for heading in headings), key=len), headings)
        lists.append(TableRows(TableScopes(alike), first))
    return lists


@per_page
def rows_of_lines(page: Page) -> list[LineRows]:
    """Return each way to divide the lines of similar elements into rows, the regular one first."""
    outline = page.outline
    lines = Counter(outline.boxes)
    for block in outline.preformatted:
        lines[outline.boxes[block]] += outline.texts[block].count("\n")
    alike: dict[tuple[int, str], list[int]] = {}
    for (path, step), by_parent in alike_nodes(page).items():
        for run in by_parent.values():
            for node in run:
                if lines[node] and step == step_to(outline.elements[node]):
                    alike.setdefault((path, _holder_step(outline.elements[node])), []).append(node)
    return [
        rows
        for nodes in alike.values()
        if any(lines[node] > 1 for node in nodes)
        for rows in _divisions(page, [outline.elements[node] for node in nodes])
    ]


def _holder_step(holder: Element) -> str:
    """Return the selector for an element that holds lines.

    A cell's selector includes its column, since each column holds a different kind of line.
    """
    if holder.tag != "td":
        return step_to(holder)
    column = 1 + sum(type(sibling) is Element for sibling in holder.previous_siblings)
    return f"{step_to(holder)}:nth-child({column})"


def _divisions(page: Page, holders: list[Element]) -> Iterator[LineRows]:
    lines = [line for holder in holders[:_HOLDERS_COMPARED] for line in lines_of(page, holder)]
    if sum(line.is_own for line in lines) < _FEWEST_LINE_ROWS:
        return
    tags = [tag for tag, _ in Counter(tag for line in lines for tag in _tags(line)).most_common(3)]
    regular = _regular_division(lines)
    groupings: tuple[LineGrouping, ...] = ("groups", "each")
    ways = [(grouping, tag) for grouping in groupings for tag in (*tags, "")]
    for grouping, tag in dict.fromkeys([regular, *ways] if regular else ways):
        counts = [len(line_rows(page, holder, grouping, tag)) for holder in holders[:_HOLDERS_COMPARED]]
        # If each element has about one row, the element itself is the row.
        if sum(counts) >= max(_FEWEST_LINE_ROWS, _ROWS_PER_HOLDER * sum(map(bool, counts))):
            yield LineRows(page, holders, grouping, tag, (grouping, tag) == regular)


def _regular_division(all_lines: list[Line]) -> tuple[LineGrouping, str] | None:
    lines = [line for line in all_lines if line.is_own]
    gaps = [place for place, line in enumerate(lines) if line.after_gap or line.after_block]
    sizes = Counter(after - before for before, after in pairwise([*gaps, len(lines)]))
    size, groups = sizes.most_common(1)[0]
    has_groups = len(gaps) >= _FEWEST_LINE_ROWS and 1 < size <= _MOST_LINES_PER_ROW
    (tags, _), alike = Counter(map(_shape, lines)).most_common(1)[0]
    is_alike = alike >= _USUAL_SHARE * len(lines)
    after_blocks = sum(line.after_block for line in lines)
    if after_blocks >= max(_FEWEST_LINE_ROWS, _USUAL_SHARE * len(gaps)) and (size == 1 or not is_alike):
        # Blocks and bare lines alternate. A row starts at a heading, or else at the first bare line's tag.
        first = all_lines.index(lines[0])
        headings = [tag for line in all_lines[first - 1 : first] for tag in _tags(line) if tag in _HEADINGS]
        if openers := headings or _tags(lines[0]):
            return "groups", openers[0]
    is_even = has_groups and groups == len(gaps) and not lines[0].is_heading
    if is_alike and (tags or not is_even):
        return "each", tags[0] if tags else ""
    if has_groups:
        return "groups", ""
    # The first line's tag starts each row, if it repeats every few lines.
    for tag in _tags(lines[0])[:1]:
        if sum(line.has(tag) for line in lines) * _MOST_LINES_PER_ROW >= len(lines):
            return "groups", tag
    return None


def _tags(line: Line) -> tuple[str, ...]:
    around = (fragment.around[-2::-1] for fragment in line.fragments if fragment.text.strip())
    return tuple(dict.fromkeys(e.tag for elements in around for e in elements if e.tag != "font"))


def _shape(line: Line) -> tuple[tuple[str, ...], bool]:
    """Its first tag, and whether it has a digit."""
    return _tags(line)[:1], any(
        character.isdigit() for fragment in line.fragments for character in fragment.text
    )
