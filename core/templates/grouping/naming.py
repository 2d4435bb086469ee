"""A name for a new template."""

import re
from collections import Counter
from collections.abc import Collection, Sequence

from pagepith.core.templates import url_patterns
from pagepith.core.templates.grouping.groups import GroupedPage


def name_for(members: Sequence[GroupedPage], taken: Collection[str]) -> str:
    """Its pages' site and folder, or what their titles end in; where that is taken, also their kind."""
    patterns = url_patterns.patterns_of(member.url for member in members)
    if patterns:
        place = patterns[0].removesuffix("/*") if len(patterns) == 1 else patterns[0].partition("/")[0]
    else:
        ending, count = Counter(member.shape.title_ending for member in members).most_common(1)[0]
        place = ending if 2 * count > len(members) else ""
    if place and place not in taken:
        return place
    return unique(f"{place} ({_kind(members)})" if place else _kind(members), taken)


def _kind(members: Sequence[GroupedPage]) -> str:
    """The name of the part that holds the pages' text."""
    if all(member.shape.listings for member in members):
        return "lists"
    main = Counter(part for each in members for part in each.shape.by_size if part in each.shape.main)
    usual = [part for part, count in main.items() if count == len(members) and ">" not in part]
    return re.findall(r"[\w-]+", usual[-1])[-1] if usual else "pages"


def unique(name: str, taken: Collection[str]) -> str:
    numbered = (f"{name} {number}" if number > 1 else name for number in range(1, len(taken) + 2))
    return next(each for each in numbered if each not in taken)
