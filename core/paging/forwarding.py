"""Pages that have nothing of their own, and only send the browser on to another."""

import re

from pagepith.core.page.page import Page
from pagepith.core.paging.links import is_own
from pagepith.core.paging.script_addresses import address_in
from pagepith.core.regex import regex
from pagepith.core.urls import scheme_of

_REFRESH = regex(
    r"""\s*(?P<delay>[\d]+|(?=\.))[\d.]*[\s;,]+(?:url\s*=\s*)?(?:'(?P<single>[^']*)|"(?P<double>[^"]*)|(?P<bare>.*))""",
    re.IGNORECASE | re.DOTALL,
)
_LONGEST_DELAY = 10
"""Seconds. A page that waits longer is meant to be read."""
_NOTICE_BYTES = 400
"""This is enough for "This page has moved. If nothing happens, click here", but not for a story."""
_FEW_LINKS = 3
_NOT_AT_ONCE = regex(r"\b(?:if|else|function|case|addEventListener|cookie)\b|=>|&&|\|\|")
_STRING = regex(r"""'[^'\n]*'|"[^"\n]*\"""")
_COMMENT = regex(r"^\s*//.*|/\*(?s:.*?)(?:\*/|\Z)", re.MULTILINE)
_ON_LOAD = regex(r"(?:onload\s*=|setTimeout\s*\(|\$\(|ready\()\s*(?:function\s*\(\)|\(\)\s*=>)")
_TIMER = regex(r",\s*(\d{1,9})\s*\)")


def forwarding_target(page: Page) -> str | None:
    """Where the page forwards to, by a meta refresh or a script that does nothing else."""
    reference = _refresh_address(page) or _script_address(page)
    if not reference or reference.startswith("#") or not _is_bare(page):
        return None
    target = page.link(reference)
    if scheme_of(target) not in (None, "http", "https") or is_own(page, target):
        return None
    return target


def _is_bare(page: Page) -> bool:
    size = sum(len(text.encode(errors="replace")) for text in page.outline.texts)
    return size <= _NOTICE_BYTES and len(page.root.select("a[href]")) <= _FEW_LINKS


def _refresh_address(page: Page) -> str | None:
    """Return the address of a meta refresh.

    One in `noscript` is ignored, since it leads to "Please turn scripts on" as often as to the page.
    """
    for meta in page.root.select("meta[http-equiv=refresh i]:not(noscript *)"):
        refresh = _REFRESH.match(meta.attr("content") or "")
        if refresh and float(refresh["delay"] or 0) <= _LONGEST_DELAY:
            return (refresh["single"] or refresh["double"] or refresh["bare"] or "").strip()
    return None


def _script_address(page: Page) -> str | None:
    scripts = [script.text for script in page.root.select("script:not([src])")]
    scripts += [body.attr("onload") or "" for body in page.root.select("body[onload]")]
    for script in scripts:
        code = _COMMENT.sub("", script)
        if not (address := address_in(code)):
            continue
        is_late = any(int(delay) > _LONGEST_DELAY * 1000 for delay in _TIMER.findall(code))
        if not is_late and not _NOT_AT_ONCE.search(_ON_LOAD.sub("", _STRING.sub("", code))):
            return address.strip()
    return None
