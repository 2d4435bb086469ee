"""Making a proposed list's rules hold on the other pages of its template."""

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

_NAMED_STEP = re.compile(r"[\w-]+\.")
_BY_PLACE = re.compile(r"column \d+")


def rules_to_take(page: Page, proposal: ProposedList, others: Sequence[Page]) -> list[ValueRule]:
    """Rules that read the list as proposed on its own page, and the same list on the `others`.

    They say what every one of these pages has, so that a page which lacks it is flagged.
    """
    records, fields = _loosened(page, proposal)
    pages = [page]
    for other in others:
        if twin := _twin(other, proposal, find_records(other, records)):
            own_records, own_fields = _loosened(other, twin)
            records = _joined(other, records, own_records, pages)
            for name in fields.keys() & own_fields.keys():
                if not _BY_PLACE.fullmatch(name):
                    fields[name] = _with_stand_ins(other, fields[name], own_fields[name], records, pages)
        if find_records(other, records).starts:
            pages.append(other)
    scopes = {each: find_records(each, records) for each in pages}
    is_whole = not has_unread_rows(page, scopes[page])
    taken: list[ValueRule] = [replace(rule, required=True, whole=is_whole) for rule in records]
    for own in fields.values():
        required = is_usual(own, {page: scopes[page]})
        taken += (replace(rule, required=required) for rule in own)
    return taken


def is_listing_of(page: Page, rules: Sequence[ValueRule]) -> bool:
    """Whether a taken list is read whole from a page and is most of it, unlike a strip of related goods."""
    values = read_fields(page, rules)
    starts = {start for own in values.record_starts.values() for start in own}
    if values.incomplete or len(starts) < 2 or not (lists := proposed_lists(page)):
        return False
    rows = [row for row in lists[0].rows if row.elements[0] in starts]
    nodes, worth = page.outline.nodes, text_worth(page)
    inside = page.outline.outermost(nodes[each] for row in rows for each in row.elements if each in nodes)
    return len(rows) == len(lists[0].rows) and 2 * sum(worth[node] for node in inside) > worth[0]


def _loosened(page: Page, proposal: ProposedList) -> tuple[list[RecordRule], dict[str, list[FieldRule]]]:
    """The proposal's rules, each followed by any that asks for less and finds the same on this page."""
    record, fields = proposal.record_rule, by_name(proposal.field_rules)
    if not proposal.step:
        return [record], fields
    scopes, records = find_records(page, [record]), [record]
    by_step = replace(record, expression=proposal.step, choice=2)
    if _NAMED_STEP.match(proposal.step) and find_records(page, [by_step]).starts == scopes.starts:
        records.append(by_step)
    for name, own in fields.items():
        if own[0].expression == ITSELF:
            continue
        wanted = _texts(page, own, scopes)
        paths = [rule.expression.removeprefix(record.expression) for rule in own]
        relative = [replace(r, expression=proposal.step + path) for r, path in zip(own, paths, strict=True)]
        if _texts(page, relative, scopes) == wanted:
            own = relative
        ends = (
            replace(rule, expression=end, choice=len(own) + 1)
            for rule, path in zip(own, paths, strict=True)
            for end in _ends(path)
        )
        fields[name] = own + [rule for rule in ends if _texts(page, [rule], scopes) == wanted][:1]
    return records, fields


def _ends(path: str) -> Iterator[str]:
    """The ends of a path that start at a class or a heading, the shortest first; then any link or image."""
    steps = path.split(" > ")[1:]
    for start in reversed(range(len(steps))):
        if _NAMED_STEP.match(steps[start]) or re.fullmatch(r"h[1-6]", steps[start]):
            yield " > ".join(steps[start:])
    yield from (tag for tag in ("a", "img") if steps and re.match(rf"{tag}\b", steps[-1]))


def _twin(page: Page, proposal: ProposedList, read: Scopes) -> ProposedList | None:
    """The same list as another page proposes it: the one that was read there, or its first if none was."""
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
    page: Page, records: list[RecordRule], own: list[RecordRule], known: list[Page]
) -> list[RecordRule]:
    """With a page's own rules, where the others miss some of its rows. The known pages read as before."""
    read = find_records(page, records)
    if not read.starts:
        last = max(rule.choice for rule in records)
        return [*records, *(replace(rule, choice=last + rule.choice) for rule in own)]
    if not has_unread_rows(page, read):
        return records
    choice = next(rule.choice for rule in records if find_records(page, [rule]).starts)
    joined = [*records, replace(own[0], choice=choice)]
    is_harmless = all(
        find_records(each, joined).starts == find_records(each, records).starts for each in known
    )
    return joined if is_harmless else records


def _with_stand_ins(
    page: Page, rules: list[FieldRule], own: list[FieldRule], records: list[RecordRule], known: list[Page]
) -> list[FieldRule]:
    """With a page's own rules for a column, where they fill more of its rows and change no known page."""
    last = max(rule.choice for rule in rules)
    joined = [*rules, *(replace(rule, choice=last + rule.choice) for rule in own)]
    scopes = find_records(page, records)
    before, own_values = _texts(page, rules, scopes), _texts(page, own, scopes)
    # Where both find a value, it shows whether the two columns are the same.
    if own_values.keys() <= before.keys() or any(
        before.get(n, values) != values for n, values in own_values.items()
    ):
        return rules
    for each in known:
        scopes = find_records(each, records)
        if _texts(each, joined, scopes) != _texts(each, rules, scopes):
            return rules
    return joined


def _texts(page: Page, rules: list[FieldRule], scopes: Scopes) -> dict[int, list[str]]:
    return {scope: [value.text for value in own] for scope, own in read_field(page, rules, scopes).items()}
