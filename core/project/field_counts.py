"""Counting the pages of a template that have a field."""

from contextlib import suppress

from pagepith.core.errors import InputError
from pagepith.core.fields.reading import read_fields
from pagepith.core.fields.rules import ValueRule
from pagepith.core.project.background import Steps
from pagepith.core.project.match_counts import PageCount
from pagepith.core.storage.store import Store


def counting_field(store: Store, template_id: int, name: str) -> Steps[PageCount]:
    """How many of the template's pages get a value from the field's rules. Takes one step for each page."""
    template = store.templates.get(template_id)
    rules: list[ValueRule] = []
    if template:
        rules = [*template.records, *(rule for rule in template.fields if rule.name == name)]
    matching = total = 0
    for row in store.pages.rows(store.pages.ids(templates=[template_id])):
        total += 1
        # A page that cannot be read has no value.
        with suppress(InputError):
            matching += bool(read_fields(store.page_once(row), rules).fields.get(name))
        yield None
    return PageCount(matching, total)
