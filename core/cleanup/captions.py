"""Captions. The caption of a kept picture is kept too, but is not part of the running text."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from pagepith.core.content.figures import figure_around, pictures_in
from pagepith.core.content.roles import CAPTION
from pagepith.core.content.structure import Structure
from pagepith.core.page.outline import Place, Spot
from pagepith.core.page.page import Page
from pagepith.core.page.selection import Decision, Role, Selection
from pagepith.core.phrase import Phrase
from pagepith.core.styles import hidden_nodes

_OF_PICTURE = Phrase("Kept: it is the caption of a kept picture.")
_BUTTON = Phrase("Dropped: it is a button in a caption.")


class _Caption(NamedTuple):
    node: int
    figure: int
    is_of_picture: bool


def with_captions(page: Page, selection: Selection) -> Selection:
    """Keep the captions of the kept pictures, except for hidden text, and give each caption its role."""
    structure, outline = Structure(page, selection), selection.outline
    captions = _captions(structure)
    missing = []
    for caption in captions:
        if not caption.is_of_picture:
            continue
        for run in range(outline.run_starts[caption.node], outline.run_stops[caption.node]):
            if not selection.kept_runs[run] and not hidden_nodes(page)[outline.run_nodes[run]]:
                missing.append(outline.words_of(run))
    if captions:
        selection = replace(selection, roles={**selection.roles, **_roles(selection, captions)})
    return selection.decide(Decision(missing, True, _OF_PICTURE)) if missing else selection


def with_caption_roles(page: Page, selection: Selection, wanted: Sequence[Place]) -> Selection:
    """Give each new caption its role.

    A caption becomes part of the running text if `wanted` names it, a part of it, or its figure.
    """
    outline, captions = selection.outline, _captions(Structure(page, selection))
    roles = {**_roles(selection, captions), **selection.roles}
    named = {outline.nodes.get(place.element) for place in wanted}
    for node, figure, _ in captions:
        if not named.isdisjoint((figure, *range(node, outline.ends[node]))):
            roles[Spot(outline.elements[node])] = Role(CAPTION)
    return selection if roles == selection.roles else replace(selection, roles=roles)


def caption_buttons(structure: Structure) -> Iterator[Decision]:
    captions = (spot for spot in structure.selection.roles if spot.line is None)
    yield Decision(
        [Spot(button) for spot in captions for button in spot.element.select("button")], False, _BUTTON
    )


def _captions(structure: Structure) -> list[_Caption]:
    """Return the captions in the main region, kept or not."""
    outline = structure.outline
    captions = []
    named = structure.select("figcaption, :is(div, p, span, dd)[class*=caption i]")
    for node in outline.outermost(node for node in named if _is_caption(structure, node)):
        if (figure := figure_around(structure, node)) is None:
            continue
        has_picture = any(map(structure.has_kept, pictures_in(structure, figure)))
        if has_picture or outline.tags[figure] == "figure":
            # What stands under a quotation, a table or code is a part of the text, whatever is beside it.
            is_of_text = outline.elements[figure].select_one("blockquote, table, pre") is not None
            captions.append(_Caption(node, figure, has_picture and not is_of_text))
    return captions


def _is_caption(structure: Structure, node: int) -> bool:
    """Whether an element that is named a caption really is one.

    Pages also give that name to the box around a picture and its caption, and to the text of a teaser.
    """
    element = structure.outline.elements[node]
    plain = element.tag == "figcaption" or not element.select_one("img, figcaption, h1, h2, h3, h4, h5")
    return plain and bool(structure.outline.blocks_in(node))


def _roles(selection: Selection, captions: list[_Caption]) -> dict[Spot, Role]:
    """Return each caption's role.

    A picture's caption is left out of the running text, except in a gallery, where such captions are most of
    the kept text.
    """
    outline, texts = selection.outline, selection.texts
    blocks = (
        block for caption in captions if caption.is_of_picture for block in outline.blocks_in(caption.node)
    )
    is_gallery = 2 * sum(len(texts.get(block, "")) for block in blocks) > sum(map(len, texts.values()))
    return {
        Spot(outline.elements[caption.node]): Role(CAPTION, in_text=is_gallery or not caption.is_of_picture)
        for caption in captions
    }
