"""A body as plain text."""

import re
from collections.abc import Iterable, Iterator

from pagepith.core.content.parts import CONTAINERS, Part
from pagepith.core.text import one_line

EDGE = "\0"
"""Marks a place in a body, to find it in the text. No page's text has this character."""

_RAISED = str.maketrans("0123456789+-−", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻")
_LOWERED = str.maketrans("0123456789", "₀₁₂₃₄₅₆₇₈₉")
_INTEGER = re.compile(r"[-+−]?[0-9]+")
_EXPONENT = re.compile(r"[-+−]?[0-9].*|[-+−]?[b-df-np-z](?:\W.*)?", re.DOTALL)
"""Not the ending of an ordinal number, such as `st`, `e` or `o`, nor a sign such as `®`."""


def text_of(body: Part, left_out: Iterable[Part] = ()) -> str:
    """Blocks with a blank line between them. A data table has a line a row, and a tab between columns."""
    return "\n\n".join(_blocks(body, set(map(id, left_out))))


def _blocks(container: Part, left_out: set[int]) -> Iterator[str]:
    if title := container.attributes.get("title"):
        yield title
    rows = []
    for part in container.parts:
        if part.kind not in CONTAINERS:
            if text := part.text if part.kind == "code" else _inline(part).strip():
                yield text
        elif part.kind == "row":
            cells = {
                int(c.attributes["column"]): one_line(" ".join(_blocks(c, left_out))) for c in part.parts
            }
            if any(cells.values()):
                rows.append("\t".join(cells.get(column + 1, "") for column in range(max(cells))))
        elif part.kind == "footnote":
            yield f"[{part.attributes['label']}] " + "\n\n".join(_blocks(part, left_out))
        elif id(part) not in left_out:
            yield from _blocks(part, left_out)
    if rows:
        yield "\n".join(rows)


def _inline(part: Part) -> str:
    if len(part.children) == 1 and isinstance(only := part.children[0], str):
        return part.attributes.get("text", only)
    pieces: list[str] = []
    _add(part.children, pieces)
    text = "".join(pieces)
    # A picture between two spaces or on a line of its own leaves no gap.
    return "\n".join(filter(None, map(one_line, text.split("\n")))) if "  " in text or "\n" in text else text


def _add(children: list[Part | str], pieces: list[str]) -> None:
    for child in children:
        if isinstance(child, str):
            pieces.append(child)
            continue
        before = next((piece[-1:] for piece in reversed(pieces) if piece != EDGE), "")
        match child.kind:
            case "break":
                pieces.append("\n")
            case "footnote-ref":
                pieces.append(f"[{child.text}]")
            case "formula":
                text = one_line(child.attributes.get("text", child.text))
                pieces.append(f" {text} " if "display" in child.attributes else " " * before.isdigit() + text)
            case "sup" | "sub":
                pieces.append(_script(child.kind, _inline(child), before))
            case _:
                _add(child.children, pieces)


def _script(kind: str, text: str, before: str) -> str:
    """Raised or lowered text, written so that it cannot be read as a part of the number before it."""
    if kind == "sub":
        return text.translate(_LOWERED) if before.isdigit() or before in ("/", "⁄") else text
    if _INTEGER.fullmatch(text):
        return text.translate(_RAISED)
    if before.isdigit() and _EXPONENT.fullmatch(text):
        return f"^{text}" if text.isalnum() else f"^({text})"
    return text
