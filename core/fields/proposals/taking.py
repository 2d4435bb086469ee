"""Adapting a proposed list's rules so that they work on the other pages of its template."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from pagepith.core.fields.learning.one_field import is_usual
from pagepith.core.fields.losses import has_unread_rows
from pagepith.core.fields.proposals.lists import ProposedList, proposed_lists
from pagepith.core.fields.proposals.worth import text_worth
from pagepith.core.fields.reading import by_name, find_records, read_field, read_fields
from pagepith.core.fields.rules import ITSELF, FieldRule, RecordRule, ValueRule
from pagepith.core.fields.scopes import Scopes
from pagepith.core.page.page import Page
from pagepith.core.regex import regex

_NAMED_STEP = regex(r"[\w-]+\.")
_BY_PLACE = regex(r"column \d+")


def rules_to_take(page: Page, proposal: ProposedList, others: Sequence[Page]) -> list[ValueRule]:
    """Rules that read the list as proposed on its own page, and the same list on the `others`.

    The rules also record what is required, so that a page which lacks it is flagged.
    """
    records, fields = _loosened(page, proposal)
    pages = [page]
    for other in others:
        if twin := _twin(other, proposal, find_records(other, records)):
            twin_records, twin_fields = _loosened(other, twin)
            records = _joined(other, records, twin_records, pages)
            for name in fields.keys() & twin_fields.keys():
                if not _BY_PLACE.fullmatch(name):
                    fields[name] = _with_fallbacks(other, fields[name], twin_fields[name], records, pages)
        if find_records(other, records).starts:
            pages.append(other)
    scopes = {known: find_records(known, records) for known in pages}
    is_whole = not has_unread_rows(page, scopes[page])
    taken: list[ValueRule] = [replace(rule, required=True, whole=is_whole) for rule in records]
    for field_rules in fields.values():
        required = is_usual(field_rules, {page: scopes[page]})
        taken += (replace(rule, required=required) for rule in field_rules)
    return taken


def is_listing_of(page: Page, rules: Sequence[ValueRule]) -> bool:
    """Whether the rules read a whole list that is most of the page, unlike a strip of related products."""
    values = read_fields(page, rules)
    starts = {start for kind_starts in values.record_starts.values() for start in kind_starts}
    if values.incomplete or len(starts) < 2 or not (lists := proposed_lists(page)):
        return False
    rows = [row for row in lists[0].rows if row.elements[0] in starts]
    nodes, worth = page.outline.nodes, text_worth(page)
    inside = page.outline.outermost(
        nodes[element] for row in rows for element in row.elements if element in nodes
    )
    return len(rows) == len(lists[0].rows) and 2 * sum(worth[node] for node in inside) > worth[0]


def _loosened(page: Page, proposal: ProposedList) -> tuple[list[RecordRule], dict[str, list[FieldRule]]]:
    """Return the proposal's rules, each followed by a looser rule if one finds the same on this page."""
    record = proposal.record_rule
    fields = by_name(proposal.field_rules)
    if not proposal.step:
        return [record], fields
    scopes = find_records(page, [record])
    records = [record]
    by_step = replace(record, expression=proposal.step, choice=2)
    if _NAMED_STEP.match(proposal.step) and find_records(page, [by_step]).starts == scopes.starts:
        records.append(by_step)
    for name, rules in fields.items():
        if rules[0].expression == ITSELF:
            continue
        wanted = _texts(page, rules, scopes)
        paths = [rule.expression.removeprefix(record.expression) for rule in rules]
        relative = [replace(r, expression=proposal.step + path) for r, path in zip(rules, paths, strict=True)]
        if _texts(page, relative, scopes) == wanted:
            rules = relative
        ends = (
            replace(rule, expression=end, choice=len(rules) + 1)
            for rule, path in zip(rules, paths, strict=True)
            for end in _ends(path)
        )
        fields[name] = rules + [rule for rule in ends if _texts(page, [rule], scopes) == wanted][:1]
    return records, fields


def _ends(path: str) -> Iterator[str]:
    """The ends of a path that start at a class or a heading, the shortest first; then any link or image."""
    steps = path.split(" > ")[1:]
    for start in reversed(range(len(steps))):
        if _NAMED_STEP.match(steps[start]) or re.fullmatch(r"h[1-6]", steps[start]):
            yield " > ".join(steps[start:])
    yield from (tag for tag in ("a", "img") if steps and re.match(rf"{tag}\b", steps[-1]))


def _twin(page: Page, proposal: ProposedList, read: Scopes) -> ProposedList | None:
    """Return the same list as another page proposes it, or None.

    That is the list that the rules `read` there or, if they read nothing, the page's first list if it has the
    same main columns.
    """
    if not proposal.step:
        return None
    for place, other in enumerate(proposed_lists(page)):
        if other.step and read.starts and any(read.of(row.elements[0]) is not None for row in other.rows):
            return other
        wanted = {
            name for name in proposal.rows[0].cells if name in ("name", "price", "date", "link", "image")
        }
        if (
            other.step
            and not (read.starts or place)
            and len(wanted) > 2
            and wanted <= other.rows[0].cells.keys()
        ):
            return other
    return None


def _joined(
    page: Page, records: list[RecordRule], page_rules: list[RecordRule], known: list[Page]
) -> list[RecordRule]:
    """Add a page's own record rules if the others miss some of its rows.

    The `known` pages must still give the same rows.
    """
    read = find_records(page, records)
    if not read.starts:
        last = max(rule.choice for rule in records)
        return [*records, *(replace(rule, choice=last + rule.choice) for rule in page_rules)]
    if not has_unread_rows(page, read):
        return records
    choice = next(rule.choice for rule in records if find_records(page, [rule]).starts)
    joined = [*records, replace(page_rules[0], choice=choice)]
    is_harmless = all(
        find_records(known_page, joined).starts == find_records(known_page, records).starts
        for known_page in known
    )
    return joined if is_harmless else records


def _with_fallbacks(
    page: Page,
    rules: list[FieldRule],
    page_rules: list[FieldRule],
    records: list[RecordRule],
    known: list[Page],
) -> list[FieldRule]:
    """Add a page's own rules for a column, if they fill more of its rows and change no known page."""
    last = max(rule.choice for rule in rules)
    joined = [*rules, *(replace(rule, choice=last + rule.choice) for rule in page_rules)]
    scopes = find_records(page, records)
    before = _texts(page, rules, scopes)
    page_values = _texts(page, page_rules, scopes)
    if page_values.keys() <= before.keys():
        return rules
    # If the two sets of rules disagree in a row that both fill, they read different columns.
    if any(before.get(row, values) != values for row, values in page_values.items()):
        return rules
    for known_page in known:
        scopes = find_records(known_page, records)
        if _texts(known_page, joined, scopes) != _texts(known_page, rules, scopes):
            return rules
    return joined


def _texts(page: Page, rules: list[FieldRule], scopes: Scopes) -> dict[int, list[str]]:
    return {
        scope: [value.text for value in values] for scope, values in read_field(page, rules, scopes).items()
    }
