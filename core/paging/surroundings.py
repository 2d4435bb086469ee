"""What the elements around a control or a count say about it."""

from itertools import takewhile

from pagepith.core.page.dom import Element
from pagepith.core.page.outline import lineage
from pagepith.core.page.page import Page
from pagepith.core.regex import regex
from pagepith.core.styles.hiding import hidden_nodes
from pagepith.core.text import one_line

_PAGER_BOX = regex(
    r"pager|pagin|laypage|fenye|\bpages?(?: ?(?:nav\w*|links?|num\w*|bar|box|list|btn)\b|\s*$)"
)
_LONGEST_PAGER = 300
"""In characters. The length is limited because many sites also call the box around everything "page"."""

_LEVELS = 6
"""Elements further out than this are named for the page's layout, as in `has-sidebar`."""
_WORD = regex(r"[A-Z]?[a-z]+|[A-Z]+(?![a-z])")
_LAYOUT_NAME = regex(r"(?:has|with)[-_]|.*[:\[]")
"""Such a class says what is elsewhere, or holds only under a condition, as `disabled:opacity-50` does."""
_HIDING_CLASSES = ".hidden, .hide, .d-none, .is-hidden, .ng-hide, .layui-hide, .invisible"
_SHOWN_WHEN_WIDE = regex(r"\b(?:d-)?(?:sm|md|lg|xl)[:-](?:block|flex|inline|grid)")


def name_words(element: Element) -> str:
    """The words in its tag, id, role and classes, in lower case with a space between."""
    classes = [name for name in (element.attr("class") or "").split() if not _LAYOUT_NAME.match(name)]
    names = [
        element.tag,
        *(element.attr(name) or "" for name in ("role", "aria-roledescription", "id")),
        *classes,
    ]
    if element.tag in ("nav", "ul"):
        names.append(element.attr("aria-label") or "")
    return " ".join(_WORD.findall(" ".join(names))).lower()


def near(element: Element) -> list[Element]:
    """Return the element and its nearest ancestors, stopping before those that hold the whole page."""
    return list(takewhile(lambda box: box.tag not in ("main", "body", "html"), lineage(element)[:_LEVELS]))


def is_in_pager(element: Element) -> bool:
    named = (box for box in near(element) if _PAGER_BOX.search(name_words(box)))
    return any(len(one_line(box.text)) <= _LONGEST_PAGER or "pagin" in name_words(box) for box in named)


def is_shown(page: Page, element: Element) -> bool:
    """Whether the element is visible.

    Common hiding classes count too, since the page may have come without its stylesheets.
    """
    node = page.outline.nodes.get(element)
    if node is None or hidden_nodes(page)[node]:
        return False
    hiding = element.closest(_HIDING_CLASSES)
    return (
        not hiding
        or hiding.tag in ("body", "html")
        or bool(_SHOWN_WHEN_WIDE.search(hiding.attr("class") or ""))
    )
