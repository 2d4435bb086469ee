"""The words with which a site says that it does not show a page, or shows only a part of it."""

import re

from pagepith.core.regex import regex

LONGEST_ERROR_NOTICE = 600
"""The most characters of text in such a message. A longer text with these words is about the subject."""

_EXCUSE = regex(
    r"(?:down for|under|planned|scheduled) maintenance|(?:temporarily|currently|service) (?:unavailable|busy)"
    r"|try again (?:later|soon|in a)|checking your browser|just a moment|enable javascript and cookies"
    r"|captcha|verify(?:ing)? (?:that )?you are|access denied|too many requests|database error"
    r"|(?:page|article|story|404)\W+(?:was )?not found"
    r"|(?:can|could)(?:not|n?.t| not) (?:be found|find (?:the|that))"
    r"|(?:page|notice|session|link) (?:has expired|does not exist|is no longer available)"
    r"|(?:系统|网站|網站|正在)(?:升级)?(?:维护|維護)|过于频繁|過於頻繁|访问受限|服务器?繁忙"
    r"|(?:页面|頁面|内容|文章)(?:不存在|未找到|已删除)|稍[后後候](?:再|重)[试試]|安全(?:验证|驗證)",
    re.IGNORECASE,
)
_PAYWALL = regex(
    r"to (?:continue|keep) reading|(?:continue|keep) reading (?:with|by)|(?:subscribers?|members?)[ -]only"
    r"|(?:subscribe|register|(?:log|sign) ?(?:in|up)|become a member)\b.{0,30}"
    r" to (?:read|continue|unlock|see the)"
    r"|already a (?:subscriber|member)|(?:is|only) for (?:paid |our )?(?:subscribers|members)"
    r"|jetzt weiterlesen|weiterlesen mit|réservée? aux abonnés|exclusivo para (?:suscriptores|assinantes)"
    r"|付[费費](?:内容|內容|[阅閱][读讀])|(?:订阅|訂閱|登[录錄入]|[会會][员員]).{0,12}(?:全文|继续阅读|繼續閱讀|完整|剩余)",
    re.IGNORECASE,
)


def is_error_notice(title: str | None, text: str) -> bool:
    """Whether a page only says that the site is down, busy or suspicious, or lacks the page."""
    return len(text) <= LONGEST_ERROR_NOTICE and _EXCUSE.search(f"{title or ''} {text}") is not None


def asks_to_subscribe(text: str) -> bool:
    """Whether a block says that the rest of the story is for subscribers."""
    return len(text) <= LONGEST_ERROR_NOTICE and _PAYWALL.search(text) is not None
