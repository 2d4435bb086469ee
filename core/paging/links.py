"""A page's links to other pages of its site, and what their labels say."""

import re
from collections.abc import Iterator
from pathlib import PurePath
from typing import NamedTuple

from pagepith.core.page.dom import Element
from pagepith.core.page.page import Page
from pagepith.core.paging.addresses import PAGE_NUMBER, counts_up, is_other_story
from pagepith.core.text import one_line
from pagepith.core.urls import lookup_key, scheme_of, site_of

NEXT_PAGE = re.compile(
    r"[下后後]一?[页頁]|次の?ペ[ー-]ジ|다음 ?페이지|next page|page suivante|n[äa]chste seite|volgende pagina"
    r"|p[áa]gina (?:siguiente|seguinte|successiva)|(?:siguiente|pr[óo]xima) p[áa]gina|nast[ęe]pna strona"
    r"|следующая страница|nästa sida|sonraki sayfa|další stran[ak]|επόμενη σελίδα|trang (?:sau|tiếp)"
    r"|الصفحة التالية|older (?:posts|entries|articles)",
    re.IGNORECASE,
)
"""Words that can only mean the next page."""

NEXT = re.compile(
    r"\W*(?:next|older|suivante?|weiter|vor(?:wärts)?|n[äa]chste|volgende|siguiente|seguinte|pr[óo]xim[ao]"
    r"|successiv[ao]|avanti|nast[ęe]pn[aey]|dalej|далее|дальше|впер[её]д|след(?:ующая)?|nästa|neste|næste"
    r"|seuraava|sonraki|další|következő|επόμεν[ηο]|التالي|次へ?|다음|下一?[章节節])\b",
    re.IGNORECASE,
)
"""A first word that may also mean the next story, picture or month."""

PREVIOUS_PAGE = re.compile(
    r"[上前]一?[页頁]|前の?ペ[ー-]ジ|이전 ?페이지|prev(?:ious)? page|page pr[ée]c[ée]dente|vorherige seite"
    r"|vorige pagina|p[áa]gina (?:anterior|precedente)|poprzednia strona|предыдущая страница",
    re.IGNORECASE,
)

PREVIOUS = re.compile(
    r"\W*(?:prev(?:ious)?|pr[ée]c[ée]dente?|zurück|vorherige|vorige|anterior|poprzedni[ae]?|назад|前へ|이전)\b",
    re.IGNORECASE,
)

ARROW = re.compile(r"[>›»→▶►❯〉＞]|>>|->")

OTHER_STORY = re.compile(
    r"(?<![a-z])(?:post|story|article|artikel|entry|topic|thread|product|month|year|week|day)(?![a-z])"
    r"|[下后後]一?[篇条條则則]|次の記事",
    re.IGNORECASE,
)
"""Words for what else a link may lead to the next one of."""

_LONGEST_LABEL = 40
_PAGER_NAME = re.compile(r"pag(?:er|in|e[-_]?(?:nav|link|num))", re.IGNORECASE)
_NAMED = "a[href]:is([rel~=next], [class*=next i], [class*=prev i]), :is(.next, .prev, .nav-next) > a[href]"
_MAY_COUNT = "a:is([href*=pag], [href*=Pag], [href*=seite], [href*='p='])"
STEP_WORDS = "|".join(
    words.pattern.removeprefix(r"\W*") for words in (NEXT_PAGE, PREVIOUS_PAGE, NEXT, PREVIOUS)
)
_LABEL = re.compile(
    rf"\W*+(?:{STEP_WORDS}|(?:page|seite|第)?\s*\d++\s*[页頁]?\W*+\Z)|\s*+(?:{ARROW.pattern})\s*\Z"
)

WEAK, ENOUGH, CERTAIN = 1, 2, 3
"""A weak sign of the next page needs another beside it."""


class StepLink(NamedTuple):
    """A link to the next page or to the one before."""

    link: Element
    target: str
    forward: bool
    weight: int


def step_of(page: Page, link: Element) -> StepLink | None:
    if not (target := target_of(page, link)) or is_own(page, target):
        return None
    labels, names = list(labels_of(link)), f"{names_of(link)} {link.attr('rel') or ''}".lower()
    for forward, words in ((True, NEXT_PAGE), (False, PREVIOUS_PAGE)):
        if any(len(label) <= _LONGEST_LABEL and words.search(label) for label in labels):
            return StepLink(link, target, forward, CERTAIN)
    if counts_up(page.source.url, target):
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
    return (
        StepLink(link, target, True, WEAK) if said or "next" in names or ARROW.fullmatch(labels[0]) else None
    )


def target_of(page: Page, link: Element) -> str | None:
    """The page of the same site that a link leads to, if it leads to one."""
    reference = (link.attr("href") or "").partition("#")[0].strip()
    if not reference or scheme_of(reference) not in (None, "http", "https"):
        return None
    target, own = page.link(reference), page.source.url
    return None if own and site_of(target) != site_of(own) else target


def is_own(page: Page, target: str) -> bool:
    if own := page.source.url:
        return lookup_key(target) == lookup_key(own)
    return target == PurePath(page.source.name).name


def labels_of(link: Element) -> Iterator[str]:
    """Its text, then what stands in for text."""
    yield one_line(link.text)
    for element in (link, *link.select("img")):
        yield from (
            one_line(label) for name in ("title", "aria-label", "alt") if (label := element.attr(name))
        )


def names_of(element: Element) -> str:
    """The classes and ids of an element and its parent."""
    around = (each for each in (element, element.parent) if isinstance(each, Element))
    return " ".join(each.attr(name) or "" for each in around for name in ("class", "id"))


def pager_links(page: Page) -> list[Element]:
    """The links that may be in a pager. Most are not, so this looks at each as little as it can."""
    named = set(page.root.select(_NAMED))
    named.update(link for link in page.root.select(_MAY_COUNT) if PAGE_NUMBER.search(link.attr("href") or ""))
    return [
        link
        for link in page.root.select("a[href]")
        if link in named or (_is_label(text) if (text := link.text.strip()) else _is_labelled(link))
    ]


def _is_label(text: str) -> bool:
    return _LABEL.match(text.lower()) is not None


def _is_labelled(link: Element) -> bool:
    return any(map(_is_label, labels_of(link)))
