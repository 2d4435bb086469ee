"""The names of people, read from a byline or a declaration."""

import re

from pagepith.core.metadata.byline import LINE_LENGTH
from pagepith.core.metadata.dates import dates_in
from pagepith.core.regex import regex
from pagepith.core.text import one_line

NAME_WORDS = 6
"""A text with more words than this is a sentence, not a name."""

LABEL = (
    r"\b(?=[bvpdatwqа])(?:(?:by|von|par|por|door|av|af|przez)\b:?"
    r"|(?:authors?(?:\(s\))?|autor(?:in|en|a)?|auteur|автор)[ ¦]?(?::|¦|\Z)"
    r"|(?:text|tekst|words|quelle)(?: (?:&|und|and) \w+)?[ ¦]?:)"
)
"""The words that stand before a name."""

_LEADING_LABEL = regex(
    rf"\A[\W_]*(?:(?:\w+ ){{0,3}}by\b(?: the\b)?|the\b(?=.* team)|(?:\w+t |\w+en )?(?:{LABEL})"
    r"|about(?: the author)?\b|(?:本文)?作者|(?:本报|本報|实习|實習|见习|特约)?[记記]者)[ ¦:：]*",
    re.IGNORECASE,
)
# Each range of Han characters takes half a millisecond to compile, so this waits until a page needs it.
_SPACED_HAN = r"(?<=[\u3400-\u9fff]{2})[\s、，]+(?:\w{0,2}[记記]者\s*)?(?=[\u3400-\u9fff]{2})"
_AND = r"(?:and|und|et|y|og|och|&)"
_CONNECTED = regex(rf"¦?(, and|,|&|\b{_AND}\b|、)¦|¦(, and|,|&|{_AND}\b|、)")
_END = regex(
    r"[|｜¦·•—–»(（)）【\[](?<![\u3400-\u9fff]·)|\s[-/]\s|(?<=\w{3})/(?=[\w-]+\Z)|\s(?:on|in|at|am|le|vom|from)(?:\s|\Z)|\s\d"
    r"|(?i:\b(?:last )?(?:updated?|published|posted|reviewed|edited|follow|share|veröffentlicht)\b)"
    r"|来源|來源|(?:责任|責任)?(?:编辑|編輯)|责编|(?:发布|發布|发表|更新)?(?:时间|時間|日期)"
    r"|发[布表]于|浏览|阅读|点击|字号|通讯员|实习生|摄影|报道|報導|\s[\u3400-\u9fff]{1,4}[:：/]"
)
_ROLE = regex(
    r",[^,¦|]*\b(?:of|at|for|the|editor|director|manager|writer|reporter|correspondent|founder|contributor|expert)\b.*",
    re.IGNORECASE,
)
_NO_NAME = regex(
    r"\A\d+ |https?:|www\.|[{}<>=?!。：+]|(?-i:[\u3400-\u9fff]{13})|\S@\S|\w\.\w+\.\w+"
    r"|\.(?:txt|html?|php|xml|json)\Z|\A(?:default|continuing|auteur|(?:media|press|news) release)\Z"
    r"|\A(?:admin(?:istrator)?|by|via|vom|unknown|user|name|null|none|the|home|log ?in|sign (?:in|up)"
    r"|佚名|未知|不详|推[荐薦]"
    r"|bluesky|mastodon|twitter|x|facebook|linkedin|youtube|github|instagram|tiktok|medium"
    r"|e-?mail|tags?|links?|mon|tue|wed|thu|fri|sat|sun)\Z"
    r"|\b(?:comments?|read|view|posts|authors?|account|profile|members|community|subscribe|contents|bio)\b",
    re.IGNORECASE,
)
_SURNAME_FIRST = regex(r"((?:[a-z']+ )*[^\s,a-z][^\s,]+), ([A-ZÀ-Þ](?:[a-zß-ž-]{2,}|\.)(?: ?[A-Z]\.?)*)")
_SUFFIX = regex(r"[A-Z]\.?[A-Z][A-Z.-]*|(?:Ph\.? ?D|[MB]\.?Sc|Jr|Sr|Esq|Inc|Ltd)\.?")
_PAIR = regex(rf"(?:\A| ){_AND} ")


def names_in(written: str, one_person: bool = False) -> list[str]:
    """Each author in a byline, without its label and what follows the names.

    With `one_person`, a comma can only stand between a surname and the given names.
    """
    text = _LEADING_LABEL.sub("", written[:LINE_LENGTH])
    text = _CONNECTED.sub(lambda found: f" {found[1] or found[2]} ", text).replace(" ,", ",")
    text = text[: next((found.start for found in dates_in(text)), None)]
    text = _END.split(_ROLE.sub("", text), maxsplit=1)[0].strip(" ,;:-/·，、：")
    text = one_line(text if text.isascii() else re.sub(_SPACED_HAN, ";", text))
    if not any(map(str.isalpha, text)) or _NO_NAME.search(text):
        return []
    names = [name for part in re.split("[;/]", text) for name in _people(part.strip(), one_person)]
    return names if all(len(name.partition(",")[0].split()) <= NAME_WORDS for name in names) else []


def _people(text: str, one_person: bool) -> list[str]:
    surname, _, given = text.partition(", ")
    if given and (one_person or (_SURNAME_FIRST.fullmatch(text) and not _SUFFIX.fullmatch(given))):
        return [f"{given} {surname}"]
    names: list[str] = []
    for part in filter(None, map(str.strip, text.split(","))):
        pair = [*filter(None, _PAIR.split(part))]
        if names and _SUFFIX.fullmatch(part):
            names[-1] += f", {part}"
        else:
            # "Marks and Spencer" is one author.
            names += pair if names or all(" " in name for name in pair) else [part]
    return names


def looks_like_name(name: str) -> bool:
    """Whether it is one word, like a user name, or neither its first nor its last word is in lower case."""
    parts = name.split()
    return len(parts) == 1 or not (parts[0].islower() or parts[-1].islower())
