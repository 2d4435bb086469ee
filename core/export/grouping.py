"""Which parts belong to one article or thread."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from itertools import pairwise
from typing import NamedTuple

from pagepith.core.export.links import own_keys, page_key
from pagepith.core.paging.splitting import Split


class PagePart(NamedTuple):
    id: int
    """Any number that is higher for a page that came later."""
    source: str
    url: str | None
    split: Split


def grouped(parts: Callable[[], Iterable[PagePart]]) -> list[list[int]]:
    """The ids of each document's parts, in the order of their numbers. `parts` is read twice.

    Two parts belong together if one's pager gives the other's number and address. Where pages were captured
    more than once, the latest captures make one document, those before them another, and so on.
    """
    leaders: dict[int, int] = {}
    numbers: dict[int, int] = {}
    owners: dict[str, int] = {}

    def leader(part: int) -> int:
        while leaders[part] != part:
            leaders[part] = leaders[leaders[part]]
            part = leaders[part]
        return part

    for id, source, url, split in parts():
        numbers[id] = split.number
        # Another capture of a page has the same URL or, with none, the same name.
        for key in own_keys(source, url):
            leaders[id] = owners.setdefault(f"{split.number} {key}", id)
    for id, source, _, split in parts():
        for number, address in split.others.items():
            if (other := owners.get(f"{number} {page_key(address, source)}")) is not None:
                leaders[leader(other)] = leader(id)

    documents: dict[tuple[int, int], list[int]] = defaultdict(list)
    captures: dict[tuple[int, int], int] = defaultdict(int)
    for id in sorted(numbers, key=lambda id: (numbers[id], -id)):
        captures[leader(id), numbers[id]] += 1
        documents[leader(id), captures[leader(id), numbers[id]]].append(id)
    return list(documents.values())


def missing_parts(splits: Iterable[Split]) -> str | None:
    """The numbers that the pagers name and no part has, such as "2 5-9"."""
    known = sorted(splits, key=lambda split: split.number)
    edges = [0, *(split.number for split in known), max(split.last for split in known) + 1]
    gaps = ((before + 1, after - 1) for before, after in pairwise(edges) if after - before > 1)
    return " ".join(str(first) if first == last else f"{first}-{last}" for first, last in gaps) or None
