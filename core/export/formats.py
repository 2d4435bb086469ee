"""The formats, and how each one frames its pages."""

from importlib import import_module
from pathlib import Path
from types import ModuleType
from typing import NamedTuple

from pagepith.core.content.result import Result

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


class Format(NamedTuple):
    suffix: str
    writer: str
    """`module.function` in this package. It is imported on first use, so a run pays for one format."""
    start: bytes = b""
    """What every file starts with."""
    opening: bytes = b""
    between: bytes = b""
    closing: bytes = b""
    """These three go around the pages of a collection."""
    if_empty: bytes = b""
    """Written in place of the pages where there are none, if the format needs at least one."""


FORMATS = {
    "xml": Format(".xml", "xml.piece", _DECLARATION, b"<documents>\n", b"", b"</documents>\n"),
    "tei": Format(".tei.xml", "tei.piece", _DECLARATION, _TEI_CORPUS, b"", b"</teiCorpus>\n", _EMPTY_TEI),
    "json": Format(".json", "plain.json_piece", b"", b"[\n", b",\n", b"]\n"),
    "jsonl": Format(".jsonl", "plain.jsonl_piece"),
    "csv": Format(".csv", "table.piece"),
    "csv-pages": Format(".csv", "table.piece"),
    "xlsx": Format(".xlsx", "table.piece"),
    "md": Format(".md", "markdown.piece", between=b"\n---\n\n"),
    "txt": Format(".txt", "plain.text_piece", between=b"\f\n"),
}


def format_named(name: str) -> Format:
    if name not in FORMATS:
        raise ValueError(f"There is no format {name!r}. Choose from {', '.join(FORMATS)}.")
    return FORMATS[name]


def format_of(path: Path) -> str | None:
    """The format that a file's name asks for, if any."""
    fitting = [name for name, format in FORMATS.items() if path.name.lower().endswith(format.suffix)]
    return max(fitting, key=lambda name: len(FORMATS[name].suffix), default=None)


def render(result: Result, format: str) -> bytes:
    """One page's piece of an export, for a sink or an `OutputFolder` of the same format."""
    piece: bytes = getattr(writer_module(format), format_named(format).writer.partition(".")[2])(result)
    return piece


def writer_module(format: str) -> ModuleType:
    """Where the format has links, its `write_target` says one that leads into the export."""
    return import_module(f"{__package__}.{format_named(format).writer.partition('.')[0]}")
