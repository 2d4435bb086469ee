"""How a page's text looks: the CSS cascade, for the properties that group and hide text."""

from pagepith.core.styles.computed import Style
from pagepith.core.styles.furniture import furniture
from pagepith.core.styles.hiding import hidden_nodes
from pagepith.core.styles.openable import closed_nodes, panels
from pagepith.core.styles.page_styles import Styles, computed_styles, markup_groups, markup_styles

__all__ = [
    "Style",
    "Styles",
    "closed_nodes",
    "computed_styles",
    "furniture",
    "hidden_nodes",
    "markup_groups",
    "markup_styles",
    "panels",
]
