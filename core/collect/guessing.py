"""The first guess at a plan: whether a page is a list, its rows, and the link to follow."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from pagepith.core.collect.addresses import is_on_site, without_tracking
from pagepith.core.content.counters import is_counting_column
from pagepith.core.document import Document
from pagepith.core.fields.conversions import Conversion
from pagepith.core.fields.link_marks import FOLLOW, LINK_FIELDS
from pagepith.core.fields.proposals.lists import ProposedList, proposed_lists
from pagepith.core.fields.proposals.taking import rules_to_take
from pagepith.core.fields.reading import find_records, read_field, read_fields
from pagepith.core.fields.rules import RECORDS, FieldRule, RecordRule, ValueRule
from pagepith.core.fields.scopes import Scopes, TableScopes
from pagepith.core.page.dom import Element
from pagepith.core.page.page import Page
from pagepith.core.paging.addresses import looks_like_list_page
from pagepith.core.paging.pager import pager_of
from pagepith.core.templates.template import Template
from pagepith.core.text import one_line
from pagepith.core.urls import site_of, web_url

_FURNITURE = "nav, header, footer, aside, [role=navigation]"
_ROWS_SEARCHED = 3
_LINKS_PER_ROW = 6
_NAME_LENGTH = 40
_OTHER_TEXT_SHARE = 0.2
"""Rows with no links and no pager are a list only if the other text is less than this share of theirs."""


class RowLink(NamedTuple):
    """A link that most rows have."""

    name: str
    """The text of this link in the first row."""
    rules: tuple[FieldRule, ...]


class GuessedList(NamedTuple):
    rules: tuple[ValueRule, ...]
    """The rules for its rows and columns, and for a marked way to the next page."""
    links: list[RowLink]
    link: int | None
    """The index in `links` of the link that leads each row to a page of its own."""
    conversions: tuple[Conversion, ...] = ()


def guessed_lists(
    document: Document, template: Template | None, has_pager: bool
) -> tuple[list[GuessedList], bool]:
    """The page's lists, the likeliest first, and whether the page is that list rather than a document.

    What the analyst has taught `template` beats the guess.
    """
    page = document.page
    proposals = [each for each in proposed_lists(page) if not each.rows[0].elements[0].closest(_FURNITURE)]
    lists = [_with_links(page, _rules_of(page, each)) for each in proposals]
    if template and (taught := _taught_list(page, template, lists)):
        is_list = template.taught.of_list or taught.link is not None or bool(template.records)
        return [taught, *lists], is_list
    next_rules = tuple(rule for rule in template.fields if rule.name in LINK_FIELDS) if template else ()
    lists = [each._replace(rules=each.rules + next_rules) for each in lists]
    split = None if proposals and proposals[0].record_rule.headings else pager_of(page).split
    if split and split.is_thread:
        return lists, False
    linked = next((place for place, each in enumerate(lists) if each.link is not None), None)
    if (
        linked is not None
        and _outweighs(document, proposals[linked], 1)
        and not _is_table_of_contents(page, proposals[linked])
    ):
        return [lists.pop(linked), *lists], True
    if lists and lists[0].link is None and not split:
        is_table = bool(proposals[0].record_rule.headings)
        share = 1 if has_pager else _OTHER_TEXT_SHARE
        return lists, (has_pager or is_table) and _outweighs(document, proposals[0], share)
    return lists, False


def _rules_of(page: Page, proposal: ProposedList) -> tuple[ValueRule, ...]:
    """Return the rules for a proposed list.

    A column that only numbers the rows is named "row", since its values change whenever a row is added.
    """
    numbers = [str(number) for number in range(1, len(proposal.rows) + 1)]
    names = proposal.rows[0].cells
    counting = (name for name in names if [row.cells[name].rstrip(".、") for row in proposal.rows] == numbers)
    unnamed = next((name for name in counting if name.startswith("column ")), None)
    rules = rules_to_take(page, proposal, [])
    if unnamed is None or any(map(is_counting_column, names)):
        return tuple(rules)
    return tuple(replace(rule, name="row") if rule.name == unnamed else rule for rule in rules)


def _taught_list(page: Page, template: Template, guessed: Sequence[GuessedList]) -> GuessedList | None:
    """The template's own records, or else the guessed list that holds its marked links."""
    marked = tuple(rule for rule in template.fields if rule.name == FOLLOW)
    rules = tuple(rule for rule in template.value_rules if rule.name != FOLLOW)
    values = read_fields(page, template.value_rules)
    links = values.fields.get(FOLLOW, [])
    rows = _rows_of(page, rules)
    has_links_in_rows = not links or any(rows.of(link.element) is not None for link in links)
    has_columns = template.taught.of_list or any(
        isinstance(rule, FieldRule) and rule.record for rule in rules
    )
    if values.record_starts.get(template.first_kind) and has_links_in_rows and has_columns:
        taught = _with_links(page, rules)._replace(conversions=template.taught.conversions)
    elif links:
        around = (each for each in guessed if _rows_of(page, each.rules).of(links[0].element) is not None)
        taught = next(around, GuessedList((), [], None))
        marked = tuple(replace(rule, record=None, many=True) for rule in marked)
        taught = taught._replace(rules=taught.rules + tuple(r for r in rules if r.name in LINK_FIELDS))
    else:
        return None
    if links:
        link = RowLink(_name_of(links[0].element), marked)
        others = [each for each in taught.links if each.name != link.name]
        return taught._replace(links=[link, *others], link=0)
    return taught._replace(link=None) if template.taught.of_list else taught


def _rows_of(page: Page, rules: Sequence[ValueRule]) -> Scopes:
    records = [rule for rule in rules if isinstance(rule, RecordRule) and rule.inside is None]
    return find_records(page, [rule for rule in records if rule.name == records[0].name])


def _with_links(page: Page, rules: tuple[ValueRule, ...]) -> GuessedList:
    scopes, site = _rows_of(page, rules), site_of(page.source.url)
    links: dict[tuple[str, ...], RowLink] = {}
    best = None
    columns = list(_link_columns(rules))
    for link_rules in (*columns, *_other_links(rules, scopes)):
        hrefs = [values[0] for _, values in sorted(read_field(page, link_rules, scopes).items())]
        targets = tuple(filter(web_url, (without_tracking(page.link(href.text)) for href in hrefs)))
        if targets and targets not in links:
            site_pages = {url for url in targets if is_on_site(url, site)} - {
                without_tracking(page.source.url or "")
            }
            # The list's own column of links is followed even if many rows have none yet.
            row_count = len(targets if link_rules in columns else scopes.starts)
            if best is None and 2 * len(site_pages) > row_count:
                best = len(links)
            links[targets] = RowLink(_name_of(hrefs[0].element), link_rules)
    return GuessedList(rules, list(links.values()), best)


def _link_columns(rules: Sequence[ValueRule]) -> Iterator[tuple[FieldRule, ...]]:
    fields = [rule for rule in rules if isinstance(rule, FieldRule) and rule.record]
    for name in dict.fromkeys(rule.name for rule in fields if rule.attribute == "href"):
        yield tuple(replace(rule, name=FOLLOW, required=False) for rule in fields if rule.name == name)


def _other_links(rules: Sequence[ValueRule], scopes: Scopes) -> Iterator[tuple[FieldRule, ...]]:
    """One rule for each link of the list's first rows."""
    records = [rule for rule in rules if isinstance(rule, RecordRule)]
    kind = records[0].name if records else RECORDS
    for scope in range(min(len(scopes.starts), _ROWS_SEARCHED)):
        row = scopes.starts[scope]
        for link in row.select("a[href]")[:_LINKS_PER_ROW]:
            blank = FieldRule(FOLLOW, "a[href]", attribute="href", record=kind)
            if not isinstance(scopes, TableScopes):
                yield (replace(blank, expression=f":is({records[0].expression}) > {_path_to(link, row)}"),)
            elif column := scopes.column_of(link):
                yield (replace(blank, column=column),)


def _path_to(link: Element, row: Element) -> str:
    steps = []
    for element in (link, *link.ancestors):
        if element == row or not isinstance(element, Element):
            break
        before = sum(
            isinstance(each, Element) and each.tag == element.tag for each in element.previous_siblings
        )
        steps.append(f"{element.tag if element.tag.isalnum() else '*'}:nth-of-type({before + 1})")
    return " > ".join(reversed(steps))


def _name_of(link: Element) -> str:
    return (one_line(link.text) or link.attr("href") or "")[:_NAME_LENGTH]


def _outweighs(document: Document, proposal: ProposedList, share: float) -> bool:
    """Whether the main text apart from the rows is less than this share of the rows' text."""
    selection, outline = document.selection, document.page.outline
    elements = (element for row in proposal.rows for element in row.elements)
    nodes = (outline.nodes[element] for element in elements if element in outline.nodes)
    blocks = {block for node in nodes for block in outline.blocks_in(node)}
    in_rows = sum(len(text) for row in proposal.rows for text in row.cells.values() if not web_url(text))
    return sum(len(text) for block, text in selection.texts.items() if block not in blocks) < share * in_rows


def _is_table_of_contents(page: Page, proposal: ProposedList) -> bool:
    """Whether the next page is one of the listed entries, as it is in a table of contents.

    A real list's next page has another number in its address, so then only `proposal` is searched.
    """
    if (next_url := pager_of(page).next_url) is None:
        return False
    lists = [proposal] if looks_like_list_page(page.source.url or "", next_url) else proposed_lists(page)
    return without_tracking(next_url) in (
        without_tracking(row.link or "") for each in lists for row in each.rows
    )
