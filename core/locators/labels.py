"""Finding labels, such as "ISBN-13:" or "作者：", and telling them from other text."""

import re
from itertools import islice

from pagepith.core.page.dom import Element, Node, Text
from pagepith.core.page.outline import Outline, tidy
from pagepith.core.regex import regex

COLONS = (":", "：")
LONGEST_LABEL = 40

_FARTHEST_LABEL = 60
"""The most siblings that are searched backwards from a value for its label."""

BETWEEN_PAIRS = regex("[|｜·•;；]")
"""What stands between two labelled values on one line."""

_LABEL_TAGS = frozenset({"b", "dt", "label", "strong", "th"})
_LABEL_CLASS = regex(r"label|key|term|caption", re.IGNORECASE)
_CJK = "\u3040-\u30ff\u3400-\u9fff\uac00-\ud7af"
_COLON_LABEL = regex(
    rf"(?:(?<![{_CJK}])[{_CJK}]{{1,6}}|[{_CJK}]{{2}}"
    rf"|(?<!\w)[^\W\d_{_CJK}][^\s:：{_CJK}]{{1,24}}) ?[:：](?!//)"
)
_MOST_FORM_ROWS = 20
_LONGEST_FORM_LABEL = 20
_FORM_LABEL = regex(
    r"(?:号|日期|时间|机构|机关|单位|分类|名称|标题|date|number|title|status)\Z", re.IGNORECASE
)
_WORDS = regex(r"[^\W\d_]")


def is_short_text(text: str) -> bool:
    """Whether this could be a label at all."""
    return len(text) <= LONGEST_LABEL and _WORDS.search(text) is not None


def looks_like_label(text: str, node: Node | None = None) -> bool:
    """Whether a text is clearly a label, judged without comparing it with other pages."""
    if not is_short_text(text):
        return False
    if text.endswith(COLONS):
        return not any(colon in text[:-1] for colon in COLONS)
    if type(node) is not Element:
        return False
    inner = (element for element in node.iter_elements(include_self=True) if tidy(element.text) == text)
    is_marked = any(e.tag in _LABEL_TAGS or _LABEL_CLASS.search(e.attr("class") or "") for e in inner)
    return is_marked or (node.tag == "td" and _opens_a_pair(node))


def _opens_a_pair(cell: Element) -> bool:
    """Whether a plain cell is a label in a form laid out as a table: label, value, label, value."""
    if (own_row := cell.parent) is None:
        return False
    # Going through the table's children would take as long as the table is, for each of its cells.
    before, after = (
        list(islice((row for row in side if type(row) is Element), _MOST_FORM_ROWS))
        for side in (own_row.previous_siblings, own_row.next_siblings)
    )
    rows = [*before, own_row, *after]
    if not 1 < len(rows) <= _MOST_FORM_ROWS:
        return False
    cells = [[child for child in row if type(child) is Element] for row in rows]
    if any(len(row_cells) % 2 for row_cells in cells):
        return False
    labels = [label for row_cells in cells for label in row_cells[::2]]
    # A list of names and figures is built the same way, but its rows are of one width and name no field.
    names = ["".join(label.text.split()) for label in labels]
    widths = {len(row_cells) for row_cells in cells}
    is_form = len(widths) > 1 or sum(1 for name in names if _FORM_LABEL.search(name)) > 1
    return (
        is_form
        and cell in labels
        and all(len(n) <= _LONGEST_FORM_LABEL and not re.search(r"\d", n) for n in names)
    )


def labels_in(text: str) -> list[re.Match[str]]:
    """The last word of each label with a colon in a line of text."""
    return list(_COLON_LABEL.finditer(text))


def opening_label(text: str) -> str:
    """The label with a colon that a line opens with, or ""."""
    first = _COLON_LABEL.search(text, 0, LONGEST_LABEL + 1) or re.search(
        r"[#.)] ?[:：]", text[:LONGEST_LABEL]
    )
    label = text[: first.end()] if first else ""
    return label if looks_like_label(label) and not label[0].isdigit() else ""


def label_before(value: Node) -> tuple[Node, bool] | None:
    """The label among a value's earlier siblings, and whether nothing else stands between the two."""
    texts = (n for n in islice(value.previous_siblings, _FARTHEST_LABEL) if type(n) in (Element, Text))
    worded = [(node, text) for node in texts if any(map(str.isalnum, text := tidy(node.text)))]
    for index, (node, text) in enumerate(worded):
        if looks_like_label(text, node):
            return node, index == 0
        if type(node) is Element:
            in_list = type(value) is Element and node.tag == value.tag
        else:
            in_list = len(text) <= len(", and")
        if not in_list:
            break
    return (worded[0][0], True) if worded and is_short_text(worded[0][1]) else None


def label_of(element: Element, inside: bool = False) -> str:
    """Return the clear label just before an element, or "".

    With `inside`, return the label inside the element, just before its own text.
    """
    value: Node | None = element
    if inside:
        value = next((node for node in element if type(node) is Text and node.data.strip()), None)
    labelled = None if value is None else label_before(value)
    if labelled is None:
        return ""
    label, is_adjacent = labelled
    if not is_adjacent:
        return ""
    text = tidy(label.text)
    return text if looks_like_label(text, label) else ""


def is_whole_label(before: str, label: str) -> bool:
    """Whether `label`, found after the text `before`, is a whole label and not the end of a longer one.

    "Price:" is whole in "Colour: red Price: 5", but not in "List Price: 5". Nor is "作者：" in "原作者：".
    """
    if not before.rstrip()[-1:].isalpha() or (before.endswith(" ") and not label[0].isascii()):
        return True
    pair = BETWEEN_PAIRS.split(before)[-1] if before.endswith(" ") else before.split()[-1]
    return any(colon in pair for colon in COLONS)


def opening(outline: Outline, node: int) -> str:
    """The first line of a node's text."""
    blocks = outline.blocks_in(node)
    if len(blocks) > 1 and outline.starts[blocks[0]] >= outline.run_starts[node]:
        return outline.texts[blocks[0]]
    return outline.text_in(node).partition("\n")[0]
