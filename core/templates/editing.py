"""Changes that the analyst makes to a template itself, rather than through one of its pages."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import filterfalse
from typing import TypeVar

from pagepith.core.edits.actions import REGION, SetRole, subject_of
from pagepith.core.edits.edit import Rule
from pagepith.core.fields.conversions import Conversion
from pagepith.core.fields.rules import AnyMark, ValueRule
from pagepith.core.templates.checking import AnyRule
from pagepith.core.templates.template import Identity, Template, Withdrawn

T = TypeVar("T")
Named = TypeVar("Named", bound=ValueRule | AnyMark | Conversion)


def with_rule_replaced(template: Template, old: AnyRule | None, new: AnyRule | None) -> Template:
    """Return the template with `old` replaced by `new`. Either may be None, to add or to remove a rule."""
    if isinstance(old, ValueRule):
        without = renamed(template, old.subject, None)
        kept = (template if new else without).taught.conversions
        template = replace(without, taught=replace(without.taught, conversions=kept))
    taught = template.taught
    if isinstance(new, ValueRule):
        taught = replace(taught, written_fields=(*taught.written_fields, new))
    rules = list(taught.rules)
    place = len(rules)
    if isinstance(old, Rule) and old in rules:
        place = rules.index(old)
        del rules[place]
    elif isinstance(old, Rule):
        taught = replace(taught, removed_rules=(*taught.removed_rules, old))
    template = replace(template, taught=taught)
    if isinstance(old, Rule):
        template = with_withdrawn(template, old)
    if isinstance(new, Rule):
        rules.insert(place, Rule(new.target, new.action))
    return with_rules(template, rules)


def appended(rules: Sequence[Rule], rule: Rule) -> tuple[tuple[Rule, ...], tuple[Rule, ...]]:
    """Return the rules with `rule` added, and the earlier corrections of the same target that it replaces."""

    def is_replaced(old: Rule) -> bool:
        return old.origin == "correction" and _question(old) == _question(rule) and old.target == rule.target

    return (*filterfalse(is_replaced, rules), rule), tuple(filter(is_replaced, rules))


def _question(rule: Rule) -> object:
    """Return a key that is equal for rules that decide the same thing about a part, such as its role."""
    if isinstance(rule.action, SetRole):
        return SetRole
    return subject_of(rule.action) or rule.action == REGION


def with_rules(template: Template, rules: Iterable[Rule]) -> Template:
    """Return the template with these as the analyst's rules. None of them counts as withdrawn any longer."""
    taught, rules = template.taught, tuple(rules)
    edits = {rule.plain for rule in rules}
    withdrawn = tuple(each for each in taught.withdrawn if each.rule.plain not in edits)
    return replace(template, taught=replace(taught, rules=rules, withdrawn=withdrawn))


def restored(template: Template, learned: Rule) -> Template:
    """Return the template as if this learned rule had never been removed."""
    taught = template.taught
    removed = tuple(rule for rule in taught.removed_rules if rule != learned)
    withdrawn = tuple(each for each in taught.withdrawn if each.rule != learned)
    return replace(template, taught=replace(taught, removed_rules=removed, withdrawn=withdrawn))


def with_withdrawn(template: Template, rule: Rule) -> Template:
    """Return the template with a note that this withdrawn rule may have shaped the pages accepted so far."""
    taught = template.taught
    noted = (Withdrawn(rule, taught.lessons),) if taught.lessons else ()
    return replace(template, taught=replace(taught, withdrawn=taught.withdrawn + noted))


def renamed(template: Template, subject: tuple[str, str], new_name: str | None) -> Template:
    """Return the template with a field renamed. With no `new_name`, remove the field or kind of record."""

    def changed(item: Named) -> list[Named]:
        if item.subject != subject:
            return [item]
        return [replace(item, name=new_name)] if new_name else []

    def all_changed(items: tuple[Named, ...]) -> tuple[Named, ...]:
        return tuple(new for item in items for new in changed(item))

    marks = tuple((page_id, new) for page_id, mark in template.taught.marks for new in changed(mark))
    taught = replace(template.taught, marks=marks, written_fields=all_changed(template.taught.written_fields))
    taught = replace(taught, conversions=all_changed(taught.conversions))
    return replace(template, taught=taught, learned_fields=all_changed(template.learned_fields))


def merged(template: Template, other: Template) -> Template:
    """Return one template with what both were taught. Where they disagree, `template` wins."""
    mine, theirs = template.taught, other.taught
    # An imported template got its identity and what it learned from pages that this project may not have.
    imported = mine.imported or theirs.imported
    limited = mine.url_patterns is not None and theirs.url_patterns is not None
    own_fields = {rule.subject for rule in template.value_rules}
    taught = replace(
        mine,
        rules=_united(theirs.rules, mine.rules),
        removed_rules=_united(theirs.removed_rules, mine.removed_rules),
        withdrawn=_united(theirs.withdrawn, mine.withdrawn),
        marks=_united(theirs.marks, mine.marks),
        written_fields=mine.written_fields
        + tuple(r for r in theirs.written_fields if r.subject not in own_fields),
        conversions=tuple({each.name: each for each in theirs.conversions + mine.conversions}.values()),
        lessons=_united(theirs.lessons, mine.lessons),
        url_patterns=_united(template.url_patterns, other.url_patterns) if limited else None,
        arranged=True,
        frozen=False,
        imported=imported,
        region_is_optional=any(map(_may_lack_region, (template, other))),
    )
    identity = Identity(
        _united(template.identity.sites, other.identity.sites),
        _united(template.url_patterns, other.url_patterns),
        # A template with no key nodes fits every page at its URLs. An empty set of key nodes keeps that so.
        _united(template.identity.key_nodes or ((),), other.identity.key_nodes or ((),)),
    )
    learned = template.learned or other.learned
    if learned and imported:
        boilerplate = _united(learned.boilerplate, (other.learned or learned).boilerplate)
        learned = replace(learned, boilerplate=boilerplate)
        taught = replace(taught, frozen=True)
    return replace(
        template,
        identity=identity,
        learned=learned,
        taught=taught,
        learned_fields=(),
        imported_model=template.imported_model or other.imported_model,
        imported_annotations=template.imported_annotations or other.imported_annotations,
    )


def _may_lack_region(template: Template) -> bool:
    return template.taught.region_is_optional or not template.regions


def _united(first: tuple[T, ...], second: tuple[T, ...]) -> tuple[T, ...]:
    return tuple(dict.fromkeys(first + second))
