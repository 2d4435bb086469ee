"""Telling that a request was redirected to a sign-in page."""

import re

from pagepith.core.page.page import Page
from pagepith.core.page.source import Source
from pagepith.core.urls import split

_SIGN_IN = re.compile(
    r"(?:\A|[/._])(?:(?:wp-|user|service)?(?:log|sign)[-_]?[io]n|sso|cas|o?auth2?|authorize|passport|sessions?/new)(?:[/._;]|\Z)",
    re.IGNORECASE,
)
# A page with a longer block or more links has something of its own, beside a box for signing in.
_PARAGRAPH_BYTES = 300
_FEW_LINKS = 20


def is_sign_in(source: Source, asked: str) -> bool:
    """Two signs must agree: its address, a password box, and having nothing to read."""
    wanted, reached = split(asked), split(source.url)
    if _SIGN_IN.search(wanted.host + wanted.path) or (wanted.path.rstrip("/"), wanted.query) == (
        reached.path.rstrip("/"),
        reached.query,
    ):
        return False
    page = Page(source)
    named = bool(_SIGN_IN.search(reached.host + reached.path))
    password = page.root.select_one("input[type=password i]") is not None
    bare = all(len(text.encode(errors="replace")) < _PARAGRAPH_BYTES for text in page.outline.texts)
    return named + password + (bare and len(page.root.select("a[href]")) < _FEW_LINKS) >= 2
