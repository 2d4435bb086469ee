"""The text that stands for an icon or a form control, which has no text of its own."""

from pagepith.core.page.dom import Element
from pagepith.core.text import one_line

BOXES = (
    "select, textarea, "
    "input:not([type=hidden i], [type=submit i], [type=button i], [type=reset i], [type=image i], "
    "[type=password i])"
)

_ICONS = "img[alt], [aria-label], [title], svg"


def box_value(box: Element) -> str:
    """Return what a form control shows: its text, its chosen options, or whether it is ticked."""
    if box.tag == "select":
        first = [] if "multiple" in box.attrs else box.select("option")[:1]
        return "; ".join(one_line(option.text) for option in box.select("option[selected]") or first)
    if (box.attr("type") or "").lower() in ("checkbox", "radio"):
        return "✓" if "checked" in box.attrs else ""
    return box.text.strip() if box.tag == "textarea" else one_line(box.attr("value") or "")


def icon_words(icon: Element) -> str:
    title = icon.select_one("title") if icon.tag == "svg" else None
    return one_line(
        icon.attr("alt") or icon.attr("aria-label") or icon.attr("title") or (title.text if title else "")
    )


def wordless_text(cell: Element, hidden: frozenset[Element]) -> str:
    """Return the values of the form controls in a cell, or else the words of its icons."""
    if boxes := cell.select(BOXES):
        return " ".join(filter(None, (box_value(box) for box in boxes if box not in hidden)))
    words = (icon_words(icon) for icon in cell.select(_ICONS) if icon not in hidden)
    return " ".join(dict.fromkeys(filter(None, words))) or icon_words(cell)
