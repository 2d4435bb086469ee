"""TEI P5, in the vocabulary of `tei_all`."""

from collections import Counter
from functools import partial

from lxml import etree

from pagepith.core.content.labels import block_labels, without_label
from pagepith.core.content.parts import CONTAINERS, Part
from pagepith.core.content.result import Result
from pagepith.core.export.elements import (
    XML,
    Node,
    add,
    add_mathml,
    fill,
    language,
    only_paragraph,
    serialise,
)
from pagepith.core.export.links import Links, all_ids, footnote_address
from pagepith.core.export.shape import TeiOptions
from pagepith.core.export.tei_addresses import page_addresses, path_pointer, pointer
from pagepith.core.export.tei_header import fill_header
from pagepith.core.export.tei_labels import CLOSERS, SPEAKER, LabelElements, naming
from pagepith.core.export.writers import PageWriter
from pagepith.core.regex import regex

_NAMESPACE = "http://www.tei-c.org/ns/1.0"
_AFTER_SPEAKER = regex(r"\s*[:：.]?")

_ELEMENTS: dict[str, tuple[str, dict[str, str]]] = {
    # `head` may only open a division, so a heading anywhere else is a block with a type.
    "heading": ("ab", {"type": "heading"}),
    "code": ("ab", {"type": "code", f"{XML}space": "preserve"}),
    "term": ("item", {"rend": "term"}),
    "image": ("figure", {}),
    "caption": ("head", {}),
    "footnote": ("note", {"place": "foot"}),
    "footnote-ref": ("ref", {"type": "noteAnchor"}),
    "marker": ("seg", {"type": "marker"}),
    "mend": ("choice", {}),
    "break": ("lb", {}),
    "link": ("ref", {}),
    "strong": ("hi", {"rend": "bold"}),
    "emphasis": ("hi", {"rend": "italic"}),
    "literal": ("hi", {"rend": "code"}),
    "deleted": ("hi", {"rend": "strikethrough"}),
    "sub": ("hi", {"rend": "subscript"}),
    "sup": ("hi", {"rend": "superscript"}),
}
_ATTRIBUTES = {"colspan": "cols", "rowspan": "rows", "number": "n", "label": "n", "level": "n"}
_LISTS = {"ordered": "numbered", "unordered": "bulleted", "definitions": "definitions"}
_NOTATIONS = {"tex": "TeX", "mathml": "MathML"}
_MEDIA_TYPES = {"video": "video/*", "audio": "audio/*", "embed": "text/html"}


def page_writer(options: TeiOptions) -> PageWriter:
    return PageWriter(partial(_write, options, LabelElements(options.labels)), all_ids)


def _write(options: TeiOptions, elements: LabelElements, result: Result, links: Links) -> bytes:
    # With the namespace as a plain attribute, every element below inherits it once it is written.
    root = etree.Element("TEI", {f"{XML}id": links.page_name} if links.page_name else {})
    root.set("xmlns", _NAMESPACE)
    fill_header(add(root, "teiHeader"), result, options)
    text = add(root, "text", language(result.metadata.language))
    _Body(result.body, links, elements).add_divisions(add(text, "body"), page_addresses(result))
    if result.fields or result.records:
        _add_fields(add(text, "back"), result)
    return serialise(root)


class _Body:
    def __init__(self, content: Part, links: Links, elements: LabelElements) -> None:
        self._content, self._links, self._elements = content, links, elements
        self._label_parts = Counter(p.attributes["n"] for p in content.descendants() if p.kind == "label")
        """How many parts each label has. It has several if another label or a link cuts it."""
        self._written_parts = Counter[str]()

    def add_divisions(self, body: Node, pages: dict[str, str]) -> None:
        """Each heading opens a division, which lasts until the next heading of its level or above."""
        divisions = [("0", body)]
        page = ""
        blocks = self._content.parts
        closers: list[tuple[Part, Part]] = []
        while blocks and (closer := self._as_closer(blocks[-1])):
            closers.append(closer)
            blocks.pop()
        for part in blocks:
            if part.attributes.get("page", page) != page:
                page = part.attributes["page"]
                add(divisions[-1][1], "pb", {"n": page, "source": pages[page]})
            if part.kind == "heading":
                level = part.attributes["level"]
                while divisions[-1][0] >= level:
                    divisions.pop()
                divisions.append((level, add(divisions[-1][1], "div")))
                fill(add(divisions[-1][1], "head", self._attributes(part)), part, self._add)
            elif speech := self._as_speech(part):
                self._add_speech(divisions[-1][1], *speech)
            else:
                # These may only stand within text, or do not count as a division's content.
                within_text = part.kind in ("image", "figure", "media", "formula")
                self._add(add(divisions[-1][1], "p") if within_text else divisions[-1][1], part)
        if all(child.tag in ("note", "pb") for child in body):
            add(body, "p")
        for label, part in reversed(closers):
            name = label.attributes["name"]
            tag = self._elements.element(name)
            fill(add(body, tag, naming(tag, name) | self._attributes(part)), part, self._add)

    def _as_closer(self, block: Part) -> tuple[Part, Part] | None:
        """If the block is a paragraph labelled as a sign-off or the like, return the label and the text."""
        if block.kind != "p":
            return None
        for label in block_labels(block):
            if self._elements.element(label.attributes["name"]) in CLOSERS:
                return label, without_label(block, label)
        return None

    def _as_speech(self, block: Part) -> tuple[Part, Part] | None:
        """If the block is a paragraph that opens with its speaker, return the speaker and what is said.

        A colon after the speaker's name stays with the speaker.
        """
        if block.kind != "p" or not self._label_parts:
            return None
        first, *said = block.children
        inner = first
        while isinstance(inner, Part) and inner.kind != "label" and inner.children:
            inner = inner.children[0]
        if isinstance(inner, str) or isinstance(first, str) or inner.kind != "label":
            return None
        name = inner.attributes["name"]
        is_alone = _AFTER_SPEAKER.fullmatch(first.text.removeprefix(inner.text).rstrip())
        is_whole = self._label_parts[inner.attributes["n"]] == 1
        if self._elements.element(name) != SPEAKER or not (is_alone and is_whole and said):
            return None
        opening: list[Part | str] = [first]
        if isinstance(said[0], str) and (colon := _AFTER_SPEAKER.match(said[0])):
            said[0] = said[0][colon.end() :].lstrip()
            opening.append(colon[0])
        speaker = without_label(Part(SPEAKER, naming(SPEAKER, name), opening), inner)
        return speaker, block._replace(children=said)

    def _add_speech(self, division: Node, speaker: Part, said: Part) -> None:
        speech = add(division, "sp")
        fill(add(speech, SPEAKER, speaker.attributes), speaker, self._add)
        self._add(speech, said)

    def _add_label(self, parent: Node, label: Part) -> Node:
        name, number = label.attributes["name"], label.attributes["n"]
        tag = self._elements.phrase(name)
        node = add(parent, tag, naming(tag, name))
        if (count := self._label_parts[number]) > 1:
            self._written_parts[number] += 1
            at = self._written_parts[number]
            # No id of the page is written with this start. See `links.anchor_name`.
            start = self._links.unique(f"_xlabel{number}-")
            node.set(f"{XML}id", f"{start}{at}")
            if at > 1:
                node.set("prev", f"#{start}{at - 1}")
            if at < count:
                node.set("next", f"#{start}{at + 1}")
        fill(node, label, self._add)
        return node

    def _add(self, parent: Node, part: Part) -> Node:
        if part.kind == "label":
            return self._add_label(parent, part)
        given = part.attributes
        tag, fixed = _ELEMENTS.get(part.kind, (part.kind, {}))
        node = add(parent, tag, fixed | self._attributes(part))
        match part.kind:
            case "image":
                add(node, "graphic", {"url": pointer(given["src"])})
                if "alt" in given:
                    add(node, "figDesc", text=given["alt"])
            case "media":
                if "title" in given:
                    add(node, "desc", text=given["title"])
            case "formula" if given["notation"] == "mathml":
                add_mathml(node, part)
            case "ruby":
                node.text = ""
                fill(add(node, "rb"), part, self._add)
                add(node, "rt", text=given["reading"])
            case "mend":
                node.text = ""
                add(node, "sic", text=given["original"])
                fill(add(node, "corr"), part, self._add)
            case "caption":
                lines = [child for block in part.parts for child in _as_line(block)]
                fill(node, Part("caption", {}, lines[1:]), self._add)
            case kind if kind not in CONTAINERS:
                fill(node, part, self._add)
            case _ if paragraph := only_paragraph(part):
                fill(node, paragraph, self._add)
            case _:
                if "title" in given:
                    add(node, "label", text=given["title"])
                for child in part.parts:
                    self._add(node, child)
        return node

    def _attributes(self, part: Part) -> dict[str, str]:
        given = part.attributes
        attributes = {_ATTRIBUTES[name]: value for name, value in given.items() if name in _ATTRIBUTES}
        match part.kind:
            case "link":
                target = self._links.targets.get(given["href"])
                attributes["target"] = target.address() if target else pointer(given["href"])
                if "attachment" in given:
                    attributes["type"] = "attachment"
            case "footnote-ref":
                attributes["target"] = self._links.targets[footnote_address(part)].address()
            case "list":
                attributes["rend"] = _LISTS[given["type"]]
            case "note":
                attributes["type"] = given["type"]
            case "media":
                attributes |= {"mimeType": _MEDIA_TYPES[given["type"]], "url": pointer(given["src"])}
            case "formula":
                attributes["notation"] = _NOTATIONS[given["notation"]]
                if "display" in given:
                    attributes["rend"] = "display"
        if "header" in given:
            attributes["role"] = "label"
        if "id" in given:
            attributes[f"{XML}id"] = self._links.anchor(given["id"])
        if "xpath" in given:
            attributes["corresp"] = path_pointer(given["xpath"], given.get("page", ""))
        return attributes


def _as_line(block: Part) -> list[Part | str]:
    """A break and the block's text, since `head` cannot hold paragraphs."""
    anchor = [Part("anchor", {"id": block.attributes["id"]}, [])] if "id" in block.attributes else []
    if block.kind in ("p", "heading"):
        return [Part("break", {}, []), *anchor, *block.children]
    return [Part("break", {}, []), block]


def _add_fields(back: Node, result: Result) -> None:
    if result.fields:
        pairs = [(name, value) for name, values in result.fields.items() for value in values or [""]]
        _add_pairs(add(back, "div", {"type": "fields"}), pairs)
    if result.records:
        records = add(back, "div", {"type": "records"})
        for record in result.records:
            _add_pairs(records, list(record.items()))


def _add_pairs(division: Node, pairs: list[tuple[str, str]]) -> None:
    gloss = add(division, "list", {"type": "gloss"})
    for name, value in pairs:
        add(gloss, "label", text=name)
        add(gloss, "item", text=value)
