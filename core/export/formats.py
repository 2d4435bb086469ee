"""The formats, and what each of them can do. No other module tests a format's name.

A writer is imported by the function that gives it, so a run loads only the one that it uses.
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import NamedTuple

from pagepith.core.export.report_file import ReportTable
from pagepith.core.export.shape import Column, Shape
from pagepith.core.export.writers import FileWriter, PageWriter, RowWriter

_DECLARATION = b'<?xml version="1.0" encoding="UTF-8"?>\n'


class Frame(NamedTuple):
    """The bytes that go around and between the pages of a file."""

    start: bytes = b""
    """What every file starts with."""
    opening: bytes = b""
    between: bytes = b""
    closing: bytes = b""
    """These three go around the pages of a collection."""
    if_empty: bytes = b""
    """Written in place of the pages where there are none, if the format needs at least one."""


def _framed(*around: bytes) -> Callable[[Shape], Frame]:
    return partial(_same_frame, Frame(*around))


def _same_frame(frame: Frame, _: Shape) -> Frame:
    return frame


@dataclass(frozen=True)
class Format:
    name: str
    """The name by which the command line, the library and saved exports choose the format."""
    suffix: str
    page_writer: Callable[[Shape], PageWriter]
    frame: Callable[[Shape], Frame] = _framed()  # noqa: RUF009 (a function is not mutable)
    table_writer: Callable[[Sequence[Column]], FileWriter] | None = None
    """Set for a format that makes one table of all the pages, in place of framing them."""
    row_writer: RowWriter | None = None
    """Set for a format that writes rows in place of pages when columns are chosen."""
    has_own_columns: bool = False
    """Set for a table whose columns cannot be chosen."""
    has_tei_header: bool = False
    takes_mapping: bool = False
    takes_stylesheet: bool = False
    """Whether a stylesheet and a schema can be applied to it."""
    preview_writer: Callable[[Sequence[Column]], FileWriter] | None = None
    """Set for a format that is not text. It writes CSV that shows what the file would hold."""
    report_writer: Callable[[Sequence[Column], Sequence[ReportTable]], FileWriter] | None = None
    """Set for a format that has room for the reports of collections. It then stands in for `table_writer`."""

    @property
    def takes_columns(self) -> bool:
        return bool(self.table_writer or self.row_writer) and not self.has_own_columns

    @property
    def is_text(self) -> bool:
        return self.preview_writer is None

    def page_writer_for(self, shape: Shape) -> PageWriter:
        """Return the writer for this shape. Columns and mappings need a page's cells, whatever the format."""
        return _cells(shape) if shape.columns or shape.mapping else self.page_writer(shape)


def _xml(_: Shape) -> PageWriter:
    from pagepith.core.export.xml import WRITER

    return WRITER


def _tei(shape: Shape) -> PageWriter:
    from pagepith.core.export.tei import page_writer

    return page_writer(shape.tei)


def _tei_frame(shape: Shape) -> Frame:
    from pagepith.core.export.tei_header import corpus_header

    header = corpus_header(shape.tei)
    opening = b'<teiCorpus xmlns="http://www.tei-c.org/ns/1.0">\n' + header
    empty = b"<TEI>" + header + b"<text><body><p/></body></text></TEI>\n"
    return Frame(_DECLARATION, opening, b"", b"</teiCorpus>\n", empty)


def _markdown(_: Shape) -> PageWriter:
    from pagepith.core.export.markdown import WRITER

    return WRITER


def _json(_: Shape) -> PageWriter:
    from pagepith.core.export.plain import JSON_WRITER

    return JSON_WRITER


def _json_lines(_: Shape) -> PageWriter:
    from pagepith.core.export.plain import JSON_LINES_WRITER

    return JSON_LINES_WRITER


def _text(_: Shape) -> PageWriter:
    from pagepith.core.export.plain import TEXT_WRITER

    return TEXT_WRITER


def _cells(shape: Shape) -> PageWriter:
    from pagepith.core.export.table import page_writer

    return page_writer(shape)


def _json_rows(output: bytes, columns: Sequence[Column]) -> Iterator[bytes]:
    from pagepith.core.export.plain import json_rows

    return json_rows(output, columns)


def _csv_of_records(columns: Sequence[Column]) -> FileWriter:
    from pagepith.core.export.spreadsheet import CsvWriter

    return CsvWriter(columns, row_a_page=False)


def _csv_of_pages(columns: Sequence[Column]) -> FileWriter:
    from pagepith.core.export.spreadsheet import CsvWriter

    return CsvWriter(columns, row_a_page=True)


def _csv_of_labels(_: Sequence[Column]) -> FileWriter:
    from pagepith.core.export.spreadsheet import LabelCsvWriter

    return LabelCsvWriter()


def _workbook(columns: Sequence[Column], report: Sequence[ReportTable] = ()) -> FileWriter:
    from pagepith.core.export.workbook import WorkbookWriter

    return WorkbookWriter(columns, report)


def _workbook_preview(columns: Sequence[Column]) -> FileWriter:
    from pagepith.core.export.workbook import WorkbookPreview

    return WorkbookPreview(columns)


_XML_FRAME = _framed(_DECLARATION, b"<documents>\n", b"", b"</documents>\n")

XML = Format("xml", ".xml", _xml, _XML_FRAME, takes_mapping=True, takes_stylesheet=True)
CSV = Format("csv", ".csv", _cells, table_writer=_csv_of_records)

FORMATS = {
    format.name: format
    for format in (
        XML,
        Format("tei", ".tei.xml", _tei, _tei_frame, has_tei_header=True, takes_stylesheet=True),
        Format("json", ".json", _json, _framed(b"", b"[\n", b",\n", b"]\n"), row_writer=_json_rows),
        Format("jsonl", ".jsonl", _json_lines, row_writer=_json_rows),
        CSV,
        Format("csv-pages", ".csv", _cells, table_writer=_csv_of_pages),
        Format("csv-labels", ".csv", _cells, table_writer=_csv_of_labels, has_own_columns=True),
        Format(
            "xlsx",
            ".xlsx",
            _cells,
            table_writer=_workbook,
            preview_writer=_workbook_preview,
            report_writer=_workbook,
        ),
        Format("md", ".md", _markdown, _framed(b"", b"", b"\n---\n\n")),
        Format("txt", ".txt", _text, _framed(b"", b"", b"\f\n")),
    )
}

DEFAULT_FORMAT = XML.name


def format_named(name: str) -> Format:
    if name not in FORMATS:
        raise ValueError(f"There is no format {name!r}. Choose from {', '.join(FORMATS)}.")
    return FORMATS[name]


def format_of(path: Path) -> str | None:
    """The format that a file's name asks for, if any."""
    fitting = [name for name, format in FORMATS.items() if path.name.lower().endswith(format.suffix)]
    return max(fitting, key=lambda name: len(FORMATS[name].suffix), default=None)
