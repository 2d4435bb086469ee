"""Detects that a request was redirected to a sign-in page."""

import re

from pagepith.core.page.page import Page
from pagepith.core.page.source import Source
from pagepith.core.regex import regex
from pagepith.core.urls import split

_SIGN_IN = regex(
    r"(?:\A|[/._])(?:(?:wp-|user|service)?(?:log|sign)[-_]?[io]n|sso|cas|o?auth2?|authorize|passport|sessions?/new)(?:[/._;]|\Z)",
    re.IGNORECASE,
)
# A page with a longer block or more links has real content, and not just a form for signing in.
_PARAGRAPH_BYTES = 300
_FEW_LINKS = 20


def is_sign_in(source: Source, asked: str) -> bool:
    """Whether a request for `asked` was redirected to a sign-in page.

    Two of three signs are needed: a sign-in address, a password box, and almost no content.
    """
    wanted, reached = split(asked), split(source.url)
    is_same_page = wanted.path.rstrip("/") == reached.path.rstrip("/") and wanted.query == reached.query
    if _SIGN_IN.search(wanted.host + wanted.path) or is_same_page:
        return False
    page = Page(source)
    has_sign_in_address = bool(_SIGN_IN.search(reached.host + reached.path))
    has_password_box = page.root.select_one("input[type=password i]") is not None
    is_short = all(len(text.encode(errors="replace")) < _PARAGRAPH_BYTES for text in page.outline.texts)
    has_no_content = is_short and len(page.root.select("a[href]")) < _FEW_LINKS
    return sum([has_sign_in_address, has_password_box, has_no_content]) >= 2
