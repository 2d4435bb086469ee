"""CSV that Excel opens correctly.

The heading has to name every field of every page, so rows wait in a temporary file until the last has come.
"""

import codecs
import csv
import json
import re
from collections.abc import Iterator
from tempfile import SpooledTemporaryFile
from typing import Any

from pagepith.core import limits
from pagepith.core.content.result import Result
from pagepith.core.export.atomic import writing
from pagepith.core.phrase import Phrase
from pagepith.core.text import writable

_FIRST = (
    "source url title author date language site_name canonical_url method template confidence notice".split()
)
_OWN_COLUMNS = {*_FIRST, "record", "text", "fetched", "review_status"}
_REPLACED_BY_FIELDS = ("title", "author")
_FORMULA = re.compile(r"[\t\r\n]|\s*[-=+@＝＋－＠]")

_CELL_LENGTH = 32_000
"""Excel holds 32,767 UTF-16 units in a cell, and breaks the row at a longer one."""


def page_row(result: Result) -> bytes:
    return _piece([_page_cells(result, result.fields) | {"text": result.text}])


def record_rows(result: Result) -> bytes:
    """A row a record, with the page's text in the first. A page without records has one row."""
    if not result.records:
        return page_row(result)
    repeated = {name for record in result.records for name in record}
    shared = _page_cells(result, {k: v for k, v in result.fields.items() if k not in repeated})
    rows = [
        shared | {"record": str(number)} | {_column(name): value for name, value in record.items()}
        for number, record in enumerate(result.records, 1)
    ]
    rows[0]["text"] = result.text
    return _piece(rows)


def _page_cells(result: Result, fields: dict[str, list[str]]) -> dict[str, str]:
    summary = result.summary() | {"confidence": f"{result.confidence:.3f}"}
    cells = {name: summary[name] or "" for name in (*_FIRST, "fetched", "review_status") if name in summary}
    for name, values in fields.items():
        if name not in _REPLACED_BY_FIELDS:
            cells[_column(name)] = "\n".join(values)
    return cells


def _column(field: str) -> str:
    return f"field:{field}" if field in _OWN_COLUMNS or field.startswith("field:") else field


def _piece(rows: list[dict[str, str]]) -> bytes:
    cut = [{name: _cells(value) for name, value in row.items()} for row in rows]
    return "".join(json.dumps(row) + "\n" for row in cut).encode()


def _cells(value: str) -> list[str]:
    """A value as cells that are never formulas: one, unless it is too long for one."""
    value = writable(value)
    size = _CELL_LENGTH if max(value, default="") <= "\uffff" else _CELL_LENGTH // 2
    cells = [value[start : start + size] for start in range(0, len(value), size)]
    return [f"'{cell}" if _FORMULA.match(cell) else cell for cell in cells]


class CsvSink:
    """Gathers pieces, then gives the file's lines. Memory stays flat in the number of rows."""

    def __init__(self) -> None:
        self._widths = dict.fromkeys(_FIRST, 1)
        self._rows = SpooledTemporaryFile(limits.MEGABYTE)  # noqa: SIM115 (`close` closes it)

    def add(self, piece: bytes) -> None:
        for line in piece.splitlines():
            for name, cells in json.loads(line).items():
                self._widths[name] = max(self._widths.get(name, 1), len(cells))
        with writing(Phrase("a temporary file")):
            self._rows.write(piece)

    def lines(self) -> Iterator[bytes]:
        widths = self._widths
        widths["text"] = widths.pop("text", 1)
        if "review_status" in widths:
            widths["review_status"] = widths.pop("review_status")
        writer = csv.writer(_Echo(), quoting=csv.QUOTE_ALL)
        heading = [f"{name} ({n + 1})" if n else name for name, width in widths.items() for n in range(width)]
        # Without the byte order mark, Excel reads the file in the system's legacy encoding.
        yield codecs.BOM_UTF8 + writer.writerow("".join(_cells(name)) for name in heading)
        self._rows.seek(0)
        for line in self._rows:
            row = json.loads(line)
            padded = ((row.get(name, []) + [""] * width)[:width] for name, width in widths.items())
            yield writer.writerow(cell for cells in padded for cell in cells)

    def close(self) -> None:
        self._rows.close()


class _Echo:
    """Makes a CSV writer return each line."""

    def write(self, line: str) -> Any:
        return line.encode()
