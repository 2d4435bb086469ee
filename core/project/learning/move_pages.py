"""Moving pages between templates, as part of an action."""

from collections.abc import Collection, Sequence
from dataclasses import replace

from pagepith.core.project.accepted_fields import keep_added_fields
from pagepith.core.project.learning.members import members_of
from pagepith.core.project.learning.regroup import regroup, with_pages
from pagepith.core.project.learning.relearn import relearned, with_marks
from pagepith.core.project.undo import UndoStep
from pagepith.core.storage.store import Store
from pagepith.core.storage.stored_types import PageEdit
from pagepith.core.templates import drift
from pagepith.core.templates.grouping.groups import GroupedPage, group
from pagepith.core.templates.grouping.key_nodes import Rivals
from pagepith.core.templates.grouping.naming import name_for, unique
from pagepith.core.templates.template import Taught, Template


def template_to_teach(step: UndoStep, page_id: int, new_region: bool = False) -> Template:
    """The template that a correction of this page goes to, made now if there is none."""
    store, row = step.store, step.store.pages.row(page_id)
    page = store.page(row)
    if store.templates.get(row.template) is None:
        match = store.extractor.matcher.match(page)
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
        return split_off(step, match.template, drifted_with(store, match.template, page_id), Taught())
    return match.template


def drifted_with(store: Store, template: Template, page_id: int) -> list[int]:
    """A drifted page, and the template's other pages that have its new layout."""
    layouts = group(members_of(store, {page_id, *store.pages.ids(templates=[template.id])}))
    own = next(([m.id for m in each] for each in layouts if any(m.id == page_id for m in each)), [page_id])
    if set(template.samples).isdisjoint(own):
        return own
    return sorted({page_id, *set(own).intersection(store.pages.ids(state="drifted"))})


def split_off(step: UndoStep, old: Template | None, page_ids: Sequence[int], taught: Taught) -> Template:
    """A new template for these pages, which starts with what it is `taught`."""
    store, template_id = step.store, step.store.templates.new_id()
    move(step, page_ids, template_id)
    names = {template.name for template in store.templates.all.values()}
    members = members_of(store, store.pages.ids(templates=[template_id]))
    name = unique(old.name, names) if old else name_for(members, names)
    new = Template(template_id, name, taught=replace(taught, name=None, lessons=(), arranged=True))
    if old and taught.marks:
        new = replace(new, learned_fields=old.learned_fields)
    sources = [old] if old else []
    refresh(step, [with_work_on(store, new, page_ids, sources), *sources])
    return store.templates.get(template_id) or new


def with_work_on(
    store: Store, template: Template, page_ids: Collection[int], sources: Sequence[Template]
) -> Template:
    """The template with the lessons and marks that these pages, which move to it, gave their old ones."""
    moving, own = set(page_ids), template.taught
    lessons = (each for source in sources for each in source.taught.lessons if each in moving)
    marks = [each for s in sources for each in s.taught.marks if each[0] in moving and each not in own.marks]
    template = replace(template, taught=replace(own, lessons=tuple(dict.fromkeys((*own.lessons, *lessons)))))
    return with_marks(store, template, (*own.marks, *marks)) if marks else template


def move(step: UndoStep, page_ids: Collection[int], template_id: int | None) -> None:
    keep_added_fields(
        step, [row.id for row in step.store.pages.rows(page_ids) if row.template != template_id]
    )
    for page_id in page_ids:
        step.set_page(page_id, PageEdit(template=template_id, pinned=int(template_id is not None)))


def refresh(step: UndoStep, templates: Sequence[Template]) -> None:
    """Save templates whose pages have changed, with key nodes and rules that suit the pages they have now."""
    store = step.store
    layouts = {each.id: group(members_of(store, store.pages.ids(templates=[each.id]))) for each in templates}
    rivals = Rivals([*(layout for found in layouts.values() for layout in found), *_others(store, layouts)])
    for template in templates:
        if layouts[template.id]:
            template = with_pages(template, layouts[template.id], rivals)
            step.set_template(template)
            template = template if template.taught.frozen else relearned(store, template)
        step.set_template(template)


def _others(store: Store, apart_from: Collection[int]) -> list[list[GroupedPage]]:
    """One page of each other template, to tell key nodes from parts that every site has."""
    templates = store.templates.all.values()
    firsts = {each.samples[0] for each in templates if each.samples and each.id not in apart_from}
    return [[member] for member in members_of(store, store.pages.ids(among=firsts))]
