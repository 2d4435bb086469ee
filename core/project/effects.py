"""Finding how an action has changed other pages, or how a rule would change them."""

from collections.abc import Generator
from contextlib import closing, suppress
from typing import NamedTuple

from msgspec import UNSET

from pagepith.core.edits.actions import AddLabel, SetRole
from pagepith.core.errors import InputError
from pagepith.core.phrase import Phrase
from pagepith.core.project.batches import Progress
from pagepith.core.project.field_types import with_guessed_types
from pagepith.core.project.page_check import CheckedPage, EarlierTemplates, PageChecker, checked_result
from pagepith.core.project.page_work import working_on
from pagepith.core.project.recheck import NOT_ACCEPTED_BY_ITSELF, write_checks
from pagepith.core.review.extractor import Extractor
from pagepith.core.storage.pages import CheckedResult
from pagepith.core.storage.store import Store
from pagepith.core.storage.stored_types import Edits
from pagepith.core.templates.template import Template


class ValueChange(NamedTuple):
    name: str
    """What changed: a field, a kind of record, the title, author or date, a role, a label or the pictures."""
    before: list[str]
    after: list[str]


class Effect(NamedTuple):
    """How an action changed another page: its text before and after, and the values that differ."""

    page_id: int
    before: str
    after: str
    values: tuple[ValueChange, ...] = ()


def effects(store: Store, jobs: int | None) -> Generator[tuple[Progress, list[Effect]], None, None]:
    """Yield the other pages whose text or values the latest action changed. This also checks them."""
    latest = store.actions.next(undone=False)
    if latest is None:
        return
    edits = store.actions.edits(latest)
    if not edits.templates:
        return
    earlier = _templates_before(store, edits)
    keys = store.templates.result_keys
    page_ids = [
        page_id
        for page_id, template_id, site in store.pages.templates_and_sites(NOT_ACCEPTED_BY_ITSELF)
        if page_id != latest.page and keys.of(template_id, site) != earlier.keys.of(template_id, site)
    ]
    done = 0
    with closing(working_on(store, page_ids, PageChecker.of(store, earlier), jobs)) as checked:
        for batch in checked:
            changes = [_effect_on(store, page, earlier) for page in batch]
            write_checks(store, batch)
            done += len(batch)
            yield Progress(done, len(page_ids)), list(filter(None, changes))


def _templates_before(store: Store, edits: Edits) -> EarlierTemplates:
    changed = {number: before for number, (before, _) in edits.templates.items()}
    versions = {
        number: version for number, version in (store.templates.versions | changed).items() if version
    }
    templates = {number: store.templates.at(version) for number, version in versions.items()}
    moved = {
        page_id: before.template
        for page_id, (before, _) in edits.pages.items()
        if before.template is not UNSET
    }
    return EarlierTemplates(Extractor(templates), store.templates.keys_at(versions), moved)


def _effect_on(store: Store, page: CheckedPage, earlier: EarlierTemplates) -> Effect | None:
    """Call this before the page's new check is written."""
    row, after = page.row, page.check.result
    before = store.pages.checked_result(row.id) if earlier.has_stored_result(row) else page.earlier
    return _effect(row.id, before, after) if before and after else None


def foreseen_effects(store: Store, tried: Template) -> Generator[tuple[Effect | None, bool], None, None]:
    """Yield how each page of a template would change if the template were `tried`. Nothing is written.

    The second value is whether the page was accepted one by one. Such a page would keep its result.
    """
    old = store.templates.all[tried.id]
    trial_extractor = Extractor(store.templates.all | {tried.id: with_guessed_types(store, tried, old)})
    for row in store.pages.rows(store.pages.ids(templates=[tried.id])):
        effect = None
        with suppress(InputError):
            page, facts = store.uncached_page(row), store.facts(row)
            is_stored = row.checked == store.templates.result_keys.of(row.template, row.site)
            before = store.pages.checked_result(row.id) if is_stored and row.status != "accepted" else None
            before = before or checked_result(store.extractor.live(page, facts))
            effect = _effect(row.id, before, checked_result(trial_extractor.live(page, facts)))
        yield effect, row.status == "accepted"


def _effect(page_id: int, old: CheckedResult, new: CheckedResult) -> Effect | None:
    changes = []
    for before, after in ((old.fields, new.fields), (old.records, new.records)):
        for name in before | after:
            if before.get(name, []) != after.get(name, []):
                changes.append(ValueChange(name, before.get(name, []), after.get(name, [])))
    if old.pictures != new.pictures:
        changes.append(ValueChange(Phrase("Pictures and captions"), old.pictures, new.pictures))
    for key in old.annotations | new.annotations:
        if old.annotations.get(key) != new.annotations.get(key):
            name = _annotation_name(key)
            changes.append(ValueChange(name, old.annotations.get(key, []), new.annotations.get(key, [])))
    if not changes and old.text == new.text:
        return None
    return Effect(page_id, old.text, new.text, tuple(changes))


def _annotation_name(key: str) -> str:
    kind, _, name = key.partition(":")
    return SetRole(name).noun if kind == "role" else AddLabel(name).noun
