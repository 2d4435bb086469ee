"""Which page teaches most: the one whose doubts the other pages of its site share most."""

from collections import defaultdict
from collections.abc import Container, Iterable

from pagepith.core.methods.doubt import doubts
from pagepith.core.page.selection import Selection
from pagepith.core.storage.page_list import WaitingPage
from pagepith.core.templates.site_model.block_features import kinds_of_block

_KINDS_KEPT = 16
_UNTAUGHT = 0.5
"""The doubt that all pages of a template share until one is accepted: what is wanted of them is unknown."""


def doubts_by_kind(selection: Selection) -> dict[int, float]:
    """For each of the most doubtful kinds of block, the greatest chance that such a block is wrong."""
    found, by_kind = doubts(selection), dict[int, float]()
    for doubt, kind in zip(found, kinds_of_block(selection.outline, [d.block for d in found]), strict=True):
        if len(by_kind) < _KINDS_KEPT:
            by_kind.setdefault(kind, round(doubt.chance, 3))
    return by_kind


def ranked(
    pages: Iterable[WaitingPage], untaught: Container[int | None], in_review: Iterable[WaitingPage] = ()
) -> list[WaitingPage]:
    """The best first. For a kind of block, two pages share the square of the lesser of their doubts.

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
    for found in by_kind.values():
        lesser = 0.0
        for number, (square, page_id) in enumerate(sorted(found)):
            shared[page_id] += lesser + square * (len(found) - number)
            lesser += square
    return sorted(pages, key=lambda page: (-shared[page.id], page.confidence or 0, page.id))
