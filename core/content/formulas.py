"""Finding formulas. Each is read from its best source, and replaces all the elements that draw it."""

import re
from collections.abc import Iterator
from itertools import chain

from pagepith.core.content import mathml
from pagepith.core.content.parts import Part
from pagepith.core.content.structure import Structure, class_words
from pagepith.core.page.dom import Element, Text
from pagepith.core.page.outline import BLOCK_TAGS, FORMULAS, TEX_ATTRIBUTES
from pagepith.core.regex import regex
from pagepith.core.text import HAN_AND_KANA

_NAMES = frozenset("equation formula katex latex math mathjax mjx tex".split())
_RENDERER = regex(r"(?:latex|/tex|/equation|/math)(?:\.\w+)?\?|/math/render/")
_TEX_COMMAND = regex(r"\\[a-zA-Z]+\s?[{_^]|[_^]\{")
_STYLE_WRAPPER = regex(r"\{\\(?:display|text)style\s(.*)\}", re.DOTALL)

# Each body stops at the next opening delimiter, so that unclosed ones cost no more than their length.
_DELIMITED = regex(
    r"""\\\((?P<inline>(?:(?!\\[()]).)++)\\\)
    | \\\[(?P<block>(?:\\\\|(?!\\[\[\]]).)++)\\\]
    | (?<!\$)\$\$(?P<dollars>[^$]++)\$\$(?!\$)
    | (?<![0-9A-Za-z\\$])\$(?P<dollar>[^\s$][^$\n]*+)(?<![\s\\])\$(?![0-9A-Za-z$])
    | (?P<environment>\\begin\{(?P<name>\w+\*?)\}.{1,2000}?\\end\{(?P=name)\})""",
    re.DOTALL | re.VERBOSE,
)
_SIGN_OF_TEX = regex(r"\\[a-zA-Z]|\w\s?[_^=]|[_^]\{")
_PROSE = regex(rf"[^\W\d_]{{3}}(?!\()|[{HAN_AND_KANA}]|\s[^\W\d]{{2}}\s|\A[\d.,]+\s|\A[\W\d]*[\W_]\Z")


def find_formulas(structure: Structure) -> None:
    for layers, formula in formulas_in(structure):
        if any(map(structure.has_kept, layers)):
            for layer in layers:
                structure.take(structure.runs(layer))
            structure.replace(layers[-1], formula)


def formulas_in(structure: Structure) -> Iterator[tuple[list[int], Part]]:
    """Yield the nodes that hold each formula of the main region, kept or not, and the formula itself."""
    outline = structure.outline
    sources = []
    read_to = 0
    for node in structure.select(f"{FORMULAS}, img[alt]"):
        if node >= read_to and (formula := formula_of(outline.elements[node])):
            # All that a `math` element holds has been read with it.
            if outline.tags[node] == "math":
                read_to = outline.ends[node]
            layers = _layers(structure, node)
            if any("display" in class_words(outline.elements[layer]) for layer in layers):
                formula.attributes["display"] = "block"
            sources.append((layers, formula))
    # Of the sources of one formula, the one with the most layers comes first, and TeX before MathML.
    sources.sort(key=lambda source: (source[0][0], -source[0][-1], source[1].attributes["notation"] != "tex"))
    done = 0
    for layers, formula in sources:
        if layers[0] >= done:
            done = outline.ends[layers[-1]]
            yield layers, formula


def split_formulas(text: str) -> list[Part | str]:
    """Split text into strings and formulas.

    The formulas are TeX between delimiters, left for a script to draw.
    """
    if "$" not in text and "\\" not in text:
        return [text]
    parts: list[Part | str] = []
    done = 0
    for match in _DELIMITED.finditer(text):
        kind = match.lastgroup or ""
        tex = match[kind].strip()
        if tex and (not kind.startswith("dollar") or _SIGN_OF_TEX.search(tex) or not _PROSE.search(tex)):
            parts += text[done : match.start()], _tex(tex, kind not in ("inline", "dollar"))
            done = match.end()
    return [part for part in (*parts, text[done:]) if part]


def _tex(tex: str, displayed: bool) -> Part:
    return Part("formula", {"notation": "tex"} | ({"display": "block"} if displayed else {}), [tex])


def formula_of(element: Element) -> Part | None:
    displayed = element.attr("display") in ("block", "true") or "display" in (element.attr("type") or "")
    if tex := _tex_in(element).strip():
        if (match := _DELIMITED.fullmatch(tex)) and match.lastgroup:
            tex = match[match.lastgroup]
            displayed = displayed or match.lastgroup not in ("inline", "dollar")
        elif match := _STYLE_WRAPPER.fullmatch(tex):
            tex = match[1]
        return _tex(tex.strip(), displayed or element.tag in BLOCK_TAGS) if tex.strip() else None
    if element.tag == "math" and (text := mathml.linear(element)):
        attributes = {"notation": "mathml", "text": text} | ({"display": "block"} if displayed else {})
        return Part("formula", attributes, [mathml.serialised(element)])
    return None


def _tex_in(element: Element) -> str:
    if element.tag == "script":
        return element.text
    if element.tag == "math" and (annotation := element.select_one("annotation[encoding*=tex i]")):
        return annotation.text
    carrier = element
    if element.tag == "mjx-container":
        carrier = element.select_one("[data-latex]") or element
    tex = next(filter(None, map(carrier.attr, TEX_ATTRIBUTES)), "")
    if tex not in ("", "true", "false", "inline", "block", "display"):
        # Other programs use these attributes too, on elements that hold more than a formula.
        return "" if element.select_one("p, li, input") else tex
    alt = element.attr("alt") if element.tag == "img" else None
    if not alt:
        return ""
    named = _is_named(element) or _RENDERER.search(element.attr("src") or "")
    parent = element.parent
    in_named = isinstance(parent, Element) and parent.has_class("math")
    return alt if named or in_named or _TEX_COMMAND.search(alt) else ""


def _is_named(element: Element) -> bool:
    return element.tag.startswith("mjx-") or not _NAMES.isdisjoint(class_words(element))


def _layers(structure: Structure, node: int) -> list[int]:
    """The nodes, side by side, that hold a formula's source and its drawings and nothing else."""
    outline = structure.outline
    if outline.tags[node] == "script":
        # MathJax 2 puts its preview and its drawing just before the source.
        layers = [node]
        for before in outline.elements[node].previous_siblings:
            if type(before) is not Element or "mathjax" not in (before.attr("class") or "").lower():
                break
            layers.insert(0, outline.nodes.get(before, node))
        return layers
    while (parent := outline.parents[node]) > 0:
        around, element = outline.elements[parent], outline.elements[node]
        named = _is_named(around)
        if around.tag != "span" and not (named and around.tag.startswith(("div", "mjx-"))):
            break
        for other in chain(element.previous_siblings, element.next_siblings):
            if type(other) is Text and other.data.strip():
                return [node]
            if type(other) is Element:
                is_drawing_tag = other.tag.startswith(("img", "svg", "mjx-", "meta"))
                drawn = named and other.tag != element.tag and is_drawing_tag
                if not drawn and (element.attr("aria-hidden") or other.attr("aria-hidden") != "true"):
                    return [node]
        node = parent
    return [node]
