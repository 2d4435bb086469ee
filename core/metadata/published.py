"""When a page was published."""

import re
from collections.abc import Iterable, Iterator
from datetime import date
from itertools import chain
from typing import NamedTuple

from pagepith.core.metadata.byline import AROUND, JOINT, LINE_LENGTH, Byline
from pagepith.core.metadata.dates import dates_in, parse_date
from pagepith.core.metadata.declared import Item, PageDeclarations, text
from pagepith.core.page.dom import Element

EARLIEST = date(1971, 1, 1)
"""Earlier declared dates are what a program writes for "not set"."""

_PUBLISHED = (
    "article:published_time citation_publication_date citation_date og:published_time "
    "og:article:published_time datepublished pubdate publishdate publish_date publish-date "
    "publication_date published_time published article.published parsely-pub-date sailthru.date "
    "dc.date.issued dcterms.issued dcterms.created dc.date.created dc.date dcterms.date date "
    "og:release_date bytedance:published_time firstpublishedtime"
)
_MODIFIED = (
    "article:modified_time og:updated_time dcterms.modified datemodified last-modified lastmod ms.date"
)
_UPDATE = re.compile(r"(?:updat|modif|edit|revis|review|更新|修改|编辑于)[^\d|·•]{0,24}\Z", re.IGNORECASE)
_PUBLICATION = re.compile(r"(?:published|posted|[发發][布表佈]|时间|時間|日期)[^\d|·•]{0,6}\Z", re.IGNORECASE)
_NOT_THE_STORY = re.compile(
    r"(?:joined|since|registered|注册|註冊|今天是|today is)[^\d|·•]{0,14}\Z", re.IGNORECASE
)
_IN_URL = re.compile(r"[/_-]t?((?:19|20)\d\d)[/-]?([01]\d)[/-]?([0-3]\d)(?:[/_.-]|\Z)")
_STAMPED = "time[datetime],[itemprop~=datePublished],abbr[title],relative-time,[data-timestamp]"
_DATED_META = re.compile(r"publi(?:sh|cation)|pub.?(?:date|time)|creat(?:ed|ion)|date\Z")
_PAGE_DATE = re.compile(
    r"(?:this page was |page |first |originally |last )*(?:published|posted|updated|modified|edited)\b"
    r"|(?:最后|最後)?(?:[发發][布表佈]|更新)(?:时间|時間|日期|于|於)",
    re.IGNORECASE,
)
# In JSON-LD that does not parse, and in the data from which scripts build a page.
_IN_SCRIPT = re.compile(
    r"""ublish(?:ed)?_?(?:[aA]t|[dD]ate|[tT]ime)?(?:[\\"':\s]|&quot;){2,9}(20\d\d-\d\d-\d\d)"""
)
_ANYWHERE = "article time[datetime],time[pubdate]"


class _Shown(NamedTuple):
    day: date
    is_update: bool
    is_prominent: bool
    """Close under the headline, or labelled as the day of publication."""


def find_date(
    declared: PageDeclarations, items: list[Item], byline: Byline, month_first: bool, own: bool
) -> date | None:
    """The day of first publication; failing that, of the last change.

    Unless `own`, the page's `meta` tags and address are about another story.
    """

    def days(written: Iterable[str | None]) -> Iterator[date]:
        found = (parse_date(one, month_first) for one in written if one)
        return (day for day in found if day and day >= EARLIEST)

    published = [text(item.get("datePublished") or item.get("dateCreated")) for item in items]
    modified = [text(item.get("dateModified")) for item in items]
    in_url = None
    if own:
        published += (values[0] for values in declared.metas(_PUBLISHED))
        published += map(_stamp, declared.page.tree.select("[itemprop~=datePublished]")[:1])
        modified += (values[0] for values in declared.metas(_MODIFIED))
        in_url = _IN_URL.search(declared.page.source.url or "")
    stated = next(days(published), None)
    shown = list(_shown(byline, month_first))

    if stated:
        # A day that readers are shown under the headline beats one that a system has stamped on the page,
        # unless they differ only as time zones do.
        near = any(abs((one.day - stated).days) <= 1 for one in shown)
        first = next((one for one in shown[:1] if not one.is_update and one.is_prominent), None)
        return first.day if first and not near else stated
    stamps = days(map(_stamp, byline.marked(_STAMPED)))
    updates = {one.day for one in shown if one.is_update}
    candidates = chain(
        (day for day in stamps if day not in updates),
        (one.day for one in shown if one.is_prominent and not one.is_update),
        days([in_url and "-".join(in_url.groups())]),
        (one.day for one in sorted(shown, key=lambda one: one.is_update)),
        days(modified),
        days(_elsewhere(declared, byline) if own else ()),
    )
    return next(candidates, None)


def _elsewhere(declared: PageDeclarations, byline: Byline) -> Iterator[str]:
    """Dates far from the headline that are marked as the date of publication."""
    yield from declared.metas_like(_DATED_META)
    yield from map(_stamp, declared.page.tree.select(_ANYWHERE)[:1])
    labelled = [
        line for line in byline.outline.texts if len(line) <= LINE_LENGTH // 2 and _PAGE_DATE.match(line)
    ]
    # Several belong to the items of a list, not to the page.
    if len(set(labelled)) <= 2:
        yield from labelled
    scripts = (script.text for script in declared.page.tree.iter_elements("script"))
    if len(in_scripts := {day for script in scripts for day in _IN_SCRIPT.findall(script)}) == 1:
        yield from in_scripts


def _stamp(element: Element) -> str:
    return next(filter(None, map(element.attr, ("datetime", "content", "title", "data-timestamp"))), "")


def _shown(byline: Byline, month_first: bool) -> Iterator[_Shown]:
    for place, (block, jointed, opening) in enumerate(byline.lines):
        line = jointed.replace(JOINT, " ")
        for start, day in dates_in(line, month_first):
            # A label may be a block of its own.
            label = line[:start] or byline.jointed(block - 1)[:LINE_LENGTH]
            if not _NOT_THE_STORY.search(label):
                prominent = opening and place < AROUND and len(line) <= LINE_LENGTH // 2
                yield _Shown(day, bool(_UPDATE.search(label)), prominent or bool(_PUBLICATION.search(label)))
