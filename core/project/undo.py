"""Every action is written with what it replaced, so it can be undone, also after a restart."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace
from typing import NamedTuple

from msgspec import to_builtins

from pagepith.core.errors import InputError, RuleError
from pagepith.core.project import label_set
from pagepith.core.project.action_labels import label_of_action
from pagepith.core.project.field_types import with_guessed_types
from pagepith.core.project.learning import annotations, site_models
from pagepith.core.project.learning.lessons import after_lesson
from pagepith.core.project.learning.relearn import relearned
from pagepith.core.review.acceptance import Acceptance
from pagepith.core.review.page_review import Review
from pagepith.core.storage.serialization import dump_review, fingerprint_of
from pagepith.core.storage.store import Store
from pagepith.core.storage.stored_types import ActionKind, Edits, PageEdit, ReviewStatus
from pagepith.core.templates.template import Taught, Template

_LESSON = "lesson"
"""The setting that names a page which the latest action accepted, and which has taught nothing yet."""


class Done(NamedTuple):
    """An action that was undone or redone."""

    label: str
    page: int | None


class UndoStep:
    """The writes of one undoable step."""

    def __init__(self, store: Store, edits: Edits) -> None:
        self.store = store
        self.edits = edits

    def set_page(self, page_id: int, edit: PageEdit) -> None:
        row = self.store.pages.row(page_id)._asdict()
        if changed := {name: value for name, value in to_builtins(edit).items() if row[name] != value}:
            before, after = to_builtins(self.edits.pages.get(page_id, ({}, {})))
            before = {name: row[name] for name in changed} | before
            self.edits.pages[page_id] = (PageEdit(**before), PageEdit(**after | changed))
            self.store.pages.edit(page_id, PageEdit(**changed))

    def set_review(
        self, page_id: int, review: Review, status: ReviewStatus, acceptance: Acceptance | None
    ) -> None:
        stored = self.store.put_acceptance(self.store.pages.row(page_id), acceptance) if acceptance else None
        self.set_page(page_id, PageEdit(review=dump_review(review), status=status, acceptance=stored))

    def set_site_encoding(self, site: str, encoding: str | None) -> None:
        if (before := self.store.pages.site_encodings().get(site)) != encoding:
            self.edits.site_encodings[site] = (before, encoding)
            self.store.pages.set_site_encoding(site, encoding)

    def set_labels(self, labels: list[label_set.LabelStyle]) -> None:
        before = label_set.stored(self.store)
        label_set.write(self.store, labels)
        self.edits.labels.append((before, label_set.stored(self.store)))

    def set_template(self, template: Template) -> None:
        old = self.store.templates.get(template.id)
        template = with_guessed_types(self.store, template, old)
        taught, fingerprint = (old.taught, old.fingerprint) if old else (Taught(), "")
        if template.taught != taught:
            fingerprint = fingerprint_of(template)
        self._put(template.id, replace(template, fingerprint=fingerprint))

    def delete_template(self, template_id: int) -> None:
        self._put(template_id, None)

    def learn_from(self, page_id: int, at_once: bool = True) -> None:
        """Teach an accepted page's template, now or in `finish_learning`."""
        if not at_once:
            self.store.set_setting(_LESSON, str(page_id))
        elif template := after_lesson(self.store, page_id):
            self.set_template(template)

    def refit_models(self) -> None:
        """Fit again the models whose accepted pages, or templates, this step has changed."""
        templates = self.store.templates
        changed = [
            template
            for template in templates.all.values()
            if not self.edits.pages.keys().isdisjoint(template.taught.lessons)
        ]
        with_new_region = []
        for template_id, (before, _) in self.edits.templates.items():
            old = templates.at(before) if before else None
            new = templates.get(template_id)
            if site_models.inputs_of(old) != site_models.inputs_of(new):
                if latest := new or old:
                    changed.append(latest)
            elif old and new and old.regions != new.regions:
                with_new_region.append(new)
        for template in site_models.refitted(self.store, changed):
            self._put(template.id, template)
        for template in with_new_region:
            self._put(template.id, site_models.with_region_refitted(self.store, templates.all[template.id]))
        for template in annotations.refitted(self.store, self._touched_templates()):
            self._put(template.id, template)

    def _touched_templates(self) -> list[Template]:
        """Return the templates that this step changed or deleted, and those of the pages that it changed."""
        templates = self.store.templates
        ids = {row.template for row in self.store.pages.rows(self.edits.pages)} | self.edits.templates.keys()
        deleted = (before for before, after in self.edits.templates.values() if not after)
        return [*filter(None, map(templates.get, ids)), *map(templates.at, filter(None, deleted))]

    def add_history(self, kind: ActionKind, subject: str, action_id: int) -> None:
        for template_id, (_, after) in self.edits.templates.items():
            if after:
                self.store.templates.add_history(template_id, kind, subject, action_id)

    def _put(self, template_id: int, template: Template | None) -> None:
        templates, edits = self.store.templates, self.edits.templates
        if template_id in edits:
            before, _ = edits.pop(template_id)
        else:
            before = templates.versions.get(template_id)
        if (after := templates.put(template_id, template)) != before:
            edits[template_id] = (before, after)


_open_steps: dict[Store, UndoStep] = {}


@contextmanager
def action(
    store: Store, kind: ActionKind, page_id: int | None = None, subject: str = ""
) -> Iterator[UndoStep]:
    """One undoable step, on disk when the block ends. A step that changes nothing is not recorded.

    An action inside another is a part of that one.
    """
    if outer := _open_steps.get(store):
        yield outer
        return
    with store.writing():
        finish_learning(store)
        step = _open_steps[store] = UndoStep(store, Edits())
        try:
            yield step
        finally:
            del _open_steps[store]
        if step.edits != Edits():
            if not store.setting(_LESSON):
                step.refit_models()
            step.add_history(kind, subject, store.actions.add(kind, subject, page_id, step.edits))


def finish_learning(store: Store) -> None:
    """Learn from an accepted page whose learning was put off. This joins the undo step that accepted it."""
    if store in _open_steps or not store.setting(_LESSON):
        return
    with store.writing():
        page_id = store.setting(_LESSON)
        latest = store.actions.next(undone=False)
        store.set_setting(_LESSON, "")
        if page_id and latest:
            step = UndoStep(store, store.actions.edits(latest))
            # The page is accepted already. One that cannot teach must not stop every later action.
            with suppress(InputError, RuleError):
                step.learn_from(int(page_id))
            step.refit_models()
            store.actions.set_edits(latest, step.edits)
            step.add_history(latest.kind, latest.subject, latest.id)


def next_label(store: Store, undone: bool) -> str | None:
    row = store.actions.next(undone)
    return row and label_of_action(row.kind, row.subject)


def step_through(store: Store, forward: bool) -> Done | None:
    """Redo the next action, or undo the last."""
    with store.writing():
        finish_learning(store)
        if (row := store.actions.next(undone=forward)) is None:
            return None
        edits = store.actions.edits(row)
        for page_id, (page_before, page_after) in edits.pages.items():
            store.pages.edit(page_id, page_after if forward else page_before)
        for site, (encoding_before, encoding_after) in edits.site_encodings.items():
            store.pages.set_site_encoding(site, encoding_after if forward else encoding_before)
        for before, after in edits.labels:
            label_set.restore(store, *((before, after) if forward else (after, before)))
        to_refit = []
        for template_id, (old, new) in edits.templates.items():
            left, wanted = (old, new) if forward else (new, old)
            if template := _restore(store, template_id, left, wanted):
                to_refit.append(template)
        site_models.refit(store, to_refit)
        store.actions.set_undone(row, not forward)
        return Done(label_of_action(row.kind, row.subject), row.page)


def _restore(store: Store, template_id: int, left: str | None, wanted: str | None) -> Template | None:
    """Take a template from version `left` to version `wanted`.

    Return it if it could not be restored exactly, in which case its model must be fitted again.
    """
    templates = store.templates
    template = templates.at(wanted) if wanted else None
    now = templates.get(template_id)
    if template is None or now is None or templates.versions[template_id] == left:
        templates.put(template_id, template)
        return None
    # Learning has changed the template since. Learning is not an action, so only what was taught is restored.
    template = replace(template, given_name=now.given_name, identity=now.identity, samples=now.samples)
    templates.put(template_id, template if template.taught.frozen else relearned(store, template))
    return template
