"""Taking a proposed list or proposed fields into a page's template."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import islice

from pagepith.core.errors import RuleError
from pagepith.core.fields.learning.all_fields import learn_fields
from pagepith.core.fields.proposals.details import proposed_fields
from pagepith.core.fields.proposals.lists import proposed_lists
from pagepith.core.fields.proposals.taking import is_listing_of, rules_to_take
from pagepith.core.fields.rules import RECORDS, FieldRule, RecordRule, ValueRule
from pagepith.core.page.page import Page
from pagepith.core.phrase import Phrase
from pagepith.core.project.learning.move_pages import template_to_teach
from pagepith.core.project.learning.relearn import parsed, rows_of
from pagepith.core.project.undo import UndoStep, action
from pagepith.core.storage.pages import PageRow
from pagepith.core.storage.store import Store
from pagepith.core.templates import editing
from pagepith.core.templates.template import Template
from pagepith.core.text import unused_name

_MOST_OTHER_PAGES = 8
_MOST_OTHER_LAYOUTS = 20


def take_list(store: Store, page_id: int, number: int, columns: Iterable[str] | None = None) -> None:
    """Make the proposed list at this index a kind of record, with all of its columns or only these.

    Taking a list again replaces its columns. A name that another field has gets a number after it.
    The site's other templates get the list too, if their pages show the same list in another layout.
    """
    page = store.page(store.pages.row(page_id))
    lists = proposed_lists(page)
    if number not in range(len(lists)):
        raise RuleError(Phrase("The page has no proposed list {number}.", number=number))
    proposal = lists[number]
    wanted = _chosen(proposal.rows[0].cells if columns is None else columns, proposal.rows[0].cells)
    with action(store, "take-list", page_id) as step:
        template = template_to_teach(step, page_id)
        rules = rules_to_take(page, proposal, _other_pages(store, template, page_id))
        same = (rule.name for rule in template.records if _finds_same_rows(rule, proposal.record_rule))
        kind = next(same, None) or unused_name(RECORDS, {rule.name for rule in template.records})
        replaced = {("record", kind), *(rule.subject for rule in template.fields if rule.record == kind)}
        names = _free_names(wanted, {rule.name for rule in template.fields if rule.record != kind})
        records = [replace(rule, name=kind) for rule in rules if isinstance(rule, RecordRule)]
        fields = [
            replace(rule, name=names[name], record=kind)
            for name in wanted
            for rule in rules
            if isinstance(rule, FieldRule) and rule.name == name
        ]
        _write(step, page_id, template, replaced, [*records, *fields])
        for other_id in _same_listings(store, page_id, [*records, *fields]):
            other = template_to_teach(step, other_id)
            if not other.value_rules:
                _write(step, other_id, other, set(), [*records, *fields])


def take_fields(store: Store, page_id: int, names: Iterable[str]) -> None:
    """Add these proposed fields to the template. They replace its page fields with the same names."""
    page = store.page(store.pages.row(page_id))
    proposed = proposed_fields(page)
    wanted = _chosen(names, proposed)
    with action(store, "take-fields", page_id) as step:
        template = template_to_teach(step, page_id)
        others = _other_pages(store, template, page_id)
        rules: list[ValueRule] = []
        for name, free in _free_names(wanted, {rule.name for rule in template.fields if rule.record}).items():
            mark = proposed[name].mark
            field_rules = learn_fields([(page, [mark])], others) if mark else proposed[name].rules
            rules += (replace(rule, name=free) for rule in field_rules)
        _write(step, page_id, template, {rule.subject for rule in rules}, rules)


def _other_pages(store: Store, template: Template, page_id: int) -> list[Page]:
    """The template's sample pages, which were chosen to stand for all of its pages."""
    rows = rows_of(store, template, (each for each in template.samples if each != page_id))
    return [page for _, page in parsed(store, rows[:_MOST_OTHER_PAGES])]


def _same_listings(store: Store, page_id: int, rules: list[ValueRule]) -> list[int]:
    """Return one page of each other layout of the site that has no fields yet and fits these list rules."""
    this_row = store.pages.row(page_id)
    if not this_row.site:
        return []
    first_rows: dict[int, PageRow] = {}
    for row in store.pages.rows(store.pages.ids(site=this_row.site)):
        if row.template is not None and row.template != this_row.template:
            template = store.templates.get(row.template)
            if template is None or not (template.value_rules or template.taught.frozen):
                first_rows.setdefault(row.template, row)
    pages = parsed(store, islice(first_rows.values(), _MOST_OTHER_LAYOUTS))
    return [row.id for row, page in pages if is_listing_of(page, rules)]


def _finds_same_rows(rule: RecordRule, other: RecordRule) -> bool:
    return (rule.expression, rule.headings, rule.lines) == (other.expression, other.headings, other.lines)


def _chosen(names: Iterable[str], proposed: Iterable[str]) -> list[str]:
    wanted = [names] if isinstance(names, str) else list(dict.fromkeys(names))
    if not wanted or not set(wanted) <= set(proposed):
        raise RuleError(Phrase("Choose from the proposed names: {names}", names=", ".join(proposed)))
    return wanted


def _free_names(wanted: Sequence[str], taken: set[str]) -> dict[str, str]:
    names: dict[str, str] = {}
    for name in wanted:
        names[name] = unused_name(name, {*taken, *wanted, *names.values()}) if name in taken else name
    return names


def _write(
    step: UndoStep, page_id: int, template: Template, replaced: set[tuple[str, str]], rules: list[ValueRule]
) -> None:
    # The rules stand where the old ones stood, so that the first kind of record stays the first.
    written = template.taught.written_fields
    place = next((place for place, rule in enumerate(written) if rule.subject in replaced), len(written))
    for subject in replaced:
        template = editing.renamed(template, subject, None)
    kept = template.taught.written_fields
    taught = replace(template.taught, written_fields=(*kept[:place], *rules, *kept[place:]))
    step.set_template(replace(template, taught=taught))
