"""Reading a field's type, format and steps, and trying others."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from typing import NamedTuple

from pagepith.core.errors import RuleError
from pagepith.core.fields.conversions import Conversion, Step, ValueType
from pagepith.core.fields.formats.format import FieldFormat
from pagepith.core.fields.formats.questions import FormatQuestion
from pagepith.core.fields.values import Value
from pagepith.core.phrase import Phrase
from pagepith.core.project.field_types import format_of
from pagepith.core.project.project import Project


class TemplateField(NamedTuple):
    template_id: int
    conversion: Conversion
    """The conversion as the analyst chose it. It has no type if the type is guessed."""
    automatic_format: FieldFormat
    """The format that it would have if the analyst chose nothing."""


class TemplateQuestion(NamedTuple):
    template_id: int
    question: FormatQuestion


def template_field(project: Project, page_id: int, name: str) -> TemplateField:
    template = project.page(page_id).template
    if template is None or name not in template.value.conversions:
        raise RuleError(Phrase("Mark {name} as a field first. Then it can have a type and steps.", name=name))
    chosen = (each for each in template.value.taught.conversions if each.name == name)
    automatic_format = format_of(replace(template.value.conversions[name], format=FieldFormat()))
    return TemplateField(template.id, next(chosen, Conversion(name)), automatic_format)


def try_conversion(
    project: Project,
    template_id: int,
    name: str,
    steps: Sequence[Step],
    type: ValueType | None,
    format: FieldFormat,
) -> list[Value] | RuleError:
    try:
        return project.template(template_id).preview_field(name, steps, type, format)
    except RuleError as error:
        return error


def open_questions(
    project: Project, template_id: int | None, page_ids: Collection[int] | None
) -> list[TemplateQuestion]:
    """Return the open format questions of one template or, with None, of all.

    With `page_ids`, only templates that have one of these pages are included.
    """
    questions = []
    for template in project.templates(with_lists=True):
        if template_id not in (None, template.id):
            continue
        for question in template.format_questions():
            if page_ids is None or not set(page_ids).isdisjoint(template.page_ids()):
                questions.append(TemplateQuestion(template.id, question))
    return questions
