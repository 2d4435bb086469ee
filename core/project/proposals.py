"""Taking a proposed list or proposed fields into a page's template."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from pagepith.core.errors import RuleError
from pagepith.core.fields.learning.all_fields import learn_fields
from pagepith.core.fields.proposals.details import proposed_fields
from pagepith.core.fields.proposals.lists import proposed_lists
from pagepith.core.fields.rules import RECORDS, ValueRule
from pagepith.core.phrase import Phrase
from pagepith.core.project.learning.move_pages import template_to_teach
from pagepith.core.project.learning.relearn import trial_pages
from pagepith.core.project.undo import UndoStep, action
from pagepith.core.storage.store import Store
from pagepith.core.templates import editing
from pagepith.core.templates.template import Template
from pagepith.core.text import unused_name


def take_list(store: Store, page_id: int, number: int, columns: Iterable[str] | None = None) -> None:
    """Make the proposed list at this index a kind of record, with all of its columns or only these.

    Taking a list again replaces its columns. A name that another field has gets a number after it.
    """
    lists = proposed_lists(store.page(store.pages.row(page_id)))
    if number not in range(len(lists)):
        raise RuleError(Phrase("The page has no proposed list {number}.", number=number))
    proposal = lists[number]
    wanted = _chosen(proposal.rows[0].cells if columns is None else columns, proposal.rows[0].cells)
    with action(store, "take-list", page_id) as step:
        template = template_to_teach(step, page_id)
        same = (rule.name for rule in template.records if rule.expression == proposal.record_rule.expression)
        kind = next(same, None) or unused_name(RECORDS, {rule.name for rule in template.records})
        replaced = {("record", kind), *(rule.subject for rule in template.fields if rule.record == kind)}
        names = _free_names(wanted, {rule.name for rule in template.fields if rule.record != kind})
        fields = (
            replace(rule, name=names[name], record=kind)
            for name in wanted
            for rule in proposal.field_rules
            if rule.name == name
        )
        _write(step, page_id, template, replaced, [replace(proposal.record_rule, name=kind), *fields])


def take_fields(store: Store, page_id: int, names: Iterable[str]) -> None:
    """Make these proposed fields the template's, in the place of its page fields with the same names."""
    page = store.page(store.pages.row(page_id))
    proposed = proposed_fields(page)
    wanted = _chosen(names, proposed)
    with action(store, "take-fields", page_id) as step:
        template = template_to_teach(step, page_id)
        others = [seen.page for seen in trial_pages(store, template, page_id)]
        rules: list[ValueRule] = []
        for name, free in _free_names(wanted, {rule.name for rule in template.fields if rule.record}).items():
            mark = proposed[name].mark
            own = learn_fields([(page, [mark])], others) if mark else proposed[name].rules
            rules += (replace(rule, name=free) for rule in own)
        _write(step, page_id, template, {rule.subject for rule in rules}, rules)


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
