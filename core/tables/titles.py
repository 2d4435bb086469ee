"""Recognising the line that gives a table its title."""

import re

from pagepith.core.regex import regex

TABLE_TITLE = regex(
    r"(?:Table|Tab\.|Tabla|Tabelle|Tableau|Таблица|附?表)\s?[0-9A-Z一二三四五六七八九十]", re.I
)
"""Matches the start of a title, such as "Table 8.2" or "表一"."""
