"""A body as plain text."""

import re
from collections.abc import Iterable, Iterator

from pagepith.core.content.parts import CONTAINERS, Part
from pagepith.core.regex import regex
from pagepith.core.text import one_line

EDGE = "\0"
"""Marks a place in a body, to find it in the text. No page's text has this character."""

_RAISED = str.maketrans("0123456789+-−", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻")
_LOWERED = str.maketrans("0123456789", "₀₁₂₃₄₅₆₇₈₉")
_INTEGER = regex(r"[-+−]?[0-9]+")
_EXPONENT = regex(r"[-+−]?[0-9].*|[-+−]?[b-df-np-z](?:\W.*)?", re.DOTALL)
"""Matches an exponent, but not the ending of an ordinal number (`st`, `e`, `o`) or a sign such as `®`."""


def text_of(body: Part, left_out: Iterable[Part] = ()) -> str:
    """Return the body as text, with a blank line between blocks.

    A data table has one line for each row, and a tab between columns.
    """
    return "\n\n".join(_blocks(body, set(map(id, left_out))))


def _blocks(container: Part, left_out: set[int]) -> Iterator[str]:
    if title := container.attributes.get("title"):
        yield title
    rows = []
    for part in container.parts:
        if part.kind not in CONTAINERS:
            text = part.text if part.kind == "code" else _inline(part).strip()
            if text:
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
    output: list[str] = []
    _add(part.children, output)
    text = "".join(output)
    # A picture between two spaces or on a line of its own leaves no gap.
    if "  " in text or "\n" in text:
        return "\n".join(filter(None, map(one_line, text.split("\n"))))
    return text


def _add(children: list[Part | str], output: list[str]) -> None:
    for child in children:
        if isinstance(child, str):
            output.append(child)
            continue
        before = next((fragment[-1:] for fragment in reversed(output) if fragment != EDGE), "")
        match child.kind:
            case "break":
                output.append("\n")
            case "footnote-ref":
                output.append(f"[{child.text}]")
            case "formula":
                text = one_line(child.attributes.get("text", child.text))
                if "display" in child.attributes:
                    text = f" {text} "
                elif before.isdigit():
                    text = f" {text}"
                output.append(text)
            case "sup" | "sub":
                output.append(_script(child.kind, _inline(child), before))
            case _:
                _add(child.children, output)


def _script(kind: str, text: str, before: str) -> str:
    """Raised or lowered text, written so that it cannot be read as a part of the number before it."""
    if kind == "sub":
        return text.translate(_LOWERED) if before.isdigit() or before in ("/", "⁄") else text
    if _INTEGER.fullmatch(text):
        return text.translate(_RAISED)
    if before.isdigit() and _EXPONENT.fullmatch(text):
        return f"^{text}" if text.isalnum() else f"^({text})"
    return text
