"""Whether a page's text is garbled, and why. Nothing here changes how a page is read."""

import re
from collections import Counter
from collections.abc import Iterator

import turbohtml
from turbohtml.detect import detect

from pagepith.core.page.encoding import ENCODINGS, decode, encoding_named, encoding_of
from pagepith.core.page.page import Page
from pagepith.core.phrase import Phrase
from pagepith.core.regex import regex
from pagepith.core.text import one_line

CONTEXT = 10
"""Characters shown on each side of the damage, so that the analyst can find it."""

LEAST_MISREAD = 30
"""The fewest letters in clusters of accented letters that count as garbled text.

Fewer can be a real list of letters, and are too few to detect an encoding from.
"""

# The detector rules these encodings out if one byte is damaged. Each maps to a Python codec that can skip it.
_MULTIBYTE = {
    "gb18030": "gb18030",
    "big5": "cp950",
    "shift_jis": "cp932",
    "euc-jp": "euc_jp",
    "euc-kr": "cp949",
}
_ASCII = regex(r"[\0-\x7f]+")
_ASCII_BYTES = bytes(range(0x80))
_QUOTES = tuple("\"'`“”‘’„«»「」")

# The bytes 0x80 to 0xBF, which continue a character of UTF-8, as two common encodings show them.
_WESTERN, _CYRILLIC = (
    f"[\x80-\xbf{decode(bytes(range(0x80, 0xC0)), name)}]" for name in ("windows-1252", "windows-1251")
)
# The set in front lets the search skip ordinary text quickly; each branch then looks back at its character.
_DAMAGE = regex(
    rf"""[\x80-\x9f³Â-ïЂРС锟銆\ufffd](?:
        (?<=[\x80-\x9f\ufffd])                         # A control code, or the replacement character
      | (?<=[ÂÃ]) (?<![A-Z]Ã) {_WESTERN}               # UTF-8 as windows-1252: é is Ã©
      | (?<=[a-z][ÄÅ]) {_WESTERN}                      # ś is Å›
      | (?<=[a-z.,]Â) [ ]                              # A no-break space
      | (?<=â) [€‚„] {_WESTERN}                        # ’ is â€™
      | (?:(?<=[Â-ß])|(?<=[à-ï]){_WESTERN}) {_WESTERN}
        (?:[Â-ß]|[à-ï]{_WESTERN}) {_WESTERN}           # Any two characters in a row
      | (?<=вЂ)                                        # UTF-8 as windows-1251: ’ is вЂ™
      | (?<=[РС]) {_CYRILLIC} (?:[РС]{_CYRILLIC}){{3}} # Russian words
      | (?<=[a-z]{{3}}³) [a-z]                         # Central European as Western: ł is ³
      | (?<=銆) | (?<=锟) 斤拷                         # UTF-8 as GBK: full stops, replacement characters
    )""",
    re.VERBOSE,
)
# Text in another script looks like clusters of accented letters and signs when it is read as Western.
_CLUSTER = regex(r"[¡-ÿ][¡-ÿ]{4,}")


def garbling(page: Page, text: str) -> Phrase | None:
    """Return a message with the cause and the remedy if the page's kept `text` is garbled, or else None."""
    if text.isascii():
        return None
    html = page.source.html
    used = encoding_named(page.tree.encoding) or encoding_of(html, page.source.encoding)
    damage = _first_damage(text)
    # Bytes of another encoding do not pass for UTF-8 without replacement characters.
    could_be_misread = used != "utf-8" or "\ufffd" in text
    if could_be_misread and (likelier := _likelier_encoding(html, used, text)):
        return Phrase(
            "The page was read as {used}, but seems to be in {likelier}. Set its encoding to {likelier}.",
            used=used,
            likelier=likelier,
        )
    if "\ufffd" in text and _has_unreadable_bytes(html, used):
        return Phrase(
            "Some bytes of the page cannot be read as {used}. Set another encoding, or collect it again.",
            used=used,
        )
    if damage and used != "utf-8":
        return Phrase(
            "Read as {used}, the text has “{damage}”. Try another encoding.", used=used, damage=damage
        )
    damage = damage or _first_cluster(text)
    if damage:
        return Phrase(
            "The text was garbled before it was collected, as in “{damage}”. No encoding mends that: "
            "look for another copy of the page.",
            damage=damage,
        )
    return None


def _first_damage(text: str) -> str | None:
    """The text around the first sequence that only a wrong decoding makes, unless it is a quoted example."""
    for match in _DAMAGE.finditer(text):
        before = text[max(match.start() - CONTEXT, 0) : match.start()]
        after = text[match.end() : match.end() + CONTEXT]
        if not (before.endswith(_QUOTES) and after.startswith(_QUOTES)):
            around = one_line(before + match[0] + after)
            return "".join(letter if letter.isprintable() else "\ufffd" for letter in around)
    return None


def _first_cluster(text: str) -> str | None:
    """The start of any text of another script that was once read as Western, and saved like that."""
    clusters: list[str] = [cluster for cluster in _CLUSTER.findall(text) if len(set(cluster)) > 3]
    if sum(map(len, clusters)) >= LEAST_MISREAD and detect(" ".join(clusters).encode("latin-1")).language:
        return clusters[0][: 2 * CONTEXT]
    return None


def _has_unreadable_bytes(html: bytes, used: str) -> bool:
    """Whether decoding made replacement characters, beyond those that the page has written out."""
    written = html.count("\ufffd".encode()) if used == "utf-8" else 0
    return decode(html, used).count("\ufffd") > written


def _likelier_encoding(html: bytes, used: str, text: str) -> str | None:
    """An encoding that fits the bytes better than the one used, and in which the kept text would differ."""
    # Without the tags, a detector judges the text itself and cannot see the declared encoding.
    words = b" ".join(fragment for fragment in html.split(b"<") if not fragment.isascii())
    # A byte order mark settles the encoding, and a detector cannot judge fragments of UTF-16.
    if not words or encoding_of(html, "ibm866") != "ibm866":
        return None
    read = decode(words, used)
    fitting = next(_fitting_encodings(html, words, used), used)
    if (reread := decode(words, fitting)) == read:
        return None
    misread = Counter(_ASCII.sub("", read)) - Counter(_ASCII.sub("", reread))
    return None if misread.keys().isdisjoint(text) else fitting


def _fitting_encodings(html: bytes, words: bytes, used: str) -> Iterator[str]:
    """Yield the encodings that two clues agree on, the most certain first. One detector is often wrong."""
    as_utf8 = _ASCII.sub("", words.decode("utf-8", "replace"))
    if 2 * (len(as_utf8) - as_utf8.count("\ufffd") + words.count("\ufffd".encode())) >= len(as_utf8):
        yield "utf-8"
    guess = encoding_named(detect(words).encoding) or used
    guessed = decode(words, guess)
    if guessed == decode(words, used):
        yield used
    declared = _declared(html)
    if declared and (decode(words, declared) == guessed or used not in ENCODINGS):
        yield declared
    for name, codec in _MULTIBYTE.items():
        undamaged = words.decode(codec, "ignore").encode(codec, "ignore")
        kept = len(undamaged.translate(None, _ASCII_BYTES))
        if 0 < len(words) - len(undamaged) < kept / 10 and _agree(undamaged, name):
            yield name
    # With few letters to go by, both detectors take any Latin encoding for the commonest.
    is_latin = decode(b"\xe4", used) == "ä"
    if not (is_latin and guess == "windows-1252") and _agree(words, guess):
        yield guess


def _agree(words: bytes, name: str) -> bool:
    """Whether two independent detectors both read the words as this encoding does."""
    wanted = decode(words, name)
    return decode(words, detect(words).encoding) == wanted and decode(words) == wanted


def _declared(html: bytes) -> str | None:
    """The encoding that the page's own `meta` names."""
    tree = turbohtml.parse(html, positions=False)
    return encoding_named(tree.encoding) if tree.encoding_confidence == "certain" else None
