"""The figures that a page says are counters or clocks. They differ at each visit, and are no news."""

import re

# A longer line is prose, where such a figure is something that the author wrote.
_LONGEST_LINE = 160
_COUNT = r"\d[\d,.]*(?: ?[km万]\b)?"
_SEEN = (
    r"views?|hits?|reads?|visits?|visitors?|clicks?|likes?|shares?|comments?|downloads?|aufrufe|vues|visitas"
)
_COUNTER = re.compile(
    rf"\b(?:(?:{_SEEN})(?: count)? ?[:：(] ?|(?:views|hits|viewed|visited) ){_COUNT}(?: times?)?"
    rf"|(?<![-/:.\d]){_COUNT} ?(?:(?:{_SEEN})\b|[次人]?(?:浏览|瀏覽|阅读|閱讀|点击|點擊))(?![:：数量次])"
    rf"|(?:浏览|瀏覽|阅读|閱讀|点击|點擊|访问|訪問|人气|閲覧|조회|просмотр\w*)[次人]?[数數量率수]?[\s:：(（\[【]*{_COUNT}"
    r"|\b(?:\d+|an?) (?:second|minute|hour|day|week|month|year)s? ago\b|\d+ ?(?:秒|分钟|小时|天|周|个月)前"
    r"|(?:\b(?:(?:current|server|local) time|time now|now|today"
    r"|(?:page )?(?:generated|rendered|printed|served|accessed|retrieved))"
    r"(?: is| at| on)?|[当现][前在]时间|现在是|今天是|[访打][问印]时间)[\s:：]*\d[\d\s:/.年月日时分秒-]*\d",
    re.IGNORECASE,
)


def without_counters(line: str) -> str:
    return line if len(line) > _LONGEST_LINE else _COUNTER.sub("#", line)
