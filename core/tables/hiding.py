"""The elements that a reader does not see."""

from pagepith.core.page.dom import Element
from pagepith.core.page.page import Page, per_page
from pagepith.core.styles import closed_nodes, furniture
from pagepith.core.styles.hiding import hiding_values


@per_page
def hidden_elements(page: Page) -> frozenset[Element]:
    """Return the elements that the page hides and gives a reader no way to open."""
    outline = page.outline
    return frozenset(outline.elements[node] for node in closed_nodes(page).nonzero()[0].tolist())


@per_page
def furniture_elements(page: Page) -> frozenset[Element]:
    """Return the elements that hold words for screen readers, permalink signs and edit links."""
    outline = page.outline
    return frozenset(outline.elements[n] for nodes in furniture(page, outline, [0]).values() for n in nodes)


def takes_no_room(page: Page, table: Element, part: Element) -> bool:
    """Whether a row or cell is left out of its table. A table that is hidden as a whole keeps its parts."""
    hidden = hidden_elements(page)
    return part in hidden and table not in hidden and part not in _invisible_cells(page)


@per_page
def _invisible_cells(page: Page) -> frozenset[Element]:
    """Return the cells that are hidden without `display: none`. They still take up their columns."""
    outline = page.outline
    return frozenset(
        outline.elements[node]
        for node, values in hiding_values(page, outline).items()
        if values.get("display") != "none" and outline.tags[node] in ("td", "th")
    )
