"""Who wrote a page."""

import re
from collections.abc import Iterable, Iterator

from pagepith.core.metadata.byline import ABOVE, JOINT, LINE_LENGTH, Byline, jointed
from pagepith.core.metadata.dates import dates_in
from pagepith.core.metadata.declared import Item, PageDeclarations
from pagepith.core.metadata.titles import words
from pagepith.core.page.dom import Element
from pagepith.core.text import one_line

NAME_WORDS = 6
"""More words than this are a sentence."""

_METAS = "author article:author dc.creator dcterms.creator parsely-author sailthru.author byl"
_CERTAIN = "a[rel~=author],[itemprop~=author],.author-name,.author__name,.authorName,.post-author"
_MARKED = (
    f":is({_CERTAIN},[itemprop~=creator],[class*=author i],[class*=byline i],[id*=author i],[class~=fn],"
    "[class*=username i],[class*=user-name i],[class*=nickname i],[class*=writer i],a[href*='/author/'],"
    "a[href*='/authors/'],a[href^='/user/'],a[href^='/users/'],a[href^='/u/'],a[href^='/@'],"
    "a[href*='member.php'],a[href*='memberlist.php'],a[href*='/profile/']:not([target]))"
    ":not([class*=authori i],[class*=social i],[class*=social i] *,[class*=title i],[class*=role i],button)"
)
_NO_BYLINE = "a,h1,h2,button,[class*=categor i],[class*=tag i]"
_LABEL = (
    r"(?:(?:written|posted|post|published|words|story|text|article|recipe|opinion|analysis|authored|started"
    r"|submitted|created) )?by\b:?|authors?(?:\(s\))?[ ¦]?(?::|¦|\Z)|(?:autor|auteur|автор)[ ¦]?:"
)
_BY_ELSEWHERE = r"(?:von|par|por|door)\b"
_LEADING_LABEL = re.compile(
    rf"\A[\W_]*(?:{_LABEL}|{_BY_ELSEWHERE}|about(?: the author)?\b|(?:本文)?作者|(?:本报)?[记記]者)[ ¦:：]*",
    re.IGNORECASE,
)
_LABELLED = re.compile(
    rf"(?:(?:\A|[|·•—–/¦] ?|\d,? |[ap]m |ago )(?:{_LABEL})|\b(?:written|posted) by\b:?|\A{_BY_ELSEWHERE})"
    r"[ ¦]*(.*)",
    re.IGNORECASE,
)
_HAN_NAME = r"[\u3400-\u9fff·]{2,4}"
_HAN_LABEL = re.compile("[者文撰执執]")
# Each range of Han characters takes half a millisecond to compile, so these wait until a page needs them.
_HAN_LABELLED = (
    r"(?:作\s*者|撰文|撰稿人?|执笔|執筆|(?<![\u3400-\u9fff])文)[ ¦]*[:：/／|丨][ ¦]*(.*)",
    # Not one followed by 摄, who took the photograph.
    rf"[记記]者[ ¦:：]+({_HAN_NAME}(?:[ 、]+{_HAN_NAME})*+)(?![\u3400-\u9fff])(?<![摄攝])(?! ?[摄攝])",
    rf"[记記]者({_HAN_NAME}?(?:、{_HAN_NAME}?)*)(?:[)）/／]|报道|報導)",
)
_SPACED_HAN = r"(?<=[\u3400-\u9fff]{2})[\s、，]+(?:[记記]者)?(?=[\u3400-\u9fff]{2})"
_CONNECTED = re.compile(r"¦?(, and|,|&|\band\b|、)¦|¦(, and|,|&|and\b|、)")
_END = re.compile(
    r"[|｜¦·•—–»(（)）【\[](?<![\u3400-\u9fff]·)|\s[-/]\s|\s(?:on|in|at|am|le)\s|\s\d"
    r"|(?i:\b(?:last )?(?:updated?|published|posted|reviewed|edited|follow|share)\b)"
    r"|来源|來源|(?:责任|責任)?(?:编辑|編輯)|责编|(?:发布|發布|发表|更新)?(?:时间|時間|日期)"
    r"|发[布表]于|浏览|阅读|点击|字号|通讯员|实习生|摄影|报道|報導|\s[\u3400-\u9fff]{1,4}[:：/]"
)
_ROLE = re.compile(
    r",[^,]*\b(?:of|at|for|the|editor|director|manager|writer|reporter|correspondent|founder|contributor)\b.*",
    re.IGNORECASE,
)
_NO_NAME = re.compile(
    r"\A\d+ |https?:|www\.|[{}<>=?!。：+]|(?-i:[\u3400-\u9fff]{13})|\S@\S|\w\.\w+\.\w+\."
    r"|\A(?:admin(?:istrator)?|by|unknown|user|name|null|none|the|home|log ?in|sign (?:in|up)|佚名|未知|不详"
    r"|bluesky|mastodon|twitter|x|facebook|linkedin|youtube|github|instagram|tiktok|medium"
    r"|mon|tue|wed|thu|fri|sat|sun)\Z"
    r"|\b(?:comments?|read|view|posts|authors?|account|profile|members|community|subscribe|contents|bio)\b",
    re.IGNORECASE,
)
_FULL_NAME = re.compile(r"[A-ZÀ-Þ][a-zß-ž]+(?: [A-Z]\.)? [A-ZÀ-Þ][\w'’-]*[a-zß-ž]")
_POSTED = re.compile(r"(?:post|written|started|submitted|author)|\d", re.IGNORECASE)
_SURNAME_FIRST = re.compile(r"\A([^\s,]+), ([^\s,]+(?: [A-Z]\.?)?)\Z")
_PEOPLE = re.compile(r"[,;]| and | & ")


def find_author(
    declared: PageDeclarations, items: list[Item], byline: Byline, site: str | None, own: bool
) -> str | None:
    """A person before the site itself, which many pages name as the author of everything.

    Unless `own`, the page's `meta` tags are about another story.
    """
    fallback = None
    for author in filter(None, _candidates(declared, items, byline, own)):
        if not site or not (words(site) <= words(author) or words(author) <= words(site)):
            return author
        fallback = fallback or author
    return fallback


def _candidates(declared: PageDeclarations, items: list[Item], byline: Byline, own: bool) -> Iterator[str]:
    stated = [_listed(declared.names(item.get("author") or item.get("creator"))) for item in items]
    if own:
        for names in declared.metas("citation_author"):
            stated.append(_listed(_SURNAME_FIRST.sub(r"\2 \1", name) for name in names))
        stated += map(_listed, declared.metas(_METAS))
    # What the page both states and shows is surest. What it only states may be the account that uploaded it.
    shown = " ".join(line.text for line in byline.lines)
    yield from (author for author in stated if author.partition(",")[0] in shown)
    yield from _labelled(byline, opening=True)
    yield from stated
    yield from map(_name_in, byline.marked(_MARKED))
    yield from _labelled(byline, opening=False)
    if own:
        yield from map(_name_in, declared.page.tree.select(_CERTAIN)[:1])
        if declared.meta("twitter:label1") == "Written by":
            yield from map(_listed, declared.metas("twitter:data1"))
    yield from _beside_date(byline)


def _labelled(byline: Byline, opening: bool) -> Iterator[str]:
    """Names after such words as "By" and "作者"."""
    lines = [line for line in byline.lines if line.opening == opening]
    for block, line, _ in lines:
        if found := _LABELLED.search(line):
            name = _name(found[1] or byline.jointed(block + 1))
            # In lower case, "by" may just open a sentence.
            if _looks_like_name(name) and (not name.islower() or _POSTED.search(line)):
                yield name
    for line in (*(line.text for line in lines), byline.dateline):
        if _HAN_LABEL.search(line):
            yield from (_name(found[1]) for form in _HAN_LABELLED if (found := re.search(form, line)))


def _beside_date(byline: Byline) -> Iterator[str]:
    """A name that stands with no label next to the date, under the headline."""
    outline = byline.outline
    for block, line, opening in byline.lines[:ABOVE]:
        if opening and next(dates_in(line.replace(JOINT, " ")), None):
            start, stop = (
                outline.starts[max(block - 1, 0)],
                outline.stops[min(block + 1, len(outline.stops) - 1)],
            )
            for run in range(start, stop):
                name = outline.runs[run].strip(" \t\r\n\xa0|•·,")
                # A link there is as likely to name a category.
                if _FULL_NAME.fullmatch(name) and not outline.elements[outline.run_nodes[run]].closest(
                    _NO_BYLINE
                ):
                    yield _name(name)


def _name_in(element: Element) -> str:
    name = _name(jointed(list((element.select_one("[itemprop~=name]") or element).strings)))
    return name if _looks_like_name(name) else ""


def _looks_like_name(name: str) -> bool:
    """One word, as a user name is, or words of which the first and last are not in lower case."""
    parts = name.split()
    return len(parts) == 1 or (bool(parts) and not parts[0].islower() and not parts[-1].islower())


def _listed(names: Iterable[str]) -> str:
    return ", ".join(dict.fromkeys(filter(None, map(_name, names))))


def _name(written: str) -> str:
    """The names in a byline, without its label and what follows them; empty if there are none."""
    name = _LEADING_LABEL.sub("", written[:LINE_LENGTH])
    name = _CONNECTED.sub(lambda found: f" {found[1] or found[2]} ", name).replace(" ,", ",")
    name = name[: next((found.start for found in dates_in(name)), None)]
    name = _ROLE.sub("", _END.split(name, maxsplit=1)[0]).strip(" ,;:-/·，、：")
    name = one_line(name if name.isascii() else re.sub(_SPACED_HAN, ", ", name))
    if not any(map(str.isalpha, name)) or _NO_NAME.search(name):
        return ""
    return name if all(len(person.split()) <= NAME_WORDS for person in _PEOPLE.split(name)) else ""
