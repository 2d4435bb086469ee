"""A page's links to other pages of its site, and what their labels say."""

import re
from pathlib import PurePath
from typing import NamedTuple

from pagepith.core.page.dom import Element
from pagepith.core.page.outline import lineage
from pagepith.core.page.page import Page
from pagepith.core.paging.addresses import (
    PAGE_NUMBER,
    counts_up,
    is_other_story,
    may_have_cursor,
    moves_cursor,
)
from pagepith.core.paging.script_addresses import address_in
from pagepith.core.regex import regex
from pagepith.core.text import one_line
from pagepith.core.urls import lookup_key, scheme_of, site_of

NEXT_PAGE = regex(
    r"[下后後]一?[页頁]|次の?ペ[ー-]ジ|다음 ?페이지|next page|page suivante|n[äa]chste seite|volgende pagina"
    r"|p[áa]gina (?:siguiente|seguinte|successiva)|(?:siguiente|pr[óo]xima) p[áa]gina|nast[ęe]pna strona"
    r"|следующая страница|nästa sida|sonraki sayfa|další stran[ak]|επόμενη σελίδα|trang (?:sau|tiếp)"
    r"|الصفحة التالية|older (?:posts|entries|articles)",
    re.IGNORECASE,
)
"""Words that can only mean the next page."""

NEXT = regex(
    r"\W*(?:next|older|suivante?|weiter|vor(?:wärts)?|n[äa]chste|volgende|siguiente|seguinte|pr[óo]xim[ao]"
    r"|successiv[ao]|avanti|nast[ęe]pn[aey]|dalej|далее|дальше|впер[её]д|след(?:ующая)?|nästa|neste|næste"
    r"|seuraava|sonraki|další|következő|επόμεν[ηο]|التالي|次へ?|다음|下一?[章节節])\b",
    re.IGNORECASE,
)
"""A first word that may also mean the next story, picture or month."""

PREVIOUS_PAGE = regex(
    r"[上前]一?[页頁]|前の?ペ[ー-]ジ|이전 ?페이지|prev(?:ious)? page|page pr[ée]c[ée]dente|vorherige seite"
    r"|vorige pagina|p[áa]gina (?:anterior|precedente)|poprzednia strona|предыдущая страница",
    re.IGNORECASE,
)

PREVIOUS = regex(
    r"\W*(?:prev(?:ious)?|pr[ée]c[ée]dente?|zurück|vorherige|vorige|anterior|poprzedni[ae]?|назад|前へ|이전)\b",
    re.IGNORECASE,
)

ARROW = regex(r"[>›»→▶►❯〉＞⟩▸⇒⟶➔]|>>|->")
_ARROWS = tuple(">›»→")

OTHER_STORY = regex(
    r"(?<![a-z])(?:post|story|article|artikel|entry|topic|thread|product|month|year|week|day)(?![a-z])"
    r"|[下后後]一?[篇条條则則]|次の記事",
    re.IGNORECASE,
)
"""Words that show that a link leads to the next story, product or period, and not to the next page."""

LINKS = "a[href], [onclick*=location], [onclick*='open('], [data-href], a[data-url], button[data-url]"
"""A selector for the elements that may lead to an address."""
DISABLED = "[disabled], [aria-disabled=true i]"

_MORE = regex(
    r"\W*+(?:(?:(?:load|show|see|view) )?(?:more|earlier|older|further)\b|continue\W*\Z|ältere|weitere"
    r"|plus ancien|más antigu|(?:加[载載]|查看)?更[多早])",
    re.IGNORECASE,
)
"""First words that mean the next page only where the address has a cursor."""
_BACK = regex(r"newe[rs]|latest|last|first|back|neuere|更新|最新|[首尾末][页頁]", re.IGNORECASE)
_LONGEST_LABEL = 40
_PAGER_NAME = regex(r"pag(?:er|in|e[-_]?(?:nav|link|num))", re.IGNORECASE)
_NAMED = "a[href]:is([rel~=next], [class*=next i], [class*=prev i]), :is(.next, .prev, .nav-next) > a[href]"
STEP_WORDS = "|".join(
    words.pattern.removeprefix(r"\W*") for words in (NEXT_PAGE, PREVIOUS_PAGE, NEXT, PREVIOUS)
)
_LABEL = regex(
    rf"\W*+(?:{STEP_WORDS}|(?:page|seite|第)?\s*\d++\s*[页頁]?\W*+\Z)|\s*+(?:{ARROW.pattern})\s*\Z"
)

WEAK, ENOUGH, CERTAIN = 1, 2, 3
"""The weights of evidence for the next page. A weak sign counts only together with another sign."""


class StepLink(NamedTuple):
    """A link to the next page or to the one before."""

    link: Element
    target: str
    forward: bool
    weight: int


def step_of(page: Page, link: Element) -> StepLink | None:
    if not (target := target_of(page, link)) or is_own(page, target):
        return None
    labels = labels_of(link)
    names = f"{names_of(link)} {link.attr('rel') or ''}".lower()
    for forward, words in ((True, NEXT_PAGE), (False, PREVIOUS_PAGE)):
        if any(len(label) <= _LONGEST_LABEL and words.search(label) for label in labels):
            return StepLink(link, target, forward, CERTAIN)
    if counts_up(page.source.url, target):
        return StepLink(link, target, True, ENOUGH)
    if (
        may_have_cursor(target)
        and _says_onward(labels, names)
        and moves_cursor(page.source.url, target, _is_in_pager(link))
    ):
        return StepLink(link, target, True, ENOUGH)
    if OTHER_STORY.search(f"{labels[0][:16]} {names}"):
        return None
    said = [label for label in labels if NEXT.match(label)]
    if not said and (any(map(PREVIOUS.match, labels)) or ("prev" in names and "next" not in names)):
        return StepLink(link, target, False, WEAK)
    if is_other_story(page.source.url, target):
        # It may still be a manual's next chapter, if the page declares it too.
        return StepLink(link, target, True, WEAK) if said else None
    is_bare = any(not NEXT.sub("", label).strip(" >›»→.") for label in said)
    if is_bare or ("next" in names and (said or _PAGER_NAME.search(names))):
        return StepLink(link, target, True, ENOUGH)
    if said or "next" in names or ARROW.fullmatch(labels[0]):
        return StepLink(link, target, True, WEAK)
    return None


def _says_onward(labels: list[str], names: str) -> bool:
    if any(OTHER_STORY.search(label) or PREVIOUS.match(label) or _BACK.search(label) for label in labels):
        return False
    return "next" in names or any(NEXT.match(label) or _is_onward_label(label) for label in labels)


def _is_in_pager(link: Element) -> bool:
    return any(_PAGER_NAME.search(names_of(element)) for element in lineage(link)[:2])


def target_of(page: Page, link: Element) -> str | None:
    """The page of the same site that a link leads to, if it leads to one."""
    href = link.attr("href") or ""
    return _within_site(page, href) if is_address(href) else site_target(page, _scripted_address(link))


def _scripted_address(link: Element) -> str:
    if link.closest(f"{DISABLED}, .disabled"):
        return ""
    code = f"{link.attr('href') or ''};{link.attr('onclick') or ''}"
    return address_in(code) or link.attr("data-href") or link.attr("data-url") or ""


def is_address(reference: str) -> bool:
    """Whether a reference names a web page, and not a script or a place on this page."""
    reference = reference.partition("#")[0].strip()
    return bool(reference) and scheme_of(reference) in (None, "http", "https")


def site_target(page: Page, reference: str) -> str | None:
    """The page of the same site that a reference names, if it names one."""
    return _within_site(page, reference) if is_address(reference) else None


def _within_site(page: Page, address: str) -> str | None:
    target = page.link(address.partition("#")[0].strip())
    page_url = page.source.url
    return None if page_url and site_of(target) != site_of(page_url) else target


def is_own(page: Page, target: str) -> bool:
    """Whether the target is this page itself."""
    if page_url := page.source.url:
        return lookup_key(target) == lookup_key(page_url)
    return target == PurePath(page.source.name).name


def labels_of(link: Element) -> list[str]:
    """Return the link's text, followed by the `title`, `aria-label` and `alt` of it and its images."""
    text = (link.attr("value") or "") if link.tag == "input" else link.text
    return [one_line(text), *map(one_line, _attribute_labels(link))]


def _attribute_labels(link: Element) -> list[str]:
    elements = (link, *link.select("img"))
    return [
        label
        for element in elements
        for name in ("title", "aria-label", "alt")
        if (label := element.attr(name))
    ]


def names_of(element: Element) -> str:
    """The classes and ids of an element and its parent."""
    around = (node for node in (element, element.parent) if isinstance(node, Element))
    return " ".join(node.attr(name) or "" for node in around for name in ("class", "id"))


def pager_links(page: Page) -> list[Element]:
    """Return the links that may be in a pager. Most links are not, so the test of each one is kept cheap."""
    named = set(page.root.select(_NAMED))
    links = []
    for link in page.root.select(LINKS):
        href = link.attr("href") or ""
        text = link.text.strip() if href else labels_of(link)[0]
        may_count = "pag" in href or "Pag" in href or "seite" in href or "p=" in href
        if (
            link in named
            or (_LABEL.match(text.lower()) if text else _has_step_label(link))
            or (may_count and PAGE_NUMBER.search(href))
            or (may_have_cursor(href) and _is_onward_label(text))
        ):
            links.append(link)
    return links


def _has_step_label(link: Element) -> bool:
    return any(_LABEL.match(one_line(label).lower()) for label in _attribute_labels(link))


def _is_onward_label(text: str) -> bool:
    return len(text) <= _LONGEST_LABEL and (text.endswith(_ARROWS) or _MORE.match(text) is not None)
