"""Labels, mends and typed markers as marked text in a body."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import islice, takewhile

from pagepith.core.content.markers import marker_of
from pagepith.core.content.parts import Formatting
from pagepith.core.content.roles import ITEM
from pagepith.core.page.outline import Outline, Place, Words
from pagepith.core.page.selection import Selection
from pagepith.core.page.stretches import placed_labels, stretches_of
from pagepith.core.page.visible import visible_count, visible_offsets
from pagepith.core.text import one_line


class Annotations:
    """Each is a mark, whose second member is its key in `attributes`. The outermost comes first."""

    def __init__(self, selection: Selection) -> None:
        self._selection = selection
        self.attributes: dict[str, dict[str, str]] = {}
        self.stretches: dict[int, list[tuple[str, Formatting]]] = {}
        """For each run that has any: its text in pieces, each with its marks."""
        if found := list(_annotations(selection)):
            self.attributes = {str(number): own for number, (_, own, _) in enumerate(found)}
            marks = [(kind, str(number)) for number, (kind, _, _) in enumerate(found)]
            for run, stretches in stretches_of(selection, [places for _, _, places in found]).items():
                self.stretches[run] = [(text, tuple(marks[n] for n in inside)) for text, inside in stretches]

    def labels_over(self, runs: slice) -> Formatting:
        """The labels of a part that stands for these runs, such as a formula."""
        inside = range(runs.start, runs.stop) if self.stretches else ()
        marks = (mark for run in inside for _, own in self.stretches.get(run, ()) for mark in own)
        return tuple(dict.fromkeys(mark for mark in marks if mark[0] == "label"))


def nested(
    annotations: Sequence[Formatting],
    formatting: Sequence[Formatting],
    attributes: Mapping[str, dict[str, str]],
) -> list[Formatting]:
    """The marks of each piece of a paragraph, given its two kinds of mark.

    An annotation is inside a link or an emphasis that holds all of it. Any other is cut at its edges.
    A label on the whole block is around everything.
    """
    around: dict[tuple[str, str | None], Formatting] = {}
    for marks, own in zip(annotations, formatting, strict=True):
        for mark in marks:
            pairs = zip(around.get(mark, own), own, strict=False)
            # Plain text rewrites raised and lowered text, which must therefore be in one piece.
            shared = takewhile(lambda pair: pair[0] == pair[1] and pair[0][0] not in ("sup", "sub"), pairs)
            is_of_block = "scope" in attributes[mark[1] or ""]
            around[mark] = () if is_of_block else tuple(outer for outer, _ in shared)
    result = []
    for marks, own in zip(annotations, formatting, strict=True):
        depths = [(len(around[mark]), 0, mark) for mark in marks]
        depths += [(depth, 1, mark) for depth, mark in enumerate(own)]
        result.append(tuple(mark for *_, mark in sorted(depths, key=lambda each: each[:2])))
    return result


def _annotations(selection: Selection) -> Iterable[tuple[str, dict[str, str], Sequence[Place]]]:
    outline = selection.outline
    for number, placed in enumerate(placed_labels(selection) if selection.labels else (), 1):
        scope = {"scope": "block"} if placed.label.is_of_block else {}
        yield "label", {"name": placed.label.name, "n": str(number)} | scope, placed.label.places
    for block, role in selection.block_roles.items():
        if role.name == ITEM and (marker := marker_of(outline.texts[block])):
            yield "marker", {}, list(_first_characters(outline, block, visible_count(marker.text)))
    for mend in selection.mends:
        original = (
            outline.runs[outline.runs_at(words)[0]][words.start : words.stop] for words in mend.places
        )
        yield "mend", {"original": one_line("".join(original))}, mend.places


def _first_characters(outline: Outline, block: int, count: int) -> Iterable[Words]:
    for run in range(outline.starts[block], outline.stops[block]):
        if offsets := list(islice(visible_offsets(outline.runs[run]), count)):
            yield outline.words_of(run)._replace(stop=offsets[-1] + 1)
            count -= len(offsets)
