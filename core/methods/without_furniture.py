"""Cutting hidden words, permalinks and edit links out of a result, whatever chose its blocks."""

from collections.abc import Container

from pagepith.core.page.dom import Element
from pagepith.core.page.outline import Spot
from pagepith.core.page.page import Page
from pagepith.core.page.selection import Decision, Selection
from pagepith.core.styles import furniture


def without_furniture(page: Page, selection: Selection, wanted: Container[Element] = ()) -> Selection:
    """`wanted` are elements that the analyst included by name. The result is never emptied."""
    outline = selection.outline
    for reason, nodes in furniture(page, outline, selection.roots).items():
        kept = (outline.elements[node] for node in nodes if selection.state(node) is not False)
        cuts = [Spot(element) for element in kept if element not in wanted]
        if cuts and (rest := selection.decide(Decision(cuts, False, reason))).texts:
            selection = rest
    return selection
