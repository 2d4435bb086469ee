"""Telling the pager of an article or thread from that of a list, of comments or of a side box."""

from pagepith.core.page.dom import Element
from pagepith.core.page.page import Page


def splits_text(page: Page, pager: Element) -> bool:
    """Whether the pager stands by running text, and not by links to other pages."""
    outline = page.outline
    if (node := outline.nodes.get(pager)) is None:
        return False
    for box in outline.ancestors(node):
        if (size := len(outline.text_in(box)) - len(outline.text_in(node))) > 60:
            element = outline.elements[box]
            linked = sum(len(link.text.strip()) for link in element.select("a[href]")) - len(
                outline.text_in(node)
            )
            return linked < size / 4 and len(element.select(":is(h2, h3) a[href]")) < 3
    return False
