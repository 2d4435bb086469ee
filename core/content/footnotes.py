"""Footnotes and their markers, found by the links between them, and sidenotes."""

import re
from collections.abc import Iterator
from typing import NamedTuple
from urllib.parse import unquote

from pagepith.core.content.parts import Part
from pagepith.core.content.structure import Structure
from pagepith.core.page.dom import Element
from pagepith.core.page.outline import BLOCK_TAGS
from pagepith.core.regex import regex

_MARKER = regex(
    r"[\[(]?\s*((?:(?:note|nb|fn|注)\s?)?(?:[0-9]{1,4}|[a-z]|[ivx]{1,5})|[*†‡§]{1,3})\s*[\])]?", re.I
)
_NOTE_NAME = regex(r"note|fn|ftn", re.IGNORECASE)
WORDS = regex(r"[^\W\d]{2}")
AROUND_LABEL = " \n\t\xa0[]().,:^↑"
_SIDENOTES = (
    ":is(span, small):is([class*=sidenote i], [class*=side-note i], [class*=marginnote i], "
    "[class*=margin-note i], [class~=footnote], [role=note], label + input[type=checkbox] + *)"
)


class Footnote(NamedTuple):
    node: int
    id: str
    label: str
    markers: list[tuple[int, str]]
    """The node and the label of each marker that leads to it."""


class Sidenote(NamedTuple):
    node: int
    label: str
    marker: int | None
    """The run of the page's own marker, if it has one."""


def fragment_of(structure: Structure, link: Element) -> str:
    """The id that a link leads to, if that is on this page."""
    address, _, fragment = (link.attr("href") or "").partition("#")
    here = not address or structure.page.link(address) == (structure.page.source.url or "").partition("#")[0]
    return unquote(fragment) if here else ""


def find_footnotes(structure: Structure) -> None:
    for note in footnotes_in(structure):
        structure.containers[note.node] = Part("footnote", {"id": note.id, "label": note.label}, [])
        for marker, label in note.markers:
            structure.replace(marker, Part("footnote-ref", {"target": note.id}, [label]))
    for number, (node, label, marker_run) in enumerate(sidenotes_in(structure), 1):
        name = f"sidenote-{number}"
        while name in structure.ids:
            name += "-"
        if marker_run is not None:
            structure.take(slice(marker_run, marker_run + 1))
        structure.containers[node] = Part("footnote", {"id": name, "label": label}, [])
        structure.sidenotes[node] = Part("footnote-ref", {"target": name}, [label])


def footnotes_in(structure: Structure) -> list[Footnote]:
    """The kept notes that a kept marker leads to."""
    outline = structure.outline
    notes: dict[int, Footnote] = {}
    for link in structure.select("a[href*='#']"):
        if not (label := _label(structure, link)):
            continue
        name = fragment_of(structure, outline.elements[link])
        target = structure.ids.get(name, 0)
        node = _note_at(structure, target) if target > link else None
        if node and not outline.contains(node, link) and structure.has_kept(node):
            note = notes.setdefault(node, Footnote(node, name, label, []))
            note.markers.append((_whole_marker(structure, link), label))
    return list(notes.values())


def sidenotes_in(structure: Structure) -> Iterator[Sidenote]:
    outline = structure.outline
    notes = [node for node in structure.select(_SIDENOTES) if _is_within_text(structure, node)]
    for number, node in enumerate(outline.outermost(notes), 1):
        # The page's own marker is an element just before the note.
        run = outline.run_starts[node] - 1
        label = outline.runs[run].strip(AROUND_LABEL)
        marker = outline.run_nodes[run]
        if len(label) in (1, 2) and outline.tags[marker] in ("label", "sup") and outline.ends[marker] <= node:
            yield Sidenote(node, label, run)
        else:
            yield Sidenote(node, str(number), None)


def _label(structure: Structure, link: int) -> str | None:
    """The number or sign of a link that is set as a marker: raised, in brackets, or named as one."""
    element, text = structure.outline.elements[link], structure.text(link)
    if not (match := _MARKER.fullmatch(text)):
        return None
    names = " ".join(element.attr(name) or "" for name in ("class", "role", "rel", "href", "epub:type"))
    raised = element.closest("sup") or element.select_one("sup")
    return match[1] if raised or not text.isalnum() or _NOTE_NAME.search(names) else None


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
    """Return the note that a marker's target is, or is at the start of.

    Headings and sections are not notes.
    """
    outline = structure.outline
    node = target
    while outline.tags[node] not in BLOCK_TAGS:
        node = outline.parents[node]
    if node != target:
        text_before = "".join(outline.runs[outline.run_starts[node] : outline.run_starts[target]])
        if text_before.strip(AROUND_LABEL):
            return None
        if outline.tags[node] == "div" and len(outline.blocks_in(node)) > 1:
            return None
    if outline.tags[node] == "dt" and outline.tags[outline.ends[node] : outline.ends[node] + 1] == ["dd"]:
        return outline.ends[node]
    is_note = outline.tags[node] in ("aside", "dd", "div", "li", "p", "table")
    return node if is_note and not outline.elements[node].select_one("h1, h2, h3, h4") else None


def _is_within_text(structure: Structure, node: int) -> bool:
    """Whether a node has words, and is not the start of its block."""
    outline, blocks = structure.outline, structure.outline.blocks_in(node)
    return bool(WORDS.search(structure.text(node))) and outline.starts[blocks[0]] < outline.run_starts[node]
