"""The parts that a document's body is made of."""

from typing import Any, NamedTuple

CONTAINERS = frozenset("body list item term table caption row cell quote note footnote figure".split())
"""The kinds of part that hold other blocks, and no text of their own."""


class Part(NamedTuple):
    """A block or a stretch of marked text. Kinds and attributes are those of the XML schema."""

    kind: str
    attributes: dict[str, str]
    children: list["Part | str"]

    @property
    def parts(self) -> list["Part"]:
        return [child for child in self.children if not isinstance(child, str)]

    @property
    def text(self) -> str:
        """All the text in this part, with a line break between blocks."""
        if self.kind == "break":
            return "\n"
        between = "\n" if self.kind in CONTAINERS else ""
        return between.join(child if isinstance(child, str) else child.text for child in self.children)

    def descendants(self) -> list["Part"]:
        """Every part inside this one, in reading order."""
        found, waiting = [], self.children[::-1]
        while waiting:
            child = waiting.pop()
            if not isinstance(child, str):
                found.append(child)
                waiting += child.children[::-1]
        return found

    def to_data(self) -> dict[str, Any]:
        content = [child if isinstance(child, str) else child.to_data() for child in self.children]
        return {"kind": self.kind, **self.attributes, "content": content}

    @classmethod
    def from_data(cls, data: dict[str, Any]) -> "Part":
        attributes = {name: value for name, value in data.items() if name not in ("kind", "content")}
        content = [child if isinstance(child, str) else cls.from_data(child) for child in data["content"]]
        return cls(data["kind"], attributes, content)
