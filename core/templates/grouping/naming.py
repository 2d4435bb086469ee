"""A name for a new template. Names are exported, so they hold no text that only one page has."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Sequence
from itertools import count, islice, takewhile

from pagepith.core.metadata.titles import title_parts
from pagepith.core.templates.grouping.groups import GroupedPage
from pagepith.core.templates.url_patterns import url_group

# Enough of a site's other pages to see which parts of a title they have too.
_PAGES_COMPARED = 100


def name_for(members: Sequence[GroupedPage], project: Iterable[GroupedPage], taken: Collection[str]) -> str:
    """Return a name that is not taken: the pages' site and folder, or else what their titles share.

    If that is taken, add what tells these pages from the site's other pages.
    """
    return next(name for name in _names(members, project) if name not in taken)


def unique(name: str, taken: Collection[str]) -> str:
    numbered = (f"{name} {number}" if number > 1 else name for number in range(1, len(taken) + 2))
    return next(each for each in numbered if each not in taken)


def _names(members: Sequence[GroupedPage], project: Iterable[GroupedPage]) -> Iterator[str]:
    sites = sorted({member.site for member in members} - {""})
    folders, shared_parts = _shared_folders(members), _shared_title_parts(members)
    place = "/".join([", ".join(sites[:2]), *folders[:1]]) if sites else " - ".join(shared_parts) or "Pages"
    yield place
    yield from ("/".join([place, *folders[1:depth]]) for depth in range(2, len(folders) + 1))
    member_ids = {member.id for member in members}
    rest = (page for page in project if page.site == members[0].site and page.id not in member_ids)
    others = list(islice(rest, _PAGES_COMPARED))
    usual = _shared_title_parts(others)
    if sites and usual:
        yield from (f"{place}: {part}" for part in shared_parts if part not in usual)
    if _are_lists(members) != _are_lists(others):
        yield f"{place} (lists)" if _are_lists(members) else f"{place} (articles)"
    yield from (f"{place}, layout {number}" for number in count(2))


def _shared_folders(members: Sequence[GroupedPage]) -> list[str]:
    paths = (url_group(member.url).partition("?")[0].split("/")[1:] for member in members if member.url)
    levels = map(set, zip(*paths, strict=False))
    return [each.pop() for each in takewhile(lambda level: len(level) == 1 and "*" not in min(level), levels)]


def _shared_title_parts(members: Sequence[GroupedPage]) -> list[str]:
    """Return the parts that most of the titles have. Equal titles count once, since they may be copies."""
    titles = dict.fromkeys(member.layout.title_ending for member in members)
    having = defaultdict(set)
    for title in titles:
        for part in title_parts(title):
            having[part.strip()].add(title)
    return [part for part, found in having.items() if len(found) > max(1, len(titles) / 2)]


def _are_lists(members: Sequence[GroupedPage]) -> bool:
    return sum(2 * len(each.layout.listings) - len(each.layout.main) for each in members) > 0
