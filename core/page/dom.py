"""The parser's types, for the code outside this package. Only this package imports the parser itself."""

from turbohtml import Doctype, Element, Namespace, Node, SelectorSyntaxError, Text
from turbohtml.query import escape_identifier

__all__ = ["Doctype", "Element", "Namespace", "Node", "SelectorSyntaxError", "Text", "escape_identifier"]
