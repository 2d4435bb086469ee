"""Pages are grouped by URL and by structure, one layout to a group."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from math import sqrt
from typing import NamedTuple

from pagepith.core.templates.grouping.layout_signature import LayoutSignature
from pagepith.core.templates.url_patterns import url_group

# The similarity that a page needs to join a family. It needs less the more their URLs agree.
_ALIKE_IN_URL_GROUP = 0.4
_ALIKE_ON_SITE = 0.5
_ALIKE_WITH_NO_SITE = 0.6
# A part is indexed for at most this many families. A commoner part does not tell them apart, and would make
# the search quadratic.
_COMMON_PART = 24
_FAMILIES_TRIED = 6
# A part is a layout's content holder when it holds the content on this share of the pages that have it.
_HOLDS_CONTENT = 0.6
_RARE = 0.1


class GroupedPage(NamedTuple):
    """A page, as far as grouping needs to know it."""

    id: int
    url: str | None
    site: str
    layout: LayoutSignature


def group(members: Iterable[GroupedPage]) -> list[list[GroupedPage]]:
    """The groups, each in the order of its pages' ids."""
    groups = [layout for family in _families(list(members)) for layout in _layouts(family)]
    return sorted(
        (sorted(pages, key=lambda page: page.id) for pages in groups), key=lambda pages: pages[0].id
    )


class _Family:
    """Pages with the same frame: the header, menus and footer of one site."""

    def __init__(self, site: str) -> None:
        self.site = site
        self.members: list[GroupedPage] = []
        self.url_groups: set[str] = set()
        self.core: frozenset[str] = frozenset()
        self._counts: Counter[str] = Counter()

    def add(self, member: GroupedPage, parts: frozenset[str]) -> None:
        self.members.append(member)
        self.url_groups.add(url_group(member.url))
        self._counts.update(parts)
        size = len(self.members)
        if size.bit_count() == 1:
            self.core = frozenset(part for part, count in self._counts.items() if 2 * count >= size)

    def margin(self, site: str, urls: str, parts: frozenset[str]) -> float:
        """Return the page's similarity to this family, minus the similarity that it needs to join."""
        if not site:
            needed = _ALIKE_WITH_NO_SITE
        elif urls and urls in self.url_groups:
            needed = _ALIKE_IN_URL_GROUP
        else:
            needed = _ALIKE_ON_SITE
        if parts == self.core:
            similarity = 1.0
        elif parts and self.core:
            similarity = len(parts & self.core) / sqrt(len(parts) * len(self.core))
        else:
            similarity = 0.0
        return similarity - needed


def _families(members: list[GroupedPage]) -> list[list[GroupedPage]]:
    seen = Counter(part for member in members for part in member.layout.ids)
    families: list[_Family] = []
    families_with: dict[tuple[str, str], list[int]] = defaultdict(list)
    # Pages with no site come last, so that they can join the family of any site.
    for member in sorted(members, key=lambda each: (not each.site, url_group(each.url), each.id)):
        site, urls = member.site, url_group(member.url)
        parts = member.layout.parts - {part for part in member.layout.ids if seen[part] == 1}
        clues = sorted(parts) or [""]
        votes = Counter(number for part in clues for number in families_with.get((site, part), ()))
        tried = [(families[n].margin(site, urls, parts), -n) for n, _ in votes.most_common(_FAMILIES_TRIED)]
        # The numbers are negated so that the earliest family wins a tie.
        margin, negated_number = max(tried, default=(-1.0, 0))
        number = -negated_number
        if margin < 0:
            number = len(families)
            families.append(_Family(site))
            for key in {(scope, part) for scope in (site, "") for part in clues}:
                if len(families_with[key]) < _COMMON_PART:
                    families_with[key].append(number)
        families[number].add(member, parts)
    return [family.members for family in families]


def _layouts(family: list[GroupedPage]) -> list[list[GroupedPage]]:
    """Split a family wherever its pages keep their content in different parts."""
    layouts, waiting = [], [family]
    while waiting:
        members = waiting.pop()
        part = _dividing_part(members)
        if part is None:
            layouts.append(members)
        else:
            waiting.append([member for member in members if part in member.layout.parts])
            waiting.append([member for member in members if part not in member.layout.parts])
    return layouts


def _dividing_part(members: Sequence[GroupedPage]) -> str | None:
    present = Counter(part for member in members for part in member.layout.parts)
    main = Counter(part for member in members for part in member.layout.main)
    listing = Counter(part for member in members for part in member.layout.listings)
    repeated = Counter(part for member in members for part in member.layout.repeated)
    unique_ids = {part for member in members for part in member.layout.ids if present[part] == 1}
    for part, count in sorted(main.items(), key=lambda item: (-item[1], item[0])):
        if present[part] == len(members) or part in unique_ids or count < _HOLDS_CONTENT * present[part]:
            continue
        if listing[part] >= max(2, _HOLDS_CONTENT * present[part]):
            return part
        # A layout has one content holder. A part that repeats, like a definition, is the content itself.
        if 2 * repeated[part] > count or _only_wraps(part, members):
            continue
        # Comments can be longer than a story, but such pages still have the story's own part as well.
        beside = Counter(p for member in members if part in member.layout.parts for p in member.layout.parts)
        others = [member.layout.main - unique_ids for member in members if part not in member.layout.parts]
        if 2 * sum(any(beside[p] <= _RARE * present[part] for p in held) for held in others) > len(others):
            return part
    return None


def _only_wraps(part: str, members: Sequence[GroupedPage]) -> bool:
    """Whether pages without a part have the same holders inside it, as when `div.health` names a section."""
    inside = frozenset.intersection(*(m.layout.main_inside(part) for m in members if part in m.layout.main))
    others = [member.layout.main for member in members if part not in member.layout.parts]
    return bool(inside) and 2 * sum(inside <= main for main in others) > len(others)
