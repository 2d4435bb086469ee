"""What an address says of the page that it leads to."""

import re

from pagepith.core.regex import regex
from pagepith.core.urls import SAVED_BASE, query_values, resolve, split

PAGE_NUMBER = regex(
    r"[?&/_-]?(?<![a-z])(?:pag(?:e|ed|ina)(?:_?(?:no|num|number|index))?[=/_-]?|seite[=/_-]?|pg?=)(\d{1,3})(?!\d)",
    re.IGNORECASE,
)
_CURSOR = regex(
    r"cursor|after|before|token|marker|continu|bookmark|until|^_?next|^(?:max|min|last|since|from|start)_?(?:id|key)",
    re.IGNORECASE,
)
_OFFSET = regex(r"offset|skip|^(?:limit|b_)?start|^from$|^first$", re.IGNORECASE)
_NO_CURSOR = regex(r"id$|^p$|date|day|week|month|year|limit|size|sort|order|dir|view|mode", re.IGNORECASE)
"""Names for one story or date, or for how a list is shown."""
_FILLER = regex(r"index|default|page|(?<=[?&/])p(?![a-z])|\.(?:s?html?|php|aspx?|jsp)", re.IGNORECASE)
_WORD, _DIGITS = regex(r"[^\W\d_]+"), regex(r"\d{1,18}")
_STORY = regex(r"(?:[^\W\d]+-+){3,}[^\W\d]+|\b(?:19|20)\d\d/\d\d/\d\d\b")


def counts_up(page_url: str | None, target: str) -> bool:
    """Whether the target has the page's own path, and a page number that is one higher."""
    if not page_url or not (match := PAGE_NUMBER.search(target)):
        return False
    current = PAGE_NUMBER.search(page_url)
    paths = {split(PAGE_NUMBER.sub("", url.partition("?")[0])).path.rstrip("/") for url in (page_url, target)}
    return int(match[1]) == (int(current[1]) if current else 1) + 1 and len(paths) == 1


def is_numbered_after(page_url: str, target: str) -> bool:
    """Whether the target is the page's URL with one number raised by 1, or with a 1 or 2 added at the end.

    The next story can have such a URL too, so this identifies the next page only for a list.
    """
    urls = [_FILLER.sub("/", url) for url in (page_url, target)]
    before, after = ([int(number) for number in _DIGITS.findall(url)] for url in urls)
    if _WORD.findall(urls[0]) != _WORD.findall(urls[1]) or not after:
        return False
    if len(before) == len(after):
        return [b - a for a, b in zip(before, after, strict=True) if a != b] == [1]
    return after[:-1] == before and after[-1] in (1, 2)


def may_have_cursor(address: str) -> bool:
    """Whether the address may hold a cursor. This quick test saves calling `moves_cursor` for most links."""
    return "=" in address or "after/" in address or "cursor/" in address


def moves_cursor(page_url: str | None, target: str, in_pager: bool) -> bool:
    """Whether the target is the same list as this page, starting from another position.

    A cursor may have any name. One with an unusual name counts only if its link is `in_pager`.
    """
    here, there = split(resolve(SAVED_BASE, page_url or target)), split(resolve(SAVED_BASE, target))
    if here.path.rstrip("/") != there.path.rstrip("/"):
        folder, _, last = there.path.rstrip("/").rpartition("/")
        base, _, name = folder.rpartition("/")
        return bool(last and _CURSOR.fullmatch(name)) and here.path.startswith(base)
    before = query_values(page_url)
    for key, value in query_values(resolve(SAVED_BASE, target)).items():
        if value == before.get(key):
            continue
        if _OFFSET.search(key) and value.isdecimal() and before.get(key, "0").isdecimal():
            return float(value) > float(before.get(key, "0"))
        if _CURSOR.search(key) or (in_pager and not _NO_CURSOR.search(key)):
            return True
    return False


def is_other_story(page_url: str | None, target: str) -> bool:
    """Whether the target spells out a headline or a day that the page's own address lacks."""
    return not PAGE_NUMBER.search(target) and any(
        name not in (page_url or "") for name in _STORY.findall(target)
    )


def looks_like_list_page(page_url: str, following: str) -> bool:
    """Whether the next address looks like a list's: it has a query, or other numbers.

    The next page of a manual has another name instead.
    """
    return bool(split(following).query) or re.findall(r"\d+", following) != re.findall(r"\d+", page_url)
