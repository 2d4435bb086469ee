"""Building indented XML with lxml, for both XML formats."""

from collections.abc import Callable, Mapping

from lxml import etree

from pagepith.core.content.parts import Part
from pagepith.core.regex import regex
from pagepith.core.text import writable

Node = etree._Element

XML = "{http://www.w3.org/XML/1998/namespace}"

_MAY_HOLD_TEXT = frozenset({"item", "term", "cell", "caption"})
_LANGUAGE_TAG = regex(r"[A-Za-z]{1,8}(?:-[A-Za-z0-9]{1,8})*")


def add(parent: Node, tag: str, attributes: Mapping[str, str] | None = None, text: str | None = None) -> Node:
    if attributes and not "".join(attributes.values()).isprintable():
        attributes = {name: writable(value) for name, value in attributes.items()}
    node = etree.SubElement(parent, tag, attributes)
    if text:
        node.text = text if text.isprintable() else writable(text)
    return node


def fill(node: Node, line: Part, add_part: Callable[[Node, Part], Node]) -> None:
    """Give a node the text of a block. `add_part` makes the element for each inline part."""
    last = None
    for child in line.children:
        if not isinstance(child, str):
            last = add_part(node, child)
            continue
        text = child if child.isprintable() else writable(child)
        if last is None:
            node.text = text
        else:
            last.tail = text
    if last is not None and node.text is None:
        # Even an empty text tells the serialiser that white space matters here.
        node.text = ""


def add_mathml(node: Node, formula: Part) -> None:
    """Give a node a formula's `math` element, or its plain text if the markup cannot be parsed."""
    try:
        node.append(etree.fromstring(writable("".join(map(str, formula.children)))))
        node.text = ""
    except etree.XMLSyntaxError:
        node.text = writable(formula.attributes.get("text", ""))


def language(tag: str | None) -> dict[str, str]:
    return {f"{XML}lang": tag} if tag and _LANGUAGE_TAG.fullmatch(tag) else {}


def only_paragraph(part: Part) -> Part | None:
    """Return the paragraph of an item or cell that holds only text, and so needs no `p` element."""
    if part.kind in _MAY_HOLD_TEXT and len(part.children) == 1 and isinstance(only := part.children[0], Part):
        is_same_element = only.kind == "p" and only.attributes["xpath"] == part.attributes.get("xpath")
        return only if is_same_element and "id" not in only.attributes else None
    return None


def serialise(root: Node) -> bytes:
    return etree.tostring(root, encoding="utf-8", pretty_print=True)
