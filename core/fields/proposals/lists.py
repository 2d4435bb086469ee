"""A page's lists and tables, with their rows and named columns."""

from dataclasses import dataclass
from typing import NamedTuple

from pagepith.core.fields.proposals.columns import columns_of
from pagepith.core.fields.proposals.rows import Rows, candidate_rows, row_nodes, selector_for
from pagepith.core.fields.reading import read_fields
from pagepith.core.fields.rules import RECORDS, FieldRule, RecordRule, ValueRule
from pagepith.core.page.dom import Element
from pagepith.core.page.page import Page, per_page

_MOST_TRIED = 12


class ProposedRow(NamedTuple):
    elements: tuple[Element, ...]
    """One, or the siblings that the row is spread over."""
    cells: dict[str, str]
    link: str | None
    """The address that the row leads to. It is absolute if the page's own address is known."""


@dataclass(frozen=True)
class ProposedList:
    rows: list[ProposedRow]
    rules: tuple[ValueRule, ...]
    """The cells are what these read from the page."""


@per_page
def proposed_lists(page: Page) -> list[ProposedList]:
    """The likeliest first."""
    lists = (_read(page, rows) for _, rows in candidate_rows(page)[:_MOST_TRIED])
    return [each for each in lists if len(each.rows) > 1]


def _read(page: Page, rows: Rows) -> ProposedList:
    outline, selector = page.outline, selector_for(page, rows)
    columns = columns_of(page, list(row_nodes(page, rows.starts, rows.siblings)))
    rules = (
        RecordRule(RECORDS, selector, siblings=rows.siblings),
        *(FieldRule(c.name, selector + c.path, attribute=c.attribute, record=RECORDS) for c in columns),
    )
    values = read_fields(page, rules)
    cells = values.tree().rows()
    starts = tuple(outline.nodes.get(start, 0) for start in values.record_starts.get(RECORDS, ()))
    found = [
        ProposedRow(tuple(outline.elements[node] for node in nodes), own, own.get("link") or None)
        for nodes, own in zip(row_nodes(page, starts, rows.siblings), cells, strict=False)
    ]
    return ProposedList(found, rules)
