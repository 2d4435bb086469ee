"""What a template's pages are usually like, and why one of them is unlike the others."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from math import exp, log
from statistics import median

from pagepith.core.metadata.declared import window_title
from pagepith.core.metadata.usual import UsualMetadata
from pagepith.core.page.error_notices import asks_to_subscribe, is_error_notice
from pagepith.core.page.page import Page
from pagepith.core.page.selection import Selection
from pagepith.core.phrase import Phrase
from pagepith.core.templates.site_model.samples import label_of
from pagepith.core.text import digest_of, without_numbers

_FEWEST_PAGES = 3
_DEVIATIONS = 3.7
"""A page is short if the logarithm of its length is this many median deviations below the median.

About one ordinary page in a hundred is further out.
"""
_SHORT_SHARE = 0.6
"""Where a site's pages are much alike, a page is short only under this share of the usual length."""
_AROUND_END = 6
"""An offer to subscribe is looked for in this many blocks on each side of the text's end."""

_IS_SHORT = Phrase(
    "This page has much less text than the site's other pages. It may be a teaser or an error page."
)
_IS_EXCUSE = Phrase("This page seems to say that its content cannot be shown.")
_IS_TEASER = Phrase("This page seems to show only the start of its text.")


@dataclass(frozen=True)
class UsualPage:
    metadata: UsualMetadata
    length: int
    shortest: int
    """In characters: the median length of the text, and the shortest normal length. 0 if unknown."""
    unchecked_lines: tuple[str, ...] = ()
    """The digests of the lines that many pages keep, and that no accepted page has had yet."""


def length_of(selection: Selection) -> int:
    return sum(map(len, selection.texts.values()))


def line_digest(text: str) -> str:
    """Return a digest that is equal for lines that differ only in their numbers, or after their label."""
    return digest_of(without_numbers(label_of(text) or text), b"line")


def unchecked_lines(results: Sequence[Selection], accepted: Sequence[Selection]) -> tuple[str, ...]:
    """Return the digests of the lines that recur in `results` and that no accepted page has.

    `results` are the template's results for some pages that are not accepted.
    """
    pages = Counter(digest for result in results for digest in set(map(line_digest, result.texts.values())))
    recurring = {digest for digest, count in pages.items() if count >= _FEWEST_PAGES}
    if not recurring:
        return ()
    checked = (line_digest(text) for result in accepted for text in result.outline.texts)
    return tuple(sorted(recurring.difference(checked)))


def usual_lengths(lengths: Sequence[int], accepted: Sequence[int]) -> tuple[int, int]:
    """Return the median length and the shortest normal length. Every accepted length counts as normal."""
    if len(lengths) < _FEWEST_PAGES:
        return 0, 0
    logarithms = [log(max(length, 1)) for length in lengths]
    middle = median(logarithms)
    deviation = median(abs(each - middle) for each in logarithms)
    shortest = exp(middle) * min(exp(-_DEVIATIONS * deviation), _SHORT_SHARE)
    return round(exp(middle)), int(min([shortest, *accepted]))


def why_unlike(
    page: Page, selection: Selection, usual: UsualPage, is_constant: Callable[[str], bool]
) -> str | None:
    """Return why a page is unlike its template's other pages, or None if it is like them.

    `is_constant` tells whether a text is one that all of them have.
    """
    length = length_of(selection)
    if not length or not usual.length:
        return None
    if length < usual.length:
        texts = list(selection.texts.values())
        if is_error_notice(window_title(page), " ".join(texts)):
            return _IS_EXCUSE
        last = next(reversed(selection.texts))
        around = selection.outline.texts[max(last - _AROUND_END, 0) : last + _AROUND_END + 1]
        is_cut = length < _SHORT_SHARE * usual.length and texts[-1].endswith(("…", "...", "…]", "...]"))
        if is_cut or any(asks_to_subscribe(text) and not is_constant(text) for text in around):
            return _IS_TEASER
    return _IS_SHORT if length < usual.shortest else None
