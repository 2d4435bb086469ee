"""Telling the pager of an article or thread from that of a list, of comments or of a side box."""

import re
from itertools import accumulate
from typing import NamedTuple

from pagepith.core.methods import automatic
from pagepith.core.page.page import Page, per_page
from pagepith.core.page.selection import Selection
from pagepith.core.page.source import Source
from pagepith.core.paging.links import is_own, target_of
from pagepith.core.paging.numbers import Numbers
from pagepith.core.regex import regex

_NOT_THE_TEXT = regex(
    r"(?:\bcomments?[-_]?page|\bcpage|reviews)\b|/(?:category|tags?|author|search)/|//[^/]*/page/\d",
    re.IGNORECASE,
)
"""Matches the address of another page of comments, or of a site's index."""

_FARTHEST = 200
"""The most characters between the text and its pager.

This is enough for a credit or a row of buttons, but not for comments.
"""

_TITLE_BYTES = 20
"""A shorter heading that is a link may be the name of someone who posted."""

_MOST_LINKED = 1 / 3
_LIST_KINDS = ("product", "listing", "collection")


class Split(NamedTuple):
    """Where a page stands in an article or thread of several pages."""

    number: int
    last: int
    """The highest number that the pager names."""
    others: dict[int, str]
    """The addresses that the pager gives for the other parts, by their numbers."""
    is_thread: bool


class StoredSource(Source):
    """The source of a page in a project. The project decides whether the page's other parts are missing."""


def split_of(page: Page, row: Numbers) -> Split | None:
    if not row.targets or any(map(_NOT_THE_TEXT.search, row.targets.values())):
        return None
    selection = automatic(page)
    if not _is_by_text(selection, row) or selection.page_kind in _LIST_KINDS or _is_list(page):
        return None
    last = max(row.current, row.total, *row.targets)
    return Split(row.current, last, row.targets, selection.page_kind == "forum")


def _is_by_text(selection: Selection, row: Numbers) -> bool:
    outline = selection.outline
    if (node := outline.nodes.get(row.element)) is None or not selection.texts:
        return False
    start, stop = outline.run_starts[node], outline.run_stops[node]
    kept = selection.kept_runs
    before, after = kept.rfind(1, 0, start), kept.find(1, stop)
    gaps = []
    if before >= 0:
        gaps.append(range(before + 1, start))
    if after >= 0:
        gaps.append(range(stop, after))
    for gap in gaps:
        sizes = accumulate(len(outline.runs[run].strip()) for run in gap)
        if all(size <= _FARTHEST for size in sizes):
            return True
    return False


@per_page
def _is_list(page: Page) -> bool:
    """Whether the text is mostly links, or holds the titles of several other pages."""
    selection = automatic(page)
    outline, kept = selection.outline, selection.kept_runs
    start, stop = kept.find(1), kept.rfind(1) + 1
    links = {
        outline.elements[node]: selection.state(node) is True
        for node in outline.tagged("a")
        if start <= outline.run_starts[node] < stop
    }
    pictured = {link.attr("href") for link in links if link.select_one("img")}
    linked = 0
    titled = set()
    for link, is_kept in links.items():
        text, href = link.text.strip(), link.attr("href") or ""
        if (target := target_of(page, link)) and not is_own(page, target):
            if is_kept:
                linked += len(text)
            is_title = link.closest("h1, h2, h3") or (is_kept and href in pictured)
            if is_title and "#" not in href and len(text.encode()) >= _TITLE_BYTES:
                titled.add(target)
    return len(titled) > 2 or linked > _MOST_LINKED * sum(map(len, selection.texts.values()))
