"""Building a document's structured body from a selection. Nothing here keeps or drops anything."""

from bisect import bisect_right
from itertools import compress
from typing import NamedTuple

from pagepith.core.content.annotations import nested
from pagepith.core.content.arranging import arrange
from pagepith.core.content.code import find_code, line_of_code
from pagepith.core.content.figures import find_figures
from pagepith.core.content.footnotes import find_footnotes
from pagepith.core.content.formulas import find_formulas, split_formulas
from pagepith.core.content.labels import note_offsets
from pagepith.core.content.layout import KEEPS_LINES, find_styles
from pagepith.core.content.line import InlineText
from pagepith.core.content.media import find_media
from pagepith.core.content.notes import find_notes
from pagepith.core.content.numbering import LIST_TAGS, item_numbers
from pagepith.core.content.paragraphs import Paragraph, paragraphs_of
from pagepith.core.content.parts import Formatting, Part
from pagepith.core.content.roles import CODE, HEADING, ITEM, PARAGRAPH, QUOTE
from pagepith.core.content.ruby import find_ruby
from pagepith.core.content.structure import Structure
from pagepith.core.content.tables import data_tables
from pagepith.core.content.targets import link_targets
from pagepith.core.content.text import text_of
from pagepith.core.page.dom import Element
from pagepith.core.page.gc_pause import gc_paused
from pagepith.core.page.page import Page
from pagepith.core.page.parsing import check_elements
from pagepith.core.page.selection import Role, Selection
from pagepith.core.sources.resources.addresses import link_address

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
_STYLED_MARKS = (
    ("font-weight", "strong", ("bold", "bolder", "600", "700", "800", "900"), ("normal", "300", "400")),
    ("font-style", "emphasis", ("italic", "oblique"), ("normal",)),
    ("text-decoration", "deleted", ("line-through",), ()),
    ("vertical-align", "sup", ("super",), ()),
    ("vertical-align", "sub", ("sub",), ()),
)
"""Each entry has a CSS property, a kind of mark, the values that start the mark, and those that end it."""

_ROLES_INSIDE = {kind: Role(kind) for kind in "item term cell caption quote note footnote".split()}
_PARAGRAPH, _CODE = Role(PARAGRAPH), Role(CODE)

_DEEPEST = 16
"""How deep lists, quotes and tables may nest. Deeper ones are flattened, as XML parsers refuse them."""


class _Place(NamedTuple):
    """Where the text under a node goes."""

    container: Part
    depth: int = 0
    marks: Formatting = ()
    heading: str | None = None
    list_node: int | None = None
    """The list whose items may come next."""


class Content(NamedTuple):
    body: Part
    text: str
    roles: list[tuple[int, int, Role]]
    """The start and stop of the runs of each paragraph or block of code, with the role that it got."""


@gc_paused()
def content_of(page: Page, selection: Selection) -> Content:
    structure = Structure(page, selection)
    find_styles(structure)
    find_formulas(structure)
    find_code(structure)
    find_ruby(structure)
    find_footnotes(structure)
    find_notes(structure)
    find_media(structure)
    find_figures(structure)
    _check_size(structure)
    builder = _Builder(structure)
    body = builder.build(paragraphs_of(structure, link_targets(structure)))
    text = text_of(body, structure.outside_text)
    if selection.labels:
        note_offsets(body, text, structure.outside_text)
    return Content(body, text, builder.roles)


def _check_size(structure: Structure) -> None:
    """Raise LimitError if the body could have too many elements.

    Besides the page's tags, each formula in the text and each line end that a style keeps becomes an element.
    """
    text = "".join(compress(structure.outline.runs, structure.kept))
    keeps_lines = any(style.get("white-space") in KEEPS_LINES for style in structure.styles.values())
    check_elements(len(structure.outline.tags) + sum(map(text.count, "$\\\n" if keeps_lines else "$\\")))


class _Builder:
    """Adds paragraphs in reading order, making each container when it is first needed."""

    def __init__(self, structure: Structure) -> None:
        self._structure, self._page, self._outline = structure, structure.page, structure.outline
        self._tables = data_tables(structure)
        self._body = Part("body", {}, [])
        self._places = {-1: _Place(self._body)}
        self._cells: dict[int, Part] = {}
        self._lists: dict[int | None, Part] = {}
        self._numbers: dict[int, dict[Element, dict[str, str]]] = {}
        self._ids: dict[int, str] = {}
        """The link targets that wait for a block to carry them."""
        self.roles: list[tuple[int, int, Role]] = []
        self._new_roles: dict[int, str] = {}
        """The role of each block that does not get it from its container, by the block's `id()`."""
        self._to_arrange: dict[int, Part] = {}

    def build(self, paragraphs: list[Paragraph]) -> Part:
        """Return the body. This empties `paragraphs` as it goes, to free their memory."""
        paragraphs.reverse()
        while paragraphs:
            paragraph = paragraphs.pop()
            self._ids |= paragraph.ids
            self._add(paragraph)
        for container in self._to_arrange.values():
            arrange(container, self._new_roles)
        return self._body

    def _xpath(self, element: Element) -> dict[str, str]:
        return {"xpath": self._page.paths.of(element)}

    def _source(self, node: int) -> dict[str, str]:
        """Return a container's attributes: its XPath, and its id if it is a link target."""
        id_attribute = {"id": self._ids.pop(node)} if node in self._ids else {}
        return id_attribute | self._xpath(self._outline.elements[node])

    def _add(self, paragraph: Paragraph) -> None:
        _, first, node = paragraph.fragments[0]
        if not isinstance(first, str) and first.kind in ("code", "image", "media"):
            place = self._place(node)
            part = first
            if first.kind == "image":
                address = next((address for _, address in place.marks if address), None)
                if address:
                    part.attributes["href"] = address
            if first.kind == "code":
                self.roles.append((self._outline.run_starts[node], self._outline.run_stops[node], _CODE))
        else:
            place = self._place(paragraph.box)
            node = self._holder(paragraph)
            part = self._text_block(paragraph, place)
        part.attributes.update(self._xpath(self._outline.elements[node]))
        if self._ids:
            self._name(part, place.container)
        place.container.children.append(part)

    def _text_block(self, paragraph: Paragraph, place: _Place) -> Part:
        inherited = _ROLES_INSIDE.get(place.container.kind, _PARAGRAPH)
        role = paragraph.role or (Role(HEADING, int(place.heading)) if place.heading else inherited)
        runs = slice(paragraph.first_run, paragraph.last_run + 1)
        if role.name == CODE and not all(isinstance(content, str) for _, content, _ in paragraph.fragments):
            # Code cannot hold the picture or formula that this line has.
            role = inherited
        if role.name == CODE:
            part = line_of_code(self._structure, runs)
        elif role.name == HEADING:
            part = Part("heading", {"level": str(role.level)}, self._inline(paragraph))
            if not place.heading:
                part = part.unwrapped(lambda inner: inner.kind == "strong")
        else:
            children = self._inline(paragraph)
            only = children[0]
            if len(children) == 1 and isinstance(only, Part) and "display" in only.attributes:
                # A displayed formula is a block by itself.
                part = only
            else:
                part = Part("p", {}, children)
        if role.name not in (inherited.name, HEADING, PARAGRAPH):
            self._new_roles[id(part)] = role.name
            self._to_arrange[id(place.container)] = place.container
        self.roles.append((runs.start, runs.stop, role))
        return part

    def _name(self, block: Part, container: Part) -> None:
        """Give a block the waiting ids. Those that it cannot hold wait for the next."""
        # The paragraph that is all of an item or cell may be written without an element of its own.
        if block.kind != "p" or block.attributes["xpath"] != container.attributes.get("xpath"):
            block.attributes["id"] = self._ids.pop(next(iter(self._ids)))
        if block.kind in ("p", "heading"):
            block.children[:0] = [Part("anchor", {"id": name}, []) for name in self._ids.values()]
            self._ids = {}

    def _holder(self, paragraph: Paragraph) -> int:
        """Return the holder of the outline's block that the paragraph is in, or else the paragraph's box."""
        outline = self._outline
        block = bisect_right(outline.starts, paragraph.first_run) - 1
        if block >= 0 and paragraph.last_run < outline.stops[block] and outline.boxes[block] == paragraph.box:
            return outline.holders[block]
        return paragraph.box

    def _inline(self, paragraph: Paragraph) -> list[Part | str]:
        _, first, node = paragraph.fragments[0]
        is_plain = len(paragraph.fragments) == 1 and not (paragraph.annotations or self._place(node).marks)
        if is_plain and isinstance(first, str):
            return split_formulas(first)
        formatting = [
            () if isinstance(content, Part) and content.kind == "footnote-ref" else self._place(node).marks
            for _, content, node in paragraph.fragments
        ]
        if paragraph.annotations:
            formatting = nested(
                [paragraph.annotations.get(n, ()) for n in range(len(formatting))],
                formatting,
                self._structure.annotations.attributes,
            )
        line = InlineText(self._structure.annotations.attributes)
        for (gap, content, node), marks in zip(paragraph.fragments, formatting, strict=True):
            if isinstance(content, Part) and content.kind == "image":
                content.attributes.update(self._xpath(self._outline.elements[node]))
            line.add(gap, content, marks)
        return line.finish()

    def _place(self, node: int) -> _Place:
        places = self._places
        if node in places:
            return places[node]
        unplaced = []
        while node not in places:
            unplaced.append(node)
            node = self._outline.parents[node]
        place = places[node]
        for node in reversed(unplaced):
            place = self._enter(node, place)
            if style := self._structure.styles.get(node):
                place = self._styled(place, style, self._outline.elements[node])
            places[node] = place
        return place

    def _enter(self, node: int, place: _Place) -> _Place:
        tag, element = self._outline.tags[node], self._outline.elements[node]
        if node in self._structure.containers:
            return self._container(node, place)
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
        elif tag in _ITEMS and self._gives_role(node, ITEM):
            return _Place(self._item(node, place), place.depth + 1, place.marks)
        elif tag == "blockquote" and self._gives_role(node, QUOTE):
            quote = Part("quote", self._source(node), [])
            place.container.children.append(quote)
            return _Place(quote, place.depth + 1, place.marks)
        return place

    def _gives_role(self, node: int, role: str) -> bool:
        return not (self._structure.wraps_region(node) or self._structure.is_recast(node, role))

    def _container(self, node: int, place: _Place) -> _Place:
        part = self._structure.containers[node]
        if (part.kind == "caption" and place.container.kind != "figure") or (
            place.depth >= _DEEPEST and part.kind != "note"
        ):
            return place
        part.attributes.update(self._source(node))
        place.container.children.append(part)
        return _Place(part, place.depth + 1, () if part.kind == "footnote" else place.marks)

    def _marked(self, place: _Place, kind: str, element: Element) -> _Place:
        address = link_address(self._page, element.attr("href")) if kind == "link" else None
        container, depth, marks, heading, list_node = place
        if kind == "link" and not address:
            return place
        # A mark is not repeated inside itself, and links do not nest.
        if marks and any(
            outer_kind == kind or (outer_address and address) for outer_kind, outer_address in marks
        ):
            return place
        kind = "download" if address and "download" in element.attrs else kind
        return _Place(container, depth, (*marks, (kind, address)), heading, list_node)

    def _styled(self, place: _Place, style: dict[str, str], element: Element) -> _Place:
        for name, kind, starting, ending in _STYLED_MARKS:
            if style.get(name) in ending:
                place = place._replace(marks=tuple(mark for mark in place.marks if mark[0] != kind))
            elif style.get(name) in starting and not (kind == "strong" and place.heading):
                place = self._marked(place, kind, element)
        return place

    def _open_list(self, place: _Place) -> Part | None:
        """The list that the next item at this place would continue."""
        latest = self._lists.get(place.list_node)
        siblings = place.container.children
        return latest if siblings and siblings[-1] is latest else None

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
        if not (list_part := self._open_list(place)):
            kind = {"ol": "ordered", "dl": "definitions"}.get(owner.tag, "unordered")
            list_part = self._lists[list_node] = Part("list", {"type": kind} | self._xpath(owner), [])
            place.container.children.append(list_part)
        element = outline.elements[node]
        number = {}
        if list_node is not None and owner.tag == "ol":
            if list_node not in self._numbers:
                self._numbers[list_node] = item_numbers(owner)
            number = self._numbers[list_node].get(element, {})
        item = Part(_ITEMS[outline.tags[node]], number | self._source(node), [])
        list_part.children.append(item)
        return item

    def _table(self, node: int) -> Part:
        outline = self._outline
        table = Part("table", self._source(node), [])
        for child in outline.children(node):
            if outline.tags[child] == "caption" and self._structure.has_kept(child):
                self._cells[child] = Part("caption", self._xpath(outline.elements[child]), [])
                table.children.append(self._cells[child])
        for row_element, cells in self._tables.pop(node):
            row = Part("row", self._xpath(row_element), [])
            table.children.append(row)
            for element, inside, column, columns, rows, is_heading in cells:
                cell = Part("cell", {"column": str(column + 1)}, [])
                if columns > 1:
                    cell.attributes["colspan"] = str(columns)
                if rows > 1:
                    cell.attributes["rowspan"] = str(rows)
                if element is not None:
                    if is_heading:
                        cell.attributes["header"] = "true"
                    cell.attributes.update(self._xpath(element))
                if inside is not None:
                    self._cells[inside] = cell
                row.children.append(cell)
        return table
