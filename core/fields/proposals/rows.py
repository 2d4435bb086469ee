"""Finding the runs of similar elements that may be the rows of a list."""

from collections.abc import Iterator
from itertools import accumulate, pairwise
from statistics import median_low
from typing import NamedTuple

from pagepith.core.locators import evaluation
from pagepith.core.locators.stable_names import is_stable
from pagepith.core.page.dom import Element, escape_identifier
from pagepith.core.page.page import Page, per_page

_MOST_SIBLINGS = 4
"""The most elements after its first that one row is spread over."""
_MOST_STEPS = 8
_NEVER_ROWS = frozenset("b br code em font i option p strong td th".split())


class Rows(NamedTuple):
    starts: tuple[int, ...]
    """The first node of each row."""
    step: str
    """The selector that tells them from their siblings."""
    siblings: int = 0


def first_class(element: Element) -> str:
    """As a selector, or empty. The first class usually says what an element is, and the others vary."""
    name = next(filter(is_stable, (element.attr("class") or "").split()), "")
    return name and "." + escape_identifier(name)


def step_to(element: Element) -> str:
    return escape_identifier(element.tag) + first_class(element)


@per_page
def text_sizes(page: Page) -> list[int]:
    """How many characters are under each node."""
    outline = page.outline
    before = [0, *accumulate(len("".join(run.split())) for run in outline.runs)]
    spans = zip(outline.run_starts, outline.run_stops, strict=True)
    return [before[stop] - before[start] for start, stop in spans]


def candidate_rows(page: Page) -> list[tuple[float, Rows]]:
    """Each with the amount of text in it, the largest first. A row far longer than the rest adds little."""
    outline, sizes = page.outline, text_sizes(page)
    places: dict[tuple[int, str], int] = {}
    place_of = {-1: -1}
    alike: dict[tuple[int, str], dict[int, list[int]]] = {}
    positions = {}
    for parent, element in enumerate(outline.elements):
        if sizes[parent]:
            place = places.setdefault((place_of[outline.parents[parent]], step_to(element)), len(places))
            place_of[parent] = place
            for position, child in enumerate(outline.children(parent)):
                positions[child] = position
                if sizes[child] and outline.tags[child] not in _NEVER_ROWS:
                    for step in _steps(outline.elements[child]):
                        alike.setdefault((place, step), {}).setdefault(parent, []).append(child)
    found: dict[tuple[tuple[int, ...], int], tuple[float, Rows]] = {}
    for (_, step), by_parent in alike.items():
        runs = [run for run in by_parent.values() if len(run) > 1]
        # A grid or a list under headings has its rows in several parents.
        for own in ([runs] if len(runs) > 1 else []) + [[run] for run in runs]:
            starts = tuple(node for run in (by_parent.values() if len(own) > 1 else own) for node in run)
            gap = median_low(positions[b] - positions[a] - 1 for run in own for a, b in pairwise(run))
            siblings = gap if gap <= _MOST_SIBLINGS else 0
            lengths = [sum(sizes[node] for node in row) for row in row_nodes(page, starts, siblings)]
            most = 2 * median_low(lengths)
            amount = sum(min(length, most) for length in lengths) * (1 - 1 / len(starts))
            if outline.elements[starts[0]].closest("nav, header, footer, aside"):
                amount /= 10
            found.setdefault((starts, siblings), (amount, Rows(starts, step, siblings)))
    return sorted(found.values(), key=lambda each: -each[0])


def _steps(element: Element) -> Iterator[str]:
    """The selectors that may say what kind of row this is, the narrowest first."""
    tag = escape_identifier(element.tag)
    if own := first_class(element):
        yield tag + own
    if tag != "tr":
        yield tag
    elif (cells := [cell for cell in element if type(cell) is Element]) and cells[-1].tag == "td":
        yield f"tr:has(> td:nth-child({len(cells)}):last-child)"


def row_nodes(page: Page, starts: tuple[int, ...], siblings: int) -> Iterator[list[int]]:
    outline, known = page.outline, set(starts)
    for start in starts:
        row, end = [start], outline.ends[outline.parents[start]]
        while len(row) <= siblings and (node := outline.ends[row[-1]]) < end and node not in known:
            row.append(node)
        yield row


def selector_for(page: Page, rows: Rows) -> str:
    """The shortest selector with a class or id that finds these rows and the fewest other elements."""
    return min(_selectors(page, rows), key=lambda selector: len(evaluation.find(page, selector)))


def _selectors(page: Page, rows: Rows) -> Iterator[str]:
    outline = page.outline
    chains = zip(*(outline.ancestors(node) for node in (rows.starts[0], rows.starts[-1])), strict=False)
    named = counted = rows.step
    by_position = []
    for (above, last), _ in zip(chains, range(_MOST_STEPS), strict=False):
        element = outline.elements[above]
        step = place = step_to(element)
        if above == last and above:
            if (name := element.attr("id")) and is_stable(name):
                step = escape_identifier(element.tag) + "#" + escape_identifier(name)
            before = sum(type(e) is Element and e.tag == element.tag for e in element.previous_siblings)
            place += f":nth-of-type({before + 1})"
        named, counted = f"{step} > {named}", f"{place} > {counted}"
        by_position.append(counted)
        if "." in named or "#" in named or not above:
            yield named
    yield named
    yield from by_position
