"""Embedded media, and pictures with their captions."""

import re
from itertools import islice

from pagepith.core.content.draft import Draft
from pagepith.core.content.parts import Part
from pagepith.core.page.dom import Element
from pagepith.core.page.outline import tidy
from pagepith.core.page.page import Page
from pagepith.core.sources.resources.addresses import image_address, media_address

_EMBEDDED = (
    "video, audio, iframe, embed, object[data], amp-video, amp-audio, amp-iframe, amp-youtube, lite-youtube, "
    "amp-img, amp-anim"
)
_PLAYER = re.compile(r"\A[^?]*(?:embed|player|video|\.pdf)", re.IGNORECASE)
_WIDGET = re.compile(r"\b(?:ads?|advert\w*|button|follow|like|share)\b|\A\Z", re.IGNORECASE)

_WRAPPERS = 3
"""How many elements above a caption its picture may stand, where there is no `figure`."""


def image_of(page: Page, element: Element) -> Part | None:
    address, alt = image_address(page, element), tidy(element.attr("alt") or "")
    return Part("image", {"src": address} | ({"alt": alt} if alt else {}), []) if address else None


def find_media(draft: Draft) -> None:
    for node in draft.select(_EMBEDDED):
        element = draft.outline.elements[node]
        hidden = "hidden" in element.attrs or draft.styles.get(node, {}).get("display") == "none"
        if hidden or next(draft.kept_runs(node), None) is not None or not draft.stands_in_kept_text(node):
            continue
        read = image_of if element.tag in ("amp-img", "amp-anim") else _media
        if part := read(draft.page, element):
            draft.replace(node, part)


def _media(page: Page, element: Element) -> Part | None:
    kind = next((kind for kind in ("video", "audio") if element.tag.endswith(kind)), "embed")
    address, title = media_address(page, element), tidy(element.attr("title") or "")
    if not address or element.matches("[width='0'], [height='0'], [width='1'], [height='1']"):
        return None
    # Most frames are adverts, counters and buttons, so one must show that it is content.
    shown = element.matches("[allowfullscreen], figure *") or _PLAYER.search(address)
    if kind == "embed" and not shown and _WIDGET.search(title):
        return None
    return Part("media", {"type": kind, "src": address} | ({"title": title} if title else {}), [])


def find_figures(draft: Draft) -> None:
    outline, captions = draft.outline, []
    named = draft.select("figcaption, :is(div, p, span, dd)[class*=caption i]")
    for caption in outline.outermost(node for node in named if _is_caption(draft, node)):
        figure = _figure_around(draft, caption)
        if figure is None or figure in draft.containers or caption in draft.containers:
            continue
        # What stands under a quotation, a table or code is a part of the text, whatever picture is beside it.
        pictured = _has_picture(draft, figure) and not outline.elements[figure].select_one(
            "blockquote, table, pre"
        )
        inside = range(caption, outline.ends[caption])
        if pictured:
            draft.restore(caption)
            for button in (node for node in inside if outline.tags[node] == "button"):
                draft.drop(button)
        if draft.has_kept(caption):
            draft.containers[figure] = Part("figure", {}, [])
            draft.containers[caption] = Part("caption", {}, [])
            if pictured and not any(draft.decisions.get(node, (0, False))[1] for node in (figure, *inside)):
                captions.append(caption)
    # In a gallery, the captions are the text.
    texts = draft.selection.texts
    size = sum(len(texts.get(block, "")) for caption in captions for block in outline.blocks_in(caption))
    if captions and 2 * size <= sum(map(len, texts.values())):
        draft.outside_text = [draft.containers[caption] for caption in captions]


def _is_caption(draft: Draft, node: int) -> bool:
    """The name is also given to the box around a picture and its caption, and to the text of a teaser."""
    element = draft.outline.elements[node]
    plain = element.tag == "figcaption" or not element.select_one("img, figcaption, h1, h2, h3, h4, h5")
    return plain and bool(draft.outline.blocks_in(node))


def _figure_around(draft: Draft, caption: int) -> int | None:
    """The `figure`, or else the nearest element with a picture and no other text."""
    outline, own = draft.outline, draft.outline.blocks_in(caption)
    around = list(islice(outline.ancestors(caption), _WRAPPERS))
    if figure := next((node for node in around if outline.tags[node] == "figure"), None):
        return figure
    for node in around:
        if outline.blocks_in(node) != own or outline.tags[node] not in ("div", "p", "span", "dl", "section"):
            break
        if _has_picture(draft, node):
            return node if outline.text_in(node) == outline.text_in(caption) else None
    return None


def _has_picture(draft: Draft, figure: int) -> bool:
    outline = draft.outline
    return any(
        draft.replaced[node].kind in ("image", "media")
        if node in draft.replaced
        else outline.tags[node] == "img" and draft.has_kept(node)
        for node in range(figure, outline.ends[figure])
    )
