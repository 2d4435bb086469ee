"""Ruby text: the pronunciation that is printed above a word."""

from itertools import compress

from pagepith.core.content.parts import Part
from pagepith.core.content.structure import Structure
from pagepith.core.page.outline import tidy


def find_ruby(structure: Structure) -> None:
    """Make a part of each `rt` and its base, which is the text between it and the `rt` before it."""
    outline = structure.outline
    if "rt" not in outline.by_tag:
        return
    for ruby in structure.select("ruby"):
        start = outline.run_starts[ruby]
        for node in outline.children(ruby):
            if outline.tags[node] not in ("rt", "rtc"):
                continue
            runs = slice(start, outline.run_starts[node])
            reading = structure.text(node)
            base = tidy("".join(compress(structure.selection.runs[runs], structure.kept[runs])))
            if base and reading:
                structure.take(runs)
                structure.replace(node, Part("ruby", {"reading": reading}, [base]))
            start = outline.run_stops[node]
