"""Embedded media, and pictures with their captions."""

import re
from itertools import islice

from pagepith.core.content.parts import Part
from pagepith.core.content.structure import Structure
from pagepith.core.page.dom import Element
from pagepith.core.page.outline import tidy
from pagepith.core.page.page import Page
from pagepith.core.sources.resources.addresses import image_address, media_address

_EMBEDDED = (
    "video, audio, iframe, embed, object[data], amp-video, amp-audio, amp-iframe, amp-youtube, lite-youtube, "
    "amp-img, amp-anim"
)
_PLAYER = re.compile(r"\A[^?]*(?:embed|player|video|\.pdf)", re.IGNORECASE)
_PICTURE = re.compile(r"\A[^?#]*\.(?:svg|png|jpe?g|gif|webp)(?:[?#]|\Z)", re.IGNORECASE)
_WIDGET = re.compile(r"\b(?:ads?|advert\w*|button|follow|like|share)\b|\A\Z", re.IGNORECASE)

_WRAPPERS = 3
"""How many elements above a caption its picture may stand, where there is no `figure`."""


def image_of(page: Page, element: Element) -> Part | None:
    address, alt = image_address(page, element), tidy(element.attr("alt") or "")
    return Part("image", {"src": address} | ({"alt": alt} if alt else {}), []) if address else None


def find_media(structure: Structure) -> None:
    for node in structure.select(_EMBEDDED):
        element = structure.outline.elements[node]
        hidden = "hidden" in element.attrs or structure.styles.get(node, {}).get("display") == "none"
        if (
            hidden
            or next(structure.kept_runs(node), None) is not None
            or not structure.stands_in_kept_text(node)
        ):
            continue
        read = image_of if element.tag in ("amp-img", "amp-anim") else _media
        if part := read(structure.page, element):
            structure.replace(node, part)


def _media(page: Page, element: Element) -> Part | None:
    kind = next((kind for kind in ("video", "audio") if element.tag.endswith(kind)), "embed")
    address, title = media_address(page, element), tidy(element.attr("title") or "")
    if not address or element.matches("[width='0'], [height='0'], [width='1'], [height='1']"):
        return None
    if (element.attr("type") or "").startswith("image/") or _PICTURE.search(address):
        return Part("image", {"src": address} | ({"alt": title} if title else {}), [])
    # Most frames are adverts, counters and buttons, so one must show that it is content.
    shown = element.matches("[allowfullscreen], figure *") or _PLAYER.search(address)
    if kind == "embed" and not shown and _WIDGET.search(title):
        return None
    return Part("media", {"type": kind, "src": address} | ({"title": title} if title else {}), [])


def find_figures(structure: Structure) -> None:
    outline, captions = structure.outline, []
    named = structure.select("figcaption, :is(div, p, span, dd)[class*=caption i]")
    for caption in outline.outermost(node for node in named if _is_caption(structure, node)):
        figure = _figure_around(structure, caption)
        if figure is None or figure in structure.containers or caption in structure.containers:
            continue
        # What stands under a quotation, a table or code is a part of the text, whatever picture is beside it.
        pictured = _has_picture(structure, figure) and not outline.elements[figure].select_one(
            "blockquote, table, pre"
        )
        inside = range(caption, outline.ends[caption])
        if pictured:
            structure.restore(caption)
            for button in (node for node in inside if outline.tags[node] == "button"):
                structure.drop(button)
        if structure.has_kept(caption):
            structure.containers[figure] = Part("figure", {}, [])
            structure.containers[caption] = Part("caption", {}, [])
            if pictured and not any(
                structure.decisions.get(node, (0, False))[1] for node in (figure, *inside)
            ):
                captions.append(caption)
    # In a gallery, the captions are the text.
    texts = structure.selection.texts
    size = sum(len(texts.get(block, "")) for caption in captions for block in outline.blocks_in(caption))
    if captions and 2 * size <= sum(map(len, texts.values())):
        structure.outside_text = [structure.containers[caption] for caption in captions]


def _is_caption(structure: Structure, node: int) -> bool:
    """The name is also given to the box around a picture and its caption, and to the text of a teaser."""
    element = structure.outline.elements[node]
    plain = element.tag == "figcaption" or not element.select_one("img, figcaption, h1, h2, h3, h4, h5")
    return plain and bool(structure.outline.blocks_in(node))


def _figure_around(structure: Structure, caption: int) -> int | None:
    """The `figure`, or else the nearest element with a picture and no other text."""
    outline, own = structure.outline, structure.outline.blocks_in(caption)
    around = list(islice(outline.ancestors(caption), _WRAPPERS))
    if figure := next((node for node in around if outline.tags[node] == "figure"), None):
        return figure
    for node in around:
        if outline.blocks_in(node) != own or outline.tags[node] not in ("div", "p", "span", "dl", "section"):
            break
        if _has_picture(structure, node):
            return node if outline.text_in(node) == outline.text_in(caption) else None
    return None


def _has_picture(structure: Structure, figure: int) -> bool:
    outline = structure.outline
    return any(
        structure.replaced[node].kind in ("image", "media")
        if node in structure.replaced
        else outline.tags[node] == "img" and structure.has_kept(node)
        for node in range(figure, outline.ends[figure])
    )
