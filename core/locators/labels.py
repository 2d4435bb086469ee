"""Telling a label, such as "ISBN-13:" or "作者：", from other text."""

import re

from pagepith.core.page.dom import Element, Node
from pagepith.core.page.outline import Outline, tidy

COLONS = (":", "：")
LONGEST_LABEL = 40

BETWEEN_PAIRS = re.compile("[|｜·•;；]")
"""What stands between two labelled values on one line."""

_LABEL_TAGS = frozenset({"b", "dt", "label", "strong", "th"})
_LABEL_CLASS = re.compile(r"label|key|term|caption", re.IGNORECASE)
_CJK = "\u3040-\u30ff\u3400-\u9fff\uac00-\ud7af"
_COLON_LABEL = re.compile(
    rf"(?:(?<![{_CJK}])[{_CJK}]{{1,6}}|[{_CJK}]{{2}}"
    rf"|(?<!\w)[^\W\d_{_CJK}][^\s:：{_CJK}]{{1,24}}) ?[:：](?!//)"
)
_WORDS = re.compile(r"[^\W\d_]")


def is_short_text(text: str) -> bool:
    """Whether this could be a label at all."""
    return len(text) <= LONGEST_LABEL and _WORDS.search(text) is not None


def looks_like_label(text: str, node: Node | None = None) -> bool:
    """Whether this is plainly a label, with no other page to compare."""
    if not is_short_text(text):
        return False
    if text.endswith(COLONS):
        return not any(colon in text[:-1] for colon in COLONS)
    if type(node) is not Element:
        return False
    inner = (element for element in node.iter_elements(include_self=True) if tidy(element.text) == text)
    return any(e.tag in _LABEL_TAGS or _LABEL_CLASS.search(e.attr("class") or "") for e in inner)


def labels_in(text: str) -> list[re.Match[str]]:
    """The last word of each label with a colon in a line of text."""
    return list(_COLON_LABEL.finditer(text))


def may_follow(before: str, label: str) -> bool:
    """Whether a label found after this text is all of a label.

    "Price:" is not in "List Price: 5", nor "作者：" in "原作者：", but it is in "Colour: red Price: 5".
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
