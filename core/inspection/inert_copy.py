"""The copy of a page that the web view shows: inert, self-contained, and numbered."""

import re
from collections.abc import Iterator
from html import escape
from typing import NamedTuple

from pagepith.core.page.dom import Doctype, Element, Namespace, Node, Text
from pagepith.core.page.encoding import decode_css
from pagepith.core.page.page import Page
from pagepith.core.page.source import Resource
from pagepith.core.regex import regex
from pagepith.core.sources.resources.references import in_image, rewritten
from pagepith.core.urls import resource_address

SCHEME = "pith"

_POLICY = (
    f"default-src 'none'; style-src {SCHEME}: data: 'unsafe-inline'; img-src {SCHEME}: data:; "
    f"font-src {SCHEME}: data:; base-uri 'none'; form-action 'none'"
)
_VOID = frozenset(
    "area base basefont bgsound br col embed frame hr img input keygen link meta param "
    "source track wbr".split()
)
_LEFT_OUT = frozenset("base frame meta noembed noframes param script source template title track".split())
_EMPTIED = frozenset({"audio", "iframe", "video"})
# Their content is not parsed as markup, so it could hold neither escapes nor run numbers.
_RENAMED = {"plaintext": "pre", "xmp": "pre", "frameset": "body"}
_UNSAFE_ATTRIBUTES = frozenset(
    "action archive attributionsrc autofocus autoplay codebase contenteditable data data-pith formaction "
    "imagesrcset manifest ping sizes src srcdoc srcset title".split()
)
_NAME = regex(r"[A-Za-z][\w:.-]*\Z")
_NOWHERE = "data:,"
_CSS = "text/css;charset=utf-8"
_LAYOUT_CSS = 30_000
"""A page that embeds fewer characters of CSS than this is not laid out by them.

Pages with linked stylesheets embed up to about this much as well.
"""


class InertCopy(NamedTuple):
    """Everything that the web view may load for one page."""

    html: bytes
    files: dict[str, Resource]
    """The stored resources, by the relative address that the copy uses for each."""
    is_plain: bool = False
    """None of its stylesheets is stored, and it embeds too little CSS to be laid out by that."""


def inert_copy(page: Page) -> InertCopy:
    """Write a page's tree out again, leaving out whatever runs, navigates or connects.

    Each node carries its number in `data-pith`, and a comment with its number stands before each run of
    text. Neither changes how the page looks. Every reference is replaced by the path of a stored resource.
    """
    writer = _CopyWriter(page)
    html = "".join(writer.markup()).encode("utf-8", "replace")
    files = writer.files()
    embedded = sum(len(style.text) for style in page.tree.select("style"))
    is_plain = embedded < _LAYOUT_CSS and all(file.media_type != _CSS for file in files.values())
    return InertCopy(html, files, is_plain)


class _CopyWriter:
    def __init__(self, page: Page) -> None:
        self._page = page
        self._paths: dict[str, str] = {}
        self._waiting: list[str] = []
        self._stylesheets: set[str] = set()

    def markup(self) -> Iterator[str]:
        page, outline = self._page, self._page.outline
        # The doctype decides between quirks and standards mode.
        yield from (f"<{re.sub('[<>]', '', node.html)}>" for node in page.tree if type(node) is Doctype)
        nodes = outline.nodes
        runs = (run for run, text in enumerate(outline.runs) if text.strip())
        run = next(runs, None)
        stack: list[tuple[Iterator[Node], str, int | None]] = [(iter([page.root]), "", None)]
        while stack:
            children, tag, node = stack[-1]
            for child in children:
                if type(child) is Text:
                    text = child.data
                    if run is not None and outline.run_nodes[run] == node and outline.runs[run] == text:
                        if tag != "textarea":
                            yield f"<!--{run}-->"
                        run = next(runs, None)
                    # With no `<` left in it, a style cannot end its element and start another.
                    yield self._css(text).replace("<", "\\3c ") if tag == "style" else escape(text, False)
                elif type(child) is Element and (name := self._name(child, tag)):
                    number = nodes.get(child)
                    yield self._start_tag(child, name, number)
                    if name not in _VOID or child.namespace is not Namespace.HTML:
                        stack.append((iter(() if name in _EMPTIED else child), name, number))
                        break
            else:
                stack.pop()
                if tag:
                    yield f"</{tag}>"

    def _name(self, element: Element, parent: str) -> str | None:
        """The tag to write for an element, or None to leave it out."""
        tag = element.tag
        if tag in _LEFT_OUT or (tag == "noscript" and parent == "head"):
            return None
        if tag == "link" and "stylesheet" not in (element.attr("rel") or "").lower().split():
            return None
        return _RENAMED.get(tag, tag) if _NAME.match(tag) else "span"

    def _start_tag(self, element: Element, tag: str, node: int | None) -> str:
        written = "" if node is None else f' data-pith="{node}"'
        if element.attrs:
            written += "".join(f' {name}="{escape(value)}"' for name, value in self._attributes(element, tag))
        if tag == "head":
            return (
                f'<head><meta charset="utf-8"><meta http-equiv="Content-Security-Policy" content="{_POLICY}">'
            )
        return f"<{tag}{written}>"

    def _attributes(self, element: Element, tag: str) -> Iterator[tuple[str, str]]:
        if tag == "link":
            alternate = "alternate" in (element.attr("rel") or "").lower() or "disabled" in element.attrs
            yield "rel", "stylesheet"
            yield "media", "not all" if alternate else element.attr("media") or "all"
            yield "href", self._path(element.attr("href") or "", stylesheet=True)
            return
        if tag in ("img", "input") and (picture := self._picture(element)):
            yield "src", picture
        for name in element.attrs:
            if name in _UNSAFE_ATTRIBUTES or name.startswith("on") or not _NAME.match(name):
                continue
            value = element.attr(name) or ""
            if name == "style":
                value = self._css(value)
            elif name.endswith("href") and tag in ("a", "area"):
                value = "#"
            elif name in ("background", "poster", "href", "xlink:href"):
                value = self._path(value)
            yield name, value

    def _picture(self, image: Element) -> str | None:
        """The first of an image's addresses that is stored."""
        return next((path for path in map(self._path, in_image(image)) if path != _NOWHERE), None)

    def _css(self, css: str, base: str | None = None) -> str:
        return rewritten(css, lambda reference: self._path(reference.target, base, reference.stylesheet))

    def _path(self, reference: str, base: str | None = None, stylesheet: bool = False) -> str:
        if reference.startswith(("data:", "#")):
            return reference
        address = resource_address(base, reference) if base else self._page.address(reference)
        if address not in self._paths:
            stored = address in self._page.source.resources
            self._paths[address] = str(len(self._paths)) if stored else _NOWHERE
            if stored:
                self._waiting.append(address)
        if stylesheet:
            self._stylesheets.add(address)
        return self._paths[address]

    def files(self) -> dict[str, Resource]:
        """The resources that the markup refers to, and those that they refer to."""
        files = {}
        while self._waiting:
            address = self._waiting.pop()
            resource = self._page.source.resources[address]
            if address in self._stylesheets:
                css = self._css(decode_css(resource.data), address)
                resource = Resource(css.encode("utf-8", "replace"), _CSS)
            files[self._paths[address]] = resource
        return files
