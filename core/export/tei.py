"""TEI P5, in the vocabulary of `tei_all`."""

import re
from urllib.parse import quote

from lxml import etree

from pagepith.core.content.parts import CONTAINERS, Part
from pagepith.core.content.result import Result
from pagepith.core.export.elements import Node, add, fill, only_paragraph, serialise
from pagepith.core.text import writable

_NAMESPACE = "http://www.tei-c.org/ns/1.0"
_LONE_PERCENT = re.compile("%(?![0-9A-Fa-f]{2})")

_ELEMENTS: dict[str, tuple[str, dict[str, str]]] = {
    # `head` may only open a division, so a heading anywhere else is a block with a type.
    "heading": ("ab", {"type": "heading"}),
    "code": ("ab", {"type": "code", "{http://www.w3.org/XML/1998/namespace}space": "preserve"}),
    "term": ("item", {"rend": "term"}),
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


def piece(result: Result) -> bytes:
    # With the namespace as a plain attribute, every element below inherits it once it is written.
    root = etree.Element("TEI", xmlns=_NAMESPACE)
    _add_header(add(root, "teiHeader"), result)
    text = add(root, "text")
    _add_body(add(text, "body"), result.body)
    if result.fields or result.records:
        _add_fields(add(text, "back"), result)
    return serialise(root)


def _add_header(header: Node, result: Result) -> None:
    metadata = result.metadata
    description = add(header, "fileDesc")
    statement = add(description, "titleStmt")
    add(statement, "title", text=metadata.title)
    if metadata.author:
        add(statement, "author", text=metadata.author)
    add(add(description, "publicationStmt"), "p", text="Extracted with Pagepith.")
    source = add(add(description, "sourceDesc"), "bibl")
    if metadata.date:
        add(source, "date", {"when": metadata.date.isoformat()}, metadata.date.isoformat())
    for tag, kind, value in (
        ("title", "site", metadata.site_name),
        ("idno", "URL", result.url),
        ("idno", "canonical", metadata.canonical_url),
        ("idno", "source", result.source),
        ("note", "language", metadata.language),
        ("note", "method", result.method),
        ("note", "template", result.template),
        ("note", "confidence", f"{result.confidence:.3f}"),
        ("note", "notice", result.notice),
    ):
        if value:
            add(source, tag, {"type": kind}, value)
    page = _pointer(result.url or result.source).partition("#")[0].replace("$", "%24")
    prefix = {"ident": "html", "matchPattern": "(.+)", "replacementPattern": f"{page}#xpath($1)"}
    add(add(add(header, "encodingDesc"), "listPrefixDef"), "prefixDef", prefix)


def _add_body(body: Node, content: Part) -> None:
    """Each heading opens a division, which lasts until the next heading of its level or above."""
    divisions = [("0", body)]
    for part in content.parts:
        if part.kind == "heading":
            level = part.attributes["level"]
            while divisions[-1][0] >= level:
                divisions.pop()
            divisions.append((level, add(divisions[-1][1], "div")))
            fill(add(divisions[-1][1], "head", _attributes(part)), part, _add_part)
        else:
            # A figure alone does not count as a division's content.
            _add_part(add(divisions[-1][1], "p") if part.kind == "image" else divisions[-1][1], part)
    if not len(body):
        add(body, "p")


def _add_part(parent: Node, part: Part) -> Node:
    if part.kind == "image":
        figure = add(parent, "figure", _attributes(part))
        add(figure, "graphic", {"url": _pointer(part.attributes["src"])})
        if alt := part.attributes.get("alt"):
            add(figure, "figDesc", text=alt)
        return figure
    if part.kind == "caption":
        return add(parent, "head", _attributes(part), part.text)
    tag, fixed = _ELEMENTS.get(part.kind, (part.kind, {}))
    node = add(parent, tag, fixed | _attributes(part))
    if part.kind not in CONTAINERS:
        fill(node, part, _add_part)
    elif paragraph := only_paragraph(part):
        fill(node, paragraph, _add_part)
    else:
        for child in part.parts:
            _add_part(node, child)
    return node


def _attributes(part: Part) -> dict[str, str]:
    given = part.attributes
    attributes = {_ATTRIBUTES[name]: value for name, value in given.items() if name in _ATTRIBUTES}
    if part.kind == "link":
        attributes["target"] = _pointer(given["href"])
    if part.kind == "list":
        attributes["rend"] = _LISTS[given["type"]]
    if "header" in given:
        attributes["role"] = "label"
    if "xpath" in given:
        attributes["corresp"] = f"html:{_pointer(given['xpath'])}"
    return attributes


def _pointer(address: str) -> str:
    """An address as a URI. TEI reads a space as the start of another pointer."""
    place, mark, fragment = writable(address).partition("#")
    safe = "!$&'()*+,/:;=?@%"
    return _LONE_PERCENT.sub("%25", quote(place, safe) + mark + quote(fragment, safe))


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
