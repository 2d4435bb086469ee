"""Links that the analyst marks for collecting. They are learned and kept as fields, but never exported."""

import re
from typing import Literal

from pagepith.core.errors import RuleError
from pagepith.core.fields.rules import Mark
from pagepith.core.locators import evaluation
from pagepith.core.page.page import Page
from pagepith.core.phrase import Phrase

NEXT, FOLLOW = LINK_FIELDS = "#next", "#follow"


def link_mark(page: Page, kind: Literal["next", "follow"], xpath: str) -> Mark:
    """A mark of the link at or around an element. One link to follow stands for its like in every row."""
    if (name := f"#{kind}") not in LINK_FIELDS:
        raise RuleError(Phrase("A link is marked as “next” or “follow”."))
    links = [
        each.closest("a[href], link[href]") or each.select_one("a[href]")
        for each in evaluation.find(page, xpath)
    ]
    paths = [page.paths.of(link) for link in links if link is not None]
    if not paths:
        raise RuleError(Phrase("There is no link at {xpath}.", xpath=xpath))
    if name == NEXT:
        return Mark(name, paths[0], attribute="href")
    if len(paths) == 1:
        path = paths[0]
        wider = (path[: place.start()] + path[place.end() :] for place in re.finditer(r"\[\d+\]", path))
        paths = [max([path, *wider], key=lambda each: len(evaluation.find(page, each)))]
    return Mark(
        name,
        xpath if evaluation.find(page, xpath) == links and paths[1:] else " | ".join(paths),
        attribute="href",
    )
