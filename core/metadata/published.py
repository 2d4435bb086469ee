"""The days on which a page may have been published."""

import re
from collections.abc import Iterator
from datetime import date
from itertools import islice
from typing import NamedTuple

from pagepith.core.metadata.byline import AROUND, JOINT, LINE_LENGTH, Byline
from pagepith.core.metadata.choice import Candidates, scale
from pagepith.core.metadata.dates import DateInText, dates_in, parse_date, parse_month_or_year
from pagepith.core.metadata.declared import text
from pagepith.core.metadata.story import Story
from pagepith.core.page.dom import Element
from pagepith.core.regex import regex
from pagepith.core.text import one_line

EARLIEST = date(1971, 1, 1)
"""Earlier declared dates are what a program writes for "not set"."""

_DATED_META = regex(r"date|publi[sc]|time\Z|creat(?:ed|ion)|issued|modified|lastmod")
_NOT_DATED_META = regex(r"expir|valid|event|start|end|access|cache|server")
_UPDATE = regex(
    r"updat|modif|lastmod|edit|revis|review|aktuali|geändert|actuali|mis à jour|更新|修改|编辑于",
    re.IGNORECASE,
)
_PUBLICATION = regex(
    r"publi[scéz]|pub.?(?:date|time)|posted|issued|creat|asked|written|veröffentlicht|erstellt|geschrieben"
    r"|[发發][布表佈]|时间|時間|日期",
    re.IGNORECASE,
)
_NOT_THE_STORY = regex(
    r"(?:joined|since|registered|received|accepted|born|注册|註冊|收稿|今天是|today is)[^\d|·•]{0,14}\Z",
    re.IGNORECASE,
)
_NO_UPDATE = {"published", "shown unlabelled", "url"}
_DATE = regex(r"\A\W*(?:date|datum|fecha|data|дата)\W*\Z", re.IGNORECASE)
_LABEL_LENGTH = 30
_SENTENCE = regex(rf"(?:\S+ ){{7}}.*[.!?]\Z|.{{20}}。|.{{{LINE_LENGTH}}}")
_TIME = regex(r"\d:\d\d")
_DATELINE_END = regex(r"\)? ?[-–—|:/]")
_IN_URL = regex(r"[/_-]t?((?:19|20)\d\d)[/-]?([01]\d)[/-]?([0-3]\d)(?:[/_.-]|\Z)")
_TIME_ELEMENTS = ("time[datetime]", "relative-time", "abbr[title]")
_FOOTERS = "footer, [role=contentinfo], div:is([class*=footer], [id*=footer])"
_IN_UTC = regex(r"\d(?:Z| ?UTC| ?GMT| ?\+00:?00)\Z|\A\d{10}(?:\d{3})?\Z")
# In JSON-LD that does not parse, and in the data from which scripts build a page.
_IN_SCRIPT = regex(
    r"""ublish(?:ed)?_?(?:[aA]t|[dD]ate|[tT]ime)?(?:[\\"':\s]|&quot;){2,9}(20\d\d-\d\d-\d\d)"""
)


class _Mention(NamedTuple):
    day: date
    source: str
    role: str
    """`published`, `updated` or `unlabelled`."""
    features: set[str]
    in_utc: bool = False


def date_candidates(story: Story) -> Candidates[date]:
    """The days that the page declares or shows for itself."""
    declared = [*_declared(story)]
    published = {mention.day for mention in declared if mention.role == "published"}
    shown = [*_shown(story.byline, everywhere=not published)]
    mentions = [*declared, *shown, *_in_attributes(story, everywhere=not published)] or [*_in_scripts(story)]
    mentions = [_as_shown(mention, shown) for mention in mentions]

    candidates: Candidates[date] = {}
    for day, source, role, features, _ in mentions:
        candidates.setdefault(day, {"date"}).update((source, role, f"{source} {role}"), features)
    # The day of a change counts only where that of publication is not known.
    if any("published" in features for features in candidates.values()):
        candidates = {
            day: features
            for day, features in candidates.items()
            if "updated" not in features or features & _NO_UPDATE
        }

    cited = None
    if story.headline.is_declared_story:
        cited = story.declared.meta("citation_publication_date citation_date")
    if cited and not parse_date(cited) and (period := parse_month_or_year(cited)):
        inside = {
            day: features for day, features in candidates.items() if str(day).startswith(period.isoformat())
        }
        candidates = inside or {period: {"date", "declared", "meta", "published", "meta published"}}

    for place, (day, features) in enumerate(candidates.items()):
        features |= scale("dates", len(candidates), 2, 3, 6) | scale("place", place, 1, 2)
        features |= scale("earlier dates", sum(other < day for other in candidates), 1, 2)
        if published and day not in published:
            distance = min(abs((day - other).days) for other in published)
            features |= scale("days from declared", distance, 1, 2, 60)
    return candidates


def _as_shown(mention: _Mention, shown: list[_Mention]) -> _Mention:
    """Move a date in UTC to the adjacent day that the page shows, since its time zone may differ."""
    if mention.in_utc and all(visible.day != mention.day for visible in shown):
        for visible in shown:
            if abs((visible.day - mention.day).days) == 1 and visible.role in (mention.role, "unlabelled"):
                return mention._replace(day=visible.day)
    return mention


def _role(*labels: str) -> str:
    """Return "updated", "published" or "unlabelled", from the first label that tells which."""
    for label in labels:
        if _UPDATE.search(label):
            return "updated"
        if _PUBLICATION.search(label):
            return "published"
    return "unlabelled"


def _mention(written: str, story: Story, source: str, role: str, features: set[str]) -> Iterator[_Mention]:
    if written and (day := parse_date(written, story.language)) and day >= EARLIEST:
        yield _Mention(day, source, role, features, bool(_IN_UTC.search(written)))


def _declared(story: Story) -> Iterator[_Mention]:
    for item in story.items:
        for key in ("datePublished", "dateCreated", "dateModified"):
            about = "story" if item in story.declared.stories else "page"
            yield from _mention(
                text(item.get(key)), story, "json-ld", _role(key), {"declared", f"{key} of {about}"}
            )
    if story.headline.is_declared_story:
        for name, values in story.declared.metas_like(_DATED_META):
            if not _NOT_DATED_META.search(name):
                yield from _mention(values[0], story, "meta", _role(name), {"declared", f"meta {name}"})
        if element := story.page.tree.select_one("[itemprop~=datePublished]"):
            yield from _mention(
                _date_attribute(element) or element.text[:LINE_LENGTH],
                story,
                "microdata",
                "published",
                {"declared"},
            )
        if address := _IN_URL.search(story.page.source.url or ""):
            yield from _mention("-".join(address.groups()), story, "url", "unlabelled", {"declared"})


def _in_scripts(story: Story) -> Iterator[_Mention]:
    if not story.headline.is_declared_story:
        return
    days = {day for script in story.page.tree.select("script") for day in _IN_SCRIPT.findall(script.text)}
    if len(days) == 1:
        yield from _mention(days.pop(), story, "script", "published", set())


def _in_attributes(story: Story, everywhere: bool) -> Iterator[_Mention]:
    """Yield the dates in the attributes of the byline's elements, each day once.

    With `everywhere`, the first two such elements of the page count too.
    """
    byline, seen = story.byline, set()
    elements = (element for selector in _TIME_ELEMENTS for element in story.page.tree.select(selector))
    for place, (element, block, node) in enumerate(byline.located(elements)):
        is_first = everywhere and story.headline.is_declared_story and place < 2
        if not (block in byline.lines or is_first) or (written := _date_attribute(element))[:10] in seen:
            continue
        line = byline.outline.texts[block][:LINE_LENGTH]
        label = line.partition(one_line(element.text) or line)[0][-_LABEL_LENGTH:]
        # WordPress gives both classes to the date of a post that was never changed.
        role = _role(label, byline.names_of(node).replace("published updated", "published"))
        if _may_date_the_page(byline, block, node, label, role):
            seen.add(written[:10])
            features = byline.features(block, node) | scale("stamps before", place, 1, 3)
            yield from _mention(written, story, "stamp", role, features)


def _date_attribute(element: Element) -> str:
    return next(filter(None, map(element.attr, ("datetime", "content", "title", "data-timestamp"))), "")


def _shown(byline: Byline, everywhere: bool) -> Iterator[_Mention]:
    seen: set[tuple[date, str]] = set()
    for block, dates in (*byline.dates.items(), *islice(_far_dates(byline), AROUND if everywhere else 0)):
        line, after = byline.jointed(block).replace(JOINT, " ")[:LINE_LENGTH], 0
        # A label may be a block of its own.
        above = "" if block - 1 in byline.dates else byline.jointed(block - 1)
        for start, stop, day in dates:
            label = line[after:start][-_LABEL_LENGTH:] or (above if len(above) < _LABEL_LENGTH else "")
            role = _role(label)
            after = stop
            needs_own_line = role == "unlabelled" or (block in byline.kept and block not in byline.lines)
            if (day, role) in seen or (
                needs_own_line and _SENTENCE.match(line) and not _DATELINE_END.match(line, stop)
            ):
                continue
            node = byline.node_at(block, start + 1)
            if _may_date_the_page(byline, block, node, label, role):
                features = byline.features(block, node) | scale("shown before", len(seen), 1, 2, 4)
                features |= scale("other text", len(line) - (stop - start), 3, 15, 40)
                features.add("with a time" if _TIME.search(line) else "with no time")
                seen.add((day, role))
                yield _Mention(day, "shown", role, features)


def _far_dates(byline: Byline) -> Iterator[tuple[int, list[DateInText]]]:
    """The dates that open the first paragraphs, as in a press release, and those of other short lines."""
    texts = byline.outline.texts
    top = byline.start if byline.headline is None else byline.headline + 1
    blocks = [block for block in sorted({top, byline.start}) if block < len(texts)]
    blocks += [block for block, line in enumerate(texts) if len(line) <= LINE_LENGTH // 2 and "20" in line]
    for block in blocks:
        if block not in byline.lines:
            line = byline.jointed(block).replace(JOINT, " ")[: LINE_LENGTH // 2]
            if dates := dates_in(line, byline.language):
                yield block, dates


def _may_date_the_page(byline: Byline, block: int, node: int, label: str, role: str) -> bool:
    """Whether a date can be the page's own. An unlabelled date outside the story cannot."""
    if _NOT_THE_STORY.search(label) or byline.is_in_list(node) or byline.is_code(node):
        return False
    if role == "unlabelled" and _is_under_row_heading(byline, node):
        return False
    if role == "updated" and _is_beside_copyright(byline, block):
        return False
    return role != "unlabelled" or not (
        byline.is_outside(block)
        or (block not in byline.lines and byline.outline.elements[node].closest("aside,nav"))
    )


def _is_under_row_heading(byline: Byline, node: int) -> bool:
    """Whether a date is one of a table's facts, such as a birth or a release, and so not the page's own."""
    row = byline.outline.elements[node].closest("tr")
    heading = row and row.select_one(":scope > th")
    if not heading or byline.outline.elements[node].closest("td") is None:
        return False
    label = heading.text[:LINE_LENGTH]
    return len(one_line(label)) <= _LABEL_LENGTH and _role(label) == "unlabelled" and not _DATE.search(label)


def _is_beside_copyright(byline: Byline, block: int) -> bool:
    """Whether a block is in a footer with a copyright sign. A date there is when the site was built."""
    box = byline.outline.elements[byline.outline.boxes[block]]
    return block > byline.last and box.closest(_FOOTERS) is not None and "©" in box.text
