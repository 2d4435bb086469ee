"""Writing and reading the contents of a template file: templates, collection plans and saved exports."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path, PureWindowsPath
from typing import Any

import msgspec

from pagepith.core.collect.addresses import checked_start
from pagepith.core.errors import InputError, RuleError
from pagepith.core.phrase import Phrase
from pagepith.core.project import importing
from pagepith.core.project.project_template import ProjectTemplate
from pagepith.core.project.saved_exports import Export, SavedExports
from pagepith.core.project.undo import UndoStep, action
from pagepith.core.storage.collections import StoredCollection
from pagepith.core.storage.store import Store
from pagepith.core.templates.files.plan import Plan
from pagepith.core.templates.files.template_file import TemplateFile
from pagepith.core.templates.grouping.naming import unique
from pagepith.core.templates.template import Template
from pagepith.core.text import unused_name
from pagepith.core.urls import site_named, site_of

_FILE_CHOICES = ("xslt", "schema")
"""A template file holds only the names of these files. On import they are looked for beside it."""


def to_share(store: Store, chosen: Sequence[ProjectTemplate], with_all_plans: bool) -> TemplateFile:
    """The templates, with the collections that their pages came from, and the exports that deliver those."""
    templates = {each.id: each.portable() for each in chosen}
    wanted = store.ledger.collections_of(store.pages.ids(templates=templates))
    plans = []
    for collection in store.collections.all():
        if with_all_plans or collection.id in wanted or collection.template in templates:
            of_list = store.templates.get(collection.template)
            portable = ProjectTemplate(store, of_list.id).portable() if of_list else None
            plans.append((collection.plan, portable))
    list_templates = [template for _, template in plans if template]
    names = {template.id: template.name for template in (*templates.values(), *list_templates)}
    sites = {site_of(plan.start) for plan, _ in plans}
    exports = {
        name: _portable(export, names)
        for name, export in SavedExports(store).all().items()
        if _delivers(export, sites, names)
    }
    return TemplateFile([each for each in templates.values() if not each.taught.of_list], plans, exports)


def take_shared(store: Store, content: TemplateFile, folder: Path) -> list[int]:
    """Import a template file and return the templates' ids. A plan replaces any with the same start URL."""
    with action(store, "import") as step:
        added = importing.add_templates(store, content.templates)
        ids = dict(zip((each.name for each in content.templates), added, strict=True))
        for plan, template in content.plans:
            collection = _take_plan(store, plan)
            if template:
                ids[template.name] = _take_list(step, collection, template)
                added.append(ids[template.name])
        saved = SavedExports(store)
        for name, choices in content.exports.items():
            export = _export_of(name, choices, ids, folder)
            present = saved.all()
            if export not in present.values():
                saved.put(unused_name(name, present), export)
    return added


def _take_plan(store: Store, plan: Plan) -> StoredCollection:
    try:
        return store.collections.put(msgspec.structs.replace(plan, start=checked_start(plan.start)))
    except InputError as error:
        raise RuleError(error.args[0]) from None


def _take_list(step: UndoStep, collection: StoredCollection, template: Template) -> int:
    store = step.store
    old = store.templates.get(collection.template)
    name = unique(template.name, {each.name for each in store.templates.all.values() if each != old})
    template_id = old.id if old else store.templates.new_id()
    step.set_template(replace(template, id=template_id, samples=old.samples if old else (), given_name=name))
    store.collections.set_template(collection.id, template_id)
    return template_id


def _delivers(export: Export, sites: set[str], templates: dict[int, str]) -> bool:
    """Whether an export is for the collections' sites, and needs nothing else of this project."""
    is_of_sites = not export.sites or not sites.isdisjoint(map(site_named, export.sites))
    return bool(sites) and is_of_sites and export.pages is None and set(export.templates) <= templates.keys()


def _portable(export: Export, names: dict[int, str]) -> dict[str, Any]:
    choices: dict[str, Any] = msgspec.to_builtins(export)
    if export.templates:
        choices["templates"] = [names[each] for each in export.templates]
    return choices | _file_names(choices)


def _export_of(name: str, choices: dict[str, Any], ids: dict[str, int], folder: Path) -> Export:
    try:
        files = {key: str(folder.absolute() / file) for key, file in _file_names(choices).items()}
        templates = [ids[each] for each in choices.get("templates", ())]
        return msgspec.convert(choices | files | {"templates": templates, "pages": None}, Export)
    except (KeyError, TypeError, msgspec.ValidationError) as error:
        raise RuleError(
            Phrase("The export {name} cannot be used: {cause}", name=name, cause=str(error))
        ) from None


def _file_names(choices: dict[str, Any]) -> dict[str, str]:
    return {key: PureWindowsPath(choices[key]).name for key in _FILE_CHOICES if choices.get(key)}
