"""Putting blocks that were given a role into lists, quotations, notes, figures and tables."""

from collections.abc import Iterator, Mapping
from itertools import groupby

from pagepith.core.content.markers import BULLET, Marker, marker_of
from pagepith.core.content.parts import Part
from pagepith.core.content.roles import CAPTION, CODE, ITEM, NOTE, QUOTE
from pagepith.core.tables.titles import TABLE_TITLE


def arrange(container: Part, roles: Mapping[int, str]) -> None:
    """Rearrange the container's own blocks. `roles` has the name of each one's new role by its `id()`."""
    blocks: list[Part] = []
    for role, group in groupby(container.parts, lambda part: roles.get(id(part))):
        parts = list(group)
        if role == ITEM:
            blocks += _lists(parts)
        elif role in (QUOTE, NOTE):
            kind = {"type": "note"} if role == NOTE else {}
            blocks.append(Part(role, kind | _place_of(parts[0]), [*parts]))
        elif role == CODE:
            blocks += _joined_code(parts)
        else:
            blocks += parts
    container.children[:] = _with_captions_joined(blocks, roles, container.kind == "figure")


def _place_of(part: Part) -> dict[str, str]:
    return {"xpath": part.attributes["xpath"]}


def _lists(paragraphs: list[Part]) -> list[Part]:
    """A new style of marker opens a list inside the last item, and an earlier style returns to its list."""
    outermost: list[Part] = []
    open_lists: list[tuple[Marker | None, Part]] = []
    for paragraph in paragraphs:
        marker = marker_of(paragraph.text)
        depth = _depth_of(marker, [last for last, _ in open_lists])
        del open_lists[depth + 1 :]
        if depth == len(open_lists) or _style(open_lists[depth][0]) != _style(marker):
            del open_lists[depth:]
            kind = "unordered" if _style(marker) in (BULLET, "") else "ordered"
            open_lists.append((marker, Part("list", {"type": kind} | _place_of(paragraph), [])))
            if depth:
                open_lists[depth - 1][1].parts[-1].children.append(open_lists[depth][1])
            else:
                outermost.append(open_lists[0][1])
        open_lists[depth] = marker, open_lists[depth][1]
        open_lists[depth][1].children.append(Part(ITEM, _place_of(paragraph), [paragraph]))
    return outermost


def _depth_of(marker: Marker | None, last_markers: list[Marker | None]) -> int:
    styles = list(map(_style, last_markers))
    if _style(marker) in styles:
        return styles.index(_style(marker))
    # A list that starts above 1 continues an earlier list, so it is not nested in any open one.
    return len(styles) if marker and marker.number <= 1 else 0


def _style(marker: Marker | None) -> str:
    return marker.style if marker else ""


def _joined_code(parts: list[Part]) -> Iterator[Part]:
    """Join lines of code into blocks.

    A line that a link leads to starts a new block, which carries its id.
    """
    code = parts[0]
    for part in parts[1:]:
        if "id" in part.attributes:
            yield code
            code = part
            continue
        for child in ("\n", *part.children):
            if isinstance(child, str) and isinstance(code.children[-1], str):
                code.children[-1] += child
            else:
                code.children.append(child)
    yield code


def _with_captions_joined(blocks: list[Part], roles: Mapping[int, str], is_in_figure: bool) -> list[Part]:
    arranged: list[Part] = []
    waiting: list[Part] = []
    """Captions that belong to the table or picture after them, if one follows."""
    for block in blocks:
        if roles.get(id(block)) == CAPTION:
            is_under_picture = arranged and _is_picture(arranged[-1]) and not TABLE_TITLE.match(block.text)
            if is_under_picture and not waiting:
                arranged[-1] = _captioned(arranged[-1], [block])
            else:
                waiting.append(block)
            continue
        if waiting and (block.kind == "table" or (_is_picture(block) and not _ends_in_table(arranged))):
            block = _captioned(block, waiting, is_above=True)
        elif waiting:
            _place_last(arranged, waiting, is_in_figure)
        arranged.append(block)
        waiting = []
    if waiting:
        _place_last(arranged, waiting, is_in_figure)
    return arranged


def _ends_in_table(blocks: list[Part]) -> bool:
    return bool(blocks) and blocks[-1].kind == "table" and blocks[-1].parts[0].kind != CAPTION


def _place_last(arranged: list[Part], captions: list[Part], is_in_figure: bool) -> None:
    """Attach captions to the table or picture before them. If there is none, add them on their own."""
    if arranged and (arranged[-1].kind == "table" or _is_picture(arranged[-1])):
        arranged[-1] = _captioned(arranged[-1], captions)
        return
    caption = Part(CAPTION, _place_of(captions[0]), [*captions])
    arranged.append(caption if is_in_figure else Part("figure", _place_of(caption), [caption]))


def _is_picture(block: Part) -> bool:
    if block.kind == "p":
        return not block.text.strip() and any(part.kind in ("image", "media") for part in block.descendants())
    return block.kind in ("image", "media", "figure")


def _captioned(block: Part, captions: list[Part], is_above: bool = False) -> Part:
    owner = block if block.kind in ("table", "figure") else Part("figure", _place_of(block), [block])
    caption = next((part for part in owner.parts if part.kind == CAPTION), None)
    if caption is None:
        caption = Part(CAPTION, _place_of(captions[0]), [])
        owner.children.insert(0 if is_above or owner.kind == "table" else len(owner.children), caption)
    at = 0 if is_above else len(caption.children)
    caption.children[at:at] = captions
    return owner
