"""A page's `math` element as safe MathML, and as one line of text."""

from html import escape

from pagepith.core.page.dom import Element, Text
from pagepith.core.regex import regex
from pagepith.core.text import one_line, writable

_TAGS = frozenset(
    "menclose merror mfenced mfrac mi mlabeledtr mmultiscripts mn mo mover mpadded mphantom mprescripts "
    "mroot mrow ms mspace msqrt mstyle msub msubsup msup mtable mtd mtext mtr munder munderover none".split()
)
_ATTRIBUTES = (
    "accent close columnalign columnspan display displaystyle fence linethickness mathvariant notation open "
    "rowspan separators stretchy width"
).split()
_SIGNS = {"mfrac": "/", "msup": "^", "mover": "^", "msub": "_", "munder": "_"} | dict.fromkeys(
    ("msubsup", "munderover"), "_^"
)
_BETWEEN = {"mtable": "; ", "mtr": ", ", "mfenced": ", ", "mmultiscripts": " "}
_ONE_TERM = regex(r"[\d.]+|.")

_DEEPEST = 60
"""How deep elements may nest. Deeper ones are flattened, as XML parsers refuse them."""


def serialised(element: Element, depth: int = 0) -> str:
    """Return the element as MathML, with only presentation elements and their harmless attributes.

    Any other element becomes an `mrow`.
    """
    if depth > _DEEPEST:
        return f"<mtext>{escape(writable(element.text))}</mtext>"
    if depth == 0:
        tag = "math"
        attributes = ' xmlns="http://www.w3.org/1998/Math/MathML"'
    else:
        tag = element.tag if element.tag in _TAGS else "mrow"
        attributes = ""
    for name in _ATTRIBUTES:
        if (value := element.attr(name)) is not None:
            attributes += f' {name}="{escape(writable(value))}"'
    inner = (escape(c) if isinstance(c, str) else serialised(c, depth + 1) for c in _children(element))
    return f"<{tag}{attributes}>{''.join(inner)}</{tag}>"


def linear(element: Element, depth: int = 0) -> str:
    """Return the formula as one line of text, such as `3/4` or `(a+b)^2`."""
    if depth > _DEEPEST:
        return one_line(element.text)
    tag = element.tag
    terms = [c if isinstance(c, str) else linear(c, depth + 1) for c in _children(element)]
    if tag in _SIGNS and len(terms) == len(_SIGNS[tag]) + 1:
        return "".join(sign + _grouped(term) for sign, term in zip(("", *_SIGNS[tag]), terms, strict=True))
    if tag == "mroot" and len(terms) == 2:
        return f"{_grouped(terms[0])}^(1/{_grouped(terms[1])})"
    output: list[str] = []
    for term in filter(None, terms):
        if output:
            # Two and a half is `2 1/2`, and x squared times y is `x^2 y`.
            joins = output[-1][-1].isdigit() or any(sign in output[-1] for sign in "/^_")
            output.append(_BETWEEN.get(tag, " " if joins and term[0].isalnum() else ""))
        output.append(term)
    text = "".join(output)
    if tag in ("mfenced", "mtable"):
        return f"{element.attr('open') or '('}{text}{element.attr('close') or ')'}"
    if tag == "msqrt":
        return "√" + _grouped(text)
    return "" if tag == "mphantom" else text


def _grouped(term: str) -> str:
    return term if _ONE_TERM.fullmatch(term) else f"({term})"


def _children(element: Element) -> list[Element | str]:
    children: list[Element | str] = []
    for child in element:
        if type(child) is Text and (text := one_line(writable(child.data))):
            children.append(text)
        elif type(child) is Element and child.tag not in ("annotation", "annotation-xml", "script", "style"):
            children.append(child)
    return children
