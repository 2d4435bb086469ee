"""The styles that markup alone gives: a browser's defaults, presentational attributes and `style`."""

from collections.abc import Iterator
from functools import lru_cache

from pagepith.core.page.dom import Doctype, parse_html
from pagepith.core.page.outline import Outline
from pagepith.core.page.page import Page, per_page
from pagepith.core.regex import regex
from pagepith.core.styles.colours import BLACK, LINK, legacy_colour
from pagepith.core.styles.computed import KEYWORD_SIZES
from pagepith.core.styles.selectors import nodes_matching
from pagepith.core.styles.sheet import plain

_CONTROL = f"display:inline-block;font:13.3333px sans-serif;color:{BLACK}"
_DEFAULTS = {
    "address article aside blockquote body center dd details dialog dir div dl dt fieldset figcaption figure "
    "footer form frame frameset h1 h2 h3 h4 h5 h6 header hgroup hr html legend listing main menu nav ol "
    "optgroup option p plaintext pre search section summary ul xmp": "display:block",
    "area base basefont datalist head link meta noembed noframes param rp script style template title": (
        "display:none"
    ),
    "li": "display:list-item",
    "table": "display:table",
    "caption": "display:table-caption",
    "colgroup": "display:table-column-group",
    "col": "display:table-column",
    "thead": "display:table-header-group",
    "tbody": "display:table-row-group",
    "tfoot": "display:table-footer-group",
    "tr": "display:table-row",
    "td th": "display:table-cell",
    "slot": "display:contents",
    "marquee meter progress": "display:inline-block",
    "ruby": "display:ruby",
    "rt": "display:ruby-text;font-size:50%;line-height:normal",
    "button input select textarea": _CONTROL,
    "code kbd listing plaintext pre samp textarea tt xmp": "font-family:monospace",
    "b h1 h2 h3 h4 h5 h6 strong th": "font-weight:bold",
    "h1": "font-size:2em",
    "h2": "font-size:1.5em",
    "h3": "font-size:1.17em",
    "h5": "font-size:0.83em",
    "h6": "font-size:0.67em",
    "big": "font-size:larger",
    "small sub sup": "font-size:smaller",
    "dialog mark": f"color:{BLACK}",
    "dialog": "position:absolute",
    "hr": "color:#808080",
    "math": "font-weight:normal;line-height:normal",
}
TAG_DEFAULTS = {
    tag: ";".join(body for others, body in _DEFAULTS.items() if tag in others.split())
    for tags in _DEFAULTS
    for tag in tags.split()
}
"""What Chromium gives each tag."""

_SECTION = ":is(article,aside,nav,section) "
FURTHER_DEFAULTS = (
    ("a", "a[href]", f"color:{LINK}"),
    ("h1", _SECTION + "h1", "font-size:1.5em"),
    ("h1", _SECTION * 2 + "h1", "font-size:1.17em"),
    ("h1", _SECTION * 3 + "h1", "font-size:1em"),
    ("dialog", "dialog:not([open])", "display:none"),
    ("summary", "details>summary:first-of-type", "display:list-item"),
    ("button", "button:disabled", "color:#1010104d"),
    ("", "[hidden]:not([hidden=until-found i]),[popover]", "display:none"),
)
"""Defaults that depend on more than the tag: the tag if there is one, a selector, and declarations."""

QUIRKS_TABLE = "font-size:medium;font-weight:normal;line-height:normal"

_FONT_SIZE = regex(r"\s*([+-]?)0*([0-9]{1,9})")
_MEDIUM_FONT_SIZE = 3


@per_page
def in_quirks_mode(page: Page) -> bool:
    doctype = next((node for node in page.tree if isinstance(node, Doctype)), None)
    return doctype is None or _is_quirky(doctype.name, doctype.public_id, doctype.system_id)


@lru_cache(maxsize=64)
def _is_quirky(name: str, public: str | None, system: str | None) -> bool:
    # The parser knows which doctypes mean quirks mode, and shows it only by ignoring the case of classes.
    kind = ""
    if public is not None:
        kind = "PUBLIC"
    elif system is not None:
        kind = "SYSTEM"
    identifiers = " ".join(f'"{identifier}"' for identifier in (public, system) if identifier is not None)
    return parse_html(f"<!DOCTYPE {name} {kind} {identifiers}><p class=A>").select_one(".a") is not None


def presentational(outline: Outline) -> Iterator[tuple[str, list[int]]]:
    """What attributes such as those of `<font>` declare, and for which nodes."""
    fonts: dict[tuple[str | None, ...], list[int]] = {}
    for node in outline.tagged("font"):
        fonts.setdefault(tuple(map(outline.elements[node].attr, ("color", "size", "face"))), []).append(node)
    for attributes, nodes in fonts.items():
        yield _font(*attributes), nodes
    for body in outline.tagged("body")[:1]:
        if text := legacy_colour(outline.elements[body].attr("text") or ""):
            yield f"color:{text}", [body]
        if link := legacy_colour(outline.elements[body].attr("link") or ""):
            yield f"color:{link}", nodes_matching(outline, "a[href]")


def _font(colour: str | None, size: str | None, face: str | None) -> str:
    declarations = []
    if parsed := legacy_colour(colour or ""):
        declarations.append(f"color:{parsed}")
    if number := _FONT_SIZE.match(size or ""):
        step = int(number[1] + number[2]) + (_MEDIUM_FONT_SIZE if number[1] else 0)
        declarations.append(f"font-size:{KEYWORD_SIZES[min(max(step, 1), len(KEYWORD_SIZES) - 1)]}")
    if face:
        declarations.append(f"font-family:{'monospace' if face.strip().lower() == 'monospace' else 'serif'}")
    return ";".join(declarations)


def style_attributes(outline: Outline, selector: str) -> dict[str, list[int]]:
    """The nodes of each different `style` attribute."""
    elements = outline.elements
    written: dict[str, list[int]] = {}
    for node in nodes_matching(outline, selector):
        written.setdefault(elements[node].attr("style") or "", []).append(node)
    by_style: dict[str, list[int]] = {}
    for text, nodes in written.items():
        by_style.setdefault(plain(text), []).extend(nodes)
    return by_style
