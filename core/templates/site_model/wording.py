"""Text as the words that a site's models read."""

from pagepith.core.regex import regex
from pagepith.core.text import HAN_AND_KANA

_NUMBER = regex(r"[\d〇○零一二三四五六七八九十]+")
_WORD = regex(rf"(?=([{HAN_AND_KANA}]{{2}}))|([^\W{HAN_AND_KANA}]+)")


def masked(text: str) -> str:
    """Text in lower case, with each number as 0, also where it is in Chinese numerals."""
    return _NUMBER.sub("0", text.lower())


def words_in(text: str) -> list[str]:
    """Chinese and Japanese have no spaces, so each pair of their characters counts as a word."""
    return [pair or word for pair, word in _WORD.findall(text)]
