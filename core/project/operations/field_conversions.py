"""Reading a field's type and steps, and trying others."""

from collections.abc import Sequence
from typing import NamedTuple

from pagepith.core.errors import RuleError
from pagepith.core.fields.conversions import Conversion, Step, ValueType
from pagepith.core.fields.values import Value
from pagepith.core.phrase import Phrase
from pagepith.core.project.project import Project


class TemplateField(NamedTuple):
    template_id: int
    conversion: Conversion
    """As the analyst chose it, so with no type where that is guessed."""


def template_field(project: Project, page_id: int, name: str) -> TemplateField:
    template = project.page(page_id).template
    if template is None or name not in template.value.conversions:
        raise RuleError(Phrase("Mark {name} as a field first. Then it can have a type and steps.", name=name))
    chosen = (each for each in template.value.taught.conversions if each.name == name)
    return TemplateField(template.id, next(chosen, Conversion(name)))


def try_conversion(
    project: Project, template_id: int, name: str, steps: Sequence[Step], type: ValueType | None
) -> list[Value] | RuleError:
    try:
        return project.template(template_id).preview_field(name, steps, type)
    except RuleError as error:
        return error
