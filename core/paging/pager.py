"""Which page comes next, and whether this one is a part of a longer article or thread."""

from collections import Counter
from dataclasses import dataclass

from pagepith.core.page.dom import Element
from pagepith.core.page.page import Page, per_page
from pagepith.core.paging.drop_downs import drop_down_rows
from pagepith.core.paging.links import CERTAIN, ENOUGH, WEAK, is_own, pager_links, step_of, target_of
from pagepith.core.paging.numbers import NUMBER, number_rows, scripted_rows, stepping_rows
from pagepith.core.paging.splitting import Split, split_of


@dataclass(frozen=True)
class Pager:
    """A page's pagers and where they lead. Addresses stay relative if the page's URL is unknown."""

    next_url: str | None = None
    """The next page of this list, thread, article or manual."""
    elements: tuple[Element, ...] = ()
    """The page's pagers, the main one first."""
    split: Split | None = None

    @property
    def part(self) -> int | None:
        """This page's number, from 1, where it is one part of a split article or thread."""
        return self.split.number if self.split else None

    @property
    def next_part_url(self) -> str | None:
        """The next page's address, but only if that page continues the same article or thread."""
        return self.split.others.get(self.split.number + 1) if self.split else None


@per_page
def pager_of(page: Page) -> Pager:
    links = pager_links(page)
    numbered = [link for link in links if NUMBER.fullmatch(link.text)]
    steps = [step for link in links if (step := step_of(page, link))]
    rows = [*number_rows(page, numbered), *scripted_rows(page)] or [*stepping_rows(page, steps)]
    rows += drop_down_rows(page)

    weights = Counter({s.target: s.weight for s in sorted(steps, key=lambda s: s.weight) if s.forward})
    weights.update({target: CERTAIN for row in rows if (target := row.targets.get(row.current + 1))})
    for link in page.root.select("link[rel~=next i]"):
        if (target := target_of(page, link)) and not is_own(page, target):
            # Blogs declare their next story in this way too, with its title.
            weights[target] += WEAK if link.attr("title") else ENOUGH
    next_url = next((target for target, weight in weights.most_common(1) if weight >= ENOUGH), None)

    elements = [row.element for row in rows]
    elements += [step.link for step in steps if step.target == next_url or step.weight == CERTAIN]
    for row in rows:
        if split := split_of(page, row):
            return Pager(split.others.get(split.number + 1), (row.element, *elements), split)
    return Pager(next_url, tuple(elements))
