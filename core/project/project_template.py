"""A template in a project, and what the analyst can do to it."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from datetime import datetime
from typing import TYPE_CHECKING, Any, NamedTuple, get_args

from pagepith.core.edits.actions import AddLabel
from pagepith.core.edits.edit import Rule, check_rule_of_template
from pagepith.core.errors import ProjectError, RuleError
from pagepith.core.fields.conversions import Conversion, Step, ValueType
from pagepith.core.fields.formats.format import FieldFormat
from pagepith.core.fields.formats.questions import FormatQuestion
from pagepith.core.fields.marks import check_rule
from pagepith.core.fields.proposals.suggestions import suggest_fields
from pagepith.core.fields.rules import Mark, ValueRule
from pagepith.core.fields.steps import check_steps
from pagepith.core.fields.values import Value
from pagepith.core.phrase import Phrase
from pagepith.core.project import accepted_fields, label_set
from pagepith.core.project.action_labels import label_of_action
from pagepith.core.project.effects import Effect, foreseen_effects
from pagepith.core.project.field_types import format_of, format_questions, sample_values, with_guessed_types
from pagepith.core.project.learning import annotation_findings, annotations, move_pages, site_models
from pagepith.core.project.learning.relearn import (
    lesson_rows,
    parsed,
    rows_of,
    sample_pages,
    trial_pages,
    with_marks,
)
from pagepith.core.project.undo import UndoStep, action
from pagepith.core.storage.store import Store
from pagepith.core.storage.stored_types import ActionKind
from pagepith.core.templates import editing, repair
from pagepith.core.templates.checking import AnyRule, matches_of
from pagepith.core.templates.site_model.learning import LESSON_PAGES
from pagepith.core.templates.site_model.model import Finding, SiteModel
from pagepith.core.templates.template import Taught, Template
from pagepith.core.text import one_line, storable

if TYPE_CHECKING:
    from pagepith.core.project.project_page import ProjectPage

_REPAIR_PAGES = 6


class Version(NamedTuple):
    id: int
    time: datetime
    label: str


class FieldSuggestion(NamedTuple):
    """To accept it, put `mark` on the page `page_id`."""

    name: str
    samples: Sequence[str]
    page_id: int
    mark: Mark


class Repair(NamedTuple):
    """A template for pages that have drifted: the old one's rules, with their parts found again."""

    page_ids: tuple[int, ...]
    taught: Taught
    changes: tuple[tuple[str, str | None], ...]
    """Each old expression with its replacement, or with None where the part was not found."""
    text: str
    """What the repaired template gives for the first of the pages."""


class ProjectTemplate:
    """Each call that changes something is one undoable action, on disk when it returns."""

    def __init__(self, store: Store, template_id: int) -> None:
        self._store = store
        self.id = template_id

    def __eq__(self, other: object) -> bool:
        return isinstance(other, ProjectTemplate) and (other._store, other.id) == (self._store, self.id)

    def __hash__(self) -> int:
        return self.id

    def __repr__(self) -> str:
        return f"<template {self.id}>"

    @property
    def value(self) -> Template:
        """The template as it stands, frozen."""
        template = self._store.templates.get(self.id)
        if template is None:
            raise ProjectError(Phrase("The template has been deleted."))
        return template

    @property
    def name(self) -> str:
        return self.value.name

    def page_ids(self) -> list[int]:
        return self._store.pages.ids(templates=[self.id])

    def findings(self) -> list[Finding]:
        """What it has learned. Give a finding's rule to `add_rule` to pin it, or to `remove_rule`."""
        store, template = self._store, self.value
        return [*site_models.findings(store, template), *annotation_findings.findings(store, template)]

    def private_rules(self) -> list[Rule]:
        """The learned patterns that quote a page, which a template file holds only if they are pinned."""
        model = self._store.extractor.annotations(self.value)
        if not model:
            return []
        pinned = {rule.plain for rule in self.value.rules}
        return [each.rule for each in model.words if each.quotes_page and each.rule.plain not in pinned]

    def portable(self) -> Template:
        """The template as a file holds it: with its site's model, and with its findings."""
        template = self.value
        model = template.model or (self._store.extractor.fallback(template) or template).model
        weights = model.weights if model else b""
        in_region = template.model.region_weights if template.model else b""
        findings = tuple(site_models.findings(self._store, template))
        return replace(
            template,
            model=SiteModel(weights, template.accepted_page_count, findings, in_region),
            annotations=annotation_findings.portable(self._store.extractor.annotations(template)),
        )

    def preload(self, page_id: int) -> None:
        """Read the pages on which a correction of this page is tried, so that the next one is quick."""
        template = self.value
        for _ in parsed(self._store, lesson_rows(self._store, template)[:LESSON_PAGES]):
            pass
        trial_pages(self._store, template, apart_from=0)
        annotations.preload(self._store, template, page_id)

    def rename(self, name: str) -> None:
        name = one_line(storable(name))
        others = (each for each in self._store.templates.all.values() if each.id != self.id)
        if not name or any(each.exists and each.name == name for each in others):
            raise RuleError(Phrase("A template needs a name that no other template has."))
        with action(self._store, "rename-template") as step:
            self._teach(step, name=name)

    def set_enabled(self, enabled: bool) -> None:
        """The pages of a disabled template get the automatic result."""
        with action(self._store, "enable" if enabled else "disable") as step:
            if not enabled:
                accepted_fields.keep_added_fields(step, self.page_ids())
            self._teach(step, enabled=enabled)

    def set_url_patterns(self, patterns: str | Iterable[str]) -> None:
        """Limit the template to new pages at these URLs. With no patterns, the learned ones apply again."""
        given = patterns.split() if isinstance(patterns, str) else patterns
        wanted = tuple(filter(None, (storable(each).strip() for each in given)))
        with action(self._store, "url-patterns") as step:
            self._teach(step, url_patterns=wanted or None)

    def add_rule(self, rule: AnyRule) -> None:
        self._change_rule("add-rule", None, rule)

    def edit_rule(self, old: AnyRule, new: AnyRule) -> None:
        self._change_rule("edit-rule", old, new)

    def remove_rule(self, rule: AnyRule) -> None:
        """Remove a rule. A learned rule is not learned again. Removing a field's rule removes the field."""
        self._change_rule("remove-rule", rule, None)

    def restore_rule(self, rule: AnyRule) -> None:
        """Bring back a rule that was removed. A role or label that was learned is learned again."""
        if not (isinstance(rule, Rule) and rule.is_annotation and rule.origin == "learned"):
            self.add_rule(rule)
            return
        with action(self._store, "add-rule") as step:
            step.set_template(editing.restored(self.value, rule))

    def foreseeing(self, old: AnyRule | None, new: AnyRule) -> Iterator[tuple[Effect | None, bool]]:
        """What `add_rule` or `edit_rule` would do to each page, as `foreseen_effects` gives it."""
        return foreseen_effects(self._store, editing.with_rule_replaced(self.value, old, _as_written(new)))

    def remove_field(self, name: str) -> None:
        with action(self._store, "remove-field", subject=storable(name)) as step:
            step.set_template(editing.renamed(self.value, ("field", name), None))

    def rename_field(self, name: str, new_name: str) -> None:
        new_name = storable(new_name).strip()
        if not new_name or any(rule.name == new_name for rule in self.value.fields):
            raise RuleError(Phrase("A field needs a name that no other field has."))
        with action(self._store, "rename-field", subject=storable(name)) as step:
            accepted_fields.rename_field(step, self.id, name, new_name)
            kept = self.value
            if conversion := kept.conversions.get(name):
                kept = self._with_conversion(name, first_name=conversion.first_name or name)
            step.set_template(editing.renamed(kept, ("field", name), new_name))

    def field_types(self) -> dict[str, ValueType]:
        """Return each field's type, as chosen or else as guessed."""
        return {name: each.type or "text" for name, each in self.value.conversions.items()}

    def set_field_type(self, name: str, type: ValueType | None) -> None:
        """Set a field's type, or with None let it be guessed.

        The type also applies to accepted pages, because it is their text that was accepted.
        """
        with action(self._store, "field-type", subject=storable(name)) as step:
            step.set_template(self._with_conversion(name, type=type))

    def set_field_steps(self, name: str, steps: Iterable[Step]) -> None:
        with action(self._store, "field-steps", subject=storable(name)) as step:
            step.set_template(self._with_conversion(name, steps=tuple(steps)))

    def field_formats(self) -> dict[str, FieldFormat]:
        """Return each field's format, as chosen or else as worked out. An undecided setting is None."""
        return {name: format_of(each) for name, each in self.value.conversions.items()}

    def set_field_format(self, /, name: str, **settings: str | int | None) -> None:
        """Choose some of the settings of `FieldFormat`. None leaves one to be worked out again."""
        with action(self._store, "field-format", subject=storable(name)) as step:
            format = self.value.conversions.get(name, Conversion(name)).format.changed(settings)
            step.set_template(self._with_conversion(name, format=format))

    def format_questions(self) -> list[FormatQuestion]:
        """Return a question for each field that two formats fit, on sample pages or in the last recheck."""
        return format_questions(self._store, self.value)

    def preview_field(
        self,
        name: str,
        steps: Iterable[Step],
        type: ValueType | None = None,
        format: FieldFormat | None = None,
    ) -> list[Value]:
        """A field's values on the sample pages, as they would be with these steps, type and format."""
        given = {key: value for key, value in (("type", type), ("format", format)) if value}
        tried = self._with_conversion(name, steps=tuple(steps), **given)
        tried = with_guessed_types(self._store, tried, self.value)
        return sample_values(self._store, tried, tried.conversions[name])

    def suggested_fields(self) -> list[FieldSuggestion]:
        """Values that vary beside constant labels, and are not fields yet."""
        template = self.value
        samples = list(parsed(self._store, rows_of(self._store, template, template.samples)))
        rows = [row for row, _ in samples]
        names = {rule.name for rule in template.fields}
        marked = {
            (page_id, mark.xpath, mark.text)
            for page_id, mark in template.taught.marks
            if isinstance(mark, Mark)
        }
        suggestions = []
        for field in suggest_fields([page for _, page in samples]):
            page_id = rows[field.page].id
            if field.name not in names and (page_id, field.mark.xpath, field.mark.text) not in marked:
                suggestions.append(FieldSuggestion(field.name, field.samples, page_id, field.mark))
        return suggestions

    def merge(self, other: "ProjectTemplate") -> None:
        """Take in another template's pages and rules."""
        if other.id == self.id:
            return
        with action(self._store, "merge") as step:
            merged = editing.merged(self.value, other.value)
            move_pages.move(step, self.page_ids() + other.page_ids(), self.id)
            step.delete_template(other.id)
            move_pages.refresh(step, [with_marks(self._store, merged, merged.taught.marks)])

    def split(self, page_ids: Iterable["int | ProjectPage"]) -> "ProjectTemplate":
        """Give some of its pages a template of their own, which starts with the same rules."""
        with action(self._store, "split") as step:
            all_pages = set(self.page_ids())
            leaving = set(ids_of(page_ids))
            if not leaving or not leaving < all_pages:
                raise RuleError(Phrase("Choose some of the template's pages, but not all."))
            move_pages.move(step, all_pages - leaving, self.id)
            template = self._arranged()
            taught = replace(template.taught, url_patterns=None, frozen=False, imported=False)
            return ProjectTemplate(
                self._store, move_pages.split_off(step, template, sorted(leaving), taught).id
            )

    def take(self, page_ids: Iterable["int | ProjectPage"]) -> None:
        """Move pages here from wherever they are."""
        if not (moving := ids_of(page_ids)):
            return
        with action(self._store, "move", moving[0]) as step:
            owners = {self._store.pages.row(page_id).template for page_id in moving} - {self.id}
            sources = [*filter(None, map(self._store.templates.get, owners))]
            move_pages.move(step, moving, self.id)
            taker = move_pages.with_lessons_and_marks(self._store, self._arranged(), moving, sources)
            move_pages.refresh(step, [taker, *sources])

    def delete(self) -> None:
        """Forget the template. Its pages keep their own corrections, and learning groups them anew."""
        with action(self._store, "delete-template") as step:
            move_pages.move(step, self.page_ids(), None)
            step.delete_template(self.id)

    def history(self) -> list[Version]:
        """Return the versions, newest first. The first is the template as it stands."""
        rows = self._store.templates.history(self.id)
        return [Version(row.id, row.time, label_of_action(row.kind, row.subject)) for row in rows]

    def roll_back(self, version: int) -> None:
        """Return to the rules and fields of an earlier version. Learning does not bring later ones back."""
        with action(self._store, "roll-back") as step:
            versions = {row.id: row.version for row in self._store.templates.history(self.id)}
            if not (version_key := versions.get(version)):
                raise RuleError(Phrase("The template has no such version."))
            old, now = self._store.templates.at(version_key), self.value
            taught = replace(old.taught, name=now.taught.name, arranged=now.taught.arranged, frozen=True)
            step.set_template(
                replace(now, learned=old.learned, learned_fields=old.learned_fields, taught=taught)
            )

    def proposed_repair(self, page_id: int) -> Repair | None:
        """A repaired template for a drifted page and those like it, if its content can be found again."""
        store, template = self._store, self.value
        page_ids = move_pages.drifted_with(store, template, page_id)
        drifted_ids = dict.fromkeys([page_id, *page_ids[:_REPAIR_PAGES]])
        new = [store.page(store.pages.row(drifted_id)) for drifted_id in drifted_ids]
        samples = parsed(store, rows_of(store, template, template.samples))
        old = [page for row, page in samples if row.id not in page_ids]
        proposal = repair.propose(template, old[:_REPAIR_PAGES], new)
        return Repair(tuple(page_ids), *proposal) if proposal else None

    def accept_repair(self, proposal: Repair) -> "ProjectTemplate":
        """The drifted pages get the repaired template; this one stays for pages of the old design."""
        with action(self._store, "repair", proposal.page_ids[0]) as step:
            repaired = move_pages.split_off(step, self.value, proposal.page_ids, proposal.taught)
            return ProjectTemplate(self._store, repaired.id)

    def _with_conversion(self, name: str, **changes: Any) -> Template:
        template = self.value
        if name not in template.conversions:
            raise RuleError(Phrase("The template has no field named {name}.", name=name))
        taught = {each.name: each for each in template.taught.conversions}
        taught[name] = new = replace(taught.get(name, Conversion(name)), **changes)
        if new.type not in (None, *get_args(ValueType)):
            raise RuleError(Phrase("A type is text, number, money, date or address."))
        check_steps(new.steps)
        new.format.check()
        kept = tuple(each for each in taught.values() if each != Conversion(each.name))
        return replace(template, taught=replace(template.taught, conversions=kept))

    def _arranged(self) -> Template:
        return replace(self.value, taught=replace(self.value.taught, arranged=True))

    def _teach(self, step: UndoStep, **changes: Any) -> None:
        step.set_template(replace(self.value, taught=replace(self.value.taught, **changes)))

    def _change_rule(self, kind: ActionKind, old: AnyRule | None, new: AnyRule | None) -> None:
        if new is not None:
            new = _as_written(new)
            # A rule that is too costly is refused now, not on every page later.
            for page in sample_pages(self._store, self.value):
                matches_of(new, page, self.value.records)
        with action(self._store, kind) as step:
            if isinstance(new, Rule) and isinstance(new.action, AddLabel):
                label_set.add_missing(self._store, [new.action.label])
            step.set_template(editing.with_rule_replaced(self.value, old, new))


def _as_written(rule: AnyRule) -> AnyRule:
    """Raises RuleError unless the rule can be run."""
    if isinstance(rule, ValueRule):
        rule = replace(rule, by_hand=True)
        check_rule(rule)
    else:
        check_rule_of_template(rule)
    return rule


def ids_of(pages: Iterable["int | ProjectPage"]) -> list[int]:
    """Return the ids of pages that are given as `ProjectPage` objects or as ids."""
    try:
        return [each if isinstance(each, int) else each.id for each in pages]
    except (AttributeError, TypeError):
        raise ProjectError(Phrase("Give a list of the project's pages, or of their ids.")) from None
