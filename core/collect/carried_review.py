"""A page's corrections on its next version."""

import re
from contextlib import suppress
from dataclasses import replace

from pagepith.core.errors import RuleError
from pagepith.core.locators import evaluation
from pagepith.core.page.page import Page
from pagepith.core.review.page_review import Review
from pagepith.core.templates.corrections.correction import Correction


def carried(review: Review, old: Page, new: Page) -> Review:
    """With the corrections that still apply."""
    return replace(
        review, corrections=tuple(filter(None, (_carried(each, old, new) for each in review.corrections)))
    )


def _carried(correction: Correction, old: Page, new: Page) -> Correction | None:
    """A correction follows its words to where they now are, or else stays on an element of the same name."""
    if not _finds(correction, old):
        return None
    if correction.group or not re.fullmatch(r"(?:/[\w*-]+(?:\[\d+\])?)+", correction.xpath):
        return correction if _finds(correction, new) else None
    paths = map(new.paths.of, evaluation.find(new, re.sub(r"\[\d+\]", "", correction.xpath)))
    places = (replace(correction, xpath=path) for path in dict.fromkeys([correction.xpath, *paths]))
    moved = [each for each in places if _finds(each, new)]
    words, name = correction.first_words(old), _name(correction, old)
    if same_words := [each for each in moved if each.first_words(new) == words]:
        return same_words[0]
    same_name = [each for each in moved if _name(each, new) == name]
    tells_the_part = correction.line is None and (any(name) or correction.action == "region")
    return same_name[0] if tells_the_part and len(same_name) == 1 else None


def _finds(correction: Correction, page: Page) -> bool:
    with suppress(RuleError):
        correction.check(page)
        return True
    return False


def _name(correction: Correction, page: Page) -> tuple[str | None, str | None]:
    element = correction.spots(page)[0].element
    return element.attr("id"), element.attr("class")
