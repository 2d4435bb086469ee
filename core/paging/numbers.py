"""Pagers that tell which page this is: by a row of numbers, a counter, an address or a script."""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import takewhile
from typing import NamedTuple

from pagepith.core.page.dom import Element, Text
from pagepith.core.page.outline import lineage
from pagepith.core.page.page import Page
from pagepith.core.paging.links import CERTAIN, LINKS, StepLink, is_own, names_of, target_of
from pagepith.core.regex import regex

NUMBER = regex(
    r"[\s\[(|<【]*+(?:page|seite|第)?\s*+([1-9]\d{0,3}|0[1-9])\s*+[页頁]?[\s\])|>,】]*+", re.IGNORECASE
)

_NUMBER_AT_END = regex(rf"(?:\A|\s(?=[\[(【])){NUMBER.pattern}\Z", re.IGNORECASE)
"""This page's own number may share its text with other words: "Pages: [1]"."""
_CURRENT = regex(r"current|active|selected|\b(?:cur|on|now)\b", re.IGNORECASE)
_LONGEST_NUMBER = 16
_NO_LETTERS = regex(r"[\W\d_]+")
_LEVELS = 4
"""How far above a number its row may be."""
_MOST_LETTERS = 30
"""Outside a pager's links there is room for "previous" and "page 2 of 9", but not for a sentence."""

COUNTER = regex(
    r"(?<![\d/.])(?P<at>\d{1,4})\s*[页頁]?\s*(?:/|of|von|de|di|sur|van|av|z|из|[/,，]?\s*共)\s*(?P<count>\d{1,4})"
    r"(?![\d/.])"
)
_NUMBERED_ADDRESS = regex(r"(index)?(?:[-_/]|page|\bp=?|=)(\d{1,3})(?:\.[a-z]+|/)?\Z")

_CALL = regex(
    r"""createPageHTML\(\s*(?P<box>['"][\w-]+['"]\s*,)?\W*(?P<count>\d+)\W+(?P<at>\d+)"""
    r"""\W+(?P<name>[\w-]+)\W+(?P<suffix>\w+)"""
)
_VARIABLES = regex(
    r"""(?=.*?\bcountPage\s*=\s*['"]?(?P<count>\d+))(?=.*?\bcurrentPage\s*=\s*['"]?(?P<at>\d+))(?P<box>)"""
    r""".*?(?P<name>(?<=")[\w-]+)"\s*\+\s*"_"\s*\+[^"]{1,40}"\."\s*\+\s*"(?P<suffix>[a-z]+)""",
    re.DOTALL,
)


class Numbers(NamedTuple):
    element: Element
    current: int
    targets: dict[int, str]
    """The address of each other page that is named."""
    total: int = 0
    """How many pages there are, where the pager says so."""


def number_rows(page: Page, links: Iterable[Element]) -> Iterator[Numbers]:
    """Yield the rows of page numbers around these numbered links, if they show which page this is."""
    seen: set[Element] = set()
    for link in links:
        for box in boxes_around(link, seen):
            if len(numbers := numbers_in(box)) > 1 and (row := _row(page, box, numbers)):
                yield row
                break


def stepping_rows(page: Page, steps: Sequence[StepLink]) -> Iterator[Numbers]:
    """Yield the pagers that have only "next" and "previous".

    The page's number comes from a counter beside them, or else from the address.
    """
    seen: set[Element] = set()
    by_link = {step.link: step for step in steps}
    for step in steps:
        for box in boxes_around(step.link, seen):
            counter = COUNTER.search(" ".join(box.stripped_strings))
            if counter and 0 < (at := int(counter["at"])) <= int(counter["count"]):
                inside = (by_link[link] for link in box.select("a") if link in by_link)
                yield Numbers(box, at, _beside(at, inside), int(counter["count"]))
                break
    if certain := [step for step in steps if step.weight == CERTAIN]:
        numbered = _NUMBERED_ADDRESS.search(page.source.url or page.source.name)
        if all(step.forward for step in certain):
            # The chapters of a book are numbered too, but no first page leads to the eleventh.
            following = _NUMBERED_ADDRESS.search(certain[0].target)
            if not following or int(following[2]) <= 2 or "=" in following[0]:
                yield Numbers(certain[0].link, 1, _beside(1, certain))
        elif numbered:
            number = int(numbered[2])
            # In index.html, index_1.html and so on, the number is one less than the page's.
            at = max(number + 1 if numbered[1] else number, 2)
            yield Numbers(certain[0].link, at, _beside(at, certain))


def scripted_rows(page: Page) -> Iterator[Numbers]:
    """The pagers of TRS and the publishing systems that copy it: index.html, index_1.html, index_2.html."""
    for script in page.root.select("script:not([src])"):
        code = script.text
        match = ("createPageHTML" in code and _CALL.search(code)) or (
            "countPage" in code and _VARIABLES.match(code)
        )
        if not match or int(match["count"]) < 2:
            continue
        # The form that names its box counts from 1, and the others from 0.
        skipped = 0 if match["box"] else 1
        current, count = int(match["at"]) + skipped, int(match["count"])
        targets = {}
        for number in (1, current - 1, current + 1, count):
            if 1 <= number <= count and number != current:
                ending = f"_{number - skipped}" if number > 1 else ""
                targets[number] = page.link(f"{match['name']}{ending}.{match['suffix']}")
        yield Numbers(script, current, targets, count)


def numbers_in(box: Element) -> list[tuple[int, Element]]:
    return [
        (int(match[1]), node.parent)
        for node in box.descendants
        if type(node) is Text
        and (match := _NUMBER_AT_END.search(node.data.strip()[-_LONGEST_NUMBER:]))
        and isinstance(node.parent, Element)
    ]


def _beside(number: int, steps: Iterable[StepLink]) -> dict[int, str]:
    """Return the addresses of the pages before and after page `number`, by their numbers.

    Among links of equal weight the inner ones win, since the outer arrows of "« ‹ › »" lead to the first and
    the last page.
    """

    def priority(numbered: tuple[int, StepLink]) -> tuple[int, int]:
        place, step = numbered
        return step.weight, -place if step.forward else place

    ranked = sorted(enumerate(steps), key=priority)
    return {
        number + (1 if step.forward else -1): step.target for _, step in ranked if step.forward or number > 1
    }


def boxes_around(link: Element, seen: set[Element]) -> Iterator[Element]:
    """The elements around a link that may be its pager, the smallest first. Each is looked at once."""
    for box in takewhile(lambda box: box not in seen, lineage(link)[1 : _LEVELS + 1]):
        seen.add(box)
        if len(box.select("tr")) > 1 or _has_sentence(box):
            return
        yield box


def _has_sentence(box: Element) -> bool:
    """Whether it has more letters outside its links than a pager has. A large box is not read to its end."""
    letters = 0
    waiting = [] if box.tag == "a" else [box]
    while waiting and letters <= _MOST_LETTERS:
        for child in waiting.pop():
            if type(child) is Text:
                letters += len(_NO_LETTERS.sub("", child.data))
            elif type(child) is Element and child.tag not in ("a", "select", "script", "style"):
                waiting.append(child)
    return letters > _MOST_LETTERS


def _row(page: Page, box: Element, numbers: list[tuple[int, Element]]) -> Numbers | None:
    targets, marked, unlinked = {}, set(), set()
    for number, holder in numbers:
        link = holder.closest(LINKS)
        if _CURRENT.search(names_of(link or holder)) or holder.closest("[aria-current]"):
            marked.add(number)
        if link and (target := target_of(page, link)):
            targets[number] = target
        elif not holder.closest("select"):
            unlinked.add(number)
    is_ordered = list(targets) == sorted(targets) and len(set(targets.values())) == len(targets)
    if not is_ordered or _is_calendar(box):
        return None
    this_page = {number for number, target in targets.items() if is_own(page, target)}
    for group in (marked, unlinked - targets.keys(), this_page):
        beside = [number for number in group if number + 1 in targets or number - 1 in targets]
        if len(beside) == 1:
            targets.pop(beside[0], None)
            return Numbers(box, beside[0], targets)
    return None


def _is_calendar(box: Element) -> bool:
    table = box.closest("tr") and box.closest("table")
    return bool(table and len(box.select("td")) == 7 and len(table.select("tr")) > 3)
