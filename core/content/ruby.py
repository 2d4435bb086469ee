"""Readings that are set above their words."""

from itertools import compress

from pagepith.core.content.draft import Draft
from pagepith.core.content.parts import Part
from pagepith.core.page.outline import tidy


def find_ruby(draft: Draft) -> None:
    """Each `rt` reads the text between it and the one before."""
    outline = draft.outline
    for ruby in draft.select("ruby") if "rt" in outline.tags else ():
        start = outline.run_starts[ruby]
        for node in outline.children(ruby):
            if outline.tags[node] not in ("rt", "rtc"):
                continue
            runs, reading = slice(start, outline.run_starts[node]), draft.text(node)
            base = tidy("".join(compress(outline.runs[runs], draft.kept[runs])))
            if base and reading:
                draft.kept[runs] = bytes(runs.stop - runs.start)
                draft.replace(node, Part("ruby", {"reading": reading}, [base]))
            draft.drop(node)
            start = outline.run_stops[node]
