"""An Excel workbook, with a sheet for each kind of record and one for the pages."""

import logging
import re
from collections.abc import Iterator, Sequence
from datetime import datetime
from functools import cache
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from xlsxwriter import Workbook
from xlsxwriter.exceptions import FileCreateError

from pagepith.core import limits
from pagepith.core.errors import OutputError
from pagepith.core.export.shape import Column
from pagepith.core.export.sheet import Sheet
from pagepith.core.export.table import Cells, ExportRow, TablePage, page_of
from pagepith.core.fields.values import Value
from pagepith.core.phrase import Phrase
from pagepith.core.text import writable

ROWS = 1_048_576
COLUMNS = 16_384
_NAME_LENGTH = 31
_FIRST_DATE = "1900-03"
"""Excel has no dates before 1900, and miscounts that year's February."""
_DATE_FORMATS = {7: "yyyy-mm", 10: "yyyy-mm-dd", 16: "yyyy-mm-dd hh:mm", 19: "yyyy-mm-dd hh:mm:ss"}
"""By the length of the ISO date."""
_COLUMN_WIDTH = 20
_CREATED = datetime(2000, 1, 1)
"""Fixed, so that the same pages give the same bytes."""

_log = logging.getLogger("pagepith")


class WorkbookWriter:
    def __init__(self, columns: Sequence[Column]) -> None:
        self._columns = columns
        self._sheets: dict[str, Sheet] = {}

    def add(self, piece: bytes) -> None:
        page = page_of(piece)
        for kind, row in page.chosen_rows(self._columns) if self._columns else _all_rows(page):
            self._sheet(kind).add([row])

    def chunks(self) -> Iterator[bytes]:
        sheets = list(self._sheets.values()) or [self._sheet("")]
        for column in self._columns:
            if not any(sheet.widths[column.heading] for sheet in sheets):
                for sheet in sheets:
                    sheet.widths[column.heading] = 1
        with TemporaryDirectory() as folder:
            path = Path(folder, "workbook")
            book = _Book(path)
            for kind in sorted(self._sheets, key=lambda kind: not kind):
                book.add(kind or "pages", self._sheets[kind])
            book.close()
            with path.open("rb") as file:
                yield from iter(lambda: file.read(limits.MEGABYTE), b"")

    def close(self) -> None:
        for sheet in self._sheets.values():
            sheet.close()

    def _sheet(self, kind: str) -> Sheet:
        if kind not in self._sheets:
            self._sheets[kind] = Sheet(column.heading for column in self._columns)
        return self._sheets[kind]


def _all_rows(page: TablePage) -> Iterator[tuple[str, Cells]]:
    yield "", page.row.everything({*page.parts, "unread"})
    origin = ExportRow({name: page.parts[name] for name in ("source", "url")}, {})
    for chain in page.values.numbered():
        parts = {name: own for name, own in origin.inside(*chain).parts.items() if name != "kind"}
        yield chain[-1].kind, ExportRow(parts, chain[-1].fields).everything({*parts, "unread"})


class _Book:
    def __init__(self, path: Path) -> None:
        options = {"constant_memory": True, "tmpdir": str(path.parent), "use_zip64": True}
        self._book = Workbook(str(path), options)
        self._book.set_properties({"created": _CREATED})
        self._format = cache(lambda **look: self._book.add_format(look))

    def add(self, name: str, sheet: Sheet) -> None:
        heading = sheet.heading()
        if len(heading) > COLUMNS:
            raise OutputError(Phrase("Excel holds {most:,} columns. Choose fewer.", most=COLUMNS))
        for column in (column for column, width in sheet.widths.items() if width > 1):
            _log.warning(Phrase("Text too long for an Excel cell goes on in “{name} (2)”.", name=column))
        worksheet, at = self._worksheet(name, heading), 0
        for row in sheet.rows():
            if (at := at + 1) == ROWS:
                worksheet, at = self._worksheet(name, heading), 1
                _log.warning(
                    Phrase("An Excel sheet is full. Its rows go on in “{name}”.", name=worksheet.name)
                )
            for number, value in enumerate(row):
                self._write(worksheet, at, number, value)

    def close(self) -> None:
        try:
            self._book.close()
        except FileCreateError as error:
            raise error.args[0] from None

    def _worksheet(self, name: str, heading: list[str]) -> Any:
        name = re.sub(r"[][:*?/\\']|[^\0-\uffff]", "_", writable(name))
        # Excel keeps the name History for itself.
        taken = {"history", *(each.name.lower() for each in self._book.worksheets())}
        endings = (f" ({number})" if number > 1 else "" for number in count(1))
        names = (name[: _NAME_LENGTH - len(ending)] + ending for ending in endings)
        worksheet = self._book.add_worksheet(next(each for each in names if each.lower() not in taken))
        worksheet.freeze_panes(1, 0)
        worksheet.set_column(0, max(len(heading) - 1, 0), _COLUMN_WIDTH)
        for number, text in enumerate(heading):
            _write_text(worksheet, 0, number, text, self._format(bold=True))
        return worksheet

    def _write(self, worksheet: Any, row: int, column: int, value: Value) -> None:
        text, is_date = value.best, value.type == "date" and not value.unread
        if value.number is not None:
            look = self._format(num_format="#,##0.00##") if value.type == "money" else None
            worksheet.write_number(row, column, value.number, look)
        elif is_date and len(text) in _DATE_FORMATS and text >= _FIRST_DATE:
            date = datetime.fromisoformat(text if text[8:] else f"{text}-01")
            worksheet.write_datetime(row, column, date, self._format(num_format=_DATE_FORMATS[len(text)]))
        elif text:
            _write_text(
                worksheet, row, column, text, self._format(bg_color="#FFEB9C") if value.unread else None
            )


def _write_text(worksheet: Any, row: int, column: int, text: str, look: Any) -> None:
    # The library writes a string between these tags as markup, unescaped. In fragments it is escaped.
    if text.startswith("<r>") and text.endswith("</r>"):
        worksheet.write_rich_string(row, column, text[0], text[1], text[2:])
    else:
        worksheet.write_string(row, column, text, look)
