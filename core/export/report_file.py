"""Plain tables, such as a collection's report, in a file of their own or beside a workbook's other sheets."""

import codecs
import json
from collections.abc import Sequence
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from pagepith.core.errors import OutputError
from pagepith.core.export.atomic import atomic_file
from pagepith.core.fields.values import Value
from pagepith.core.phrase import Phrase
from pagepith.core.text import writable

_LONGEST_CELL = 16_000
"""Characters. Excel holds 32,767 UTF-16 units in a cell."""


class ReportTable(NamedTuple):
    name: str
    heading: Sequence[str]
    rows: list[list[Value]]

    def cells(self) -> list[list[Value]]:
        """The rows as a spreadsheet can hold them."""

        def fitted(text: str) -> str:
            return writable(text if len(text) <= _LONGEST_CELL else text[:_LONGEST_CELL] + "…")

        return [[value._replace(text=fitted(value.text)) for value in row] for row in self.rows]


def check_report_name(path: Path) -> None:
    if path.suffix.lower() not in _WRITERS:
        raise OutputError(Phrase("A report's name ends in .xlsx, .csv or .json."))


def write_tables(path: Path, tables: Sequence[ReportTable]) -> None:
    check_report_name(path)
    data = _WRITERS[path.suffix.lower()](tables)
    with atomic_file(path) as file:
        file.write(data)


def _workbook(tables: Sequence[ReportTable]) -> bytes:
    from pagepith.core.export.excel_file import ExcelFile

    with TemporaryDirectory() as folder:
        path = Path(folder, "workbook")
        book = ExcelFile(path)
        for table in tables:
            book.add_sheet(table.name, list(table.heading), table.cells())
        book.close()
        return path.read_bytes()


def _csv(tables: Sequence[ReportTable]) -> bytes:
    """An empty line stands between two tables."""
    from pagepith.core.export.spreadsheet import csv_line, escape_formula

    def text_of(table: ReportTable) -> bytes:
        rows = (csv_line(escape_formula(value.text) for value in row) for row in table.cells())
        return b"".join([csv_line(table.heading), *rows])

    return codecs.BOM_UTF8 + b"\r\n".join(map(text_of, tables))


def _json(tables: Sequence[ReportTable]) -> bytes:
    def data_of(value: Value) -> object:
        if value.number is not None:
            return value.number
        return value.text or None

    data = {
        table.name: [dict(zip(table.heading, map(data_of, row), strict=True)) for row in table.rows]
        for table in tables
    }
    return json.dumps(data, ensure_ascii=False, indent=1).encode(errors="replace") + b"\n"


_WRITERS = {".xlsx": _workbook, ".csv": _csv, ".json": _json}
