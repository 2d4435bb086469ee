"""The lxml copy of a page's tree, on which hand-written XPath runs."""

import re

from lxml import etree
from turbohtml import Element, Text

from pagepith.core.text import writable

_NOT_IN_NAME = re.compile(r"^[^A-Za-z_]|[^A-Za-z0-9_.-]")


def mirror(root: Element) -> tuple[etree._Element, dict[object, Element]]:
    """An lxml tree with the same elements in the same places, and each one's original.

    In names, `_` stands for a character that XML does not allow, so `o:p` becomes `o_p`.
    """
    top = etree.Element("html", _attributes(root))
    originals: dict[object, Element] = {top: root}
    waiting = [(root, top)]
    while waiting:
        original, copy = waiting.pop()
        last = None
        for child in original:
            if type(child) is Element:
                last = etree.SubElement(copy, _NOT_IN_NAME.sub("_", child.tag), _attributes(child))
                originals[last] = child
                waiting.append((child, last))
            elif type(child) is Text and last is None:
                copy.text = (copy.text or "") + writable(child.data)
            elif type(child) is Text and last is not None:
                last.tail = (last.tail or "") + writable(child.data)
    return top, originals


def _attributes(element: Element) -> dict[str, str]:
    return {_NOT_IN_NAME.sub("_", name): writable(element.attr(name) or "") for name in element.attrs}
