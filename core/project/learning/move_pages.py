"""Moving pages between templates, as part of an action."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace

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
    """The template that a correction of this page goes to, made now if there is none."""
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
    own = next(([m.id for m in each] for each in layouts if any(m.id == page_id for m in each)), [page_id])
    if set(template.samples).isdisjoint(own):
        return own
    return sorted({page_id, *set(own).intersection(store.pages.ids(state="drifted"))})


def split_off(step: UndoStep, old: Template | None, page_ids: Sequence[int], taught: Taught) -> Template:
    """A new template for these pages, which starts with what it is `taught`."""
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
    return with_work_on(store, new, page_ids, [old] if old else [])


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
    rivals = PartIndex(
        [*(layout for found in layouts.values() for layout in found), *_others(store, layouts)]
    )
    for template in templates:
        if layouts[template.id]:
            template = with_pages(template, layouts[template.id], rivals)
            step.set_template(template)
            template = template if template.taught.frozen else relearned(store, template)
        step.set_template(template)


def _others(store: Store, layouts: Mapping[int, Layouts]) -> Layouts:
    """Pages that key nodes must not fit: the samples of the sites' other templates, and one of the rest."""
    own = [member for found in layouts.values() for layout in found for member in layout]
    sites, ids = {member.site for member in own}, {member.id for member in own}
    samples = (
        each.samples[: 1 if sites.isdisjoint(each.identity.sites or [""]) else None]
        for each in store.templates.all.values()
        if each.id not in layouts
    )
    found = (members_of(store, store.pages.ids(among=set(each) - ids)) for each in samples)
    return list(filter(None, found))
