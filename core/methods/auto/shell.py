"""Recognises a page that has no content until its scripts run, or outside a frame that is not stored."""

import re

from pagepith.core.page.page import Page
from pagepith.core.page.revealing import FRAMES
from pagepith.core.regex import regex

LEAST_CONTENT = 50
"""A page with scripts may be a shell if it has fewer UTF-8 bytes of text than this: a short sentence."""

LONGEST_MESSAGE = 300
"""A longer block that mentions scripts is about them, and is not a request to turn them on."""

MOST_MESSAGES = 12
"""A page with more kept blocks than this has content, whatever they say."""

LEAST_FRAME = 300
"""A frame that is fewer pixels high than this is a banner or a button."""

_NO_STORY = (
    "[allowfullscreen], [allow*=autoplay], [allow*=fullscreen], noscript *, aside *, footer *, template *"
)
_SCRIPTS = "script:not([type*=json i])"
_MOUNTS = "#root, #app, #__next, #__nuxt, #___gatsby, #main-app, #application, app-root, [ng-app], [ng-view]"
_WAITING = regex(
    r"(enabl|disabl|requir|need|without|turn|activ|aktiv|support|启用|啟用|开启|禁用|支持|включ).{0,60}javascript"
    r"|javascript.{0,60}(enabl|disabl|requir|need|turn|activ|aktiv|有効|启用|禁用)"
    r"|^\W*(loading|please wait|one moment|just a moment|正在加载|加载中|載入中|请稍候)\b.{0,30}$",
    re.IGNORECASE,
)
_COPYRIGHT = regex(r"©|copyright|rights reserved|版权所有", re.IGNORECASE)


def is_shell(page: Page, blocks: list[int]) -> bool:
    """Whether a page is empty until its scripts run. `blocks` are the kept blocks that are not links."""
    texts = page.outline.texts
    kept_texts = [texts[block] for block in blocks[: MOST_MESSAGES + 1]]
    if len(kept_texts) > MOST_MESSAGES or sum(map(len, kept_texts)) > 2 * LONGEST_MESSAGE:
        return False
    size = sum(len(text.encode("utf-8", "replace")) for text in kept_texts if not _is_filler(text))
    if size >= LEAST_CONTENT or not page.tree.select_one(_SCRIPTS):
        return False
    empty_mount = any(not mount.text.strip() for mount in page.tree.select(_MOUNTS))
    return not size or empty_mount or any(map(_is_waiting, texts))


def missing_frame(page: Page, text: str) -> str | None:
    """The address of the frame that is likeliest to have the content of a page that gave only this text."""
    if len(text) > LONGEST_MESSAGE or not (frames := page.root.select(FRAMES)):
        return None
    has_content = len(text.encode("utf-8", "replace")) >= 2 * LEAST_CONTENT
    addresses: list[tuple[bool, bool, int, str]] = []
    for frame in frames:
        address, height = page.link(frame.attr("src") or ""), frame.attr("height") or ""
        is_small = height.isdecimal() and len(height) < 4 and int(height) < LEAST_FRAME
        if frame.tag == "iframe" and (has_content or is_small or frame.matches(_NO_STORY)):
            continue
        if frame.attr("src") and not address.startswith(("about:", "javascript:", "data:")):
            is_named_main = frame.attr("name") in ("main", "content")
            scrolls = frame.attr("scrolling") != "no"
            addresses.append((is_named_main, scrolls, len(addresses), address))
    # A tie goes to the last frame, because a frameset has its banners and menus first.
    return max(addresses)[-1] if addresses else None


def _is_waiting(text: str) -> bool:
    return len(text) <= LONGEST_MESSAGE and _WAITING.search(text) is not None


def _is_filler(text: str) -> bool:
    return _is_waiting(text) or (len(text) <= LONGEST_MESSAGE and _COPYRIGHT.search(text) is not None)
