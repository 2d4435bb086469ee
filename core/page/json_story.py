"""A story that a page has only in its JSON, for a script to show."""

import json
import re
from collections.abc import Iterator
from contextlib import suppress
from html import escape, unescape

from turbohtml import Element, parse_fragment

from pagepith.core.page.outline import Outline
from pagepith.core.regex import regex
from pagepith.core.text import one_line

MOST_IN_MARKUP = 1000
"""If the `p` elements have at least this many characters, the story is in the markup and no JSON is read."""

LEAST_PROSE = 80
"""A paragraph counts as prose if it has at least this many bytes of UTF-8."""

LEAST_STORY = 300
"""A story has at least this many bytes of prose. A shorter text is a summary or a message."""

_ASSIGNMENT = regex(r"""\s*(?:(?:var|let|const)\s+)?[\w$.\[\]"']{1,60}\s*=\s*(?=\{\s*")""")
_STORY_KEY = regex(
    r"(?:body|content|text|story|paragraph|block)s?_?(?:html|elements)?$|^html$", re.IGNORECASE
)
_TEXT_KEY = regex(rf"{_STORY_KEY.pattern}|^(?:rendered|value|children|data|model|nodes)$", re.IGNORECASE)
_OTHER_KEY = regex(
    r"comment|consent|cookie|privacy|legal|terms|i18n|locale|translation|messages|related", re.IGNORECASE
)
_MARKUP = regex(r"</(?:p|div|h[1-6]|li|a|b|i|em|strong|span)>|<br\b", re.IGNORECASE)
_INLINE_TYPES = ("text", "span", "link", "hyperlink")


def json_story(root: Element) -> str | None:
    """Return the story in the page's JSON, as HTML.

    Return None if there is none, if the markup has at least as much prose, or if it has that same story.
    """
    size = 0
    for paragraph in root.iter_elements("p"):
        size += len(paragraph.text.strip())
        if size >= MOST_IN_MARKUP:
            return None
    stories: list[str] = []
    for script in root.iter_elements("script"):
        text = script.text
        assignment = _ASSIGNMENT.match(text)
        if assignment or "json" in (script.attr("type") or "").lower():
            with suppress(ValueError, RecursionError):
                data, _ = json.JSONDecoder(strict=False).raw_decode(
                    text[assignment.end() if assignment else 0 :].lstrip()
                )
                stories += (
                    story
                    for story in map(_html, _candidates(data))
                    if len(story.encode(errors="replace")) >= LEAST_STORY
                )
    prose = {story: _prose(parse_fragment(story, positions=False)) for story in stories}
    story = max(prose, key=lambda candidate: _size(prose[candidate]), default=None)
    if story is None or _size(prose[story]) < LEAST_STORY:
        return None
    shown = _prose(root)
    is_shown = prose[story][0][:40] in " ".join(shown)
    return None if is_shown or _size(shown) >= _size(prose[story]) else story


def _candidates(data: object) -> Iterator[object]:
    """The values, at any depth, whose key may name a story."""
    waiting = [data]
    while waiting:
        value = waiting.pop()
        if isinstance(value, list):
            waiting += value
        elif isinstance(value, dict):
            for key, inner in value.items():
                if inner and isinstance(inner, str | list | dict) and not _OTHER_KEY.search(key):
                    waiting.append(inner)
                    if _STORY_KEY.search(key):
                        yield inner


def _html(value: object, inline: bool = False) -> str:
    """Convert a JSON value to HTML. It may be HTML, plain lines, or a rich text editor's tree of blocks."""
    if isinstance(value, str):
        if _MARKUP.search(value):
            return value if inline else f"<div>{value}</div>"
        text = escape(unescape(value))
        return text if inline else "".join(f"<p>{line}</p>" for line in text.splitlines() if line.strip())
    if isinstance(value, list):
        parts = "".join(_html(item, inline or _is_inline(item)) for item in value)
        return f"<p>{parts}</p>" if not inline and any(map(_is_inline, value)) else parts
    if isinstance(value, dict):
        # The same text often comes in several forms, such as `html` and `text`.
        return max(
            (_html(inner, inline) for key, inner in value.items() if _TEXT_KEY.search(key)),
            key=len,
            default="",
        )
    return ""


def _is_inline(value: object) -> bool:
    """Whether a node of rich text is some words of a paragraph."""
    if not isinstance(value, dict):
        return False
    kind = value.get("type") or value.get("_type") or value.get("nodeType")
    return kind in _INLINE_TYPES and not isinstance(value.get("content"), str)


def _prose(root: Element) -> list[str]:
    return [one_line(text) for text in Outline(root).texts if _size([text]) >= LEAST_PROSE]


def _size(texts: list[str]) -> int:
    return len("".join(texts).encode(errors="replace"))
