"""Finding the runs of similar elements that may be the rows of a list."""

from collections.abc import Iterator, Sequence
from itertools import accumulate, islice, pairwise
from statistics import mean, median_low
from typing import NamedTuple

from pagepith.core.locators.stable_names import is_stable
from pagepith.core.page.dom import Element, escape_identifier
from pagepith.core.page.outline import Outline
from pagepith.core.page.page import Page, per_page

_MOST_SIBLINGS = 4
"""The most elements after its first that a usual row is spread over."""
_MOST_AFTER_HEADING = 12
"""The same limit for a row that starts with a heading. It is higher because the row's start is clear."""
_HEADINGS = frozenset("h2 h3 h4 h5 h6".split())
_TAGS_COMPARED = 6
_LEAST_SHARED = 0.6
"""Two elements are built alike if they have this share of their kinds of part in common."""
SELDOM_ROWS = frozenset("b code em font i strong td th".split())
"""Elements with these tags are taken as rows only if the analyst marks them."""


class RepeatedRows(NamedTuple):
    nodes: list[list[int]]
    """The nodes of each row: one node, or the siblings that the row is spread over."""
    step: str
    """The selector that tells each row's first node from its siblings."""

    @property
    def siblings(self) -> int:
        return max(map(len, self.nodes)) - 1


def step_to(element: Element) -> str:
    """Return a selector of the element's tag and first stable class.

    That class usually says what the element is, while the others vary.
    """
    name = next(filter(is_stable, (element.attr("class") or "").split()), "")
    tag = escape_identifier(element.tag)
    return f"{tag}.{escape_identifier(name)}" if name else tag


@per_page
def text_sizes(page: Page) -> list[float]:
    """How many characters are under each node, besides white space."""
    return sums_under(page.outline, [len("".join(run.split())) for run in page.outline.runs])


def build_of(outline: Outline, node: int) -> tuple[str, ...]:
    """Return the first tags in a node. They are enough to tell whether two nodes are built alike."""
    return tuple(outline.tags[node : min(outline.ends[node], node + _TAGS_COMPARED)])


def parts_of(element: Element) -> set[str]:
    return set(map(step_to, element.iter_elements()))


def are_alike(first: set[str], second: set[str]) -> bool:
    """Whether two elements with these parts are built alike."""
    return len(first & second) > _LEAST_SHARED * len(first | second)


def sums_under(outline: Outline, by_run: Sequence[float]) -> list[float]:
    """For each node, the sum over its runs."""
    before = [0, *accumulate(by_run)]
    return [
        before[stop] - before[start]
        for start, stop in zip(outline.run_starts, outline.run_stops, strict=True)
    ]


def repeated_rows(page: Page, near: int | None = None) -> list[RepeatedRows]:
    """Return every run of similar elements with text.

    With `near`, return only the runs whose rows may hold that node.
    """
    outline = page.outline
    above = set() if near is None else set(outline.ancestors(near))
    by_starts: dict[tuple[int, ...], RepeatedRows] = {}
    for (_, step), by_parent in alike_nodes(page).items():
        runs = list(by_parent.values())
        if near is None and outline.tags[runs[0][0]] in SELDOM_ROWS:
            continue
        if near is not None and above.isdisjoint(by_parent):
            continue
        # A grid, or a list under several headings, has its rows in several parents.
        ways = [runs]
        if len(runs) > 1:
            ways += [[run] for run in runs]
        ways += [
            [part]
            for parent in above & by_parent.keys()
            for part in _taking_turns(outline, by_parent[parent])
        ]
        for way in ways:
            starts = tuple(node for run in way for node in run)
            is_wanted = near is None or way is runs or outline.parents[starts[0]] in above
            if is_wanted and starts not in by_starts and (pairs := [p for run in way for p in pairwise(run)]):
                by_starts[starts] = RepeatedRows(row_nodes(outline, starts, _siblings(outline, pairs)), step)
    return list(by_starts.values())


def _taking_turns(outline: Outline, run: list[int]) -> list[list[int]]:
    """Split a run into kinds that alternate but share a class, such as records' first and second rows."""
    kinds: dict[object, list[int]] = {}
    for node in run:
        first = (step_to(element) for element in outline.elements[node : min(outline.ends[node], node + 3)])
        kinds.setdefault(tuple(first), []).append(node)
    return [nodes for nodes in kinds.values() if 1 < len(nodes) <= len(run) / 2 + 1 and len(nodes) < len(run)]


@per_page
def alike_nodes(page: Page) -> dict[tuple[int, str], dict[int, list[int]]]:
    """Group the nodes with text by their parent's path and their own selector, and then by their parent."""
    outline, sizes = page.outline, text_sizes(page)
    paths: dict[tuple[int, str], int] = {}
    path_of = {0: -1}
    alike: dict[tuple[int, str], dict[int, list[int]]] = {}
    for node, element in enumerate(outline.elements):
        if node and sizes[node]:
            parent = outline.parents[node]
            step = step_to(element)
            path_of[node] = paths.setdefault((path_of[parent], step), len(paths))
            steps = [step, escape_identifier(element.tag)]
            if step == "p" and outline.ends[node] > node + 1 and sizes[node + 1] == sizes[node]:
                # Among plain paragraphs, one that is all a link or all bold may start a row.
                steps.append(f"p:has(> {escape_identifier(outline.tags[node + 1])}:only-child)")
            elif element.tag == "tr":
                # Headings, spacers and pagers have other cells than the rows around them.
                cells = [outline.tags[cell] for cell in outline.children(node)]
                steps = [*filter("tr".__ne__, steps), f"tr:has(> td:nth-child({len(cells)}):last-child)"]
                steps = steps if cells[-1:] == ["td"] else []
            for selector in dict.fromkeys(steps):
                alike.setdefault((path_of[parent], selector), {}).setdefault(parent, []).append(node)
    return alike


def _siblings(outline: Outline, pairs: list[tuple[int, int]]) -> int:
    """Return how many siblings after a row's first element belong to the row.

    Return 0 if there are too many, or if they look like rows themselves.
    """
    first = outline.elements[pairs[0][0]]
    following = outline.elements[outline.ends[pairs[0][0]]]
    # The headings of a story's sections have neither links nor labelled parts.
    is_headed = first.tag == "dt" or (
        first.tag in _HEADINGS and bool(first.select_one("a[href]") or following.attr("class"))
    )
    most = _MOST_AFTER_HEADING if is_headed else _MOST_SIBLINGS
    gaps = [list(islice(_following(outline, a, b), most + 1)) for a, b in pairs]
    usual = median_low(map(len, gaps))
    alike = mean(
        build_of(outline, row) in [build_of(outline, node) for node in gap]
        for (row, _), gap in zip(pairs, gaps, strict=True)
    )
    if not 0 < usual <= most or alike >= 0.5:
        return 0
    second = next(outline.elements[gap[0]] for gap in gaps if gap)
    if second.tag == first.tag == "p" and first.select_one("a") and second.select_one("a"):
        return 0
    if second.tag == first.tag and len(parts := parts_of(first)) > 2 and are_alike(parts, parts_of(second)):
        return 0
    return max(map(len, gaps)) if is_headed else usual


def _following(outline: Outline, node: int, stop: int) -> Iterator[int]:
    end = min(stop, outline.ends[outline.parents[node]])
    while (node := outline.ends[node]) < end:
        yield node


def row_nodes(outline: Outline, starts: Sequence[int], siblings: int) -> list[list[int]]:
    spans = pairwise([*starts, len(outline.tags)])
    return [[start, *islice(_following(outline, start, stop), siblings)] for start, stop in spans]
