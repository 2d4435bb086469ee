"""Moving pages between templates, as part of an action."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace
from itertools import chain

from pagepith.core.errors import RuleError
from pagepith.core.phrase import Phrase
from pagepith.core.project.accepted_fields import keep_added_fields
from pagepith.core.project.learning.assignment import Layouts
from pagepith.core.project.learning.members import members_of
from pagepith.core.project.learning.regroup import regroup, with_pages
from pagepith.core.project.learning.relearn import relearned, with_marks
from pagepith.core.project.undo import UndoStep
from pagepith.core.storage.store import Store
from pagepith.core.storage.stored_types import PageEdit
from pagepith.core.templates import drift
from pagepith.core.templates.grouping.groups import group
from pagepith.core.templates.grouping.key_nodes import PartIndex
from pagepith.core.templates.grouping.naming import name_for, unique
from pagepith.core.templates.template import Taught, Template


def template_to_teach(step: UndoStep, page_id: int, new_region: bool = False) -> Template:
    """Return the template that a correction of this page goes to. Create it if there is none."""
    store, row = step.store, step.store.pages.row(page_id)
    if row.list_of and (of_list := store.templates.get(row.template)):
        return of_list
    page = store.page(row)
    if store.templates.get(row.template) is None:
        match = store.extractor.matcher.match(page, row.site)
        if match and drift.has_layout(match):
            step.set_page(page_id, PageEdit(template=match.template.id))
        else:
            regroup(store, row.site)
    row = store.pages.row(page_id)
    facts = store.facts(row)
    match = store.extractor.match(page, facts)
    if match is None:
        return split_off(step, None, [page_id], Taught())
    # A region for a drifted page would be the wrong one for all the pages that have not drifted.
    drifted = new_region and store.extractor.outcome(page, facts).selection.notice == "drifted"
    if drifted or not drift.has_layout(match):
        new = _new_template(step, match.template, drifted_with(store, match.template, page_id), Taught())
        # The old template is not learned again, so the pages that stay in it keep their results.
        refresh(step, [new])
        return store.templates.get(new.id) or new
    return match.template


def drifted_with(store: Store, template: Template, page_id: int) -> list[int]:
    """A drifted page, and the template's other pages that have its new layout."""
    layouts = group(members_of(store, {page_id, *store.pages.ids(templates=[template.id])}))
    ids_by_layout = ([member.id for member in layout] for layout in layouts)
    same_layout = next((ids for ids in ids_by_layout if page_id in ids), [page_id])
    if set(template.samples).isdisjoint(same_layout):
        return same_layout
    return sorted({page_id, *set(same_layout).intersection(store.pages.ids(state="drifted"))})


def split_off(step: UndoStep, old: Template | None, page_ids: Sequence[int], taught: Taught) -> Template:
    """Move these pages to a new template that starts with `taught`, and return it."""
    new = _new_template(step, old, page_ids, taught)
    refresh(step, [new, old] if old else [new])
    return step.store.templates.get(new.id) or new


def _new_template(step: UndoStep, old: Template | None, page_ids: Sequence[int], taught: Taught) -> Template:
    store, template_id = step.store, step.store.templates.new_id()
    move(step, page_ids, template_id)
    names = {template.name for template in store.templates.all.values()}
    members = members_of(store, store.pages.ids(templates=[template_id]))
    others = members_of(store, store.pages.ids(among=old.samples if old else ()))
    name = unique(old.name, names) if old and old.taught.name else name_for(members, others, names)
    new = Template(template_id, name, taught=replace(taught, name=None, lessons=(), arranged=True))
    if old and taught.marks:
        new = replace(new, learned_fields=old.learned_fields)
    return with_lessons_and_marks(store, new, page_ids, [old] if old else [])


def with_lessons_and_marks(
    store: Store, template: Template, page_ids: Collection[int], sources: Sequence[Template]
) -> Template:
    """Return the template with the lessons and marks that these pages have in `sources`, their old ones."""
    moving, taught = set(page_ids), template.taught
    lessons = list(taught.lessons)
    marks = []
    for source in sources:
        lessons += [page_id for page_id in source.taught.lessons if page_id in moving]
        for page_id, mark in source.taught.marks:
            if page_id in moving and (page_id, mark) not in taught.marks:
                marks.append((page_id, mark))
    template = replace(template, taught=replace(taught, lessons=tuple(dict.fromkeys(lessons))))
    return with_marks(store, template, (*taught.marks, *marks)) if marks else template


def move(step: UndoStep, page_ids: Collection[int], template_id: int | None) -> None:
    target = step.store.templates.get(template_id)
    if step.store.pages.ids(among=page_ids, of_lists=True) or (target and target.taught.of_list):
        raise RuleError(
            Phrase("A collection's list pages keep their own template. Change its plan, or remove it.")
        )
    keep_added_fields(
        step, [row.id for row in step.store.pages.rows(page_ids) if row.template != template_id]
    )
    for page_id in page_ids:
        step.set_page(page_id, PageEdit(template=template_id, pinned=int(template_id is not None)))


def refresh(step: UndoStep, templates: Sequence[Template]) -> None:
    """Save templates whose pages have changed, with key nodes and rules that suit the pages they have now."""
    store = step.store
    layouts = {each.id: group(members_of(store, store.pages.ids(templates=[each.id]))) for each in templates}
    own_layouts = chain.from_iterable(layouts.values())
    part_index = PartIndex([*own_layouts, *_others(store, layouts)])
    for template in templates:
        if layouts[template.id]:
            template = with_pages(template, layouts[template.id], part_index)
            step.set_template(template)
            if not template.taught.frozen:
                template = relearned(store, template)
        step.set_template(template)


def _others(store: Store, layouts: Mapping[int, Layouts]) -> Layouts:
    """Return the pages that the key nodes of these layouts must not match.

    They are all the samples of other templates on the same sites, and one sample of each remaining template.
    """
    members = [member for layout in chain.from_iterable(layouts.values()) for member in layout]
    sites = {member.site for member in members}
    ids = {member.id for member in members}
    others = []
    for template in store.templates.all.values():
        if template.id in layouts:
            continue
        is_on_other_site = sites.isdisjoint(template.identity.sites or [""])
        samples = template.samples[:1] if is_on_other_site else template.samples
        if sample_members := members_of(store, store.pages.ids(among=set(samples) - ids)):
            others.append(sample_members)
    return others
