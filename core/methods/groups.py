"""CSS groups: the blocks of a page whose text looks the same."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal, NamedTuple, Self

import numpy as np

from pagepith.core.methods.counts import block_sizes, hidden_blocks
from pagepith.core.page.page import Page
from pagepith.core.styles import Style, computed_styles

Feature = Literal["font_size", "colour", "line_height"]
FEATURES: tuple[Feature, ...] = ("font_size", "colour", "line_height")


@dataclass(frozen=True)
class CssGroup:
    """The values that a group's blocks share, as CSS. It means the same on any page.

    A property that is left empty is not compared.
    """

    font_size: str = ""
    """Such as `16px`."""
    colour: str = ""
    """Such as `#222222`."""
    line_height: str = ""
    """Such as `27.2px`, or `normal`."""

    @classmethod
    def of(cls, style: Style, features: Iterable[Feature] = FEATURES) -> Self:
        height = "normal" if style.line_height is None else _pixels(style.line_height)
        values = {"font_size": _pixels(style.font_size), "colour": style.colour, "line_height": height}
        return cls(**{feature: values[feature] for feature in features})

    @property
    def features(self) -> tuple[Feature, ...]:
        return tuple(feature for feature in FEATURES if getattr(self, feature))

    def __str__(self) -> str:
        height = self.line_height and f"/{self.line_height}"
        return " ".join(filter(None, (self.font_size, self.colour, height)))


class Group(NamedTuple):
    """One group on one page."""

    key: CssGroup
    blocks: list[int]
    """Its members, in reading order."""
    characters: int
    share: float
    """Its part of the text that was grouped, from 0 to 1."""
    sample: int
    """Its longest block."""
    style: Style
    """The whole style of that block."""


def groups_of(
    page: Page, features: Iterable[Feature] = FEATURES, blocks: Iterable[int] | None = None
) -> list[Group]:
    """Return the groups of a page's visible blocks, or of only some of them.

    The group with the most members is first. Ties go to the one with more text, then to the earlier one.
    """
    styles, sizes, hidden = computed_styles(page), block_sizes(page).tolist(), hidden_blocks(page).tolist()
    chosen, ids = tuple(features), styles.block_ids.tolist()
    keys = [CssGroup.of(style, chosen) for style in styles.table]
    members: dict[CssGroup, list[int]] = {key: [] for key in keys}
    by_style = [members[key] for key in keys]
    total = 0
    if blocks is None:
        blocks = range(len(ids))
    for block in blocks:
        if not hidden[block]:
            by_style[ids[block]].append(block)
            total += sizes[block]
    groups = []
    for key, group_blocks in members.items():
        if group_blocks:
            size = sum(map(sizes.__getitem__, group_blocks))
            sample = max(group_blocks, key=sizes.__getitem__)
            groups.append(Group(key, group_blocks, size, size / total, sample, styles.of_block(sample)))
    return sorted(groups, key=lambda group: (-len(group.blocks), -group.characters, group.blocks[0]))


def blocks_of(page: Page, key: CssGroup) -> list[int]:
    """The visible blocks of any page that belong to a group, in reading order."""
    styles = computed_styles(page)
    belongs = np.array([CssGroup.of(style, key.features) == key for style in styles.table])
    return list((belongs[styles.block_ids] & ~hidden_blocks(page)).nonzero()[0].tolist())


def _pixels(length: float) -> str:
    """Write a length to a tenth of a pixel, which is finer than a reader can tell."""
    return f"{round(length, 1):g}px"
