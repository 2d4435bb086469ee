"""A page's links to other pages of its site, and what their labels say."""

import re
from collections.abc import Iterator

from pagepith.core.page.dom import Element
from pagepith.core.page.page import Page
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

ARROW = re.compile(r"[>›»→▶►❯〉＞]|>>|->")

OTHER_STORY = re.compile(
    r"(?<![a-z])(?:post|story|article|artikel|entry|topic|thread|product|month|year|week|day)(?![a-z])"
    r"|[下后後]一?[篇条條则則]|次の記事",
    re.IGNORECASE,
)
"""Words for what else a link may lead to the next one of."""


def target_of(page: Page, link: Element) -> str | None:
    """The other page of the same site that a link leads to, if it does."""
    reference = (link.attr("href") or "").partition("#")[0].strip()
    if not reference or scheme_of(reference) not in (None, "http", "https"):
        return None
    target, own = page.link(reference), page.source.url
    if own and (site_of(target) != site_of(own) or lookup_key(target) == lookup_key(own)):
        return None
    return target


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
