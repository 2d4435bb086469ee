"""A page's result as the window shows it."""

import re
from collections.abc import Mapping
from dataclasses import replace
from html import escape
from itertools import islice
from typing import NamedTuple
from weakref import ref

from pagepith.core.content.parts import Part
from pagepith.core.document import Document
from pagepith.core.inspection.margin import UNLISTED_COLOUR
from pagepith.core.page.page import cached_on_page

_MOST_BLOCKS = 3000
"""The preview stops after this many blocks.

Writing the XML of a 100,000-row table takes seconds, and would have to be done after each correction.
"""

_MOST_CHARACTERS = 60_000
"""The HTML is cut after this many characters.

Qt lays out formatted text, and tables most of all, far more slowly than plain text.
"""

_TAGS = {
    "p": "p", "code": "pre", "quote": "blockquote", "note": "blockquote", "footnote": "blockquote",
    "item": "li", "term": "dt", "table": "table", "caption": "caption", "row": "tr", "link": "u",
    "strong": "b", "emphasis": "i", "literal": "code", "formula": "code", "deleted": "s", "sub": "sub",
    "sup": "sup",
}  # fmt: skip


class Preview(NamedTuple):
    heading: str = ""
    html: str = ""
    """Made here from the result: all page text is escaped, and there is no address in it."""
    xml: str = ""
    is_xml_whole: bool = True
    is_html_whole: bool = True


def preview_of(document: Document, colours: Mapping[str, str]) -> Preview:
    """`colours` has the colour of each label."""
    inputs = ref(document), colours
    return cached_on_page(document.page, preview_of, inputs, lambda: _preview(document, colours))


def _preview(document: Document, colours: Mapping[str, str]) -> Preview:
    shown = opening_of(document)
    heading = " · ".join(str(part) for part in (shown.title, shown.author, shown.date) if part)
    html = _html(shown.result.body, colours)
    if is_long := len(html) > _MOST_CHARACTERS:
        html = re.sub(r"<[^>]*\Z|&[^;]*\Z", "", html[:_MOST_CHARACTERS])
    return Preview(heading, html, shown.to_xml(), shown is document, shown is document and not is_long)


def _tint(colour: str | None) -> str:
    """Return the colour made translucent. Qt reads the first two of eight digits as the opacity."""
    return f"#48{(colour or UNLISTED_COLOUR)[1:]}"


def _html(part: Part | str, colours: Mapping[str, str]) -> str:
    if isinstance(part, str):
        return escape(part)
    inner = "".join([_html(child, colours) for child in part.children])
    facts = part.attributes
    tag, extra = _TAGS.get(part.kind), ""
    match part.kind:
        case "break":
            return "<br>"
        case "footnote-ref":
            return f"<sup>[{inner}]</sup>"
        case "image" | "media":
            return f"<small>▣ {escape(facts.get('alt', ''))}</small> "
        case "label":
            return f'<span style="background: {_tint(colours.get(facts["name"]))}">{inner}</span>'
        case "mend":
            return f"<small><s>{escape(facts['original'])}</s> </small>{inner}"
        case "list" if part.parts and part.parts[0].parts and part.parts[0].parts[0].holds("marker"):
            # Its items show the markers that were typed.
            tag, extra = "ul", ' style="list-style: none"'
        case "heading":
            tag = "h3" if int(facts["level"]) < 3 else "h4"
        case "list":
            tag = "ol" if facts["type"] == "ordered" else "ul"
            number = part.parts[0].attributes.get("number", "") if part.parts else ""
            extra = f' start="{number}"' if number.isdecimal() else ""
        case "cell":
            tag = "th" if "header" in facts else "td"
            extra = "".join(
                f' {span}="{int(facts[span])}"' for span in ("colspan", "rowspan") if span in facts
            )
    return f"<{tag}{extra}>{inner}</{tag}>" if tag else inner


def opening_of(document: Document) -> Document:
    """The document itself or, of a very long one, only its first blocks."""
    selection = document.selection
    beyond = next(islice(selection.texts, _MOST_BLOCKS, None), None)
    if beyond is None:
        return document
    kept = selection.kept_runs[: selection.outline.starts[beyond]].ljust(len(selection.kept_runs), b"\0")
    return Document(
        document.page, replace(selection, kept_runs=kept), document.template, lambda: document.values
    )
