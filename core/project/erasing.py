"""Erasing pages permanently, with everything that their templates learned or copied from them."""

from collections.abc import Collection, Iterable
from contextlib import suppress
from dataclasses import replace

from pagepith.core.collect.addresses import without_tracking
from pagepith.core.edits.edit import Rule
from pagepith.core.errors import DamagedError, InputError, RuleError
from pagepith.core.export.grouping import grouped
from pagepith.core.fields.rules import Cut, FieldRule
from pagepith.core.locators.locator import parse
from pagepith.core.project.learning import site_models
from pagepith.core.project.learning.regroup import regroup
from pagepith.core.project.learning.relearn import relearned
from pagepith.core.project.other_parts import split_parts_on_same_sites
from pagepith.core.project.undo import finish_learning
from pagepith.core.storage.erasing import delete_pages, note_erased, remember_addresses
from pagepith.core.storage.pages import REMOVED, PageRow
from pagepith.core.storage.store import Store
from pagepith.core.storage.stored_types import PageEdit
from pagepith.core.templates.checking import AnyRule, matches_of
from pagepith.core.templates.template import Taught, Template


def erase(store: Store, page_ids: Collection[int], keep_templates: bool = False) -> None:
    """Erase the pages, and remember their addresses so that they are not collected again.

    Erasing the first page of a joined document also erases its other parts. A template that is left with
    no page is deleted, unless it was imported or `keep_templates` is true.
    """
    if not page_ids:
        return
    parts = split_parts_on_same_sites(store, set(page_ids))
    joined = (group for group in grouped(lambda: parts) if group[0] in page_ids)
    gone = {*page_ids, *(part_id for group in joined for part_id in group)}
    gone.update(store.ledger.later_parts(gone))
    gone.update(store.versions.replaced_by(gone))
    with store.writing():
        rows = [row for row in store.pages.rows(gone) if not row.list_of]
        addresses = {address for row in rows for address in (row.url, row.name) if address}
        files = _files_of(store, rows)
        note_erased(store, gone)
        erase_versions(store, gone, keep_templates)
        remember_addresses(store, [*addresses, *(url for url, key in files if not store.database.has(key))])
        for stored in store.collections.all():
            if stored.plan.kind == "pages" and stored.plan.start in map(without_tracking, addresses):
                store.collections.delete(stored.id)
    store.database.compact()


def erase_versions(store: Store, page_ids: Collection[int], keep_templates: bool = True) -> None:
    """Take just these versions out of the file. Their pages can still be collected."""
    with store.writing():
        finish_learning(store)
        _Erasure(store, frozenset(page_ids), keep_templates).run()


def _files_of(store: Store, rows: Iterable[PageRow]) -> set[tuple[str, str]]:
    """The address and the hash of each resource of the collected pages."""
    files: set[tuple[str, str]] = set()
    for row in rows:
        with suppress(DamagedError):
            stored = store.sources.resources(row.resources if row.fetched else None)
            files.update((address, key) for address, (key, _) in stored.items())
    return files


class _Erasure:
    def __init__(self, store: Store, gone: frozenset[int], keep_templates: bool) -> None:
        self._store, self._gone, self._keep_templates = store, gone, keep_templates
        self._rows = list(store.pages.rows(gone))
        self._left: dict[int, list[int]] = {}
        """The pages that each template still has."""
        self._affected: set[int] = set()
        for page_id, (template_id, _) in store.pages.assignments().items():
            if page_id in gone:
                self._affected.add(template_id)
            else:
                self._left.setdefault(template_id, []).append(page_id)
        self._sites = {row.site for row in self._rows}
        self._still_matches: dict[tuple[int, AnyRule], bool] = {}

    def run(self) -> None:
        store, templates = self._store, self._store.templates
        for row in self._rows:
            store.pages.edit(row.id, PageEdit(removed=REMOVED, template=None))
        self._affected.update(each.id for each in templates.all.values() if self._took_from(each))
        for template in filter(None, list(map(templates.get, self._affected))):
            templates.put(template.id, self._without_pages(template))
        for site in self._sites:
            regroup(store, site)
        for template in filter(None, list(map(templates.get, self._affected))):
            templates.put(template.id, template if template.taught.frozen else relearned(store, template))
        site_models.refit(store, filter(self._may_have_learned, list(templates.all.values())))
        delete_pages(store, self._gone, self._clean_version)

    def _took_from(self, template: Template) -> bool:
        taught = template.taught
        return not self._gone.isdisjoint([*template.samples, *taught.lessons, *dict(taught.marks)])

    def _may_have_learned(self, template: Template) -> bool:
        """Whether its models may have learned from the erased pages, through any template of their site."""
        shares_site = template.id in self._affected or not self._sites.isdisjoint(template.identity.sites)
        return bool(template.model or template.annotations) and (shares_site or self._took_from(template))

    def _clean_version(self, old: Template) -> Template | None:
        """Return an earlier version of a template without the erased pages, or None if it must be deleted.

        The version keeps what it was taught. What was derived from pages comes from the present version.
        """
        now = self._store.templates.get(old.id)
        if self._may_have_learned(old):
            model = now.model if now and now.model else old.imported_model
            annotations = now.annotations if now and now.annotations else old.imported_annotations
            old = replace(old, model=model, annotations=annotations)
        if old.id not in self._affected and not self._took_from(old):
            return old
        new = self._without_pages(old)
        if new is None or now is None:
            return new if new and new.samples else None
        learned = now.learned if self._took_from(old) else new.learned
        return replace(new, identity=now.identity, samples=now.samples, learned=learned)

    def _without_pages(self, template: Template) -> Template | None:
        taught, gone = template.taught, self._gone
        samples = tuple(each for each in template.samples if each not in gone)
        pages = [*samples, *self._left.get(template.id, ())]
        if taught.of_list:
            return replace(template, samples=samples, taught=self._with_rules_of_marks(template))
        if not (pages or taught.imported or self._keep_templates):
            return None

        def stays(rule: AnyRule) -> bool:
            return not _quotes_a_page(rule, all_text=bool(pages)) or self._matches(template.id, rule, pages)

        marks = tuple((page_id, mark) for page_id, mark in taught.marks if page_id not in gone)
        fields = tuple(filter(stays, template.learned_fields))
        # A field whose marks are all gone would be lost when the fields are next learned.
        unmarked = {mark.subject for _, mark in taught.marks} - {mark.subject for _, mark in marks}
        unmarked |= {
            ("record", rule.record)
            for rule in fields
            if isinstance(rule, FieldRule) and rule.subject in unmarked and rule.record
        }
        taught = replace(
            taught,
            rules=tuple(filter(stays, taught.rules)),
            removed_rules=tuple(filter(stays, taught.removed_rules)),
            withdrawn=tuple(each for each in taught.withdrawn if stays(each.rule)),
            marks=marks,
            written_fields=taught.written_fields + tuple(rule for rule in fields if rule.subject in unmarked),
            lessons=tuple(each for each in taught.lessons if each not in gone),
        )
        fields = tuple(rule for rule in fields if rule.subject not in unmarked)
        return replace(template, taught=taught, learned_fields=fields, samples=samples)

    def _with_rules_of_marks(self, template: Template) -> Taught:
        """A list's rules belong to its plan, so they become written rules when a marked page is erased."""
        taught = template.taught
        lessons = tuple(each for each in taught.lessons if each not in self._gone)
        if self._gone.isdisjoint(dict(taught.marks)):
            return replace(taught, lessons=lessons)
        return replace(taught, lessons=lessons, marks=(), written_fields=template.value_rules)

    def _matches(self, template_id: int, rule: AnyRule, page_ids: list[int]) -> bool:
        key = template_id, rule
        if key not in self._still_matches:
            self._still_matches[key] = False
            for row in self._store.pages.rows(page_ids):
                with suppress(InputError, RuleError):
                    if matches_of(rule, self._store.uncached_page(row)):
                        self._still_matches[key] = True
                        break
        return self._still_matches[key]


def _quotes_a_page(rule: AnyRule, all_text: bool) -> bool:
    """Whether a rule holds a marked value or, with `all_text`, any words or id that it took from a page."""
    locator = parse(rule.target.expression if isinstance(rule, Rule) else rule.expression)
    # An expression that is not in one of Pagepith's own forms cannot be analysed, so it counts as quoting.
    quotes = bool(locator.has_id or locator.labels or (locator.text and not locator.steps))
    if isinstance(rule, Rule):
        return (
            all_text
            and bool(rule.target.starts_with or rule.target.pattern or quotes)
            and rule.origin in ("correction", "learned")
        )
    cut = rule.cut if isinstance(rule, FieldRule) else Cut()
    return bool(rule.only_on or cut.text or (all_text and (quotes or cut.label or cut.after or cut.before)))
