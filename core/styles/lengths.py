"""Lengths and numbers, with relative units and `calc()` worked out."""

import math
from typing import NamedTuple

from pagepith.core.styles.tokens import Token, function_name, separated, significant, word

SCREEN_WIDTH = 1280
SCREEN_HEIGHT = 800
"""The desktop screen for which media queries and viewport units are answered, in pixels."""

MEDIUM = 16.0
"""A browser's default font size."""

_VIEWPORT = {
    "w": SCREEN_WIDTH,
    "i": SCREEN_WIDTH,
    "h": SCREEN_HEIGHT,
    "b": SCREEN_HEIGHT,
    "min": SCREEN_HEIGHT,
    "max": SCREEN_WIDTH,
}
_PIXELS = {"px": 1, "pt": 4 / 3, "pc": 16, "in": 96, "cm": 96 / 2.54, "mm": 96 / 25.4, "q": 24 / 25.4} | {
    kind + side: size / 100 for kind in ("v", "sv", "lv", "dv", "cq") for side, size in _VIEWPORT.items()
}
EMS = {"em": 1.0, "ex": 0.5, "ch": 0.5, "ic": 1.0, "cap": 0.7, "lh": 1.2}
"""The size of each font-relative unit in `em`. These are CSS's defaults for a font of unknown shape."""


class Quantity(NamedTuple):
    value: float
    is_length: bool


def quantity(token: Token, em: float = MEDIUM, rem: float = MEDIUM) -> Quantity | None:
    """A length in pixels, or a number; None if the token is neither. Percentages are of `em`."""
    try:
        result = _Reader(em, rem).value(token)
    except (ValueError, ArithmeticError):
        return None
    return result if math.isfinite(result.value) else None


class _Reader(NamedTuple):
    em: float
    rem: float

    def value(self, token: Token) -> Quantity:
        if token.type == "number":
            return Quantity(token.value, False)
        if token.type == "percentage":
            return Quantity(token.value * self.em / 100, True)
        if token.type == "dimension":
            return Quantity(token.value * self._unit(token.lower_unit), True)
        if token.type == "() block":
            return self._sum(significant(token.content))
        name = function_name(token).removeprefix("-webkit-")
        terms = [self._sum(part) for part in separated(token.arguments)] if name else []
        if len({term.is_length for term in terms}) == 1:
            match name, terms:
                case "calc", [only]:
                    return only
                case "min", _:
                    return min(terms)
                case "max", _:
                    return max(terms)
                case "clamp", [least, wanted, most]:
                    return max(least, min(wanted, most))
        raise ValueError

    def _unit(self, unit: str) -> float:
        if unit in _PIXELS:
            return _PIXELS[unit]
        if unit.removeprefix("r") in EMS:
            return EMS[unit.removeprefix("r")] * (self.em if unit in EMS else self.rem)
        raise ValueError

    def _sum(self, tokens: list[Token]) -> Quantity:
        if len(tokens) % 2 == 0:
            raise ValueError
        terms = [self.value(tokens[0])]
        for operator, operand in zip(map(word, tokens[1::2]), map(self.value, tokens[2::2]), strict=True):
            last = terms[-1]
            if operator in ("+", "-"):
                terms.append(
                    Quantity(operand.value if operator == "+" else -operand.value, operand.is_length)
                )
            elif operator == "*" and not (last.is_length and operand.is_length):
                terms[-1] = Quantity(last.value * operand.value, last.is_length or operand.is_length)
            elif operator == "/" and last.is_length >= operand.is_length:
                terms[-1] = Quantity(last.value / operand.value, last.is_length != operand.is_length)
            else:
                raise ValueError
        if len({term.is_length for term in terms}) > 1:
            raise ValueError
        return Quantity(sum(term.value for term in terms), terms[0].is_length)
