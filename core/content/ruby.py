"""Readings that are set above their words."""

from itertools import compress

from pagepith.core.content.parts import Part
from pagepith.core.content.structure import Structure
from pagepith.core.page.outline import tidy


def find_ruby(structure: Structure) -> None:
    """Each `rt` reads the text between it and the one before."""
    outline = structure.outline
    for ruby in structure.select("ruby") if "rt" in outline.by_tag else ():
        start = outline.run_starts[ruby]
        for node in outline.children(ruby):
            if outline.tags[node] not in ("rt", "rtc"):
                continue
            runs, reading = slice(start, outline.run_starts[node]), structure.text(node)
            base = tidy("".join(compress(structure.selection.runs[runs], structure.kept[runs])))
            if base and reading:
                structure.take(runs)
                structure.replace(node, Part("ruby", {"reading": reading}, [base]))
            start = outline.run_stops[node]
