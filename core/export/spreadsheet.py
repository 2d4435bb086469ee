"""CSV that Excel opens correctly."""

import codecs
import csv
from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from pagepith.core.export.shape import Column
from pagepith.core.export.sheet import Sheet
from pagepith.core.export.table import FIRST, LABEL_COLUMNS, LAST, PARTS, Cells, ExportRow, TablePage, page_of
from pagepith.core.regex import regex

_FORMULA = regex(r"(?!-\d+(?:\.\d+)?\Z)(?:[\t\r\n]|\s*[-=+@＝＋－＠])")
# Only a template with several kinds of record has these columns, so only there can a field clash with them.
_OF_KINDS = ("kind", "parent")


def escape_formula(cell: str) -> str:
    """Return the cell's text, escaped so that a spreadsheet does not take it for a formula."""
    return f"'{cell}" if _FORMULA.match(cell) else cell


class CsvWriter:
    def __init__(self, columns: Sequence[Column], row_a_page: bool) -> None:
        self._columns, self._row_a_page = columns, row_a_page
        names = [column.heading for column in columns] or [*FIRST, "text"]
        self._sheet = Sheet(names if columns else FIRST, lambda value: value.best)
        self._sheet.spans |= dict.fromkeys(names, 1)

    def add(self, output: bytes) -> None:
        self._sheet.add(self._rows(page_of(output)))

    def chunks(self) -> Iterator[bytes]:
        last = [] if self._columns else [name for name in LAST if name in self._sheet.spans]
        names = {name: name for name in [*(name for name in self._sheet.spans if name not in last), *last]}
        # Without the byte order mark, Excel reads the file in the system's legacy encoding.
        yield codecs.BOM_UTF8
        yield csv_line(map(escape_formula, self._sheet.heading(names)))
        yield from (csv_line(escape_formula(cell.best) for cell in row) for row in self._sheet.rows(names))

    def close(self) -> None:
        self._sheet.close()

    def _rows(self, page: TablePage) -> Iterator[Cells]:
        """Yield a row for each record, with the page's text in the first. With no records, yield one row."""
        records = [] if self._row_a_page else list(page.values.numbered())
        has_kinds = len(page.values.records) > 1 or any(
            chain[-1].kind != records[0][0].kind for chain in records
        )
        reserved = set(PARTS) if has_kinds else set(PARTS).difference(_OF_KINDS)
        if not records:
            whole = ExportRow(page.parts, page.values.fields)
            yield (
                whole.chosen(self._columns) if self._columns else whole.everything(reserved, text_first=True)
            )
        elif self._columns:
            yield from (cells for _, cells in page.chosen_rows(self._columns))
        else:
            shared = page.row.everything(reserved, text_first=True)
            for chain in records:
                row = ExportRow({}, {}).inside(*chain)
                row = row._replace(parts={name: cell for name, cell in row.parts.items() if name in reserved})
                record_cells = row.everything(reserved, text_first=True)
                cells = shared | record_cells
                if unread := shared.get("unread", []) + record_cells.get("unread", []):
                    cells["unread"] = unread
                yield cells
                shared["text"] = []


class LabelCsvWriter(CsvWriter):
    """A row for each label."""

    def __init__(self) -> None:
        super().__init__(list(map(Column, LABEL_COLUMNS)), row_a_page=False)

    def _rows(self, page: TablePage) -> Iterator[Cells]:
        return page.label_rows()


class _Echo:
    """Makes a CSV writer return each line."""

    def write(self, line: str) -> Any:
        return line.encode()


def csv_line(cells: Iterable[str]) -> bytes:
    line: bytes = csv.writer(_Echo(), quoting=csv.QUOTE_ALL).writerow(cells)
    return line
