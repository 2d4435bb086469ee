"""What a column's heading says about its values."""

import re
from functools import cache, lru_cache
from typing import NamedTuple

from pagepith.core.fields.formats.currencies import ALSO_WORDS, currency_pattern
from pagepith.core.fields.formats.scales import scale_of, scale_pattern
from pagepith.core.fields.formats.written import plain
from pagepith.core.regex import regex


def _words(whole: str, anywhere: str) -> re.Pattern[str]:
    return re.compile(rf"(?i)(?<![a-z])(?:{whole})(?![a-z])|{anywhere}")


OF_CODES = _words(
    r"isbn|issn|ean|upc|gtin|sku|mpn|id|code|zip|postcode|phone|tel|fax|version|docket|model|ref|reference"
    r"|(?:case|article|item|part|serial|order|account|invoice|file) ?(?:number|no|#)|\w*nummer|numer",
    "(?-i:[a-z]I[Dd]\\Z)|[编編型文证證案货学单][号號]|电话|電話|代[码碼]|邮编|版本",
)
OF_COUNTS = _words(
    r"(?:view|like|follower|subscriber|download|star|visit|user|member|post|comment|review|vote|play)s|replies",
    "浏览|阅读|播放|点赞|粉丝|下载",
)
OF_SIZES = _words("size|memory|resolution", "大小|内存|分辨率")
OF_BIRTHS = _words(r"born|birth\w*|dob|died|death|geb\w*|naissance|nacimiento", "出生|生日|生年")
OF_DATES = _words(r"dates?|month|datum|fecha|period", "日期|时间|時間|月份|年月")

_IN_BRACKETS = regex(r"[(\[【]([^()\[\]【】]+)[)\]】]")
_INTRODUCED = regex(r"(?i)(?:, ?| in | en |单位:|單位:|/(?=\w*元))(.+)")
_THOUSANDS = r"'?000'?s?|1[,.]?000s|T(?=€|EUR)|Tsd\.?"
_UNITS = (
    r"[%‰]|[kcm]?m[²³23]?|[km]?g|t|ha|[mk]?[lL]|ft|mi|lbs?|oz|[kMG]Wh?|[kKMGT]B|°[CF]|km/h|mph"
    r"|(?:平方|立方)?(?:公里|千米|米)|千克|公斤|千瓦时?|公顷|[克吨噸亩人户戶个個件次台辆股家]|人次"
)


class Heading(NamedTuple):
    scale: int = 1
    unit: str = ""
    currency: str = ""
    """A sign or a code."""


@lru_cache(maxsize=1024)
def read_heading(heading: str, language: str | None) -> Heading:
    """The scale, unit and currency in a heading such as "Revenue ($m)" or "金额（万元）"."""
    heading = plain(heading)
    notes = [*_IN_BRACKETS.findall(heading), *_INTRODUCED.findall(heading)]
    for note in (part for whole in notes for part in (whole, *re.split("[,;] ", whole))):
        if stated := _read_note(note.strip(), language):
            return stated
    # With no brackets or comma, the last words count as a note only if they have a currency or a percent
    # sign.
    words = heading.split(" ")
    for start in range(max(len(words) - 3, 0), len(words)):
        note = " ".join(words[start:])
        stated = None if note in ALSO_WORDS else _read_note(note, language)
        if stated and (stated.currency or stated.unit == "%") and "per" not in words[:start]:
            return stated
    return Heading()


def mentioned_scale(text: str, language: str | None) -> int:
    """Return the scale that a note or heading seems to state, even among unknown words, or else 1."""
    # The comma lets a note that is nothing but the scale be read like the end of a heading.
    if (scale := read_heading(f", {text}", language).scale) != 1:
        return scale
    words = (match[1] for match in _mention(language).finditer(plain(text)))
    return next(filter(None, (scale_of(w, language) for w in words if len(w) > 1 or not w.isascii())), 1)


@cache
def _mention(language: str | None) -> re.Pattern[str]:
    # 发布单位 is the office that published the page.
    opening = r"(?i:\b(?:in|en) )|(?:\b|金[额額]|计量|货币)[单單単]位: ?(?:\w{2,3}?)??|\((?:人民[币幣])?"
    return re.compile(rf"(?:{opening})({scale_pattern(language)})")


def _read_note(note: str, language: str | None) -> Heading | None:
    if not note or not (match := _grammar(language).fullmatch(note)):
        return None
    currency = match["before"] or match["after"] or ""
    word = match["scale"] or ""
    # With no currency, (m) is metres and (t) is tonnes.
    if len(word) == 1 and word.isascii() and not currency:
        return Heading(unit=word) if word in "mt" else None
    scale: int | None = 1
    if match["thousands"]:
        scale = 1000
    elif word:
        scale = scale_of(word, language)
    return Heading(scale, match["unit"] or "", currency) if scale else None


@cache
def _grammar(language: str | None) -> re.Pattern[str]:
    currency = currency_pattern(language)
    return re.compile(
        rf"(?:(?i:in|en) |单位:|單位:)?(?P<before>{currency})?,? ?(?:in )?"
        rf"(?:(?P<thousands>{_THOUSANDS})|(?P<scale>{scale_pattern(language)}))? ?(?:of |de |d')?"
        rf"(?P<after>{currency})? ?(?P<unit>{_UNITS}|/\w+|(?<=of )[a-z]+)?"
    )
