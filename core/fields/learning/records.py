"""Finding the repeated record that marked fields belong to."""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import islice, pairwise
from statistics import median_low
from typing import NamedTuple

from pagepith.core.fields.apply_cut import cut_values, has_shape
from pagepith.core.fields.learning.cut_candidates import value_shape
from pagepith.core.fields.learning.likeness import Likeness, setting
from pagepith.core.fields.marks import MarkedValue
from pagepith.core.fields.reading import Scopes, read_field
from pagepith.core.fields.rules import FieldRule
from pagepith.core.fields.texts import flat, text_in, text_units
from pagepith.core.metadata.marked import METADATA_FIELDS
from pagepith.core.page.dom import Element
from pagepith.core.page.outline import BLOCK_TAGS
from pagepith.core.page.page import Page

_FEWEST_TWINS = 3
"""Records that a page must have for one example to mean them all."""

_TWIN_LIKENESS = 0.85

_DEEPEST_FIELD = 12
"""Levels between a record and a value in it."""

_SAMPLE = 20
"""Records that are enough to judge them all by."""

_SHORTEST_PASSAGE = 40
"""Characters. Shorter repeated values with nothing beside them are a list, such as tags, and not records."""

_Marks = Mapping[str, Sequence[MarkedValue]]


class RecordLayout(NamedTuple):
    """Examples of where records start, and how many siblings after that belong to one."""

    starts: list[MarkedValue]
    siblings: int = 0
    alone: str | None = None
    """The field whose values are themselves the records, where no other field belongs to them."""


def infer_records(marks: _Marks, rules: Mapping[str, Sequence[FieldRule]]) -> RecordLayout | None:
    """The records that the marks show, given each field's rules for the whole page."""
    best: tuple[tuple[int, int], RecordLayout] | None = None
    for name, page in _pages_with_lists(marks, rules):
        examples = marks[name]
        found = read_field(page, rules[name], Scopes([page.root])).get(0, [])
        elements = list(dict.fromkeys(value.element for value in found))
        if len(elements) < 2:
            continue
        boxes = _boxes(elements)
        if len({box.tag for box in boxes}) == len(boxes) or any(box.tag == "body" for box in boxes):
            continue
        others = [e for other, own in marks.items() if other != name for e in own if e.page is page]
        # A value that this field's rule has swallowed shows a list of labelled rows, not records.
        others = [e for e in others if (e.text, e.element) not in set(found)]
        starts, siblings = _spanned(boxes, others)
        scopes = Scopes(starts, siblings)
        joined = sum(
            any(e in others and scopes.of(e.element) is not None for e in own) for own in marks.values()
        )
        is_marked = any(example.page is page for example in examples)
        if joined or (is_marked and _stands_alone(page, name, boxes, len(marks))):
            layout = RecordLayout(
                _distinct(page, starts, [*examples, *others], scopes), siblings, None if joined else name
            )
            if best is None or (joined, len(starts)) > best[0]:
                best = (joined, len(starts)), layout
    return best[1] if best else _from_one_example(marks, rules)


def _pages_with_lists(marks: _Marks, rules: Mapping[str, Sequence[FieldRule]]) -> Iterator[tuple[str, Page]]:
    """Each field that has many values, with the page that has most of its marks and other fields' pages."""
    for name, examples in marks.items():
        if rules[name][0].many:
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
    lengths = [len(flat(text_in(page, box))) for box in boxes[:_SAMPLE]]
    parts = [len(text_units(page, box, "node")) for box in boxes[:_SAMPLE]]
    return fields == 1 or median_low(lengths) >= _SHORTEST_PASSAGE or median_low(parts) > 2


def _distinct(
    page: Page, starts: list[Element], marked: Sequence[MarkedValue], scopes: Scopes
) -> list[MarkedValue]:
    """The marked records, and one of each other kind."""
    own = (scopes.of(example.element) for example in marked if example.page is page)
    chosen = [starts[scope] for scope in own if scope is not None]
    chosen += {setting(start): start for start in reversed(starts)}.values()
    return [MarkedValue(page, start, "") for start in dict.fromkeys([*chosen, *starts[:2], starts[-1]])]


def _from_one_example(marks: _Marks, rules: Mapping[str, Sequence[FieldRule]]) -> RecordLayout | None:
    """Records where several fields are marked once, all in one of a run of like elements."""
    examples = {name: own[0] for name, own in marks.items() if len(own) == 1}
    # What is marked once on each of several pages is the page's own, and so is whatever stands with it.
    of_page = {above for own in marks.values() if len(own) > 1 for e in own for above in e.element.ancestors}
    holding: dict[Element, list[str]] = {}
    for name, example in examples.items():
        for box in islice((example.element, *example.element.ancestors), _DEEPEST_FIELD):
            if type(box) is Element and (box.tag in BLOCK_TAGS or box.tag == "a"):
                holding.setdefault(box, []).append(name)
    for box, names in sorted(holding.items(), key=lambda item: -len(item[1])):
        # Title, author and date alone describe the page, even where they stand in its first post.
        if len(names) < 2 or box in of_page or {name.lower() for name in names} <= METADATA_FIELDS:
            continue
        tests = [_twin_test(examples[name], rules[name][0], box) for name in names]
        twins = [child for child in box.parent or () if type(child) is Element and child.tag == box.tag]
        full = [twin for twin in twins[:_SAMPLE] if all(test(twin) for test in tests)]
        if len(full) >= _FEWEST_TWINS:
            return RecordLayout(
                [MarkedValue(examples[names[0]].page, e, "") for e in dict.fromkeys([box, *full])]
            )
    return None


def _twin_test(example: MarkedValue, rule: FieldRule, own: Element) -> Callable[[Element], bool]:
    """Tells whether an element has a value like the example, which stands in `own`."""
    page = example.page
    if rule.cut.label:
        return lambda box: bool(cut_values(text_units(page, box, "line"), replace(rule.cut, unit="line")))
    # A label outside the record, such as a heading over the list, leads to the first record only.
    text = flat(own.text)
    if any(flat(label) in text for label in rule.locator.labels):
        found = read_field(page, [replace(rule, many=True)], Scopes([page.root])).get(0, [])
        return {above for _, element in found for above in (element, *element.ancestors)}.__contains__
    likeness, shape = Likeness([example.element]), value_shape([example.text])
    return lambda box: any(
        likeness.of(element) >= _TWIN_LIKENESS and has_shape(text_in(page, element, example.attribute), shape)
        for element in box.iter_elements(example.element.tag, include_self=True)
    )
