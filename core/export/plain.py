"""JSON, JSON Lines and plain text."""

import json
from collections.abc import Iterator, Sequence

from pagepith.core.content.parts import Part
from pagepith.core.content.result import VERSION, Result
from pagepith.core.export.links import Links, all_ids
from pagepith.core.export.shape import Column
from pagepith.core.export.table import page_of
from pagepith.core.export.writers import PageWriter
from pagepith.core.text import writable

_quoted = json.JSONEncoder(ensure_ascii=False).encode


def _write_json(result: Result, links: Links) -> bytes:
    def item(child: Part | str) -> str:
        if isinstance(child, str):
            return _quoted(child)
        members = [f'"kind": {_quoted(child.kind)}']
        for name, value in links.attributes(child).items():
            # Only a link's target is not among the part's own attributes. It is written in ASCII.
            members.append(f'"{name}": {_quoted(value) if name in child.attributes else json.dumps(value)}')
        return f'{{{", ".join(members)}, "content": {content(child)}}}'

    def content(part: Part) -> str:
        return f"[{', '.join(map(item, part.children))}]"

    head = json.dumps({"version": VERSION, **result.summary()}, ensure_ascii=False)
    return _line(f'{head[:-1]}, "body": {content(result.body)}}}')


def _write_json_line(result: Result, _: Links) -> bytes:
    return _line(json.dumps(result.summary(), ensure_ascii=False))


def json_rows(output: bytes, columns: Sequence[Column]) -> Iterator[bytes]:
    """Yield a JSON object for each row. A cell is null, a number, a string, or a list of several values."""
    for _, cells in page_of(output).chosen_rows(columns):
        row: dict[str, object] = {}
        for column in columns:
            values = cells.get(column.heading, ())
            data = [(value.best or None) if value.number is None else value.number for value in values]
            row[column.heading] = data if len(data) > 1 else next(iter(data), None)
        yield _line(json.dumps(row, ensure_ascii=False))


def _write_text(result: Result, _: Links) -> bytes:
    return f"{writable(result.text)}\n".encode()


def _line(data: str) -> bytes:
    # JSON allows these in a string, but many readers of lines break at them.
    for character in "\x85\u2028\u2029":
        data = data.replace(character, f"\\u{ord(character):04x}")
    return f"{data}\n".encode(errors="replace")


JSON_WRITER = PageWriter(_write_json, all_ids)
JSON_LINES_WRITER = PageWriter(_write_json_line)
TEXT_WRITER = PageWriter(_write_text)
