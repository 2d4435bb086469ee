"""Regular expressions that describe some labelled words, and what stands beside them."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from pagepith.core.regex import regex
from pagepith.core.text import HAN_AND_KANA

_HAN = "[ぁ-ヿ㐀-鿿]"
_CAPITALISED = "[A-ZÀ-ÞĀ-žА-Я][A-Za-zÀ-žА-я'’-]*"
_LOWER_CASE = "[a-zß-žа-я][A-Za-zÀ-žА-я'’-]*"
_NUMBER = "[0-9]+(?:[.,][0-9]+)*"
_NO_STOP = "[^,.;:!?()，。；：！？、（）「」“”]"

_TOKEN = regex(
    rf"(?P<number>{_NUMBER})|(?P<han>[{HAN_AND_KANA}]+)|(?P<name>{_CAPITALISED})|(?P<word>{_LOWER_CASE})|.",
    re.DOTALL,
)
_SPECIAL = regex(r"([-\\.^$|?*+()\[\]{}])")
_SPACE_BY_HAN = regex(rf"(?<=[0-9]) (?=[{HAN_AND_KANA}])|(?<=[{HAN_AND_KANA}]) (?=[0-9])")
_LETTER = regex(r"[^\W\d_]")
_OPENING, _CLOSING = "([（〔【《「“", ")]）〕】》」”"
_SURNAMES = (
    "王李张張刘劉陈陳杨楊黄黃赵趙吴吳周徐孙孫马馬朱胡郭何林罗羅高郑鄭梁谢謝宋唐许許邓鄧冯馮韩韓曹曾彭萧蕭肖蔡潘田董袁余叶葉蒋蔣杜苏蘇魏程"
    "吕呂丁沈姚卢盧傅钟鍾姜崔谭譚廖范汪陆陸金石戴贾賈韦韋夏邱方侯邹鄒熊孟秦白江阎閻薛尹段雷黎史陶贺賀顾顧毛郝龚龔邵钱錢严嚴赖賴洪孔汤湯习習"
    "温溫康施颜顏柯庄莊游詹翁卓"
)
"""The common Chinese surnames, in simplified and traditional characters."""
_SAYING = (
    "(?:也|还|還|则|則|并|並|最后|最後|进一步|進一步)?"
    "(?:表示|指出|强调|強調|说|說|认为|認為|介绍|介紹|提到|呼吁|呼籲|回应|回應|称|稱)",
    r",? (?:said|says|told|added|explained|noted|wrote|asked)\b",
)
"""A writer varies the verb after a speaker's name, so one such verb stands for them all."""
_VARIANTS = ("[〔［【", "]〕］】", "(（", ")）", ":：")
"""Writers use the signs of each group for one another."""
_LONGEST_SHAPE = 120
"""Labelled text with more characters than this is described only by its two ends."""


class Shape(NamedTuple):
    pattern: str
    cost: float
    """Among patterns that find the same words, the one with the lowest cost is chosen."""
    is_telling: bool = True
    """Whether it has a number or a sign, so that ordinary words do not match it."""
    is_literal: bool = False
    """It finds only the very same words."""
    needs_ends: bool = False
    """Only what stands before and after it can tell where it starts and ends."""


class Context(NamedTuple):
    pattern: str
    cost: float
    quotes_page: bool = False


NO_CONTEXT = Context("", 0)


def shapes_of(words: str) -> Iterator[Shape]:
    """Yield patterns for these words, from the most literal to the most general."""
    tokens = [(found.lastgroup, found[0]) for found in _TOKEN.finditer(_SPACE_BY_HAN.sub("", words))]
    is_telling = any(kind in ("number", None) and text != " " for kind, text in tokens)
    if len(words) <= _LONGEST_SHAPE:
        yield Shape(_pattern(tokens, ()), 0.1, is_literal=not is_telling)
        yield Shape(_pattern(tokens, ("name",)), 0.05, is_telling)
        yield Shape(_pattern(tokens, ("name", "han")), 0.15, is_telling)
        yield Shape(_pattern(tokens, ("name", "han", "word")), 0.2, is_telling)
    if len(tokens) == 1 and tokens[0][0] == "han":
        # Nothing shows where a Chinese name starts or ends, but names of one kind are about as long.
        yield Shape(f"{_HAN}{{{len(words)}}}", 0.15, is_telling=False)
        if len(words) in (2, 3) and words[0] in _SURNAMES:
            yield Shape(f"[{_SURNAMES}]{_HAN}{{1,2}}", 0.08, is_telling=False)
    elif all(kind == "name" or text == " " for kind, text in tokens):
        yield Shape(rf"\b{_CAPITALISED}(?: {_CAPITALISED}){{0,3}}", 0.04, is_telling=False)
    if any(kind == "number" for kind, _ in tokens) and any(kind == "han" for kind, _ in tokens):
        # Chinese numbers and their units come in chains of any length, as in 2023年4月11日 and 4月11日.
        units = "".join(sorted({sign for kind, text in tokens if kind != "number" for sign in text}))
        yield Shape(f"{_pattern(tokens[:1], ())}[0-9 {_escaped(units)}]*{_pattern(tokens[-1:], ())}", 0.08)
    first, last = (_pattern([token], ("name", "han", "word")) for token in (tokens[0], tokens[-1]))
    if len(tokens) > 2 and words[0] in _OPENING and words[-1] in _CLOSING:
        yield Shape(f"{first}[^{_escaped(words[0] + words[-1])}]+{last}", 0.25)
    elif len(tokens) > 2:
        signs = _escaped("".join(sorted({text for kind, text in tokens if kind is None})))
        inside = f"(?:{_NO_STOP}|[{signs}])" if signs else _NO_STOP
        yield Shape(f"{first}{inside}{{0,{_length_limit(words)}}}?{last}", 0.3, is_telling)
    yield Shape(f"{_NO_STOP}{{1,{_length_limit(words)}}}?", 0.3, False, needs_ends=True)


def whole_element_shapes(words: str) -> Iterator[Shape]:
    """Yield patterns for words that fill an element: any text, or text with the same first or last sign."""
    yield Shape("^.+$", 0)
    if not words[-1].isalnum():
        yield Shape(f"^.*{_escaped(words[-1])}$", 0.05)
    if not words[0].isalnum():
        yield Shape(f"^{_escaped(words[0])}.*$", 0.05)


def lead_in(before: str, after: str) -> tuple[Shape, Context, Context] | None:
    """Return a pattern for any words between the start of a line and a colon, such as a speaker's name.

    Return None if the labelled words are not in that position.
    """
    if before.strip() or not after.lstrip().startswith((":", "：")):
        return None
    return Shape(f"{_NO_STOP}{{1,32}}?", 0.02), Context("^", 0), Context(" ?[:：]", 0)


def contexts_before(text: str) -> list[Context]:
    """`text` is all of the line before the words."""
    if not text.strip():
        return [Context("^", 0.05), Context("(?:^|[.。!！?？;；,，] ?)", 0.1)]
    contexts = [_context(end) for end in _ends(text, before=True)]
    if len(text) <= 8:
        contexts.append(_context(text)._replace(pattern=f"^{_context(text).pattern}"))
    if text.rstrip()[-1] in ".。!！?？;；,，":
        contexts.append(Context("(?:^|[.。!！?？;；,，] ?)", 0.1))
    return contexts


def contexts_after(text: str) -> list[Context]:
    """`text` is all of the line after the words."""
    if not text.strip():
        return [Context("$", 0.05)]
    contexts = [_context(end) for end in _ends(text, before=False)]
    return contexts + [Context(pattern, 0.05) for pattern in _SAYING if re.match(pattern, text)]


def _ends(text: str, before: bool) -> list[str]:
    """The nearest one, two and three tokens, where each Chinese character is a token."""
    nearest = text[-24:] if before else text[:24]
    tokens: list[str] = []
    for match in _TOKEN.finditer(nearest):
        if match["han"]:
            tokens.extend(match[0])
        else:
            tokens.append(match[0])
    ends = ("".join(tokens[-count:] if before else tokens[:count]) for count in (1, 2, 3))
    return [end for end in dict.fromkeys(ends) if end.strip()]


def _context(text: str) -> Context:
    tokens = [(found.lastgroup, found[0]) for found in _TOKEN.finditer(text)]
    quotes_page = _LETTER.search(text) is not None
    return Context(_pattern(tokens, ()), 0.1 + 0.01 * len(tokens) + 0.1 * quotes_page, quotes_page)


def _pattern(tokens: list[tuple[str | None, str]], freed: tuple[str, ...]) -> str:
    """Any number matches any other. Words of the kinds that are `freed` match any word of their kind."""
    parts, last = [], None
    for kind, text in tokens:
        # Some writers put a space between a number and a Chinese character.
        parts.append(" ?" if {last, kind} == {"number", "han"} else "")
        if kind == "number":
            parts.append(_NUMBER)
        elif kind in freed and not (kind == "han" and len(text) == 1):
            parts.append({"name": _CAPITALISED, "word": _LOWER_CASE, "han": f"{_HAN}+"}[kind])
        else:
            parts.append(
                next((f"[{_escaped(group)}]" for group in _VARIANTS if text in group), _escaped(text))
            )
        last = kind
    first_character, last_character = tokens[0][1][0], tokens[-1][1][-1]
    return _word_boundary(first_character) + "".join(parts) + _word_boundary(last_character)


def _word_boundary(character: str) -> str:
    return r"\b" if character.isascii() and character.isalnum() else ""


def _escaped(text: str) -> str:
    return _SPECIAL.sub(r"\\\1", text)


def _length_limit(words: str) -> int:
    """Return how long similar words may be.

    It is a power of two, so that several examples give one pattern.
    """
    return min(1 << (2 * len(words)).bit_length(), 256)
