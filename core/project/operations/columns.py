"""The grid's columns: how the analyst has arranged them, and the fields behind them."""

from collections.abc import Sequence
from typing import NamedTuple

import msgspec

from pagepith.core.errors import RuleError
from pagepith.core.export.shape import Column
from pagepith.core.export.spreadsheet import inert
from pagepith.core.fields.conversions import Conversion, Step, ValueType
from pagepith.core.fields.values import Value
from pagepith.core.phrase import Phrase
from pagepith.core.project.project import Project
from pagepith.core.storage.serialization import decode

_SETTING = "columns"


class TemplateField(NamedTuple):
    template_id: int
    conversion: Conversion
    """As the analyst chose it, so with no type where that is guessed."""


def read_columns(project: Project) -> list[Column]:
    """One arrangement serves every template, and is where an export's choice of columns starts."""
    return decode(project.setting(_SETTING) or "[]", list[Column])


def save_columns(project: Project, columns: Sequence[Column]) -> None:
    """Columns that are not among these stay as they were."""
    sources = {column.source for column in columns}
    others = [column for column in read_columns(project) if column.source not in sources]
    project.set_setting(_SETTING, msgspec.json.encode([*columns, *others]).decode())


def arranged(sources: Sequence[str], columns: Sequence[Column]) -> list[Column]:
    """A column for each source: those that were arranged, in their order, and then the others."""
    known = {column.source: column for column in columns if column.source in sources}
    return [*known.values(), *(Column(source) for source in sources if source not in known)]


def cell_text(values: Sequence[Value]) -> str:
    return "; ".join(value.best for value in values)


def copied_text(values: Sequence[Value]) -> str:
    """For pasting in a spreadsheet, which must not take the page's text for a formula."""
    is_number = len(values) == 1 and values[0].number is not None
    return cell_text(values) if is_number else inert(cell_text(values))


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
