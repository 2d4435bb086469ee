"""Pagers that are a drop-down of addresses or of page numbers."""

import re
from collections.abc import Iterator

from pagepith.core.page.dom import Element
from pagepith.core.page.page import Page
from pagepith.core.paging.links import is_own, names_of, site_target
from pagepith.core.paging.numbers import Numbers
from pagepith.core.paging.script_addresses import address_in
from pagepith.core.regex import regex

_LABEL = regex(r"[^\d]{0,10}(?P<number>\d{1,5})(?:\s*(?:[-–~]|to)\s*(?P<last>\d+))?(?:\D{1,10}\d+)?\D{0,10}")
"""Matches an option's label such as "2", "Page 2 of 9", "第2页" or "21-40"."""
_ADDRESS = regex(r"[/?]|\.[a-z]{2,5}\Z", re.IGNORECASE)
_OTHER_CHOICE = regex(
    r"(?<![a-z])(?:month|day|week|year|qty|quantity|rating|stars?|size|per|limit|sort|version|volume|issue"
    r"|(?:bed)?rooms?|beds?|guests?|season|round)(?![a-z])|[月日周年期星]",
    re.IGNORECASE,
)
_PAGE_WORD = regex(r"pag[ei]|seite|[页頁]", re.IGNORECASE)


def drop_down_rows(page: Page) -> Iterator[Numbers]:
    for element in page.root.select("select"):
        options = _page_options(element)
        if len(options) < 2:
            continue
        targets = {number: _target(page, element, option) for number, option in enumerate(options, 1)}
        addresses = {number: target for number, target in targets.items() if target}
        if len(set(addresses.values())) < len(options):
            continue
        selected = [number for number, option in enumerate(options, 1) if option.attr("selected") is not None]
        this_page = [number for number, target in addresses.items() if is_own(page, target)]
        current = next(iter(this_page + selected), 1)
        if not _chooses_something_else(element, options[1], addresses[2]):
            del addresses[current]
            yield Numbers(element, current, addresses, len(options))


def _page_options(select: Element) -> list[Element]:
    """Return the options if they count up from 1, or else []. A first option that is a prompt is skipped."""
    options: list[Element] = []
    expected = 1
    for at, option in enumerate(select.select("option")):
        label = _LABEL.fullmatch(option.text.strip())
        if label and int(label["number"]) == expected:
            options.append(option)
            expected = int((label["last"] or label["number"])[:9]) + 1
        elif at > 0:
            return []
    return options


def _target(page: Page, select: Element, option: Element) -> str | None:
    value = option.attr("value") or option.text.strip()
    reference = address_in(select.attr("onchange") or "", value)
    if reference in (None, value):
        addresses = (option.attr("data-href"), option.attr("data-url"), value)
        reference = next((address for address in addresses if address and _ADDRESS.search(address)), None)
    return site_target(page, reference or "")


def _chooses_something_else(select: Element, option: Element, target: str) -> bool:
    """Whether the drop-down chooses something other than a page.

    Months and quantities count up from 1 too.
    """
    names = " ".join([names_of(select), select.attr("name") or "", select.attr("aria-label") or ""])
    if _OTHER_CHOICE.search(f"{select.attr('name') or ''} {select.attr('id') or ''} {option.text}"):
        return True
    return bool(_OTHER_CHOICE.search(f"{names} {target}")) and not _PAGE_WORD.search(f"{names} {target}")
