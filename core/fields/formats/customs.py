"""How the speakers of a language usually write numbers and dates."""

import re
from contextlib import suppress
from functools import cache

from babel import Locale, UnknownLocaleError

from pagepith.core.fields.formats.format import CHOICES, Choice, Setting
from pagepith.core.metadata.dates import USUAL_CENTURY


@cache
def locale_of(language: str | None) -> Locale | None:
    """Return babel's locale for the language, or None if babel does not know it."""
    parts = re.split("[-_]", language) if language else []
    for length in range(len(parts), 0, -1):
        with suppress(ValueError, UnknownLocaleError):
            return Locale.parse("_".join(parts[:length]))
    return None


@cache
def usual_choices(setting: Setting, language: str | None) -> tuple[Choice, ...]:
    """The one choice that a language implies, or all of them if it implies none."""
    if setting == "century":
        return (USUAL_CENTURY,)
    if (locale := locale_of(language)) is None:
        return CHOICES[setting]
    if setting == "decimal_mark":
        return (",",) if locale.number_symbols["latn"]["decimal"] == "," else (".",)
    first = re.findall("[dMy]", locale.date_formats["short"].pattern)[0]
    if first == "d":
        return ("day-first",)
    # Site themes declare US English by default, so it implies no order. English with the year first is that
    # of Canada and South Africa, which use every order.
    return ("year-first",) if first == "y" and locale.language != "en" else CHOICES[setting]
