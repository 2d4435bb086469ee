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
    """A selection's labels, typed markers and mends, as marks on its text.

    A mark is a pair: its kind, and its key in `attributes`. In a tuple of marks, the outermost comes first.
    """

    def __init__(self, selection: Selection) -> None:
        self._selection = selection
        self.attributes: dict[str, dict[str, str]] = {}
        self.stretches: dict[int, list[tuple[str, Formatting]]] = {}
        """For each annotated run: its text in stretches, each with its marks."""
        if annotations := list(_annotations(selection)):
            self.attributes = {
                str(number): attributes for number, (_, attributes, _) in enumerate(annotations)
            }
            marks = [(kind, str(number)) for number, (kind, _, _) in enumerate(annotations)]
            areas = [places for _, _, places in annotations]
            for run, stretches in stretches_of(selection, areas).items():
                self.stretches[run] = [(text, tuple(marks[n] for n in inside)) for text, inside in stretches]

    def labels_over(self, runs: slice) -> Formatting:
        """The labels of a part that stands for these runs, such as a formula."""
        if not self.stretches:
            return ()
        labels: list[tuple[str, str | None]] = []
        for run in range(runs.start, runs.stop):
            for _, marks in self.stretches.get(run, ()):
                labels += (mark for mark in marks if mark[0] == "label")
        return tuple(dict.fromkeys(labels))


def nested(
    annotations: Sequence[Formatting],
    formatting: Sequence[Formatting],
    attributes: Mapping[str, dict[str, str]],
) -> list[Formatting]:
    """Merge the annotations and the formatting of each fragment of a paragraph into one nesting order.

    An annotation goes inside a link or emphasis that covers all of it. Any other link or emphasis is cut at
    the annotation's edges. A label on the whole block goes around everything.
    """
    around: dict[tuple[str, str | None], Formatting] = {}
    for marks, formats in zip(annotations, formatting, strict=True):
        for mark in marks:
            pairs = zip(around.get(mark, formats), formats, strict=False)
            # Plain text rewrites raised and lowered text, so an annotation must not cut that text.
            shared = takewhile(lambda pair: pair[0] == pair[1] and pair[0][0] not in ("sup", "sub"), pairs)
            is_of_block = "scope" in attributes[mark[1] or ""]
            around[mark] = () if is_of_block else tuple(outer for outer, _ in shared)
    result = []
    for marks, formats in zip(annotations, formatting, strict=True):
        depths = [(len(around[mark]), 0, mark) for mark in marks]
        depths += [(depth, 1, mark) for depth, mark in enumerate(formats)]
        result.append(tuple(mark for *_, mark in sorted(depths, key=lambda entry: entry[:2])))
    return result


def _annotations(selection: Selection) -> Iterable[tuple[str, dict[str, str], Sequence[Place]]]:
    outline = selection.outline
    labels = placed_labels(selection) if selection.labels else []
    for number, placed in enumerate(labels, 1):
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
