"""The columns of a table's records, and those of rows that are lines."""

from collections.abc import Iterator
from dataclasses import replace
from math import sqrt

from pagepith.core.fields.prices import price_in
from pagepith.core.fields.proposals.column import ProposedColumn
from pagepith.core.fields.proposals.text_columns import cuts_by_label, cuts_by_place, cuts_in_line
from pagepith.core.fields.proposals.worth import Filling, even_total, list_score, text_worth
from pagepith.core.fields.reading import read_field
from pagepith.core.fields.rows.laid_out import TableRows
from pagepith.core.fields.rows.repeated import step_to
from pagepith.core.fields.rules import ITSELF, Cut
from pagepith.core.fields.scopes import LineScopes, Scopes
from pagepith.core.page.dom import Element
from pagepith.core.page.outline import tidy
from pagepith.core.page.page import Page
from pagepith.core.tables.table import DETAILS, GROUP

_USUAL_SHARE = 0.8
_ADDRESSES = {"a[href]": "href", "img": "src"}


def table_columns(page: Page, rows: TableRows) -> list[ProposedColumn]:
    scopes, table = rows
    names = list(table.columns)
    if len(scopes.tables) > 1:
        names.append(GROUP)
    columns = []
    for name in dict.fromkeys(names):
        cells = [cell for record_cells in scopes.cells(name) for cell in record_cells] or [table.element]
        shown = name if name in (*table.headings, GROUP, DETAILS) else ""
        blank = ProposedColumn(ITSELF, [cells[0], cells[-1]], {}, name=shown, column=name)
        column = _read(page, scopes, blank)
        if name != GROUP or len(set(column.values.values())) > 1:
            columns.append(column)
        for path, attribute in _ADDRESSES.items():
            if any(cell.select_one(path) for cell in cells):
                address = _read(page, scopes, replace(blank, path=path, attribute=attribute, name=""))
                # A few pictures that repeat from row to row are icons.
                distinct = set(address.values.values())
                if attribute == "href" or len(distinct) > _USUAL_SHARE * len(address.values):
                    columns.append(address)
    return columns


def line_columns(page: Page, scopes: LineScopes) -> list[ProposedColumn]:
    columns = [_read(page, scopes, blank).trimmed() for blank in _line_parts(scopes)]
    addresses = (
        ProposedColumn(path, scopes.starts[:1], {}, attribute) for path, attribute in _ADDRESSES.items()
    )
    return [*columns, *(_read(page, scopes, blank) for blank in addresses)]


def laid_out_score(page: Page, holders: list[Element], columns: list[ProposedColumn], rows: int) -> float:
    """Return a score comparable to that of repeated elements.

    `holders` are the elements that hold the rows.
    """
    outline, worth = page.outline, text_worth(page)
    nodes = [outline.nodes[holder] for holder in holders if holder in outline.nodes]
    runs = (run for node in nodes for run in outline.runs[outline.run_starts[node] : outline.run_stops[node]])
    # The share of the text's worth that is left after the discounts for its position in the page.
    standing = sum(worth[node] for node in nodes) / (sum(sqrt(len(run.strip())) for run in runs) or 1)
    filled = [column for column in columns if column.values]
    fillings = []
    for column in filled:
        share = len(column.values) / rows
        if column.is_address:
            fillings.append(Filling(share, 0, is_address=True))
        else:
            amounts = [sqrt(len(text)) for text in column.values.values()]
            fillings.append(Filling(share, standing * even_total(amounts)))
    priced = {row for column in filled for row, text in column.values.items() if price_in(text)}
    return list_score(fillings, len(priced) / rows)


def _line_parts(scopes: LineScopes) -> Iterator[ProposedColumn]:
    """Yield the columns of rows that are lines.

    The first division that fits is used: by label, by element and the text between, by line, or by separator.
    """
    rows = range(len(scopes.rows))
    lines = [scopes.units(row, "line") for row in rows]

    def of_text(cuts: list[Cut]) -> Iterator[ProposedColumn]:
        return (
            ProposedColumn(ITSELF, scopes.rows[0][0].fragments[0].around[-1:], {}, cut=cut) for cut in cuts
        )

    by_step: dict[str, dict[int, Element]] = {}
    for row in rows:
        elements = scopes.inner(row)
        for element in elements:
            if element.parent not in elements:
                by_step.setdefault(step_to(element), {}).setdefault(row, element)
    if labelled := cuts_by_label(lines):
        yield from of_text(labelled)
    elif any(len(by_row) >= _USUAL_SHARE * len(rows) for by_row in by_step.values()):
        yield from (ProposedColumn(step, list(by_row.values())[:1], {}) for step, by_row in by_step.items())
        yield from of_text(cuts_by_place([scopes.units(row, "own") for row in rows], "own") or [Cut("own")])
    elif any(len(row_lines) > 1 for row_lines in lines):
        yield from of_text(
            cuts_by_place(lines, "line") or [Cut("line", place=1), Cut("line", place=2, onward=True)]
        )
    else:
        yield from of_text(cuts_in_line([row_lines[0].text for row_lines in lines]))


def _read(page: Page, scopes: Scopes, blank: ProposedColumn) -> ProposedColumn:
    by_row = read_field(page, [blank.rule("", "")], scopes)
    return replace(blank, values={row: tidy(" ".join(v.text for v in by_row[row])) for row in sorted(by_row)})
