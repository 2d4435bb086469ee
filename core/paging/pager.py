"""Which page comes next, and whether this one is a part of a longer article or thread."""

import re
from collections import Counter
from dataclasses import dataclass

from pagepith.core.page.dom import Element
from pagepith.core.page.page import Page, per_page
from pagepith.core.paging.links import ARROW, NEXT, NEXT_PAGE, OTHER_STORY, labels_of, names_of, target_of
from pagepith.core.paging.numbers import NUMBER, Numbers, number_rows, scripted_rows
from pagepith.core.paging.splitting import splits_text

_LONGEST_LABEL = 40
_PAGER_NAME = re.compile(r"pag(?:er|in|e-?_?(?:nav|link|num))", re.IGNORECASE)


@dataclass(frozen=True)
class Pager:
    """Addresses stay relative if the page's URL is unknown."""

    next_url: str | None = None
    """The next page of this list, thread, article or manual."""
    element: Element | None = None
    part: int | None = None
    """This page's number, from 1, where it is one part of a split article or thread."""
    next_part_url: str | None = None
    first_part_url: str | None = None
    """On the first part, the page's own URL."""


@per_page
def pager_of(page: Page) -> Pager:
    numbered, nexts = [], []
    for link in page.root.select("a[href]"):
        if NUMBER.fullmatch(link.text):
            numbered.append(link)
        elif (weight := _weight_as_next(link)) and (target := target_of(page, link)):
            nexts.append((target, weight, link))
    rows = [*number_rows(page, numbered), *scripted_rows(page)]
    weights: Counter[str] = Counter()
    for target, weight, _ in nexts:
        weights[target] = max(weights[target], weight)
    weights.update(dict.fromkeys(filter(None, (row.targets.get(row.current + 1) for row in rows)), 3))
    declared = page.root.select("link[rel~=next i][href]")
    weights.update(
        {target: 1 if link.attr("title") else 2 for link in declared if (target := target_of(page, link))}
    )
    next_url = next((target for target, weight in weights.most_common(1) if weight >= 2), None)
    for row in rows:
        if splits_text(page, row.element):
            return _of_part(page, row)
    elements = [row.element for row in rows] + [link for target, _, link in nexts if target == next_url]
    return Pager(next_url, elements[0] if elements else None)


def _of_part(page: Page, row: Numbers) -> Pager:
    following = row.targets.get(row.current + 1)
    first = page.source.url if row.current == 1 else row.targets.get(1)
    return Pager(following, row.element, row.current, following, first)


def _weight_as_next(link: Element) -> int:
    """2 or more is enough by itself; 1 needs another sign."""
    labels = list(labels_of(link))
    if any(len(label) <= _LONGEST_LABEL and NEXT_PAGE.search(label) for label in labels):
        return 3
    names = names_of(link)
    said = any(map(NEXT.match, labels))
    named = "next" in f"{names} {link.attr('rel')}".lower()
    if not (said or named or ARROW.fullmatch(labels[0])) or OTHER_STORY.search(f"{labels[0][:16]} {names}"):
        return 0
    bare = any(NEXT.match(label) and not NEXT.sub("", label).strip(" >›»→.") for label in labels)
    return 2 if bare or (said and named) or (_PAGER_NAME.search(names) and named) else 1
