"""Ordering the pages for review. A page teaches most if many other pages of its site share its doubts."""

from collections import defaultdict
from collections.abc import Container, Iterable

from pagepith.core.methods.doubt import doubts
from pagepith.core.page.selection import Selection
from pagepith.core.storage.page_list import WaitingPage
from pagepith.core.templates.site_model.block_features import kinds_of_block

_KINDS_KEPT = 16
_UNTAUGHT = 0.5
"""The doubt that a template's pages share until one is accepted, since what the analyst wants is unknown."""


def doubts_by_kind(selection: Selection) -> dict[int, float]:
    """For each of the most doubtful kinds of block, the greatest chance that such a block is wrong."""
    worst_first = doubts(selection)
    kinds = kinds_of_block(selection.outline, [doubt.block for doubt in worst_first])
    by_kind: dict[int, float] = {}
    for doubt, kind in zip(worst_first, kinds, strict=True):
        if len(by_kind) < _KINDS_KEPT:
            by_kind.setdefault(kind, round(doubt.chance, 3))
    return by_kind


def ranked(
    pages: Iterable[WaitingPage], untaught: Container[int | None], in_review: Iterable[WaitingPage] = ()
) -> list[WaitingPage]:
    """Return the pages, with the one that shares the most doubt first.

    For each kind of block, two pages share the square of the smaller of their two doubts.
    `untaught` are the templates with no accepted page. The doubts of a page `in_review` count as settled.
    """
    pages = list(pages)
    by_kind: dict[object, list[tuple[float, int]]] = defaultdict(list)
    for page in pages:
        for kind, chance in page.doubts.items():
            by_kind[page.site, kind].append((chance**2, page.id))
        if page.template_id in untaught:
            by_kind[page.template_id].append((_UNTAUGHT**2, page.id))
    for page in in_review:
        for kind in page.doubts:
            by_kind.pop((page.site, kind), None)
    shared: dict[int, float] = defaultdict(float)
    for squares in by_kind.values():
        sum_of_smaller = 0.0
        for number, (square, page_id) in enumerate(sorted(squares)):
            shared[page_id] += sum_of_smaller + square * (len(squares) - number)
            sum_of_smaller += square
    return sorted(pages, key=lambda page: (-shared[page.id], page.confidence or 0, page.id))
