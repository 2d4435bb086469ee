"""Taking templates from a file into a project."""

from collections.abc import Iterable
from dataclasses import replace

from pagepith.core.edits.actions import AddLabel
from pagepith.core.project import label_set
from pagepith.core.project.accepted_fields import keep_added_fields
from pagepith.core.project.learning.assignment import claimed, was_taught_here
from pagepith.core.project.learning.members import members_of
from pagepith.core.project.undo import action
from pagepith.core.storage.store import Store
from pagepith.core.storage.stored_types import PageEdit
from pagepith.core.templates.grouping.naming import unique
from pagepith.core.templates.template import Template


def add_templates(store: Store, templates: Iterable[Template]) -> list[int]:
    """Add the templates and return their ids.

    Each replaces the template with the same name, unless that one was taught something in this project.
    """
    added: list[int] = []
    with action(store, "import") as step:
        present = {each.name: each for each in store.templates.all.values()}
        for template in templates:
            old = present.get(template.name)
            if old is None or old.id in added or was_taught_here(store, old):
                new = replace(
                    template, id=store.templates.new_id(), given_name=unique(template.name, present)
                )
            else:
                keep_added_fields(step, store.pages.ids(templates=[old.id]))
                new = replace(template, id=old.id, samples=old.samples)
            step.set_template(new)
            learned = new.annotations.subjects if new.annotations else ()
            subjects = [*learned, *(rule.action for rule in new.rules)]
            label_set.add_missing(store, [each.label for each in subjects if isinstance(each, AddLabel)])
            present[new.name] = new
            added.append(new.id)
        for page_id, template_id in claimed(store, members_of(store, store.pages.ids())).items():
            step.set_page(page_id, PageEdit(template=template_id))
    return added
