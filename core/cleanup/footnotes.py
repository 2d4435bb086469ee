"""What a footnote holds besides its text: links back to its markers, and a copy of its label."""

from collections.abc import Iterator
from itertools import takewhile

from pagepith.core.content.footnotes import (
    AROUND_LABEL,
    WORDS,
    Footnote,
    Sidenote,
    footnotes_in,
    fragment_of,
    sidenotes_in,
)
from pagepith.core.content.structure import Structure
from pagepith.core.page.outline import Place, Spot
from pagepith.core.page.selection import Decision
from pagepith.core.phrase import Phrase

_BACK_SIGNS = ("↩", "↑", "^", "⤴", "↵")

_BACK_LINK = Phrase("Dropped: it leads from a footnote back to its marker.")
_LABEL = Phrase("Dropped: it repeats the marker, which the footnote has as its label.")


def footnote_clutter(structure: Structure) -> Iterator[Decision]:
    outline = structure.outline
    footnotes = footnotes_in(structure)
    links = [link for note in footnotes for link in _back_links(structure, note)]
    for link in links:
        structure.take(structure.runs(link))
    labels = [place for note in footnotes for place in _term_before(structure, note)]
    notes: list[Footnote | Sidenote] = [*footnotes, *sidenotes_in(structure)]
    for note in notes:
        labels += map(outline.words_of, _repeated_label(structure, note.node, note.label))
    yield Decision([Spot(outline.elements[link]) for link in links], False, _BACK_LINK)
    yield Decision(labels, False, _LABEL)


def _back_links(structure: Structure, note: Footnote) -> Iterator[int]:
    """Yield a footnote's links back to the text.

    Such a link leads to a marker or to an anchor just before one, or starts with a sign such as ↩.
    """
    outline = structure.outline
    markers = {node for marker, _ in note.markers for node in range(marker - 1, outline.ends[marker])}
    for element in outline.elements[note.node].select("a[href*='#']"):
        link, target = outline.nodes.get(element), structure.ids.get(fragment_of(structure, element))
        if link and (target in markers or structure.text(link).startswith(_BACK_SIGNS)):
            yield link


def _term_before(structure: Structure, note: Footnote) -> Iterator[Place]:
    """Yield the `dt` of a footnote in a definition list, if it has no words besides the label."""
    outline = structure.outline
    term = outline.elements[structure.ids[note.id]].closest("dt")
    if term is not None and not WORDS.search(term.text.replace(note.label, "")):
        yield Spot(term)


def _repeated_label(structure: Structure, note: int, label: str) -> list[int]:
    """The runs at a note's start that only repeat its marker, or stood around its back link."""
    runs, kept = structure.outline.runs, list(structure.kept_runs(note))
    leading = list(takewhile(lambda run: runs[run].strip(AROUND_LABEL) in ("", label), kept[:-1]))
    # A bracket that opens after the label is the note's own.
    return leading[:-1] if leading and runs[leading[-1]].strip() in ("(", "[") else leading
