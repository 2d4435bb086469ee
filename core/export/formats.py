"""The formats, and what each of them can do. No other module tests a format's name.

A writer is imported by the function that gives it, so a run loads only the one that it uses.
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from pagepith.core.export.report_file import ReportTable
from pagepith.core.export.shape import Column, Shape
from pagepith.core.export.writers import FileWriter, PageWriter, RowWriter

_DECLARATION = b'<?xml version="1.0" encoding="UTF-8"?>\n'
_TEI_HEADER = b"""<teiHeader>
  <fileDesc>
    <titleStmt><title>Web pages</title></titleStmt>
    <publicationStmt><p>Extracted with Pagepith.</p></publicationStmt>
    <sourceDesc><p>Each text names its source.</p></sourceDesc>
  </fileDesc>
</teiHeader>
"""
_TEI_CORPUS = b'<teiCorpus xmlns="http://www.tei-c.org/ns/1.0">\n' + _TEI_HEADER
_EMPTY_TEI = b"<TEI>" + _TEI_HEADER + b"<text><body><p/></body></text></TEI>\n"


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


@dataclass(frozen=True)
class Format:
    name: str
    """As the command, the library and a saved export give it."""
    suffix: str
    page_writer: Callable[[], PageWriter]
    frame: Frame = Frame()  # noqa: RUF009 (a tuple is not mutable)
    table_writer: Callable[[Sequence[Column]], FileWriter] | None = None
    """Set for a format that makes one table of all the pages, in place of framing them."""
    row_writer: RowWriter | None = None
    """Set for a format that frames rows in place of pages when columns are chosen."""
    takes_mapping: bool = False
    takes_stylesheet: bool = False
    """Whether a stylesheet and a schema can be applied to it."""
    preview_writer: Callable[[Sequence[Column]], FileWriter] | None = None
    """Set for a format that is not text. It writes CSV that shows what the file would hold."""
    report_writer: Callable[[Sequence[Column], Sequence[ReportTable]], FileWriter] | None = None
    """Set for a format that has room for the reports of collections. It then stands in for `table_writer`."""

    @property
    def takes_columns(self) -> bool:
        return bool(self.table_writer or self.row_writer)

    @property
    def is_text(self) -> bool:
        return self.preview_writer is None

    def page_writer_for(self, shape: Shape) -> PageWriter:
        """Columns and mappings are filled from a page's cells, whatever the format."""
        return _cells() if shape.columns or shape.mapping else self.page_writer()


def _xml() -> PageWriter:
    from pagepith.core.export.xml import WRITER

    return WRITER


def _tei() -> PageWriter:
    from pagepith.core.export.tei import WRITER

    return WRITER


def _markdown() -> PageWriter:
    from pagepith.core.export.markdown import WRITER

    return WRITER


def _json() -> PageWriter:
    from pagepith.core.export.plain import JSON_WRITER

    return JSON_WRITER


def _json_lines() -> PageWriter:
    from pagepith.core.export.plain import JSON_LINES_WRITER

    return JSON_LINES_WRITER


def _text() -> PageWriter:
    from pagepith.core.export.plain import TEXT_WRITER

    return TEXT_WRITER


def _cells() -> PageWriter:
    from pagepith.core.export.table import WRITER

    return WRITER


def _json_rows(piece: bytes, columns: Sequence[Column]) -> Iterator[bytes]:
    from pagepith.core.export.plain import row_pieces

    return row_pieces(piece, columns)


def _csv_of_records(columns: Sequence[Column]) -> FileWriter:
    from pagepith.core.export.spreadsheet import CsvWriter

    return CsvWriter(columns, row_a_page=False)


def _csv_of_pages(columns: Sequence[Column]) -> FileWriter:
    from pagepith.core.export.spreadsheet import CsvWriter

    return CsvWriter(columns, row_a_page=True)


def _workbook(columns: Sequence[Column], report: Sequence[ReportTable] = ()) -> FileWriter:
    from pagepith.core.export.workbook import WorkbookWriter

    return WorkbookWriter(columns, report)


def _workbook_preview(columns: Sequence[Column]) -> FileWriter:
    from pagepith.core.export.workbook import WorkbookPreview

    return WorkbookPreview(columns)


_XML_FRAME = Frame(_DECLARATION, b"<documents>\n", b"", b"</documents>\n")
_TEI_FRAME = Frame(_DECLARATION, _TEI_CORPUS, b"", b"</teiCorpus>\n", _EMPTY_TEI)

XML = Format("xml", ".xml", _xml, _XML_FRAME, takes_mapping=True, takes_stylesheet=True)
CSV = Format("csv", ".csv", _cells, table_writer=_csv_of_records)

FORMATS = {
    format.name: format
    for format in (
        XML,
        Format("tei", ".tei.xml", _tei, _TEI_FRAME, takes_stylesheet=True),
        Format("json", ".json", _json, Frame(b"", b"[\n", b",\n", b"]\n"), row_writer=_json_rows),
        Format("jsonl", ".jsonl", _json_lines, row_writer=_json_rows),
        CSV,
        Format("csv-pages", ".csv", _cells, table_writer=_csv_of_pages),
        Format(
            "xlsx",
            ".xlsx",
            _cells,
            table_writer=_workbook,
            preview_writer=_workbook_preview,
            report_writer=_workbook,
        ),
        Format("md", ".md", _markdown, Frame(between=b"\n---\n\n")),
        Format("txt", ".txt", _text, Frame(between=b"\f\n")),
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
