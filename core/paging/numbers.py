"""Rows of page numbers, in the markup or written by a script."""

import re
from collections.abc import Iterable, Iterator
from itertools import islice, pairwise
from typing import NamedTuple

from pagepith.core.page.dom import Element, Text
from pagepith.core.page.outline import lineage
from pagepith.core.page.page import Page
from pagepith.core.paging.links import names_of, target_of

NUMBER = re.compile(r"[\s\[(|<【]*(?:page|seite|第)?\s*(\d{1,5})\s*[页頁]?[\s\])|>,】]*", re.IGNORECASE)

_CURRENT = re.compile(r"current|active|selected|\b(?:cur|on|now)\b", re.IGNORECASE)
_LEVELS = 4
"""How far above a number its row may be."""
_MOST_LETTERS = 120
"""Room for "first", "previous", "next", "last" and "page 2 of 9", but not for sentences."""

_CALL = re.compile(
    r"""createPageHTML\(\s*(?P<box>['"][\w-]+['"]\s*,)?\W*(?P<count>\d+)\W+(?P<at>\d+)"""
    r"""\W+(?P<name>[\w-]+)\W+(?P<suffix>\w+)"""
)
_VARIABLES = re.compile(
    r"""(?=.*?\bcountPage\s*=\s*['"]?(?P<count>\d+))(?=.*?\bcurrentPage\s*=\s*['"]?(?P<at>\d+))(?P<box>)"""
    r""".*?(?P<name>(?<=")[\w-]+)"\s*\+\s*"_"\s*\+[^"]{1,40}"\."\s*\+\s*"(?P<suffix>[a-z]+)""",
    re.DOTALL,
)


class Numbers(NamedTuple):
    element: Element
    current: int
    targets: dict[int, str]
    """The address of each other page that is named."""


def number_rows(page: Page, links: Iterable[Element]) -> Iterator[Numbers]:
    """The rows around these links, whose texts are numbers, that show which page this is."""
    seen: set[Element] = set()
    for link in links:
        for box in islice(lineage(link), 1, _LEVELS + 1):
            if box in seen or sum(map(str.isalpha, box.text)) > _MOST_LETTERS:
                break
            if len(numbers := _numbers_in(box)) > 1:
                seen.add(box)
                if row := _row(page, box, numbers):
                    yield row
                    break


def scripted_rows(page: Page) -> Iterator[Numbers]:
    """The pagers of TRS and the publishing systems that copy it: index.html, index_1.html, index_2.html."""
    for script in page.root.select("script:not([src])"):
        code = script.text
        found = ("createPageHTML" in code and _CALL.search(code)) or (
            "countPage" in code and _VARIABLES.match(code)
        )
        if not found or int(found["count"]) < 2:
            continue
        # The form that names its box counts from 1, and the others from 0.
        skipped = 0 if found["box"] else 1
        current, count = int(found["at"]) + skipped, int(found["count"])
        targets = {
            number: page.link(f"{found['name']}{f'_{number - skipped}' * (number > 1)}.{found['suffix']}")
            for number in (1, current - 1, current + 1, count)
            if 1 <= number <= count and number != current
        }
        yield Numbers(script, current, targets)


def _numbers_in(box: Element) -> list[tuple[int, Element]]:
    return [
        (int(found[1]), node.parent)
        for node in box.descendants
        if type(node) is Text and (found := NUMBER.fullmatch(node.data)) and isinstance(node.parent, Element)
    ]


def _row(page: Page, box: Element, numbers: list[tuple[int, Element]]) -> Numbers | None:
    if box.closest("table") and len(box.select("tr")) > 1:
        # A calendar, or a table of figures.
        return None
    targets, marked, unlinked = {}, set(), set()
    for number, holder in numbers:
        link = holder.closest("a[href]")
        target = link and target_of(page, link)
        if _CURRENT.search(names_of(link or holder)) or holder.closest("[aria-current]"):
            marked.add(number)
        if target:
            targets[number] = target
        else:
            unlinked.add(number)
    order = [number for number, _ in numbers if number in targets]
    if any(one > other for one, other in pairwise(order)) or len(set(targets.values())) < len(targets):
        return None
    for group in (marked, unlinked - targets.keys()):
        beside = [number for number in group if number + 1 in targets or number - 1 in targets]
        if len(beside) == 1:
            targets.pop(beside[0], None)
            # Besides this page, a pager may count its pages and rows. A calendar has more plain numbers.
            return Numbers(box, beside[0], targets) if len(unlinked) <= 3 else None
    return None
