"""What a template's pages are usually like, and why one of them is unlike the others."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from math import exp, log
from statistics import median

from pagepith.core.metadata.declared import window_title
from pagepith.core.metadata.usual import UsualMetadata
from pagepith.core.page.excuses import asks_to_subscribe, is_excuse
from pagepith.core.page.page import Page
from pagepith.core.page.selection import Selection
from pagepith.core.phrase import Phrase
from pagepith.core.templates.site_model.samples import label_of
from pagepith.core.text import digest_of, without_numbers

_FEWEST_PAGES = 3
_DEVIATIONS = 3.7
"""Median deviations of the logarithm of the length. About one ordinary page in a hundred is further out."""
_SHORT_SHARE = 0.6
"""Where a site's pages are much alike, a page is short only under this share of the usual length."""
_AROUND_END = 6
"""The blocks on each side of the text's end in which an offer to subscribe is looked for."""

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
    """In characters: the median length of the text, and the least that is not odd. 0 if unknown."""
    unchecked_lines: tuple[str, ...] = ()
    """The digests of the lines that many pages keep, and that no accepted page has had yet."""


def length_of(selection: Selection) -> int:
    return sum(map(len, selection.texts.values()))


def line_digest(text: str) -> str:
    """The same for lines that differ only in their numbers, or in what follows their label."""
    return digest_of(without_numbers(label_of(text) or text), b"line")


def unchecked_lines(results: Sequence[Selection], accepted: Sequence[Selection]) -> tuple[str, ...]:
    """Of the template's `results` for some pages that are not accepted."""
    pages = Counter(digest for result in results for digest in set(map(line_digest, result.texts.values())))
    recurring = {digest for digest, count in pages.items() if count >= _FEWEST_PAGES}
    checked = (line_digest(text) for result in accepted if recurring for text in result.outline.texts)
    return tuple(sorted(recurring.difference(checked)))


def usual_lengths(lengths: Sequence[int], accepted: Sequence[int]) -> tuple[int, int]:
    """The median of the lengths, and the least that is not odd. No accepted length is odd."""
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
    """None for a page like the others. `is_constant` tells the text that they all have."""
    length = length_of(selection)
    if not length or not usual.length:
        return None
    if length < usual.length:
        texts = list(selection.texts.values())
        if is_excuse(window_title(page), " ".join(texts)):
            return _IS_EXCUSE
        last = next(reversed(selection.texts))
        around = selection.outline.texts[max(last - _AROUND_END, 0) : last + _AROUND_END + 1]
        is_cut = length < _SHORT_SHARE * usual.length and texts[-1].endswith(("…", "...", "…]", "...]"))
        if is_cut or any(asks_to_subscribe(text) and not is_constant(text) for text in around):
            return _IS_TEASER
    return _IS_SHORT if length < usual.shortest else None
