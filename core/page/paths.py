"""Absolute, positional XPaths, as a browser's developer tools write them."""

from functools import lru_cache

from turbohtml import Element, Namespace

from pagepith.core import limits
from pagepith.core.errors import LimitError
from pagepith.core.phrase import Phrase
from pagepith.core.regex import regex

_HTML = Namespace.HTML
is_plain_tag = lru_cache(maxsize=1024)(regex(r"[a-z][a-z0-9_-]*").fullmatch)
"""Whether a tag can be written in XPath or markup as it is."""


class Paths:
    """The XPath of any element of one tree."""

    def __init__(self, root: Element) -> None:
        self._root = root
        self._paths = {root: "/html"}
        self._characters = 0

    def of(self, element: Element) -> str:
        if path := self._paths.get(element):
            return path
        unnamed = []
        above = element
        while above not in self._paths:
            parent = above.parent
            if not isinstance(parent, Element):
                raise ValueError("The element is not in this page.")
            unnamed.append(parent)
            above = parent
        for parent in reversed(unnamed):
            self._name_children(parent)
        return self._paths[element]

    def _name_children(self, parent: Element) -> None:
        paths, above = self._paths, self._paths[parent]
        by_name: dict[str, list[Element]] = {}
        children = [child for child in parent if type(child) is Element]
        self._characters += len(above) * len(children)
        if self._characters > limits.XPATH_CHARACTERS:
            raise LimitError(
                Phrase(
                    "The page's XPaths have more than {limit:,} characters.", limit=limits.XPATH_CHARACTERS
                )
            )
        for position, child in enumerate(children, 1):
            # A browser's XPath cannot name SVG, MathML or tags like `o:p`.
            if child.namespace is _HTML and is_plain_tag(tag := child.tag):
                by_name.setdefault(tag, []).append(child)
            else:
                paths[child] = f"{above}/*[{position}]"
        for name, alike in by_name.items():
            for position, child in enumerate(alike, 1):
                paths[child] = f"{above}/{name}[{position}]" if len(alike) > 1 else f"{above}/{name}"
