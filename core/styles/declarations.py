"""The declarations that bear on how text looks: found, normalised, checked and expanded into longhands."""

import re
import threading
from collections.abc import Callable, Iterator
from functools import cache, lru_cache
from typing import Any, NamedTuple

from pagepith.core.regex import regex
from pagepith.core.styles.computed import KEYWORD_SIZES, LONGHANDS, WIDE_KEYWORDS, is_valid
from pagepith.core.styles.tokens import css_tokens, text_of, word

TEXT_PROPERTIES = frozenset(
    {"font", "font-size", "font-family", "font-weight", "line-height", "color", "all"}
)
HIDING_PROPERTIES = frozenset({"display", "visibility", "all"})
PROPERTIES = frozenset({*LONGHANDS, "font", "all"})
VARIABLES = "--"
"""In a set of property names, this stands for all custom properties."""

VALUE_LENGTH = 2000
"""Longer values are passed over. No size or colour needs so many characters, and the caches keep values."""

_FONT_LONGHANDS = ("font-size", "font-family", "font-weight", "line-height")
_FONT_STYLES = frozenset(
    "normal italic oblique small-caps ultra-condensed extra-condensed condensed semi-condensed semi-expanded "
    "expanded extra-expanded ultra-expanded".split()
)
_SYSTEM_FONTS = frozenset("caption icon menu message-box small-caption status-bar".split())
_IMPORTANT = regex(r"!\s*important\s*\Z", re.IGNORECASE)
_NUMBER = regex(r"\+?[0-9]*\.?[0-9]+")
_HASHLESS_COLOUR = regex(r"[0-9a-f]{3}|[0-9a-f]{6}")
# cssutils makes the `\9` meant for old browsers valid, reads the colour `000080` as the number 80, and takes
# the unit from a 0 in a sum.
_CSSUTILS_MISREADS = regex(r"\\|\A[0-9a-fA-F]{3,6}\Z|calc\(")
_CSSUTILS_LOCK = threading.Lock()


class Declaration(NamedTuple):
    name: str
    value: str
    important: bool
    pending: str = ""
    """If the value has a `var()`, the property that it was written for, which may be a shorthand."""


class Reading(NamedTuple):
    """Which declarations a cascade reads, and how."""

    properties: frozenset[str]
    normalise: Callable[[str], str] = str
    attributes: str = "[style]"
    """A selector for the `style` attributes that can matter."""
    links: bool = True
    """Whether links get their default colour. A page has hundreds, which would double a quick run's work."""

    def read(self, body: str, quirks: bool) -> tuple[Declaration, ...]:
        """The valid declarations of a rule or `style` attribute, given as `sheet.plain` leaves it."""
        return tuple(self._read(body, quirks))

    def _read(self, body: str, quirks: bool) -> Iterator[Declaration]:
        for name, written in _pattern(self.properties).findall(";" + body):
            value, marks = _IMPORTANT.subn("", written) if "!" in written else (written, 0)
            value = value.strip()
            if len(value) > VALUE_LENGTH:
                continue
            if name.startswith(VARIABLES):
                yield Declaration(name, value, bool(marks))
            elif "var(" in value.lower():
                name = name.lower()
                for longhand in _longhands_of(name):
                    yield Declaration(longhand, value, bool(marks), name)
            else:
                for longhand, part in longhands(name.lower(), self.normalise(value), quirks):
                    if longhand in self.properties:
                        yield Declaration(longhand, part, bool(marks))


@cache
def _pattern(properties: frozenset[str]) -> re.Pattern[str]:
    names = (r"--[^\s:;]*+" if name == VARIABLES else name for name in sorted(properties))
    return re.compile(rf";\s*+({'|'.join(names)})\s*+:([^;]*)", re.IGNORECASE | re.ASCII)


@lru_cache(maxsize=8192)
def normalised(value: str) -> str:
    """A value as cssutils writes it, or as it stands where cssutils refuses it."""
    if _CSSUTILS_MISREADS.search(value) or not css_tokens(value):
        return value
    # cssutils keeps its tokeniser's state in globals.
    with _CSSUTILS_LOCK:
        try:
            parsed = _cssutils().css.PropertyValue(value)
            return str(parsed.cssText) if parsed.wellformed else value
        except Exception:  # It raises a dozen kinds of error on values that it does not know.
            return value


def written_by_cssutils(declarations: str) -> str:
    with _CSSUTILS_LOCK:
        return str(_cssutils().parseStyle(declarations, validate=False).getCssText(" "))


@cache
def _cssutils() -> Any:
    import cssutils

    cssutils.log.enabled = False
    return cssutils


@lru_cache(maxsize=8192)
def longhands(name: str, value: str, quirks: bool) -> tuple[tuple[str, str], ...]:
    """Return the longhands that a declaration sets. An invalid one sets none, so earlier values stand."""
    value = value.strip().lower()
    if value in WIDE_KEYWORDS:
        return tuple((longhand, value) for longhand in _longhands_of(name))
    if quirks and name == "font-size" and _NUMBER.fullmatch(value):
        value += "px"
    elif quirks and name == "color" and _HASHLESS_COLOUR.fullmatch(value):
        value = "#" + (value.zfill(6) if value[0].isdigit() else value)
    parts = _font(value) if name == "font" else {name: value}
    return tuple(parts.items()) if all(is_valid(*part) for part in parts.items()) else ()


def _longhands_of(name: str) -> tuple[str, ...]:
    if name == "all":
        return LONGHANDS
    return _FONT_LONGHANDS if name == "font" else (name,)


def _font(value: str) -> dict[str, str]:
    """Expand the `font` shorthand: `[style] [weight] size [/ line height] family`."""
    parts = {"font-size": "medium", "font-weight": "normal", "line-height": "normal", "font-family": "serif"}
    if value in _SYSTEM_FONTS:
        return parts | {"font-size": "16px"}
    tokens = css_tokens(value)
    while tokens and word(tokens[0]) not in KEYWORD_SIZES:
        if word(tokens[0]) not in _FONT_STYLES:
            if not is_valid("font-weight", text_of(tokens[:1])):
                break
            parts["font-weight"] = text_of(tokens[:1])
        del tokens[0]
    parts["font-size"], rest = text_of(tokens[:1]), tokens[1:]
    if rest and word(rest[0]) == "/":
        parts["line-height"], rest = text_of(rest[1:2]), rest[2:]
    return parts | {"font-family": text_of(rest)}
