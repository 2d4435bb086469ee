"""What the tag tree and the CSS groups show of a page. Corrections change none of it."""

from typing import NamedTuple

from pagepith.core.inspection.pick import Pick, is_line
from pagepith.core.methods import mmtd
from pagepith.core.methods.counts import Floats, Integers, text_counts
from pagepith.core.methods.groups import CssGroup, Feature, Group, groups_of
from pagepith.core.methods.regions import layout_tree
from pagepith.core.page.page import Page
from pagepith.core.styles import Styles, computed_styles


class PageStructure(NamedTuple):
    page: Page
    layout: dict[int, list[int]]
    lines: dict[int, list[int]]
    """The blocks of bare text in each layout node that has any."""
    characters: Integers
    truth: Floats
    highest_truth: float
    styles: Styles
    features: tuple[Feature, ...]
    groups: list[Group]
    numbers: dict[CssGroup, int]
    """Each group's place in `groups`."""

    def group_of(self, pick: Pick) -> int | None:
        """Return the number of the group of a pick's text. For a container, use the container's own style."""
        if pick.group is not None:
            return self.numbers.get(pick.group)
        blocks = pick.blocks(self.page)
        style = self.styles.of_block(blocks[0]) if len(blocks) == 1 else self.styles.of_node(pick.node)
        return self.numbers.get(CssGroup.of(style, self.features)) if blocks else None


def structure_of(page: Page, features: tuple[Feature, ...]) -> PageStructure:
    outline = page.outline
    lines: dict[int, list[int]] = {}
    for block, box in enumerate(outline.boxes):
        lines.setdefault(box, []).append(block)
    groups = groups_of(page, features)
    truth = mmtd.analysis(page).truth
    return PageStructure(
        page,
        layout_tree(page),
        {box: blocks for box, blocks in lines.items() if is_line(outline, blocks[0])},
        text_counts(page).all,
        truth,
        float(truth[truth > 0].max(initial=0)),
        computed_styles(page),
        features,
        groups,
        {group.key: number for number, group in enumerate(groups)},
    )
