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

_NUMBERED_NAME = re.compile(r"[.#][\w-]*\d[\w-]*(?: |\Z)")

_MOST_CUTS = 8
"""The cheapest cuts that are tried with each of an element's expressions."""

_OCCURRENCES = 4
"""Other places in the page where the same value is tried."""

_LONGEST_REPEATED = 300
"""A longer text is not looked for elsewhere in its page."""

_LEVELS_INSIDE = 5
_SHORTEST_PASSAGE = 60
_INNER_BOX = -0.1
"""A wrapper around one post has a signature or a notice in the next, so the box inside it is the surer."""

_LIST_WRAPPERS = 4
_FIRST_PARAGRAPH_COST = 2.6
"""More than for a paragraph with a name of its own, and less than for counting."""
_ITEMS_COST = 1.65
"""A little less than for the items by their own tag."""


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
        for found in for_record(example.element):
            yield Candidate(replace(blank, expression=found.locator.text), found.cost)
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
        for found in _locators(element, blank) if options else ():
            named = names_field(found.locator.text, blank.name)
            for option, with_shape in zip(options, shaped, strict=True):
                cut = with_shape if found.counts else option.cut
                cost = distance + _cost(found, option) - 0.4 * (named or names_field(cut.label, blank.name))
                if own_element and not option.labelled and element != example.element and _cuts_text(cut):
                    # The page marks the value's ends itself, more surely than any text around it.
                    cost += 2
                if cost <= most_cost:
                    rule = FieldRule(
                        blank.name,
                        found.locator.text,
                        attribute=example.attribute,
                        many=blank.many,
                        record=blank.record,
                        cut=cut,
                    )
                    yield Candidate(rule, cost, found.labelled or option.labelled, found.counts)


def _as_first_paragraph(example: MarkedValue, blank: FieldRule) -> Iterator[Candidate]:
    """The first paragraph of prose in a box. Pictures and empty lines before it come and go."""
    page, element, text, attribute, _ = example
    paragraph = element.closest("p")
    if not attribute and paragraph and has_shape(text, "prose") and tidy(text_in(page, paragraph)) == text:
        boxes = (locator for above in ancestors(paragraph) for locator in by_name(above)[:2])
        for level, box in enumerate(islice(boxes, _LIST_WRAPPERS)):
            rule = replace(blank, expression=f"{box.text} p", cut=Cut(shape="prose"))
            yield Candidate(rule, _FIRST_PARAGRAPH_COST + 0.1 * level)


def _locators(element: Element, blank: FieldRule) -> Iterator[CostedLocator]:
    repeats = blank.many or blank.record is not None
    for found in with_costs(element, blank.many):
        locator = found.locator
        if any(step.relation == "/" and step.tag != "*" and step.has("position") for step in locator.steps):
            # Counting down from a label is still counting.
            yield CostedLocator(locator, found.cost + 3, counts=True)
        elif not found.counts and _NUMBERED_NAME.search(locator.text):
            # A numbered class or id is little more than a position.
            yield found._replace(cost=found.cost + 1.5)
        elif not (repeats and any(step.has("position-below") for step in locator.steps)):
            # That test keeps to a table's first rows.
            yield found


def items_around(examples: Sequence[MarkedValue], blank: FieldRule) -> Iterator[Candidate]:
    """Rules that take every item in the element around a list, which writers make of either tag."""
    own = [example for example in examples if example.page is examples[0].page]
    if blank.many and len(own) > 1 and not (own[0].is_record or own[0].attribute):
        around = (e for e in ancestors(own[0].element) if all(e in each.element.ancestors for each in own))
        for element in islice(around, _LIST_WRAPPERS):
            for locator in by_name(element):
                yield Candidate(replace(blank, expression=f"{locator.text} :is(li, p)"), _ITEMS_COST)


def occurrences(example: MarkedValue) -> list[MarkedValue]:
    """The example's value where else it stands in the page, since a mark may have landed on a copy."""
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


def _cost(found: CostedLocator, option: CutCandidate) -> float:
    # With a label to find the value by, the expression only says roughly where to look.
    rough = option.labelled and not found.counts and (found.labelled or not found.locator.is_xpath)
    return option.cost + found.cost * (0.3 if rough else 1)


def takes_value_for_label(rule: FieldRule, values: Collection[str]) -> bool:
    """Whether a rule takes a marked value for a label, though it will be another on the next page."""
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
    # Around or inside a repeated element, one with the same text here has other text elsewhere.
    step = 1.0 if repeats and example.whole else 0.1
    if example.whole:
        inner = innermost(page, element, example.text)
        below = [inner, *islice(inner.ancestors, _LEVELS_INSIDE)]
        for each in (e for e in below if type(e) is Element and element in e.ancestors):
            yield each, _INNER_BOX if repeats and _is_box_of_passage(each, example.text) else step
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
