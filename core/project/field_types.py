"""Working out the types and formats of a template's fields from its pages.

A change to a field reads only the marked and sample pages, so it takes the same time in any project.
A recheck then adds what the stored rows of all the other pages show.
"""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import chain

from pagepith.core.fields.conversions import FORMATTED_TYPES, Conversion, ValueType
from pagepith.core.fields.formats.format import Evidence, FieldFormat
from pagepith.core.fields.formats.language import language_of_values
from pagepith.core.fields.formats.questions import FormatQuestion, question_about
from pagepith.core.fields.reading import read_fields
from pagepith.core.fields.steps import cleaned
from pagepith.core.fields.types import Reader
from pagepith.core.fields.values import Value
from pagepith.core.locators.declared import is_declared
from pagepith.core.locators.evaluation import FoundText
from pagepith.core.metadata.declared import declarations_of
from pagepith.core.metadata.site import find_language
from pagepith.core.methods import automatic
from pagepith.core.page.page import Page, per_page
from pagepith.core.project.learning.relearn import parsed, rows_of
from pagepith.core.storage.store import Store
from pagepith.core.templates.template import Template

_PAGES = 8
_VALUES_PREVIEWED_A_PAGE = 20
_LINK_ATTRIBUTES = ("href", "src", "data-src")


def with_guessed_types(store: Store, template: Template, old: Template | None) -> Template:
    """A field is guessed again only when its rules, steps or type change, and it has values."""
    guessed = dict(template.guessed_types)
    for name, conversion in template.conversions.items():
        # An imported field has evidence from pages that this project may not have.
        is_known = name in guessed or conversion.evidence is not None
        has_changed = old and name in old.conversions and _basis(old, name) != _basis(template, name)
        if is_known and not has_changed:
            continue
        samples = _samples(store, template, name)
        texts = [value.text for _, values in samples for value in values]
        if texts:
            language = next(filter(None, (language_of(page) for page, _ in samples)), None)
            template = with_first_guess(template, name, texts, language)
    return replace(
        template,
        guessed_types=tuple(each for each in template.guessed_types if each[0] in template.conversions),
        evidence=tuple(each for each in template.evidence if each[0] in template.conversions),
    )


def _basis(template: Template, name: str) -> object:
    rules = [rule for rule in template.fields if rule.name == name]
    return rules, template.conversions[name].steps, chosen_type(template, name)


def chosen_type(template: Template, name: str) -> ValueType | None:
    return next((each.type for each in template.taught.conversions if each.name == name), None)


def with_first_guess(template: Template, name: str, texts: Sequence[str], language: str | None) -> Template:
    """Return the template with a field's type and evidence guessed anew from these values."""
    # Loaded only now, since most projects have no field.
    from pagepith.core.fields.formats.column import TypedColumn
    from pagepith.core.fields.formats.evidence import first_evidence
    from pagepith.core.fields.formats.guessing import guess_type

    conversion = template.conversions[name]
    rules = [rule for rule in template.fields if rule.name == name]
    if not (texts := cleaned_texts(texts, conversion)):
        return template
    # What a page declares for machines has a decimal point in any language.
    for_machines = all(is_declared(rule.expression) or rule.attribute == "content" for rule in rules)
    heading = next(filter(None, (rule.cut.label or rule.column for rule in rules)), "")
    conversion = replace(conversion, evidence=Evidence(language, heading, (",",) if for_machines else ()))
    is_link = not conversion.steps and all(rule.attribute in _LINK_ATTRIBUTES for rule in rules)
    guessed = "address" if is_link else guess_type(conversion, texts)
    type = chosen_type(template, name) or guessed
    column = TypedColumn(replace(conversion, type=type))
    evidence = first_evidence(column, texts) if type in FORMATTED_TYPES else None
    return with_guess(template, name, guessed, evidence)


def with_guess(template: Template, name: str, type: ValueType, evidence: Evidence | None) -> Template:
    known = dict(template.evidence) | {name: evidence}
    return replace(
        template,
        guessed_types=tuple((dict(template.guessed_types) | {name: type}).items()),
        evidence=tuple((field, field_evidence) for field, field_evidence in known.items() if field_evidence),
    )


def cleaned_texts(texts: Iterable[str], conversion: Conversion) -> list[str]:
    return [clean for text in texts if (clean := cleaned(text, conversion.steps))]


def format_of(conversion: Conversion) -> FieldFormat:
    """Return a field's format settings, as chosen or as worked out. Text and address fields have none."""
    from pagepith.core.fields.formats.column import TypedColumn

    return TypedColumn(conversion).format if conversion.type in FORMATTED_TYPES else FieldFormat()


def sample_values(store: Store, template: Template, conversion: Conversion) -> list[Value]:
    """The first values of each sample page."""
    pages = _sample_values(store, template, conversion)
    return [value for values in pages for value in values[:_VALUES_PREVIEWED_A_PAGE]]


def format_questions(store: Store, template: Template) -> list[FormatQuestion]:
    """Return a question for each field with an ambiguous value, in the last recheck or on a sample page."""
    rows = [row for _, page_rows in store.results.rows_with_unread(template.id) for row in page_rows]
    questions = []
    for name, conversion in template.conversions.items():
        if conversion.type not in FORMATTED_TYPES:
            continue
        values = chain((row.get(name, []) for row in rows), _sample_values(store, template, conversion))
        questions.append(question_about(conversion, chain.from_iterable(values)))
    return list(filter(None, questions))


def _sample_values(store: Store, template: Template, conversion: Conversion) -> Iterator[list[Value]]:
    for page, found in _samples(store, template, conversion.name):
        reader = Reader(language_of(page), page.link, {conversion.name: found})
        yield reader.values([value.text for value in found], conversion)


def _samples(store: Store, template: Template, name: str) -> list[tuple[Page, list[FoundText]]]:
    """A field's values on each marked or sample page that has any."""
    rules = template.records + tuple(rule for rule in template.fields if rule.name == name)
    marked = [page_id for page_id, mark in template.taught.marks if mark.name == name]
    pages = parsed(store, rows_of(store, template, [*marked[::-1], *template.samples])[:_PAGES])
    samples = []
    for _, page in pages:
        if values := read_fields(page, rules).fields[name]:
            samples.append((page, values))
    return samples


@per_page
def language_of(page: Page) -> str | None:
    return language_of_values(page, find_language(page, automatic(page), declarations_of(page)))
