"""Captions, and the figures that they belong to."""

from itertools import islice

from pagepith.core.content.parts import Part
from pagepith.core.content.roles import CAPTION
from pagepith.core.content.structure import Structure
from pagepith.core.page.outline import MEDIA_TAGS

_WRAPPERS = 3
"""How many ancestors of a caption are searched for its figure or picture."""
_WRAPPER_TAGS = ("div", "p", "span", "dl", "section")


def find_figures(structure: Structure) -> None:
    nodes, roles = structure.outline.nodes, structure.selection.roles
    captions = {nodes[spot.element]: role for spot, role in roles.items() if spot.line is None}
    for caption in sorted(filter(structure.has_kept, captions)):
        figure = figure_around(structure, caption)
        if figure is None or figure in structure.containers or caption in structure.containers:
            continue
        if structure.is_recast(caption, CAPTION):
            continue
        structure.containers[figure] = Part("figure", {}, [])
        structure.containers[caption] = Part("caption", {}, [])
        if not captions[caption].in_text:
            structure.outside_text.append(structure.containers[caption])


def figure_around(structure: Structure, caption: int) -> int | None:
    """The `figure`, or else the nearest element with a picture and no other text."""
    outline = structure.outline
    caption_blocks = outline.blocks_in(caption)
    around = list(islice(outline.ancestors(caption), _WRAPPERS))
    if figure := next((node for node in around if outline.tags[node] == "figure"), None):
        return figure
    for node in around:
        if outline.blocks_in(node) != caption_blocks or outline.tags[node] not in _WRAPPER_TAGS:
            break
        if pictures_in(structure, node):
            return node if outline.text_in(node) == outline.text_in(caption) else None
    return None


def pictures_in(structure: Structure, figure: int) -> list[int]:
    """The images, players and frames under a node, kept or not."""
    tags, inside = structure.outline.tags, range(figure, structure.outline.ends[figure])
    return [node for node in inside if tags[node] == "img" or tags[node] in MEDIA_TAGS]
