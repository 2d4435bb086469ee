"""Any CSS colour as `#rrggbb`, or `#rrggbbaa` where it is not opaque."""

from typing import Any

import numpy as np

from pagepith.core.regex import regex
from pagepith.core.styles.tokens import Token, css_tokens, function_name, separated, word

BLACK = "#000000"
LINK = "#0000ee"

Channels = tuple[float, ...]
"""Red, green, blue and alpha, each from 0 to 1."""

_HEX = regex(r"#(?:[0-9a-f]{3}){1,2}")
_NOT_HEX = regex(r"[^0-9a-f]")
_SYSTEM = (
    dict.fromkeys("buttontext canvastext captiontext fieldtext infotext menutext windowtext".split(), BLACK)
    | dict.fromkeys("canvas field highlighttext window".split(), "#ffffff")
    | {"linktext": LINK, "-webkit-link": LINK, "visitedtext": "#551a8b", "graytext": "#808080"}
)
# To linear sRGB, from CSS Color 4.
_FROM_D65 = ((3.24097, -1.53738, -0.49861), (-0.96924, 1.87597, 0.04156), (0.05563, -0.20398, 1.05697))
_FROM_D50 = ((3.13414, -1.61739, -0.49066), (-0.97880, 1.91625, 0.03344), (0.07196, -0.22898, 1.40539))
_FROM_P3 = ((1.22494, -0.22494, 0.0), (-0.04206, 1.04206, 0.0), (-0.01964, -0.07864, 1.09827))


def colour(value: str, current: str = BLACK) -> str | None:
    """Return a colour in hex, or None if the value is not a colour. `currentcolor` stands for `current`."""
    if _HEX.fullmatch(value):
        return value if len(value) == len(BLACK) else "#" + "".join(digit * 2 for digit in value[1:])
    tokens = css_tokens(value)
    try:
        with np.errstate(all="raise"):
            channels = [round(min(max(part, 0), 1) * 255 + 1e-6) for part in _channels(tokens, current)]
    except (ValueError, ArithmeticError):
        return None
    return "#" + bytes(channels[:3] if channels[3] == 255 else channels).hex()


def legacy_colour(value: str) -> str | None:
    """Read an attribute such as `<font color>` by HTML's rules, which make a colour of almost any text."""
    value = value.strip().lower()[:128]
    if not value or value == "transparent":
        return None
    if (_HEX.fullmatch(value) or (value.isalpha() and value not in _SYSTEM)) and (parsed := colour(value)):
        return parsed
    digits = _NOT_HEX.sub("0", value.removeprefix("#")) or "0"
    width = -(-len(digits) // 3)
    parts = [digits[start : start + width].ljust(width, "0")[-8:] for start in (0, width, 2 * width)]
    while len(parts[0]) > 2 and all(part[0] == "0" for part in parts):
        parts = [part[1:] for part in parts]
    return "#" + "".join(part[:2].zfill(2) for part in parts)


def _channels(tokens: list[Token], current: str) -> Channels:
    from tinycss2.color4 import parse_color

    (token,) = tokens
    if stand_in := current if word(token) == "currentcolor" else _SYSTEM.get(word(token)):
        return _channels(css_tokens(stand_in), current)
    if function_name(token) == "light-dark":
        return _channels(separated(token.arguments)[0], current)
    if function_name(token) == "color-mix":
        return _mix(token, current)
    if (parsed := parse_color(token)) is None:
        raise ValueError
    return (*_srgb(parsed), parsed.alpha)


def _mix(token: Token, current: str) -> Channels:
    """Mix two colours in sRGB, whatever space is named.

    That is exact for the usual mix with `transparent`, and close for others.
    """
    _, *parts = separated(token.arguments)
    first, second = (_channels([t for t in part if t.type != "percentage"], current) for part in parts)
    first_share, second_share = (
        next((t.value / 100 for t in part if t.type == "percentage"), None) for part in parts
    )
    if first_share is None:
        first_share = 0.5 if second_share is None else 1 - second_share
    second_share = 1 - first_share if second_share is None else second_share
    weights = first_share * first[3], second_share * second[3]
    alpha = sum(weights)
    mixed = (
        (a * weights[0] + b * weights[1]) / (alpha or 1) for a, b in zip(first[:3], second, strict=False)
    )
    return (*mixed, alpha / max(first_share + second_share, 1))


def _srgb(parsed: Any) -> Channels:
    given = np.array([part or 0.0 for part in parsed.coordinates])
    match parsed.space:
        case "hsl" | "hwb":
            return tuple(parsed.to("srgb").coordinates)
        case "lab" | "lch" | "xyz-d50":
            linear = np.dot(_FROM_D50, parsed.to("xyz-d50").coordinates)
        case "oklab" | "oklch" | "xyz" | "xyz-d65":
            linear = given if parsed.space == "xyz" else parsed.to("xyz-d65").coordinates
            linear = np.dot(_FROM_D65, linear)
        case "display-p3":
            given = given.clip(0, 1)
            linear = np.dot(
                _FROM_P3, np.where(given < 0.04045, given / 12.92, ((given + 0.055) / 1.055) ** 2.4)
            )
        case "srgb-linear":
            linear = given
        case _:
            return tuple(given.tolist())
    linear = linear.clip(0, 1)
    return tuple(np.where(linear < 0.0031308, linear * 12.92, 1.055 * linear ** (1 / 2.4) - 0.055).tolist())
