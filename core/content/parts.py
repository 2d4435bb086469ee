"""The parts that a document's body is made of."""

from collections.abc import Callable
from typing import Any, NamedTuple

CONTAINERS = frozenset("body list item term table caption row cell quote note footnote figure".split())
"""The kinds of part that hold other blocks, and no text of their own."""

ANNOTATIONS = ("label", "mend", "marker")

Formatting = tuple[tuple[str, str | None], ...]
"""The kinds of marked text around a run, outermost first, each with its address if it is a link."""

_JOINABLE = frozenset("link strong emphasis literal deleted sub sup".split())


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
        parts, waiting = [], self.children[::-1]
        while waiting:
            child = waiting.pop()
            if not isinstance(child, str):
                parts.append(child)
                waiting += child.children[::-1]
        return parts

    def holds(self, *kinds: str) -> bool:
        """Whether a part of one of these kinds is inside this one."""
        waiting = [self]
        while waiting:
            for child in waiting.pop().children:
                if not isinstance(child, str):
                    if child.kind in kinds:
                        return True
                    waiting.append(child)
        return False

    def unwrapped(self, is_unwanted: Callable[["Part"], bool]) -> "Part":
        """Return a copy in which each unwanted part is replaced by its children.

        Links and emphasis that such a part had cut in two are joined again.
        """
        children: list[Part | str] = []
        is_at_seam = False
        for child in self.children:
            inner = child if isinstance(child, str) else child.unwrapped(is_unwanted)
            if isinstance(inner, str) or not is_unwanted(inner):
                _extend(children, [inner], is_at_seam)
                is_at_seam = False
            else:
                _extend(children, inner.children, True)
                is_at_seam = True
        return self._replace(children=children)

    def without(self, is_unwanted: Callable[["Part"], bool]) -> "Part":
        """Return a copy without the unwanted parts. A part that this leaves empty is removed too."""
        children: list[Part | str] = []
        for child in self.children:
            if isinstance(child, str):
                _extend(children, [child], False)
            elif not is_unwanted(child):
                inner = child.without(is_unwanted)
                if inner.children or not child.children:
                    children.append(inner)
        return self._replace(children=children)

    def to_data(self) -> dict[str, Any]:
        content = [child if isinstance(child, str) else child.to_data() for child in self.children]
        return {"kind": self.kind, **self.attributes, "content": content}

    @classmethod
    def from_data(cls, data: dict[str, Any]) -> "Part":
        attributes = {name: value for name, value in data.items() if name not in ("kind", "content")}
        content = [child if isinstance(child, str) else cls.from_data(child) for child in data["content"]]
        return cls(data["kind"], attributes, content)


def _extend(children: list[Part | str], more: list[Part | str], joins_marks: bool) -> None:
    """Append `more` to `children`, and merge the two children that meet if both are text.

    With `joins_marks`, they are also merged if both have the same kind of mark and the same attributes.
    """
    last = children[-1] if children else None
    first = more[0] if more else None
    if isinstance(last, str) and isinstance(first, str):
        children[-1] = last + first
        more = more[1:]
    elif isinstance(last, Part) and isinstance(first, Part) and joins_marks and _are_alike(last, first):
        _extend(last.children, first.children, True)
        more = more[1:]
    children += more


def _are_alike(one: Part, other: Part) -> bool:
    return one.kind in _JOINABLE and (one.kind, one.attributes) == (other.kind, other.attributes)
