"""Signs that a page was cut short."""

import re

from pagepith.core.regex import regex
from pagepith.core.sources.content_types import is_wide

_TAG_START = regex(rb"</?[a-z]", re.IGNORECASE)
_OPENING = regex(rb"<(?:html|body)[\s>]", re.IGNORECASE)
_CLOSING = regex(rb"</(?:html|body)\s*>", re.IGNORECASE)
_OPTIONAL_END = regex(rb"</(?:head|p)>", re.IGNORECASE)


def ends_abruptly(html: bytes) -> bool:
    """Whether markup that never closes its body stops inside a tag, or in the middle of text.

    HTML may leave out end tags, so stopping in text counts only in a page that writes such tags elsewhere.
    """
    html = _narrow(html)
    tail = html[html.rfind(b">") + 1 :].strip(b" \t\r\n\0\x1a")
    if not tail or _CLOSING.search(html):
        return False
    return bool(_TAG_START.search(tail) or (_OPENING.search(html) and _OPTIONAL_END.search(html)))


def falls_short(html: bytes, stated_length: int) -> bool:
    """Whether a body is shorter than its stated length and has no `</body>` or `</html>`.

    A short body that has such a tag is complete, and was only stored in another form.
    """
    return len(html) < stated_length and not _CLOSING.search(_narrow(html))


def is_part(status: int, content_range: str, length: int) -> bool:
    """Whether a response with a body of this length holds only a range of the page."""
    return status == 206 and not re.fullmatch(rf"bytes 0-\d+/{length}", content_range.strip())


def _narrow(html: bytes) -> bytes:
    return html.replace(b"\0", b"") if is_wide(html) else html
