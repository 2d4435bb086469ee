"""Outliers, validation nodes, and the key nodes that identify a template."""

from collections import Counter
from collections.abc import Iterable, Sequence

from pagepith.core.templates.grouping.groups import GroupedPage

ISOLATED_SHARE = 0.5
"""Threshold 2: a page is an outlier when more of its nodes than this are isolated."""

MERGED_SHARE = 0.2
"""Threshold 3: a node is isolated when a smaller share of the group's pages than this has it."""

# Enough that a page which lacks two or three still fits, and few enough to test in a tenth of a millisecond.
_KEY_NODES = 12
_MOST_YIELDED = 3
# The pages of one other group are enough alike that this many of them stand for it.
_PAGES_A_RIVAL = 16


def outliers(members: Sequence[GroupedPage]) -> set[int]:
    """The ids of the pages that share too little with the rest of their group."""
    counts = Counter(part for member in members for part in member.layout.parts)
    least = max(2.0, MERGED_SHARE * len(members))
    found = {
        member.id
        for member in members
        if sum(counts[part] < least for part in member.layout.parts)
        > ISOLATED_SHARE * len(member.layout.parts)
    }
    return found if 2 * len(found) < len(members) else set()


def validation_nodes(members: Sequence[GroupedPage]) -> list[str]:
    """The parts of every page that is no outlier, largest first."""
    left_out = outliers(members)
    layouts = [member.layout for member in members if member.id not in left_out]
    shared = frozenset.intersection(*(layout.parts for layout in layouts))
    return [part for part in layouts[0].by_size if part in shared]


class Rivals:
    """Which groups' pages have each part, for finding parts that only one group has."""

    def __init__(self, groups: Iterable[Sequence[GroupedPage]]) -> None:
        self._bits: dict[int, int] = {}
        self._having: dict[str, int] = {}
        self._groups: list[int] = []
        for members in groups:
            self._groups.append(0)
            for member in members[:: -(-len(members) // _PAGES_A_RIVAL)]:
                bit = self._bits[member.id] = 1 << len(self._bits)
                self._groups[-1] |= bit
                for part in member.layout.parts:
                    self._having[part] = self._having.get(part, 0) | bit

    def key_nodes(self, members: Sequence[GroupedPage]) -> tuple[str, ...]:
        """Validation nodes that no page of another group has all of."""
        others = (1 << len(self._bits)) - 1 - sum(self._bits.get(member.id, 0) for member in members)
        # The small parts of a page that is alone in its group are too likely to be its own.
        valid = validation_nodes(members)[: None if len(members) > 2 else 2 * _KEY_NODES]
        rivals = {part: self._having.get(part, 0) & others for part in valid}
        # A bare tag is on many sites, whether or not the project has met them yet.
        ranked = sorted(valid, key=lambda part: (part.isalnum(), rivals[part].bit_count()))
        keys: list[str] = []
        while others and ranked and len(keys) < _KEY_NODES:
            best = min(ranked, key=lambda selector: (rivals[selector] & others).bit_count())
            if rivals[best] & others == others:
                break
            others &= rivals[best]
            keys.append(best)
            ranked.remove(best)
        # An index may have every part of a story's page, and its own besides. A page that fits both equally
        # goes to the template with more key nodes, so the plainer layout keeps fewer.
        fuller = sum(bool(others & pages) for pages in self._groups) if others else 0
        return (*keys, *ranked[: max(_KEY_NODES - min(fuller, _MOST_YIELDED) - len(keys), 0)])
