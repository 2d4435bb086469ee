"""Reading a page's fields and records with learned or hand-written rules."""

from collections.abc import Iterable, Iterator, Sequence
from hashlib import blake2b
from itertools import groupby, islice

from pagepith.core.errors import RuleError
from pagepith.core.fields.apply_cut import cut_values
from pagepith.core.fields.rules import RECORD, FieldRule
from pagepith.core.fields.texts import TextUnit, flat, text_units
from pagepith.core.fields.values import Value, Values
from pagepith.core.locators import evaluation
from pagepith.core.page.dom import Element
from pagepith.core.page.page import Page, per_page

_BETWEEN_VALUES = "; "
"""Joins the values of one field in one record."""


class Scopes:
    """The records of a page or, where there are none, the page as one scope."""

    def __init__(self, starts: Sequence[Element], siblings: int = 0) -> None:
        self.starts = starts
        self._owners: dict[Element, int | None] = {start: scope for scope, start in enumerate(starts)}
        for scope, start in enumerate(starts if siblings > 0 else ()):
            following = (node for node in start.next_siblings if type(node) is Element)
            for sibling in islice(following, siblings):
                if sibling in self._owners:
                    break
                self._owners[sibling] = scope

    def of(self, element: Element) -> int | None:
        """The number of the innermost scope around an element."""
        owners, passed = self._owners, []
        while element not in owners and isinstance(parent := element.parent, Element):
            passed.append(element)
            element = parent
        owner = owners.get(element)
        owners.update(dict.fromkeys(passed, owner))
        return owner

    def group(self, values: Iterable[Value]) -> dict[int, list[Value]]:
        grouped: dict[int, list[Value]] = {}
        for value in values:
            if (scope := self.of(value.element)) is not None:
                grouped.setdefault(scope, []).append(value)
        return grouped


def read_fields(page: Page, rules: Sequence[FieldRule]) -> Values:
    by_name: dict[str, list[FieldRule]] = {}
    for rule in rules:
        by_name.setdefault(rule.name, []).append(rule)
    record_rules = by_name.pop(RECORD, [])
    try:
        records, whole = find_records(page, record_rules), Scopes([page.root])
        repeated = [name for name, own in by_name.items() if record_rules and own[0].in_record]
        found = {
            name: read_field(page, own, records if name in repeated else whole)
            for name, own in by_name.items()
        }
    except RuleError:
        # A hand-written rule is past its limit on this page.
        return Values({name: [] for name in by_name}, lost=True)
    filled = sorted({scope for name in repeated for scope in found[name]})
    return Values(
        fields={
            name: [v for scope in sorted(values) for v in values[scope]] for name, values in found.items()
        },
        records=[
            {name: _BETWEEN_VALUES.join(v.text for v in found[name].get(scope, ())) for name in repeated}
            for scope in filled
        ],
        record_elements=[records.starts[scope] for scope in filled] if repeated else list(records.starts),
        lost=_is_lost(rules, found, repeated, len(records.starts)),
    )


def _is_lost(
    rules: Sequence[FieldRule], found: dict[str, dict[int, list[Value]]], repeated: list[str], records: int
) -> bool:
    required = {rule.name for rule in rules if rule.required}
    if RECORD in required and not (records and (not repeated or any(found[name] for name in repeated))):
        return True
    if records > 1 and any(name in required and not found[name] for name in repeated):
        return True
    # One field may be absent by chance, but not all of several.
    return len(required - {RECORD, *repeated}) > 1 and not any(found.values())


def find_records(page: Page, rules: Sequence[FieldRule]) -> Scopes:
    for choice in _choices(page, rules):
        if starts := list(dict.fromkeys(element for rule in choice for element in elements_of(page, rule))):
            if len(choice) > 1:
                starts.sort(key=reading_order(page).__getitem__)
            return Scopes(starts, max(rule.siblings for rule in choice))
    return Scopes([])


def read_field(page: Page, rules: Sequence[FieldRule], scopes: Scopes) -> dict[int, list[Value]]:
    """One field's values in each scope that has any."""
    found: dict[int, list[Value]] = {}
    for choice in _choices(page, rules):
        values = _united(page, choice)
        most = None if any(rule.many for rule in choice) else 1
        for scope, own in scopes.group(values).items():
            found.setdefault(scope, own[:most])
        if len(found) == len(scopes.starts):
            break
    return found


def _choices(page: Page, rules: Sequence[FieldRule]) -> Iterator[list[FieldRule]]:
    usable = [rule for rule in rules if not rule.only_on or rule.only_on == digest(page)]
    usable.sort(key=lambda rule: rule.choice)
    return (list(choice) for _, choice in groupby(usable, lambda rule: rule.choice))


def elements_of(page: Page, rule: FieldRule) -> list[Element]:
    return (evaluation.find if rule.by_hand or rule.only_on else evaluation.find_learned)(
        page, rule.expression
    )


def _values(page: Page, rule: FieldRule) -> Iterator[Value]:
    elements = elements_of(page, rule)
    if rule.by_hand and elements and (strings := evaluation.find_strings(page, rule.expression)):
        return _string_values(strings, elements, rule)
    return values_in(page, elements, rule)


def values_in(page: Page, elements: Iterable[Element], rule: FieldRule) -> Iterator[Value]:
    """A rule's values in these of its elements. One inside another that gave a value is passed over."""
    last = None
    for element in elements:
        if last is not None and last in element.ancestors:
            continue
        if values := cut_values(text_units(page, element, rule.cut.unit, rule.attribute), rule.cut):
            last = element
            yield from values


def _string_values(strings: list[str], owners: list[Element], rule: FieldRule) -> Iterator[Value]:
    """The text nodes or attributes that an XPath found, each with the element that it came from."""
    at = 0
    for index, string in enumerate(strings):
        if len(strings) == len(owners):
            at = index
        elif at + 1 < len(owners) and string not in owners[at].text:
            at += 1
        if text := flat(string):
            yield from cut_values([TextUnit(text, owners[at])], rule.cut)


def _united(page: Page, rules: list[FieldRule]) -> list[Value]:
    """The values of several rules in reading order. Where two are the same text, the earlier rule's stays."""
    if len(rules) == 1:
        return list(_values(page, rules[0]))
    # Exceptions are the analyst's own marks: they come first, and never displace one another.
    filled = [[value for rule in rules if rule.only_on for value in _values(page, rule)]]
    filled += [list(_values(page, rule)) for rule in rules if not rule.only_on]
    united: list[Value] = []
    for values in filled:
        at: dict[object, list[str]] = {}
        under: dict[object, list[str]] = {}
        for text, element in united:
            at.setdefault(element, []).append(text)
            for above in element.ancestors:
                under.setdefault(above, []).append(text)
        for value in values:
            around = (text for e in (value.element, *value.element.ancestors) for text in at.get(e, ()))
            near = (*around, *under.get(value.element, ()))
            if not any(flat(text) in flat(value.text) or flat(value.text) in flat(text) for text in near):
                united.append(value)
    order = reading_order(page)
    return sorted(united, key=lambda value: order[value.element])


@per_page
def reading_order(page: Page) -> dict[Element, int]:
    return {element: number for number, element in enumerate(page.root.iter_elements(include_self=True))}


@per_page
def digest(page: Page) -> str:
    return blake2b(page.source.html, digest_size=8).hexdigest()
