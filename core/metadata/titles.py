"""The titles that a page declares, and how alike two titles are."""

import re
from functools import lru_cache

from pagepith.core.metadata.declared import PageDeclarations, text
from pagepith.core.regex import regex
from pagepith.core.text import HAN_AND_KANA

SAME = 0.75
"""Two titles with this much of their words in common name the same story."""

_WORD = regex(rf"[{HAN_AND_KANA}]|[^\W_{HAN_AND_KANA}]+")
# Chinese titles put no spaces around their separators.
_SEPARATOR = regex(
    r"(?=[\s|｜丨_—:-])(?:\s+(?:[-–—·•»«>/~]|::|--)\s+|\s*[|｜丨]\s*"
    r"|(?<=[^\0-\u2e7f])\s*(?:_+|-+|——)\s*|[_-]+(?=[^\0-\u2e7f])"
    r"|:\s+(?=[\w-]+(?:\.[a-z]+)+\Z))"
)
_PERMALINK = regex(r"\[(?:edit|编辑|編輯)[^\]]*\]\Z")
_DECORATION = " ¶#§🔗|/"


def without_permalink(title: str) -> str:
    """A heading without the sign or the edit link at its end."""
    title = _PERMALINK.sub("", title).rstrip(_DECORATION.replace("#", ""))
    return title if title.endswith(("C#", "F#")) else title.rstrip(_DECORATION)


@lru_cache(maxsize=256)
def words(title: str) -> frozenset[str]:
    return frozenset(_WORD.findall(title.lower()))


def similarity(first: frozenset[str], second: frozenset[str]) -> float:
    return 2 * len(first & second) / (len(first) + len(second) or 1)


@lru_cache(maxsize=16)
def title_parts(title: str) -> tuple[str, ...]:
    return tuple(part for part in _SEPARATOR.split(title) if part and part.strip())


def ends_in_host(title: str) -> bool:
    """Whether a title ends in its site's host, so that what comes before is the page's own."""
    parts = title_parts(title)
    return len(parts) > 1 and re.fullmatch(r"[\w-]+(?:\.[a-z]+)+", parts[-1]) is not None


def without_site(title: str, site: str | None) -> str:
    """A declared title without the names of the site and its sections."""
    parts = title_parts(title)
    name = words(site or "")
    others = [part for part in parts if not name or similarity(words(part), name) < SAME]
    if not others:
        return title
    first, longest = others[0], max(others, key=len)
    return first if 2 * len(first) >= len(longest) or len(words(first)) > 2 else longest


def beginnings(title: str) -> list[str]:
    """Return the text before each of a title's separators, and then the whole title."""
    return [*(title[: separator.start()] for separator in _SEPARATOR.finditer(title)), title]


def declared_titles(declared: PageDeclarations, site: str | None) -> dict[str, str]:
    """Return the titles by source, the most reliable first. One that only names the site comes last."""
    titles = {
        "json-ld": "".join(text(story.get("headline")) for story in declared.stories[:1]),
        "citation": declared.meta("citation_title articletitle") or "",
        "social": declared.meta("og:title twitter:title dc.title") or "",
        "window": declared.window_title,
    }
    usable = [(source, title) for source, title in titles.items() if words(title) and title[0] != "|"]
    return dict(sorted(usable, key=lambda pair: words(pair[1]) == words(site or "")))
