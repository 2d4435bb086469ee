"""What the rest of the code uses of the HTML parser, which only this package imports."""

from turbohtml import (
    Doctype,
    Element,
    Namespace,
    Node,
    SelectorSyntaxError,
    Text,
    XPathString,
    parse_fragment,
)
from turbohtml import parse as parse_html
from turbohtml.convert import css_specificity
from turbohtml.detect import detect_language
from turbohtml.query import escape_identifier

__all__ = [
    "Doctype",
    "Element",
    "Namespace",
    "Node",
    "SelectorSyntaxError",
    "Text",
    "XPathString",
    "css_specificity",
    "detect_language",
    "escape_identifier",
    "parse_fragment",
    "parse_html",
]


def link_of(element: Element) -> Element | None:
    """The link around an element, or else the first link in it."""
    return element.closest("a[href]") or element.select_one("a[href]")
