"""The bullets and numbers that are typed at the start of a line."""

import re
from typing import NamedTuple

from pagepith.core.regex import regex

_HAN_DIGITS = "〇一二三四五六七八九"
_HAN = f"[{_HAN_DIGITS}零十百]{{1,5}}"
_NUMBER = "[0-9０-９]{1,3}"

BULLET = "bullet"

_STYLES = {
    "第一编": rf"第\s?({_HAN}|{_NUMBER})\s?(?:部分|[编編篇])",
    "第一章": rf"第\s?({_HAN}|{_NUMBER})\s?章",
    "第一节": rf"第\s?({_HAN}|{_NUMBER})\s?[节節]",
    "壹、": r"([壹贰貳叁參肆伍陆陸柒捌玖拾])\s?[、.．]",
    "一、": rf"({_HAN})\s?[、.．]",
    "（一）": rf"[（(]\s?({_HAN})\s?[)）]、?",
    "I.": r"([IVX]{1,5})[.、](?=\s|[^\x00-\x7f])",
    "1.": rf"({_NUMBER})\s?(?:[.．](?![0-9０-９]{{1,3}}(?![0-9０-９年月]))|、)",
    "1.1": rf"{_NUMBER}\.({_NUMBER})\.?(?=\s|[^\x00-\x7f])",
    "1.1.1": rf"{_NUMBER}\.{_NUMBER}\.({_NUMBER})\.?(?=\s|[^\x00-\x7f])",
    "（1）": rf"[（(]\s?({_NUMBER})\s?[)）]、?",
    "1)": rf"({_NUMBER})[)）]、?",
    "①": r"([①-⑳⑴-⒇⒈-⒛])",
    "(a)": r"[（(]?([a-z])[)）]",
    "(A)": r"[（(]?([A-Z])[)）]",
    "(ii)": r"[（(]?([ivx]{2,5})[)）]",
    "a.": r"([a-z])[.、](?=\s|[^\x00-\x7f])",
    BULLET: r"()(?:[•●○◦▪■□◆◇►▶➢➤✓✔☑·‧・\uf0b7\uf0a7\uf0d8]\ufe0f?|[-*–](?=\s))",
}
"""Each style is named by an example. Chinese documents nest them in this order."""

_MARKER = regex("|".join(f"(?:{pattern})" for pattern in _STYLES.values()))
_NAMES = list(_STYLES)
_ROMAN = "i ii iii iv v vi vii viii ix x xi xii xiii xiv xv xvi xvii xviii xix xx".split()
_FORMAL_DIGITS = str.maketrans("零壹贰貳叁參肆伍陆陸柒捌玖拾", "〇一二二三三四五六六七八九十")


class Marker(NamedTuple):
    text: str
    style: str
    number: int
    """The marker's value, such as 3 for "c)". It is 0 for a bullet."""

    @property
    def pattern(self) -> str:
        """A plain regular expression for markers like this one."""
        escaped = re.sub(r"[.()*]", r"\\\g<0>", self.text)
        pattern = re.sub("[a-z]+", "[a-z]+", escaped)
        pattern = re.sub("[0-9]+", "[0-9]+", pattern)
        return re.sub(_HAN, f"[{_HAN_DIGITS[1:]}十]+", pattern)

    @property
    def rank(self) -> int:
        """Lower for the styles that usually number the larger parts of a document."""
        return _NAMES.index(self.style)


def marker_of(text: str) -> Marker | None:
    """Return the marker that starts a line. Return None if there is none, or if no text follows it."""
    match = _MARKER.match(text)
    if match is None or match.lastindex is None or not text[match.end() :].strip():
        return None
    style, numeral = _NAMES[match.lastindex - 1], match[match.lastindex]
    return Marker(match[0], style, _number(numeral, is_roman=style in ("I.", "(ii)")))


def _number(numeral: str, is_roman: bool) -> int:
    if not numeral or numeral.isdecimal():
        return int(numeral or 0)
    if is_roman:
        return _ROMAN.index(numeral.lower()) + 1 if numeral.lower() in _ROMAN else 0
    if numeral.isascii():
        return ord(numeral.lower()) - ord("a") + 1
    if "①" <= numeral <= "⒛":
        return (ord(numeral) - ord("①")) % 20 + 1
    total = digit = 0
    for character in numeral.translate(_FORMAL_DIGITS):
        if character in _HAN_DIGITS:
            digit = _HAN_DIGITS.index(character)
        else:
            total += (digit or 1) * (10 if character == "十" else 100)
            digit = 0
    return total + digit
