"""The template that reads a collection's list pages, and the cells that it gives the ledger's rows."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace

import msgspec

from pagepith.core.collect.addresses import without_tracking
from pagepith.core.collect.rows import Cells, ListRows, as_fields, read_rows, title_of
from pagepith.core.errors import InputError, ProjectError, RuleError
from pagepith.core.fields.conversions import Conversion
from pagepith.core.fields.rules import ValueRule
from pagepith.core.page.page import Page
from pagepith.core.project.field_types import language_of, with_guessed_types
from pagepith.core.project.undo import UndoStep
from pagepith.core.storage.collections import StoredCollection
from pagepith.core.storage.serialization import dump_cells, fingerprint_of
from pagepith.core.storage.store import Store
from pagepith.core.templates import editing
from pagepith.core.templates.grouping.naming import unique
from pagepith.core.templates.template import Taught, Template
from pagepith.core.urls import without_scheme

_SAMPLES = 4


def template_of(store: Store, collection: int) -> Template | None:
    stored = store.collections.get(collection)
    return store.templates.get(stored.template) if stored else None


def set_list_rules(
    store: Store, stored: StoredCollection, rules: tuple[ValueRule, ...], conversions: tuple[Conversion, ...]
) -> None:
    """Give a collection's list these rules in place of any that it had."""
    names = {each.name for each in store.templates.all.values()}
    old = store.templates.get(stored.template)
    template = old or Template(store.templates.new_id(), unique(without_scheme(stored.plan.start), names))
    taught = replace(old.taught, marks=()) if old else Taught(of_list=True, frozen=True)
    taught = replace(taught, written_fields=rules, conversions=conversions)
    template = with_guessed_types(store, replace(template, taught=taught, learned_fields=()), old)
    store.templates.put(template.id, replace(template, fingerprint=fingerprint_of(template)))
    store.templates.add_history(template.id, "plan")
    store.collections.set_template(stored.id, template.id)


def with_samples(store: Store, collection: int, template: Template) -> Template:
    """Store and return the template with its first list pages as samples, and the types guessed from them."""
    samples = tuple(store.collections.list_pages(collection))[:_SAMPLES]
    if samples == template.samples:
        return template
    sampled = with_guessed_types(store, replace(template, samples=samples), template)
    store.templates.put(template.id, sampled)
    return sampled


def adopt_link_mark(step: UndoStep, page_id: int, name: str) -> None:
    """If a link was marked on a copy of a collection's first page, give that collection the rule too."""
    store, row = step.store, step.store.pages.row(page_id)
    marked = store.templates.get(row.template)
    if marked is None or row.list_of:
        return
    starts = (
        store.collections.starting_at(without_tracking(address)) for address in {row.url or "", row.name}
    )
    for stored in filter(None, starts):
        template = store.templates.get(stored.template)
        if template is None or stored.plan.kind != "list":
            store.collections.put(msgspec.structs.replace(stored.plan, kind=None))
            continue
        template = editing.renamed(template, ("field", name), None)
        link_rules = (rule for rule in marked.fields if rule.name == name)
        rules = (replace(rule, record=rule.record and template.first_kind) for rule in link_rules)
        written = (*template.taught.written_fields, *rules)
        step.set_template(replace(template, taught=replace(template.taught, written_fields=written)))


def rows_in(page: Page, template: Template) -> ListRows:
    return read_rows(page, template, language_of(page))


def linking_row(store: Store, page_id: int) -> str | None:
    """Return the cells of the rows that link to a page, in stored form.

    If two lists have a column of the same name, the first list's cell is used.
    """
    cells: Cells = {}
    for line in store.ledger.of_page(page_id):
        for name, values in as_fields(line.cells, line.url).items():
            cells.setdefault(name, values)
    return dump_cells(cells)


def updating_cells(store: Store) -> Iterator[None]:
    """Read the stored list pages again, where their template has changed. Yields after each page."""
    for stored in store.collections.all():
        template = store.templates.get(stored.template)
        version = store.templates.versions.get(stored.template or 0)
        if template is None or version is None or version == stored.read_with:
            continue
        # A read-only project keeps the cells that it has.
        with suppress(ProjectError):
            for page_id in store.collections.list_pages(stored.id, earlier_versions=True):
                _update_cells(store, page_id, template)
                yield None
            store.collections.set_read_with(stored.id, version)


def _update_cells(store: Store, list_page: int, template: Template) -> None:
    """Read the cells of a list page's rows again. A row that the new rules do not find keeps its cells."""
    lines = store.ledger.of_list_page(list_page)
    with suppress(InputError, RuleError):
        pages = (store.uncached_page(row) for row in store.pages.rows([list_page] if lines else []))
        cells = {row.place: row.cells for page in pages for row in rows_in(page, template).rows}
        with store.writing():
            for line in lines:
                if line.place in cells and list(cells[line.place].items()) != list(line.cells.items()):
                    line.cells = cells[line.place]
                    if not line.page:
                        line.title = title_of(line.cells)
                    store.ledger.put(line)
                    if line.page:
                        store.versions.set_linking_row(line.page, linking_row(store, line.page))
