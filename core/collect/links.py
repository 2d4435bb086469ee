"""What a page leads to: the rows of its list, and its next page. A template's marks beat the guess."""

import re
from typing import NamedTuple

from pagepith.core.collect.addresses import plain
from pagepith.core.document import Document
from pagepith.core.fields.link_marks import FOLLOW, LINK_FIELDS, NEXT
from pagepith.core.fields.proposals.lists import ProposedList, proposed_lists
from pagepith.core.fields.reading import read_fields
from pagepith.core.locators.evaluation import FoundText
from pagepith.core.page.page import Page
from pagepith.core.paging.pager import pager_of
from pagepith.core.review.extractor import Extractor, Facts
from pagepith.core.storage.frontier import Link, LinkRole, ListRules
from pagepith.core.text import one_line
from pagepith.core.urls import split, web_url

_FURNITURE = "nav, header, footer, aside, [role=navigation]"


class LinkedRow(NamedTuple):
    url: str
    cells: dict[str, str]


class Leads(NamedTuple):
    is_list: bool
    """The page is walked, but is no document."""
    rows: list[LinkedRow]
    next_url: str | None
    next_role: LinkRole
    rules: ListRules | None = None
    """What read the rows. The list's later pages are read in the same way, however few rows they have."""


def leads_of(page: Page, link: Link, extractor: Extractor) -> Leads:
    marked, pager = _marked_links(page, extractor), pager_of(page)
    next_url = (
        next((page.link(each.text) for each in marked[NEXT]), None) if NEXT in marked else pager.next_url
    )
    if marked.get(FOLLOW):
        return Leads(True, [_row_around(page, each) for each in marked[FOLLOW]], next_url, "list")
    if link.role in ("row", "part"):
        return Leads(False, [], next_url if NEXT in marked else pager.next_part_url, "part")
    if link.rules and (rows := _rows(page, link.rules)):
        return Leads(True, rows, next_url, "list", link.rules)
    rules = None if link.role == "sequel" else next(filter(None, map(_rules_of, proposed_lists(page))), None)
    rows = _rows(page, rules) if rules else []
    if link.role == "list" or (rows and _is_list(extractor.live(page, Facts()), rows, next_url)):
        return Leads(True, rows, next_url, "list", rules)
    return Leads(False, [], next_url, "part" if pager.part else "sequel")


def row_fields(row: LinkedRow) -> dict[str, str]:
    """A row's columns as fields of the page that it links to."""
    return {
        _field_name(name, text): text
        for name, text in row.cells.items()
        if text and plain(text) != plain(row.url)
    }


def _field_name(column: str, text: str) -> str:
    """A list's title, often cut short, must not replace the page's own, nor must a date without a year."""
    is_lesser = column.lower() == "title" or (column.lower() == "date" and not re.search(r"\d{4}", text))
    return f"listed {column}" if is_lesser else column


def _marked_links(page: Page, extractor: Extractor) -> dict[str, list[FoundText]]:
    match = extractor.match(page, Facts())
    if not (match and match.template.taught.enabled):
        return {}
    return read_fields(page, [rule for rule in match.template.fields if rule.name in LINK_FIELDS]).fields


def _row_around(page: Page, link: FoundText) -> LinkedRow:
    around = {link.element, *link.element.ancestors}
    rows = (row for own in proposed_lists(page) for row in own.rows if not around.isdisjoint(row.elements))
    return LinkedRow(page.link(link.text), next((row.cells for row in rows), {}))


def _rules_of(proposed: ProposedList) -> ListRules | None:
    """None unless most rows lead each to a page of its own, and the list is no menu."""
    linked = {row.link: row for row in proposed.rows if web_url(row.link)}
    if 2 * len(linked) <= len(proposed.rows) or proposed.rows[0].elements[0].closest(_FURNITURE):
        return None
    url, row = linked.popitem()
    return next(
        (
            ListRules(proposed.record_rule, proposed.field_rules, name)
            for name, text in row.cells.items()
            if text == url
        ),
        None,
    )


def _rows(page: Page, rules: ListRules) -> list[LinkedRow]:
    rows = read_fields(page, [rules.record, *rules.fields]).tree().rows()
    return [LinkedRow(page.link(cells[rules.link]), cells) for cells in rows if cells.get(rules.link)]


def _is_list(document: Document, rows: list[LinkedRow], next_url: str | None) -> bool:
    """Whether the rows outweigh the page's other text, and are no table of contents."""
    page = document.page
    if pager_of(page).part or _opens_a_book(page, rows, next_url):
        return False
    texts = [text for row in rows for text in row.cells.values() if not web_url(text)]
    apart = one_line(document.text)
    for text in sorted(texts, key=len, reverse=True):
        apart = apart.replace(one_line(text), "", 1)
    return sum(map(len, texts)) > len(apart)


def _opens_a_book(page: Page, rows: list[LinkedRow], next_url: str | None) -> bool:
    """A list's next page has another number in its address. A table of contents leads to its own entry."""
    entries = {row.url for row in rows}
    if not split(next_url).query and re.findall(r"\d+", next_url or "") == re.findall(
        r"\d+", page.source.url or ""
    ):
        entries |= {row.link or "" for own in proposed_lists(page) for row in own.rows}
    return next_url is not None and plain(next_url) in map(plain, entries)
