"""Guessing the types of a template's fields, and trying a type and steps, on its pages."""

from collections.abc import Iterator
from dataclasses import replace

from pagepith.core.fields.conversions import Conversion
from pagepith.core.fields.reading import read_fields
from pagepith.core.fields.steps import cleaned
from pagepith.core.fields.types import Reader, guess_type
from pagepith.core.fields.values import Value
from pagepith.core.metadata.declared import declarations_of
from pagepith.core.metadata.site import find_language
from pagepith.core.methods import automatic
from pagepith.core.page.page import Page, per_page
from pagepith.core.project.learning.relearn import parsed, rows_of
from pagepith.core.storage.store import Store
from pagepith.core.templates.template import Template

_PAGES = 8
_VALUES_A_PAGE = 20
_LINK_ATTRIBUTES = ("href", "src", "data-src")


def with_guessed_types(store: Store, template: Template, old: Template | None) -> Template:
    """A field is guessed again only when its rules or steps change. With no values, it keeps its type."""

    def basis(each: Template, name: str) -> object:
        return [rule for rule in each.fields if rule.name == name], each.conversions[name].steps

    guessed = {name: kind for name, kind in template.guessed_types if name in template.conversions}
    for name, conversion in template.conversions.items():
        if name in guessed and not (
            old and name in old.conversions and basis(old, name) != basis(template, name)
        ):
            continue
        found = list(_texts(store, template, name))
        if texts := [clean for _, text in found if (clean := cleaned(text, conversion.steps))]:
            is_link = all(rule.attribute in _LINK_ATTRIBUTES for rule in template.fields if rule.name == name)
            guessed[name] = guess_type(name, texts, _language(found[0][0]), is_link and not conversion.steps)
    return replace(template, guessed_types=tuple(guessed.items()))


def sample_values(store: Store, template: Template, conversion: Conversion) -> list[Value]:
    found = _texts(store, template, conversion.name)
    return [Reader(_language(page), page.link).value(text, conversion) for page, text in found]


def _texts(store: Store, template: Template, name: str) -> Iterator[tuple[Page, str]]:
    rules = template.records + tuple(rule for rule in template.fields if rule.name == name)
    marked = [page_id for page_id, mark in template.taught.marks if mark.name == name]
    for _, page in parsed(store, rows_of(store, template, [*marked[::-1], *template.samples])[:_PAGES]):
        yield from ((page, each.text) for each in read_fields(page, rules).fields[name][:_VALUES_A_PAGE])


@per_page
def _language(page: Page) -> str | None:
    return find_language(page, automatic(page), declarations_of(page))
