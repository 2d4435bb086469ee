"""An Excel workbook, with a sheet for each kind of record, one for the pages and one for their labels."""

import logging
from collections import defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path
from tempfile import TemporaryDirectory

from pagepith.core import limits
from pagepith.core.export.excel_cells import spelled_out, unread_label
from pagepith.core.export.excel_file import ExcelFile
from pagepith.core.export.report_file import ReportTable
from pagepith.core.export.shape import Column
from pagepith.core.export.sheet import Sheet
from pagepith.core.export.spreadsheet import csv_line
from pagepith.core.export.table import LABEL_COLUMNS, Cells, page_of
from pagepith.core.export.workbook_columns import all_rows, heading_of, headings
from pagepith.core.phrase import Phrase


class WorkbookWriter:
    def __init__(self, columns: Sequence[Column], report: Sequence[ReportTable] = ()) -> None:
        self._columns, self._report = columns, report
        self._sheets: dict[str, Sheet] = {}
        """The sheet for each kind of record. The pages' sheet has the key ""."""
        self._labels: Sheet | None = None

    def add(self, output: bytes) -> None:
        page = page_of(output)
        by_kind: dict[str, list[Cells]] = defaultdict(list)
        page_rows = page.chosen_rows(self._columns) if self._columns else all_rows(page)
        for kind, row in page_rows:
            by_kind[kind].append(row)
        for kind, rows in by_kind.items():
            self._sheet(kind).add(rows)
        if page.labels and not self._columns:
            self._labels = self._labels or Sheet(LABEL_COLUMNS, spelled_out)
            self._labels.add(page.label_rows())

    def chunks(self) -> Iterator[bytes]:
        with TemporaryDirectory() as folder:
            path = Path(folder, "workbook")
            book = ExcelFile(path)
            for name, sheet, names in self._tables():
                overflowing = [key for key, span in sheet.spans.items() if span > 1]
                for key in overflowing:
                    message = Phrase(
                        "Text too long for an Excel cell goes on in “{name} (2)”.", name=names[key]
                    )
                    logging.getLogger("pagepith").warning("%s", message)
                book.add_sheet(name, sheet.heading(names), sheet.rows(names))
            for table in self._report:
                book.add_sheet(table.name, list(table.heading), table.cells())
            book.close()
            with path.open("rb") as file:
                yield from iter(lambda: file.read(limits.MEGABYTE), b"")

    def close(self) -> None:
        for sheet in filter(None, [*self._sheets.values(), self._labels]):
            sheet.close()

    def _sheet(self, kind: str) -> Sheet:
        if kind not in self._sheets:
            self._sheets[kind] = Sheet((column.heading for column in self._columns), spelled_out)
        return self._sheets[kind]

    def _tables(self) -> Iterator[tuple[str, Sheet, dict[str, str]]]:
        """Yield each sheet's name, the sheet, and its headings. The sheets of records come first."""
        sheets = list(self._sheets.values()) or [self._sheet("")]
        # A chosen column that no row has is shown empty, so that its absence is seen.
        for column in self._columns:
            if not any(sheet.spans[column.heading] for sheet in sheets):
                for sheet in sheets:
                    sheet.spans[column.heading] = 1
        for kind in sorted(self._sheets, key=lambda kind: not kind):
            sheet = self._sheets[kind]
            names = {key: key for key in sheet.spans} if self._columns else headings(sheet.spans)
            # Under "Revenue ($m)" alone, 12,500,000 would be read as that many millions.
            names |= {key: f"{names[key]}, in full" for key in sheet.scaled}
            yield kind or "pages", sheet, names
        if self._labels:
            yield "labels", self._labels, {key: heading_of(key) for key in LABEL_COLUMNS}


class WorkbookPreview(WorkbookWriter):
    """Writes the first sheet as CSV."""

    def chunks(self) -> Iterator[bytes]:
        _, sheet, names = next(self._tables())
        yield csv_line(sheet.heading(names))
        for row in sheet.rows(names):
            yield csv_line(unread_label(value) + spelled_out(value) for value in row)
