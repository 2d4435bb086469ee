"""Telling the page that was asked for from what a site sends in its place, with status 200."""

import re
from collections.abc import Iterable, Mapping

from pagepith.core.collect.addresses import key_of, page_key, unsigned
from pagepith.core.content.counters import without_counters
from pagepith.core.document import Document
from pagepith.core.fields.values import Value
from pagepith.core.page import error_notices
from pagepith.core.page.page import Page
from pagepith.core.page.source import DECODED
from pagepith.core.phrase import Phrase
from pagepith.core.regex import regex
from pagepith.core.urls import split

NEEDS_SCRIPTS = Phrase("It is empty until its scripts run. Collect it with scripts.")
CUT_SHORT = Phrase("It ends in the middle of the page.")
OUT_OF_ORDER = Phrase("It says that the page cannot be shown.")
SHARED = Phrase("Other addresses give the same page.")

_BLANK = Phrase("It is blank.")
_OTHER_TEXT = Phrase("It lacks most of the stored page's text.")

_LIST_PLACES = (
    ":is(ul, ol, table, tbody):is([id], [class*=list i]), "
    "div:is([id*=list i], [id*=result i], [id*=grid i], [class*=list i], [class*=results i])"
)
_END_TAG = regex(rb"</(?:html|body)\s*>", re.IGNORECASE)
_TOKEN = regex(r"[\u3040-\u9fff]|[^\W\u3040-\u9fff]+")
_WORDS_PER_PHRASE = 4
_NAME_LENGTH = 12
"""A list may cut a title short, so only this many of its characters are looked for."""


def doubt_about_new(
    reply: Document, asked: str, cells: Mapping[str, list[Value]], list_page: Page | None
) -> str | None:
    """Why a reply may not be the page that a row or link leads to."""
    page = reply.page
    # A manual's table of contents has only links too. It keeps its notice, and leads on to the next page.
    if reply.notice == "script-shell" and not (reply.text and reply.next_url and not cells):
        return NEEDS_SCRIPTS
    if _is_blank(page):
        return _BLANK
    if list_page and is_cut(page, list_page) and not page.source.html.rstrip().endswith(b">"):
        return CUT_SHORT
    if mentions(page, cells):
        return None
    if is_error_notice(reply):
        return OUT_OF_ORDER
    if cells and has_moved(page, asked) and _is_unrelated(page, asked, cells):
        return _redirect(page)
    return None


def doubt_about_new_version(reply: Document, stored: Document) -> str | None:
    """Why a reply may not be a newer version of the stored page."""
    page = reply.page
    is_same_title = reply.title == stored.title
    if _is_blank(page) and not _is_blank(stored.page):
        return _BLANK
    if is_cut(page, stored.page):
        return CUT_SHORT
    if is_error_notice(reply) and not is_error_notice(stored):
        return OUT_OF_ORDER
    old, new = _phrases(stored.text), _phrases(reply.text)
    is_other_text = 2 * len(old & new) < len(old)
    if has_moved(page, stored.page.source.url or ""):
        return _redirect(page) if is_other_text or not is_same_title else None
    is_rewritten = is_same_title and 2 * len(reply.text) >= len(stored.text) and _has_region(page, stored)
    return _OTHER_TEXT if is_other_text and not is_rewritten else None


def has_moved(page: Page, asked: str) -> bool:
    return page_key(unsigned(page.source.url or "")) != page_key(unsigned(asked))


def is_error_notice(document: Document) -> bool:
    """Whether a page only says that the site is down, busy or suspicious, or lacks the page."""
    return error_notices.is_error_notice(
        document.title, document.text or " ".join(document.page.outline.texts)
    )


def waits_for_rows(document: Document) -> bool:
    """Whether a page seems to wait for scripts: it has little text, a script, and an empty list container."""
    page = document.page
    if document.notice == "script-shell":
        return True
    if len(document.text) > error_notices.LONGEST_ERROR_NOTICE or not page.root.select_one("script"):
        return False
    return any(
        not place.text.strip() and not place.closest("nav, header, footer")
        for place in page.root.select(_LIST_PLACES)
    )


def is_cut(page: Page, model: Page) -> bool:
    """Whether a page lacks the end tags that a whole page of its site has."""
    source = page.source
    if source.partial:
        return not model.source.partial
    return (
        source.encoding != DECODED
        and not _END_TAG.search(source.html)
        and bool(_END_TAG.search(model.source.html))
    )


def mentions(page: Page, cells: Mapping[str, list[Value]]) -> bool:
    """Whether a page has the start of the longest text in the row that links to it."""
    values = (value for cell in cells.values() for value in cell)
    texts = (_squeezed([value.text]) for value in values if value.type == "text")
    name = max(texts, key=len, default="")[:_NAME_LENGTH]
    title = page.root.select_one("title")
    return bool(name) and name in _squeezed([title.text if title else "", *page.outline.texts])


def text_digest(page: Page) -> str:
    """Return a digest that is equal for pages with the same text, ignoring counters."""
    return key_of(*map(without_counters, page.outline.texts))


def _is_unrelated(page: Page, asked: str, cells: Mapping[str, list[Value]]) -> bool:
    """Whether the page that a link redirects to has nothing of the link's name, nor any words of its row."""
    end, start = split(page.source.url), split(asked)
    if end.path == "/" and not end.query:
        return True
    name = start.path.rstrip("/").rpartition("/")[2].partition(".")[0]
    names = set(_TOKEN.findall(" ".join([name, *re.findall(r"=([^&]*)", start.query)])))
    worded = [{column: cell} for column, cell in cells.items() if any(value.type == "text" for value in cell)]
    is_named = not names.isdisjoint(_TOKEN.findall(f"{end.path} {end.query}"))
    return bool(worded) and not is_named and not any(mentions(page, cell) for cell in worded)


def _redirect(page: Page) -> str:
    return Phrase("It redirects to another page: {url}", url=(page.source.url or "")[:200])


def _is_blank(page: Page) -> bool:
    return not page.outline.texts and not page.root.select_one("img, iframe, frame, embed, object, video")


def _has_region(page: Page, stored: Document) -> bool:
    """Whether a page has an element with the tag and class of the one that held the stored text."""
    outline, new = stored.selection.outline, page.outline
    regions = (outline.elements[root] for root in stored.selection.roots[:1])
    return all(
        any(new.elements[node].attr("class") == region.attr("class") for node in new.tagged(region.tag))
        for region in regions
    )


def _phrases(text: str) -> set[tuple[str, ...]]:
    words = _TOKEN.findall(text)
    return set(zip(*(words[start:] for start in range(_WORDS_PER_PHRASE)), strict=False))


def _squeezed(texts: Iterable[str]) -> str:
    return re.sub(r"\W+", "", "".join(texts)).casefold()
