"""The labels of a body, and where each is in the body's plain text."""

from collections.abc import Iterable, Iterator
from itertools import accumulate
from typing import NamedTuple

from pagepith.core.content.parts import CONTAINERS, Part
from pagepith.core.content.text import EDGE, text_of
from pagepith.core.page.visible import visible_count, visible_offsets


class BodyLabel(NamedTuple):
    name: str
    text: str
    start: int | None
    end: int | None
    """`start` and `end` count code points in the plain text.

    They are None for a label in a caption that the plain text leaves out.
    """
    context: str
    """The text of its block."""

    def to_data(self) -> dict[str, str | int | None]:
        return {"label": self.name, "text": self.text, "start": self.start, "end": self.end}


def note_offsets(body: Part, text: str, left_out: Iterable[Part]) -> None:
    """Give each label in the body the attributes `start` and `end`. `text` is the body's plain text."""
    labels: list[Part] = []
    marked = Part("body", {}, _with_edges(body, set(map(id, left_out)), labels))
    counts = accumulate(map(visible_count, text_of(marked).split(EDGE)))
    offsets = visible_offsets(text)
    edges: dict[str, list[int]] = {}
    for label, count in zip(labels, counts, strict=False):
        edges.setdefault(label.attributes["n"], []).append(count)
    for label in labels:
        first, *_, last = edges[label.attributes["n"]]
        if first < last <= len(offsets):
            label.attributes.update(start=str(offsets[first]), end=str(offsets[last - 1] + 1))


def _with_edges(part: Part, left_out: set[int], labels: list[Part]) -> list[Part | str]:
    """The part with an `EDGE` at each end of each label. The label of each edge is added to `labels`."""
    is_label = part.kind == "label"
    children: list[Part | str] = []
    if is_label:
        labels.append(part)
    for child in part.children:
        if id(child) not in left_out:
            children += [child] if isinstance(child, str) else _with_edges(child, left_out, labels)
    if is_label:
        labels.append(part)
    return [EDGE, *children, EDGE] if is_label else [part._replace(children=children)]


def labels_in(body: Part, text: str) -> list[BodyLabel]:
    """Return the body's labels in reading order.

    A label that another cuts into several parts is listed once.
    """
    labels: dict[str, BodyLabel] = {}
    for block, label in _label_parts(body):
        number, name = label.attributes["n"], label.attributes["name"]
        if "start" in label.attributes:
            start, end = int(label.attributes["start"]), int(label.attributes["end"])
            labels.setdefault(number, BodyLabel(name, text[start:end], start, end, block))
        else:
            earlier = labels[number].text if number in labels else ""
            labels[number] = BodyLabel(name, earlier + label.text, None, None, block)
    return list(labels.values())


def _label_parts(container: Part) -> Iterator[tuple[str, Part]]:
    for part in container.children:
        if isinstance(part, str):
            continue
        if part.kind in CONTAINERS:
            yield from _label_parts(part)
        elif len(part.children) == 1 and isinstance(part.children[0], str):
            continue
        elif labels := [inner for inner in part.descendants() if inner.kind == "label"]:
            text = part.text
            yield from ((text, label) for label in labels)


def block_labels(block: Part) -> list[Part]:
    """The labels that are on the whole of a block, outermost first."""
    labels = [part for part in block.descendants() if part.kind == "label" and "scope" in part.attributes]
    return list({label.attributes["n"]: label for label in labels}.values())


def without_label(block: Part, label: Part) -> Part:
    return block.unwrapped(lambda part: part.kind == "label" and part.attributes == label.attributes)
