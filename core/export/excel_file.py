"""Writing tables of values as the sheets of an Excel file. Only this module uses XlsxWriter."""

import logging
import re
from collections.abc import Iterable
from datetime import datetime
from itertools import count
from pathlib import Path
from typing import Any

from xlsxwriter import Workbook
from xlsxwriter.exceptions import FileCreateError

from pagepith.core.errors import OutputError
from pagepith.core.export.excel_cells import Cell, Look, cell_of, spelled_out, text_cell
from pagepith.core.fields.values import Value
from pagepith.core.phrase import Phrase
from pagepith.core.text import writable

ROWS = 1_048_576
COLUMNS = 16_384
LOOKS = 200
"""Excel holds little more than this many number formats, and a page can bring any number of units."""
_NAME_LENGTH = 31
_CREATED = datetime(2000, 1, 1)
"""Fixed, so that the same pages give the same bytes."""

_NARROWEST = 8
_MARGIN = 3
_FILTER_BUTTON = 2
"""These three are widths, in digits."""
_LINE_POINTS = 15
_HEADING = {"bold": True, "bg_color": "#E7ECF2", "bottom": 1, "valign": "top", "text_wrap": True}
_FLAGGED = {"bg_color": "#FFEB9C", "font_color": "#7F4F00", "italic": True, "align": "left"}
_FIGURE = {"align": "right", "indent": 1}
"""The indent keeps a number or date apart from the text in the next column."""

_log = logging.getLogger("pagepith")


class ExcelFile:
    def __init__(self, path: Path) -> None:
        options = {"constant_memory": True, "tmpdir": str(path.parent), "use_zip64": True}
        self._book = Workbook(str(path), options)
        self._book.set_properties({"created": _CREATED})
        self._heading_format = self._book.add_format(_HEADING)
        self._formats: dict[Look, Any] = {}
        self._numbers_as_text = 0

    def add_sheet(self, name: str, heading: list[str], rows: Iterable[list[Value]]) -> None:
        """Rows that do not fit go on in further sheets."""
        if len(heading) > COLUMNS:
            raise OutputError(Phrase("Excel holds {most:,} columns. Choose fewer.", most=COLUMNS))
        widths = [text_cell(text).width + _FILTER_BUTTON for text in heading]
        worksheet, at = self._begin(name, heading), 0
        for row in rows:
            if at + 1 == ROWS:
                _finish(worksheet, at, widths)
                worksheet, at = self._begin(name, heading), 0
                message = Phrase("An Excel sheet is full. Its rows go on in “{name}”.", name=worksheet.name)
                _log.warning("%s", message)
            at += 1
            self._write_row(worksheet, at, row, widths)
        _finish(worksheet, at, widths)

    def close(self) -> None:
        if self._numbers_as_text:
            message = Phrase(
                "Numbers written as text, since Excel cannot hold them whole: {count:,}. "
                "Sums leave them out.",
                count=self._numbers_as_text,
            )
            _log.warning("%s", message)
        try:
            self._book.close()
        except FileCreateError as error:
            raise error.args[0] from None

    def _write_row(self, worksheet: Any, at: int, row: list[Value], widths: list[int]) -> None:
        """Also widens `widths` to fit the row."""
        most_lines = 1
        for column, value in enumerate(row):
            if value.best:
                content, look, width, lines = self._cell(value)
                _write(worksheet, at, column, content, self._formats.get(look) or self._new_format(look))
                if width > widths[column]:
                    widths[column] = width
                if lines > most_lines:
                    most_lines = lines
        # Excel would fit the row to its text by itself, but LibreOffice does not.
        if most_lines > 1:
            worksheet.set_row(at, most_lines * _LINE_POINTS)

    def _cell(self, value: Value) -> Cell:
        cell = cell_of(value)
        if value.unit and not value.unread and len(self._formats) >= LOOKS and cell.look not in self._formats:
            cell = text_cell(spelled_out(value))
        if value.type in ("number", "money") and isinstance(cell.content, str) and not value.unread:
            self._numbers_as_text += 1
        return cell

    def _new_format(self, look: Look) -> Any:
        properties = {"num_format": look.number_format or "General", "text_wrap": look.wraps, "valign": "top"}
        if look.is_flagged:
            properties |= _FLAGGED
        elif look.number_format:
            properties |= _FIGURE
        self._formats[look] = self._book.add_format(properties)
        return self._formats[look]

    def _begin(self, name: str, heading: list[str]) -> Any:
        name = re.sub(r"[][:*?/\\']|[^\0-\uffff]", "_", writable(name))
        # Excel keeps the name History for itself.
        taken = {"history", *(sheet.name.lower() for sheet in self._book.worksheets())}
        endings = (f" ({number})" if number > 1 else "" for number in count(1))
        names = (name[: _NAME_LENGTH - len(ending)] + ending for ending in endings)
        worksheet = self._book.add_worksheet(next(each for each in names if each.lower() not in taken))
        worksheet.freeze_panes(1, 0)
        worksheet.repeat_rows(0)
        worksheet.set_landscape()
        worksheet.fit_to_pages(1, 0)
        for column, text in enumerate(heading):
            _write(worksheet, 0, column, text, self._heading_format)
        return worksheet


def _finish(worksheet: Any, last_row: int, widths: list[int]) -> None:
    for column, width in enumerate(widths):
        worksheet.set_column(column, column, max(width + _MARGIN, _NARROWEST))
    if widths:
        worksheet.autofilter(0, 0, last_row, len(widths) - 1)


def _write(worksheet: Any, row: int, column: int, content: str | float | datetime, format: Any) -> None:
    if isinstance(content, datetime):
        worksheet.write_datetime(row, column, content, format)
    elif not isinstance(content, str):
        worksheet.write_number(row, column, content, format)
    elif content.startswith("<r>") and content.endswith("</r>"):
        # The library writes a string between these tags as markup, unescaped. In fragments it is escaped.
        worksheet.write_rich_string(row, column, content[0], content[1], content[2:], format)
    else:
        worksheet.write_string(row, column, content, format)
