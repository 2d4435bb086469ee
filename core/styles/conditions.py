"""Whether `@media`, `@supports` and `@import` hold in a Chromium on a desktop screen."""

import operator
from collections.abc import Callable
from functools import lru_cache

from pagepith.core.regex import regex
from pagepith.core.styles.declarations import PROPERTIES, longhands
from pagepith.core.styles.lengths import SCREEN_HEIGHT, SCREEN_WIDTH, quantity
from pagepith.core.styles.tokens import (
    Token,
    css_tokens,
    function_name,
    separated,
    significant,
    text_of,
    word,
)

Truth = bool | None
"""None means unknown to the browser. It stays unknown under `not`, and in the end counts as false."""

CONDITION_LENGTH = 4000
"""Longer conditions do not hold, which bounds what the caches keep."""

_MEASURES = {
    "width": SCREEN_WIDTH,
    "height": SCREEN_HEIGHT,
    "aspect-ratio": SCREEN_WIDTH / SCREEN_HEIGHT,
    "resolution": 1,
    "pixel-ratio": 1,
    "color": 8,
    "color-index": 0,
    "monochrome": 0,
    "grid": 0,
    "transform-3d": 1,
}
_SETTINGS = {
    "orientation": "landscape",
    "hover": "hover",
    "any-hover": "hover",
    "pointer": "fine",
    "any-pointer": "fine",
    "prefers-color-scheme": "light",
    "prefers-reduced-motion": "no-preference",
    "prefers-reduced-transparency": "no-preference",
    "prefers-contrast": "no-preference",
    "forced-colors": "none",
    "color-gamut": "srgb",
    "dynamic-range": "standard",
    "display-mode": "browser",
    "scripting": "enabled",
    "update": "fast",
}
_DOTS = {"dppx": 1, "x": 1, "dpi": 1 / 96, "dpcm": 2.54 / 96}
_COMPARISONS = {"<": operator.lt, "<=": operator.le, ">": operator.gt, ">=": operator.ge, "=": operator.eq}
_FEATURE = regex(r"(?:-webkit-)?(min-|max-)?(?:device-)?(.*)")
# How the names of Chromium's properties begin.
_FAMILIES = frozenset(
    "accent align alignment all anchor animation appearance aspect backdrop backface background "
    "baseline block border bottom box break caption caret clear clip color column columns contain "
    "container content counter cursor direction display empty field fill filter flex float font "
    "forced gap grid height hyphenate hyphens image initial inline inset isolation justify left "
    "letter line list margin marker mask math max min mix object offset opacity order orphans outline "
    "overflow overlay overscroll padding page paint perspective place pointer position print quotes "
    "resize right rotate row ruby scale scroll scrollbar shape stroke tab table tap text timeline top "
    "touch transform transition translate unicode user vector vertical view visibility white widows "
    "width will word writing z zoom".split()
)
# What pages test for in order to tell other browsers from Chromium.
_NOT_CHROMIUM = regex(
    r"-(?:moz|ms|o|apple)-|-webkit-(?:touch-callout|hyphens|overflow-scrolling|backdrop-filter|named-image"
    r"|marquee|nbsp-mode|sticky)|margin-trim|stroke-color|masonry"
)


def media_holds(queries: str) -> bool:
    queries = queries.strip()
    return queries in ("", "all", "screen") or (len(queries) <= CONDITION_LENGTH and _any_query(queries))


def supports_holds(condition: str) -> bool:
    return len(condition) <= CONDITION_LENGTH and _supports(condition)


def import_conditions(prelude: str) -> tuple[str, str | None] | None:
    """An import's reference and its layer, which is empty if unnamed. None unless its conditions hold."""
    target, *rest = css_tokens(prelude) or [None]
    if target is not None and function_name(target) == "url":
        target = next(iter(significant(target.arguments)), None)
    if target is None or target.type not in ("url", "string"):
        return None
    layer = None
    if rest and "layer" in (word(rest[0]), function_name(rest[0])):
        layer = text_of(getattr(rest.pop(0), "arguments", [])).replace(" ", "")
    if rest and function_name(rest[0]) == "supports" and not _supported(rest.pop(0)):
        return None
    return (target.value, layer) if media_holds(text_of(rest)) else None


@lru_cache(maxsize=1024)
def _any_query(queries: str) -> bool:
    return any(map(_query, separated(css_tokens(queries))))


@lru_cache(maxsize=256)
def _supports(condition: str) -> bool:
    return bool(_condition(css_tokens(condition), _supported))


def _query(tokens: list[Token]) -> Truth:
    negated = bool(tokens) and word(tokens[0]) == "not"
    typed = tokens[1:] if negated or (tokens and word(tokens[0]) == "only") else tokens
    if not typed or typed[0].type != "ident":
        return _condition(tokens, _feature)
    holds: Truth = word(typed[0]) in ("all", "screen")
    if typed[1:]:
        if word(typed[1]) != "and":
            return None
        holds = holds and _condition(typed[2:], _feature)
    return None if holds is None else holds != negated


def _condition(tokens: list[Token], test: Callable[[Token], Truth]) -> Truth:
    """Evaluate tests in brackets that are joined by `not`, `and` or `or`."""
    if len(tokens) == 2 and word(tokens[0]) == "not":
        holds = test(tokens[1])
        return None if holds is None else not holds
    operators = set(map(word, tokens[1::2]))
    if len(tokens) % 2 == 0 or operators not in (set(), {"and"}, {"or"}):
        return None
    truths = list(map(test, tokens[::2]))
    # One true test decides an `or`, and one false test decides an `and`.
    decisive = operators == {"or"}
    if decisive in truths:
        return decisive
    return None if None in truths else not decisive


def _feature(token: Token) -> Truth:
    inner = significant(token.content) if token.type == "() block" else []
    if not inner:
        return None
    if inner[0].type == "() block" or word(inner[0]) == "not":
        return _condition(inner, _feature)
    if len(inner) > 1 and word(inner[1]) != ":":
        return _range(inner)
    bound, name = _named(inner[0])
    if name in _SETTINGS:
        setting = _SETTINGS[name]
        return word(inner[-1]) == setting if inner[1:] else setting not in ("none", "no-preference")
    if name not in _MEASURES:
        return None
    if not inner[1:]:
        return bool(_MEASURES[name])
    amount = _amount(inner[2:])
    compare = _COMPARISONS[{"min-": ">=", "max-": "<="}.get(bound, "=")]
    return None if amount is None else bool(compare(_MEASURES[name], amount))


def _named(token: Token) -> tuple[str, str]:
    """A feature's `min-` or `max-`, and its name."""
    parts = _FEATURE.match(word(token))
    return (parts[1] or "", parts[2]) if parts else ("", "")


def _range(tokens: list[Token]) -> Truth:
    """Evaluate a range such as `600px <= width < 900px`."""
    sides: list[list[Token]] = [[]]
    signs: list[str] = []
    for token in tokens:
        if word(token) not in _COMPARISONS:
            sides[-1].append(token)
        elif signs and not sides[-1]:
            signs[-1] += word(token)
        else:
            signs.append(word(token))
            sides.append([])
    amounts = [amount for amount in map(_amount, sides) if amount is not None]
    if not signs or len(amounts) < len(sides) or not set(signs) <= _COMPARISONS.keys():
        return None
    return all(_COMPARISONS[sign](*amounts[place : place + 2]) for place, sign in enumerate(signs))


def _amount(tokens: list[Token]) -> float | None:
    if len(tokens) == 3 and word(tokens[1]) == "/":
        numerator, denominator = _amount(tokens[:1]), _amount(tokens[2:])
        return numerator / denominator if numerator is not None and denominator else None
    if len(tokens) != 1:
        return None
    (token,) = tokens
    if token.type == "ident":
        return _MEASURES.get(_named(token)[1])
    if token.type == "dimension" and token.lower_unit in _DOTS:
        return float(token.value * _DOTS[token.lower_unit])
    length = quantity(token)
    return length.value if length else None


def _supported(token: Token) -> bool:
    if function_name(token) == "selector":
        return not _NOT_CHROMIUM.search(text_of([token]))
    if token.type != "() block" and function_name(token) != "supports":
        return function_name(token) in ("font-format", "font-tech")
    inner = significant(token.content if token.type == "() block" else token.arguments)
    if len(inner) < 3 or word(inner[1]) != ":":
        return bool(_condition(inner, _supported))
    name, value = word(inner[0]), text_of(inner[2:])
    if name in PROPERTIES:
        return bool(longhands(name, value, quirks=False)) and not _NOT_CHROMIUM.search(value)
    known = name.startswith("--") or name.removeprefix("-webkit-").partition("-")[0] in _FAMILIES
    return known and not _NOT_CHROMIUM.search(f"{name}:{value}")
