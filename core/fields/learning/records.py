"""Choosing, among a page's lists, those whose rows the marked fields belong to."""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from statistics import median_low
from typing import NamedTuple

from pagepith.core.fields.apply_cut import cut_values, has_shape
from pagepith.core.fields.learning.apart import stand_apart
from pagepith.core.fields.learning.cut_candidates import value_shape
from pagepith.core.fields.learning.likeness import Likeness, setting
from pagepith.core.fields.losses import similarity_test
from pagepith.core.fields.marks import MarkedValue
from pagepith.core.fields.reading import read_field
from pagepith.core.fields.rows.around import ElementRows, elements_around, lines_around, table_around
from pagepith.core.fields.rows.laid_out import LineRows, TableRows
from pagepith.core.fields.rules import FieldRule
from pagepith.core.fields.scopes import Scopes
from pagepith.core.fields.texts import text_in, text_units
from pagepith.core.locators.labels import looks_like_label
from pagepith.core.metadata.marked import METADATA_FIELDS
from pagepith.core.page.dom import Element
from pagepith.core.page.outline import BLOCK_TAGS, ancestors, lineage, tidy
from pagepith.core.page.page import Page

_FEWEST_TWINS = 3
"""A page must have this many similar records before one example is taken to mean them all."""

_TWIN_LIKENESS = 0.85

_NEARLY_AS_MANY = 0.6
"""A list is too coarse if its rows are fewer than this share of the values, or of the longest list's rows."""

_SAMPLE = 20
"""This many records are enough to judge them all."""

_SHORTEST_PASSAGE = 40
"""In characters. Shorter repeated values with nothing beside them are a list, such as tags, not records."""

_Marks = Mapping[str, Sequence[MarkedValue]]
_Rules = Mapping[str, Sequence[FieldRule]]
_AnyRows = ElementRows | TableRows | LineRows


class RecordLayout(NamedTuple):
    """Examples of where records start, and how many siblings after that belong to one."""

    starts: list[MarkedValue]
    siblings: int = 0
    alone: str | None = None
    """The field whose values are themselves the records, where no other field belongs to them."""
    laid_out: TableRows | LineRows | None = None
    """The table or the lines that the records are, if they are not repeated elements."""


class FoundRows(NamedTuple):
    """All the rows of one list in one page, and the marks that are in them."""

    page: Page
    rows: Scopes
    siblings: int
    marks: list[MarkedValue]
    fields: int
    """How many fields the marks belong to."""
    alone: str | None = None
    laid_out: TableRows | LineRows | None = None

    def layout(self) -> RecordLayout:
        """Return these rows' layout.

        Its examples are the marked rows, one row of each kind, the first two rows and the last.
        """
        starts = self.rows.starts
        chosen = [starts[self.rows.of(mark.element) or 0] for mark in self.marks]
        chosen += {setting(start): start for start in reversed(starts)}.values()
        examples = [MarkedValue(self.page, e, "") for e in dict.fromkeys([*chosen, *starts[:2], starts[-1]])]
        return RecordLayout(examples, self.siblings, self.alone, self.laid_out)

    def holds(self, mark: MarkedValue) -> bool:
        return mark.page is self.page and self.rows.holding(mark.element, mark.text) is not None

    def has_one_each(self, elements: Sequence[Element]) -> bool:
        """Whether these elements are mostly in the rows, with at most one in each row."""
        rows = Counter(self.rows.of(element) for element in elements)
        outside = rows.pop(None, 0)
        return len(rows) > outside and max(rows.values()) == 1


def infer_records(marks: _Marks, rules: _Rules, kinds: _Marks) -> list[FoundRows]:
    """The lists that the marks show, given each field's rules for the whole page and the marked `kinds`."""
    lists = [
        rows for name, page in _pages_with_lists(marks, rules) if (rows := _rows(name, page, marks, rules))
    ]
    lists.sort(key=lambda candidate: (-candidate.fields, -len(candidate.rows.starts)))
    distinct: list[FoundRows] = []
    for candidate in lists:
        if candidate.alone and any(other.holds(mark) for other in distinct for mark in candidate.marks):
            continue
        starts = candidate.rows.starts
        if not any(other.has_one_each(starts) or other.rows is candidate.rows for other in distinct):
            distinct.append(candidate)
    once = [(name, values[0]) for name, values in (*marks.items(), *kinds.items()) if len(values) == 1]
    # A field marked once on each of several pages belongs to the page, and so does whatever is with it.
    repeated = (mark for values in marks.values() if len(values) > 1 for mark in values)
    of_page = {above for mark in repeated for above in ancestors(mark.element)}
    while once := [(name, mark) for name, mark in once if not any(other.holds(mark) for other in distinct)]:
        if not (rows := _from_one_example(once, rules, of_page)):
            break
        distinct.append(rows)
    return distinct


def _rows(name: str, page: Page, marks: _Marks, rules: _Rules) -> FoundRows | None:
    """The rows around the values of a field that has many."""
    values = read_field(page, rules[name], Scopes([page.root])).get(0, [])
    elements = list(dict.fromkeys(value.element for value in values))
    by_field = {field: [mark for mark in examples if mark.page is page] for field, examples in marks.items()}
    own = by_field.pop(name)
    first = own[0].element if own else next(iter(elements), None)
    if first is None:
        return None
    others = list(by_field.values())
    if laid_out := _line_rows(page, first, own, others) or _table_rows(page, first, own, others):
        return laid_out
    if len(elements) < 2:
        return None
    lists = [_having(rows, elements) for rows in elements_around(page, first)]
    lists = [rows for rows in lists if _are_of_one_kind(rows.scopes.starts)]
    paired = [rows for rows in lists if any(_share_two_rows(own, other, rows.scopes) for other in others)]
    if paired:
        # Two rows that each have two fields marked leave no doubt, whatever this field's rule takes.
        lists = paired
    else:
        # Rows that each hold many of the values are sections or columns of the page.
        lists = [rows for rows in lists if len(rows.scopes.starts) >= _NEARLY_AS_MANY * len(elements)]
        # If this field's rule also finds another field's mark, the rows are labelled values, not records.
        by_field = {
            field: [mark for mark in examples if (mark.text, mark.element) not in values]
            for field, examples in by_field.items()
        }

    def columns_of(rows: Scopes) -> list[list[MarkedValue]]:
        return [
            examples
            for field, examples in by_field.items()
            if not _is_list_in_one_row(examples, rules[field], rows)
        ]

    chosen = _likeliest([_with_marks(page, rows, own, columns_of(rows.scopes)) for rows in lists])
    if chosen and chosen.fields > 1:
        return chosen
    # The values of a field that stands alone are its records, however unlike their surroundings are.
    is_fitting = chosen and all(chosen.rows.of(element) is not None for element in elements)
    boxes = list(chosen.rows.starts) if chosen and is_fitting else elements
    if own and _stands_alone(page, name, boxes, len(marks)):
        return FoundRows(page, Scopes(boxes), 0, own, 1, alone=name)
    return None


def _table_rows(
    page: Page, first: Element, own: list[MarkedValue], others: list[list[MarkedValue]]
) -> FoundRows | None:
    """The records of the table around this field's marks, if other fields are marked in them too."""
    table = table_around(page, first)
    if not table or not _stand_one_to_a_row(own, table.scopes):
        return None
    marked_rows = _with_marks(page, table, own, others)
    scopes = table.scopes
    # Another field in this one's column, but in other rows, shows that a record is several rows.
    in_column = [
        mark for mark in marked_rows.marks if scopes.column_of(mark.element) == scopes.column_of(first)
    ]
    is_spread = bool(own) and _places(in_column, scopes) != _places(own, scopes)
    return marked_rows if marked_rows.fields > 1 and not is_spread else None


def _line_rows(
    page: Page, first: Element, own: list[MarkedValue], others: list[list[MarkedValue]]
) -> FoundRows | None:
    """Return the division of lines into rows that best fits the marks.

    It puts each of this field's marks in its own row, and as many other marks as possible in the same rows.
    """
    marks = [*own, *(example for examples in others for example in examples)]

    def sharing(rows: LineRows) -> int:
        places = [place for e in marks if (place := rows.scopes.holding(e.element, e.text)) is not None]
        return len(places) - len(set(places))

    # Marks in separate elements usually mean that those elements are the rows.
    in_one = len({next(e for e in lineage(mark.element) if e.tag in BLOCK_TAGS) for mark in own}) < len(own)
    ways = (rows for rows in lines_around(page, first) if in_one or rows.is_regular)
    ways = (rows for rows in ways if _stand_one_to_a_row(own, rows.scopes))
    best = max(ways, key=sharing, default=None)
    return _with_marks(page, best, own, others) if best and sharing(best) else None


def _with_marks(
    page: Page, rows: _AnyRows, own: list[MarkedValue], others: list[list[MarkedValue]]
) -> FoundRows:
    """The rows, with those marks of one field and of the others that are in them."""
    if isinstance(rows, ElementRows):
        result = FoundRows(page, rows.scopes, rows.siblings, [], 0)
    else:
        result = FoundRows(page, rows.scopes, 0, [], 0, laid_out=rows)
    inside = [list(filter(result.holds, examples)) for examples in (own, *others)]
    marks = [example for examples in inside for example in examples]
    return result._replace(marks=marks, fields=1 + sum(map(bool, inside[1:])))


def _having(rows: ElementRows, values: list[Element]) -> ElementRows:
    """Only the rows that have any of these values."""
    places = sorted({place for value in values if (place := rows.scopes.of(value)) is not None})
    return rows._replace(scopes=Scopes([rows.scopes.starts[place] for place in places], rows.siblings))


def _likeliest(lists: list[FoundRows]) -> FoundRows | None:
    """Choose among the lists that have nearly the most rows.

    Prefer more marked fields, then more marks, more rows, fewer siblings, and an earlier start.
    """
    enough = max(2, _NEARLY_AS_MANY * max((len(candidate.rows.starts) for candidate in lists), default=0))

    def rank(candidate: FoundRows) -> tuple[int, ...]:
        start = candidate.page.outline.nodes.get(candidate.rows.starts[0], 0)
        return candidate.fields, len(candidate.marks), len(candidate.rows.starts), -candidate.siblings, -start

    return max(
        (candidate for candidate in lists if len(candidate.rows.starts) >= enough), key=rank, default=None
    )


def _are_of_one_kind(rows: Sequence[Element]) -> bool:
    """Whether the rows can be one list.

    Two elements that are not built alike are two parts of the page, such as its header and its content.
    """
    return len(rows) >= _FEWEST_TWINS or all(map(similarity_test(rows[:1]), rows))


def _share_two_rows(first: Sequence[MarkedValue], second: Sequence[MarkedValue], rows: Scopes) -> bool:
    return len(_places(first, rows) & _places(second, rows)) > 1


def _is_list_in_one_row(marks: Sequence[MarkedValue], rules: Sequence[FieldRule], rows: Scopes) -> bool:
    """Whether a field has several values in one row and none in the others, so that it is no column."""
    if len(marks) < 2 or len(_places(marks, rows)) != 1:
        return False
    return len(read_field(marks[0].page, rules, rows)) == 1


def _places(marks: Sequence[MarkedValue], rows: Scopes) -> set[int]:
    """The rows that have any of these marks."""
    return {place for mark in marks if (place := rows.holding(mark.element, mark.text)) is not None}


def _stand_one_to_a_row(marks: Sequence[MarkedValue], rows: Scopes) -> bool:
    return len(_places(marks, rows)) == len(marks)


def _pages_with_lists(marks: _Marks, rules: _Rules) -> Iterator[tuple[str, Page]]:
    """Yield each field that has many values, with each page on which to look for its rows.

    These are the page with most of its marks, and a page of each field that is not marked there.
    """
    for name, examples in marks.items():
        if rules[name][0].many and not stand_apart(examples, (), ()):
            most_marked = Counter(example.page for example in examples).most_common(1)[0][0]
            apart = (
                values[0].page for values in marks.values() if all(e.page is not most_marked for e in values)
            )
            yield from ((name, page) for page in dict.fromkeys([most_marked, *apart]))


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
    """Find a list from fields that are each marked once.

    The marks must be in one row, and the other rows must have similar values.
    """

    def rank(candidate: tuple[FoundRows, dict[str, MarkedValue]]) -> tuple[int, ...]:
        rows, held = candidate
        return -len(held), not rows.laid_out, rows.siblings, -len(rows.rows.starts)

    lists = sorted(_marked_rows(examples), key=rank)
    for candidate, held in lists:
        place = candidate.rows.of(candidate.marks[0].element) or 0
        row = candidate.rows.elements(place)
        if _describe_page({name.lower(): mark for name, mark in held.items()}) or not of_page.isdisjoint(row):
            continue
        if candidate.laid_out:
            return candidate
        # Similar values in adjacent rows are a list of details, and not the parts of one record.
        is_details = candidate.siblings and len({setting(mark.element) for mark in candidate.marks}) == 1
        if is_details or not (row[0].tag in BLOCK_TAGS or row[0].tag == "a"):
            continue
        tests = []
        for name, mark in held.items():
            part = next(n for n, element in enumerate(row) if element in lineage(mark.element))
            tests.append((part, _twin_test(mark, () if mark.is_record else rules[name], row[part])))
        near = range(max(place - _SAMPLE, 0), min(place + _SAMPLE, len(candidate.rows.starts)))
        twins = [
            other[0]
            for other in map(candidate.rows.elements, near)
            if other == row or all(part < len(other) and test(other[part]) for part, test in tests)
        ]
        if len(twins) >= _FEWEST_TWINS:
            return candidate._replace(rows=Scopes(twins, candidate.siblings))
    return None


def _marked_rows(
    examples: Sequence[tuple[str, MarkedValue]],
) -> Iterator[tuple[FoundRows, dict[str, MarkedValue]]]:
    """Each list with a row that holds several of the marks, and those marks by their name."""
    seen: set[object] = set()
    for _, (page, element, *_) in examples[:-1]:
        table = table_around(page, element)
        lists: list[_AnyRows] = [table] if table else []
        for rows in (*lists, *elements_around(page, element)):
            place, starts = rows.scopes.of(element), rows.scopes.starts
            held = {name: e for name, e in examples if e.page is page and rows.scopes.of(e.element) == place}
            key = starts[0], len(starts), *held
            if len(held) > 1 and len(starts) >= _FEWEST_TWINS and key not in seen:
                seen.add(key)
                yield _with_marks(page, rows, [], [[mark] for mark in held.values()]), held


def _describe_page(examples: Mapping[str, MarkedValue]) -> bool:
    """Whether the marks describe the page itself and not a record.

    Title, author and date do, even in the page's first post, unless the title leads to another page.
    """
    title = examples.get("title")
    is_link = title and (title.element.closest("a") or title.element.select_one("a"))
    heading = title and title.page.tree.select_one("title")
    is_other = title and is_link and not (heading and title.text in tidy(heading.text))
    return examples.keys() <= METADATA_FIELDS and not is_other


def _twin_test(example: MarkedValue, rules: Sequence[FieldRule], row: Element) -> Callable[[Element], bool]:
    """Return a test of whether an element has a value like the example. `row` holds the example."""
    page = example.page
    if rules and rules[0].cut.label:
        return lambda box: bool(cut_values(text_units(page, box, "line"), replace(rules[0].cut, unit="line")))
    taking_all = [replace(rule, many=True) for rule in rules[:1]]
    values = read_field(page, taking_all, Scopes([page.root])).get(0, [])
    around = {above for _, element in values for above in (element, *element.ancestors)}
    # A label outside the record, such as a heading over the list, leads to the first record only.
    labels = [text for rule in rules[:1] for text in map(tidy, rule.locator.labels) if text in tidy(row.text)]
    # Outside a table, text before a value with no colon may be a value itself, as a brand before a name.
    if labels and (row.tag in ("tr", "dl") or any(map(looks_like_label, labels))):
        return around.__contains__
    likeness = Likeness([example.element])
    shape = value_shape([example.text])
    return lambda box: (
        box in around
        or any(
            likeness.of(element) >= _TWIN_LIKENESS
            and has_shape(text_in(page, element, example.attribute), shape)
            for element in box.iter_elements(example.element.tag, include_self=True)
        )
    )
