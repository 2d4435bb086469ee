"""The rules that could have given an example."""

import re
from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import islice
from math import inf
from typing import NamedTuple

from pagepith.core.fields.apply_cut import cut_values, has_shape
from pagepith.core.fields.learning.cut_candidates import CutCandidate, Cuts
from pagepith.core.fields.marks import MarkedValue, innermost
from pagepith.core.fields.rules import Cut, FieldRule
from pagepith.core.fields.texts import text_in, text_units
from pagepith.core.locators.by_label import CostedLocator
from pagepith.core.locators.candidates import by_name, for_record, with_costs
from pagepith.core.locators.locator import is_xpath
from pagepith.core.page.dom import Element
from pagepith.core.page.outline import BLOCK_TAGS, ancestors, tidy
from pagepith.core.regex import regex

_NUMBERED_NAME = regex(r"[.#][\w-]*\d[\w-]*(?: |\Z)")

_MOST_CUTS = 8
"""How many of the cheapest cuts are tried with each of an element's expressions."""

_OCCURRENCES = 4
"""How many other places in the page with the same value are tried."""

_LONGEST_REPEATED = 300
"""A longer text is not looked for elsewhere in its page."""

_LEVELS_INSIDE = 5
_SHORTEST_PASSAGE = 60
_INNER_BOX = -0.1
"""Makes the box inside a post cheaper than the wrapper, which may also hold a signature or a notice."""

_LIST_WRAPPERS = 4
_FIRST_PARAGRAPH_COST = 2.6
"""This is more than the cost of a paragraph with its own name, and less than the cost of counting."""
_ITEMS_COST = 1.65
"""This is a little less than the cost of selecting the items by their own tag."""


class Candidate(NamedTuple):
    rule: FieldRule
    cost: float
    labelled: bool = False
    counts: bool = False


def candidates(
    example: MarkedValue, blank: FieldRule, cuts: Cuts, most_cost: float = inf
) -> Iterator[Candidate]:
    """Rules like `blank` that may give the example. They have not been tried on any page."""
    if example.is_record:
        for costed in for_record(example.element):
            yield Candidate(replace(blank, expression=costed.locator.text), costed.cost)
        return
    repeats = blank.many or blank.record is not None
    if not repeats:
        yield from _as_first_paragraph(example, blank)
    own_element = not blank.many and tidy(text_in(example.page, example.element)) == example.text
    for element, distance in _holders(example, repeats):
        if blank.many and not example.whole and _fills_block(example, element):
            # Other items of the list may have more in their block than this one element.
            distance += 0.5
        options = _working(example, element, cuts)
        if cuts.attachments:
            options = [option._replace(cut=replace(option.cut, shape="attachment")) for option in options]
        shaped = [
            option.cut if cuts.attachments else replace(option.cut, shape=cuts.shape) for option in options
        ]
        if not options:
            continue
        for costed in _locators(element, blank):
            named = names_field(costed.locator.text, blank.name)
            for option, with_shape in zip(options, shaped, strict=True):
                cut = with_shape if costed.counts else option.cut
                cost = distance + _cost(costed, option)
                if named or names_field(cut.label, blank.name):
                    cost -= 0.4
                if own_element and not option.labelled and element != example.element and _cuts_text(cut):
                    # The value has its own element, which shows its ends more reliably than the text around
                    # it.
                    cost += 2
                if cost <= most_cost:
                    rule = FieldRule(
                        blank.name,
                        costed.locator.text,
                        attribute=example.attribute,
                        many=blank.many,
                        record=blank.record,
                        cut=cut,
                    )
                    yield Candidate(rule, cost, costed.labelled or option.labelled, costed.counts)


def _as_first_paragraph(example: MarkedValue, blank: FieldRule) -> Iterator[Candidate]:
    """Yield rules for the first paragraph of prose in a box, since pictures and gaps before it vary."""
    page, element, text, attribute, _ = example
    paragraph = element.closest("p")
    if not attribute and paragraph and has_shape(text, "prose") and tidy(text_in(page, paragraph)) == text:
        boxes = (locator for above in ancestors(paragraph) for locator in by_name(above)[:2])
        for level, box in enumerate(islice(boxes, _LIST_WRAPPERS)):
            rule = replace(blank, expression=f"{box.text} p", cut=Cut(shape="prose"))
            yield Candidate(rule, _FIRST_PARAGRAPH_COST + 0.1 * level)


def _locators(element: Element, blank: FieldRule) -> Iterator[CostedLocator]:
    repeats = blank.many or blank.record is not None
    for costed in with_costs(element, blank.many):
        locator = costed.locator
        if any(step.relation == "/" and step.tag != "*" and step.has("position") for step in locator.steps):
            # Counting down from a label is still counting.
            yield CostedLocator(locator, costed.cost + 3, counts=True)
        elif not costed.counts and _NUMBERED_NAME.search(locator.text):
            # A numbered class or id is little more than a position.
            yield costed._replace(cost=costed.cost + 1.5)
        elif not (repeats and any(step.has("position-below") for step in locator.steps)):
            # A `position-below` test matches only a table's first rows, so it cannot find repeated values.
            yield costed


def items_around(examples: Sequence[MarkedValue], blank: FieldRule) -> Iterator[Candidate]:
    """Yield rules that take every `li` and `p` in an element around a list, since writers use either tag."""
    on_page = [example for example in examples if example.page is examples[0].page]
    if blank.many and len(on_page) > 1 and not (on_page[0].is_record or on_page[0].attribute):
        around = (
            above
            for above in ancestors(on_page[0].element)
            if all(above in example.element.ancestors for example in on_page)
        )
        for element in islice(around, _LIST_WRAPPERS):
            for locator in by_name(element):
                yield Candidate(replace(blank, expression=f"{locator.text} :is(li, p)"), _ITEMS_COST)


def occurrences(example: MarkedValue) -> list[MarkedValue]:
    """Return the other places in the page that have the example's value, since the mark may be on a copy."""
    if example.attribute or not 0 < len(example.text) <= _LONGEST_REPEATED:
        return []
    outline = example.page.outline
    blocks = [block for block, text in enumerate(outline.texts) if example.text in text]
    blocks.sort(key=lambda block: len(outline.texts[block]))
    holders = (outline.elements[outline.holders[block]] for block in blocks[: _OCCURRENCES + 1])
    elements = dict.fromkeys(innermost(example.page, holder, example.text) for holder in holders)
    return [example._replace(element=e, whole=False) for e in elements if e != example.element]


def holding(example: MarkedValue) -> set[Element]:
    """Every element that has any of the example's text, at the mark or at a copy."""
    outline = example.page.outline
    nodes: set[int] = set()
    copies = (block for block, text in enumerate(outline.texts) if example.text and example.text in text)
    for block in copies:
        for node in outline.run_nodes[outline.starts[block] : outline.stops[block]]:
            while node >= 0 and node not in nodes:
                nodes.add(node)
                node = outline.parents[node]
    return {*map(outline.elements.__getitem__, nodes), *example.element.iter_elements()}


def _fills_block(example: MarkedValue, element: Element) -> bool:
    block = next((above for above in ancestors(element) if above.tag in BLOCK_TAGS), element)
    return element.tag not in BLOCK_TAGS and tidy(text_in(example.page, block)) == example.text


def _cuts_text(cut: Cut) -> bool:
    return bool(cut.before or cut.after or cut.separators or cut.label)


def _cost(costed: CostedLocator, option: CutCandidate) -> float:
    # With a label to find the value by, the expression only says roughly where to look.
    rough = option.labelled and not costed.counts and (costed.labelled or not costed.locator.is_xpath)
    return option.cost + costed.cost * (0.3 if rough else 1)


def takes_value_for_label(rule: FieldRule, values: Collection[str]) -> bool:
    """Whether a rule uses a marked value as a label.

    Such a rule fails on the next page, where the value differs.
    """
    if rule.cut.label in values and not rule.cut.keep_label:
        return True
    return is_xpath(rule.expression) and any(label in values for label in rule.locator.labels)


@lru_cache(maxsize=4096)
def names_field(text: str, field: str) -> bool:
    """Whether a selector or label has a word of the field's name."""
    return any(word in text.lower() for word in re.findall(r"[^\W_]{3,}|[^\W\x00-\x7f]{2}", field.lower()))


def _holders(example: MarkedValue, repeats: bool) -> Iterator[tuple[Element, float]]:
    """The elements that a rule could find in order to read the example, each with a cost."""
    page, element = example.page, example.element
    yield element, 0
    if example.attribute:
        return
    # For repeated values, an outer or inner element that has the same text here may differ elsewhere.
    step = 1.0 if repeats and example.whole else 0.1
    if example.whole:
        inner = innermost(page, element, example.text)
        below = [inner, *islice(inner.ancestors, _LEVELS_INSIDE)]
        for box in below:
            if type(box) is Element and element in box.ancestors:
                yield box, _INNER_BOX if repeats and _is_box_of_passage(box, example.text) else step
    in_block = element.tag not in BLOCK_TAGS
    for level, above in enumerate(islice(element.ancestors, 3), 1):
        if type(above) is not Element or above.tag in ("html", "head"):
            return
        if tidy(text_in(page, above)) == example.text:
            yield above, step * level
        elif in_block and not example.whole:
            yield above, 0.3 * level
        else:
            return
        in_block = in_block and above.tag not in BLOCK_TAGS


def _is_box_of_passage(element: Element, text: str) -> bool:
    is_box = element.tag in ("article", "blockquote", "div", "section", "td")
    return is_box and len(text) > _SHORTEST_PASSAGE and bool(by_name(element))


def _working(example: MarkedValue, element: Element, cuts: Cuts) -> list[CutCandidate]:
    """The cheapest cuts that do give the example from this element."""
    options: dict[Cut, CutCandidate] = {}
    for option in sorted(cuts.candidates(example, element), key=lambda option: option.cost):
        values = cut_values(text_units(example.page, element, option.cut.unit, example.attribute), option.cut)
        texts = [tidy(value.text) for value in values]
        if example.text in (texts if cuts.many else texts[:1]):
            options.setdefault(option.cut, option)
    return list(options.values())[:_MOST_CUTS]
