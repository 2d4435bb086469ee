"""Scoring how much each part of a page counts towards a list, and finding the parts about other things."""

import re
from collections import Counter
from math import sqrt
from statistics import median_low
from typing import NamedTuple

from pagepith.core.fields.rows.repeated import SELDOM_ROWS, alike_nodes, build_of, sums_under, text_sizes
from pagepith.core.methods import automatic
from pagepith.core.page.page import Page, per_page
from pagepith.core.regex import regex
from pagepith.core.styles.selectors import nodes_matching

_DISCOUNT = 0.2
"""A text's worth is multiplied by this outside the main content, and once more in the page's frame."""
FRAME = (
    "nav, aside, footer, body > header, dialog, [role=navigation], [role=dialog], [role=banner], "
    ":is(ul, header, [id]):is([class*=menu i], [class*=nav i], [id*=cookie i], [id*=consent i]):not(body)"
)
_FURNITURE = (
    "nav, footer, [role=navigation], [role=contentinfo], :is(div, table, td, ul):is([class^=foot i], "
    "[id^=foot i], [class*=-footer i], [class*=copyright i], [id*=copyright i], [class~=bottom], #bottom)"
)
_BREADCRUMBS = "[class*=crumb i], [id*=crumb i], [aria-label*=crumb i]"
_TRAIL = regex(
    r"(?:您?[当目]前|您现在|[您你])?的?(?:所在的?)?位置\s*[:：]\s*(?:网站)?[首主]页|当前位置|you are here",
    re.IGNORECASE,
)
_LONGEST_TRAIL = 300
_LARGEST_FURNITURE = 0.4
"""A footer or menu has at most this share of the page's text."""


@per_page
def text_worth(page: Page) -> list[float]:
    """How much each node's text counts towards a list. Many short texts count for more than one long one."""
    outline = page.outline
    kept = automatic(page).kept_runs
    worth = [
        sqrt(len(run.strip())) * (1 if is_kept else _DISCOUNT)
        for run, is_kept in zip(outline.runs, kept, strict=True)
    ]
    for node in outline.outermost(nodes_matching(outline, FRAME)):
        for run in range(outline.run_starts[node], outline.run_stops[node]):
            worth[run] *= 1 if kept[run] else _DISCOUNT
    return sums_under(outline, worth)


@per_page
def in_furniture(page: Page) -> bytearray:
    """For each node, whether it is in a breadcrumb, a footer or a menu that is no part of the main text."""
    outline = page.outline
    texts = automatic(page).texts
    flags = bytearray(len(outline.tags))

    def is_aside(node: int) -> bool:
        # A class such as `page-with-footer` may be on the wrapper of everything.
        if text_sizes(page)[node] > _LARGEST_FURNITURE * text_sizes(page)[0]:
            return False
        blocks = outline.blocks_in(node)
        kept = sum(len(texts.get(block, "")) for block in blocks)
        return 2 * kept <= sum(len(outline.texts[block]) for block in blocks)

    trails = [outline.holders[n] for n, text in enumerate(outline.texts) if _TRAIL.match(text)]
    named = [*nodes_matching(outline, _BREADCRUMBS), *trails]
    breadcrumbs = [node for node in named if text_sizes(page)[node] <= _LONGEST_TRAIL]
    for node in outline.outermost([*breadcrumbs, *filter(is_aside, nodes_matching(outline, _FURNITURE))]):
        flags[node : outline.ends[node]] = b"\1" * (outline.ends[node] - node)
    return flags


@per_page
def about_others(page: Page) -> bytearray:
    """For each node, whether it is in the page's frame, a quotation, or one of several posts or cards."""
    outline = page.outline
    nodes = nodes_matching(page.outline, "nav, footer, blockquote, [role=navigation], [role=dialog]")
    runs = (run for by_parent in alike_nodes(page).values() for run in by_parent.values())
    for run in runs:
        if len(run) <= 2 or outline.tags[run[0]] in SELDOM_ROWS:
            continue
        cards = Counter(
            build_of(outline, node)
            for node in run
            if len(outline.blocks_in(node)) > 1 and outline.elements[node].select_one("a")
        )
        if max(cards.values(), default=0) > max(2, len(run) / 2):
            nodes += run
    flags = bytearray(len(outline.tags))
    for node in outline.outermost(nodes):
        flags[node : outline.ends[node]] = b"\1" * (outline.ends[node] - node)
    return flags


def even_total(amounts: list[float]) -> float:
    """Sum the amounts, capping each at twice the median. The sum is reduced when there are few amounts."""
    most = 2 * median_low(amounts)
    return sum(min(amount, most) for amount in amounts) * (1 - 1 / len(amounts))


class Filling(NamedTuple):
    """How well one column is filled."""

    share: float
    """The share of the rows that have a value."""
    worth: float
    is_address: bool = False


def list_score(columns: list[Filling], priced: float) -> float:
    """Score a list by the text in its well-filled columns.

    `priced` is the share of rows that have a price.
    """
    total = sum(column.share * column.worth for column in columns)
    filled = sum(column.share**2 * (0.5 if column.is_address else 1) for column in columns)
    # On a page with products, they are the main list, however long its questions and answers are.
    return total * (1 - 1 / filled) * (1 + 2 * priced**2) if filled > 1 else 0
