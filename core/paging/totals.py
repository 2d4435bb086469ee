"""Reading the numbers of rows and pages that a site states for a whole list."""

import re
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from pagepith.core.page.dom import Element
from pagepith.core.page.outline import BLOCK_TAGS, Outline, lineage
from pagepith.core.page.page import Page
from pagepith.core.paging.controls import has_scroll_loading, script_control
from pagepith.core.paging.links import is_address
from pagepith.core.paging.pager import pager_of
from pagepith.core.paging.surroundings import is_in_pager, is_shown, name_words
from pagepith.core.regex import regex
from pagepith.core.text import one_line

_NUMBER = r"(?<![\d.,$£€¥#])(?:\d{1,3}(?:[,.'’]\d{3})+|\d{1,9})(?![.,]?\d|\s?[+%万]|[kKM]\b)"
_OF = r"(?:out of|of|von|de|di|sur|van|av|af|z|ze|из|/)"
_ROW_WORDS = (
    r"(?:results?|rows?|records?|items?|entr(?:y|ies)|products?|matches|hits|listings|ergebnisse?n?|treffer"
    r"|einträgen?|produkten?|artikeln?|résultats?|produits?|resultados?|productos?|produtos?|registros?"
    r"|risultat[io]|prodott[io]|resultaten|producten|wynik\w*|produkt\w*|результат\w*|товар\w*|запис\w*|träffar)\b"
)


def _pattern(text: str) -> re.Pattern[str]:
    """In the text, `<name>` stands for a number that is captured under that name."""
    text = re.sub(r"(?<!\?P)<(\w+)>", lambda name: rf"\s*(?P<{name[1]}>{_NUMBER})\s*", text)
    return re.compile(text, re.IGNORECASE)


_RANGE = _pattern(
    rf"<first>(?:[-–—~]|to|bis|à|a|al|tot|do)<last>(?:[^\W\d]+ )?\(?{_OF}(?: total| insgesamt)?<rows>"
)
_TOTALS = (
    _pattern(
        r"(?:共|[总總合][计計共数數])(?:含?有|[计計])?(?:找到|搜索到|查询到|检索到)?[:：]?<rows>[条條篇项項个個件筆笔](?!\s*(?:评论|評論|回复|留言|页|/))"
    ),
    _pattern(r"(?:[总總][记記][录錄][数數]?|[记記][录錄][总總]?[数數]|[总總][条條][数數])\s*[:：]?<rows>"),
    _pattern(r"(?:找到|搜索到)(?:相关结果)?<rows>[条條个個篇]"),
    _pattern(r"(?:全|총|전체)<rows>[件건개]|<total>件中"),
    _pattern(rf"\b(?:showing|viewing|viewed|displaying)<shown>{_OF}<rows>"),
    _pattern(rf"(?<!page )<shown>{_OF}<rows>{_ROW_WORDS}"),
    _pattern(
        rf"\b(?:total(?: {_ROW_WORDS})?:?|{_ROW_WORDS}(?: found)?:|найдено:?)<rows>(?:{_ROW_WORDS}|$|\|)"
    ),
)
_COUNT = _pattern(
    r"(?:^|\||\(|\bfound|\ball)<rows>(?:total |search |matching )?(?P<noun>[^\W\d]+)(?P<rest>[^|]*)"
)
_AFTER_COUNT = regex(
    r"[\s.)]*$|\s*(?:found|total|in total|available|where|sorted by|for"
    r"|match\w*|gefunden|trouvés?|encontrados)\b",
    re.IGNORECASE,
)
_PAGES = (
    _pattern(rf"\b(?:page|seite|p[áa]gina|strona|sida|side|страница):?<page>{_OF}<pages>"),
    _pattern(r"(?:第|[页頁]次\s*[:：]?|当前页?\s*[:：]?)<page>[页頁]?\s*[/,，]\s*[共总]?<pages>(?![条條])"),
    _pattern(r"<page>/<pages>(?:[页頁]|ページ|페이지)"),
    _pattern(r"(?:[共分]<pages>[页頁])|(?:[总總][页頁][数數]\s*[:：]?<total>)"),
    _pattern(r"当前(?:[为是])?第<page>[页頁]"),
)
_INEXACT = regex(r"\b(?:about|approx\w*|over|more than|ungefähr|environ)\s*\d|[约約]\s*\d", re.IGNORECASE)
_NOT_ROWS = regex(r"(?:comment|view|like|share|follower|star|vote|page|day|hour|minute|year|filter)s")
_OTHER_BOX = regex(
    r"\b(?:aside|sidebar|side|facets?|refinements?|(?:mini)?cart|basket|bag|wishlist|compare|menu|dropdown"
    r"|carousel|slider|swiper|gallery|calendar|comments?|rating|related|globalnav|navbar)\b"
)
_COUNT_BOX = regex(r"count|total|result")
_NEAR_BLOCKS = 30
"""How many blocks may stand between a count and its list: room for the sort orders, or for the pager."""
_LONGEST_LINE = 200


class StatedTotals(NamedTuple):
    """The totals that a site states. Each is None if it is not stated, or is stated in ways that disagree."""

    rows: int | None = None
    page: int | None = None
    pages: int | None = None


class _Line(NamedTuple):
    text: str
    names: str
    """The words in the names of the elements around it."""
    is_in_pager: bool


def stated_totals(page: Page, rows: Sequence[Element]) -> StatedTotals:
    """Return the totals stated near a list. `rows` are the first elements of its rows on this page."""
    lines = list(_lines_near(page, rows))
    matches = [match for line in lines for pattern in _PAGES for match in pattern.finditer(line.text)]
    number, pages = _agreed(_numbers(matches, "page")), _agreed(_numbers(matches, "pages", "total"))
    if number and pages and number > pages:
        number = pages = None
    exact = [line for line in lines if not _INEXACT.search(line.text)]
    totals = set(_totals(exact, len(rows))) or set(_counts(page, exact))
    total = _agreed(totals)
    if total is not None and (total < len(rows) or (total == len(rows) and _goes_on(page, number, pages))):
        total = None
    return StatedTotals(total, number or None, pages or None)


def _goes_on(page: Page, number: int | None, pages: int | None) -> bool:
    """Whether the list has other pages.

    If so, a count that equals this page's rows is only about this page.
    """
    if number and pages:
        return pages > 1
    return bool(pager_of(page).next_url or script_control(page) or has_scroll_loading(page))


def _totals(lines: list[_Line], row_count: int) -> Iterator[int]:
    """Yield the totals from phrases that can only be about a whole list."""
    for line in lines:
        if match := _RANGE.search(line.text):
            first, last, total = (_value(match[name]) for name in ("first", "last", "rows"))
            # A range of a very different length is about another list, unless more rows were loaded into this
            # one.
            is_like_rows = row_count / 2 <= last - first + 1 <= row_count * 2 or row_count == last
            if first <= last <= total and is_like_rows:
                yield total
        else:
            matches = (match for pattern in _TOTALS for match in pattern.finditer(line.text))
            yield from _numbers(matches, "rows", "total")


def _counts(page: Page, lines: list[_Line]) -> Iterator[int]:
    """Yield the totals from a number and a noun, as in "60 products".

    An unusual noun must be the subject of the page, or be in a pager or in a box that is named as a count.
    """
    subject = " ".join(heading.text for heading in page.root.select("head > title, h1")).lower()
    for line in lines:
        for match in _COUNT.finditer(line.text):
            noun = match["noun"].lower()
            number = _value(match["rows"])
            if not _AFTER_COUNT.match(match["rest"]) or _NOT_ROWS.fullmatch(noun):
                continue
            is_subject = (
                noun.endswith("s")
                and len(noun) > 3
                and noun[:-1] in subject
                and line.text.lower() not in subject
            )
            is_named = noun.endswith("s") and (line.is_in_pager or _COUNT_BOX.search(line.names))
            if re.fullmatch(_ROW_WORDS, noun) or is_subject or is_named:
                yield number


def _lines_near(page: Page, rows: Sequence[Element]) -> Iterator[_Line]:
    """Yield the short blocks with a digit before and after the list, except in boxes about something else."""
    outline = page.outline
    nodes = sorted(outline.nodes[row] for row in rows if row in outline.nodes)
    if not nodes:
        return
    around_list = set(lineage(outline.elements[nodes[0]]))
    start = outline.blocks_in(nodes[0]).start
    stop = outline.blocks_in(_end_of_last_row(outline, nodes)).stop
    before = range(max(start - _NEAR_BLOCKS, 0), start)
    after = range(stop, min(stop + _NEAR_BLOCKS, len(outline.texts)))
    for block in (*before, *after):
        text = outline.texts[block]
        if len(text) > _LONGEST_LINE or not any(map(str.isdigit, text)):
            continue
        box = outline.elements[outline.boxes[block]]
        boxes = [element for element in lineage(box) if element not in around_list]
        names = [name_words(element) for element in boxes]
        is_elsewhere = any(_OTHER_BOX.search(name.replace("pagination menu", "")) for name in names)
        if not is_elsewhere:
            yield _Line(_own_words(page, block), " ".join(names[:2]), is_in_pager(box))


def _end_of_last_row(outline: Outline, nodes: list[int]) -> int:
    """Return the last node of the last row.

    A row may be several siblings, as `dt` and `dd` are. The last row is assumed to have as many as the one
    before it.
    """
    parent = outline.parents[nodes[-1]]
    if len(nodes) < 2 or outline.parents[nodes[-2]] != parent:
        return nodes[-1]
    earlier, last = outline.ends[nodes[-2]], nodes[-1]
    while earlier < nodes[-1] and outline.ends[last] < outline.ends[parent]:
        if outline.tags[earlier] != outline.tags[outline.ends[last]]:
            break
        earlier, last = outline.ends[earlier], outline.ends[last]
    return last


def _own_words(page: Page, block: int) -> str:
    """A block's text with a bar for each link or hidden part, and a space between elements."""
    outline = page.outline
    parts = []
    for run in range(outline.starts[block], outline.stops[block]):
        holder = outline.elements[outline.run_nodes[run]]
        text = outline.runs[run]
        link = holder.closest("a[href]")
        is_link = link and (is_address(link.attr("href") or "") or text.strip().isdecimal())
        is_about_other = holder.tag not in BLOCK_TAGS and _OTHER_BOX.search(name_words(holder))
        if is_link or is_about_other or not is_shown(page, holder):
            parts.append("|")
        else:
            parts.append(re.sub(r"(?<=\d)\s(?=\d{3}\b)", ",", text))
    return one_line(" ".join(parts))


def _numbers(matches: Iterable[re.Match[str]], *names: str) -> set[int]:
    return {_value(text) for match in matches for name in names if (text := match.groupdict().get(name))}


def _value(number: str) -> int:
    return int(re.sub(r"\D", "", number))


def _agreed(numbers: set[int]) -> int | None:
    return next(iter(numbers)) if len(numbers) == 1 else None
