"""From the values that won the cascade, and the parent's style, to an element's computed style."""

from functools import lru_cache
from typing import NamedTuple

from pagepith.core.styles.colours import BLACK, colour
from pagepith.core.styles.lengths import EMS, MEDIUM, Quantity, quantity
from pagepith.core.styles.tokens import css_tokens, function_name, separated

_INITIAL = {
    "font-family": "serif",
    "font-size": "medium",
    "font-weight": "normal",
    "line-height": "normal",
    "color": BLACK,
    "visibility": "visible",
    "display": "inline",
    "float": "none",
    "position": "static",
}
LONGHANDS = tuple(_INITIAL)
"""The family, float and position are read only because they alter the size and the display."""

WIDE_KEYWORDS = frozenset({"inherit", "initial", "unset", "revert", "revert-layer"})
BODY_COLOUR = "-quirk-body"
"""The colour of a table in quirks mode, which is the body's."""

KEYWORD_SIZES = ("xx-small", "x-small", "small", "medium", "large", "x-large", "xx-large", "xxx-large")
# Chromium's pixels for those keywords. The bare family `monospace` has a smaller scale of its own.
_SCALE = (9, 10, 13, 16, 18, 24, 32, 48)
_MONOSPACE_SCALE = (9, 10, 12, 13, 16, 20, 26, 39)
_MONOSPACE_QUIRKS_SCALE = (9, 9, 10, 13, 16, 20, 26, 40)
_MONOSPACE_RATIO = 13 / MEDIUM
_STEPS = {"larger": 1.2, "smaller": 1 / 1.2, "math": 1.0}
_LARGEST_SIZE = 10_000.0

_NOT_INHERITED = ("display", "float", "position")
_AS_BLOCK = {
    "inline-table": "table",
    "inline-flex": "flex",
    "inline-grid": "grid",
    "-webkit-inline-box": "-webkit-box",
} | dict.fromkeys(
    "inline inline-block ruby ruby-text table-row-group table-header-group table-footer-group table-row "
    "table-cell table-column-group table-column table-caption".split(),
    "block",
)
_DISPLAY_ALIASES = {
    "-webkit-flex": "flex",
    "-webkit-inline-flex": "inline-flex",
    "block flow": "block",
    "inline flow": "inline",
    "inline flow-root": "inline-block",
} | {
    f"{outer} {inner}": prefix + inner
    for outer, prefix in (("block", ""), ("inline", "inline-"))
    for inner in ("flex", "grid", "table")
}
_KEYWORDS = {
    "display": {
        *_AS_BLOCK,
        *_AS_BLOCK.values(),
        *_DISPLAY_ALIASES,
        "none",
        "contents",
        "flow-root",
        "list-item",
    },
    "visibility": {"visible", "hidden", "collapse"},
    "float": {"none", "left", "right", "inline-start", "inline-end"},
    "position": {"static", "relative", "absolute", "fixed", "sticky"},
    "font-size": {*KEYWORD_SIZES, *_STEPS},
    "font-weight": {"normal", "bold", "bolder", "lighter"},
    "line-height": {"normal"},
}


class Style(NamedTuple):
    """How an element's text looks, as `getComputedStyle` has it."""

    font_size: float
    """In pixels."""
    colour: str
    """`#rrggbb`, or `#rrggbbaa` where it is not opaque."""
    line_height: float | None
    """In pixels; None for `normal`, which depends on the font."""
    weight: int
    display: str
    visibility: str


class Size(NamedTuple):
    """A font size, and where it came from, which decides what a change to or from `monospace` does to it."""

    pixels: float
    keyword: int | None
    absolute: bool


class Computed(NamedTuple):
    """All that the children of an element inherit. The defaults are what `html` inherits."""

    size: Size = Size(MEDIUM, KEYWORD_SIZES.index("medium"), False)
    monospace: bool = False
    colour: str = BLACK
    line: Quantity | None = None
    weight: int = 400
    display: str = "inline"
    visibility: str = "visible"
    lays_out: bool = True
    """Whether its children become blocks, as those of a flex or grid container do."""
    root_size: float | None = None
    body_colour: str | None = None

    def style(self) -> Style:
        size, line = self.size.pixels, self.line
        height = line and round(line.value * (1 if line.is_length else size), 2)
        return Style(round(size, 2), self.colour, height, self.weight, self.display, self.visibility)


def is_valid(name: str, value: str) -> bool:
    """Whether a browser accepts a lower-case value for a longhand."""
    if value in _KEYWORDS.get(name, ()):
        return True
    match name:
        case "color":
            return colour(value) is not None
        case "font-family":
            kinds = ([token.type for token in family] for family in separated(css_tokens(value)))
            return all(kind == ["string"] or set(kind) == {"ident"} for kind in kinds)
        case "font-size" | "line-height" | "font-weight" if amount := _quantity(value, MEDIUM, MEDIUM):
            if name == "font-weight":
                return not amount.is_length and 1 <= amount.value <= 1000
            return amount.is_length or name == "line-height" or not amount.value
    return False


@lru_cache(maxsize=8192)
def compute(parent: Computed, declared: tuple[tuple[str, str], ...], quirks: bool) -> Computed:
    """The style of an element for which these valid values won."""
    values = {
        name: _INITIAL[name] if value == "initial" else value
        for name, value in declared
        if value != "unset" and (value != "inherit" or name in _NOT_INHERITED)
    }
    monospace = values["font-family"] == "monospace" if "font-family" in values else parent.monospace
    size = _size(values.get("font-size"), parent, monospace, quirks)
    root_size = size.pixels if parent.root_size is None else parent.root_size

    line, text_colour = parent.line, parent.colour
    if "line-height" in values:
        line = _quantity(values["line-height"], size.pixels, root_size)
    if values.get("color") == BODY_COLOUR:
        text_colour = parent.body_colour or parent.colour
    elif "color" in values:
        text_colour = colour(values["color"], parent.colour) or parent.colour

    display = _display(values, parent)
    return Computed(
        size,
        monospace,
        text_colour,
        line,
        _weight(values.get("font-weight"), parent.weight),
        display,
        values.get("visibility", parent.visibility),
        parent.lays_out if display == "contents" else display.endswith(("flex", "grid")),
        root_size,
        None if parent.root_size is None else parent.body_colour or text_colour,
    )


@lru_cache(maxsize=8192)
def _quantity(value: str, em: float, rem: float) -> Quantity | None:
    """Return the value's one quantity, or None. Only a function's result may be negative; it counts as 0."""
    tokens = css_tokens(value)
    amount = quantity(tokens[0], em, rem) if len(tokens) == 1 and tokens[0].type != "() block" else None
    if amount is None or (amount.value < 0 and not function_name(tokens[0])):
        return None
    return amount._replace(value=min(max(float(amount.value), 0.0), _LARGEST_SIZE))


def _size(value: str | None, parent: Computed, monospace: bool, quirks: bool) -> Size:
    size = inherited = parent.size
    if value in KEYWORD_SIZES:
        size = Size(0.0, KEYWORD_SIZES.index(value), False)
    elif value in _STEPS:
        size = Size(min(inherited.pixels * _STEPS[value], _LARGEST_SIZE), None, inherited.absolute)
    elif value and (amount := _quantity(value, inherited.pixels, parent.root_size or MEDIUM)):
        relative = value.endswith(("%", ")", *EMS)) and not value.endswith("rem")
        size = Size(amount.value, None, inherited.absolute or not relative)
    if size.keyword is not None:
        scale = (_MONOSPACE_QUIRKS_SCALE if quirks else _MONOSPACE_SCALE) if monospace else _SCALE
        return size._replace(pixels=float(scale[size.keyword]))
    if size.absolute or monospace == parent.monospace:
        return size
    return size._replace(pixels=size.pixels * (_MONOSPACE_RATIO if monospace else 1 / _MONOSPACE_RATIO))


def _weight(value: str | None, inherited: int) -> int:
    match value:
        case None:
            return inherited
        case "normal" | "bold":
            return 400 if value == "normal" else 700
        case "bolder":
            if inherited < 350:
                return 400
            return 700 if inherited < 550 else max(inherited, 900)
        case "lighter":
            if inherited < 550:
                return min(inherited, 100)
            return 400 if inherited < 750 else 700
    amount = _quantity(value, MEDIUM, MEDIUM)
    return round(amount.value) if amount else inherited


def _display(values: dict[str, str], parent: Computed) -> str:
    display = values.get("display", "inline")
    display = parent.display if display == "inherit" else _DISPLAY_ALIASES.get(display, display)
    floats = values.get("float", "none") not in ("none", "inherit")
    if parent.lays_out or floats or values.get("position") in ("absolute", "fixed"):
        return _AS_BLOCK.get(display, display)
    return display
