"""Controls that turn the page by a script, and so have no address."""

import re
from collections import Counter
from collections.abc import Iterator
from typing import Literal, NamedTuple

from pagepith.core.page.dom import Element, Text
from pagepith.core.page.outline import lineage
from pagepith.core.page.page import Page
from pagepith.core.paging.links import (
    DISABLED,
    NEXT,
    NEXT_PAGE,
    OTHER_STORY,
    PREVIOUS,
    PREVIOUS_PAGE,
    is_address,
    labels_of,
    target_of,
)
from pagepith.core.paging.numbers import COUNTER, NUMBER, boxes_around, numbers_in
from pagepith.core.paging.pager import pager_of
from pagepith.core.paging.surroundings import is_in_pager, is_shown, name_words, near
from pagepith.core.regex import regex
from pagepith.core.text import one_line

_INTERACTIVE = (
    "a, button, input:is([type=submit i], [type=button i], [type=image i]), [onclick], [role=button]"
)
_CANDIDATES = (
    f"{_INTERACTIVE}, :is(li, span, div):is([class*=next i], [class*=more i], [id*=next i], [id*=more i])"
)
_CURRENT = regex(r"\b(?:current|curr?|active|selected|on|now)\b")
_DISABLED = regex(r"\b(?:disabled?|inactive|unavailable|no next|nolink|no more)\b")
_SINGLE_ARROWS = frozenset(">›→▶►❯〉＞")
_SKIPS = regex(r"last|jump|\bend\b|[尾末][页頁]", re.IGNORECASE)
_WIDGET = regex(
    r"carousel|slide(?:r|s|show)?\b|swiper|slick|splide|\b(?:owl|glide|flickity|banner|focus|tabs|tour|cal)\b"
    r"|gallery|lightbox|fancybox|pswp|calendar|picker|player|wizard|stepper|quiz|survey|modal|dialog|popup"
    r"|menu|dropdown|navbar"
    r"|\b(?:aside|sidebar|facets?|filters?|refinements?|refine|popular|trending|related|checkbox|read more)\b"
)
_LOAD_MORE = regex(
    r"\W*(?:(?:load|show|view|see|display|get) (?:\d+ )?(?:more|older|next \d)"
    r"|more (?:results|posts|stories|news|articles|products|items)"
    r"|(?:点击|點擊)?(?:加[载載]|查看|[显顯]示|[载載]入|[浏瀏][览覽])更多"
    r"|もっと(?:見る|読み込む)|さらに(?:表示|読み込む)|더 ?보기"
    r"|(?:mehr|weitere)(?: \w+)? (?:laden|anzeigen)|meer (?:laden|tonen)|(?:toon|laad) meer"
    r"|(?:voir|afficher|charger) plus|(?:cargar|ver|mostrar|carregar) m(?:ás|ais)|(?:carica|mostra) altr[io]"
    r"|(?:показать|загрузить) (?:ещ[её]|больше)|pokaż więcej|visa fler)",
    re.IGNORECASE,
)
_LOADS = regex(r"load|加[载載]|laden|charger|cargar|carregar|загруз", re.IGNORECASE)
_NO_ROWS = regex(
    r"detail|info|filter|option|categor|brand|colou?r|size|tags|repl[iy]|comment|spec|feature|about|text|link"
    r"|详情|评论|回复|筛选",
    re.IGNORECASE,
)
_LONGEST_LABEL = 40
_FEWEST_ROWS = 3

_SCROLL_NAMES = (
    "[class*=infinite-scroll i], [class*=infinitescroll i], [class*=infinite_scroll i],"
    " [id*=infinite-scroll i], [id*=infinitescroll i],"
    " [class*=infinite-load i], [class*=endless-scroll i], [data-infinite-scroll],"
    " [infinite-scroll], [v-infinite-scroll], [infinite-scroll-distance],"
    " [hx-get]:is([hx-trigger*=revealed], [hx-trigger*=intersect])"
)
_SWITCHED_OFF = regex(r"\b(?:no|not|off|false|disabled?)\b")
_LISTENS = regex(r"""\bonscroll\s*=|\(\s*['"]scroll['".]|\.scroll\(\s*[\w(]|new IntersectionObserver""")
_AT_THE_END = regex(r"scrollHeight|offsetHeight|\(document\)\.height|[iI]ntersect")
_FETCHES = regex(r"\bfetch\(|XMLHttpRequest|\.(?:ajax|getJSON)\(|(?:\$|jQuery|axios)\.(?:get|post)\(")
_APPENDS = regex(r"\.(?:append|appendChild|appendTo|insertAdjacentHTML|before)\(|innerHTML\s*\+=")
_CALLS_FOR_MORE = regex(r"\b(?:load|fetch|get)_?(?:more|next_?page)\w*\s*\(", re.IGNORECASE)
_LONGEST_SCRIPT = 10_000
"""A longer script is a library, in which all these signs occur for other reasons."""
_NEAR_LISTENER = 600


class Control(NamedTuple):
    kind: Literal["click", "more"]
    """With "click", new rows replace the current ones. With "more", they are added to them."""
    element: Element


def script_control(page: Page) -> Control | None:
    """The control that brings further rows, if it has no address and can be used now."""
    candidates = [element for element in page.root.select(_CANDIDATES) if _may_be_control(page, element)]
    next_controls = [element for element in candidates if _is_next(element)]
    if not next_controls:
        next_controls = list(_following_numbers(page))
    for element in next_controls or filter(_is_double_arrow, candidates):
        if _is_live(page, element) and not _is_on_last_page(page, element):
            return Control("click", element)
    for element in reversed(candidates):
        if _is_load_more(element) and _is_live(page, element):
            return Control("more", element)
    return None


def has_scroll_loading(page: Page) -> bool:
    """Whether the page's markup or inline scripts show that more rows come on scrolling."""
    for element in page.root.select(_SCROLL_NAMES):
        settings = f"{name_words(element)} {element.attr('data-infinite-scroll') or ''}"
        if not _SWITCHED_OFF.search(settings) and not _is_in_widget(element):
            return True
    scripts = [script.text for script in page.root.select("script:not([src], [type*=json])")]
    scripts = [code for code in scripts if len(code) <= _LONGEST_SCRIPT]
    loaders = [code for code in scripts if _FETCHES.search(code) and _APPENDS.search(code)]
    loading_functions = {name for code in loaders for name in _functions_in(code)}
    for code in scripts:
        for listener in _LISTENS.finditer(code):
            handler = code[listener.start() : listener.end() + _NEAR_LISTENER]
            calls_loader = not loading_functions.isdisjoint(re.findall(r"[\w$]+", handler))
            loads = (
                calls_loader
                or _CALLS_FOR_MORE.search(handler)
                or (code in loaders and _FETCHES.search(handler))
            )
            if loads and _AT_THE_END.search(code):
                return True
    return False


def _functions_in(code: str) -> list[str]:
    """The names that a script gives to functions. Those of one or two letters are a minifier's."""
    declared = re.findall(r"\bfunction\s+(\w{3,})", code)
    return declared + re.findall(r"\b(\w{3,})\s*=\s*(?:async\b|function\b|\([\w\s,]*\)\s*=>)", code)


def _may_be_control(page: Page, element: Element) -> bool:
    """Whether the element has no address that works without scripts, and is not just a control's box."""
    link = element.closest("a[href]")
    if link and is_address(link.attr("href") or ""):
        return False
    if element.select_one(_INTERACTIVE) or len(one_line(element.text)) > _LONGEST_LABEL:
        return False
    if not element.matches(_INTERACTIVE) and element.closest("a, button"):
        return False
    target = target_of(page, element)
    return target is None or target != pager_of(page).next_url


def _labels(element: Element) -> list[str]:
    return [label for label in labels_of(element) if label]


def _is_next(element: Element) -> bool:
    labels = _labels(element)
    names = " ".join(map(name_words, lineage(element)[:2]))
    if any(map(NEXT_PAGE.search, labels)):
        return not _is_in_widget(element) and not _is_load_more(element)
    if any(OTHER_STORY.search(label) or _leads_back(label) for label in labels):
        return False
    words = [label for label in labels if NEXT.match(label) and not _has_letters(NEXT.sub("", label))]
    has_sign = "next" in names or any(label in _SINGLE_ARROWS for label in labels)
    is_icon = has_sign and not any(map(_has_letters, labels)) and not _SKIPS.search(name_words(element))
    if not (words or is_icon) or NUMBER.fullmatch(element.text) or _is_in_widget(element):
        return False
    # Away from a pager, an icon that is called "Next" is most often that of a carousel.
    return _is_part_of_pager(element) or (labels_of(element)[0] in words and _is_under_list(element))


def _is_double_arrow(element: Element) -> bool:
    """Whether the element is a pager's "»".

    That leads to the next page in some pagers, and to the last page in others.
    """
    about = " ".join([name_words(element), _handler(element).lower(), *_labels(element)])
    if one_line(element.text) not in ("»", ">>") or _SKIPS.search(about):
        return False
    return _is_part_of_pager(element) and not _is_in_widget(element)


def _has_letters(text: str) -> bool:
    return any(map(str.isalpha, text))


def _leads_back(label: str) -> bool:
    return bool(PREVIOUS.match(label) or PREVIOUS_PAGE.search(label) or label in ("«", "‹", "<"))


def _is_part_of_pager(element: Element) -> bool:
    return is_in_pager(element) or any(map(_has_page_numbers, boxes_around(element, set())))


def _has_page_numbers(box: Element) -> bool:
    numbers = {number for number, _ in numbers_in(box)}
    has_counter = _counters_in(box) and re.search(r"page|seite|[页頁]", box.text, re.IGNORECASE)
    return bool(has_counter) or any(number + 1 in numbers for number in numbers)


def _counters_in(box: Element) -> list[tuple[int, int]]:
    """Return both numbers of each counter such as "2 of 9". Page numbers that can be chosen are ignored."""
    parts = []
    for node in box.descendants:
        if type(node) is Text and isinstance(node.parent, Element) and node.data.strip():
            is_choice = node.parent.closest("a, li, button") and NUMBER.fullmatch(node.data)
            parts.append("|" if is_choice or node.parent.closest("select, script") else node.data)
    text = re.sub(r"(?<=\d),(?=\d{3})", "", " ".join(parts))
    return [(int(counter["at"]), int(counter["count"])) for counter in COUNTER.finditer(text)]


def _following_numbers(page: Page) -> Iterator[Element]:
    """In each row of page numbers, the one after the current number."""
    seen: set[Element] = set()
    for element in page.root.select(f"{_INTERACTIVE}, li"):
        if not NUMBER.fullmatch(element.text) or not _may_be_control(page, element) or _is_in_widget(element):
            continue
        box = next((box for box in boxes_around(element, seen) if len(numbers_in(box)) > 1), None)
        following = _after_current(box) if box else None
        if not following or not _may_be_control(page, following):
            continue
        if is_in_pager(following) or "page" in _handler(following).lower():
            yield following


def _after_current(box: Element) -> Element | None:
    numbers = dict(numbers_in(box))
    if not (current := _current_number(numbers)):
        return None
    if holder := numbers.get(current + 1):
        return holder.closest(_INTERACTIVE) or holder
    # At the end of the numbers that are shown, dots stand for the next one.
    dots = (link for link in box.select(_INTERACTIVE) if link.text.strip() in ("...", "…"))
    return next((link for link in dots if str(current + 1) in re.findall(r"\d+", _handler(link))), None)


def _current_number(numbers: dict[int, Element]) -> int | None:
    marked = [
        number
        for number, holder in numbers.items()
        if holder.closest("[aria-current]:not([aria-current=false])")
        or _CURRENT.search(" ".join(map(name_words, lineage(holder)[:2])))
    ]
    plain = [number for number, holder in numbers.items() if not holder.closest(_INTERACTIVE)]
    return next((group[0] for group in (marked, plain) if len(group) == 1), None)


def _handler(element: Element) -> str:
    """Return the script in the element's `href` and `onclick`, without the parts that do nothing."""
    code = f"{element.attr('href') or ''};{element.attr('onclick') or ''}"
    return re.sub(r"javascript:|void\s*\(?0?\)?|return false|\A#[^;]*|[;\s]", "", code, flags=re.IGNORECASE)


def _is_live(page: Page, element: Element) -> bool:
    if element.closest(f"{DISABLED}, [aria-hidden=true i]:is(a, button)") or not is_shown(page, element):
        return False
    names = " ".join(map(name_words, lineage(element)[:2]))
    # On a page number, "inactive" only means that it is not the current page.
    return not _DISABLED.search(names.replace("inactive", "") if NUMBER.fullmatch(element.text) else names)


def _is_on_last_page(page: Page, element: Element) -> bool:
    """Whether the pager around a control shows that this is the last page.

    Many pagers keep their "Next" on the last page, and do not mark it as disabled.
    """
    for box in boxes_around(element, set()):
        if counters := _counters_in(box):
            return all(at == count for at, count in counters)
        numbers = [link for link in box.select("a") if NUMBER.fullmatch(link.text)]
        steps_back = [link for link in box.select("a") if _leads_back(one_line(link.text))]
        if not _handler(element) and any(target_of(page, link) for link in numbers + steps_back):
            # This pager uses addresses, and its "Next" has none.
            return not any(_handler(link) and not target_of(page, link) for link in numbers)
    return False


def _is_load_more(element: Element) -> bool:
    label = next((label for label in _labels(element) if _LOAD_MORE.match(label)), None)
    if not label or _NO_ROWS.search(label) or _is_in_widget(element):
        return False
    unfolds = element.matches("[aria-expanded], [aria-haspopup], [data-toggle], [data-bs-toggle]")
    if unfolds and not _LOADS.search(label):
        return False
    return not _belongs_to_one_item(element) and _is_under_list(element)


def _belongs_to_one_item(element: Element) -> bool:
    """Whether the control is repeated in each item: a box around it has a similar sibling that has it too."""
    label = one_line(element.text)
    for box in near(element)[1:]:
        siblings = [other for other in _children(box.parent) if other != box and _kind(other) == _kind(box)]
        if any(
            one_line(other.text) == label for sibling in siblings for other in sibling.select(element.tag)
        ):
            return True
    return False


def _is_under_list(element: Element) -> bool:
    """Whether the nearest thing before it that has much text is a run of rows."""
    for box in near(element):
        siblings = _children(box.parent)
        before = [
            sibling for sibling in siblings[: siblings.index(box)] if sibling.tag not in ("script", "style")
        ]
        if _are_rows(before):
            return True
        for earlier in reversed(before):
            size = len(one_line(earlier.text))
            holders = (earlier, *earlier.select("div, ul, ol, dl, tbody, section"))
            if any(
                _are_rows(_children(holder)) and len(one_line(holder.text)) * 2 >= size for holder in holders
            ):
                return True
            if size > 2 * _LONGEST_LABEL:
                return False
    return False


def _are_rows(elements: list[Element]) -> bool:
    """Whether enough of the elements are rows of one kind. Paragraphs and form choices do not count."""
    rows = (
        element
        for element in elements
        if element.text.strip()
        and (element.tag not in ("p", "span", "h2", "h3", "script", "style") or element.select_one("a[href]"))
        and (element.tag == "tr" or element.select_one("a[href]") or not element.select_one("input, select"))
    )
    return any(count >= _FEWEST_ROWS for count in Counter(map(_kind, rows)).values())


def _children(parent: object) -> list[Element]:
    return [child for child in parent if isinstance(child, Element)] if isinstance(parent, Element) else []


def _kind(element: Element) -> tuple[str, ...]:
    if element.tag in ("tr", "li", "article"):
        return (element.tag,)
    return element.tag, *(element.attr("class") or "").split()[:1]


def _is_in_widget(element: Element) -> bool:
    """Whether the element is in a carousel, a calendar, a menu or a similar widget.

    One framework calls its pager a "pagination menu", so that name does not count.
    """
    return any(_WIDGET.search(name_words(box).replace("pagination menu", "")) for box in near(element))
