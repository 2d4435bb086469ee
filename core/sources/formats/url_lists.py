"""Lists of URLs, with one URL on each line or in one column of a table."""

import csv
import io
import re
from collections import Counter

from pagepith.core.errors import InputError
from pagepith.core.page.encoding import decode, encoding_of
from pagepith.core.phrase import Phrase
from pagepith.core.regex import regex
from pagepith.core.sources.entries import Skipped, damaged
from pagepith.core.sources.sniffing import suffix_of
from pagepith.core.urls import web_url

ListRow = tuple[int, list[str]]
"""A line number and the cells of that line."""

_DELIMITERS = "\t;,|"
_HEADING = regex(r"(?:page[ _-]?)?(?:urls?|uri|links?|address|href|loc)|网址|链接|網址|連結", re.IGNORECASE)
_HOST_FIRST = regex(r"(?:[\w-]+\.)+[a-z]{2,}(?:[:/?]\S*)?|[a-z]+:/\S+", re.IGNORECASE)
_SCHEME = regex("https?://", re.IGNORECASE)
_BULLET = regex(r"^(?:[-*•]|\d+[.)、])\s*")
_WRAPPING = " \t\xa0\u3000\u200b\ufeff\"'<>“”"
_SAMPLE_LINES = 200
# Prose that quotes a URL must not cause a fetch. So a file counts as a list only if at most this many rows
# come before its first URL, and at least this share of its entries are URLs.
_TITLE_ROWS = 10
_LEAST_SHARE = 1 / 3
_UNKNOWN_ENCODING = Phrase("The list's encoding is not known. Save it as UTF-8, or state it with --encoding.")


def urls_in(data: bytes, name: str, encoding: str | None = None) -> list[str | Skipped]:
    """Return each URL once, and a `Skipped` for each line that should have held one.

    The result is empty if the data is not a list of URLs.
    """
    read_as = encoding_of(data, encoding)
    text = decode(data, read_as)
    # A list has too few letters to detect a legacy encoding, and a wrong guess gives a different URL.
    guessed = not (encoding or text.isascii() or read_as.startswith(("utf-8", "utf-16", "utf-32")))
    if not _SCHEME.search(text):
        return []
    rows = [
        (line, cells) for line, cells in _rows(text, suffix_of(name)) if any(cells) and cells[0][:2] != "# "
    ]
    first = next(
        (at for at, (_, cells) in enumerate(rows[: _TITLE_ROWS + 1]) if any(map(_is_url, cells))), None
    )
    if first is None:
        return []
    try:
        column = _column([cells for _, cells in rows[:first]], [cells for _, cells in rows[first:]])
    except InputError as error:
        if guessed:
            raise InputError(
                Phrase("{cause} {advice}", cause=error.args[0], advice=_UNKNOWN_ENCODING)
            ) from None
        raise
    listed: list[str | Skipped] = []
    url_count = 0
    first_url_line = rows[first][0]
    for line, cells in rows:
        cell = cells[column] if column < len(cells) else ""
        if _is_url(cell):
            url_count += 1
            misread = "\ufffd" in cell or (guessed and not cell.isascii())
            listed.append(Skipped(f"{name}:{line}", _UNKNOWN_ENCODING, failed=True) if misread else cell)
        elif not cell:
            if any(map(_SCHEME.search, cells)):
                listed.append(
                    Skipped(f"{name}:{line}", Phrase("Its URL is not in the column of the others."))
                )
        else:
            looks_like_url = bool(_HOST_FIRST.fullmatch(cell) or _SCHEME.search(cell))
            if looks_like_url or line > first_url_line:
                reason = Phrase(
                    "{text} is not a URL. A URL starts with http:// or https:// and has no spaces.",
                    # In a mistyped URL, it is not clear where a password starts.
                    text=("…@" + cell.rpartition("@")[2] if "@" in cell else cell)[:100],
                )
                listed.append(Skipped(f"{name}:{line}", reason, failed=looks_like_url))
    return list(dict.fromkeys(listed)) if url_count >= _LEAST_SHARE * len(listed) else []


def _is_url(cell: str) -> bool:
    return web_url(cell) is not None and len(cell.split()) == 1


def _rows(text: str, suffix: str) -> list[ListRow]:
    lines = [
        line if not line.lstrip().startswith(("#h", "//")) else "" for line in re.split(r"\r\n?|\n", text)
    ]
    delimiter = _delimiter(
        [line for line in lines[:_SAMPLE_LINES] if line.strip()], suffix in (".csv", ".tsv")
    )
    if delimiter is None:
        plain = (_BULLET.sub("", re.split(r"(?:^|\s)#", line)[0].strip()).strip(_WRAPPING) for line in lines)
        return [(number, [line]) for number, line in enumerate(plain, 1)]
    reader = csv.reader(io.StringIO("\n".join(lines) + "\n\n"), delimiter=delimiter, skipinitialspace=True)
    try:
        rows = [(reader.line_num, [cell.strip(_WRAPPING) for cell in cells]) for cells in reader]
    except csv.Error as error:
        raise damaged(error) from None
    # The empty line that was appended gives an empty last row, unless an unclosed quotation mark took it in.
    if rows[-1][1]:
        line = rows[-2][0] + 1 if len(rows) > 1 else 1
        raise InputError(Phrase("A quotation mark in line {line} is never closed.", line=line))
    return rows


def _delimiter(lines: list[str], table: bool) -> str | None:
    """Return the delimiter between the columns, or None if the lines are not a table.

    csv.Sniffer is not used: it takes the slashes and colons of URLs for delimiters, and URLs may hold commas.
    """
    url_lines = [line for line in lines if _SCHEME.search(line)]
    above = lines[: lines.index(url_lines[0])] if url_lines else []
    heading = above[-1] if above and not above[-1].startswith("# ") else ""
    only_urls = all(_is_url(line.strip(_WRAPPING)) for line in url_lines)
    lines_split = {
        delimiter: sum(
            delimiter in line and any(_is_url(cell.strip(_WRAPPING)) for cell in line.split(delimiter))
            for line in url_lines
        )
        for delimiter in _DELIMITERS
    }
    for delimiter in sorted(
        _DELIMITERS, key=lambda delimiter: (delimiter not in heading, -lines_split[delimiter])
    ):
        if (
            lines_split[delimiter]
            and delimiter in heading
            and (table or any(map(_HEADING.search, heading.split(delimiter))))
        ):
            return delimiter
        if lines_split[delimiter] > len(url_lines) / 2 and (not only_urls or (table and not heading)):
            return delimiter
    return None


def _column(headings: list[list[str]], rows: list[list[str]]) -> int:
    counts = Counter(column for cells in rows for column, cell in enumerate(cells) if _is_url(cell))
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
