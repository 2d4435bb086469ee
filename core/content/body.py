"""A selection becomes the structured body of a document."""

import re
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from pagepith.core.content.line import Formatting, InlineText
from pagepith.core.content.numbering import LIST_TAGS, item_numbers
from pagepith.core.content.parts import Part
from pagepith.core.content.tables import TableRow
from pagepith.core.page.dom import Element
from pagepith.core.page.outline import tidy
from pagepith.core.page.page import Page
from pagepith.core.page.selection import Selection
from pagepith.core.sources.resources.addresses import image_address, link_address

_MARKS = {
    tag: kind
    for kind, tags in {
        "link": "a",
        "strong": "b strong",
        "emphasis": "cite dfn em i var",
        "literal": "code kbd samp tt",
        "deleted": "del s strike",
        "sub": "sub",
        "sup": "sup",
    }.items()
    for tag in tags.split()
}
_HEADINGS = {f"h{level}": str(level) for level in range(1, 7)}
_ITEMS = {"li": "item", "dd": "item", "dt": "term"}
_LANGUAGE = re.compile(r"(?:\A|\s)(?:language-|lang-|highlight-(?:source-)?|brush:\s*)([\w+#-]{1,30})")

_DEEPEST = 16
"""Lists, quotes and tables inside one another. Deeper ones are flattened, as XML parsers refuse them."""


class _Place(NamedTuple):
    """Where the text under a node goes."""

    container: Part
    depth: int = 0
    marks: Formatting = ()
    heading: str | None = None
    list_node: int | None = None
    """The list whose items may come next."""


def body_of(page: Page, selection: Selection, tables: dict[int, list[TableRow]]) -> Part:
    return _Builder(page, selection, tables).build()


class _Builder:
    """Adds the kept blocks and images in reading order, making each container when it is first needed."""

    def __init__(self, page: Page, selection: Selection, tables: dict[int, list[TableRow]]) -> None:
        self._page = page
        self._selection = selection
        self._outline = selection.outline
        self._tables = tables
        self._body = Part("body", {}, [])
        self._places = {-1: _Place(self._body)}
        self._cells: dict[int, Part] = {}
        self._lists: dict[int | None, Part] = {}
        self._numbers: dict[int, dict[Element, dict[str, str]]] = {}
        self._last_image: str | None = None

    def build(self) -> Part:
        outline, done = self._outline, 0
        for block, text in self._selection.texts.items():
            if done < outline.starts[block]:
                self._add_images(done, outline.starts[block])
            self._add_block(block, text)
            done = outline.stops[block]
        self._add_images(done, len(outline.runs))
        return self._body

    def _xpath(self, element: Element) -> dict[str, str]:
        return {"xpath": self._page.paths.of(element)}

    def _kept_runs(self, start: int, stop: int) -> Iterator[int]:
        while (start := self._selection.kept_runs.find(1, start, stop)) >= 0:
            yield start
            start += 1

    def _add_images(self, start: int, stop: int) -> None:
        for run in self._kept_runs(start, stop):
            if image := self._image(run):
                place = self._place(self._outline.run_nodes[run])
                if address := dict(place.marks).get("link"):
                    image.attributes["href"] = address
                place.container.children.append(image)

    def _image(self, run: int) -> Part | None:
        element = self._outline.elements[self._outline.run_nodes[run]]
        address = image_address(self._page, element) if element.tag == "img" else None
        # A lazy image is often followed by its own copy, for browsers without scripts.
        if address is None or address == self._last_image:
            return None
        self._last_image = address
        alt = tidy(element.attr("alt") or "")
        return Part("image", {"src": address} | ({"alt": alt} if alt else {}) | self._xpath(element), [])

    def _add_block(self, block: int, text: str) -> None:
        outline = self._outline
        box = outline.boxes[block]
        place = self._place(box)
        xpath = self._xpath(outline.elements[outline.holders[block]])
        if block in outline.preformatted:
            part = Part("code", _language(outline.elements[box]) | xpath, [text])
            self._last_image = None
        elif place.heading:
            part = Part("heading", {"level": place.heading} | xpath, self._inline(block, text))
        else:
            part = Part("p", xpath, self._inline(block, text))
        place.container.children.append(part)

    def _inline(self, block: int, text: str) -> list[Part | str]:
        """The block's text, cut where its marks change. The white space between runs is taken from `text`."""
        outline = self._outline
        start, stop = outline.starts[block], outline.stops[block]
        if stop - start == 1 and not self._place(outline.run_nodes[start]).marks:
            self._last_image = None
            return [text]
        line = InlineText()
        done, spaced = 0, False
        for run in self._kept_runs(start, stop):
            data = outline.runs[run]
            if words := tidy(data):
                at = text.find(words, done)
                line.add(text[done:at], words, self._place(outline.run_nodes[run]).marks)
                done = at + len(words)
                self._last_image = None
            elif image := self._image(run):
                line.add(" " * spaced, image, self._place(outline.run_nodes[run]).marks)
            spaced = data[-1:].isspace()
        return line.finish()

    def _place(self, node: int) -> _Place:
        places, unplaced = self._places, []
        while node not in places:
            unplaced.append(node)
            node = self._outline.parents[node]
        place = places[node]
        for node in reversed(unplaced):
            place = places[node] = self._enter(node, place)
        return place

    def _enter(self, node: int, place: _Place) -> _Place:
        tag, element = self._outline.tags[node], self._outline.elements[node]
        if tag in _MARKS:
            return self._marked(place, _MARKS[tag], element)
        if tag in _HEADINGS:
            return place._replace(heading=_HEADINGS[tag])
        if node in self._cells:
            return _Place(self._cells[node], place.depth + 1, place.marks)
        if place.depth >= _DEEPEST:
            return place
        if node in self._tables:
            place.container.children.append(self._table(node))
        elif tag in LIST_TAGS:
            return self._list(node, place)
        elif tag in _ITEMS and not self._wraps_region(node):
            return _Place(self._item(node, place), place.depth + 1, place.marks)
        elif tag == "blockquote" and not self._wraps_region(node):
            quote = Part("quote", self._xpath(element), [])
            place.container.children.append(quote)
            return _Place(quote, place.depth + 1, place.marks)
        return place

    def _marked(self, place: _Place, kind: str, element: Element) -> _Place:
        address = link_address(self._page, element.attr("href")) if kind == "link" else None
        if (kind == "link" and not address) or kind in dict(place.marks):
            return place
        return place._replace(marks=(*place.marks, (kind, address)))

    def _wraps_region(self, node: int) -> bool:
        """Whether the whole main region is inside this node, which then belongs to the page's layout."""
        roots = self._selection.roots
        return bool(roots) and node < roots[0] and roots[-1] < self._outline.ends[node]

    def _open_list(self, place: _Place) -> Part | None:
        """The list that the next item at this place would continue."""
        found, siblings = self._lists.get(place.list_node), place.container.children
        return found if siblings and siblings[-1] is found else None

    def _list(self, node: int, place: _Place) -> _Place:
        if place.list_node is not None and (outer := self._open_list(place)):
            # A list directly in a list is shown under the item before it.
            item = outer.children[-1]
            if isinstance(item, Part):
                return _Place(item, place.depth + 1, place.marks, list_node=node)
        return place._replace(list_node=node)

    def _item(self, node: int, place: _Place) -> Part:
        outline, list_node = self._outline, place.list_node
        owner = outline.elements[outline.parents[node] if list_node is None else list_node]
        if not (found := self._open_list(place)):
            kind = {"ol": "ordered", "dl": "definitions"}.get(owner.tag, "unordered")
            found = self._lists[list_node] = Part("list", {"type": kind} | self._xpath(owner), [])
            place.container.children.append(found)
        element, number = outline.elements[node], {}
        if list_node is not None and owner.tag == "ol":
            if list_node not in self._numbers:
                self._numbers[list_node] = item_numbers(owner)
            number = self._numbers[list_node].get(element, {})
        item = Part(_ITEMS[outline.tags[node]], number | self._xpath(element), [])
        found.children.append(item)
        return item

    def _table(self, node: int) -> Part:
        outline = self._outline
        table = Part("table", self._xpath(outline.elements[node]), [])
        for child in outline.children(node):
            kept = self._kept_runs(outline.run_starts[child], outline.run_stops[child])
            if outline.tags[child] == "caption" and next(kept, None) is not None:
                self._cells[child] = Part("caption", self._xpath(outline.elements[child]), [])
                table.children.append(self._cells[child])
        for row_element, cells in self._tables[node]:
            row = Part("row", self._xpath(row_element), [])
            table.children.append(row)
            for element, inside, column, columns, rows in cells:
                cell = Part("cell", {"column": str(column + 1)}, [])
                if columns > 1:
                    cell.attributes["colspan"] = str(columns)
                if rows > 1:
                    cell.attributes["rowspan"] = str(rows)
                if element is not None:
                    if element.tag == "th":
                        cell.attributes["header"] = "true"
                    cell.attributes.update(self._xpath(element))
                if inside is not None:
                    self._cells[inside] = cell
                row.children.append(cell)
        return table


def _language(code: Element) -> dict[str, str]:
    """The language that a highlighter's class names: on the block, its `code` child or its two wrappers."""
    for element in (*islice(code, 1), code, *islice(code.ancestors, 2)):
        if type(element) is Element and (found := _LANGUAGE.search(element.attr("class") or "")):
            return {} if found[1] in ("default", "none") else {"language": found[1]}
    return {}
