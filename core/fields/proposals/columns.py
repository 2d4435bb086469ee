"""Dividing a list's rows into columns."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

from pagepith.core.fields.proposals.prices import price_in, prices_under
from pagepith.core.fields.proposals.rows import RepeatedRows, even_total, step_to, text_sizes, text_worth
from pagepith.core.fields.rules import CutUnit
from pagepith.core.fields.texts import text_units
from pagepith.core.page.dom import Element
from pagepith.core.page.outline import tidy
from pagepith.core.page.page import Page

Nodes = dict[int, list[int]]
"""By the number of their row."""

_FEWEST_FILLED = 0.2
_MOST_ROWS = 0.6
_NEARLY_ALL = 0.9
_DEEPEST = 20
_MOST_COLUMNS = 120
_MOST_PARTS = 8
"""More siblings of one kind than this are a list in a cell, and not a column each."""
_ADDRESSES = {"a": "href", "img": "src"}


@dataclass(eq=False)
class ProposedColumn:
    page: Page
    path: str
    """A selector that continues that of the rows."""
    nodes: Nodes
    attribute: str | None = None
    unit: CutUnit = "element"

    @property
    def first(self) -> int:
        return next(iter(self.nodes.values()))[0]

    @property
    def element(self) -> Element:
        return self.page.outline.elements[self.first]

    @property
    def mean_length(self) -> float:
        return sum(map(len, self.values.values())) / len(self.values)

    @cached_property
    def values(self) -> dict[int, str]:
        """By the number of their row. A row without a value is absent."""
        page, elements = self.page, self.page.outline.elements
        units = (
            (row, [u.text for n in own for u in text_units(page, elements[n], self.unit, self.attribute)])
            for row, own in self.nodes.items()
        )
        return {row: tidy(" ".join(texts)) for row, texts in units if texts}


class ProposedTable:
    """The columns of some rows, in reading order. What varies from row to row stays in one piece."""

    def __init__(self, page: Page, rows: RepeatedRows, whole_cells: bool) -> None:
        self.page, self.rows, self._whole_cells = page, rows, whole_cells
        self.paths: dict[int, str] = {}
        """The selector that leads from its row to each node."""
        self.columns: list[ProposedColumn] = []
        for place in range(rows.siblings + 1):
            nodes = {number: [row[place]] for number, row in enumerate(rows.nodes) if place < len(row)}
            self.columns += self._divide(f" + :not({rows.step})" * place, nodes, 0, taken=False)
        del self.columns[_MOST_COLUMNS:]
        # Images that load late are built differently from row to row.
        outline = page.outline
        images = (
            [n for n in range(row[0], outline.ends[row[0]]) if outline.tags[n] == "img"] for row in rows.nodes
        )
        self.any_image = ProposedColumn(
            page, " img", {row: own[:1] for row, own in enumerate(images) if own}, "src"
        )

    @cached_property
    def score(self) -> float:
        """The text in well-filled columns. A list inside a cell counts as its first item."""
        worth, rows, outline = text_worth(self.page), len(self.rows.nodes), self.page.outline
        total, filled = 0.0, 0.0
        for column in self.columns:
            share = len(column.nodes) / rows
            filled += share**2 * (0.5 if column.attribute else 1)
            if not column.attribute:
                amounts = [
                    worth[node] - sum(worth[part] for part in outline.children(node) if column.unit == "own")
                    for node, *_ in column.nodes.values()
                ]
                total += share * even_total(amounts)
        # Goods are what a page with goods is for, however long its questions and answers are.
        priced = sum(bool(prices_under(self.page, row[0])) for row in self.rows.nodes) / rows
        return total * (1 - 1 / filled) * (1 + 2 * priced**2) if filled > 1 else 0

    def _divide(self, path: str, nodes: Nodes, depth: int, taken: bool) -> Iterator[ProposedColumn]:
        """Where the text is `taken` by a column already, only links and images remain."""
        page, tag = self.page, self.page.outline.tags[next(iter(nodes.values()))[0]]
        self.paths.update((node, path) for own in nodes.values() for node in own)
        parts = self._parts(nodes) if depth < _DEEPEST else {}
        if self._is_filled(nodes):
            if not taken and (size := self._size(nodes)):
                whole = ProposedColumn(page, path, nodes)
                own_text = size - sum(map(self._size, parts.values()))
                is_cell = self._whole_cells and depth == 1
                if taken := is_cell or self._is_one_value(whole, list(parts.values()), own_text, depth):
                    yield whole
                elif own_text:
                    yield ProposedColumn(page, path, nodes, unit="own")
            if tag in _ADDRESSES:
                yield ProposedColumn(
                    page, path, {row: own[:1] for row, own in nodes.items()}, _ADDRESSES[tag]
                )
        for step, own in parts.items():
            yield from self._divide(f"{path} > {step}", own, depth + 1, taken)

    def _is_one_value(self, whole: ProposedColumn, parts: list[Nodes], own_text: float, depth: int) -> bool:
        size, parts = self._size(whole.nodes), [part for part in parts if self._size(part)]
        if not parts or _repeats(whole.nodes):
            return True
        if (text := tidy(self.page.outline.text_in(whole.first))) == price_in(text):
            return True
        if own_text > (1 - _NEARLY_ALL) * size:
            # Links and emphasis in running text come and go, but the parts of a byline are always there.
            return any(len(part) < _NEARLY_ALL * len(whole.nodes) or _repeats(part) for part in parts)
        steady = sum(self._size(part) for part in parts if self._is_filled(part) and not _repeats(part))
        return depth > 0 and steady < size / 2 and any(self._is_prose(part) for part in parts)

    def _is_prose(self, nodes: Nodes) -> bool:
        return self.page.outline.tags[next(iter(nodes.values()))[0]] in ("p", "blockquote", "pre")

    def _parts(self, nodes: Nodes) -> dict[str, Nodes]:
        """The children by their selector, which counts them if most rows have the same few."""
        outline = self.page.outline
        kinds: dict[str, Nodes] = {}
        places = {}
        for row, own in nodes.items():
            for node in own:
                seen: Counter[str] = Counter()
                for child in outline.children(node):
                    seen[tag := outline.tags[child]] += 1
                    places[child] = seen[tag]
                    step = tag if tag == "td" else step_to(outline.elements[child])
                    kinds.setdefault(step, {}).setdefault(row, []).append(child)
        classes: dict[str, list[str]] = {}
        for tag, dot, name in (step.partition(".") for step in sorted(kinds)):
            classes.setdefault(tag, []).extend([dot + name] if name else [])
        parts: dict[str, Nodes] = {}
        can_count = not _repeats(nodes)
        for step, kind in kinds.items():
            count, rows = Counter(map(len, kind.values())).most_common(1)[0]
            is_few = _repeats(kind) and count <= _MOST_PARTS and rows > _MOST_ROWS * len(kind)
            counted = can_count and (is_few or step == "td")
            if 0 < len(others := classes.get(step, [])) <= _MOST_PARTS:
                step += f":not({', '.join(others)})"
            for row, own in kind.items():
                for child in own:
                    key = f"{step}:nth-of-type({places[child]})" if counted else step
                    parts.setdefault(key, {}).setdefault(row, []).append(child)
        return parts

    def _is_filled(self, nodes: Nodes) -> bool:
        return len(nodes) >= max(2, _FEWEST_FILLED * len(self.rows.nodes))

    def _size(self, nodes: Nodes) -> float:
        sizes = text_sizes(self.page)
        return sum(sizes[node] for own in nodes.values() for node in own)


def _repeats(nodes: Nodes) -> bool:
    return any(len(own) > 1 for own in nodes.values())
