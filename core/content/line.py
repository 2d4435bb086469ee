"""The links and emphasis inside one block."""

from pagepith.core.content.parts import Part

Formatting = tuple[tuple[str, str | None], ...]
"""The kinds of marked text around a run, outermost first, each with its address if it is a link."""


class InlineText:
    """Nests the links and emphasis of one block. A space between two of them stays outside both."""

    def __init__(self) -> None:
        self._marks: Formatting = ()
        self._open: list[list[Part | str]] = [[]]
        self._text: list[str] = []

    def add(self, space: str, content: Part | str, marks: Formatting) -> None:
        if marks == self._marks:
            self._text.append(space)
        else:
            shared = 0
            while shared < min(len(marks), len(self._marks)) and marks[shared] == self._marks[shared]:
                shared += 1
            if shared < len(self._marks):
                self._flush()
                del self._open[shared + 1 :]
            self._text.append(space)
            for kind, address in marks[shared:]:
                self._open.append(self._append(Part(kind, {"href": address} if address else {}, [])))
            self._marks = marks
        if isinstance(content, str):
            self._text.append(content)
        else:
            self._append(content)

    def finish(self) -> list[Part | str]:
        self._flush()
        return self._open[0]

    def _append(self, part: Part) -> list[Part | str]:
        self._flush()
        self._open[-1].append(part)
        return part.children

    def _flush(self) -> None:
        if text := "".join(self._text):
            self._open[-1].append(text)
        self._text.clear()
