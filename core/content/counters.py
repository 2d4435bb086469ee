"""The numbers that a page labels as counters or clocks.

They differ at each visit, so they are not changes.
"""

import re

from pagepith.core.regex import regex

_LONGEST_LINE = 160
_SENTENCE = regex(r"[^\W\d][.!?。！？][\"'”’]?\s*\Z|[。！？]")
_COUNT = r"\d[\d,.]*(?: ?[km万]\b)?"
_SEEN = r"views?|hits?|reads|clicks|likes|comments?|aufrufe|vues|visitas"
_SEEN_IN_CHINESE = "浏览|瀏覽|阅读|閱讀|点击|點擊|访问|訪問|人气|閲覧|조회"
_END = r"(?=\s*(?:[|·•/,，)）\]】]|\Z)|\s+\S+[:：])"
_COUNTER = regex(
    rf"\b(?:(?:{_SEEN})(?: count)? ?[:：(] ?|(?:views|hits|viewed) ){_COUNT}(?: times?)?"
    rf"|(?<![-/:.\d]){_COUNT} ?(?:(?:{_SEEN})\b|[次人]?(?:{_SEEN_IN_CHINESE})){_END}"
    rf"|(?:{_SEEN_IN_CHINESE}|просмотр\w*)(?:[次人]?[数數量率수][\s:：(（\[【]*|\s*[:：(（\[【]\s*){_COUNT}"
    rf"|(?:{_SEEN_IN_CHINESE}) ?{_COUNT} ?次?{_END}"
    r"|\b(?:\d+|an?) (?:second|minute|hour|day|week|month|year)s? ago\b|\d+ ?(?:秒|分钟|小时|天|周|个月)前"
    r"|(?:\b(?:(?:current|server) time|time now|today is|page (?:generated|rendered|served))"
    r"(?: is| at| on)?|[当现][前在]时间|现在是|今天是|[访打][问印]时间)[\s:：]*\d[\d\s:/.年月日时分秒-]*\d",
    re.IGNORECASE,
)
_COUNTING_COLUMN = regex(
    rf"#|no\.?|s/?n|row|序[号號]|{_SEEN}|(?:{_SEEN_IN_CHINESE})[次人]?[数數量率수]?", re.IGNORECASE
)


def without_counters(line: str) -> str:
    """Replace each counter in a line with `#`.

    A sentence or a long line is left as it is, because a number there is something that the author wrote.
    """
    return line if len(line) > _LONGEST_LINE or _SENTENCE.search(line) else _COUNTER.sub("#", line)


def is_counting_column(name: str) -> bool:
    """Whether a list's column numbers the rows, or counts their views."""
    return _COUNTING_COLUMN.fullmatch(name) is not None
