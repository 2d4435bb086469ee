"""The columns that a reader sees in a grid. Some grid columns are only spacers, or hold only a sign."""

from collections.abc import Iterator
from typing import Literal

from pagepith.core.page.dom import Element
from pagepith.core.page.page import Page
from pagepith.core.regex import regex
from pagepith.core.tables.grid import Slots
from pagepith.core.tables.shown import shown_text
from pagepith.core.text import unused_name

_BEFORE_FIGURE = regex(r"[A-Z]{0,3}[$€£¥￥₹₩(（]{1,2}")
_AFTER_FIGURE = regex(r"[)）%]{1,2}")

_Content = Literal["nothing", "values", "opening signs", "closing signs"]


def columns_of(page: Page, records: list[Slots], names: list[str]) -> dict[str, list[int]]:
    """Return the grid columns ("places") that make up each visible column, by its name.

    `names` has the heading of each place, or "".
    """
    contents = [_content(page, records, place) for place in range(len(names))]
    with_values = {name for name, content in zip(names, contents, strict=True) if content == "values"}
    groups: list[list[int]] = []
    opening: list[int] = []
    for place, (name, content) in enumerate(zip(names, contents, strict=True)):
        # A heading of its own makes a column, even of currency signs or of empty cells.
        if content == "values" or (name and name not in with_values):
            groups.append([*opening, place])
            with_values.add(name)
            opening = []
        elif content == "opening signs":
            opening.append(place)
        elif content == "closing signs" and groups:
            groups[-1].append(place)
    if groups:
        groups[-1] += opening
    columns: dict[str, list[int]] = {}
    for number, places in enumerate(groups, 1):
        name = next((names[place] for place in places if names[place]), f"column {number}")
        columns[unused_name(name, columns)] = places
    return columns


def cells_at(slots: Slots, places: list[int]) -> tuple[Element, ...]:
    return tuple(dict.fromkeys(cell.element for place in places if (cell := slots[place])))


def _content(page: Page, records: list[Slots], place: int) -> _Content:
    def texts(spanning: bool) -> Iterator[str]:
        cells = (cell for slots in records if (cell := slots[place]) and cell.column == place)
        return filter(None, (shown_text(page, c.element) for c in cells if (c.columns > 1) == spanning))

    if not any(texts(spanning=False)):
        return "values" if any(texts(spanning=True)) else "nothing"
    if all(map(_BEFORE_FIGURE.fullmatch, texts(spanning=False))):
        return "opening signs"
    return "closing signs" if all(map(_AFTER_FIGURE.fullmatch, texts(spanning=False))) else "values"
