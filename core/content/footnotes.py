"""Footnotes and their markers, found by the links between them, and sidenotes."""

import re
from itertools import takewhile
from urllib.parse import unquote

from pagepith.core.content.parts import Part
from pagepith.core.content.structure import Structure
from pagepith.core.page.dom import Element
from pagepith.core.page.outline import BLOCK_TAGS

_MARKER = re.compile(
    r"[\[(]?\s*((?:(?:note|nb|fn|注)\s?)?(?:[0-9]{1,4}|[a-z]|[ivx]{1,5})|[*†‡§]{1,3})\s*[\])]?", re.I
)
_NOTE_NAME = re.compile(r"note|fn|ftn", re.IGNORECASE)
_WORDS = re.compile(r"[^\W\d]{2}")
_AROUND_LABEL = " \n\t\xa0[]().,:^↑"
_BACK_SIGNS = ("↩", "↑", "^", "⤴", "↵")
_SIDENOTES = (
    ":is(span, small):is([class*=sidenote i], [class*=side-note i], [class*=marginnote i], "
    "[class*=margin-note i], [class~=footnote], [role=note], label + input[type=checkbox] + *)"
)


def fragment_of(structure: Structure, link: Element) -> str:
    """The id that a link leads to, if that is on this page."""
    address, _, fragment = (link.attr("href") or "").partition("#")
    here = not address or structure.page.link(address) == (structure.page.source.url or "").partition("#")[0]
    return unquote(fragment) if here else ""


def find_footnotes(structure: Structure, ids: dict[str, int]) -> None:
    outline = structure.outline
    links = {
        node: fragment_of(structure, outline.elements[node]) for node in structure.select("a[href*='#']")
    }
    markers: dict[int, list[int]] = {}
    for link, name in links.items():
        label = ids.get(name, 0) > link and _label(structure, link)
        note = _note_at(structure, ids[name]) if label else None
        if label and note and not outline.contains(note, link) and structure.has_kept(note):
            footnote = structure.containers.setdefault(
                note, Part("footnote", {"id": name, "label": label}, [])
            )
            marker = _whole_marker(structure, link)
            structure.replace(marker, Part("footnote-ref", {"target": footnote.attributes["id"]}, [label]))
            markers.setdefault(note, []).append(marker)
    for note, own in markers.items():
        # A link back leads to a marker, or to an anchor just before it.
        places = {node for marker in own for node in range(marker - 1, outline.ends[marker])}
        for node in range(note, outline.ends[note]):
            if node in links and (
                ids.get(links[node]) in places or structure.text(node).startswith(_BACK_SIGNS)
            ):
                structure.drop(node)
        _drop_label(structure, note)
    _find_sidenotes(structure, ids)


def _label(structure: Structure, link: int) -> str | None:
    """The number or sign of a link that is set as a marker: raised, in brackets, or named as one."""
    element, text = structure.outline.elements[link], structure.text(link)
    if not (found := _MARKER.fullmatch(text)):
        return None
    names = " ".join(element.attr(name) or "" for name in ("class", "role", "rel", "href", "epub:type"))
    raised = element.closest("sup") or element.select_one("sup")
    return found[1] if raised or not text.isalnum() or _NOTE_NAME.search(names) else None


def _whole_marker(structure: Structure, node: int) -> int:
    """The link, with the inline elements that only raise it or put it in brackets."""
    outline, label = structure.outline, structure.text(node).strip("[]() ")
    while outline.tags[parent := outline.parents[node]] in ("sup", "span", "small"):
        if (
            parent in structure.holding
            or outline.ends[parent] - parent > 9
            or structure.text(parent).strip("[]() ") != label
        ):
            break
        node = parent
    return node


def _note_at(structure: Structure, target: int) -> int | None:
    """The block that a marker's target is, or starts. A heading or a section is no footnote."""
    outline, node = structure.outline, target
    while outline.tags[node] not in BLOCK_TAGS:
        node = outline.parents[node]
    if node != target and "".join(outline.runs[outline.run_starts[node] : outline.run_starts[target]]).strip(
        _AROUND_LABEL
    ):
        return None
    if node != target and outline.tags[node] == "div" and len(outline.blocks_in(node)) > 1:
        return None
    if outline.tags[node] == "dt" and outline.tags[outline.ends[node] : outline.ends[node] + 1] == ["dd"]:
        structure.drop(node)
        return outline.ends[node]
    is_note = outline.tags[node] in ("aside", "dd", "div", "li", "p", "table")
    return node if is_note and not outline.elements[node].select_one("h1, h2, h3, h4") else None


def _drop_label(structure: Structure, note: int) -> None:
    """The runs at a note's start that only repeat its marker, or stood around its back link."""
    label = structure.containers[note].attributes["label"]
    runs = structure.outline.runs
    leading = list(
        takewhile(
            lambda run: runs[run].strip(_AROUND_LABEL) in ("", label), list(structure.kept_runs(note))[:-1]
        )
    )
    # A bracket that opens after the label is the note's own.
    for run in leading[:-1] if leading and runs[leading[-1]].strip() in ("(", "[") else leading:
        structure.kept[run] = 0


def _find_sidenotes(structure: Structure, ids: dict[str, int]) -> None:
    outline = structure.outline
    notes = [node for node in structure.select(_SIDENOTES) if _is_within_text(structure, node)]
    for number, node in enumerate(outline.outermost(notes), 1):
        label, name = str(number), f"sidenote-{number}"
        while name in ids:
            name += "-"
        # The page's own marker is an element just before the note.
        run = outline.run_starts[node] - 1
        own, marker = outline.runs[run].strip(_AROUND_LABEL), outline.run_nodes[run]
        if len(own) in (1, 2) and outline.tags[marker] in ("label", "sup") and outline.ends[marker] <= node:
            label, structure.kept[run] = own, 0
        structure.containers[node] = Part("footnote", {"id": name, "label": label}, [])
        structure.sidenotes[node] = Part("footnote-ref", {"target": name}, [label])
        _drop_label(structure, node)


def _is_within_text(structure: Structure, node: int) -> bool:
    """Whether a node has words, and is not the start of its block."""
    outline, blocks = structure.outline, structure.outline.blocks_in(node)
    return bool(_WORDS.search(structure.text(node))) and outline.starts[blocks[0]] < outline.run_starts[node]
