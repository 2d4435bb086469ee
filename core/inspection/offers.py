"""A page's proposed lists and values as the window offers them, and which one to offer unasked."""

from collections.abc import Sequence
from statistics import median
from typing import NamedTuple

from pagepith.core.document import Document
from pagepith.core.fields.proposals.details import proposed_fields
from pagepith.core.fields.proposals.lists import ProposedList, proposed_lists
from pagepith.core.inspection.pick import PageArea
from pagepith.core.locators import evaluation
from pagepith.core.page.page import Page
from pagepith.core.paging.addresses import looks_like_list_page
from pagepith.core.regex import regex
from pagepith.core.urls import site_of

_MAIN_TEXT_SHARE = 0.5
"""A list or some values with this share of the main text are what the page is about."""
_ROW_SHARE = 0.8
"""A column or link counts if this share of the rows have it.

Records have their links and prices in nearly every row. Only a few of a story's sections have one.
"""
_LONGEST_TEASER = 500
"""Linked rows with more characters than this are the sections of a story, such as "The ten best"."""
_LONGEST_USUAL_VALUE = 40
_FEWEST_ROWS = 3
_VALUES_CHOSEN = 12
"""Only this many values are chosen, the likeliest first. A specification can have a hundred."""
_PRODUCT_FIELD = regex(r"currency|sku|(?:isbn|ean|upc|gtin)\W*\d*")
"""Field names that only the page of a single product has.

A price is not one: a listing's filter has it too.
"""
_OFFICIAL_PAPER_FIELD = regex(r"索引号|(?:发文|文件)?(?:字|文|编)号")
_DESCRIBES_A_THING = regex(r"declared:\w*(Product|Recipe|Event|JobPosting|Book|Movie|Course|Vehicle)\.")


class Offer(NamedTuple):
    number: int | None
    """The number of the proposed list, or None for the page's own values, which make one row."""
    rows: list[dict[str, str]]
    chosen: list[str]
    """The columns that are taken unless the analyst says otherwise."""
    area: PageArea
    is_subject: bool
    """Whether the page is about it, as a listing is about its rows.

    A story is not about its related links.
    """


def offers_of(document: Document) -> list[Offer]:
    """The likeliest first."""
    lists, values = proposed_lists(document.page), _values_offer(document)
    is_for_sale = _is_for_sale(document.page)
    offers = [_list_offer(document, number, each, is_for_sale) for number, each in enumerate(lists)]
    return sorted([*offers, *values], key=lambda offer: not offer.is_subject)


def unasked_offer(document: Document) -> Offer | None:
    """Return the offer that the page is about. None for a story, or if the template has fields or records."""
    if document.values.fields or document.values.record_starts:
        return None
    return next((offer for offer in offers_of(document) if offer.is_subject), None)


def _list_offer(document: Document, number: int, proposed: ProposedList, is_for_sale: bool) -> Offer:
    outline, rows = document.page.outline, [row.cells for row in proposed.rows]
    nodes = [outline.nodes[element] for row in proposed.rows for element in row.elements]
    filled = {name for name in rows[0] if sum(bool(row[name]) for row in rows) >= _ROW_SHARE * len(rows)}
    is_main = _share(document, nodes) >= _MAIN_TEXT_SHARE
    links_to_pages = filled >= {"name", "link"} and _leads_into_site(document.page, proposed)
    if links_to_pages and "price" in filled:
        # A shop's list counts even if the main text is the blurb under it, but not on one product's page.
        is_subject = is_main or not is_for_sale
    else:
        is_table = bool(proposed.record_rule.headings) or outline.tags[nodes[0]] == "tr"
        is_thread = "date" in filled or filled >= {"author", "text"}
        # A table of contents has nothing but names and links, and perhaps a line about each.
        says_more = bool(filled - {"name", "link", "text"}) or _has_numbered_pages(document)
        lengths = (sum(len(row[name]) for name in row.keys() - {"link", "image"}) for row in rows)
        is_short = median(lengths) <= _LONGEST_TEASER
        is_index = links_to_pages and len(rows) >= _FEWEST_ROWS and says_more and is_short
        is_subject = is_main and not is_for_sale and (is_table or is_thread or is_index)
    return Offer(number, rows, list(rows[0]), PageArea(nodes), is_subject)


def _leads_into_site(page: Page, proposed: ProposedList) -> bool:
    """Whether most rows each link to a different page of the same site. A story's links lead elsewhere."""
    here = page.source.url or ""
    targets = {page.link(row.link).partition("#")[0] for row in proposed.rows if row.link} - {here, ""}
    on_site = [target for target in targets if not here or site_of(target) == site_of(here)]
    return len(on_site) >= _ROW_SHARE * len(proposed.rows)


def _has_numbered_pages(document: Document) -> bool:
    following = document.next_url
    return following is not None and looks_like_list_page(document.page.source.url or "", following)


def _is_for_sale(page: Page) -> bool:
    return any(map(_PRODUCT_FIELD.fullmatch, proposed_fields(page)))


def _values_offer(document: Document) -> list[Offer]:
    page = document.page
    if not (fields := proposed_fields(page)):
        return []
    marks = (field.mark for field in fields.values() if field.mark)
    shown = (element for mark in marks for element in evaluation.find(page, mark.xpath))
    nodes = [page.outline.nodes[element] for element in shown if element in page.outline.nodes]
    # The sentences of a notice have colons too, but real values are short.
    lengths = [len(field.values[0]) for field in fields.values() if field.mark]
    is_terse = median(lengths or [0]) <= _LONGEST_USUAL_VALUE
    is_subject = (
        _is_for_sale(page)
        or any(_DESCRIBES_A_THING.match(rule.expression) for field in fields.values() for rule in field.rules)
        or any(map(_OFFICIAL_PAPER_FIELD.fullmatch, fields))
        or (len(set(nodes)) > 2 and _share(document, nodes) >= _MAIN_TEXT_SHARE and is_terse)
    )
    row = {name: "; ".join(field.values) for name, field in fields.items()}
    # A price that is read from the page brings its own currency.
    chosen = [name for name, field in fields.items() if not (name == "currency" and field.mark)]
    return [Offer(None, [row], chosen[:_VALUES_CHOSEN], PageArea(nodes), is_subject)]


def _share(document: Document, nodes: Sequence[int]) -> float:
    """Return the share of the main text that is in these nodes."""
    texts = document.selection.texts
    blocks = {block for node in nodes for block in document.page.outline.blocks_in(node)}
    return sum(len(texts.get(block, "")) for block in blocks) / (sum(map(len, texts.values())) or 1)
