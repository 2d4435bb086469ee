"""What a page's URL says about its layout."""

import re
from collections.abc import Iterable
from fnmatch import fnmatchcase
from urllib.parse import unquote

from pagepith.core.regex import regex
from pagepith.core.urls import query_keys, site_of, split, without_scheme

_NAMED_FOLDER = regex(r"[^\W\d][^\d*]{0,23}")
_EXTENSION = regex(r"\.[a-z]{2,5}$")
# A site with more first folders than this gets one pattern for the whole site.
_MOST_PATTERNS = 4


def url_group(url: str | None) -> str:
    """The URL with what varies between pages of one kind left out: `example.com/news/*/*.html?id`."""
    if not (site := site_of(url)):
        return ""
    *folders, last = split(url).path.split("/")[1:] or [""]
    extension = _EXTENSION.search(last)
    steps = [folder if _NAMED_FOLDER.fullmatch(folder) else "*" for folder in folders]
    keys = "&".join(sorted(key for key in query_keys(url) if not key.startswith("utm_")))
    return "/".join([site, *steps, f"*{extension[0] if extension else ''}"]) + (f"?{keys}" if keys else "")


def patterns_of(urls: Iterable[str | None]) -> tuple[str, ...]:
    """A few patterns that cover these URLs: each site with its first folder, or the whole site."""
    folders: dict[str, set[str]] = {}
    for group in {url_group(url) for url in urls} - {""}:
        site, first, *rest = group.partition("?")[0].split("/")
        folders.setdefault(site, set()).add(f"{first}/" if rest and first != "*" else "")
    patterns = []
    for site, site_folders in sorted(folders.items()):
        if "" in site_folders or len(site_folders) > _MOST_PATTERNS:
            patterns.append(f"{site}/*")
        else:
            patterns += [f"{site}/{folder}*" for folder in sorted(site_folders)]
    return tuple(patterns)


def matches(pattern: str, url: str | None) -> bool:
    """Whether a URL fits a pattern, in which `*` stands for anything. The scheme and `www.` do not count."""
    site = site_of(url)
    _, path, query = split(url)
    host, _, rest = without_scheme(pattern.strip()).partition("/")
    wanted = f"/{rest}" if "/" in pattern.rpartition("://")[2] else "*"
    return (
        bool(site) and _fits(host.lower(), site) and (_fits(wanted, path) or _fits(wanted, f"{path}?{query}"))
    )


def fitting(patterns: Iterable[str], site: str, url: str | None) -> list[str]:
    """Return the patterns that a page fits.

    If the page is filed under another site than its URL has, patterns for that whole site count too.
    """
    urls = [url] if site in ("", site_of(url)) else [url, f"http://{site}/"]
    return [pattern for pattern in patterns if any(matches(pattern, each) for each in urls)]


def _fits(pattern: str, text: str) -> bool:
    pattern, text = (unquote(each, errors="surrogateescape") for each in (pattern, text))
    return fnmatchcase(text, re.sub(r"([\[?])", r"[\1]", pattern))
