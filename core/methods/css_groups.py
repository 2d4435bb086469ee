"""XPath tag tree and CSS groups (CN104598462): find the main region, then its body text by how that looks."""

from dataclasses import dataclass
from typing import Literal

from pagepith.core.methods.groups import FEATURES, Feature, Group, groups_of
from pagepith.core.methods.regions import auxiliary_regions, main_region
from pagepith.core.page.outline import Outline
from pagepith.core.page.page import Page
from pagepith.core.page.selection import Selection
from pagepith.core.phrase import Phrase

CONFIDENCE = 0.6
"""About the share of labelled pages that this method gets right."""

_HIDDEN = Phrase("The page's styles hide this text.")
_OUTSIDE = Phrase("Outside the main region.")


@dataclass(frozen=True)
class Options:
    """The choices that the published method leaves to its user."""

    features: tuple[Feature, ...] = FEATURES
    rule: Literal["keep-largest", "drop-smallest"] = "keep-largest"


DEFAULTS = Options()


def select(page: Page, options: Options = DEFAULTS, region: int | None = None) -> Selection:
    """Select the body text. `region` is the node of the main region, if the analyst has chosen one."""
    outline = page.outline
    main = main_region(page) if region is None else region
    reasons = dict.fromkeys(outline.blocks_in(main), _HIDDEN)
    auxiliary: dict[int, Phrase] = {}
    for side_region in auxiliary_regions(page, main):
        reason = Phrase("In an auxiliary region: {name}.", name=side_region.name)
        auxiliary.update(dict.fromkeys(outline.blocks_in(side_region.node), reason))
    groups = groups_of(page, options.features, [block for block in reasons if block not in auxiliary])
    kept = []
    for blocks, keep, reason in _verdicts(outline, groups, options):
        reasons.update(dict.fromkeys(blocks, reason))
        if keep:
            kept += blocks
    reasons |= auxiliary
    confidence = CONFIDENCE if kept else 0.0
    return Selection.of_blocks(
        outline, kept, [main], "css-groups", confidence, lambda block: reasons.get(block, _OUTSIDE)
    )


def _verdicts(
    outline: Outline, groups: list[Group], options: Options
) -> list[tuple[list[int], bool, Phrase]]:
    """Steps 5 and 6: which blocks of the main region are kept, and why."""
    if len(groups) <= 1:
        # A single group is kept even if its blocks have several parents: dropping it would leave nothing.
        reason = Phrase("All the text of the main region is in one CSS group.")
        return [(group.blocks, True, reason) for group in groups]
    if options.rule == "drop-smallest":
        *others, smallest = groups
        dropped = Phrase("In the CSS group with the fewest members, {group}.", group=str(smallest.key))
        kept = Phrase("In the main region, and not in its smallest CSS group.")
        return [(smallest.blocks, False, dropped), *((group.blocks, True, kept) for group in others)]

    largest, *others = groups
    members = outline.outermost(outline.boxes[block] for block in largest.blocks)
    covered = {block for member in members for block in outline.blocks_in(member)}
    name = str(largest.key)
    under = Phrase("Under a member of the largest CSS group, {group}.", group=name)
    verdicts = [
        (largest.blocks, True, Phrase("In the CSS group with the most members, {group}.", group=name))
    ]
    for group in others:
        smaller = Phrase(
            "Its CSS group, {group}, is not the largest in the main region, which is {largest}.",
            group=str(group.key),
            largest=name,
        )
        verdicts.append(([block for block in group.blocks if block in covered], True, under))
        verdicts.append(([block for block in group.blocks if block not in covered], False, smaller))
    return verdicts
