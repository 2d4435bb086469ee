"""The words and letters that multiply a number, such as `million`, `Mio.` and `万`."""

import re
from functools import cache
from math import prod

from pagepith.core.fields.formats.customs import locale_of
from pagepith.core.fields.formats.written import plain

_ENGLISH = {
    word: 10**power
    for power, words in {
        3: "k thousand thousands",
        5: "lakh lakhs lac lacs",
        6: "m mn mln mio million millions",
        7: "cr crore crores",
        9: "b bn billion billions",
        12: "t tn trillion trillions",
    }.items()
    for word in words.split()
}
_HAN = {"十": 10, "百": 100, "千": 1000, "万": 10**4, "萬": 10**4, "亿": 10**8, "億": 10**8}
_HAN |= {"백": 100, "천": 1000, "만": 10**4, "억": 10**8, "조": 10**12}
_HAN_WORD = "(?:万亿|萬億|[十百千백천]?[万萬亿億만억조]|[千천](?![克米瓦卡焦帕伏赫字])|百(?![分帕]))"
"""千克 is a kilogram and 百分点 a percentage point, so these are units."""


@cache
def scale_pattern(language: str | None) -> str:
    """A regular expression for any such word on a page in this language."""
    words = "|".join(map(re.escape, sorted(_words(language), key=lambda word: (-len(word), word))))
    return rf"{_HAN_WORD}|(?i:{words})\.?(?![A-Za-zÀ-ӿḀ-ỿ²³])"


def scale_of(word: str, language: str | None) -> int | None:
    """Return what the word multiplies by.

    Return None if it means one thing in English and another in this language, as `billion` can.
    """
    if word[0] in _HAN:
        return prod(_HAN[character] for character in word)
    return _words(language).get(word.lower().rstrip("."))


@cache
def _words(language: str | None) -> dict[str, int | None]:
    words: dict[str, int | None] = dict(_ENGLISH)
    locale = locale_of(language)
    if not locale:
        return words
    for plurals in locale.compact_decimal_formats.values():
        for size, form in (pair for forms in plurals.values() for pair in forms.items()):
            if parts := re.fullmatch(r"(0+) ?([^0]+?)\.?", plain(form.pattern).replace("'", "")):
                word = parts[2].lower()
                scale = int(size) // 10 ** (len(parts[1]) - 1)
                words[word] = scale if words.get(word, scale) == scale else None
    return words
