"""The grid's columns: how the analyst has arranged them, and the text of their cells."""

from collections.abc import Sequence

import msgspec

from pagepith.core.export.shape import Column
from pagepith.core.export.spreadsheet import escape_formula
from pagepith.core.fields.values import Value
from pagepith.core.project.project import Project
from pagepith.core.storage.serialization import decode

_SETTING = "columns"


def read_columns(project: Project) -> list[Column]:
    """Return the arranged columns. All templates share them, and an export starts with them too."""
    return decode(project.setting(_SETTING) or "[]", list[Column])


def save_columns(project: Project, columns: Sequence[Column]) -> None:
    """Save the arrangement of these columns. Other saved columns stay as they were."""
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
    """Return a cell's text for pasting, escaped so that a spreadsheet does not take it for a formula."""
    is_number = len(values) == 1 and values[0].number is not None
    return cell_text(values) if is_number else escape_formula(cell_text(values))
