"""Whether a document's XML says exactly what its kept blocks say."""

from collections import Counter

from lxml import etree

from pagepith.core.content.formulas import formulas_in
from pagepith.core.content.structure import Structure
from pagepith.core.page.outline import tidy
from pagepith.core.text import writable

_UNSEEN = dict.fromkeys(map(ord, "\u200b\u200c\u200d\u200e\u200f\u2060\ufeff"))


def characters(text):
    return "".join(writable(text).translate(_UNSEEN).split())


def written(element):
    """The text of a body. A note's title and a ruby's reading are attributes."""
    if element.tag == "formula":
        return ""
    inner = "".join(written(child) + (child.tail or "") for child in element)
    title = element.get("title", "") if element.tag == "note" else ""
    return title + (element.text or "") + inner + element.get("reading", "")


def disagreement(document):
    """The characters that only the XML has, and those that only the kept blocks have. None if they agree.

    Three things are markup in the XML, and are not compared: a formula, which is written from its source;
    the brackets around a footnote's marker; and the number that is given to a sidenote which has none.
    """
    body = etree.fromstring(document.to_xml(), etree.XMLParser(huge_tree=True)).find("body")
    exported = characters(written(body))
    kept = characters("".join(block.text for block in document.blocks if block.kept))
    if exported == kept:
        return None
    extra, missing = Counter(exported), Counter(kept)
    selection = document.selection
    for layers, formula in formulas_in(Structure(document.page, selection)):
        drawn = tidy("".join(Structure(document.page, selection).text(layer) for layer in layers))
        missing -= Counter(characters(drawn))
        if drawn and selection.outline.elements[layers[-1]].closest("pre"):
            missing += Counter(characters(formula.attributes.get("text", formula.text)))
    extra, missing = extra - missing, missing - extra
    for formula in body.iter("formula"):
        missing -= Counter(characters(formula.text or "") + "$$$$\\\\()[]")
    for marker in body.iter("footnote-ref"):
        missing -= Counter("[]().:")
        extra -= Counter(marker.text * marker.get("target").startswith("sidenote-"))
    # Only these change the order of the text.
    may_move = body.xpath("//formula | //footnote-ref | //table/caption")
    if extra or missing or not may_move:
        return "".join(extra.elements()), "".join(missing.elements())
    return None
