"""A page's lists and tables, with their rows and named columns."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import partial
from typing import NamedTuple

from pagepith.core.errors import RuleError
from pagepith.core.fields.losses import has_unread_rows, similarity_test
from pagepith.core.fields.proposals.column import ProposedColumn
from pagepith.core.fields.proposals.columns import RepeatedColumns
from pagepith.core.fields.proposals.heading_row import below_headings
from pagepith.core.fields.proposals.laid_out import laid_out_score, line_columns, table_columns
from pagepith.core.fields.proposals.naming import named_columns
from pagepith.core.fields.proposals.worth import even_total, in_furniture, text_worth
from pagepith.core.fields.reading import by_name, find_records, read_field
from pagepith.core.fields.rows.laid_out import LineRows, TableRows, rows_of_lines, table_rows
from pagepith.core.fields.rows.repeated import RepeatedRows, build_of, repeated_rows, step_to, text_sizes
from pagepith.core.fields.rows.selectors import selector_for
from pagepith.core.fields.rules import RECORDS, FieldRule, RecordRule
from pagepith.core.fields.scopes import Scopes
from pagepith.core.fields.values import Record, Value
from pagepith.core.locators import evaluation
from pagepith.core.locators.labels import label_of
from pagepith.core.page.dom import Element
from pagepith.core.page.page import Page, per_page
from pagepith.core.tables.grid import TABLES
from pagepith.core.text import one_line

_MOST_TRIED = 24
_MOST_PROPOSED = 5
_NEARLY_ALL = 0.9
_MOST_OF_A_GROUP = 0.7
_FEWEST_IN_A_GROUP = 3
_GROUPS_COMPARED = 4
_ITEM_TAGS = frozenset("article dd div li p".split())


class ProposedRow(NamedTuple):
    elements: tuple[Element, ...]
    """One, or the siblings that the row is spread over."""
    cells: dict[str, str]
    link: str | None
    """The address that the row leads to. It is absolute if the page's own address is known."""


@dataclass(frozen=True)
class ProposedList:
    """A list with the rules that read it.

    The rows come from those rules, so a template gives the same rows.
    """

    rows: list[ProposedRow]
    record_rule: RecordRule
    field_rules: tuple[FieldRule, ...]
    step: str = ""
    """For repeated elements, the end of the rows' selector that tells them from their siblings."""


class _Candidate(NamedTuple):
    score: float
    nodes: list[int]
    """The nodes of its rows, or those that hold the rows."""
    read: Callable[[], ProposedList]


@per_page
def proposed_lists(page: Page) -> list[ProposedList]:
    """Return the page's lists, the likeliest first.

    A list that mostly overlaps an earlier one is left out.
    """
    outline = page.outline
    proposed: list[ProposedList] = []
    taken: set[int] = set()
    for candidate in sorted([*_laid_out(page), *_repeated(page)], key=lambda candidate: -candidate.score):
        if candidate.score <= 0 or len(proposed) == _MOST_PROPOSED:
            break
        nodes = {node for top in candidate.nodes for node in range(top, outline.ends[top])}
        if len(nodes & taken) >= len(nodes) / 2:
            continue
        try:
            proposal = candidate.read()
        except RuleError:
            # The selector exceeds the limits for a rule, so the list could not be used.
            continue
        if len(proposal.rows) > 1 and not _is_furniture(page, proposal):
            elements = {element for row in proposal.rows for element in row.elements}
            # A list that was followed past a stray tag may contain an earlier list, and then replaces it.
            contained = (
                place
                for place, earlier in enumerate(proposed)
                if all(row.elements[0] in elements for row in earlier.rows)
            )
            # A list replaces nothing if its selector only happens to find more than its own rows.
            finds_more = len(elements) > len(candidate.nodes)
            is_loose = finds_more and proposal.record_rule.expression != proposal.step
            place = next(contained, len(proposed)) if proposal.step and not is_loose else len(proposed)
            proposed[place : place + 1] = [proposal]
            tops = (outline.nodes[element] for element in elements if element in outline.nodes)
            taken.update(nodes, *(range(top, outline.ends[top]) for top in tops))
    return proposed


def _is_furniture(page: Page, proposal: ProposedList) -> bool:
    """Whether the rows are in a breadcrumb, a footer or a menu."""
    ends = proposal.rows[0].elements[0], proposal.rows[-1].elements[0]
    return all(in_furniture(page)[page.outline.nodes.get(element, 0)] for element in ends)


def _laid_out(page: Page) -> Iterator[_Candidate]:
    lists: list[tuple[TableRows | LineRows, list[Element], list[ProposedColumn]]] = [
        (rows, [table.element for table in rows.scopes.tables], table_columns(page, rows))
        for rows in table_rows(page)
        if len(rows.scopes.starts) > 1
    ]
    lists += [
        (rows, rows.holders, line_columns(page, rows.scopes))
        for rows in rows_of_lines(page)
        if rows.is_regular
    ]
    for rows, holders, columns in lists:
        score = laid_out_score(page, holders, columns, len(rows.scopes.starts))
        nodes = [page.outline.nodes[holder] for holder in holders if holder in page.outline.nodes]
        yield _Candidate(score, nodes, partial(_read_laid_out, page, rows, columns))


def _repeated(page: Page) -> Iterator[_Candidate]:
    """The repeated elements with the most text, apart from those that are better read in another way."""
    outline, worth = page.outline, text_worth(page)
    tables = {table.element for rows in table_rows(page) for table in rows.scopes.tables}
    joined: set[Element] = set()
    for table_list in table_rows(page):
        if len(table_list.scopes.tables) > 1:
            joined.update(table.element for table in table_list.scopes.tables)
    holders = {holder for rows in rows_of_lines(page) if rows.is_list for holder in rows.holders}

    def is_read_otherwise(rows: RepeatedRows) -> bool:
        first = outline.elements[rows.nodes[0][0]]
        last = [outline.elements[node] for node in rows.nodes[-1]]
        if tables and first.closest(TABLES) in tables and last[0].closest(TABLES) in tables:
            return True
        is_of_lines = last[0].parent in holders or not holders.isdisjoint(last)
        if _are_groups(page, rows):
            return True
        return is_of_lines or _is_form(first) or (bool(joined) and _is_mostly(last, joined))

    lists = [rows for rows in repeated_rows(page) if not is_read_otherwise(rows)]
    lists.sort(key=lambda rows: -even_total([sum(worth[node] for node in row) for row in rows.nodes]))
    for rows in lists[:_MOST_TRIED]:
        divided = RepeatedColumns(page, *below_headings(page, rows))
        yield _Candidate(
            divided.score, [n for row in rows.nodes for n in row], partial(_read_repeated, divided)
        )


def _are_groups(page: Page, rows: RepeatedRows) -> bool:
    """Whether the rows are each a list of linked items with little else, such as a year with its notices."""
    counts = [_linked_items(page, row) for row in rows.nodes[:_GROUPS_COMPARED]]
    return all(counts) and max(counts) >= _FEWEST_IN_A_GROUP


def _linked_items(page: Page, row: list[int]) -> int:
    """Count the similar siblings that make up most of a row.

    Return 0 unless each links to a different page.
    """
    outline, sizes = page.outline, text_sizes(page)
    alike: dict[object, list[int]] = {}
    for node in (node for top in row for node in range(top + 1, outline.ends[top])):
        if outline.tags[node] in _ITEM_TAGS and outline.tags[node : outline.ends[node]].count("a"):
            kind = outline.parents[node], step_to(outline.elements[node]), build_of(outline, node)
            alike.setdefault(kind, []).append(node)
    most = _MOST_OF_A_GROUP * sum(sizes[top] for top in row)
    items = max(
        (siblings for siblings in alike.values() if sum(sizes[n] for n in siblings) > most),
        key=len,
        default=[],
    )
    links = {link.attr("href") for node in items if (link := outline.elements[node].select_one("a[href]"))}
    return len(items) if len(links) == len(items) else 0


def _is_form(row: Element) -> bool:
    """Whether a table's row is labels and their values, which are the page's own fields."""
    values = row.select(":scope > td:nth-child(even)") if row.tag == "tr" else []
    return len(values) > 1 and all(map(label_of, values)) and not row.select_one("a[href]")


def _is_mostly(row: list[Element], tables: set[Element]) -> bool:
    inside = [table for part in row for table in (part, *part.select(TABLES)) if table in tables]
    table_length = sum(len(one_line(table.text)) for table in inside)
    return 2 * table_length > sum(len(one_line(part.text)) for part in row)


def _read_laid_out(page: Page, rows: TableRows | LineRows, columns: list[ProposedColumn]) -> ProposedList:
    return _read(page, rows.rule(page), named_columns(columns, [], len(rows.scopes.starts)), "")


def _read_repeated(divided: RepeatedColumns) -> ProposedList:
    page, rows = divided.page, divided.rows
    starts = [page.outline.elements[row[0]] for row in rows.nodes]
    selector = selector_for(page, starts, rows.step)
    if "." in rows.step and has_unread_rows(page, Scopes(starts, rows.siblings)):
        everywhere = evaluation.find(page, rows.step)
        if sum(map(similarity_test(starts), everywhere)) >= _NEARLY_ALL * len(everywhere):
            selector = rows.step
    named = named_columns(
        [*divided.columns, divided.any_image()],
        [] if divided.is_headed else divided.prices(),
        len(rows.nodes),
    )
    proposal = _read(page, RecordRule(RECORDS, selector, siblings=rows.siblings), named, selector)
    return replace(proposal, step=rows.step)


def _read(page: Page, record: RecordRule, named: dict[str, list[ProposedColumn]], rows: str) -> ProposedList:
    fields = tuple(
        replace(column.rule(name, rows), choice=choice)
        for name, columns in named.items()
        for choice, column in enumerate(columns, 1)
    )
    scopes = find_records(page, [record])
    values = {name: read_field(page, rules, scopes) for name, rules in by_name(fields).items()}
    link = next((rule.name for rule in fields if rule.attribute == "href"), "")
    proposed = []
    for scope in range(len(scopes.starts)):
        texts = {name: [Value(v.text) for v in by_scope.get(scope, ())] for name, by_scope in values.items()}
        cells = Record(texts).row()
        if any(cells.values()):
            proposed.append(ProposedRow(tuple(scopes.elements(scope)), cells, cells.get(link) or None))
    return ProposedList(proposed, record, fields)
