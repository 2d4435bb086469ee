"""Renaming or deleting a label everywhere: in corrections, accepted results and templates."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import TypeVar

from pagepith.core.content.parts import Part
from pagepith.core.edits.actions import AddLabel, RemoveLabel, label_name
from pagepith.core.edits.edit import Correction, Rule
from pagepith.core.errors import RuleError
from pagepith.core.phrase import Phrase
from pagepith.core.project import label_set
from pagepith.core.project.undo import action
from pagepith.core.review.acceptance import Acceptance
from pagepith.core.storage.store import Store
from pagepith.core.templates.annotation.model import AnnotationModel
from pagepith.core.templates.template import Template, Withdrawn

E = TypeVar("E", Rule, Correction)


def rename(store: Store, name: str, new_name: str | None) -> None:
    """Rename a label, or delete it if `new_name` is None."""
    labels = label_set.all_labels(store)
    names = [label.name for label in labels]
    new_name = None if new_name is None else label_name(new_name)
    if name not in names:
        raise RuleError(Phrase("The project has no label named {name}.", name=name))
    if new_name in names:
        raise RuleError(Phrase("The project has a label named {name} already.", name=new_name))
    renaming = _Renaming(name, new_name)
    with action(store, "rename-label" if new_name else "remove-label", subject=name) as step:
        for row in store.pages.rows(store.pages.ids_with_review()):
            facts = store.facts(row._replace(judged_wrong=0))
            corrections, waiting = map(renaming.corrections, (facts.review.corrections, facts.review.waiting))
            review = replace(facts.review, corrections=corrections, waiting=waiting)
            acceptance = facts.acceptance and renaming.acceptance(facts.acceptance)
            if (review, acceptance) != (facts.review, facts.acceptance):
                status = review.status if row.status == "corrected" else row.status
                step.set_review(row.id, review, status, acceptance)
        for template in list(store.templates.all.values()):
            step.set_template(renaming.template(template))
        styles = []
        for label in labels:
            if label.name != name:
                styles.append(label)
            elif new_name:
                styles.append(label_set.LabelStyle(new_name, label.colour, label.key))
        step.set_labels(styles)


@dataclass(frozen=True)
class _Renaming:
    old: str
    new: str | None

    def edits(self, edits: Iterable[E]) -> tuple[E, ...]:
        renamed = []
        for edit in edits:
            if isinstance(edit.action, AddLabel | RemoveLabel) and edit.action.label == self.old:
                if self.new is None:
                    continue
                edit = replace(edit, action=type(edit.action)(self.new))
            renamed.append(edit)
        return tuple(renamed)

    def corrections(self, corrections: Iterable[Correction]) -> tuple[Correction, ...]:
        renamed = []
        for correction in self.edits(corrections):
            rule = self.edits([correction.rule])[0] if correction.rule else None
            renamed.append(replace(correction, rule=rule, replaced=self.edits(correction.replaced)))
        return tuple(renamed)

    def acceptance(self, acceptance: Acceptance) -> Acceptance:
        seen, waived = self.edits(acceptance.seen), self.edits(acceptance.waived)
        labels = (
            (self.new if name == self.old else name, places) for name, places in acceptance.saved.labels
        )
        saved = replace(acceptance.saved, labels=tuple((name, places) for name, places in labels if name))
        result = acceptance.result
        if saved != acceptance.saved:
            body = self._part(result.body) if self.new else result.body.unwrapped(self._is_label)
            result = replace(result, body=body)
        return replace(acceptance, result=result, saved=saved, seen=seen, waived=waived)

    def template(self, template: Template) -> Template:
        taught = template.taught
        withdrawn = (Withdrawn(rule, pages) for old, pages in taught.withdrawn for rule in self.edits([old]))
        taught = replace(
            taught,
            rules=self.edits(taught.rules),
            removed_rules=self.edits(taught.removed_rules),
            withdrawn=tuple(withdrawn),
        )
        imported = template.imported_annotations
        return replace(
            template, taught=taught, imported_annotations=self._model(imported) if imported else None
        )

    def _model(self, model: AnnotationModel) -> AnnotationModel:
        blocks = [each for each in model.blocks if each.subject != AddLabel(self.old)]
        if self.new:
            with_old_name = (each for each in model.blocks if each.subject == AddLabel(self.old))
            blocks += [each._replace(subject=AddLabel(self.new)) for each in with_old_name]
        words = (each._replace(rule=rule) for each in model.words for rule in self.edits([each.rule]))
        return replace(model, blocks=tuple(blocks), words=tuple(words))

    def _is_label(self, part: Part) -> bool:
        return part.kind == "label" and part.attributes["name"] == self.old

    def _part(self, part: Part) -> Part:
        renamed = {"name": self.new} if self.new and self._is_label(part) else {}
        children = [child if isinstance(child, str) else self._part(child) for child in part.children]
        return Part(part.kind, part.attributes | renamed, children)
