"""Pictures, players and frames, each as the part that gives its address."""

import re

from pagepith.core.content.parts import Part
from pagepith.core.content.structure import Structure
from pagepith.core.page.dom import Element
from pagepith.core.page.outline import MEDIA_TAGS, tidy
from pagepith.core.page.page import Page, per_page
from pagepith.core.regex import regex
from pagepith.core.sources.resources.addresses import image_address, media_address

_IMAGE_TAGS = ("img", "amp-img", "amp-anim")
_PICTURE = regex(r"\A[^?#]*\.(?:svg|png|jpe?g|gif|webp)(?:[?#]|\Z)", re.IGNORECASE)


def find_media(structure: Structure) -> None:
    outline = structure.outline
    for node in outline.embeds:
        run = outline.run_starts[node]
        is_wanted = structure.kept[run] and outline.tags[node] in MEDIA_TAGS
        if is_wanted and (part := media_of(structure.page, outline.elements[node])):
            structure.media[run] = part


def media_of(page: Page, element: Element) -> Part | None:
    """An `image` or a `media` part. None if the element has no address."""
    if not (address := address_of(page, element)):
        return None
    is_image = element.tag in _IMAGE_TAGS
    words = tidy(element.attr("alt" if is_image else "title") or "")
    if is_image or (element.attr("type") or "").startswith("image/") or _PICTURE.search(address):
        return Part("image", {"src": address} | ({"alt": words} if words else {}), [])
    kind = next((kind for kind in ("video", "audio") if element.tag.endswith(kind)), "embed")
    return Part("media", {"type": kind, "src": address} | ({"title": words} if words else {}), [])


def address_of(page: Page, element: Element) -> str | None:
    known = _addresses(page)
    if element not in known:
        known[element] = (image_address if element.tag in _IMAGE_TAGS else media_address)(page, element)
    return known[element]


@per_page
def _addresses(page: Page) -> dict[Element, str | None]:
    """Return the page's cache of addresses. The clean-up and the body both need each one."""
    return {}
