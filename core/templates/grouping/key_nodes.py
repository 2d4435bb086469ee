"""Outliers, validation nodes, and the key nodes that identify a template."""

from collections import Counter
from collections.abc import Iterable, Sequence
from math import ceil

from pagepith.core.templates.grouping.groups import GroupedPage

ISOLATED_SHARE = 0.5
"""Threshold 2: a page is an outlier when more of its nodes than this are isolated."""

MERGED_SHARE = 0.2
"""Threshold 3: a node is isolated when a smaller share of the group's pages than this has it."""

# With this many, a page that lacks two or three still fits, and testing takes a tenth of a millisecond.
_KEY_NODES = 12
_MOST_KEYS_GIVEN_UP = 3
# The pages of a group are so alike that this many are enough to represent it.
_PAGES_PER_GROUP = 16


def outliers(members: Sequence[GroupedPage]) -> set[int]:
    """The ids of the pages that share too little with the rest of their group."""
    counts = Counter(part for member in members for part in member.layout.parts)
    least = max(2.0, MERGED_SHARE * len(members))
    outlier_ids = {
        member.id
        for member in members
        if sum(counts[part] < least for part in member.layout.parts)
        > ISOLATED_SHARE * len(member.layout.parts)
    }
    return outlier_ids if 2 * len(outlier_ids) < len(members) else set()


def validation_nodes(members: Sequence[GroupedPage]) -> list[str]:
    """Return the parts that all the group's pages have, not counting outliers. The largest comes first."""
    left_out = outliers(members)
    layouts = [member.layout for member in members if member.id not in left_out]
    shared = frozenset.intersection(*(layout.parts for layout in layouts))
    return [part for part in layouts[0].by_size if part in shared]


class PartIndex:
    """An index of the pages that have each part, for finding parts that only one group has.

    Each page is one bit, and a set of pages is an integer.
    """

    def __init__(self, groups: Iterable[Sequence[GroupedPage]]) -> None:
        self._bits: dict[int, int] = {}
        self._having: dict[str, int] = {}
        self._groups: list[int] = []
        for members in groups:
            self._groups.append(0)
            step = ceil(len(members) / _PAGES_PER_GROUP)
            for member in members[::step]:
                bit = self._bits[member.id] = 1 << len(self._bits)
                self._groups[-1] |= bit
                for part in member.layout.parts:
                    self._having[part] = self._having.get(part, 0) | bit

    def key_nodes(self, members: Sequence[GroupedPage]) -> tuple[str, ...]:
        """Validation nodes that no page of another group has all of."""
        others = (1 << len(self._bits)) - 1 - sum(self._bits.get(member.id, 0) for member in members)
        # In a group of one or two pages, the small parts are too likely to be on those pages only.
        valid = validation_nodes(members)
        if len(members) <= 2:
            valid = valid[: 2 * _KEY_NODES]
        others_with = {part: self._having.get(part, 0) & others for part in valid}
        # A bare tag is on many sites, whether or not the project has met them yet.
        ranked = sorted(valid, key=lambda part: (part.isalnum(), others_with[part].bit_count()))
        keys: list[str] = []
        while others and ranked and len(keys) < _KEY_NODES:
            best = min(ranked, key=lambda selector: (others_with[selector] & others).bit_count())
            if others_with[best] & others == others:
                break
            others &= others_with[best]
            keys.append(best)
            ranked.remove(best)
        # An index page may have every part of a story's page, and more. A page that fits two templates
        # equally goes to the one with more key nodes, so the plainer layout keeps fewer.
        fuller_groups = sum(bool(others & pages) for pages in self._groups) if others else 0
        wanted_count = _KEY_NODES - min(fuller_groups, _MOST_KEYS_GIVEN_UP)
        return (*keys, *ranked[: max(wanted_count - len(keys), 0)])
