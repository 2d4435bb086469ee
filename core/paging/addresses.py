"""What an address says of the page that it leads to."""

import re

from pagepith.core.urls import split

PAGE_NUMBER = re.compile(
    r"[?&/_-]?(?<![a-z])(?:pag(?:e|ed|ina)(?:_?(?:no|num|number|index))?[=/_-]?|seite[=/_-]?|pg?=)(\d{1,3})(?!\d)",
    re.IGNORECASE,
)
_STORY = re.compile(r"(?:[^\W\d]+-+){3,}[^\W\d]+|\b(?:19|20)\d\d/\d\d/\d\d\b")


def counts_up(own: str | None, target: str) -> bool:
    """Whether the target has the page's own path, and a page number that is one higher."""
    if not own or not (found := PAGE_NUMBER.search(target)):
        return False
    current = PAGE_NUMBER.search(own)
    paths = {split(PAGE_NUMBER.sub("", each.partition("?")[0])).path.rstrip("/") for each in (own, target)}
    return int(found[1]) == (int(current[1]) if current else 1) + 1 and len(paths) == 1


def is_other_story(own: str | None, target: str) -> bool:
    """Whether the target spells out a headline or a day that the page's own address lacks."""
    return not PAGE_NUMBER.search(target) and any(name not in (own or "") for name in _STORY.findall(target))
