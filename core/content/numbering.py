"""The numbers that a browser shows beside the items of an ordered list."""

from pagepith.core.page.dom import Element
from pagepith.core.tables.grid import integer

LIST_TAGS = frozenset({"dir", "dl", "menu", "ol", "ul"})

_ROMAN = tuple(
    zip(
        (1000, 900, 500, 400, 100, 90, 50, 40, 10, 9, 5, 4, 1),
        "m cm d cd c xc l xl x ix v iv i".split(),
        strict=True,
    )
)
_LARGEST_ROMAN = 3999


def item_numbers(ordered_list: Element) -> dict[Element, dict[str, str]]:
    """Each item's `number`, and its `label` where that is in letters. Dropped items count too."""
    items = []
    waiting = list(ordered_list)[::-1]
    while waiting:
        node = waiting.pop()
        if type(node) is Element and node.tag == "li":
            items.append(node)
        elif type(node) is Element and node.tag not in LIST_TAGS:
            waiting += list(node)[::-1]
    step = -1 if "reversed" in ordered_list.attrs else 1
    number = integer(ordered_list.attr("start"))
    if number is None:
        number = len(items) if step < 0 else 1
    numbers = {}
    for item in items:
        if (value := integer(item.attr("value"))) is not None:
            number = value
        numbers[item] = {"number": str(number)}
        if label := _label(number, item.attr("type") or ordered_list.attr("type") or ""):
            numbers[item]["label"] = label
        number += step
    return numbers


def _label(number: int, style: str) -> str:
    label = ""
    if style in ("a", "A"):
        while number > 0:
            number, letter = divmod(number - 1, 26)
            label = chr(ord("a") + letter) + label
    elif style in ("i", "I") and 0 < number <= _LARGEST_ROMAN:
        for value, letters in _ROMAN:
            times, number = divmod(number, value)
            label += letters * times
    return label.upper() if style.isupper() else label
