"""A body in the recipient's elements, with headings that open sections."""

from collections.abc import Mapping, Sequence

from pagepith.core.content.labels import block_labels, without_label
from pagepith.core.content.parts import CONTAINERS, Part
from pagepith.core.export.body_names import BodyNames, Elements, Step
from pagepith.core.export.elements import Node, add, add_mathml, only_paragraph


class MappedBody:
    def __init__(self, names: BodyNames) -> None:
        self._names = names

    def fill(self, node: Node, body: Part) -> None:
        """A heading opens a section, which lasts until the next heading of its level or above."""
        sections = [(0, node)]
        shared = _SharedElements()
        for block in body.parts:
            if block.kind == "heading":
                level = int(block.attributes["level"])
                while sections[-1][0] >= level:
                    sections.pop()
                depth = len(sections)
                opened = self._names.kinds[f"section{depth}"].steps
                given = block.attributes | {"level": str(depth)}
                sections.append((level, _nested(sections[-1][1], opened, given)))
                self._add(sections[-1][1], block._replace(attributes=given))
                continue
            label = self._naming_label(block)
            if label and self._names.labels[label.attributes["name"]].is_outside_sections:
                del sections[1:]
            self._add_block(sections[-1][1], block, shared)

    def _naming_label(self, block: Part) -> Part | None:
        """The label on a whole paragraph that the mapping has a name for."""
        if block.kind != "p" or not self._names.labels:
            return None
        for label in block_labels(block):
            if self._names.labels.get(label.attributes["name"], _NONE) != _NONE:
                return label
        return None

    def _add_block(self, parent: Node, block: Part, shared: "_SharedElements", holder: str = "") -> None:
        """Add a block. A labelled paragraph is written as the innermost element of its label's path.

        Neighbouring paragraphs with the same label share the outer elements.
        """
        if not (label := self._naming_label(block)):
            self._add(parent, block, holder)
            return
        elements = self._names.labels[label.attributes["name"]]
        given = block.attributes | label.attributes
        if not elements.is_left_out:
            around = shared.around(parent, elements.steps[:-1], given)
            self._add_text(_nested(around, elements.steps[-1:], given), without_label(block, label))

    def _add(self, parent: Node, part: Part, holder: str = "") -> None:
        """`holder` is the kind of the part that contains `part`."""
        elements = self._elements_of(part, holder)
        if elements.is_left_out:
            return
        node = _nested(parent, elements.steps, part.attributes)
        if part.kind == "formula" and part.attributes["notation"] == "mathml":
            if elements.steps:
                add_mathml(node, part)
            else:
                _append_text(node, part.attributes.get("text", ""))
        elif part.kind == "break" and not elements.steps:
            _append_text(node, "\n")
        elif part.kind in CONTAINERS:
            self._add_blocks(node, part)
        else:
            is_bare_block = not elements.steps and "xpath" in part.attributes and _has_content(node)
            if is_bare_block:
                _append_text(node, "\n")
            self._add_text(node, part)

    def _add_blocks(self, node: Node, container: Part) -> None:
        if "title" in container.attributes:
            self._add(node, Part("note-title", {}, [container.attributes["title"]]))
        if paragraph := only_paragraph(container):
            self._add(node, Part(f"{container.kind}-paragraph", {}, paragraph.children))
            return
        shared = _SharedElements()
        for block in container.parts:
            self._add_block(node, block, shared, container.kind)

    def _add_text(self, node: Node, part: Part) -> None:
        if part.children:
            # Even an empty text tells the serialiser that white space matters here.
            node.text = node.text or ""
        for child in part.children:
            if isinstance(child, str):
                _append_text(node, child)
            else:
                self._add(node, child)

    def _elements_of(self, part: Part, holder: str) -> Elements:
        kinds, given = self._names.kinds, part.attributes
        match part.kind:
            case "label":
                return self._names.labels.get(given["name"], kinds["label"])
            case "p":
                return kinds["paragraph"]
            case "heading":
                return kinds[f"heading{given['level']}"]
            case "list" if given["type"] == "ordered":
                return kinds["ordered-list"]
            case "cell" if "header" in given:
                return kinds["header-cell"]
            case "caption" if holder == "table":
                return kinds["table-caption"]
        return kinds[part.kind]


_NONE = Elements()


class _SharedElements:
    """The elements around a run of paragraphs that have one label."""

    def __init__(self) -> None:
        self._steps: Sequence[Step] = ()
        self._outermost: Node | None = None
        self._innermost: Node | None = None

    def around(self, parent: Node, steps: Sequence[Step], given: Mapping[str, str]) -> Node:
        if not steps:
            return parent
        goes_on = steps == self._steps and _last_child(parent) is self._outermost
        if self._innermost is None or not goes_on:
            self._innermost = _nested(parent, steps, given)
            self._steps, self._outermost = steps, parent[-1]
        return self._innermost


def _nested(parent: Node, steps: Sequence[Step], given: Mapping[str, str]) -> Node:
    for step in steps:
        parent = add(parent, step.name, step.attributes_for(given))
    return parent


def _last_child(node: Node) -> Node | None:
    # Asking lxml for the length would count all the children each time.
    return next(node.iterchildren(reversed=True), None)


def _has_content(node: Node) -> bool:
    return bool(node.text) or _last_child(node) is not None


def _append_text(node: Node, text: str) -> None:
    if not text:
        return
    if (last := _last_child(node)) is None:
        node.text = (node.text or "") + text
    else:
        last.tail = (last.tail or "") + text
