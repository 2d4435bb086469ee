"""Lists of URLs: one a line, or a column of a table."""

import csv
import io
import re
from collections import Counter

from pagepith.core.errors import InputError
from pagepith.core.page.encoding import decode
from pagepith.core.phrase import Phrase
from pagepith.core.sources.entries import Skipped, damaged
from pagepith.core.sources.kinds import suffix_of
from pagepith.core.sources.origin import web_url

Row = tuple[int, list[str]]
"""A line number and the cells there."""

_DELIMITERS = "\t;,|"
_HEADING = re.compile(
    r"(?:page[ _-]?)?(?:urls?|uri|links?|address|href|loc)|网址|链接|網址|連結", re.IGNORECASE
)
_HOST_FIRST = re.compile(r"(?:[\w-]+\.)+[a-z]{2,}(?:[:/?]\S*)?|[a-z]+:/\S+", re.IGNORECASE)
_SCHEME = re.compile("https?://", re.IGNORECASE)
_BULLET = re.compile(r"^(?:[-*•]|\d+[.)、])\s*")
_WRAPPING = " \t\xa0\u3000\u200b\ufeff\"'<>“”"
_SAMPLE_LINES = 200
# Prose that quotes a URL is no request to fetch it: a list starts with its URLs, and is mostly made of them.
_TITLE_ROWS = 10
_LEAST_SHARE = 1 / 3


def urls_in(data: bytes, name: str) -> list[str | Skipped]:
    """Each URL once, and each line that should have held one. Empty if this is no list of URLs."""
    text = decode(data)
    if not _SCHEME.search(text):
        return []
    rows = [
        (line, cells) for line, cells in _rows(text, suffix_of(name)) if any(cells) and cells[0][:2] != "# "
    ]
    first = next((at for at, (_, cells) in enumerate(rows[: _TITLE_ROWS + 1]) if any(map(_url, cells))), None)
    if first is None:
        return []
    column = _column([cells for _, cells in rows[:first]], [cells for _, cells in rows[first:]])
    cells = [(line, cells[column]) for line, cells in rows if column < len(cells) and cells[column]]
    start = rows[first][0]
    listed: list[str | Skipped] = []
    for line, cell in cells:
        if _url(cell):
            listed.append(cell)
        elif (address := bool(_HOST_FIRST.fullmatch(cell) or _SCHEME.search(cell))) or line > start:
            reason = Phrase(
                "{text} is not a URL. A URL starts with http:// or https:// and has no spaces.",
                text=cell[:100],
            )
            listed.append(Skipped(f"{name}:{line}", reason, failed=address))
    enough = sum(isinstance(row, str) for row in listed) >= _LEAST_SHARE * len(listed)
    return list(dict.fromkeys(listed)) if enough else []


def _url(cell: str) -> bool:
    return web_url(cell) is not None and len(cell.split()) == 1


def _rows(text: str, suffix: str) -> list[Row]:
    lines = [
        line if not line.lstrip().startswith(("#h", "//")) else "" for line in re.split(r"\r\n?|\n", text)
    ]
    delimiter = _delimiter(
        [line for line in lines[:_SAMPLE_LINES] if line.strip()], suffix in (".csv", ".tsv")
    )
    if delimiter is None:
        plain = (_BULLET.sub("", re.split(r"(?:^|\s)#", line)[0].strip()).strip(_WRAPPING) for line in lines)
        return [(number, [line]) for number, line in enumerate(plain, 1)]
    reader = csv.reader(io.StringIO("\n".join(lines)), delimiter=delimiter, skipinitialspace=True)
    try:
        return [(reader.line_num, [cell.strip(_WRAPPING) for cell in cells]) for cells in reader]
    except csv.Error as error:
        raise damaged(error) from None


def _delimiter(lines: list[str], table: bool) -> str | None:
    """csv.Sniffer takes the slashes and colons of URLs for delimiters, and URLs may hold commas."""
    listed = [line for line in lines if _SCHEME.search(line)]
    above = lines[: lines.index(listed[0])] if listed else []
    heading = above[-1] if above and not above[-1].startswith("# ") else ""
    bare = all(_url(line.strip(_WRAPPING)) for line in listed)
    shares = {
        delimiter: sum(
            delimiter in line and any(_url(cell.strip(_WRAPPING)) for cell in line.split(delimiter))
            for line in listed
        )
        for delimiter in _DELIMITERS
    }
    for delimiter in sorted(
        _DELIMITERS, key=lambda delimiter: (delimiter not in heading, -shares[delimiter])
    ):
        if (
            shares[delimiter]
            and delimiter in heading
            and (table or any(map(_HEADING.search, heading.split(delimiter))))
        ):
            return delimiter
        if shares[delimiter] > len(listed) / 2 and (not bare or (table and not heading)):
            return delimiter
    return None


def _column(headings: list[list[str]], rows: list[list[str]]) -> int:
    counts = Counter(column for cells in rows for column, cell in enumerate(cells) if _url(cell))
    for cells in reversed(headings):
        for column, cell in enumerate(cells):
            if column in counts and _HEADING.fullmatch(cell):
                return column
    most = max(counts.values())
    # A column of notes may quote a URL now and then.
    columns = sorted(column for column, count in counts.items() if count > most / 2)
    if len(columns) > 1:
        raise InputError(
            Phrase(
                "Columns {columns} all hold URLs. Put the heading url above the one to fetch.",
                columns=", ".join(str(column + 1) for column in columns),
            )
        )
    return columns[0]
