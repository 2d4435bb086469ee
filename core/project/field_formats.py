"""Settling the formats of a template's fields from the rows that a recheck has stored for all its pages."""

from collections.abc import Generator
from contextlib import suppress
from weakref import WeakKeyDictionary

from pagepith.core.errors import ProjectError
from pagepith.core.fields.conversions import FORMATTED_TYPES
from pagepith.core.project.batches import Progress
from pagepith.core.project.field_types import (
    chosen_type,
    cleaned_texts,
    language_of,
    with_first_guess,
    with_guess,
)
from pagepith.core.storage.store import Store
from pagepith.core.templates.template import Template

_PAGES_A_STEP = 50

_last_keys: WeakKeyDictionary[Store, dict[int, int]] = WeakKeyDictionary()
"""By template, the key of the newest rows that have been looked at. Keys only grow."""


def settling(store: Store, progress: Progress) -> Generator[Progress, None, bool]:
    """Add to each template's evidence what its new rows show. Yields `progress` between short steps.

    Returns whether a template has changed, which makes its pages stale again.
    """
    last_keys = _last_keys.setdefault(store, {})
    has_changed = False
    for before in list(store.templates.all.values()):
        if not _open_fields(before) or store.pages.ids(templates=[before.id], stale=True):
            continue
        template = before
        seen = newest = last_keys.get(before.id, 0)
        for kind in dict.fromkeys(rule.record or "" for rule in before.fields):
            keys = [
                (key, page_id) for key, page_id, _ in store.results.row_keys(before.id, kind) if key > seen
            ]
            for start in range(0, len(keys), _PAGES_A_STEP):
                pages = dict(keys[start : start + _PAGES_A_STEP])
                template = _with_rows(store, template, kind, pages)
                newest = max(newest, *pages)
                yield progress
        if template == before or _put(store, before, template):
            last_keys[before.id] = newest
            has_changed |= template != before
    return has_changed


def unsettled_templates(store: Store) -> list[int]:
    """Return a template's id for each of its fields whose format further pages could settle or change."""
    template_ids = []
    for template in store.templates.all.values():
        for conversion in template.conversions.values():
            if conversion.type not in FORMATTED_TYPES:
                continue
            format = conversion.format
            is_chosen = format.day_order if conversion.type == "date" else format.decimal_mark
            if not is_chosen and (conversion.evidence is None or conversion.evidence.is_ambiguous):
                template_ids.append(template.id)
    return template_ids


def _open_fields(template: Template) -> set[str]:
    """Return the names of the fields that have a format, or whose type has not been guessed yet."""
    guessed = dict(template.guessed_types)
    return {
        name
        for name, conversion in template.conversions.items()
        if conversion.type in FORMATTED_TYPES or not (name in guessed or chosen_type(template, name))
    }


def _with_rows(store: Store, template: Template, kind: str, pages: dict[int, int]) -> Template:
    """Return the template with the evidence of some stored rows. `pages` maps row keys to page ids."""
    # Loaded only now, since most projects have no such field.
    from pagepith.core.fields.formats.column import TypedColumn
    from pagepith.core.fields.formats.evidence import updated_evidence
    from pagepith.core.fields.formats.guessing import are_codes

    rows = store.results.rows(pages)
    names = _open_fields(template) & {rule.name for rule in template.fields if (rule.record or "") == kind}
    for name in sorted(names):
        by_key = {
            key: [value.text for row in page_rows for value in row.get(name, ())]
            for key, page_rows in rows.items()
        }
        texts = [text for page_texts in by_key.values() for text in page_texts]
        if not texts:
            continue
        conversion = template.conversions[name]
        if conversion.evidence is None:
            first_key = next(key for key, page_texts in by_key.items() if page_texts)
            page = store.page(store.pages.row(pages[first_key]))
            template = with_first_guess(template, name, texts, language_of(page))
            continue
        texts = cleaned_texts(texts, conversion)
        type = dict(template.guessed_types).get(name, "text")
        if conversion.type == "number" and not chosen_type(template, name) and are_codes(texts):
            template = with_guess(template, name, "text", None)
        elif (evidence := updated_evidence(TypedColumn(conversion), texts)) != conversion.evidence:
            template = with_guess(template, name, type, evidence)
    return template


def _put(store: Store, before: Template, after: Template) -> bool:
    """Store `after`. Return False if the template has changed meanwhile, or the project is read-only."""
    with suppress(ProjectError), store.writing():
        if store.templates.get(before.id) == before:
            store.templates.put(before.id, after)
            return True
    return False
