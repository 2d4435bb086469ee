"""Writing results: `render` makes one page's output, and a sink or an `OutputFolder` writes it."""

from pagepith.core.export.atomic import atomic_file
from pagepith.core.export.folder import OutputFolder, file_name
from pagepith.core.export.formats import FORMATS, format_of
from pagepith.core.export.sinks import file_sink, render, stream_sink, to_bytes
from pagepith.core.export.writers import Sink

__all__ = [
    "FORMATS",
    "OutputFolder",
    "Sink",
    "atomic_file",
    "file_name",
    "file_sink",
    "format_of",
    "render",
    "stream_sink",
    "to_bytes",
]
