"""Finding the repeated record that marked fields belong to."""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import combinations_with_replacement, islice, pairwise
from statistics import median_low
from typing import NamedTuple

from pagepith.core.fields.apply_cut import cut_values, has_shape
from pagepith.core.fields.learning.apart import stand_apart
from pagepith.core.fields.learning.cut_candidates import value_shape
from pagepith.core.fields.learning.likeness import Likeness, setting
from pagepith.core.fields.marks import MarkedValue
from pagepith.core.fields.reading import read_field
from pagepith.core.fields.rules import FieldRule
from pagepith.core.fields.scopes import Scopes
from pagepith.core.fields.texts import text_in, text_units
from pagepith.core.locators.candidates import names
from pagepith.core.locators.labels import looks_like_label
from pagepith.core.metadata.marked import METADATA_FIELDS
from pagepith.core.page.dom import Element
from pagepith.core.page.outline import BLOCK_TAGS, ancestors, tidy
from pagepith.core.page.page import Page

_FEWEST_TWINS = 3
"""Records that a page must have for one example to mean them all."""

_TWIN_LIKENESS = 0.85

_DEEPEST_FIELD = 12
"""Levels between a record and a value in it."""

_MOST_SIBLINGS = 3
"""Elements after its first that one marked record may be spread over."""

_SAMPLE = 20
"""Records that are enough to judge them all by."""

_SHORTEST_PASSAGE = 40
"""Characters. Shorter repeated values with nothing beside them are a list, such as tags, and not records."""

_Marks = Mapping[str, Sequence[MarkedValue]]
_Rules = Mapping[str, Sequence[FieldRule]]
_Held = tuple[Element, str, MarkedValue]
"""An element, and the name and value of a mark in it."""


class RecordLayout(NamedTuple):
    """Examples of where records start, and how many siblings after that belong to one."""

    starts: list[MarkedValue]
    siblings: int = 0
    alone: str | None = None
    """The field whose values are themselves the records, where no other field belongs to them."""


class FoundRows(NamedTuple):
    """All the rows of one list in one page, and the marks that are in them."""

    page: Page
    rows: Scopes
    siblings: int
    marks: list[MarkedValue]
    fields: int
    """How many fields those are of."""
    alone: str | None = None

    def layout(self) -> RecordLayout:
        """The marked rows, and one of each other kind."""
        starts = self.rows.starts
        chosen = [starts[self.rows.of(mark.element) or 0] for mark in self.marks]
        chosen += {setting(start): start for start in reversed(starts)}.values()
        examples = dict.fromkeys([*chosen, *starts[:2], starts[-1]])
        return RecordLayout([MarkedValue(self.page, e, "") for e in examples], self.siblings, self.alone)

    def has_one_each(self, elements: Sequence[Element]) -> bool:
        """Whether these elements mostly stand one to a row."""
        rows = Counter(self.rows.of(element) for element in elements)
        outside = rows.pop(None, 0)
        return len(rows) > outside and max(rows.values()) == 1


def infer_records(marks: _Marks, rules: _Rules, kinds: _Marks) -> list[FoundRows]:
    """The lists that the marks show, given each field's rules for the whole page and the marked `kinds`."""
    lists = [
        rows for name, page in _pages_with_lists(marks, rules) if (rows := _rows(name, page, marks, rules))
    ]
    lists.sort(key=lambda each: (-each.fields, -len(each.rows.starts)))
    distinct: list[FoundRows] = []
    for found in lists:
        starts = found.rows.starts
        in_another = (other.rows.of(mark.element) is not None for other in distinct for mark in found.marks)
        if not (found.alone and any(in_another)) and not any(
            other.has_one_each(starts) for other in distinct
        ):
            distinct.append(found)
    once = [(name, own[0]) for name, own in (*marks.items(), *kinds.items()) if len(own) == 1]
    # What is marked once on each of several pages is the page's own, and so is whatever stands with it.
    of_page = {e for own in marks.values() if len(own) > 1 for each in own for e in ancestors(each.element)}
    while once := [(n, e) for n, e in once if all(f.rows.of(e.element) is None for f in distinct)]:
        if not (rows := _from_one_example(once, rules, of_page)):
            break
        distinct.append(rows)
    return distinct


def _rows(name: str, page: Page, marks: _Marks, rules: _Rules) -> FoundRows | None:
    """The rows around the values of a field that has many."""
    found = read_field(page, rules[name], Scopes([page.root])).get(0, [])
    elements = list(dict.fromkeys(value.element for value in found))
    if len(elements) < 2:
        return None
    boxes = _boxes(elements)
    if len({box.tag for box in boxes}) == len(boxes) or any(box.tag == "body" for box in boxes):
        return None
    # A value that this field's rule has swallowed shows a list of labelled rows, not records.
    others = {
        other: [e for e in own if e.page is page and (e.text, e.element) not in found]
        for other, own in marks.items()
        if other != name
    }
    starts, siblings = _spanned(boxes, [example for own in others.values() for example in own])
    rows = Scopes(starts, siblings)
    inside = [[e for e in own if rows.of(e.element) is not None] for own in (marks[name], *others.values())]
    marked, joined = [example for own in inside for example in own], sum(map(bool, inside[1:]))
    if joined or (marked and _stands_alone(page, name, boxes, len(marks))):
        return FoundRows(page, rows, siblings, marked, 1 + joined, None if joined else name)
    return None


def _pages_with_lists(marks: _Marks, rules: _Rules) -> Iterator[tuple[str, Page]]:
    """Each field that has many values, with the page that has most of its marks and other fields' pages."""
    for name, examples in marks.items():
        if rules[name][0].many and not stand_apart(examples, (), ()):
            own = Counter(example.page for example in examples).most_common(1)[0][0]
            apart = (found[0].page for found in marks.values() if all(e.page is not own for e in found))
            yield from ((name, page) for page in dict.fromkeys([own, *apart]))


def _boxes(elements: list[Element]) -> list[Element]:
    """The widest element around each of these that holds no other, but no wider than is usual among them."""
    holding = Counter(above for element in elements for above in element.ancestors)
    chains = [
        [element, *(above for above in element.ancestors if type(above) is Element and holding[above] == 1)]
        for element in elements
    ]
    usual = median_low(map(len, chains))
    return [chain[:usual][-1] for chain in chains]


def _spanned(boxes: list[Element], others: Sequence[MarkedValue]) -> tuple[list[Element], int]:
    """Where records start and how far they reach, if marks lie between the boxes, as with `dt` and `dd`."""
    parent = boxes[0].parent
    if parent is None or any(box.parent != parent for box in boxes):
        return boxes, 0
    children = [child for child in parent if type(child) is Element]
    index: dict[object, int] = {child: at for at, child in enumerate(children)}
    places = [index[box] for box in boxes]
    marked = {index[e] for other in others for e in (other.element, *other.element.ancestors) if e in index}
    reach = max(after - before for before, after in pairwise(places)) - 1
    between = {_kind(children[at]) for at in range(places[0], places[-1])} - {_kind(box) for box in boxes}
    outside = [at for at in marked - set(places) if places[0] - reach <= at <= places[-1] + reach]
    outside = [at for at in outside if places[0] < at < places[-1] or _kind(children[at]) in between]
    if not outside:
        return boxes, 0
    if min(outside) < places[0]:
        # Another field comes first in each record.
        kind = _kind(children[min(outside)])
        places = [at for at in range(min(outside), len(children)) if _kind(children[at]) == kind]
    return [children[at] for at in places], reach


def _kind(element: Element) -> object:
    return setting(element)[:2]


def _stands_alone(page: Page, name: str, boxes: list[Element], fields: int) -> bool:
    """Whether one field's values are records by themselves, as posts are and tags are not."""
    if name.lower() in METADATA_FIELDS or boxes[0].tag not in BLOCK_TAGS:
        return False
    lengths = [len(tidy(text_in(page, box))) for box in boxes[:_SAMPLE]]
    parts = [len(text_units(page, box, "node")) for box in boxes[:_SAMPLE]]
    return fields == 1 or median_low(lengths) >= _SHORTEST_PASSAGE or median_low(parts) > 2


def _from_one_example(
    examples: Sequence[tuple[str, MarkedValue]], rules: _Rules, of_page: set[Element]
) -> FoundRows | None:
    """Rows where several things are marked once, in one element or a few adjacent ones that then repeat."""
    for children, row, held in sorted(_marked_rows(examples, of_page), key=lambda r: (-len(r[2]), len(r[1]))):
        marks = {name.lower(): example for _, name, example in held}
        # Like values in adjacent rows are a list of details, and not the parts of one record.
        is_details = len(row) > 1 and len({setting(example.element) for _, _, example in held}) == 1
        if len(held) < 2 or is_details or _describe_page(marks):
            continue
        tests = [
            (row.index(box), _twin_test(e, () if e.is_record else rules[name], box)) for box, name, e in held
        ]
        first = children.index(row[0])
        full = [
            at
            for at in range(max(first - _SAMPLE, 0), min(first + _SAMPLE, len(children) - len(row) + 1))
            if at == first
            or all(children[at + n].tag == row[n].tag and test(children[at + n]) for n, test in tests)
        ]
        if len(full) >= _FEWEST_TWINS and all(after - before >= len(row) for before, after in pairwise(full)):
            rows = Scopes([children[at] for at in full], len(row) - 1)
            return FoundRows(held[0][2].page, rows, len(row) - 1, [e for _, _, e in held], len(held))
    return None


def _marked_rows(
    examples: Sequence[tuple[str, MarkedValue]], of_page: set[Element]
) -> Iterator[tuple[list[Element], list[Element], list[_Held]]]:
    """Each short run of siblings that starts and ends with a mark: its surroundings, itself and its marks."""
    under: dict[Element, list[_Held]] = {}
    for name, example in examples:
        for box, parent in pairwise([example.element, *islice(ancestors(example.element), _DEEPEST_FIELD)]):
            if (box.tag in BLOCK_TAGS or box.tag == "a") and box not in of_page:
                under.setdefault(parent, []).append((box, name, example))
    for parent, held in under.items():
        if len(held) > 1:
            children = _children_and_cousins(held[0][2].page, parent)
            places = sorted({children.index(box) for box, _, _ in held})
            for first, last in combinations_with_replacement(places, 2):
                if last - first <= (0 if parent.tag == "tr" else _MOST_SIBLINGS):
                    row = children[first : last + 1]
                    yield children, row, [each for each in held if each[0] in row]


def _children_and_cousins(page: Page, parent: Element) -> list[Element]:
    """A grid, or a list under tabs, has its rows in several parents that share a class."""
    parents = page.tree.select(", ".join(own)) if (own := names(parent)) else []
    parents = parents if parent in parents else [parent]
    return [child for each in parents for child in each if type(child) is Element]


def _describe_page(examples: Mapping[str, MarkedValue]) -> bool:
    """Title, author and date do so even in its first post, unless the title leads to another page."""
    title = examples.get("title")
    is_link = title and (title.element.closest("a") or title.element.select_one("a"))
    heading = title and title.page.tree.select_one("title")
    is_other = title and is_link and not (heading and title.text in tidy(heading.text))
    return examples.keys() <= METADATA_FIELDS and not is_other


def _twin_test(example: MarkedValue, rules: Sequence[FieldRule], own: Element) -> Callable[[Element], bool]:
    """Tells whether an element has a value like the example, which stands in `own`."""
    page = example.page
    if rules and rules[0].cut.label:
        return lambda box: bool(cut_values(text_units(page, box, "line"), replace(rules[0].cut, unit="line")))
    found = read_field(page, [replace(rule, many=True) for rule in rules[:1]], Scopes([page.root])).get(0, [])
    around = {above for _, element in found for above in (element, *element.ancestors)}
    # A label outside the record, such as a heading over the list, leads to the first record only.
    labels = [text for rule in rules[:1] for text in map(tidy, rule.locator.labels) if text in tidy(own.text)]
    # Outside a table, text before a value with no colon may be a value itself, as a brand before a name.
    if labels and (own.tag in ("tr", "dl") or any(map(looks_like_label, labels))):
        return around.__contains__
    likeness, shape = Likeness([example.element]), value_shape([example.text])
    return lambda box: (
        box in around
        or any(
            likeness.of(element) >= _TWIN_LIKENESS
            and has_shape(text_in(page, element, example.attribute), shape)
            for element in box.iter_elements(example.element.tag, include_self=True)
        )
    )
