"""The links and emphasis inside one block."""

from collections.abc import Mapping

from pagepith.core.content.formulas import split_formulas
from pagepith.core.content.parts import Formatting, Part
from pagepith.core.sources.resources.addresses import is_attachment


class InlineText:
    """Nests the links and emphasis of one block. A space between two of them stays outside both."""

    def __init__(self, annotations: Mapping[str, dict[str, str]], is_code: bool = False) -> None:
        """`annotations` has the attributes of each label, mend and marker, by the key in its mark."""
        self._annotations, self._is_code = annotations, is_code
        self._marks: Formatting = ()
        self._open: list[list[Part | str]] = [[]]
        self._text: list[str] = []
        self._last = ""

    def add(self, space: str, content: Part | str, marks: Formatting) -> None:
        if marks is self._marks:
            self._text.append(space)
        else:
            shared = 0
            for new, old in zip(marks, self._marks, strict=False):
                # Each element has a mark of its own. Two code spans with a space between them are not joined.
                if new != old or (space and new is not old and new[0] == "literal"):
                    break
                shared += 1
            # A price that is struck out must not run into the one that replaces it.
            if (
                not space
                and self._last
                and any(kind == "deleted" for kind, _ in (*marks[shared:], *self._marks[shared:]))
            ):
                first = content[0] if isinstance(content, str) else "."
                if first.isdigit() or (self._last.isdigit() and first not in ".,;:)"):
                    space = " "
            if shared < len(self._marks):
                self._flush()
                del self._open[shared + 1 :]
            self._text.append(space)
            for kind, address in marks[shared:]:
                self._open.append(self._append(self._part_for(kind, address)))
            self._marks = marks
        if isinstance(content, str):
            self._text.append(content)
            self._last = content[-1]
        else:
            self._append(content)

    def finish(self) -> list[Part | str]:
        self._flush()
        return self._open[0]

    def _part_for(self, kind: str, address: str | None) -> Part:
        if address is None:
            return Part(kind, {}, [])
        if kind not in ("link", "download"):
            return Part(kind, dict(self._annotations[address]), [])
        is_file = kind == "download" or is_attachment(address)
        return Part("link", {"href": address} | ({"attachment": "true"} if is_file else {}), [])

    def _append(self, part: Part) -> list[Part | str]:
        self._flush()
        self._open[-1].append(part)
        return part.children

    def _flush(self) -> None:
        text, children = "".join(self._text), self._open[-1]
        self._text.clear()
        if self._is_code:
            if text:
                children.append(text)
            return
        fragments = (text,) if ("literal", None) in self._marks else split_formulas(text)
        for fragment in fragments:
            if isinstance(fragment, str) and "\n" in fragment:
                for number, line in enumerate(fragment.split("\n")):
                    if number:
                        children.append(Part("break", {}, []))
                    if line:
                        children.append(line)
            elif fragment:
                children.append(fragment)
