"""A page's corrections on its next version."""

import re
from contextlib import suppress
from dataclasses import replace

from pagepith.core.edits.actions import REGION
from pagepith.core.edits.edit import Correction, check_on_page, first_words
from pagepith.core.errors import RuleError
from pagepith.core.locators import evaluation
from pagepith.core.page.page import Page
from pagepith.core.review.page_review import Review


def carried(review: Review, old: Page, new: Page) -> Review:
    """With the corrections that still apply."""
    return replace(
        review, corrections=tuple(filter(None, (_carried(each, old, new) for each in review.corrections)))
    )


def _carried(correction: Correction, old: Page, new: Page) -> Correction | None:
    """A correction follows its words to where they now are, or else stays on an element of the same name."""
    if not _finds(correction, old):
        return None
    target = correction.target
    if target.group or not re.fullmatch(r"(?:/[\w*-]+(?:\[\d+\])?)+", target.expression):
        return correction if _finds(correction, new) else None
    paths = map(new.paths.of, evaluation.find(new, re.sub(r"\[\d+\]", "", target.expression)))
    targets = (replace(target, expression=path) for path in dict.fromkeys([target.expression, *paths]))
    places = (replace(correction, target=each) for each in targets)
    moved = [each for each in places if _finds(each, new)]
    words, name = first_words(target, old), _name(correction, old)
    if same_words := [each for each in moved if first_words(each.target, new) == words]:
        return same_words[0]
    same_name = [each for each in moved if _name(each, new) == name]
    tells_the_part = target.line is None and (any(name) or correction.action == REGION)
    return same_name[0] if tells_the_part and len(same_name) == 1 else None


def _finds(correction: Correction, page: Page) -> bool:
    with suppress(RuleError):
        check_on_page(correction, page)
        return True
    return False


def _name(correction: Correction, page: Page) -> tuple[str | None, str | None]:
    element = correction.target.spots(page)[0].element
    return element.attr("id"), element.attr("class")
