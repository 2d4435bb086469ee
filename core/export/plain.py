"""JSON, JSON Lines and plain text."""

import json

from pagepith.core.content.result import Result
from pagepith.core.text import writable


def json_piece(result: Result) -> bytes:
    return _line(result.to_json())


def jsonl_piece(result: Result) -> bytes:
    return _line(json.dumps(result.summary(), ensure_ascii=False))


def text_piece(result: Result) -> bytes:
    return f"{writable(result.text)}\n".encode()


def _line(data: str) -> bytes:
    # JSON allows these in a string, but many readers of lines break at them.
    for character in "\x85\u2028\u2029":
        data = data.replace(character, f"\\u{ord(character):04x}")
    return f"{data}\n".encode(errors="replace")
