"""TEI P5, in the vocabulary of `tei_all`."""

import re
from urllib.parse import quote

from lxml import etree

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
from pagepith.core.export.writers import PageWriter
from pagepith.core.text import writable

_NAMESPACE = "http://www.tei-c.org/ns/1.0"
_SAFE = "!$&'()*+,/:;=?@%"
_LONE_PERCENT = re.compile("%(?![0-9A-Fa-f]{2})")
_NO_URI = re.compile(
    r"(?![A-Za-z][A-Za-z0-9+.-]*:)[^/?]*:"  # A colon after what is no scheme.
    r"|(?:[^/?]*:|(?:[^/?]*:)?//)\Z"  # Nothing after the scheme.
    r"|(?:[^/?]*:)?//(?![^/?:@]*(?::[0-9]*)?(?:[/?]|\Z))"  # No host and port.
)
_IPV6_HOST = re.compile(r"https?://\[[0-9A-Fa-f:.]+\](?::[0-9]+)?(?=[/?]|\Z)")

_ELEMENTS: dict[str, tuple[str, dict[str, str]]] = {
    # `head` may only open a division, so a heading anywhere else is a block with a type.
    "heading": ("ab", {"type": "heading"}),
    "code": ("ab", {"type": "code", f"{XML}space": "preserve"}),
    "term": ("item", {"rend": "term"}),
    "image": ("figure", {}),
    "caption": ("head", {}),
    "footnote": ("note", {"place": "foot"}),
    "footnote-ref": ("ref", {"type": "noteAnchor"}),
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


def _write(result: Result, links: Links) -> bytes:
    # With the namespace as a plain attribute, every element below inherits it once it is written.
    root = etree.Element("TEI", {f"{XML}id": links.page_name} if links.page_name else {})
    root.set("xmlns", _NAMESPACE)
    _add_header(add(root, "teiHeader"), result)
    text = add(root, "text", language(result.metadata.language))
    _Body(links).add_divisions(add(text, "body"), result.body, _addresses(result))
    if result.fields or result.records:
        _add_fields(add(text, "back"), result)
    return serialise(root)


def _add_header(header: Node, result: Result) -> None:
    metadata = result.metadata
    description = add(header, "fileDesc")
    statement = add(description, "titleStmt")
    add(statement, "title", text=metadata.title)
    for name in metadata.author.split("; ") if metadata.author else ():
        add(statement, "author", text=name)
    add(add(description, "publicationStmt"), "p", text="Extracted with Pagepith.")
    source = add(add(description, "sourceDesc"), "bibl")
    if metadata.date:
        add(source, "date", {"when": metadata.date.isoformat()}, metadata.date.isoformat())
    for tag, kind, value in (
        ("title", "site", metadata.site_name),
        ("idno", "URL", result.url),
        ("idno", "canonical", metadata.canonical_url),
        ("idno", "source", result.source),
        ("note", "fetched", result.fetched),
        ("note", "gone", "true" if result.gone else None),
        *(("note", "file", f"{file.path} {file.url}") for file in result.files),
        ("note", "language", metadata.language),
        ("note", "method", result.method),
        ("note", "template", result.template),
        ("note", "confidence", f"{result.confidence:.3f}"),
        ("note", "notice", result.notice),
        ("note", "missing-parts", result.missing_parts),
        ("note", "review-status", result.review_status),
    ):
        if value:
            add(source, tag, {"type": kind}, value)
    prefixes = add(add(header, "encodingDesc"), "listPrefixDef")
    for number, address in _addresses(result).items():
        pattern = address.replace("$", "%24") + "#xpath($1)"
        add(
            prefixes,
            "prefixDef",
            {"ident": f"html{number}", "matchPattern": "(.+)", "replacementPattern": pattern},
        )


def _addresses(result: Result) -> dict[str, str]:
    """Of each page, by its number. A page that stands alone has none."""
    pages = {str(page.number): page.url or page.source for page in result.pages}
    pages = pages or {"": result.url or result.source}
    return {number: _pointer(address).partition("#")[0] for number, address in pages.items()}


class _Body:
    def __init__(self, links: Links) -> None:
        self._links = links

    def add_divisions(self, body: Node, content: Part, pages: dict[str, str]) -> None:
        """Each heading opens a division, which lasts until the next heading of its level or above."""
        divisions, page = [("0", body)], ""
        for part in content.parts:
            if page != (page := part.attributes.get("page", page)):
                add(divisions[-1][1], "pb", {"n": page, "source": pages[page]})
            if part.kind == "heading":
                level = part.attributes["level"]
                while divisions[-1][0] >= level:
                    divisions.pop()
                divisions.append((level, add(divisions[-1][1], "div")))
                fill(add(divisions[-1][1], "head", self._attributes(part)), part, self._add)
            else:
                # These may only stand within text, or do not count as a division's content.
                within_text = part.kind in ("image", "figure", "media", "formula")
                self._add(add(divisions[-1][1], "p") if within_text else divisions[-1][1], part)
        if all(child.tag in ("note", "pb") for child in body):
            add(body, "p")

    def _add(self, parent: Node, part: Part) -> Node:
        given = part.attributes
        tag, fixed = _ELEMENTS.get(part.kind, (part.kind, {}))
        node = add(parent, tag, fixed | self._attributes(part))
        match part.kind:
            case "image":
                add(node, "graphic", {"url": _pointer(given["src"])})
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
            case "caption":
                lines = [each for block in part.parts for each in _as_line(block)]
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
                attributes["target"] = target.address() if target else _pointer(given["href"])
                attributes |= {"type": "attachment"} if "attachment" in given else {}
            case "footnote-ref":
                attributes["target"] = self._links.targets[footnote_address(part)].address()
            case "list":
                attributes["rend"] = _LISTS[given["type"]]
            case "note":
                attributes["type"] = given["type"]
            case "media":
                attributes |= {"mimeType": _MEDIA_TYPES[given["type"]], "url": _pointer(given["src"])}
            case "formula":
                attributes["notation"] = _NOTATIONS[given["notation"]]
                attributes |= {"rend": "display"} if "display" in given else {}
        if "header" in given:
            attributes["role"] = "label"
        if "id" in given:
            attributes[f"{XML}id"] = self._links.anchor(given["id"])
        if "xpath" in given:
            path = quote(writable(given["xpath"]), _SAFE.replace("%", ""))
            attributes["corresp"] = f"html{given.get('page', '')}:{path}"
        return attributes


def _as_line(block: Part) -> list[Part | str]:
    """A break and the block's text, since `head` cannot hold paragraphs."""
    anchor = [Part("anchor", {"id": block.attributes["id"]}, [])] if "id" in block.attributes else []
    if block.kind in ("p", "heading"):
        return [Part("break", {}, []), *anchor, *block.children]
    return [Part("break", {}, []), block]


def _pointer(address: str) -> str:
    """An address as a URI. TEI reads a space as the start of another pointer."""
    place, mark, fragment = writable(address).partition("#")
    host = found[0] if (found := _IPV6_HOST.match(place)) else ""
    rest = quote(place[len(host) :], _SAFE)
    if not host and _NO_URI.match(rest):
        rest = quote(rest, "%")
    return _LONE_PERCENT.sub("%25", host + rest + mark + quote(fragment, _SAFE))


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


WRITER = PageWriter(_write, all_ids)
