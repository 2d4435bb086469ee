"""Finding the runs of similar elements that may be the rows of a list."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import accumulate, islice, pairwise
from math import sqrt
from statistics import mean, median_low
from typing import NamedTuple

from pagepith.core.locators import evaluation
from pagepith.core.locators.stable_names import is_stable
from pagepith.core.methods import automatic
from pagepith.core.page.dom import Element, escape_identifier
from pagepith.core.page.outline import Outline
from pagepith.core.page.page import Page, per_page
from pagepith.core.styles.selectors import nodes_matching

_MOST_SIBLINGS = 4
"""The most elements after its first that one row is spread over."""
_MOST_STEPS = 8
_TAGS_COMPARED = 6
_NEVER_ROWS = frozenset("b br code em font i option strong td th".split())

_DISCOUNT = 0.2
"""What is left of a text's worth outside the main content, and again in the page's frame."""
_FRAME = (
    "nav, aside, footer, body > header, dialog, [role=navigation], [role=dialog], [role=banner], "
    ":is(ul, header, [id]):is([class*=menu i], [class*=nav i], [id*=cookie i], [id*=consent i]):not(body)"
)


class RepeatedRows(NamedTuple):
    nodes: list[list[int]]
    """Of each row: one, or the siblings that it is spread over."""
    step: str
    """The selector that tells each row's first node from its siblings."""

    @property
    def siblings(self) -> int:
        return max(map(len, self.nodes)) - 1


def step_to(element: Element) -> str:
    """A selector of its tag and first class, which usually says what it is while the others vary."""
    name = next(filter(is_stable, (element.attr("class") or "").split()), "")
    return escape_identifier(element.tag) + (name and "." + escape_identifier(name))


@per_page
def text_sizes(page: Page) -> list[float]:
    """How many characters are under each node, besides white space."""
    return _sums(page.outline, [len("".join(run.split())) for run in page.outline.runs])


@per_page
def text_worth(page: Page) -> list[float]:
    """How much each node's text counts towards a list. Many short texts count for more than one long one."""
    outline, kept = page.outline, automatic(page).over(page.outline).kept_runs
    worth = [
        sqrt(len(run.strip())) * (1 if own else _DISCOUNT)
        for run, own in zip(outline.runs, kept, strict=True)
    ]
    for node in outline.outermost(nodes_matching(outline, _FRAME)):
        for run in range(outline.run_starts[node], outline.run_stops[node]):
            worth[run] *= 1 if kept[run] else _DISCOUNT
    return _sums(outline, worth)


@per_page
def about_others(page: Page) -> bytearray:
    """For each node, whether it is in the page's frame, a quotation, or one of several posts or cards."""
    outline = page.outline
    found = nodes_matching(page.outline, "nav, footer, blockquote, [role=navigation], [role=dialog]")
    for run in (run for by_parent in _alike(page).values() for run in by_parent.values() if len(run) > 2):
        cards = Counter(
            _build(outline, node)
            for node in run
            if len(outline.blocks_in(node)) > 1 and outline.elements[node].select_one("a")
        )
        if max(cards.values(), default=0) > max(2, len(run) / 2):
            found += run
    flags = bytearray(len(outline.tags))
    for node in outline.outermost(found):
        flags[node : outline.ends[node]] = b"\1" * (outline.ends[node] - node)
    return flags


def _build(outline: Outline, node: int) -> tuple[str, ...]:
    """The first tags in a node, which tell well enough whether two are built alike."""
    return tuple(outline.tags[node : min(outline.ends[node], node + _TAGS_COMPARED)])


def _sums(outline: Outline, by_run: Sequence[float]) -> list[float]:
    before = [0, *accumulate(by_run)]
    return [
        before[stop] - before[start]
        for start, stop in zip(outline.run_starts, outline.run_stops, strict=True)
    ]


def even_total(amounts: list[float]) -> float:
    """A sum to which an amount far above the others adds little, and in which few amounts count for less."""
    most = 2 * median_low(amounts)
    return sum(min(amount, most) for amount in amounts) * (1 - 1 / len(amounts))


def candidate_rows(page: Page) -> list[RepeatedRows]:
    """Those with the most text first."""
    outline, worth = page.outline, text_worth(page)
    found: dict[tuple[int, ...], RepeatedRows] = {}
    for (_, step), by_parent in _alike(page).items():
        runs = list(by_parent.values())
        # A grid, or a list under several headings, has its rows in several parents.
        for own in [runs, *([run] for run in runs if len(runs) > 1)]:
            if pairs := [pair for run in own for pair in pairwise(run)]:
                nodes = row_nodes(outline, [node for run in own for node in run], _siblings(outline, pairs))
                found.setdefault(tuple(row[0] for row in nodes), RepeatedRows(nodes, step))
    return sorted(
        found.values(), key=lambda rows: -even_total([sum(worth[n] for n in row) for row in rows.nodes])
    )


@per_page
def _alike(page: Page) -> dict[tuple[int, str], dict[int, list[int]]]:
    """The nodes with text: by the path to their parent and their own selector, then by their parent."""
    outline, sizes = page.outline, text_sizes(page)
    paths: dict[tuple[int, str], int] = {}
    path_of = {0: -1}
    alike: dict[tuple[int, str], dict[int, list[int]]] = {}
    for node, element in enumerate(outline.elements):
        if node and sizes[node]:
            parent, step = outline.parents[node], step_to(element)
            path_of[node] = paths.setdefault((path_of[parent], step), len(paths))
            steps = [step, escape_identifier(element.tag)]
            if element.tag == "tr":
                # Headings, spacers and pagers have other cells than the rows around them.
                cells = [outline.tags[cell] for cell in outline.children(node)]
                steps = [*filter("tr".__ne__, steps), f"tr:has(> td:nth-child({len(cells)}):last-child)"]
                steps = steps if cells[-1:] == ["td"] else []
            for own in () if element.tag in _NEVER_ROWS else dict.fromkeys(steps):
                alike.setdefault((path_of[parent], own), {}).setdefault(parent, []).append(node)
    return alike


def _siblings(outline: Outline, pairs: list[tuple[int, int]]) -> int:
    """How many elements usually stand between two rows, if they are few and are not like rows themselves."""
    gaps = [list(islice(_following(outline, a, b), _MOST_SIBLINGS + 1)) for a, b in pairs]
    usual = median_low(map(len, gaps))
    alike = mean(
        _build(outline, row) in [_build(outline, node) for node in gap]
        for (row, _), gap in zip(pairs, gaps, strict=True)
    )
    return usual if usual <= _MOST_SIBLINGS and alike < 0.5 else 0


def _following(outline: Outline, node: int, stop: int) -> Iterator[int]:
    end = min(stop, outline.ends[outline.parents[node]])
    while (node := outline.ends[node]) < end:
        yield node


def row_nodes(outline: Outline, starts: list[int], siblings: int) -> list[list[int]]:
    spans = pairwise([*starts, len(outline.tags)])
    return [[start, *islice(_following(outline, start, stop), siblings)] for start, stop in spans]


def selector_for(page: Page, rows: RepeatedRows) -> str:
    """The shortest selector with a class or id that finds these rows and the fewest other elements."""
    best, fewest = "", len(page.outline.tags) + len(rows.nodes)
    for selector in _selectors(page.outline, rows):
        if (count := len(evaluation.find(page, selector))) < fewest or not best:
            best, fewest = selector, count
        if count == len(rows.nodes):
            break
    return best


def _selectors(outline: Outline, rows: RepeatedRows) -> Iterator[str]:
    """By names, which hold on other pages, and only then by position."""
    named = counted = rows.step
    by_position = []
    chains = zip(outline.ancestors(rows.nodes[0][0]), outline.ancestors(rows.nodes[-1][0]), strict=True)
    for above_first, above_last in islice(chains, _MOST_STEPS):
        element = outline.elements[above_first]
        step = place = step_to(element)
        if above_first == above_last:
            if (name := element.attr("id")) and is_stable(name):
                step = place = f"{escape_identifier(element.tag)}#{escape_identifier(name)}"
            else:
                before = sum(type(e) is Element and e.tag == element.tag for e in element.previous_siblings)
                place += f":nth-of-type({before + 1})"
        named, counted = f"{step} > {named}", f"{place} > {counted}"
        by_position.append(counted)
        if "." in named or "#" in named:
            yield named
    yield from (named, *by_position)
