"""Dividing repeated elements into columns."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import takewhile

from pagepith.core.fields.apply_cut import has_shape
from pagepith.core.fields.prices import is_one_price, paid_price, prices_under
from pagepith.core.fields.proposals.column import Nodes, ProposedColumn
from pagepith.core.fields.proposals.text_columns import cuts_by_label, cuts_by_place
from pagepith.core.fields.proposals.worth import Filling, even_total, list_score, text_worth
from pagepith.core.fields.rows.repeated import RepeatedRows, step_to, text_sizes
from pagepith.core.fields.rules import Cut, CutUnit
from pagepith.core.fields.texts import TextUnit, text_in, text_units
from pagepith.core.page.outline import BLOCK_TAGS, tidy
from pagepith.core.page.page import Page
from pagepith.core.regex import regex
from pagepith.core.tables.cents import has_cents_line
from pagepith.core.tables.hiding import hidden_elements

_FEWEST_FILLED = 0.2
_MOST_ROWS = 0.6
_NEARLY_ALL = 0.9
_DEEPEST = 20
_MOST_COLUMNS = 120
_MOST_PARTS = 8
"""More siblings of one kind than this are a list in a cell, and not a column each."""
_ADDRESSES = {"a": "href", "img": "src"}
_SECTIONS_SHARE = 0.3
"""The score is multiplied by this if the rows may be only the sections of a story."""
_RATING = regex(r"rating|(?<![a-z])(?:stars?|score|rated)(?![a-z])|allstar", re.IGNORECASE)
_COUNTED = regex(r":nth-of-type\(\d+\)\Z")
_WORDS_OF_ICONS = ("aria-label", "title", "alt", "data-rating", "data-score", "data-value")


class RepeatedColumns:
    """The columns of some rows, in reading order.

    A part whose structure varies between rows is not divided.
    """

    def __init__(self, page: Page, rows: RepeatedRows, headings: dict[int, str]) -> None:
        """If the rows are laid out as a table, `headings` has the heading of each cell, by its node."""
        self.page, self.rows, self._headings = page, rows, headings
        self._paths: dict[int, str] = {}
        """The selector that leads from its row to each node."""
        self._filled: list[Filling] = []
        self.columns: list[ProposedColumn] = []
        for path, nodes in self._tops().items():
            self.columns += self._divide(path, nodes, 0, taken=False)
        del self.columns[_MOST_COLUMNS:]

    @property
    def is_headed(self) -> bool:
        return bool(self._headings)

    @property
    def score(self) -> float:
        priced = sum(bool(prices_under(self.page, row[0])) for row in self.rows.nodes) / len(self.rows.nodes)
        first = self.page.outline.elements[self.rows.nodes[0][0]]
        is_story = first.tag in ("h2", "h3", "h4") and not priced and not first.select_one("a[href]")
        return list_score(self._filled[:_MOST_COLUMNS], priced) * (_SECTIONS_SHARE if is_story else 1)

    def any_image(self) -> ProposedColumn:
        """Return a column of each row's first image.

        Lazy-loaded images have different markup from row to row.
        """
        outline = self.page.outline
        images = (
            [n for n in range(row[0], outline.ends[row[0]]) if outline.tags[n] == "img"]
            for row in self.rows.nodes
        )
        return ProposedColumn.at(
            self.page, " img", {row: nodes[:1] for row, nodes in enumerate(images) if nodes}, "src"
        )

    def prices(self) -> list[ProposedColumn]:
        """Return a column for each place where rows have the price that the buyer pays.

        The list is empty unless most rows have such a price.
        """
        page, outline = self.page, self.page.outline
        places: dict[str, Nodes] = {}
        for number, row in enumerate(self.rows.nodes):
            paid = paid_price(page, (outline.elements[node] for node in row))
            if paid is not None and (node := outline.nodes[paid]) in self._paths:
                places.setdefault(self._paths[node], {})[number] = [node]
        if sum(map(len, places.values())) <= len(self.rows.nodes) / 2:
            return []
        return [ProposedColumn.at(page, path, nodes) for path, nodes in places.items()]

    def _tops(self) -> dict[str, Nodes]:
        """Return the rows' top-level nodes by selector.

        Each row's first node comes first. Its siblings are selected by their place or, if the rows differ, by
        their kind.
        """
        rows, elements = self.rows, self.page.outline.elements
        kinds = [tuple(step_to(elements[node]) for node in row[1:]) for row in rows.nodes]
        tops: dict[str, Nodes] = {"": {number: row[:1] for number, row in enumerate(rows.nodes)}}
        by_place = len(set(kinds)) == 1 or elements[rows.nodes[0][0]].tag == "tr"
        steps = {step for row_steps in kinds for step in row_steps}
        for number, row in enumerate(rows.nodes):
            for place, (node, step) in enumerate(zip(row[1:], kinds[number], strict=True), 1):
                is_named = "." in step and kinds[number].count(step) == 1
                if by_place and not (is_named and elements[node].tag != "tr"):
                    path = f" + :not({rows.step})" * place
                else:
                    path = f" ~ {_without_others(step, steps)}"
                tops.setdefault(path, {}).setdefault(number, []).append(node)
        return tops

    def _divide(self, path: str, nodes: Nodes, depth: int, taken: bool) -> Iterator[ProposedColumn]:
        """Yield the columns in these nodes.

        If a column has `taken` their text, only links and images remain.
        """
        page = self.page
        tag = page.outline.tags[next(iter(nodes.values()))[0]]
        self._paths.update((node, path) for row_nodes in nodes.values() for node in row_nodes)
        parts = self._parts(nodes) if depth < _DEEPEST else {}
        if self._is_filled(nodes):
            size = self._size(nodes)
            if heading := self._headings.get(next(iter(nodes.values()))[0]):
                self._count(nodes, own_only=False)
                yield replace(ProposedColumn.at(page, path, nodes), name=heading)
                taken = True
            elif size and not taken:
                own_text = size - sum(map(self._size, parts.values()))
                taken = self._is_one_value(nodes, list(parts.values()), own_text, depth)
                labelled = (
                    cuts_by_label(self._units(nodes, "line")) if own_text and not _repeats(nodes) else []
                )
                taken = taken or bool(labelled)
                if taken or own_text:
                    self._count(nodes, own_only=not taken)
                    # Labelled lines are a column each, and so is each label.
                    self._filled += [Filling(len(nodes) / len(self.rows.nodes), 0)] * len(labelled)
                    yield from self._texts(path, nodes, labelled, "line" if taken else "own")
            elif not size and (rating := self._rating(path, nodes)):
                yield rating
            if tag in _ADDRESSES:
                self._filled.append(Filling(len(nodes) / len(self.rows.nodes), 0, is_address=True))
                yield ProposedColumn.at(
                    page, path, {row: row_nodes[:1] for row, row_nodes in nodes.items()}, _ADDRESSES[tag]
                )
        cards: set[str] = set()
        for step, part in parts.items():
            counted = len(self._filled)
            kind = _COUNTED.sub("", step)
            yield from self._divide(f"{path} > {step}", part, depth + 1, taken)
            if "." in kind and self._is_card(part):
                # Several cards in a row are a list in a cell, which counts as its first item.
                if kind in cards:
                    del self._filled[counted:]
                cards.add(kind)

    def _is_card(self, nodes: Nodes) -> bool:
        outline, node = self.page.outline, next(iter(nodes.values()))[0]
        return len(outline.blocks_in(node)) > 1 and "a" in outline.tags[node : outline.ends[node]]

    def _texts(self, path: str, nodes: Nodes, labelled: list[Cut], unit: CutUnit) -> Iterator[ProposedColumn]:
        """The nodes' text in one column, or in several where every row has the same labels or parts."""
        by_place = [] if labelled or _repeats(nodes) else cuts_by_place(self._units(nodes, unit), unit)
        elements = (self.page.outline.elements[row_nodes[0]] for row_nodes in nodes.values())
        if by_place and any(has_cents_line(text_in(self.page, element)) for element in elements):
            # The part of a price before its cents would be mistaken for a separate number.
            by_place = []
        for cut in labelled or by_place or [Cut("own" if unit == "own" else "element")]:
            yield ProposedColumn.at(self.page, path, nodes, cut=cut).trimmed()

    def _units(self, nodes: Nodes, unit: CutUnit) -> list[list[TextUnit]]:
        elements = self.page.outline.elements
        return [text_units(self.page, elements[row_nodes[0]], unit) for row_nodes in nodes.values()]

    def _count(self, nodes: Nodes, own_only: bool) -> None:
        """Record how well these nodes fill a column. A list inside a cell counts as its first item."""
        worth = text_worth(self.page)
        outline = self.page.outline
        amounts = [
            worth[node] - (sum(worth[part] for part in outline.children(node)) if own_only else 0)
            for node, *_ in nodes.values()
        ]
        self._filled.append(Filling(len(nodes) / len(self.rows.nodes), even_total(amounts)))

    def _rating(self, path: str, nodes: Nodes) -> ProposedColumn | None:
        """Return a column for a star rating.

        Stars have no text, so their number is read from their words for screen readers, or else from their
        class.
        """
        first = self.page.outline.elements[next(iter(nodes.values()))[0]]
        names = " ".join(first.attr(name) or "" for name in ("class", *_WORDS_OF_ICONS))
        is_one_star = _repeats(nodes) or (first.tag in ("i", "img", "svg") and _COUNTED.search(path))
        if is_one_star or not _RATING.search(names):
            return None
        for attribute in (*_WORDS_OF_ICONS, "class"):
            texts = list(ProposedColumn.at(self.page, path, nodes, attribute).values.values())
            if len(set(texts)) > 1:
                cut = _varying_part(texts) if attribute == "class" else Cut()
                return replace(ProposedColumn.at(self.page, path, nodes, attribute, cut), name="rating")
        return None

    def _is_one_value(self, whole: Nodes, parts: list[Nodes], own_text: float, depth: int) -> bool:
        size = self._size(whole)
        parts = [part for part in parts if self._size(part)]
        if not parts or _repeats(whole):
            return True
        outline = self.page.outline
        first = next(iter(whole.values()))[0]
        lines = "\n".join(outline.texts[block] for block in outline.blocks_in(first))
        if is_one_price(tidy(outline.text_in(first))) or is_one_price(lines):
            return True
        if own_text > (1 - _NEARLY_ALL) * size:
            # Links and emphasis in running text come and go, but the parts of a byline are always there.
            return any(len(part) < _NEARLY_ALL * len(whole) or _repeats(part) for part in parts)
        steady = sum(self._size(part) for part in parts if self._is_filled(part) and self._is_single(part))
        return depth > 0 and steady < size / 2 and any(self._is_prose(part) for part in parts)

    def _is_single(self, nodes: Nodes) -> bool:
        """Whether each row has one of these, or most rows have one paragraph and a few have more."""
        is_usual = sum(len(row_nodes) == 1 for row_nodes in nodes.values()) > _MOST_ROWS * len(nodes)
        return not _repeats(nodes) or (is_usual and self._is_paragraph(next(iter(nodes.values()))[0]))

    def _is_prose(self, nodes: Nodes) -> bool:
        return self.page.outline.tags[next(iter(nodes.values()))[0]] in ("p", "blockquote", "pre")

    def _parts(self, nodes: Nodes) -> dict[str, Nodes]:
        """Return the children by their selector. It includes a position if most rows have the same few."""
        outline = self.page.outline
        hidden = hidden_elements(self.page)
        kinds: dict[str, Nodes] = {}
        places = {}
        for row, row_nodes in nodes.items():
            for node in row_nodes:
                seen: Counter[str] = Counter()
                for child in outline.children(node):
                    tag = outline.tags[child]
                    seen[tag] += 1
                    # A hidden block, such as a card's details, may open on a click, so it stays a column.
                    is_cell = tag not in BLOCK_TAGS or tag in ("td", "th") or self._headings
                    if is_cell and outline.elements[child] in hidden and outline.elements[node] not in hidden:
                        continue
                    places[child] = seen[tag]
                    step = tag if tag == "td" else step_to(outline.elements[child])
                    kinds.setdefault(step, {}).setdefault(row, []).append(child)
        parts: dict[str, Nodes] = {}
        can_count = not _repeats(nodes)
        for step, kind in kinds.items():
            count, rows = Counter(map(len, kind.values())).most_common(1)[0]
            first = next(iter(kind.values()))[0]
            # A second paragraph that only a few rows have would be lost as a column, so it joins the first.
            is_passage = count == 1 and self._is_paragraph(first)
            is_few = _repeats(kind) and count <= _MOST_PARTS and rows > _MOST_ROWS * len(kind)
            is_table = outline.tags[first] == "tr" and count > 2 and len(list(outline.children(first))) > 2
            counted = can_count and not is_table and ((is_few and not is_passage) or step == "td")
            step = _without_others(step, kinds)
            for row, row_nodes in kind.items():
                for child in row_nodes:
                    key = f"{step}:nth-of-type({places[child]})" if counted else step
                    parts.setdefault(key, {}).setdefault(row, []).append(child)
        return parts

    def _is_paragraph(self, node: int) -> bool:
        """Whether a node is a block with a class of its own, which shows one run of prose."""
        outline = self.page.outline
        if outline.tags[node] not in BLOCK_TAGS or len(outline.blocks_in(node)) != 1:
            return False
        element = outline.elements[node]
        return "." in step_to(element) and has_shape(text_in(self.page, element), "prose")

    def _is_filled(self, nodes: Nodes) -> bool:
        return len(nodes) >= max(2, _FEWEST_FILLED * len(self.rows.nodes))

    def _size(self, nodes: Nodes) -> float:
        sizes = text_sizes(self.page)
        return sum(sizes[node] for row_nodes in nodes.values() for node in row_nodes)


def _repeats(nodes: Nodes) -> bool:
    return any(len(row_nodes) > 1 for row_nodes in nodes.values())


def _without_others(step: str, steps: Iterable[str]) -> str:
    """A step that is a bare tag must not find the siblings of that tag which have a class."""
    others = sorted(other.removeprefix(step) for other in steps if other.startswith(f"{step}."))
    return f"{step}:not({', '.join(others)})" if 0 < len(others) <= _MOST_PARTS else step


def _varying_part(classes: list[str]) -> Cut:
    """The cut that gives "3" of "stars stars-3 small", where the other rows have "4" or "5" there."""
    shared = takewhile(lambda letters: len(set(letters)) == 1, zip(*classes, strict=False))
    before = re.sub(r"(?:[A-Z][a-z]*|\d+)\Z", "", "".join(letters[0] for letters in shared))
    return Cut(after=before, before=(" ",))
