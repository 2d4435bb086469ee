"""What to ask the analyst about a page that is not sure."""

from collections.abc import Iterator
from itertools import chain, groupby

from pagepith.core.inspection.pick import Pick
from pagepith.core.methods.doubt import SURE, doubts, is_worth_a_click, without_doubt
from pagepith.core.page.outline import Outline
from pagepith.core.page.selection import Selection


def questions_of(selection: Selection, is_corrected: bool) -> list[Pick]:
    """The parts to ask about, the most doubtful first, and no more than it takes to make the page sure.

    A block that is sure by itself is not asked about, unless it is the worst of a page with no correction.
    """
    if selection.confidence >= SURE or selection.notice:
        return []
    found = doubts(selection)
    chances = dict([each for each in found if each.chance > 1 - SURE] or ([] if is_corrected else found[:1]))
    parts = sorted(_parts(selection, chances), key=lambda part: -max(chances.get(b, 0) for b in part[1]))
    for count, (_, blocks) in enumerate(parts, 1):
        selection = without_doubt(selection, map(selection.outline.spot_of, blocks))
        if selection.confidence >= SURE:
            return [pick for pick, _ in parts[:count]]
    return [pick for pick, _ in parts]


def _parts(selection: Selection, chances: dict[int, float]) -> Iterator[tuple[Pick, tuple[int, ...]]]:
    """Doubtful neighbours in one container that are all kept or all dropped. A lone word parts none."""
    outline, kept = selection.outline, selection.texts
    worthy = [block for block, text in enumerate(outline.texts) if is_worth_a_click(text)]
    for (doubtful, is_kept), found in groupby(worthy, lambda block: (block in chances, block in kept)):
        run = list(found)
        containers = {block: _container(outline, block, run) for block in run} if doubtful else {}
        for _, members in groupby(containers, containers.get):
            own = list(members)
            blocks = tuple(block for block in range(own[0], own[-1] + 1) if (block in kept) == is_kept)
            node = outline.node_around(outline.starts[own[0]], outline.stops[own[-1]])
            if len(own) == 1:
                yield Pick.of_block(outline, own[0]), blocks
            elif _holds_only(outline, node, own):
                yield Pick(node, neighbours=blocks), blocks
            else:
                yield Pick.of_block(outline, own[0])._replace(neighbours=blocks), blocks


def _container(outline: Outline, block: int, run: list[int]) -> int:
    """The innermost node around a block that holds more than the run."""
    around = (outline.holders[block], *outline.ancestors(outline.holders[block]))
    return next((node for node in around if not _holds_only(outline, node, run)), 0)


def _holds_only(outline: Outline, node: int, run: list[int]) -> bool:
    held = outline.blocks_in(node)
    others = chain(range(held.start, run[0]), range(run[-1] + 1, held.stop))
    return not any(is_worth_a_click(outline.texts[block]) for block in others)
