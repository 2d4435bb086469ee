"""A page's lists and tables, with their rows and named columns."""

from contextlib import suppress
from dataclasses import dataclass
from itertools import islice
from typing import NamedTuple

from pagepith.core.errors import RuleError
from pagepith.core.fields.proposals.columns import ProposedTable
from pagepith.core.fields.proposals.naming import field_rules, header_of
from pagepith.core.fields.proposals.rows import RepeatedRows, candidate_rows, row_nodes, selector_for
from pagepith.core.fields.reading import read_fields
from pagepith.core.fields.rules import RECORDS, FieldRule, RecordRule
from pagepith.core.page.dom import Element
from pagepith.core.page.outline import Outline
from pagepith.core.page.page import Page, per_page

_MOST_TRIED = 24
_MOST_PROPOSED = 5
_ROWS_ABOVE = 4
"""How far above the first of its rows a table's header may be."""


class ProposedRow(NamedTuple):
    elements: tuple[Element, ...]
    """One, or the siblings that the row is spread over."""
    cells: dict[str, str]
    link: str | None
    """The address that the row leads to. It is absolute if the page's own address is known."""


@dataclass(frozen=True)
class ProposedList:
    """The rows are what the rules read, so a template with these rules gives the same."""

    rows: list[ProposedRow]
    record_rule: RecordRule
    field_rules: tuple[FieldRule, ...]


@per_page
def proposed_lists(page: Page) -> list[ProposedList]:
    """The likeliest first. None of them is mostly the text of an earlier one."""
    outline = page.outline
    headed = (_below_header(outline, rows) for rows in candidate_rows(page)[:_MOST_TRIED])
    tables = [(ProposedTable(page, rows, bool(header)), header) for rows, header in headed]
    proposed: list[ProposedList] = []
    taken: set[int] = set()
    for table, header in sorted(tables, key=lambda each: -each[0].score):
        nodes = {n for row in table.rows.nodes for n in range(row[0], outline.ends[row[-1]])}
        if table.score > 0 and len(proposed) < _MOST_PROPOSED and len(nodes & taken) < len(nodes) / 2:
            # A selector past the limits of a rule could not be taken.
            with suppress(RuleError):
                if len((found := _read(table, header)).rows) > 1:
                    proposed.append(found)
                    taken |= nodes
    return proposed


def _below_header(outline: Outline, rows: RepeatedRows) -> tuple[RepeatedRows, list[str]]:
    """The rows, less one that is their table's header, and that header's texts."""
    first = rows.nodes[0][0]
    if outline.tags[first] != "tr" or rows.siblings:
        return rows, []
    if (header := header_of(outline, first)) and not header_of(outline, rows.nodes[1][0]):
        place = list(outline.children(outline.parents[first])).index(first) + 1
        return RepeatedRows(rows.nodes[1:], f"{rows.step}:not(:nth-child({place}))"), header
    table, width = outline.parents[outline.parents[first]], len(list(outline.children(first)))
    above = (row for part in outline.children(table) for row in outline.children(part) if row < first)
    headers = (header_of(outline, row) for row in islice(above, _ROWS_ABOVE))
    return rows, next((header for header in headers if len(header) == width), [])


def _read(table: ProposedTable, header: list[str]) -> ProposedList:
    page, outline, selector = table.page, table.page.outline, selector_for(table.page, table.rows)
    record = RecordRule(RECORDS, selector, siblings=table.rows.siblings)
    fields = tuple(field_rules(table, selector, header))
    values = read_fields(page, (record, *fields))
    starts = values.record_starts.get(RECORDS, []) if fields else []
    nodes = row_nodes(outline, [outline.nodes.get(start, 0) for start in starts], record.siblings)
    link = next((rule.name for rule in fields if rule.attribute == "href"), "")
    rows = [
        ProposedRow(tuple(outline.elements[node] for node in own), cells, cells.get(link) or None)
        for own, cells in zip(nodes, values.tree().rows(), strict=False)
    ]
    return ProposedList(rows, record, fields)
