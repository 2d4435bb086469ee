"""A page's result as the Result tab shows it."""

from dataclasses import replace
from itertools import islice
from typing import NamedTuple

from pagepith.core.document import Document

_MOST_BLOCKS = 3000
"""Writing the XML of a 100,000-row table takes seconds, and would have to be done after each correction."""


class Preview(NamedTuple):
    heading: str = ""
    text: str = ""
    xml: str = ""
    is_whole: bool = True


def preview_of(document: Document) -> Preview:
    shown = opening_of(document)
    heading = " · ".join(str(part) for part in (shown.title, shown.author, shown.date) if part)
    return Preview(heading, shown.text, shown.to_xml(), shown is document)


def opening_of(document: Document) -> Document:
    """The document itself or, of a very long one, only its first blocks."""
    selection = document.selection
    beyond = next(islice(selection.texts, _MOST_BLOCKS, None), None)
    if beyond is None:
        return document
    kept = selection.kept_runs[: selection.outline.starts[beyond]].ljust(len(selection.kept_runs), b"\0")
    return Document(
        document.page, replace(selection, kept_runs=kept), document.template, lambda: document.values
    )
