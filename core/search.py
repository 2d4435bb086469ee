"""A search for words, "phrases" and /patterns/."""

import re
from collections.abc import Iterator
from typing import Any, NamedTuple

from pagepith.core.patterns import compiled_pattern
from pagepith.core.regex import regex
from pagepith.core.text import HAN_AND_KANA, one_line, storable

_TERM = regex(
    r"""
    /(?P<pattern>(?:\\.|[^/\\])+)/(?!\S)
    | ["“”「『](?P<phrase>[^"“”」』]*)["“”」』]?
    | (?P<word>[^\s"“「『]+)
    """,
    re.VERBOSE,
)
_UNSPACED = regex(f"[{HAN_AND_KANA}]")
_SPACE = r"[\s\p{Z}\x0b\x1c-\x1f\x85]"
"""What Python takes for white space. RE2's `\\s` has less."""
_TO_FULL_WIDTH = 0xFEE0
"""Added to the code of an ASCII sign, this gives the wide form that Chinese text often uses."""

_QUOTES = "'‘’"
_BEFORE, _AFTER = 16, 120
"""Characters of context in a hit."""


class Hit(NamedTuple):
    """Some words that were found, with the text around them."""

    before: str
    words: str
    after: str


class Search:
    """A text matches if it has every term. Case, and the width of letters and digits, do not matter.

    Raises RuleError for a pattern that is not a regular expression.
    """

    def __init__(self, query: str) -> None:
        self._terms: list[Any] = []
        for term in _TERM.finditer(storable(query)):
            pattern = term["pattern"] or _literal(term["phrase"] or term["word"] or "")
            if pattern:
                self._terms.append(compiled_pattern(pattern, for_search=True))

    def matches(self, text: str) -> bool:
        # Given bytes, RE2 does not have to convert the text again for each term.
        data = storable(text).encode()
        return all(term.search(data) for term in self._terms)

    def spans(self, text: str) -> Iterator[tuple[int, int]]:
        """The start and stop of each occurrence of any term, term by term."""
        for term in self._terms:
            yield from (match.span() for match in term.finditer(storable(text)) if match.group())

    def hit(self, text: str) -> Hit | None:
        """The first occurrence of the first term that the text has."""
        for start, stop in self.spans(text):
            line_start = text.rfind("\n", 0, start) + 1
            cut = max(line_start, start - _BEFORE)
            before = ("…" if cut > line_start else "") + text[cut:start]
            after = text[stop : stop + _AFTER].partition("\n")[0]
            return Hit(before, one_line(text[start:stop][:_AFTER]), after)
        return None


def phrase_query(text: str) -> str:
    """A query for the start of a text, up to its first quotation mark."""
    start = next(filter(str.strip, re.split('["“”」』]', text)), "")
    return f'"{start[:_AFTER]}"'


def _literal(text: str) -> str:
    """Return a pattern for some words. Any white space may separate them. It is optional next to Chinese."""
    pattern, previous = "", ""
    for word in text.casefold().split():
        if previous:
            is_optional = _UNSPACED.match(previous[-1]) or _UNSPACED.match(word)
            pattern += _SPACE + ("*" if is_optional else "+")
        # Folding the case has made "ss" of "ß", which RE2 does not do to the text.
        pattern += "(?:[sｓ]{2}|ß)".join("".join(map(_any_form, part)) for part in word.split("ss"))
        previous = word
    return pattern


def _any_form(character: str) -> str:
    code = ord(character)
    if "！" <= character <= "～":
        code -= _TO_FULL_WIDTH
    if chr(code) in _QUOTES:
        return f"[{_QUOTES}]"
    codes = (code, code + _TO_FULL_WIDTH) if ord("!") <= code <= ord("~") else (code,)
    return "[" + "".join(f"\\x{{{each:x}}}" for each in codes) + "]"
