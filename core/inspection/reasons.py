"""Why a pick is kept or dropped, and what each method would have made of it."""

from collections import Counter
from typing import NamedTuple

from pagepith.core.document import Document
from pagepith.core.inspection.pick import Pick
from pagepith.core.methods import METHODS, method_named, mmtd
from pagepith.core.page.page import Page, per_page
from pagepith.core.page.selection import Selection

_BLOCKS_ASKED = 40
"""A large pick is explained from this many of its blocks, evenly spread."""


class Verdict(NamedTuple):
    kept: bool | None
    """None if only a part of the pick is kept."""
    reasons: list[str]
    """The commonest first."""


class Explanation(NamedTuple):
    verdict: Verdict
    by_method: dict[str, Verdict]
    measures: list[mmtd.Measure]


def explain(document: Document, pick: Pick) -> Explanation:
    page = document.page
    return Explanation(
        _verdict(page, document.selection, pick),
        {
            method: _verdict(page, selection, pick)
            for method, selection in _selections_by_method(page).items()
        },
        [] if pick.group else mmtd.analysis(page).measures(pick.node),
    )


def _verdict(page: Page, selection: Selection, pick: Pick) -> Verdict:
    blocks, kept = pick.blocks(page), pick.state(page, selection)
    asked = blocks[:: len(blocks) // _BLOCKS_ASKED + 1]
    if kept is False and len(blocks) == 1 and blocks[0] in selection.texts:
        # The pick was cut out of a block that is kept, so the block's own reason is not its reason.
        run = pick.ranges(page.outline)[0][0] if pick.words else page.outline.run_starts[pick.node]
        return Verdict(kept, [selection.reason_at(blocks[0], run)])
    return Verdict(kept, [reason for reason, _ in Counter(map(selection.reason, asked)).most_common()])


@per_page
def _selections_by_method(page: Page) -> dict[str, Selection]:
    return {method: method_named(method)(page) for method in METHODS}
