"""What an address says of the page that it leads to."""

import re

from pagepith.core.urls import SAVED_BASE, query_values, resolve, split

PAGE_NUMBER = re.compile(
    r"[?&/_-]?(?<![a-z])(?:pag(?:e|ed|ina)(?:_?(?:no|num|number|index))?[=/_-]?|seite[=/_-]?|pg?=)(\d{1,3})(?!\d)",
    re.IGNORECASE,
)
_CURSOR = re.compile(
    r"cursor|after|before|token|marker|continu|bookmark|until|^_?next|^(?:max|min|last|since|from|start)_?(?:id|key)",
    re.IGNORECASE,
)
_OFFSET = re.compile(r"offset|skip|^(?:limit|b_)?start|^from$|^first$", re.IGNORECASE)
_NO_CURSOR = re.compile(
    r"id$|^p$|date|day|week|month|year|limit|size|sort|order|dir|view|mode", re.IGNORECASE
)
"""Names for one story or date, or for how a list is shown."""
_FILLER = re.compile(r"index|default|page|(?<=[?&/])p(?![a-z])|\.(?:s?html?|php|aspx?|jsp)", re.IGNORECASE)
_WORD, _DIGITS = re.compile(r"[^\W\d_]+"), re.compile(r"\d{1,18}")
_STORY = re.compile(r"(?:[^\W\d]+-+){3,}[^\W\d]+|\b(?:19|20)\d\d/\d\d/\d\d\b")


def counts_up(own: str | None, target: str) -> bool:
    """Whether the target has the page's own path, and a page number that is one higher."""
    if not own or not (found := PAGE_NUMBER.search(target)):
        return False
    current = PAGE_NUMBER.search(own)
    paths = {split(PAGE_NUMBER.sub("", each.partition("?")[0])).path.rstrip("/") for each in (own, target)}
    return int(found[1]) == (int(current[1]) if current else 1) + 1 and len(paths) == 1


def is_numbered_after(own: str, target: str) -> bool:
    """Whether the target is the page's own address with a number that is one higher, or with a first number.

    That is so of the next story too, so it tells the next page only of a list.
    """
    words, numbers = (
        [pattern.findall(_FILLER.sub("/", url)) for url in (own, target)] for pattern in (_WORD, _DIGITS)
    )
    before, after = ([int(number) for number in each] for each in numbers)
    if words[0] != words[1] or not after:
        return False
    if len(before) == len(after):
        return [b - a for a, b in zip(before, after, strict=True) if a != b] == [1]
    return after[:-1] == before and after[-1] in (1, 2)


def may_have_cursor(address: str) -> bool:
    """A quick test, which spares most links the full one."""
    return "=" in address or "after/" in address or "cursor/" in address


def moves_cursor(own: str | None, target: str, in_pager: bool) -> bool:
    """Whether the target is the page's own list, from another place on.

    A cursor may have any name. One with an unusual name counts only if its link is `in_pager`.
    """
    here, there = split(resolve(SAVED_BASE, own or target)), split(resolve(SAVED_BASE, target))
    if here.path.rstrip("/") != there.path.rstrip("/"):
        folder, _, last = there.path.rstrip("/").rpartition("/")
        base, _, name = folder.rpartition("/")
        return bool(last and _CURSOR.fullmatch(name)) and here.path.startswith(base)
    before = query_values(own)
    for key, value in query_values(resolve(SAVED_BASE, target)).items():
        if value == before.get(key):
            continue
        if _OFFSET.search(key) and value.isdecimal() and before.get(key, "0").isdecimal():
            return float(value) > float(before.get(key, "0"))
        if _CURSOR.search(key) or (in_pager and not _NO_CURSOR.search(key)):
            return True
    return False


def is_other_story(own: str | None, target: str) -> bool:
    """Whether the target spells out a headline or a day that the page's own address lacks."""
    return not PAGE_NUMBER.search(target) and any(name not in (own or "") for name in _STORY.findall(target))


def is_next_by_number(own: str, following: str) -> bool:
    """A list's next page has a query, or another number in its address. A manual's has another name."""
    return bool(split(following).query) or re.findall(r"\d+", following) != re.findall(r"\d+", own)
