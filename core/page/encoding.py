"""Decoding bytes to text, in the stated encoding or else the detected one."""

import codecs

import turbohtml.detect  # noqa: F401 (registers the `whatwg-*` codecs)
from webencodings.labels import LABELS

from pagepith.core.errors import InputError
from pagepith.core.phrase import Phrase
from pagepith.core.regex import regex

ENCODINGS: tuple[str, ...] = tuple(sorted(set(LABELS.values()) - {"replacement", "x-user-defined"}))
"""The encodings of the web, by their names in the WHATWG Encoding Standard."""

# Python's names for the encodings of the web, where the standard does not list them as labels.
_WEB_NAMES = {
    "big5hkscs": "big5",
    "cp874": "windows-874",
    "cp932": "shift_jis",
    "cp949": "euc-kr",
    "cp950": "big5",
    "euc_jp": "euc-jp",
    "euc_kr": "euc-kr",
    "iso2022_jp": "iso-2022-jp",
    "iso8859-16": "iso-8859-16",
    "mac-cyrillic": "x-mac-cyrillic",
    "mac-roman": "macintosh",
    "utf-16-be": "utf-16be",
    "utf-16-le": "utf-16le",
    "utf-8-sig": "utf-8",
}
# Python counts these as text encodings, but they are not character sets.
_NOT_CHARSETS = {"charmap", "idna", "punycode", "raw-unicode-escape", "undefined", "unicode-escape"}
# The mark of UTF-32 LE starts with that of UTF-16 LE, so it comes first.
_BYTE_ORDER_MARKS = {
    codecs.BOM_UTF8: "utf-8",
    codecs.BOM_UTF32_LE: "utf-32-le",
    codecs.BOM_UTF32_BE: "utf-32-be",
    codecs.BOM_UTF16_LE: "utf-16le",
    codecs.BOM_UTF16_BE: "utf-16be",
}
_CSS_CHARSET = regex(rb'@charset "([^";]*)";')


def encoding_named(label: str | None) -> str | None:
    """The canonical name for a charset label, or None if there is no such encoding.

    That is one of `ENCODINGS`, or Python's name for a character set that the web lacks, such as cp437.
    """
    label = (label or "").strip().lower()
    if (name := LABELS.get(label)) in ENCODINGS:
        return name
    try:
        python = codecs.lookup(label).name
        # Fails for codecs such as base64 and rot13, and for the `whatwg-*` ones, whose names are no labels.
        "".encode(python)
    except (LookupError, ValueError):
        return None
    if python in _NOT_CHARSETS:
        return None
    name = _WEB_NAMES.get(python) or LABELS.get(python)
    return name if name in ENCODINGS else python


def checked_encoding(label: str) -> str:
    """The standard name of an encoding that the analyst states. Raises InputError if there is none."""
    if name := encoding_named(label):
        return name
    raise InputError(Phrase("There is no encoding named {name}. Try utf-8, gbk or big5.", name=label))


def encoding_of(data: bytes, stated: str | None = None) -> str:
    """The canonical name of the encoding that `decode` reads the bytes in."""
    for mark, name in _BYTE_ORDER_MARKS.items():
        if data.startswith(mark):
            return name
    label = stated or _detected(data)
    if canonical := encoding_named(label):
        return canonical
    raise InputError(
        Phrase("The text is in {encoding}, which cannot be read. Save it as UTF-8.", encoding=label)
    )


def _detected(data: bytes) -> str:
    # Importing chardet costs as much as several pages, and a page with a stated charset does not need it.
    import chardet

    return chardet.detect(data, prefer_superset=True, max_bytes=len(data) or 1)["encoding"] or "utf-8"


def decode(data: bytes, encoding: str | None = None) -> str:
    """Return the text without its byte order mark. Unreadable bytes become U+FFFD.

    A byte order mark overrules `encoding`.
    """
    name = encoding_of(data, encoding)
    # Python's Big5, Shift_JIS, GBK and windows-1252 lack characters that pages use and browsers read.
    return data.decode(f"whatwg-{name}" if name in ENCODINGS else name, "replace").removeprefix("\ufeff")


def decode_css(data: bytes) -> str:
    """A stylesheet's text, in the encoding that its `@charset` rule states if it has one."""
    rule = _CSS_CHARSET.match(data)
    stated = encoding_named(rule[1].decode("latin-1")) if rule else None
    # A rule that could be read as ASCII is not in UTF-16, whatever it says.
    return decode(data, "utf-8" if stated and stated.startswith("utf") else stated)
